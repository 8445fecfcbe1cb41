"""The names and numbers of tokens, features, phases and kinds of card, and the limits."""

from typing import Final

from starhall.engine.ids import NONE as NONE

TOKENS: Final[tuple[str, ...]] = ("h", "c", "o", "n", "fe", "asteroid", "stored-o")
OXYGEN: Final = 2
ELEMENTS: Final = 5
ASTEROID: Final = 5
STORED: Final = 6
"""An O that lies on a microorganism."""
STORED_POINTS: Final = 2

NEEDS: Final[tuple[str, ...]] = ("h", "c", "o", "n", "fe", "any")
ANY_ELEMENT: Final = 5

FEATURES: Final[tuple[str, ...]] = ("gravity", "rotation", "atmosphere")
GRAVITY: Final = 0
ROTATION: Final = 1
ATMOSPHERE: Final = 2

PHASES: Final[tuple[str, ...]] = (
    "maintenance",
    "player",
    "stellar",
    "translation",
    "temperature",
    "setup",
)
MAINTENANCE: Final = 0
PLAYER_PHASE: Final = 1
STELLAR: Final = 2
TRANSLATION: Final = 3
TEMPERATURE: Final = 4
SETUP: Final = 5

KINDS: Final[tuple[str, ...]] = ("starting", "advanced", "enhancement", "discard")
STARTING: Final = 0
ADVANCED: Final = 1
ENHANCEMENT: Final = 2
DISCARD: Final = 3

ORBITS: Final[tuple[str, ...]] = ("red", "blue", "green", "yellow")
"""The orbits that a card can name."""

MOST_EXTRA_ACTIONS: Final = 3
"""What cards can add to a player's round, so that they cannot prolong it for ever."""
MOST_REACH: Final = 9
MOST_STEPS: Final = 12
MOST_BODIES: Final = 8
MOST_REACTIONS: Final = 100
"""Triggers and powers in one turn. It stops a pack whose effects feed each other for ever."""
