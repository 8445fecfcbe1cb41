"""What a user's pack changes in the built-in one, so that a report stands alone."""

import json
from dataclasses import dataclass
from typing import Any

from starhall.engine.game import Game
from starhall.lab.comparison import changes
from starhall.locale import capital
from starhall.packs.editing.lines import reads
from starhall.packs.schema import Content
from starhall.packs.shapes import Shape, shape_of
from starhall.packs.versions import base_of, name_of, released


@dataclass(frozen=True)
class Edit:
    """A component that differs, and its effects as a player now reads them."""

    name: str
    change: str
    text: str


def rests_on(game: Game) -> str | None:
    """The name of the built-in pack under a user's one. None for a built-in pack."""
    found, pack = game.setup.definition, game.setup.pack
    return None if pack in released(found).values() else name_of(base_of(found, pack))


def edits(game: Game) -> list[Edit]:
    """Each component that is changed, added or removed. A new source is no change."""
    found, pack = game.setup.definition, game.setup.pack
    shape = shape_of(found.hook("components"))
    own, house = (dict(shape.entries(each)) for each in (pack, base_of(found, pack)))
    listed = []
    for key, entry in (house | own).items():
        name = capital(str(entry.get("name") or " ".join(key).replace("_", " ")))
        if key not in own:
            listed.append(Edit(name, "removed", ""))
        elif change := _changed(house[key], entry) if key in house else "added":
            listed.append(Edit(name, change, _text(shape.at(*key), entry)))
    return listed


def shown(value: object) -> str:
    """A pack's value, much as its author wrote it."""
    if isinstance(value, dict):
        value = {key: inner for key, inner in value.items() if key != "source"}
    return "none" if value is None else json.dumps(value, ensure_ascii=False)


def _changed(before: Content, after: Content) -> str:
    # Without a key above them, `changes` would take a component's name for the pack's.
    found = changes(before, after, ".")
    return "; ".join(
        f"{each.key[1:].replace('_', ' ')} from {shown(each.first)} to {shown(each.second)}"
        for each in found
    )


def _text(shape: Shape, entry: dict[str, Any]) -> str:
    lines = ((name, shape.at(name).line, value) for name, value in entry.items())
    return " ".join(
        f"{capital(name.replace('_', ' '))}: {reads(line, value)}"
        for name, line, value in lines
        if line and value
    )
