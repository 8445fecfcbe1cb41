"""Every message of Starhall's own, or of one game."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from starhall.draw.prose import with_messages
from starhall.engine.definition import Definition, definition, game_names
from starhall.engine.options import Mode, Option
from starhall.locale.catalogues import CONTRACTIONS, OWN, Key
from starhall.locale.forms import by_number, for_person
from starhall.packs.shapes import FIELDS, NAMES, Shape, context_of, shape_of
from starhall.packs.versions import released
from starhall.table.play.lesson_script import scripts_of
from starhall.translating.sources import Use, uses_in_python, uses_in_template

Messages = dict[Key, list[str]]
"""Each with the files that use it, in the order in which they come."""


@dataclass(frozen=True)
class Part:
    """What one catalogue covers. Its source is in the folder above the catalogues."""

    folder: Path
    game: Definition | None = None

    @property
    def name(self) -> str:
        """As the command line has it."""
        return self.game.name if self.game else "starhall"


def parts() -> list[Part]:
    """Starhall itself, and each installed game that has a folder for catalogues."""
    games = map(definition, game_names())
    return [Part(OWN), *(Part(game.catalogues, game) for game in games if game.catalogues)]


def extracted(part: Part) -> Messages:
    """A part's messages, each written out as its whole sentences."""
    found: Messages = {} if part.game else {CONTRACTIONS: []}
    for file, key in (*(_of_game(part.game) if part.game else ()), *_in_files(part)):
        if file not in found.setdefault(key, []):
            found[key].append(file)
    return found


def _in_files(part: Part) -> Iterator[tuple[str, Key]]:
    root = part.folder.parent
    others = [each.folder.parent for each in parts() if root in each.folder.parent.parents]
    for path in sorted(root.rglob("*.*"), key=Path.as_posix):
        if path.suffix in (".py", ".html", ".svg") and not any(map(path.is_relative_to, others)):
            find = uses_in_python if path.suffix == ".py" else uses_in_template
            for use in sorted(find(path.read_text(encoding="utf-8")), key=lambda use: use.line):
                yield from ((path.relative_to(root).as_posix(), key) for key in _keys(use))


def _keys(use: Use) -> Iterator[Key]:
    for you in (True, False) if use.message else ():
        one, many, count = by_number(for_person(use.message, you))
        yield Key(use.context, one, many if count else "")


def _of_game(game: Definition) -> Iterator[tuple[str, Key]]:
    choices = (title for option in game.options for title in option.choices.values())
    settings: list[Mode | Option] = [*game.modes, *game.options]
    about = (text for each in settings for text in (each.title, each.summary))
    yield from (("__init__.py", Key("", text)) for text in (game.tagline, *about, *choices) if text)
    schema = game.hook("components")
    for pack in released(game).values():
        for _key, entry in schema.checked(pack).entries():
            if name := getattr(entry, "name", ""):
                yield "packs", Key(context_of(type(entry).__module__, NAMES), name)
    yield from (("components.py", key) for key in _of_schema(shape_of(schema)))
    for which, script in scripts_of(game.name).items():
        for title in filter(None, [script.title]):
            yield f"lesson-{which}", Key("", title)
        for step in script.steps:
            yield f"lesson-{which}", Key("", step.title)
            for use in uses_in_template(with_messages(step.text)):
                yield from ((f"lesson-{which}", key) for key in _keys(use))


def _of_schema(shape: Shape) -> Iterator[Key]:
    """What the editor says of a record, and of those within it."""
    if shape.model:
        texts = (text for name in shape.fields for text in (shape.label(name), shape.meaning(name)))
        choices = (text for each in shape.fields.values() for text in each.choice_titles().values())
        context = context_of(shape.model.__module__, FIELDS)
        yield from (Key(context, text) for text in (shape.summary(), *texts, *choices) if text)
    for inner in (*shape.fields.values(), *shape.parts):
        yield from _of_schema(inner)
