"""Where the spaces of a pack's disk lie, in a drawing 600 units wide with the star at 0, 0."""

from dataclasses import dataclass
from math import cos, hypot, radians, sin

from starhall.games.cosmos.components import Components

Point = tuple[float, float]

STAR = 46
EDGE = 298
PIECE = 17
"""A token's radius as it is drawn, before it is scaled to its space."""
COLOURS = {"red": "#ff6b5e", "blue": "#4aa3ff", "green": "#4fd88a", "yellow": "#f5cf4f"}
SPARE_COLOURS = ("#c58bff", "#4fdcd8")


def polar(radius: float, degrees: float) -> Point:
    """The point so many degrees clockwise from twelve o'clock."""
    return round(radius * sin(radians(degrees)), 1), round(-radius * cos(radians(degrees)), 1)


def arc(radius: float, start: float, end: float) -> str:
    """Path data from one angle round to another, to follow a `M` or an `L`."""
    (x, y), (to_x, to_y) = polar(radius, start), polar(radius, end)
    flags = f"{int(abs(end - start) > 180)} {int(end > start)}"
    return f"{x} {y}A{radius:.1f} {radius:.1f} 0 {flags} {to_x} {to_y}"


def sector(inner: float, outer: float, start: float, end: float) -> str:
    """Path data for a piece of a ring."""
    return f"M{arc(outer, start, end)}L{arc(inner, end, start)}Z"


@dataclass(frozen=True)
class Ring:
    """An orbit."""

    colour: str
    radius: float
    width: float
    step: float
    """The degrees that one space takes."""


@dataclass(frozen=True)
class Cell:
    """A space. `inset` is its outline drawn a little inside, for highlights."""

    ring: Ring
    number: int
    angle: float
    centre: Point
    outline: str
    inset: str


class Geometry:
    """The rings and cells of one pack, and the lines between them."""

    def __init__(self, pack: Components) -> None:
        width = (EDGE - STAR) / len(pack.orbits)
        homes = {planet.orbit: COLOURS[planet.colour] for planet in pack.planets.values()}
        self.rings: dict[str, Ring] = {}
        self.cells: dict[str, Cell] = {}
        room = width
        for index, (name, orbit) in enumerate(pack.orbits.items()):
            inner = STAR + index * width
            colour = homes.get(name, SPARE_COLOURS[index % len(SPARE_COLOURS)])
            ring = self.rings[name] = Ring(colour, inner + width / 2, width, 360 / orbit.spaces)
            room = min(room, ring.radius * radians(ring.step))
            margin = 2.5 / radians(ring.radius)
            for space in range(orbit.spaces):
                start = orbit.turn + space * ring.step
                end, angle = start + ring.step, start + ring.step / 2
                self.cells[f"{name}-{space + 1}"] = Cell(
                    ring,
                    space + 1,
                    angle,
                    polar(ring.radius, angle),
                    sector(inner, inner + width, start, end),
                    sector(inner + 2.5, inner + width - 2.5, start + margin, end - margin),
                )
        self.scale = round(min(1.25, room / (2.9 * PIECE)), 2)
        """Pieces are as large as the spaces allow."""

    def arrow(self, origin: str, target: str) -> str:
        """Path data for the arrow between two cells, or from a cell into the star."""
        cell = self.cells[origin]
        x, y = cell.centre
        into_star = polar(cell.ring.radius - cell.ring.width, cell.angle)
        to_x, to_y = self.cells[target].centre if target in self.cells else into_star
        length = hypot(to_x - x, to_y - y)
        along, across = (to_x - x) / length, (to_y - y) / length

        def at(ahead: float, aside: float = 0) -> str:
            ahead, aside = length / 2 + ahead * self.scale, aside * self.scale
            return (
                f"{x + along * ahead - across * aside:.1f} {y + across * ahead + along * aside:.1f}"
            )

        return f"M{at(-9)}L{at(8)}M{at(2, -4.5)}L{at(8)}L{at(2, 4.5)}"

    def trail(self, origin: str, steps: int, backwards: bool) -> str:
        """Path data along an orbit from a cell."""
        cell = self.cells[origin]
        sweep = min(350, steps * cell.ring.step) * (-1 if backwards else 1)
        return f"M{arc(cell.ring.radius, cell.angle, cell.angle + sweep)}"
