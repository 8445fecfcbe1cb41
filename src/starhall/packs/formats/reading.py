"""Reads a pack in any of its forms, lays it over the one it extends, and finds all its problems."""

import os
import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from starhall.engine.definition import Definition, definition, game_names
from starhall.engine.errors import PackError, quote
from starhall.locale import N_, _, sentences
from starhall.packs.extending import overlay
from starhall.packs.formats import grids, naming, workbooks
from starhall.packs.formats.files import Draft, Files, is_sheet, read_files
from starhall.packs.formats.form_reading import CONFIRMED, VALUE, FormReader
from starhall.packs.formats.notices import notices
from starhall.packs.formats.sheet_reading import BASED_ON, columns_of
from starhall.packs.formats.spelling import word
from starhall.packs.formats.tidying import tidy
from starhall.packs.formats.toml_reading import read_toml
from starhall.packs.lines import in_notation
from starhall.packs.problems import Key, Problem, dotted, refusal
from starhall.packs.schema import PRINTED, Content, Pack, check_format, format_of
from starhall.packs.shapes import Shape, shape_of
from starhall.packs.versions import (
    HOUSE,
    NAME,
    base_of,
    first_version,
    name_of,
    released,
    version_named,
    version_names,
)

NO_PACK = N_("{game} has no pack {name}: only {versions} is built in.")
NO_BASE = N_("{file} extends {name}: only {versions} is built in.")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
MOSTLY_EMPTY = N_("Most sections are missing.")


@dataclass(frozen=True)
class Reading:
    """A pack's whole content, which is fit for use only if there are no problems."""

    content: Content
    problems: list[Problem]
    places: dict[Key, str]
    base: Content
    """The version of the built-in pack that it rests on."""
    doubt: str = ""
    """Advice, if it names no version and seems to be written for a later one."""

    def placed(self, problems: Iterable[Problem]) -> list[Problem]:
        """Each problem with the file and the line or row of its key, in the files' order."""
        found = [replace(p, place=p.place or _place(self.places, p.key)) for p in problems]
        return sorted(found, key=_position)


def house_pack(game: Definition) -> Content:
    """The content of the newest version of the game's built-in pack. Do not change it."""
    versions = released(game)
    return versions[max(versions)]


def built_in(game: Definition, name: str) -> Content:
    """The content of the built-in pack with a name such as `house@1`. Do not change it."""
    return _version(game, name, NO_PACK, game=game.title)


def pack_shape(game: Definition) -> Shape:
    """The shape of the game's packs."""
    return shape_of(game.hook("components"))


def read_pack(game: Definition, path: str | os.PathLike[str]) -> Content:
    """The whole, checked content of a user's pack, or of a built-in one such as `house@1`."""
    given = os.fspath(path)
    if asked := NAME.fullmatch(given):
        is_file = Path(given).exists()
        if is_file and asked[1]:
            raise PackError(
                f"{given} names a built-in pack, and also a file here. For the file, give its "
                f"whole path: {Path(given).absolute()}. For the built-in pack, rename the file."
            )
        if not is_file:
            return built_in(game, given)
    files = read_files(Path(given))
    reading = examine(game, files)
    for notice in notices(files, reading.content):
        warnings.warn(notice, UnicodeWarning, stacklevel=3)
    if reading.problems:
        raise refusal(str(Path(given)), reading.problems)
    return reading.content


def game_of(files: Files) -> Definition:
    """The game that a pack names, or else the one with the most of its components."""
    drafts, scores = [], {}
    for game in map(definition, game_names()):
        drafts.append(draft := _based_draft(game, files))
        named = [value for key, value in draft.content.items() if word(key) == "game"]
        if named and isinstance(named[0], str):
            return definition(word(named[0]))
        keys = set().union(*map(_keys, released(game).values()))
        scores[game] = len(keys & {_loose(key[:2]) for key in draft.places})
    best = [game for game in scores if scores[game] == max(scores.values())]
    if len(best) == 1:
        return best[0]
    if all(draft.is_partial for draft in drafts):
        raise refusal(files.label, drafts[0].problems)
    raise PackError(
        _("{file} does not say which game it is for. Add --game NAME.", file=files.label)
    )


def _keys(house: Content) -> set[tuple[str, ...]]:
    return {(word(name), *map(word, entry)) for name in house for entry in _below(house[name])}


def _below(section: object) -> list[tuple[str, ...]]:
    return [(), *((key,) for key in section)] if isinstance(section, dict) else []


