"""Writes a pack."""

from collections.abc import Iterable

from starhall.engine.definition import Definition
from starhall.packs.extending import difference
from starhall.packs.reading import house_pack
from starhall.packs.schema import FORMAT, Content
from starhall.packs.shapes import shape_of
from starhall.packs.toml_writing import toml_text


def changes_to_house(game: Definition, pack: Content) -> Content:
    """A pack that extends the built-in one, and holds only what differs in this whole pack."""
    house = house_pack(game)
    header = {"format": FORMAT, "game": game.name, "name": pack["name"]}
    header |= {"version": pack.get("version", 1), "extends": f"house@{house['version']}"}
    changes = difference(shape_of(game.hook("components")), house | header, pack | header)
    return header | changes


def extension_toml(game: Definition, pack: Content, heading: Iterable[str] = ()) -> str:
    """Commented TOML that turns the built-in pack into this whole pack."""
    return toml_text(shape_of(game.hook("components")), changes_to_house(game, pack), heading)
