"""The fixed things of the game: planets, dice, places and sources of points."""

from enum import Enum, auto
from typing import Final

from starhall.engine.chance import Source
from starhall.engine.ids import NONE as NONE

PLANETS: Final = 6
RACE_PLANET: Final = 5
"""Planet 6. Planets count from 0 in the rules."""
HITS_TO_DESTROY: Final = 3
ROW: Final = 3
COOP_LANES: Final = 2
ALL_PLANETS: Final = PLANETS
"""Where a forcefield stands that shields every planet."""

# A die lies on a planet, on a slot of the alien row, on the tech card, or nowhere.
FIRST_SLOT: Final = PLANETS
TECH: Final = FIRST_SLOT + ROW
LOOSE: Final = -1
ASIDE: Final = -2
PLANET_NAMES: Final = tuple(f"planet-{number + 1}" for number in range(PLANETS))
SLOT_NAMES: Final = tuple(f"alien-{slot + 1}" for slot in range(ROW))
PLACE_NAMES: Final = (*PLANET_NAMES, *SLOT_NAMES, "tech")

# Dice 0 to 4 are white. Monashians' virtual dice follow the red one.
YELLOW: Final = 5
RED: Final = 6
REAL_DICE: Final = 7
SIDES: Final = 6
FACE_NAMES: Final[tuple[str, ...]] = ("1", "2", "3", "4", "5", "6")
WHITE_DIE: Final = Source("die", FACE_NAMES)
YELLOW_DIE: Final = Source("yellow", FACE_NAMES)
RED_DIE: Final = Source("red", FACE_NAMES)

RACES: Final = ("tolenite", "monashian", "chronix", "gronturn", "daha", "infodere")
TOOLS: Final = ("telescope", "warp-drive", "transporter", "storage")
TECH_POWERS: Final = ("small-reroll", "large-reroll", "one-pip", "any-face", "red-die")

# Where points come from.
CATEGORIES: Final = ("start", "planets", "tokens", "retired", "forcefields", "aliens", "crystals")
FROM_START: Final = 0
FROM_PLANETS: Final = 1
FROM_TOKENS: Final = 2
FROM_RETIRING: Final = 3
FROM_FORCEFIELDS: Final = 4
FROM_ALIENS: Final = 5
FROM_CRYSTALS: Final = 6

SINGLE: Final = 0
"""The first kind of set: one alien, which needs no honor spot."""


class Refusal(Enum):
    """Why a power cannot be used now, or why a planet takes no dice."""

    NO_DIE = auto()
    HAD_EXTRA_DIE = auto()
    SPENT = auto()
    SCORED = auto()
    NO_SHIP = auto()
