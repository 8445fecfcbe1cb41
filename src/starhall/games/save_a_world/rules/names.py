"""The game's fixed words, numbered. Packs, actions, events and views use the words."""

from enum import Enum, auto
from typing import Final

from starhall.engine.ids import NONE as NONE

RESOURCES: Final = ("energy", "knowledge", "mineral", "organic", "ingenuity")
ENERGY: Final = 0
KNOWLEDGE: Final = 1
MINERAL: Final = 2
ORGANIC: Final = 3
INGENUITY: Final = 4
BASICS: Final = 4
"""How many resources are basic. They come first."""

TAGS: Final = ("planet", "science", "moon")
PLANET_TAG: Final = 0
SCIENCE_TAG: Final = 1
MOON_TAG: Final = 2

WORLDS: Final = ("planet", "moon")
PLANET: Final = 0
MOON: Final = 1

PROJECTS: Final = ("laser", "shield", "evac")
CUBES: Final = ("laser", "shield", "evac", "asteroid")
LASER: Final = 0
SHIELD: Final = 1
EVAC: Final = 2
ASTEROID: Final = 3

CARD_KINDS: Final = ("action", "boost", "species")
ACTION: Final = 0
BOOST: Final = 1
SPECIES: Final = 2

LEVELS: Final = ("simple", "tech-1", "tech-2")
SIMPLE: Final = 0
TECH_1: Final = 1
TECH_2: Final = 2

BORDERS: Final = ("stay", "shuttle", "unlimited", "accelerated")
STAY: Final = 0
SHUTTLE: Final = 1
UNLIMITED: Final = 2
ACCELERATED: Final = 3

STACKS: Final = ("a", "b")

# What resources are paid for.
FOR_RESEARCH: Final = 0
FOR_WORK: Final = 1
FOR_CARD: Final = 2
FOR_ACTION: Final = 3
FOR_SHUTTLE: Final = 4
FOR_FIRST_CARD: Final = 5

DECKS: Final = ("action", "boost", "species", "starter", "facility-a", "facility-b", "simu")
STARTER_DECK: Final = 3
FIRST_STACK: Final = 4
SIMU_DECK: Final = 6

PHASES: Final = ("set-up", "turns", "final-turn", "progress", "arrival")
SET_UP: Final = 0
TURNS: Final = 1
FINAL_TURN: Final = 2
PROGRESS: Final = 3
ARRIVAL: Final = 4

SIMU: Final = 1
"""Where the automatic rival sits in a solo game. It has a mat and discs, but is not a seat."""

# Groups, which follow the single values of their kind in the notation.
BASIC: Final = 5
WORLD_TAG: Final = 3
ANY_TAG: Final = 4
ANY: Final = 3
"""Any project, kind of card or level of upgrade."""
ANY_WORLD: Final = 2
ANY_CUBE: Final = 4
FACILITY: Final = 4
"""The kind of location that follows the borders."""
TAG_GROUPS: Final = ("planet", "science", "moon", "world", "any")


class Refusal(Enum):
    """Why a thing cannot be used now."""

    BUSY = auto()
    SETTING_UP = auto()
    NOT_NOW = auto()
    TOO_DEAR = auto()
    TOO_FAR = auto()
    OTHER_KIND = auto()
    OTHER_LEVEL = auto()
    OWNED = auto()
    NO_LANDER = auto()
    TAKEN = auto()
    SITE_CLOSED = auto()
    CLOSED = auto()
    RESERVED = auto()
    NOT_THERE = auto()
    NOT_FINAL = auto()
    DISCARDED = auto()
    FRESH = auto()
    STARTER = auto()
    NO_TAG = auto()


def covers(wanted: int, value: int) -> bool:
    """Whether a project, kind of card or level of upgrade is the one named, or any will do."""
    return wanted in (value, ANY)


def in_tag_group(group: int, tag: int) -> bool:
    """Whether a tag is the one named, or in the group named."""
    if group == WORLD_TAG:
        return tag != SCIENCE_TAG
    return group in (ANY_TAG, tag)
