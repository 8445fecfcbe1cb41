"""Writes a pack: whole, as its changes to the built-in one, or as a form of its stand-ins.

Its headings and help are in English whoever asks, so that a file reads back for everyone.
"""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError
from starhall.locale.languages import SOURCE, reading_in
from starhall.packs.extending import difference, origins
from starhall.packs.formats import sheet_writing
from starhall.packs.formats.form_writing import form_tables
from starhall.packs.formats.reading import pack_shape
from starhall.packs.formats.toml_writing import toml_text
from starhall.packs.schema import STAND_IN, Content, format_of
from starhall.packs.versions import HOUSE, base_of, name_of

Part = Literal["whole", "changes", "stand-ins"]
FORM_FORMAT = 2
"""An earlier Starhall cannot read the form's tables, and says so when it sees this."""

SOURCE_ADVICE = (
    'A "source" says where values came from: rulebook, published ADDRESS, stand-in (designed for '
    "Starhall), printed (copied from your box) or custom (designed by you)."
)
WHOLE_ADVICE = "This is a whole pack. Change, add or delete components, and set their source."
CHANGE_ADVICE = "This pack holds only what differs from the built-in one."
TOML_FORM_ADVICE = (
    "Each commented value is a stand-in. Take its # away and write what your box prints. "
    "What you leave as it is stays a stand-in."
)
SHEET_FORM_ADVICE = (
    "A value that begins with ~ is a stand-in: Starhall made it up. Leave it to keep it.",
    "Type what your box prints over it. What you type or change counts as printed.",
    "Where ours is right, delete the ~, or write yes under Confirmed for the whole row.",
    "To add a card, add a row and leave its first cell blank. To remove a card, delete its row. "
    "To replace a deck, delete all of its rows and type your own.",
    "In a grid, a list runs across the numbered columns. It may grow or shrink at its end.",
    "Elsewhere a list is written [3, 1, 4] or H + C. A dash means nothing. Notes are not read.",
)
SHEET_ADVICE = (
    "A list is written [3, 1, 4], and an empty effect (none). "
    'A column headed "notes" is yours, and is not read. '
    'Keep the heading "based on": it lets one sheet be used alone.'
)
CHECK_ADVICE = (
    "Check it with `starhall pack check FILE`, and play with `--pack FILE` or by uploading it. "
    "`starhall pack reference {}` lists every column and every word of an effect."
)


def changes_to_house(game: Definition, pack: Content, base: Content | None = None) -> Content:
    """A pack that extends the built-in one, and holds only what differs in this whole pack."""
    house = base or base_of(game, pack)
    header = {"format": format_of(pack_shape(game), pack), "game": game.name, "name": pack["name"]}
    header |= {"version": pack.get("version", 1), "extends": name_of(house)}
    changes = difference(pack_shape(game), house | header, pack | header)
    return {key: v for key, v in (header | changes).items() if (key, v) != ("name", HOUSE)}


@reading_in(SOURCE)
def extension_toml(game: Definition, pack: Content, heading: Iterable[str] = ()) -> str:
    """Commented TOML that turns the built-in pack into this whole pack."""
    return toml_text(pack_shape(game), changes_to_house(game, pack), heading, {})


def stand_ins(game: Definition, pack: Content) -> Content:
    """Those fields of a whole pack that are stand-ins, or hold one."""
    found: Content = {}
    shape = pack_shape(game)
    for key, entry in shape.entries(pack):
        for name, value in entry.items():
            if name not in shape.at(*key).unsourced and STAND_IN in origins(entry, name).values():
                table = found
                for part in key:
                    table = table.setdefault(part, {})
                table[name] = value
    return found


@reading_in(SOURCE)
def exported(
    game: Definition, pack: Content, part: Part, ending: str, base: Content | None = None
) -> dict[str, bytes]:
    """The one `.toml`, `.xlsx` or `.csv` file, or with no ending a folder's files, by name."""
    shape, house = pack_shape(game), base or base_of(game, pack)
    content = pack if part == "whole" else changes_to_house(game, pack, house)
    if (needed := format_of(shape, pack)) > 1:
        content = content | {"format": needed}
    title = f"Components of {game.title}, based on {name_of(house)}."
    check = CHECK_ADVICE.format(game.name)
    about = {"whole": WHOLE_ADVICE, "changes": CHANGE_ADVICE, "stand-ins": TOML_FORM_ADVICE}[part]
    advice = [title, about, SOURCE_ADVICE, check]
    name = f"{game.name}{'' if part == 'whole' else f'-{part}'}{ending}"
    if ending == ".toml":
        blanks = stand_ins(game, pack) if part == "stand-ins" else {}
        content = content | ({"source": "printed"} if blanks else {})
        return {name: toml_text(shape, content, advice, blanks).encode()}
    if part == "stand-ins":
        content = content | {"format": FORM_FORMAT}
        header = next(sheet_writing.tables_of(shape, content, name_of(house)))
        tables = [header, *form_tables(shape, house, pack)]
        advice = [title, *SHEET_FORM_ADVICE, check]
    else:
        tables = list(sheet_writing.tables_of(shape, content, name_of(house), title))
        advice.append(SHEET_ADVICE)
    if ending == ".xlsx":
        return {name: sheet_writing.workbook_bytes(tables, advice)}
    if not ending:
        files = {f"{table.name}.csv": sheet_writing.csv_bytes([table]) for table in tables}
        if part == "stand-ins":
            files["read me.csv"] = sheet_writing.csv_bytes([], advice)
        return files
    if part != "stand-ins":
        raise PackError("One CSV file holds one sheet, and this needs more. Name a folder.")
    return {name: sheet_writing.csv_bytes(tables, advice)}


def export(
    game: Definition, pack: Content, path: Path, part: Part = "whole", base: Content | None = None
) -> None:
    """Write in the form that the path's ending names. Nothing is ever overwritten."""
    ending = "" if path.is_dir() else path.suffix.lower()
    if ending not in (".toml", ".xlsx", ".csv", ""):
        raise PackError(f"Name a .toml file, an .xlsx file or a folder for CSV sheets, not {path}.")
    files = exported(game, pack, part, ending, base)
    try:
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise PackError(f"{path} exists already. Choose another name, or delete it first.")
        (path.parent if ending else path).mkdir(parents=True, exist_ok=True)
        _create({path if ending else path / name: content for name, content in files.items()})
    except OSError as error:
        raise PackError(f"Cannot write {path}: {error.strerror}.") from error


def _create(files: dict[Path, bytes]) -> None:
    """Write all of these new files or none, since a part of a pack could pass for a pack."""
    with ExitStack() as undo:
        for path, content in files.items():
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(content)
        undo.pop_all()
