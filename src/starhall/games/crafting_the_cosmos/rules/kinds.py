"""The kinds of piece, numbered for the rules and named as packs, actions and views name them."""

from typing import Final

NONE: Final = -1

ENERGIES: Final[tuple[str, ...]] = ("light", "time", "gravity", "chemistry")
"""Each names a control, a type of energy card and a deck of powers."""
NUM_ENERGIES: Final = 4

STARS: Final[tuple[str, ...]] = ("hydrogen", "oxygen", "helium", "carbon", "supernova")
HYDROGEN: Final = 0
OXYGEN: Final = 1
HELIUM: Final = 2
CARBON: Final = 3
SUPERNOVA: Final = 4
NUM_COLOURS: Final = 4
COLOURS: Final[tuple[str, ...]] = ("hydrogen", "oxygen", "helium", "carbon")
"""The ordinary stars."""

SLIDERS: Final[tuple[str, ...]] = ("supernova", "dna", "graviton")
SUPERNOVA_SLIDER: Final = 0
DNA_SLIDER: Final = 1
GRAVITON_SLIDER: Final = 2

CATEGORIES: Final[tuple[str, ...]] = ("nebulae", "life", "time_crystals", "cards", "goals")
NEBULA_POINTS: Final = 0
LIFE_POINTS: Final = 1
CRYSTAL_POINTS: Final = 2
CARD_POINTS: Final = 3
"""From sets of energy cards, and from powers."""
GOAL_POINTS: Final = 4

LAST_GOAL: Final = "last-goal"
NO_CRYSTALS: Final = "no-crystals"

LEVELS: Final[tuple[str, ...]] = ("level-1", "level-2", "level-3")
REGIONS: Final[tuple[str, ...]] = ("core", "north", "south-west", "south-east")
