"""What a component's cells on the form say: which values are still ours, and which are printed."""

from typing import Any

from starhall.packs.extending import REMOVE, Sources, by_field, origins
from starhall.packs.formats.spelling import is_dash
from starhall.packs.formats.tidying import tidy
from starhall.packs.names import LOCAL_NAMES
from starhall.packs.schema import PRINTED, PRINTED_TEXT, STAND_IN, Content
from starhall.packs.shapes import Shape

OURS = "~"
"""Stands before a stand-in. Unlike a colour it lasts in CSV, and it is in every code page."""
LIKE_OURS = (OURS, "\u2248", "\u02dc", "\u223c", "\uff5e")


def marked(value: str | int, is_ours: bool) -> str | int:
    """A cell of the form. Text of a user's own that begins with the mark gets a second one."""
    return f"{OURS}{value}" if is_ours or str(value).startswith(LIKE_OURS) else value


def unmarked(cell: object) -> tuple[Any, bool]:
    """A cell's value, and whether it is marked as ours."""
    if not isinstance(cell, str) or not cell.startswith(LIKE_OURS):
        return cell, False
    return cell[1:].strip(), not cell[1:].startswith(LIKE_OURS)


def item_origin(sources: Sources, field: str, at: int) -> str:
    """The source of one item of a list, among the `origins` of its field."""
    return str(sources.get(f"{field}.{at}") or sources.get(field) or PRINTED)


class Changes:
    """Collects how a component's cells differ from `base`, which is empty for a new one."""

    def __init__(self, entry: Shape, base: Content, stated: object) -> None:
        self.entry, self.base = entry, base
        self.stated = by_field(stated)
        """The component's cell under Source, for values that are neither ours nor printed."""
        self.typed = self.stated.get("rest") or PRINTED
        self.values: Content = {}
        self.sources: Sources = {}

    def take(self, field: str, cell: object, is_confirmed: bool) -> None:
        """Note one cell, or the cells of a list that lies across a grid."""
        if isinstance(cell, list):
            self._take_items(field, cell, is_confirmed)
            return
        if field == PRINTED_TEXT:
            self.values[field] = cell
            return
        value, is_ours = unmarked(cell)
        if value == "":
            return
        before = self._origins(field)
        is_same = field in self.base and self._same(field, value, self.base[field])
        was = STAND_IN if STAND_IN in before.values() else ""
        if not self._keeps(field, was, is_same, is_ours and not is_confirmed):
            self._set(field, value, {field: self.typed})
        elif field in self.stated or not self.base:
            self._set(field, value, before)

    def _take_items(self, field: str, cells: list[Any], is_confirmed: bool) -> None:
        shape, old, before = self.entry.at(field), self.base.get(field, []), self._origins(field)
        items, sources, is_kept = [], {}, len(cells) == len(old) and field not in self.stated
        for at, (value, is_ours) in enumerate(map(unmarked, cells)):
            inner, was = shape.at(at), item_origin(before, field, at)
            items.append(0 if inner.kind == "number" and is_dash(value) else value)
            is_same = at < len(old) and tidy(inner, items[-1], []) == tidy(inner, old[at], [])
            keeps = self._keeps(field, was, is_same, is_ours and not is_confirmed)
            is_kept = is_kept and keeps
            if keeps and was != self.typed:
                sources[f"{field}.{at}"] = was
        if not is_kept:
            self._set(field, items, {field: self.typed} | sources)

    def _origins(self, field: str) -> Sources:
        if field in self.stated:
            return origins({"source": self.stated}, field)
        # A marked cell of a new card was copied from one of ours.
        return origins(self.base, field) if self.base else {field: STAND_IN}

    def _keeps(self, field: str, origin: str, is_same: bool, is_ours: bool) -> bool:
        """Whether a value keeps its source. A stand-in without its mark has been confirmed."""
        is_known = is_same or field in self.stated or not self.base
        return is_known and (is_ours or origin != STAND_IN)

    def _same(self, field: str, *values: object) -> bool:
        one, other = (tidy(self.entry, {field: value}, []) for value in values)
        return bool(one == other)

    def _set(self, field: str, value: object, sources: Sources) -> None:
        self.values[field] = value
        self.sources |= sources

    def is_cleared(self, field: str) -> bool:
        """Whether a blank cell here held a value that the component could do without."""
        info = self.entry.model.model_fields[field] if self.entry.model else None
        if info is None or info.is_required() or field not in self.base:
            return False
        return bool(self.base[field] != info.get_default(call_default_factory=True))

    def made(self, gone: list[str]) -> Content:
        """The changes, as a pack that extends the built-in one would give them."""
        is_printed = not self.base and {*self.sources.values()} <= {self.typed}
        source = self.typed if is_printed else self.sources
        return (
            self.values | ({"source": source} if source else {}) | ({REMOVE: gone} if gone else {})
        )

    def whole(self, gone: list[str]) -> Content:
        """The component with the changes made, for a further copy of it."""
        kept = {name: self.base[name] for name in self.base if name not in ("source", *gone)}
        if self.entry.has_names and self.values.get("name", kept.get("name")) != kept.get("name"):
            kept.pop(LOCAL_NAMES, None)
        unchanged = [name for name in kept if name in self.entry.fields and name not in self.values]
        sources = {at: each for name in unchanged for at, each in origins(self.base, name).items()}
        return kept | self.values | {"source": sources | self.sources}
