"""Where things lie in the drawings: a galaxy, the wheel of controls, and a nebula's clouds."""

import math
import random
from functools import lru_cache

from starhall.games.crafting_the_cosmos.components import Point
from starhall.games.crafting_the_cosmos.rules.chart import Chart, names

SIDE = 100
MARGIN = 30
ORBIT = 93
"""The radius at which the marbles lie, on a wheel 320 wide."""
MARBLE_ARC = 84

Position = tuple[float, float]


def _at(*points: Point) -> Position:
    """The middle of some points of a chart."""
    x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return round(x * SIDE * math.sqrt(3) / 2, 1), round(y * SIDE / 2, 1)


class Geometry:
    """A galaxy's spaces by name, with hexagons of side `SIDE`."""

    def __init__(self, chart: Chart) -> None:
        self.hexagons = {each.name: _at(each.centre) for each in chart.hexagons}
        self.corners = {each.name: _at(*each.points) for each in chart.corners}
        self.sides = {each.name: _at(*each.points) for each in chart.sides}
        self.around = {
            each.name: names(chart.corners, each.corners) + names(chart.sides, each.sides)
            for each in chart.hexagons
        }
        """The corners and sides of each hexagon."""
        self.touching = {
            space: [hexagon for hexagon, spaces in self.around.items() if space in spaces]
            for space in self.corners | self.sides
        }
        self.bearings = {space: self._bearing(space) for space in self.touching}
        """A hexagon by each corner and side, and the hour at which the space lies on its dial."""
        self.lattice = "".join(
            "M{} {}L{} {}".format(*_at(side.points[0]), *_at(side.points[1]))
            for side in chart.sides
        )
        xs, ys = zip(*self.corners.values(), strict=True)
        self.box = (
            round(min(xs) - MARGIN),
            round(min(ys) - MARGIN),
            round(max(xs) - min(xs) + 2 * MARGIN),
            round(max(ys) - min(ys) + 2 * MARGIN),
        )

    def _bearing(self, space: str) -> tuple[str, int]:
        hexagon = self.touching[space][0]
        (x, y), (across, down) = (
            self.corners.get(space) or self.sides[space],
            self.hexagons[hexagon],
        )
        return hexagon, round(math.degrees(math.atan2(x - across, down - y)) / 30) % 12

    def cell(self, hexagon: str) -> str:
        """Where a hexagon's middle lies within the box, as CSS."""
        (x, y), (left, top, width, height) = self.hexagons[hexagon], self.box
        return f"left:{(x - left) / width:.2%};top:{(y - top) / height:.2%}"

    @staticmethod
    def sockets(quarter: int, capacity: int) -> list[Position]:
        """Where a control's marbles lie. Quarters count clockwise from the top left."""
        step = MARBLE_ARC / capacity
        turns = (-135 + 90 * quarter + step * (n - (capacity - 1) / 2) for n in range(capacity))
        return [_polar(ORBIT, turn) for turn in turns]

    @staticmethod
    def symbols(count: int) -> list[Position]:
        """Where a nebula's symbols are printed: in one row, or in two."""
        rows = [(count, 4)] if count <= 3 else [((count + 1) // 2, -12), (count // 2, 24)]
        return [((n - (length - 1) / 2) * 42, y) for length, y in rows for n in range(length)]

    @staticmethod
    @lru_cache(maxsize=512)
    def clouds(nebula: str, count: int) -> list[tuple[float, float, int]]:
        """The middle and the tilt of each cloud, the same whenever this nebula is drawn."""
        shape = random.Random(nebula)
        first = shape.random() * 360
        turns = [first + n * 360 / count for n in range(count)]
        return [(*_polar(26 + shape.random() * 14, turn), round(turn) + 70) for turn in turns]


def _polar(radius: float, degrees: float) -> Position:
    turn = math.radians(degrees)
    return round(radius * math.cos(turn), 1), round(radius * math.sin(turn), 1)
