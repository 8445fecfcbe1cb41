"""Where things lie in the drawings: a galaxy, the wheel of controls, and a nebula's clouds."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from starhall.games.crafting_the_cosmos.components import Point
from starhall.games.crafting_the_cosmos.rules.chart import Chart, names

SIDE = 100
MARGIN = 30
ORBIT = 93
"""The radius at which the marbles lie, on a wheel 320 wide."""
MARBLE_ARC = 84

Position = tuple[float, float]


class Quarter(NamedTuple):
    """A control's part of the wheel. `across` and `down` are 1 or -1, and point to its corner."""

    across: int
    down: int
    size: float
    """The scale of its marbles."""
    sockets: list[Position]
    tokens: list[Position]


class Mark(NamedTuple):
    """A picture in a reward's row, and the number to print beside it, if any."""

    picture: str
    x: float
    number: str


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

    def bearing(self, space: str, hexagon: str) -> int:
        """The hour at which a corner or a side lies on a hexagon's dial."""
        (x, y), (across, down) = self.place(space), self.hexagons[hexagon]
        return round(math.degrees(math.atan2(x - across, down - y)) / 30) % 12

    def cell(self, hexagon: str) -> str:
        """Where a hexagon's middle lies within the box, as CSS."""
        (x, y), (left, top, width, height) = self.hexagons[hexagon], self.box
        return f"left:{(x - left) / width:.2%};top:{(y - top) / height:.2%}"

    def place(self, space: str) -> Position:
        """Where a corner or a side lies."""
        return self.corners.get(space) or self.sides[space]

    def nearest(self, corner: str) -> str:
        """The outline of the triangle within which a tap goes to a corner and not to its sides."""
        is_peak = self.corners[corner][1] % (1.5 * SIDE) == SIDE / 2
        return "M0 50L43-25H-43z" if is_peak else "M0-50L43 25H-43z"

    @staticmethod
    def quarter(quarter: int, capacity: int, marbles: int, tokens: int) -> Quarter:
        """Where a control's marbles and tokens lie. Quarters count clockwise from the top left."""
        across, down = ((-1, -1), (1, -1), (1, 1), (-1, 1))[quarter]
        room, rows = max(capacity, marbles), max(4, (tokens + 1) // 2)
        step = MARBLE_ARC / room
        turns = (-135 + 90 * quarter + step * (n - (room - 1) / 2) for n in range(room))
        spots: list[Position] = [
            (across * (147 - n // rows * 18), down * (78 - n % rows * 76 / rows))
            for n in range(tokens)
        ]
        sockets = [_polar(ORBIT, turn) for turn in turns]
        return Quarter(across, down, min(1, 3 / capacity), sockets, spots)

    @staticmethod
    def reward(row: list[tuple[str, str]], across: int) -> list[Mark]:
        """A reward's pictures from the wheel's outer edge. A lone one is repeated up to 3 times."""
        if len(row) == 1 and row[0][1] in ("2", "3"):
            return [Mark(row[0][0], across * (138 - 29 * n), "") for n in range(int(row[0][1]))]
        step = min(47, 100 / max(len(row), 1))
        first = -138 if across < 0 else 174 - step * len(row)
        return [
            Mark(picture, first + step * n, "" if number == "1" else number)
            for n, (picture, number) in enumerate(row)
        ]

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
