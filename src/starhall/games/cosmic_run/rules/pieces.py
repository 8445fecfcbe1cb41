"""The changing parts of a position.

Lists that seldom change are replaced rather than edited, so that clones can share them.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from starhall.engine.piles import Card
from starhall.games.cosmic_run.rules.parts import ASIDE, LOOSE, NONE, REAL_DICE, RED, YELLOW
from starhall.games.cosmic_run.rules.tally import one_die, tallied

NOTHING: Final[list[int]] = []


@final
@mypyc_attr(acyclic=True)
class Planet:
    """A planet and its track. Ships are numbered by lane, which is the seat except in co-op."""

    def __init__(
        self, number: int, spaces: list[int], owners: list[int], order: list[int], tokens: list[int]
    ) -> None:
        self.number = number
        self.spaces = spaces
        self.owners = owners
        self.order = order
        """The lanes by when they last moved, the earliest first: the stacking on Planet 6."""
        self.tokens = tokens
        self.hits = 0
        self.scored = False

    def clone(self) -> "Planet":
        """An independent copy."""
        twin = Planet(self.number, self.spaces, self.owners, self.order, self.tokens)
        twin.hits = self.hits
        twin.scored = self.scored
        return twin

    def lane_of(self, seat: int) -> int:
        """The lane of a seat's ship, or NONE."""
        for lane, owner in enumerate(self.owners):
            if owner == seat:
                return lane
        return NONE

    def lead(self) -> int:
        """The space of the foremost ship."""
        best = 0
        for space in self.spaces:
            best = max(best, space)
        return best

    def ranking(self) -> list[int]:
        """The lanes from first to last. Of ships on one space, the earlier is ahead."""
        ranked: list[int] = []
        for lane in self.order:
            place = len(ranked)
            while place > 0 and self.spaces[ranked[place - 1]] < self.spaces[lane]:
                place -= 1
            ranked.insert(place, lane)
        return ranked


@final
@mypyc_attr(acyclic=True)
class Player:
    """One seat's things. In co-op the first seat's `points` are the team's."""

    def __init__(
        self, points: list[int], active: list[int], inactive: list[int], tokens: list[Card]
    ) -> None:
        self.points = points
        """VP by category."""
        self.active = active
        self.inactive = inactive
        self.tokens = tokens
        self.vp = 0
        self.crystals = 0
        self.tool = NONE

    def clone(self) -> "Player":
        """An independent copy."""
        twin = Player(self.points, self.active, self.inactive, self.tokens.copy())
        twin.vp = self.vp
        twin.crystals = self.crystals
        twin.tool = self.tool
        return twin

    def aliens(self) -> list[int]:
        """All aliens held, the inactive first."""
        return self.inactive + self.active

    def alien_count(self) -> int:
        """How many aliens are held."""
        return len(self.active) + len(self.inactive)

    def add_alien(self, alien: int, active: bool) -> None:
        """Take an alien, face up or down."""
        if active:
            self.active = sorted([*self.active, alien])
        else:
            self.inactive = sorted([*self.inactive, alien])

    def remove_alien(self, alien: int) -> bool:
        """Give up an alien, and say whether it was active."""
        if alien in self.active:
            self.active = without(self.active, alien)
            return True
        self.inactive = without(self.inactive, alien)
        return False


@final
@mypyc_attr(acyclic=True)
class Turn:
    """What lasts for one turn: each die's face and place, and what has been used."""

    def __init__(self, faces: list[int], places: list[int]) -> None:
        self.faces = faces
        self.places = places
        self.used: i64 = 0
        self.loose: i64 = 0
        """The tally of the unassigned dice."""
        self.takers: i64 = 0
        """For each face in turn, the set of places that take it."""
        self.may_reroll = False
        self.closed = False
        """No more dice can be placed."""
        self.resolved = False
        """The dice have moved their ships."""
        self.extra_die = False
        self.helping = False
        """In co-op, the seat had no ship left to move when the turn began."""
        self.peeked = NONE
        self.buried = False
        self.forcefield = NONE
        self.warped = NONE
        self.steered = NOTHING
        """The ships that a helping seat has chosen to move."""
        self.taken = NOTHING
        self.given = NOTHING
        self.gifted = NOTHING
        """The seats that Storage has given crystals to."""
        self.keep_set = False

    def clone(self) -> "Turn":
        """An independent copy."""
        twin = Turn(self.faces.copy(), self.places.copy())
        twin.used = self.used
        twin.takers = self.takers
        twin.loose = self.loose
        twin.may_reroll = self.may_reroll
        twin.closed = self.closed
        twin.resolved = self.resolved
        twin.extra_die = self.extra_die
        twin.helping = self.helping
        twin.peeked = self.peeked
        twin.buried = self.buried
        twin.forcefield = self.forcefield
        twin.warped = self.warped
        twin.steered = self.steered
        twin.taken = self.taken
        twin.given = self.given
        twin.gifted = self.gifted
        twin.keep_set = self.keep_set
        return twin

    def put(self, die: int, place: int) -> None:
        """Assign a die."""
        self.places[die] = place
        self.used |= 1 << i64(place)
        if die < REAL_DICE:
            self.loose -= one_die(self.faces[die])

    def recount(self) -> None:
        """Tally the unassigned dice again, after a face has changed."""
        self.loose = self.tally(LOOSE)

    def is_used(self, place: i64) -> bool:
        """Whether a die was assigned to a place this turn. It spares a look at every die."""
        return self.used >> place & 1 != 0

    def count_at(self, place: int) -> int:
        """How many dice lie at a place."""
        count = 0
        if place == LOOSE or self.is_used(place):
            for each in self.places:
                if each == place:
                    count += 1
        return count

    def tally(self, place: int) -> i64:
        """The dice at a place, by face."""
        tally: i64 = 0
        if place == LOOSE or self.is_used(place):
            for die, each in enumerate(self.places):
                if each == place:
                    tally += one_die(self.faces[die])
        return tally

    def showing(self, face: int, place: int) -> int:
        """How many dice at a place show a face."""
        return tallied(self.tally(place), face)

    def loose_white(self, face: int) -> int:
        """An unassigned white or red die that shows the face, or NONE."""
        for die, place in enumerate(self.places):
            if place == LOOSE and die != YELLOW and self.faces[die] == face:
                return die
        return NONE


def new_turn() -> Turn:
    """A turn before the first roll."""
    return Turn([0] * (RED + 1), [ASIDE] * (RED + 1))


def without(items: list[int], item: int) -> list[int]:
    """A new list that lacks an item."""
    return [each for each in items if each != item]


def replaced(items: list[int], position: int, item: int) -> list[int]:
    """A new list with one item changed."""
    changed = items.copy()
    changed[position] = item
    return changed