def examine(game: Definition, files: Files) -> Reading:
    """Read a pack. A file that cannot be read as a pack for this game raises `PackError`."""
    shape, draft = pack_shape(game), _based_draft(game, files)
    problems = draft.problems
    content = tidy(shape, draft.content, problems)
    printed = tidy(shape, draft.printed, problems)
    if not isinstance(content, dict) or not isinstance(printed, dict):
        raise refusal(files.label, problems)
    if not content and not problems:
        line = f'extends = "{name_of(house_pack(game))}"'
        raise PackError(
            _(
                "{file} is empty. To change only some values, begin: {line}",
                file=files.label,
                line=line,
            )
        )
    check_format(content, files.label)
    if isinstance(named := content.get("game"), str) and word(named) != game.name:
        raise PackError(
            _(
                "{file} is a pack for {other}, not for {game}.",
                file=files.label,
                other=quote(named),
                game=game.name,
            )
        )
    extends = "extends" in content
    base = content.pop("extends", None)
    if not extends:
        house = base_of(game, content)
    elif _is_unversioned(base):
        house = first_version(game)
    else:
        house = _version(game, base, NO_BASE, file=files.label)
    content = {"name": files.stem, "version": 1} | content | {"game": game.name}
    naming.resolve(shape, house, house if extends else {}, content, problems)
    content, refused = overlay(shape, house if extends else {}, content)
    naming.resolve(shape, house, content, printed, problems)
    content, unfilled = overlay(shape, content, printed | {"source": PRINTED})
    content = in_notation(shape, content)
    if not draft.is_partial:
        told = {problem.key for problem in problems}
        found = [*refused, *unfilled, *_schema_problems(game, house, content, extends)]
        problems += [each for each in found if not _is_told(each, told)]
    if (needed := format_of(shape, content)) > 1 or "format" in content:
        content["format"] = needed
    if content["name"] == HOUSE and content not in released(game).values():
        content["name"] = f"my {HOUSE}" if word(files.stem) == HOUSE else files.stem
    doubt = _later_ids(game, draft) if _is_unversioned(base) else ""
    places = {_loose(key): place for key, place in draft.places.items()}
    reading = Reading(content, [], places, house, doubt)
    # What may have caused the other problems comes before them.
    causes = [Problem((), doubt)] if problems and doubt else []
    placed = sorted(
        reading.placed(problems), key=lambda p: not p.message.startswith(_(MOSTLY_EMPTY))
    )
    return replace(reading, problems=causes + placed)


def _is_unversioned(base: object) -> bool:
    asked = NAME.fullmatch(str(base))
    return asked is not None and not asked[1]


def _later_ids(game: Definition, draft: Draft) -> str:
    """Advice for a pack that names no version, but components that only the newest has."""
    first, newest = first_version(game), house_pack(game)
    later = {_loose(key[:2]) for key in draft.places} & (_keys(newest) - _keys(first))
    if not later:
        return ""
    return _(
        "The pack names no version, so it extends {first}. It names components of {newest}, "
        'such as {id}. To extend that, write extends = "{newest}", or in sheets add the '
        'heading "{heading}".',
        first=name_of(first),
        newest=name_of(newest),
        id=dotted(max(later)),
        heading=BASED_ON.format(name_of(newest)),
    )


def _based_draft(game: Definition, files: Files) -> Draft:
    """Sheets refer to the components of the version that they extend."""
    draft = _draft(game, first := first_version(game), files)
    base = next((value for key, value in draft.content.items() if word(key) == "extends"), None)
    named = None if _is_unversioned(base) else version_named(game, base)
    return _draft(game, named, files) if named and named is not first else draft


def _draft(game: Definition, house: Content, files: Files) -> Draft:
    shape = pack_shape(game)
    (name, raw), *others = files.contents.items()
    if raw.startswith(OLD_OFFICE):
        raise PackError(
            _(
                "{file} is an old or a locked workbook. Save it as .xlsx, with no password.",
                file=name,
            )
        )
    if not others and (raw.startswith(b"PK\3\4") or name.lower().endswith(".xlsx")):
        return FormReader(shape, house).drafted(workbooks.read_workbook(files))
    if all(map(is_sheet, files.contents)):
        headings = {heading for each in columns_of(shape).values() for heading in each}
        sheets = grids.read_csv(files, {*headings, VALUE, CONFIRMED, "1"})
        return FormReader(shape, house).drafted(sheets)
    if others:
        raise PackError(_("A pack is one TOML file, one .xlsx workbook, or several CSV sheets."))
    return read_toml(files)


def _version(game: Definition, name: object, otherwise: str, /, **values: str) -> Content:
    found = version_named(game, name)
    if found is None:
        raise PackError(_(otherwise, name=quote(name), versions=version_names(game), **values))
    return found


def _schema_problems(
    game: Definition, house: Content, content: Content, extends: bool
) -> list[Problem]:
    schema: type[Pack] = game.hook("components")
    pack, problems = schema.examined(content)
    if pack is not None:
        return problems
    shape = pack_shape(game)
    missing = [each for each in problems if len(each.key) == 1 and each.key[0] not in content]
    if len(missing) > len(shape.sections()) / 2 and not extends:
        line = f'extends = "{name_of(house)}"'
        advice = sentences(_(MOSTLY_EMPTY), _("To change only some values, add: {line}", line=line))
        return [Problem((), advice), *(each for each in problems if each not in missing)]
    # With the built-in entries in place of the broken ones, it shows whether the rest fit together.
    patched, broken = dict(content), set()
    for key in (each.key for each in problems if each.key):
        section = str(key[0])
        is_entry = len(key) > 1 and shape.at(section).kind == "table"
        broken.add(key[: 1 + is_entry])
        table, name, spare = patched, section, house
        if is_entry:
            table = patched[section] = dict(patched[section])
            name, spare = str(key[1]), house.get(section, {})
        if name in spare:
            table[name] = spare[name]
        else:
            table.pop(name, None)
    pack, faults = schema.examined(patched)
    ids = [repr(key[1]) for key in broken if key[1:]]
    sure = [each for each in faults if not {each.key[:1], each.key[:2]} & broken]
    return problems + [f for f in sure if pack and not any(name in f.message for name in ids)]


def _is_told(problem: Problem, told: set[Key]) -> bool:
    """A value that could not be read fails the schema too."""
    return "Unreadable(" in problem.message or (bool(problem.key) and problem.key in told)


def _loose(key: Key) -> Key:
    return tuple(map(word, key))


def _place(places: dict[Key, str], key: Key) -> str:
    starts = (_loose(key[:length]) for length in range(len(key), 0, -1))
    return next((places[start] for start in starts if start in places), "")


def _position(problem: Problem) -> tuple[bool, str, int]:
    found = re.fullmatch(r"(.*) (\d{1,9})", problem.place)
    return not problem.place, found[1] if found else problem.place, int(found[2]) if found else 0
