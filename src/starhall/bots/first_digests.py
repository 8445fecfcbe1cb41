"""Starhall 0.1 named a network by a hash of its whole pack, labels and all. This works it out."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from starhall.engine.definition import Definition, Setup
from starhall.packs.digest import play_digest, short_hash
from starhall.packs.extending import by_field, origins
from starhall.packs.formats.reading import pack_shape
from starhall.packs.schema import Content
from starhall.packs.versions import HOUSE, released

FIRST_LABELS = Path(__file__).with_name("first_labels.json")
"""By game and component: each `name` and `source` of `house@1` as it was before a correction."""

Key = tuple[str, ...]


def first_digests(setup: Setup) -> Iterator[str]:
    """The hashes that 0.1 may have given this pack, or one that differs only in its labels."""
    game, pack = setup.definition, setup.pack
    yield short_hash(pack)
    for house in released(game).values():
        for earlier in _before_renaming(game, house, pack):
            yield short_hash(earlier)
            yield short_hash(with_first_labels(game, house, earlier))
        if play_digest(game.hook("components").checked(house)) == play_digest(setup.components):
            yield short_hash(with_first_labels(game, house, house))
            yield short_hash(pack | {"name": HOUSE})


def with_first_labels(game: Definition, house: Content, pack: Content) -> Content:
    """A pack that extends this version of `house`, as it was before any label was corrected."""
    built_in, entries = (dict(pack_shape(game).entries(each)) for each in (house, pack))
    for key, entry in entries.items():
        first = _first_labels().get(game.name, {}).get(".".join(key))
        if first and key in built_in:
            pack = _with_entry(pack, key, _relabelled(entry, built_in[key], built_in[key] | first))
    return pack


@cache
def _first_labels() -> dict[str, dict[str, Content]]:
    found: dict[str, dict[str, Content]] = json.loads(FIRST_LABELS.read_text(encoding="utf-8"))
    return found


def _relabelled(entry: Content, now: Content, first: Content) -> Content:
    """What `overlay` made of the first labels, given what it makes of the present ones."""
    own, gone = _own_sources(entry, now), now.keys() - entry.keys()
    if "name" in now and entry.get("name") == now["name"]:
        entry = entry | {"name": first["name"]}
    if own is None:
        return entry
    if all(origins(first, at) == {at: each} for at, each in own.items()):
        return entry | {"source": first["source"]}
    return entry | {"source": _inherited(first, {*own, *gone}) | own}


def _own_sources(entry: Content, base: Content) -> Content | None:
    """The labels that follow the inherited ones, or None if the author gave them all."""
    if entry["source"] == base["source"]:
        changed = [name for name in entry if entry[name] != base.get(name)]
        return {name: origins(entry, name)[name] for name in changed}
    labels = list(by_field(entry["source"]).items())
    for start in range(len(labels), 0, -1):
        own = dict(labels[start:])
        if labels[:start] == list(_inherited(base, {*own, *base.keys() - entry.keys()}).items()):
            return own
    return None


def _inherited(base: Content, anew: set[str]) -> Content:
    labels = by_field(base["source"]).items()
    return {at: each for at, each in labels if at.partition(".")[0] not in anew}


def _before_renaming(game: Definition, house: Content, pack: Content) -> Iterator[Content]:
    """The pack as it is, with the built-in name back on each one component, and on them all."""
    yield pack
    built_in, plain = dict(pack_shape(game).entries(house)), pack
    for key, entry in pack_shape(game).entries(pack):
        base = built_in.get(key, {})
        if "name" in base and entry.get("name") != base["name"]:
            unnamed = entry | {"name": base["name"], "source": _without_name(entry, base)}
            yield _with_entry(pack, key, unnamed)
            plain = _with_entry(plain, key, unnamed)
    yield plain


def _without_name(entry: Content, base: Content) -> Any:
    own = _own_sources(entry, base)
    if own is None:
        return entry["source"]
    own.pop("name", None)
    return _inherited(base, {*own, *base.keys() - entry.keys()}) | own if own else base["source"]


def _with_entry(pack: Content, key: Key, entry: Content) -> Content:
    return pack | {key[0]: _with_entry(pack[key[0]], key[1:], entry) if key[1:] else entry}
