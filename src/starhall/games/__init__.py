"""The built-in games, and loading any installed game by name."""

import os
from typing import Any

from starhall.engine.definition import definition
from starhall.engine.game import Game
from starhall.packs.formats.reading import house_pack, read_pack


def load(name: str, /, *, pack: str | os.PathLike[str] | None = None, **options: object) -> Game:
    """A game with `players`, `mode` and its own options, and a pack: a file, or as `house@1`."""
    found = definition(name)
    return found.build(options, house_pack(found) if pack is None else read_pack(found, pack))


def setups(name: str) -> list[dict[str, Any]]:
    """Options for `load`, in which every mode, player count and variant occurs."""
    return [dict(options) for options in definition(name).setups]
