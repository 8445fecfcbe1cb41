"""The geometry of a galaxy: hexagons, and the corners and sides that they share.

A set of spaces is a number with one bit a space, so that a galaxy clones as a few numbers and
"which stars touch this nebula" is one `&`.
"""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

Point = tuple[int, int]

MOST_SPACES: Final = 60
CORNER_OFFSETS: Final = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


@final
class Space:
    """A corner, which holds a star, or a side, which holds life.

    `points` is the corner's position or the side's two ends. Hexagons stand on a point; x counts
    half widths and y counts half sides, downwards.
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
        self.hexagons = [Hexagon(index, (2 * q + r, 3 * r)) for index, (q, r) in enumerate(axial)]
        points, edges = outline(axial)
        self.corners = [Space("corner", index, [point]) for index, point in enumerate(points)]
        self.sides = [Space("side", index, list(edge)) for index, edge in enumerate(edges)]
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
            ring = _ring(hexagon.centre)
            for point in ring:
                hexagon.corners |= self.corners[points.index(point)].bit
            for edge in _edges(ring):
                hexagon.sides |= self.sides[edges.index(edge)].bit


def outline(axial: Sequence[Point]) -> tuple[list[Point], list[tuple[Point, Point]]]:
    """The corners and the sides of these hexagons, in reading order."""
    rings = [_ring((2 * q + r, 3 * r)) for q, r in axial]
    points = {point for ring in rings for point in ring}
    edges = {edge for ring in rings for edge in _edges(ring)}
    return (
        sorted(points, key=lambda point: (point[1], point[0])),
        sorted(edges, key=lambda edge: (edge[0][1] + edge[1][1], edge[0][0] + edge[1][0])),
    )


def _ring(centre: Point) -> list[Point]:
    return [(centre[0] + across, centre[1] + down) for across, down in CORNER_OFFSETS]


def _edges(ring: list[Point]) -> list[tuple[Point, Point]]:
    pairs = [sorted([ring[index - 1], ring[index]]) for index in range(len(ring))]
    return [(pair[0], pair[1]) for pair in pairs]


def count(members: i64) -> i64:
    """How many spaces a set has."""
    total: i64 = 0
    while members:
        members &= members - 1
        total += 1
    return total


def names(spaces: list[Space], members: i64) -> list[str]:
    """The names of the spaces in a set."""
    return [space.name for space in spaces if members & space.bit]


def beside(spaces: list[Space], members: i64) -> i64:
    """Every space next to one in the set."""
    found: i64 = 0
    for space in spaces:
        if members & space.bit:
            found |= space.neighbours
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
