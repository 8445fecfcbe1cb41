"""Starhall: four space board games to play, learn and study."""

from importlib import import_module as _import_module
from typing import Any as _Any

from starhall.bots import bot
from starhall.engine.definition import game_names
from starhall.engine.errors import IllegalAction, PackError, RecordError, SetupError, StarhallError
from starhall.engine.state import COMPILED
from starhall.games import load, setups
from starhall.records.match import Match

__all__ = [
    "COMPILED",
    "IllegalAction",
    "Match",
    "PackError",
    "RecordError",
    "SetupError",
    "StarhallError",
    "bot",
    "game_names",
    "load",
    "setups",
]


def __getattr__(name: str) -> _Any:
    """`starhall.rl` is imported when it is first used, since its libraries are slow to load."""
    if name == "rl":
        return _import_module("starhall.rl")
    raise AttributeError(f"module 'starhall' has no attribute {name!r}")
