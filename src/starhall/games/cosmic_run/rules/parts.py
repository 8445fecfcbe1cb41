"""The pack as plain values."""

from typing import final

from mypy_extensions import i64

from starhall.games.cosmic_run.components import Alien, Components
from starhall.games.cosmic_run.rules.names import NONE, RACES
from starhall.games.cosmic_run.rules.tally import one_die, tallied


@final
class AlienCard:
    """An alien. Its power has the same number among the game's powers."""

    def __init__(self, printed: Alien) -> None:
        self.race: int = RACES.index(printed.race)
        self.cost: list[int] = list(printed.cost)
        self.price: i64 = sum([one_die(face) for face in self.cost])
        """The cost as a tally."""

    def wants(self, face: i64, paid: i64) -> int:
        """How many more dice of a face it asks for, given the tally of those on it."""
        return tallied(self.price, face) - tallied(paid, face)


@final
class SetKind:
    """Aliens that retire together, and the honor board's VP for them in the order of use."""

    def __init__(self, name: str, size: int, same: bool, values: list[int]) -> None:
        self.name = name
        self.size = size
        self.same = same
        self.values = values

    def value(self, used: int) -> int:
        """The VP for the set after so many have scored, or NONE if its row is full."""
        return self.values[used] if used < len(self.values) else NONE

    def admits(self, alike: int, chosen: int) -> bool:
        """Whether an alien may join so many chosen ones, of which `alike` are of its race."""
        return alike == (chosen if self.same else 0)


@final
class Track:
    """The way to a planet. Planet 6 has no `values`."""

    def __init__(self, values: list[int], start: int, goal: int, tokens: list[int]) -> None:
        self.values = values
        self.start = start
        self.goal = goal
        self.tokens = tokens

    def landing(self, space: int, steps: int) -> int:
        """Where a ship ends a move. It stops on the planet."""
        return min(space + steps, self.goal)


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
