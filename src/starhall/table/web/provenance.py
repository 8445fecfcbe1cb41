"""A pack's values with where each came from, for the gallery and the rules page."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from starhall.engine.definition import Setup
from starhall.locale import _
from starhall.packs.editing.lines import reads
from starhall.packs.schema import PRINTED_TEXT, STAND_IN, Entry
from starhall.packs.shapes import shape_of


@dataclass(frozen=True)
class Value:
    """A field of a component: runs of its items that share a source."""

    field: str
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
    found = []
    for name, entries in grouped.items():
        kinds = [kind for _, entry in entries for kind in entry.sources()]
        listed = {
            key.partition(".")[2] or _words(key): _values(entry, _written(setup.pack, key))
            for key, entry in entries
        }
        about = shape_of(type(entries[0][1])).summary().replace("`", "")
        title = _words(name).capitalize()
        found.append(Section(name, title, about, listed, len(kinds), kinds.count(STAND_IN)))
    return found


def _written(pack: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    return reduce(lambda table, name: table.get(name, {}), key.split("."), pack)


def _values(entry: Entry, written: Mapping[str, Any]) -> list[Value]:
    values = []
    for field, value in written.items():
        if field in ("source", PRINTED_TEXT):
            continue
        items = list(enumerate(value)) if isinstance(value, list) and value else [(None, value)]
        runs: list[tuple[str, str]] = []
        for at, item in items:
            text, source = _text(item), entry.source_of(field, at)
            if runs and runs[-1][1] == source:
                text = f"{runs.pop()[0]}, {text}"
            runs.append((text, source))
        line = shape_of(type(entry)).at(field).line
        values.append(Value(_words(field), runs, reads(line, value) if line and value else ""))
    return values


def _text(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{_words(key)}: {_text(each)}" for key, each in value.items() if key != "source")
        return f"({', '.join(pairs)})"
    if isinstance(value, list):
        return f"({', '.join(map(_text, value))})" if value else _("none")
    return {True: _("yes"), False: _("no")}[value] if isinstance(value, bool) else str(value)


def _words(name: str) -> str:
    return name.replace("_", " ")
