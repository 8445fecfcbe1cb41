"""The geometry of a galaxy: hexagons, and the corners and sides that they share.

A set of spaces is a number with one bit a space, so that a galaxy clones as a few numbers and
"which stars touch this nebula" is one `&`.
"""

from collections.abc import Sequence
from typing import final

from mypy_extensions import i64

from starhall.games.crafting_the_cosmos.components import (
    Point,
    centre,
    corners_round,
    outline,
    sides_between,
)
from starhall.games.crafting_the_cosmos.rules.names import PROTO


@final
class Space:
    """A corner, which holds a star, or a side, which holds life.

    `points` is the corner's position or the side's two ends.
    """

    def __init__(self, kind: str, index: int, points: list[Point]) -> None:
        self.index = index
        self.name = f"{kind}-{index + 1}"
        self.points = points
        self.bit: i64 = 1 << index
        self.neighbours: i64 = 0


@final
class Hexagon:
    """A space for a nebula, with the sets of its corners and its sides."""

    def __init__(self, index: int, centre: Point) -> None:
        self.index = index
        self.name = f"hexagon-{index + 1}"
        self.centre = centre
        self.bit: i64 = 1 << index
        self.corners: i64 = 0
        self.sides: i64 = 0


@final
class Chart:
    """The spaces of a galaxy. Hexagons keep their order; the rest are numbered as one reads."""

    def __init__(self, axial: Sequence[Point]) -> None:
        self.hexagons = [Hexagon(index, centre(at)) for index, at in enumerate(axial)]
        points, edges = outline(axial)
        self.corners = [Space("corner", index, [point]) for index, point in enumerate(points)]
        self.sides = [Space("side", index, list(edge)) for index, edge in enumerate(edges)]
        self.corner_named = {corner.name: corner for corner in self.corners}
        self.hexagon_named = {hexagon.name: hexagon for hexagon in self.hexagons}
        self.all_corners: i64 = (1 << len(points)) - 1
        self.all_sides: i64 = (1 << len(edges)) - 1
        for side in self.sides:
            first, second = [self.corners[points.index(point)] for point in side.points]
            first.neighbours |= second.bit
            second.neighbours |= first.bit
            for other in self.sides:
                if other is not side and set(side.points) & set(other.points):
                    side.neighbours |= other.bit
        for hexagon in self.hexagons:
            ring = corners_round(hexagon.centre)
            for point in ring:
                hexagon.corners |= self.corners[points.index(point)].bit
            for edge in sides_between(ring):
                hexagon.sides |= self.sides[edges.index(edge)].bit

    def spaces(self, piece: int) -> list[Space]:
        """The corners for a star, or the sides for life."""
        return self.sides if piece >= PROTO else self.corners

    def around(self, hexagon: int, piece: int) -> i64:
        """A hexagon's corners for a star, or its sides for life."""
        return self.hexagons[hexagon].sides if piece >= PROTO else self.hexagons[hexagon].corners

    def adjoining(self, hexagon: int) -> i64:
        """The hexagons that share a side with one."""
        found: i64 = 0
        for other in self.hexagons:
            if other.index != hexagon and other.sides & self.hexagons[hexagon].sides:
                found |= other.bit
        return found

    def rim(self, piece: int) -> i64:
        """The corners for a star, or the sides for life, on the galaxy's outer edge."""
        inside = 2 if piece >= PROTO else 3
        found: i64 = 0
        for space in self.spaces(piece):
            touching = [h for h in self.hexagons if self.around(h.index, piece) & space.bit]
            if len(touching) < inside:
                found |= space.bit
        return found


def count(members: i64) -> i64:
    """How many spaces a set has. Adding by pairs, fours and so on is quicker than any loop."""
    pairs = members - (members >> 1 & 0x5555555555555555)
    fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    total = (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F
    total += total >> 8
    total += total >> 16
    return (total + (total >> 32)) & 0x7F


def lowest(members: i64) -> i64:
    """The index of the first space in a set that is not empty."""
    return count((members & -members) - 1)


def names(spaces: list[Space], members: i64) -> list[str]:
    """The names of the spaces in a set."""
    return [space.name for space in spaces if members & space.bit]


def beside(spaces: list[Space], members: i64) -> i64:
    """Every space next to one in the set."""
    found: i64 = 0
    while members:
        found |= spaces[lowest(members)].neighbours
        members &= members - 1
    return found


def group(spaces: list[Space], start: i64, within: i64) -> i64:
    """`start`, and all of `within` that an unbroken chain joins to it."""
    found = start
    edge = start
    while edge:
        edge = beside(spaces, edge) & within & ~found
        found |= edge
    return found


def largest_group(spaces: list[Space], members: i64) -> i64:
    """The size of the largest connected part of a set."""
    largest: i64 = 0
    while count(members) > largest:
        part = group(spaces, members & -members, members)
        largest = max(largest, count(part))
        members &= ~part
    return largest


def reach(spaces: list[Space], start: i64, occupied: i64) -> i64:
    """Where a graviton can carry a piece: one space on, past any chain of occupied ones."""
    return beside(spaces, group(spaces, start, occupied)) & ~occupied
