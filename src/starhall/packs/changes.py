"""Which components of a pack play otherwise than in the built-in pack that it rests on."""

from starhall.engine.definition import Definition
from starhall.packs.digest import LABELS
from starhall.packs.schema import Content
from starhall.packs.shapes import shape_of
from starhall.packs.versions import base_of


def changed(game: Definition, pack: Content) -> list[tuple[str, ...]]:
    """The keys of those that it changes or adds. A new name or source is no change."""
    own, house = (_played(game, each) for each in (pack, base_of(game, pack)))
    return [key for key in own if own[key] != house.get(key)]


def removed(game: Definition, pack: Content) -> list[tuple[str, ...]]:
    """The keys of those that it lacks."""
    own, house = (_played(game, each) for each in (pack, base_of(game, pack)))
    return [key for key in house if key not in own]


def _played(game: Definition, pack: Content) -> dict[tuple[str, ...], Content]:
    shape = shape_of(game.hook("components"))
    return {
        key: {at: entry[at] for at in entry.keys() - {*LABELS, *shape.at(*key).unsourced}}
        for key, entry in shape.entries(pack)
    }
