"""A pack's values with where each came from, for the gallery and the rules page."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from markupsafe import Markup

from starhall.engine.definition import Setup
from starhall.locale import _
from starhall.packs.editing.lines import reads
from starhall.packs.formats.reading import pack_shape
from starhall.packs.schema import STAND_IN, Entry
from starhall.packs.shapes import shape_of

COMMA = Markup(", ")


@dataclass(frozen=True)
class Value:
    """A field of a component: runs of its items that share a source."""

    key: str
    field: str
    """Its label for the reader."""
    runs: list[tuple[str, str]]
    reads: str
    """If it is an effect, the words that a player reads."""

    @property
    def addresses(self) -> list[str]:
        """Where its published items were published."""
        return [
            source.partition(" ")[2]
            for _text, source in self.runs
            if source.startswith("published")
        ]


@dataclass(frozen=True)
class Section:
    """The components of one kind, by id."""

    name: str
    title: str
    about: str
    entries: dict[str, list[Value]]
    total: int
    stand_ins: int

    @property
    def is_single(self) -> bool:
        """Whether it is one component, such as a board, and not a deck of them."""
        return len(self.entries) == 1


def sections(setup: Setup) -> list[Section]:
    """Every component of a game's pack, as its file has it."""
    grouped: dict[str, list[tuple[str, Entry]]] = {}
    for key, entry in setup.components.entries():
        grouped.setdefault(key.partition(".")[0], []).append((key, entry))
    pack, found = pack_shape(setup.definition), []
    for name, entries in grouped.items():
        kinds = [kind for _key, entry in entries for kind in entry.sources()]
        title, shape = pack.shown(pack.label(name)), shape_of(type(entries[0][1]))
        listed = {
            key.partition(".")[2] or title: _values(entry, _written(setup.pack, key))
            for key, entry in entries
        }
        about = shape.shown(shape.summary()).replace("`", "")
        found.append(Section(name, title, about, listed, len(kinds), kinds.count(STAND_IN)))
    return found


def _written(pack: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    return reduce(lambda table, name: table.get(name, {}), key.split("."), pack)


def _values(entry: Entry, written: Mapping[str, Any]) -> list[Value]:
    shape, values = shape_of(type(entry)), []
    for field, value in written.items():
        if field in shape.unsourced:
            continue
        items = list(enumerate(value)) if isinstance(value, list) and value else [(None, value)]
        runs: list[tuple[str, str]] = []
        for at, item in items:
            text, source = (
                entry.shown_name if field == "name" else _text(item),
                entry.source_of(field, at),
            )
            if runs and runs[-1][1] == source:
                text = COMMA.join([runs.pop()[0], text])
            runs.append((text, source))
        line, label = shape.at(field).line, shape.shown(shape.label(field))
        values.append(Value(field, label, runs, reads(line, value) if line and value else ""))
    return values


def _text(value: object) -> str:
    """Ids and the notation are marked, since they are the same in every language."""
    if isinstance(value, dict):
        pairs = (
            Markup("{}: {}").format(_text(key.replace("_", " ")), _text(each))
            for key, each in value.items()
        )
        return Markup("({})").format(COMMA.join(pairs))
    if isinstance(value, list):
        return Markup("({})").format(COMMA.join(map(_text, value))) if value else _("none")
    if isinstance(value, str):
        return Markup('<span translate="no">{}</span>').format(value)
    return {True: _("yes"), False: _("no")}[value] if isinstance(value, bool) else str(value)
