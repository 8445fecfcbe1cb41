"""Finds components by the names that a box shows, where a pack has ids."""

import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from starhall.engine.errors import quote
from starhall.locale import _, listed
from starhall.packs.extending import REMOVE
from starhall.packs.formats.spelling import folded
from starhall.packs.formats.tidying import Unreadable
from starhall.packs.problems import Key, Problem
from starhall.packs.schema import Content
from starhall.packs.shapes import Shape

LONGEST_STEM = 39
"""Of an id made from a name, which leaves room for a checksum."""
MOST_WORDS = 6
"""In a name in a list."""


class Names:
    """The ids of some components, by their names."""

    def __init__(self, components: Mapping[str, Any]) -> None:
        self.ids = set(components)
        self.named: dict[str, list[str]] = {}
        for key, entry in components.items():
            if isinstance(entry, dict) and isinstance(entry.get("name"), str):
                self.named.setdefault(_letters(entry["name"]), []).append(key)

    def has(self, name: object) -> bool:
        """Whether any component has this name."""
        return bool(self.named) and _letters(name) in self.named

    def find(self, name: object) -> str | None:
        """The id of the component with this name. Raises `ValueError` if several have it."""
        found = self.named.get(_letters(name), [])
        if found[1:]:
            ids = listed(found[:MOST_WORDS])
            raise ValueError(
                _(
                    "{name} is the name of {ids}. Give the id of the one you mean.",
                    name=quote(name),
                    ids=ids,
                )
            )
        return found[0] if found else folded(name) if folded(name) in self.ids else None


def _letters(name: object) -> str:
    return re.sub(r"(?<!\d)-|-(?!\d)", "", folded(name)) or str(name)


def new_id(name: object) -> str:
    """An id for a new component. A checksum stands for what an id cannot spell."""
    whole = folded(name)
    stem = "-".join(re.findall("[a-z0-9]+", whole))[:LONGEST_STEM].strip("-")
    if stem and stem == whole:
        return stem
    return f"{stem}-{zlib.crc32(_letters(name).encode(errors='replace')):08x}".lstrip("-")


def resolve(
    shape: Shape, house: Content, base: Content, changes: Content, problems: list[Problem]
) -> None:
    """In tidied changes to a base, put ids for names, and make each `None` a removal."""
    before, after = dict(shape.entries(base)), dict(shape.entries(changes))
    for key, entry in after.items():
        for field in [field for field, value in entry.items() if value is None]:
            del entry[field]
            if field in before.get(key, ()) and isinstance(gone := entry.get(REMOVE) or [], list):
                entry[REMOVE] = [*gone, field]
    merged = before | {key: before.get(key, {}) | entry for key, entry in after.items()}
    for section, field, targets in references(shape, house):
        names = Names({key[-1]: entry for key, entry in merged.items() if key[0] in targets})
        names.ids.update(map(str, shape.sections()[section].at(field).choices))
        for key, entry in after.items():
            if key[0] == section and field in entry:
                entry[field] = _ids(names, entry[field], (*key, field), problems)


def references(shape: Shape, house: Content) -> Iterator[tuple[str, str, set[str]]]:
    """Each column whose built-in values are all ids in other sections, with those sections."""
    entries = dict(shape.entries(house))
    for section, entry in shape.sections().items():
        for field, holds in entry.fields.items():
            if (holds.at(0) if holds.kind == "list" else holds).kind != "word":
                continue
            values = [
                each[field] for at, each in entries.items() if at[0] == section and field in each
            ]
            words = {w for value in values for w in (value if holds.kind == "list" else [value])}
            found = [at for at in entries if at[0] != section and at[1:] and at[1] in words]
            if words and words == {at[1] for at in found}:
                yield section, field, {at[0] for at in found}


def _ids(names: Names, value: object, key: Key, problems: list[Problem]) -> object:
    try:
        if isinstance(value, str):
            return value if value in names.ids else names.find(value) or value
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return value if names.ids.issuperset(value) else list(_rejoined(names, value))
    except ValueError as error:
        problems.append(Problem(key, str(error)))
        return Unreadable()
    return value


def _rejoined(names: Names, words: list[str]) -> Iterator[str]:
    """A list is split at its spaces, also those within a name."""
    while words:
        for length in range(min(len(words), MOST_WORDS), 0, -1):
            joined = "-".join(words[:length])
            if found := joined if joined in names.ids else names.find(joined):
                break
        yield found or words[0]
        words = words[length:]
