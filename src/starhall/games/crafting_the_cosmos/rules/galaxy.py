"""One player's galaxy: stars on corners, life on sides and nebulae in hexagons."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import holds, replaced
from starhall.games.crafting_the_cosmos.rules.chart import Chart, Hexagon, count
from starhall.games.crafting_the_cosmos.rules.names import (
    CARBON,
    HELIUM,
    HYDROGEN,
    NONE,
    OXYGEN,
    PROTO,
    SOME_STAR,
    STABLE,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.parts import Nebula


@final
@mypyc_attr(acyclic=True)
class Galaxy:
    """Each number is a set of spaces. `nebulae` is replaced, never changed, so clones share it."""

    def __init__(self, nebulae: list[int]) -> None:
        self.nebulae = nebulae
        self.hydrogen: i64 = 0
        self.oxygen: i64 = 0
        self.helium: i64 = 0
        self.carbon: i64 = 0
        self.supernovae: i64 = 0
        self.proto: i64 = 0
        self.stable: i64 = 0
        self.completed: i64 = 0
        self.advanced: i64 = 0

    def clone(self) -> "Galaxy":
        """An independent copy."""
        twin = Galaxy(self.nebulae)
        twin.hydrogen = self.hydrogen
        twin.oxygen = self.oxygen
        twin.helium = self.helium
        twin.carbon = self.carbon
        twin.supernovae = self.supernovae
        twin.proto = self.proto
        twin.stable = self.stable
        twin.completed = self.completed
        twin.advanced = self.advanced
        return twin

    def mark(self, digest: Fingerprint) -> None:
        """Add it to a digest."""
        digest.add_wide(self.hydrogen)
        digest.add_wide(self.oxygen)
        digest.add_wide(self.helium)
        digest.add_wide(self.carbon)
        digest.add_wide(self.supernovae)
        digest.add_wide(self.proto)
        digest.add_wide(self.stable)
        digest.add(self.completed)
        digest.add(self.advanced)
        digest.add_all(self.nebulae)

    def ordinary(self) -> i64:
        """The corners with a star that is not a supernova."""
        return self.hydrogen | self.oxygen | self.helium | self.carbon

    def stars(self) -> i64:
        """The corners with any star."""
        return self.ordinary() | self.supernovae

    def life(self) -> i64:
        """The sides with proto or stable life."""
        return self.proto | self.stable

    def stars_of(self, kind: int) -> i64:
        """The corners with one kind of star."""
        if kind == HYDROGEN:
            return self.hydrogen
        if kind == OXYGEN:
            return self.oxygen
        if kind == HELIUM:
            return self.helium
        return self.carbon if kind == CARBON else self.supernovae

    def star_at(self, corner: i64) -> int:
        """The kind of star on a corner, or `NONE`."""
        for kind in range(len(STARS)):
            if self.stars_of(kind) & corner:
                return kind
        return NONE

    def put_star(self, kind: int, corner: i64) -> None:
        """Put a star on an empty corner."""
        if kind == HYDROGEN:
            self.hydrogen |= corner
        elif kind == OXYGEN:
            self.oxygen |= corner
        elif kind == HELIUM:
            self.helium |= corner
        elif kind == CARBON:
            self.carbon |= corner
        else:
            self.supernovae |= corner

    def take_star(self, corner: i64) -> int:
        """Empty a corner, and say what kind of star was there."""
        kind = self.star_at(corner)
        self.hydrogen &= ~corner
        self.oxygen &= ~corner
        self.helium &= ~corner
        self.carbon &= ~corner
        self.supernovae &= ~corner
        return kind

    def spaces_of(self, piece: int) -> i64:
        """The corners or the sides with one of `PIECES`."""
        if piece >= PROTO:
            return self.proto if piece == PROTO else self.stable
        return self.stars() if piece == SOME_STAR else self.stars_of(piece)

    def put(self, piece: int, space: i64) -> None:
        """Put a star of a given kind, or a life, on an empty space."""
        if piece == PROTO:
            self.proto |= space
        elif piece == STABLE:
            self.stable |= space
        else:
            self.put_star(piece, space)

    def take(self, piece: int, space: i64) -> int:
        """Take a piece off its space, and say exactly what it was."""
        if piece < PROTO:
            return self.take_star(space)
        self.proto &= ~space
        self.stable &= ~space
        return piece

    def put_nebula(self, nebula: int, hexagon: int) -> None:
        """Put a nebula in an empty hexagon."""
        self.nebulae = replaced(self.nebulae, hexagon, nebula)

    def has_empty_hexagon(self) -> bool:
        """Whether another nebula fits."""
        return holds(self.nebulae, NONE)

    def empty_corners(self, chart: Chart) -> i64:
        """Where a star may be placed."""
        return chart.all_corners & ~self.stars()

    def lacks(self, nebula: Nebula, hexagon: Hexagon, colour: int) -> i64:
        """How many stars of one colour a nebula is short of, supernovae aside."""
        short: i64 = nebula.needs[colour] - count(self.stars_of(colour) & hexagon.corners)
        return max(short, i64(0))

    def missing(self, nebula: Nebula, hexagon: Hexagon) -> i64:
        """How many more stars a nebula needs. Each supernova stands in for one."""
        short = -count(self.supernovae & hexagon.corners)
        for colour in nebula.colours:
            short += self.lacks(nebula, hexagon, colour)
        return short if short > 0 else 0

    def consumed(self, hexagon: Hexagon) -> i64:
        """The life that advanced life in a hexagon would take: the proto, and not the stable."""
        return self.proto & hexagon.sides

    def can_advance(self, hexagon: Hexagon) -> bool:
        """Whether a completed nebula without advanced life has life on all six sides."""
        ready = self.completed & ~self.advanced & hexagon.bit
        return ready != 0 and hexagon.sides & ~self.life() == 0
