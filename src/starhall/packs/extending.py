"""Lays a pack over the one that it extends, and finds what a pack changes."""

from collections.abc import Mapping
from typing import Any

from starhall.engine.errors import quote, unknown
from starhall.locale import _
from starhall.packs.names import LOCAL_NAMES
from starhall.packs.problems import Key, Problem
from starhall.packs.schema import CUSTOM, PRINTED_TEXT, Content
from starhall.packs.shapes import Shape

REMOVE = "remove"
"""In any table: `true` takes the table out, and a list takes out those of its keys."""
MOST_STRANGERS = 10

Sources = dict[str, Any]


def overlay(shape: Shape, base: Content, changes: Content) -> tuple[Content, list[Problem]]:
    """The base, if any, with the changes made. A `source` at their top covers all without one."""
    changes = dict(changes)
    layer = _Layer(changes.pop("source", None), bool(base))
    return layer.merge(shape, base, changes, ()), layer.problems


class _Layer:
    def __init__(self, source: object, extends: bool) -> None:
        self.source = source
        self.extends = extends
        self.problems: list[Problem] = []

    def merge(self, shape: Shape, base: Content, changes: Content, key: Key) -> Content:
        gone = self._removed(base if self.extends else changes, changes.get(REMOVE, False), key)
        merged = {name: value for name, value in base.items() if name not in gone}
        for name, value in changes.items():
            inner = shape.at(name)
            if name == REMOVE or (name in gone and not self.extends):
                continue
            if not isinstance(value, dict) or inner.kind not in ("table", "record"):
                merged[name] = value
            elif value.get(REMOVE) is True:
                if self.extends and name not in base:
                    self.problems.append(Problem((*key, name), unknown("id", name, base)))
                merged.pop(name, None)
            else:
                below = merged[name] if isinstance(merged.get(name), dict) else {}
                merged[name] = self.merge(inner, below, value, (*key, name))
        if shape.kind == "record" and shape.entry:
            merged.pop("source", None)
            merged["source"] = self._sources(shape, base, changes, merged)
            if merged.get(PRINTED_TEXT) == "":
                del merged[PRINTED_TEXT]
            is_stale = _is_renamed(base, merged) and LOCAL_NAMES not in changes
            if LOCAL_NAMES in shape.unsourced and (is_stale or merged.get(LOCAL_NAMES) == {}):
                merged.pop(LOCAL_NAMES, None)
        return merged

    def _removed(self, table: Content, names: object, key: Key) -> list[str]:
        if isinstance(names, list):
            strangers = [name for name in names if name not in table][:MOST_STRANGERS]
            self.problems += [Problem((*key, REMOVE), unknown("key", n, table)) for n in strangers]
            return names
        if names is not False:
            message = _(
                "Expected a list of keys or, in a component, true. Found {found}.",
                found=quote(names),
            )
            self.problems.append(Problem((*key, REMOVE), message))
        return []

    def _sources(self, shape: Shape, base: Content, changes: Content, merged: Content) -> object:
        """A changed value must not pass for the rulebook's, nor a kept one for the author's."""
        given = changes.get("source", self.source)
        named = [name for name in merged if name in changes]
        if "source" in changes and not (base and (named or isinstance(given, dict))):
            return given
        if not base:
            return given or CUSTOM
        if isinstance(given, dict) and "rest" in given:
            return given
        named = [name for name in named if name not in shape.unsourced]
        changed = [name for name in named if merged[name] != base.get(name)]
        if isinstance(given, dict):
            fresh = dict.fromkeys(changed, self.source or CUSTOM) | given
        else:
            fresh = dict.fromkeys(named, given) if given else dict.fromkeys(changed, CUSTOM)
        sources = by_field(base["source"])
        if all(origins(base, name) == {name: origin} for name, origin in fresh.items()):
            return base["source"]
        anew = {*fresh, *(base.keys() - merged.keys())}
        kept = {at: each for at, each in sources.items() if at.partition(".")[0] not in anew}
        return kept | fresh


def _is_renamed(before: Content, after: Content) -> bool:
    """Its names in other languages are then those of another card."""
    return before.get("name") != after.get("name")


def by_field(source: object) -> Sources:
    """A component's `source` as a table."""
    return source if isinstance(source, dict) else {"rest": source}


def origins(entry: Mapping[str, Any], name: str) -> Sources:
    """The source of one field, and of any items that have their own. Printed text has none."""
    if name == PRINTED_TEXT:
        return {}
    sources = by_field(entry["source"])
    items = {at: each for at, each in sources.items() if at.startswith(f"{name}.")}
    return {name: sources.get(name, sources.get("rest"))} | items


def difference(shape: Shape, base: Content, pack: Content) -> Content:
    """The changes that turn the base into the pack, apart from the order of its components."""
    changes: Content = {}
    is_entry = shape.kind == "record" and shape.entry is not None
    for name, value in pack.items():
        if is_entry and name == "source":
            continue
        if shape.has_names and name == LOCAL_NAMES:
            if value != base.get(name) or _is_renamed(base, pack):
                changes[name] = value
        elif isinstance(value, dict) and isinstance(base.get(name), dict):
            inner = difference(shape.at(name), base[name], value)
            resourced = is_entry and origins(pack, name) != origins(base, name)
            if inner or resourced:
                changes[name] = inner
        elif value != base.get(name) or (is_entry and origins(pack, name) != origins(base, name)):
            changes[name] = value
    gone = [name for name in base if name not in pack]
    if shape.kind == "table" and shape.entry:
        return changes | {name: {REMOVE: True} for name in gone}
    if is_entry and (sourced := [name for name in changes if name not in shape.unsourced]):
        sources = {at: each for name in sourced for at, each in origins(pack, name).items()}
        first, *others = dict.fromkeys(sources.values())
        changes["source"] = sources if others else first
    return changes | ({REMOVE: gone} if gone else {})
