"""The schema of a Crafting the Cosmos pack."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from starhall.effects.parsing import Line
from starhall.locale import N_, _, listed
from starhall.packs.schema import CardLike, Entry, Faults, Id, Name, Pack
from starhall.packs.shapes import Keyword

WORDS = f"{__package__}.rules.vocabulary:WORDS"
CHECKS = f"{__package__}.rules.checks"

ENERGIES: tuple[str, ...] = ("light", "time", "gravity", "chemistry")
COLOURS: tuple[str, ...] = ("hydrogen", "oxygen", "helium", "carbon")
LEVELS: tuple[str, ...] = ("level-1", "level-2", "level-3")
REGIONS: tuple[str, ...] = ("core", "north", "south-west", "south-east")

MOST_SEATS = 4
MOST_SPACES = 60
"""The rules keep a set of spaces in one 64-bit number."""
HEAD_STARTS = {2: (3, 0), 3: (3, 2, 0), 4: (1, 0, 0, 0)}
"""By the number of players: the points that each starts with under `even_seats`, in turn order.

That rule is Starhall's own, so no pack holds them. They were set by games between bots.
"""
CORNER_OFFSETS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))

Point = tuple[int, int]

Points = Annotated[int, Field(ge=0, le=999)]
Amount = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Axis = Annotated[int, Field(ge=-99, le=99)]
BySeats = Annotated[list[Amount], Field(min_length=3, max_length=3)]
"""For two, three and four players."""

Energy = Annotated[str, Keyword("energy", ENERGIES)]
Star = Annotated[str, Keyword("star", COLOURS)]
Region = Annotated[str, Keyword("region", REGIONS)]


def head_starts(players: int, even_seats: bool) -> list[int]:
    """The starting points, from the first player to the last."""
    return list(HEAD_STARTS[players]) if even_seats else [0] * players


def outline(axial: Sequence[Point]) -> tuple[list[Point], list[tuple[Point, Point]]]:
    """The corners and the sides of these hexagons, in reading order."""
    rings = [corners_round(centre(at)) for at in axial]
    points = {point for ring in rings for point in ring}
    edges = {edge for ring in rings for edge in sides_between(ring)}
    return (
        sorted(points, key=lambda point: (point[1], point[0])),
        sorted(edges, key=lambda edge: (edge[0][1] + edge[1][1], edge[0][0] + edge[1][0])),
    )


def centre(axial: Point) -> Point:
    """A hexagon's middle. It stands on a point: x counts half widths, and y half sides down."""
    return 2 * axial[0] + axial[1], 3 * axial[1]


def corners_round(middle: Point) -> list[Point]:
    """A hexagon's corners, clockwise from the top."""
    return [(middle[0] + across, middle[1] + down) for across, down in CORNER_OFFSETS]


def sides_between(ring: list[Point]) -> list[tuple[Point, Point]]:
    """The sides that join a hexagon's corners."""
    pairs = [sorted([ring[index - 1], ring[index]]) for index in range(len(ring))]
    return [(pair[0], pair[1]) for pair in pairs]


def _are_joined(axial: Sequence[Point]) -> bool:
    rings = [set(corners_round(centre(at))) for at in axial]
    reached = rings.pop()
    while touching := [ring for ring in rings if ring & reached]:
        reached = reached.union(*touching)
        rings = [ring for ring in rings if ring not in touching]
    return not rings


class Control(Entry):
    """One of the four controls, with what it pays."""

    active: Annotated[str, Line(WORDS, "instant", f"{CHECKS}:check_reward")]
    """Its active reward."""
    passive: Annotated[str, Line(WORDS, "instant", f"{CHECKS}:check_reward")]
    """Its passive reward."""


class Marbles(Entry):
    """The ring of controls, clockwise, and the marbles on it."""

    ring: list[Energy]
    """The four controls, clockwise."""
    capacity: Annotated[int, Field(ge=2, le=9)]
    """The most marbles that a control holds."""
    black: BySeats
    """Black marbles with 2, 3 and 4 players."""
    moves: Annotated[int, Field(ge=1, le=5)]
    """How many marbles a player may move in a turn."""

    @model_validator(mode="after")
    def _every_marble_can_move(self) -> Self:
        if sorted(self.ring) != sorted(ENERGIES):
            raise ValueError(_("the ring must name each of {keys} once", keys=listed(ENERGIES)))
        room = self.capacity * (len(ENERGIES) - 1)
        if any(seats + black > room for seats, black in enumerate(self.black, 2)):
            raise ValueError(
                _("with more than {n} marbles in all, one could have nowhere to go", n=room)
            )
        return self


