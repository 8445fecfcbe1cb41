"""The kinds of piece, numbered for the rules and named as packs, actions and views name them."""

from typing import Final

from starhall.engine.ids import NONE as NONE
from starhall.games.crafting_the_cosmos import components

ENERGIES: Final[tuple[str, ...]] = components.ENERGIES
"""Each names a control, a type of energy card and a deck of powers."""
NUM_ENERGIES: Final = 4

STARS: Final[tuple[str, ...]] = (*components.COLOURS, "supernova")
HYDROGEN: Final = 0
OXYGEN: Final = 1
HELIUM: Final = 2
CARBON: Final = 3
SUPERNOVA: Final = 4
NUM_COLOURS: Final = 4
COLOURS: Final[tuple[str, ...]] = components.COLOURS
"""The ordinary stars."""

PIECES: Final[tuple[str, ...]] = (*STARS, "star", "life", "stable-life")
"""What cards place, discard and count. A kind of star is its own piece."""
SOME_STAR: Final = 5
PROTO: Final = 6
STABLE: Final = 7

SLIDERS: Final[tuple[str, ...]] = ("supernova", "dna", "graviton")
SUPERNOVA_SLIDER: Final = 0
DNA_SLIDER: Final = 1
GRAVITON_SLIDER: Final = 2

TRACKS: Final[tuple[str, ...]] = (*SLIDERS, "crystal", "point")
"""What a seat can lose without a choice. A slider is its own track."""
CRYSTAL_TRACK: Final = 3
POINT_TRACK: Final = 4

GOODS: Final[tuple[str, ...]] = (
    *COLOURS,
    *SLIDERS,
    *("star", "life", "crystal", "nebula", "card", "point"),
)
"""What effects give and take by number. A colour is its own good."""
FIRST_SLIDER: Final = NUM_COLOURS
ANY_STAR: Final = 7
LIFE: Final = 8
CRYSTAL: Final = 9
NEBULA: Final = 10
CARD: Final = 11
POINT: Final = 12

CATEGORIES: Final[tuple[str, ...]] = ("nebulae", "life", "time_crystals", "cards", "goals")
NEBULA_POINTS: Final = 0
LIFE_POINTS: Final = 1
CRYSTAL_POINTS: Final = 2
CARD_POINTS: Final = 3
"""From sets of energy cards, and from powers."""
GOAL_POINTS: Final = 4
END_POWERS: Final = "end_powers"
"""A further category, in a game whose powers score at the end."""

LAST_GOAL: Final = "last-goal"
NO_CRYSTALS: Final = "no-crystals"

LEVELS: Final[tuple[str, ...]] = components.LEVELS
REGIONS: Final[tuple[str, ...]] = components.REGIONS


def place(seat: int, name: str) -> str:
    """The name of one of a seat's places."""
    return f"seat-{seat}-{name}"
