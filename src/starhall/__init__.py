"""Starhall: four space board games to play, learn and study."""

from starhall.bots import bot
from starhall.engine.definition import game_names
from starhall.engine.errors import IllegalAction, PackError, RecordError, SetupError, StarhallError
from starhall.engine.match import Match
from starhall.engine.state import COMPILED
from starhall.games import load, setups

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
