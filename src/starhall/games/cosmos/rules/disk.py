"""The protoplanetary disk as a graph. Cells are numbered orbit by orbit from the star outward."""

from typing import Final, final

from starhall.games.cosmos.components import Components
from starhall.games.cosmos.rules.names import MOST_REACH

STAR: Final = -1
SPACE: Final = -2
SUPPLY: Final = -3
OFF_THE_DISK: Final = {STAR: "star", SPACE: "space", SUPPLY: "supply"}


@final
class Orbit:
    """The cells from `start` up to, and not including, `end`."""

    def __init__(self, number: int, start: int, size: int, speed: int) -> None:
        self.number = number
        self.start = start
        self.size = size
        self.end = start + size
        self.speed = speed

    def ahead(self, cell: int, steps: int) -> int:
        """The cell so many steps clockwise, or anticlockwise if negative."""
        return self.start + (cell - self.start + steps) % self.size


@final
class Disk:
    """Each list has one item for each cell."""

    def __init__(self, pack: Components) -> None:
        self.orbits: list[Orbit] = []
        self.names: list[str] = []
        self.orbit_of: list[Orbit] = []
        self.falls: list[int] = []
        self.fewest_players: list[int] = []
        """With how many players the cell's diamond is filled; 0 if it has none."""
        self.beside: list[list[int]] = []
        for name, given in pack.orbits.items():
            inner = self.orbits[-1].start - 1 if self.orbits else 0
            orbit = Orbit(len(self.orbits), len(self.names), given.spaces, given.speed)
            self.orbits.append(orbit)
            marks = {2: given.diamonds, 3: given.diamonds_3, 4: given.diamonds_4}
            for space in range(orbit.size):
                cell = orbit.start + space
                self.names.append(f"{name}-{space + 1}")
                self.orbit_of.append(orbit)
                self.falls.append(inner + given.falls[space] if given.falls else STAR)
                self.fewest_players.append(sum([n for n in marks if space + 1 in marks[n]]))
                self.beside.append([orbit.ahead(cell, -1), orbit.ahead(cell, 1)])
                for touched in sorted(set(given.touches[space])) if given.touches else []:
                    self.beside[cell].append(inner + touched)
                    self.beside[inner + touched].append(cell)
        cells = range(len(self.names))
        self.above = [[each for each in cells if self.falls[each] == cell] for cell in cells]
        """The cells whose arrows point here."""
        self.rises = [self._outward(cell) for cell in cells]
        """Where a token goes that falls away from the star."""
        self.within = [self._circles(cell) for cell in range(len(self.names))]
        """For each reach, the other cells that are at most so far away."""

    def _outward(self, cell: int) -> int:
        outer = [each for each in self.beside[cell] if each >= self.orbit_of[cell].end]
        return (self.above[cell] or outer or [SPACE])[0]

    def _circles(self, centre: int) -> list[list[int]]:
        circles: list[list[int]] = [[]]
        reached = {centre}
        for _ in range(MOST_REACH):
            reached |= {cell for each in reached for cell in self.beside[each]}
            circles.append(sorted(reached - {centre}))
        return circles

    def place(self, cell: int) -> str:
        """What events call a cell, or one of the places off the disk."""
        return self.names[cell] if cell >= 0 else OFF_THE_DISK[cell]

    def diamonds(self, seats: int, home: int) -> list[int]:
        """The cells to fill, outermost orbit first. In solo, those near the orbit `home`."""
        return [
            cell
            for orbit in reversed(self.orbits)
            for cell in range(orbit.start, orbit.end)
            if self.fewest_players[cell] > 0
            and (
                abs(orbit.number - home) <= 1 if seats == 1 else self.fewest_players[cell] <= seats
            )
        ]