class GalaxyBoard(Entry):
    """Hexagons by axial coordinates. All other values number spaces from 1."""

    hexagons: Annotated[list[tuple[Axis, Axis]], Field(min_length=3, max_length=20)]
    """The two axial coordinates of each hexagon."""
    start_hexagons: Annotated[list[Positive], Field(min_length=3, max_length=3)]
    """For the nebulae of level 1, 2 and 3."""
    start_corner: Positive
    """Where the first star stands. Corners are numbered as one reads."""
    start_star: Star
    """The colour of the first star."""
    start_side: Positive
    """Where the first life stands. Sides are numbered as one reads."""
    regions: dict[Region, list[Positive]]
    """The hexagons of each region."""

    @model_validator(mode="after")
    def _is_one_board(self) -> Self:
        if len(set(self.hexagons)) < len(self.hexagons):
            raise ValueError(_("a hexagon is listed twice"))
        corners, sides = outline(self.hexagons)
        if len(sides) > MOST_SPACES:
            raise ValueError(_("a galaxy has at most {n} sides", n=MOST_SPACES))
        if not _are_joined(self.hexagons):
            raise ValueError(_("the hexagons must all be joined"))
        if sorted(self.regions) != sorted(REGIONS):
            raise ValueError(_("the regions must be {keys}", keys=listed(REGIONS)))
        if len(set(self.start_hexagons)) < len(self.start_hexagons):
            raise ValueError(_("the starting nebulae need different hexagons"))
        named = [*self.start_hexagons, *(n for region in self.regions.values() for n in region)]
        for fault, number, spaces in (
            (N_("there is no hexagon {n}: they run from 1 to {last}"), max(named), self.hexagons),
            (N_("there is no corner {n}: they run from 1 to {last}"), self.start_corner, corners),
            (N_("there is no side {n}: they run from 1 to {last}"), self.start_side, sides),
        ):
            if number > len(spaces):
                raise ValueError(_(fault, n=number, last=len(spaces)))
        return self


class Sliders(Entry):
    """The highest step of each slider."""

    supernova: Positive
    """The highest step of the supernova slider."""
    dna: Annotated[Positive, Field(title="DNA")]
    """The highest step of the DNA slider."""
    graviton: Positive
    """The highest step of the graviton slider."""


class TimeChamber(Entry):
    """The crystal track, what each discharge pays, and the tokens left after set-up."""

    length: Positive
    """The spaces of the crystal track."""
    points: Annotated[list[Points], Field(max_length=20)]
    """The points for each discharge, in order."""
    supply: Annotated[list[Positive], Field(min_length=3, max_length=3)]
    """With 2, 3 and 4 players, after each has taken a token."""


class Cards(Entry):
    """The energy deck and what its cards buy."""

    copies: Annotated[int, Field(ge=5, le=60)]
    """Of each energy."""
    starting_hand: Annotated[int, Field(ge=0, le=10)]
    """The cards that each player is dealt."""
    display: Annotated[int, Field(ge=0, le=8)]
    """How many lie face up."""
    hand_limit: Amount
    """The most cards that a player keeps."""
    set_size: Positive
    """The cards in a set that scores."""
    set_points: Points
    """The points for a set."""
    power_slots: Annotated[
        list[Annotated[int, Field(ge=1, le=9)]], Field(min_length=1, max_length=6)
    ]
    """The price in cards of each slot for a power."""


class Rounds(Entry):
    """How many goals are played, and what first and second place score."""

    goals: Annotated[int, Field(ge=1, le=20)]
    """How many goals are played."""
    first: Points
    """The points for first place in a goal."""
    second: Points
    """The points for second place in a goal."""


class AdvancedLife(Entry):
    """The points on the back of each token."""

    tokens: Annotated[list[Points], Field(min_length=1, max_length=99)]
    """The points of each token."""


class NebulaTile(CardLike):
    """A nebula: one star for each symbol."""

    name: Name
    level: Annotated[int, Field(ge=1, le=len(LEVELS))]
    """The stack that it belongs to."""
    stars: Annotated[list[Star], Field(min_length=1, max_length=len(CORNER_OFFSETS))]
    """The colour of each of its symbols."""
    points: Points
    """Scored when it is completed."""
    copies: Annotated[int, Field(ge=0, le=20)] = 1


class PowerCard(CardLike):
    """A power: something to activate, something that lasts, or both."""

    name: Name
    deck: Energy
    """The energy that buys it."""
    effect: Annotated[str, Line(WORDS, check=f"{CHECKS}:check_power")]
    """What it does."""
    copies: Annotated[int, Field(ge=0, le=20)] = 1


class GoalCard(CardLike):
    """A universal goal: who has the `most` of something."""

    name: Name
    most: Annotated[str, Line(WORDS, "count", f"{CHECKS}:check_goal")]
    """What the players compare."""
    copies: Annotated[int, Field(ge=0, le=20)] = 1


class Components(Pack):
    """Every printed value of the game."""

    controls: dict[Energy, Control]
    marbles: Marbles
    galaxy: GalaxyBoard
    sliders: Sliders
    time_chamber: TimeChamber
    cards: Cards
    rounds: Rounds
    advanced_life: AdvancedLife
    nebulae: Annotated[dict[Id, NebulaTile], Field(max_length=200)]
    powers: Annotated[dict[Id, PowerCard], Field(max_length=200)]
    goals: Annotated[dict[Id, GoalCard], Field(max_length=200)]

    def faults(self) -> Faults:
        """What a game would run short of."""
        if sorted(self.controls) != sorted(ENERGIES):
            yield "controls", _("the controls must be {keys}", keys=listed(ENERGIES))
        for level in range(1, len(LEVELS) + 1):
            if sum(n.copies for n in self.nebulae.values() if n.level == level) < MOST_SEATS:
                fault = _("set-up needs {n} nebulae of level {level}", n=MOST_SEATS, level=level)
                yield "nebulae", fault
        if sum(goal.copies for goal in self.goals.values()) < self.rounds.goals:
            yield (
                "goals",
                _("a game of {n} {n:round|rounds} needs as many goals", n=self.rounds.goals),
            )
        if self.cards.copies * len(ENERGIES) < self.cards.starting_hand * MOST_SEATS:
            yield "cards", _("the energy deck is too small to deal the starting hands")
