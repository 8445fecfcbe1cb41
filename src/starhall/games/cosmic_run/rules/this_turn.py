"""The turn in progress."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import NOTHING
from starhall.games.cosmic_run.rules.names import ASIDE, LOOSE, NONE, REAL_DICE, RED, SIDES, YELLOW
from starhall.games.cosmic_run.rules.tally import one_die, tallied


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

    def mark(self, digest: Fingerprint) -> None:
        """Add it to a digest. Dice of one face and place are alike, so they are added up."""
        # As plain ints these would be multiplied by Python, where Ctrl-C aborts compiled code.
        dice: i64 = 0
        for die, place in enumerate(self.places):
            lie = i64((place + 2) * (SIDES + 1) + self.faces[die]) * 2 + (1 if die == YELLOW else 0)
            dice += (lie * lie * lie * 7919 + lie) * lie % 16_777_213
        digest.add(dice)
        digest.add(self.peeked)
        digest.add(self.warped)
        digest.add_all(self.steered)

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
                count += int(each == place)
        return count

    def tally(self, place: int) -> i64:
        """The dice at a place, by face."""
        tally: i64 = 0
        if place == LOOSE or self.is_used(place):
            for die, each in enumerate(self.places):
                tally += one_die(self.faces[die]) * i64(each == place)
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
