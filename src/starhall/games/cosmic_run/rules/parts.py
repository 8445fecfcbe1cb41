"""The fixed things of the game: dice, places, and the pack as plain values."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from starhall.engine.chance import Source
from starhall.games.cosmic_run.components import Alien, Components
from starhall.games.cosmic_run.rules.tally import one_die

NONE: Final = -1
PLANETS: Final = 6
RACE_PLANET: Final = 5
"""Planet 6. Planets count from 0 in the rules."""
HITS_TO_DESTROY: Final = 3
ROW: Final = 3
COOP_LANES: Final = 2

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
FACE_NAMES: Final = ("1", "2", "3", "4", "5", "6")
WHITE_DIE: Final = Source("die", FACE_NAMES)
YELLOW_DIE: Final = Source("yellow", FACE_NAMES)
RED_DIE: Final = Source("red", FACE_NAMES)

RACES: Final = ("tolenite", "monashian", "chronix", "gronturn", "daha", "infodere")
TOOLS: Final = ("telescope", "warp-drive", "transporter", "storage")
TELESCOPE: Final = 0
WARP_DRIVE: Final = 1
TRANSPORTER: Final = 2
STORAGE: Final = 3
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


class Effect(Enum):
    """What an alien or a crystal power does."""

    REROLL = 1
    SHIFT = 2
    NUDGE = 3
    CHANGE = 4
    VIRTUAL_DIE = 5
    RED_DIE = 6
    TOKENS = 7


@final
class Power:
    """An effect on up to `count` dice. A `face` of 0 means any."""

    def __init__(self, name: str, effect: Effect, count: int, face: int, shift: int) -> None:
        self.name = name
        self.effect = effect
        self.count = count
        self.face = face
        self.shift = shift


@final
class AlienCard:
    """An alien. Its power has the same number among the game's powers."""

    def __init__(self, name: str, printed: Alien) -> None:
        self.race: int = RACES.index(printed.race)
        self.cost: list[int] = list(printed.cost)
        self.price: i64 = sum([one_die(face) for face in self.cost])
        """The cost as a tally."""
        effect = _EFFECT_OF_RACE[printed.race]
        self.power = Power(name, effect, printed.count or 1, printed.face or 0, printed.shift or 0)


@final
class SetKind:
    """Aliens that retire together, and the honor board's VP for them in the order of use."""

    def __init__(self, name: str, size: int, same: bool, values: list[int]) -> None:
        self.name = name
        self.size = size
        self.same = same
        self.values = values


@final
class Track:
    """The way to a planet. Planet 6 has no `values`."""

    def __init__(self, values: list[int], start: int, goal: int, tokens: list[int]) -> None:
        self.values = values
        self.start = start
        self.goal = goal
        self.tokens = tokens


_EFFECT_OF_RACE: Final = {
    "tolenite": Effect.CHANGE,
    "monashian": Effect.VIRTUAL_DIE,
    "chronix": Effect.REROLL,
    "gronturn": Effect.SHIFT,
    "daha": Effect.RED_DIE,
    "infodere": Effect.TOKENS,
}
SINGLE: Final = 0
"""The first kind of set: one alien, which needs no honor spot."""


def read_tracks(pack: Components) -> list[Track]:
    """The six tracks in order."""
    printed = [pack.tracks[key] for key in sorted(pack.tracks)]
    tracks = [Track(list(t.values), 0, len(t.values) - 1, sorted(t.tokens)) for t in printed]
    return [*tracks, Track([], 1, pack.race.spaces + 1, sorted(pack.race.tokens))]


def read_sets(pack: Components, lowest_first: bool) -> list[SetKind]:
    """A single alien, then the rows of the honor board."""
    values = {
        str(key): sorted(row.values, reverse=not lowest_first) for key, row in pack.honor.items()
    }
    shapes = [
        ("two-same", 2, True),
        ("three-same", 3, True),
        ("three-different", 3, False),
        ("five-different", 5, False),
    ]
    rows = [SetKind(name, size, same, values[name]) for name, size, same in shapes]
    return [SetKind("single", 1, True, [1]), *rows]


def read_tech(pack: Components) -> list[Power]:
    """The five crystal powers, from the cheapest."""
    small, large = pack.tech.rerolls
    effects = [Effect.REROLL, Effect.REROLL, Effect.NUDGE, Effect.CHANGE, Effect.RED_DIE]
    counts = [small, large, 1, 1, 1]
    return [Power(name, effects[at], counts[at], 0, 0) for at, name in enumerate(TECH_POWERS)]
