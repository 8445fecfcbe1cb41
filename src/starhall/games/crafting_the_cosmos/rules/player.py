"""What one player owns, and what the current player has still to place."""

from typing import final

from mypy_extensions import mypyc_attr

from starhall.engine.audience import knows
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import NOTHING, replaced
from starhall.engine.piles import Card
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import NONE


@final
@mypyc_attr(acyclic=True)
class Player:
    """Its lists but `hand` and `sliders` are replaced, never changed, so clones share them."""

    def __init__(
        self,
        galaxy: Galaxy,
        hand: list[Card],
        sliders: list[int],
        slots: list[int],
        points: list[int],
        counters: list[int],
    ) -> None:
        self.galaxy = galaxy
        self.hand = hand
        self.sliders = sliders
        self.slots = slots
        """The power in each slot, or `NONE`."""
        self.points = points
        """By category."""
        self.counters = counters
        """Those on the power in each slot."""
        self.marble = NONE
        """The control that holds the player's marble."""
        self.crystal = 0
        """The space of the token on the track, or `NONE` once the supply had none to give."""
        self.charged = 0
        """Tokens at the top of the track, waiting to be discharged."""
        self.discharges = 0
        self.aside: list[int] = NOTHING
        """The colours of the unplaced stars that are kept for the next turn."""
        self.life_draws: list[int] = NOTHING
        """For each advanced life that is the best of several tokens, of how many."""

    def clone(self) -> "Player":
        """An independent copy."""
        twin = Player(
            self.galaxy.clone(),
            self.hand.copy(),
            self.sliders.copy(),
            self.slots,
            self.points,
            self.counters,
        )
        twin.marble = self.marble
        twin.crystal = self.crystal
        twin.charged = self.charged
        twin.discharges = self.discharges
        twin.aside = self.aside
        twin.life_draws = self.life_draws
        return twin

    def mark(self, digest: Fingerprint, viewer: int) -> None:
        """Add it to a digest, with the cards that a seat knows in any order."""
        self.galaxy.mark(digest)
        digest.add_all(self.sliders)
        digest.add_all(self.slots)
        digest.add(self.marble)
        digest.add(self.crystal)
        digest.add(self.charged)
        digest.add(self.discharges)
        digest.add(self.score())
        digest.add(len(self.hand))
        seen = 0
        for card in self.hand:
            if viewer != NONE and knows(card.known, viewer):
                seen += 1 << (7 * card.face)
        digest.add(seen)
        if self.aside or self.life_draws:
            digest.add_all([*self.aside, NONE, *self.life_draws])

    def score(self) -> int:
        """The points on the score track."""
        total = 0
        for points in self.points:
            total += points
        return total

    def add_points(self, category: int, points: int) -> None:
        """Move along the score track."""
        self.points = replaced(self.points, category, self.points[category] + points)

    def cards_of(self, energy: int) -> int:
        """How many cards of one energy are in hand."""
        held = 0
        for card in self.hand:
            held += int(card.face == energy)
        return held

    def token(self) -> int | None:
        """`crystal` as views and records give it."""
        return None if self.crystal == NONE else self.crystal

    def advanced_life(self) -> int:
        """How many advanced life tokens are in the galaxy."""
        return int(count(self.galaxy.advanced))

    def num_powers(self) -> int:
        """How many slots are filled."""
        filled = 0
        for power in self.slots:
            if power != NONE:
                filled += 1
        return filled


@final
@mypyc_attr(acyclic=True)
class Tray:
    """The stars, by colour, the proto life and the nebulae that are lost unless placed."""

    def __init__(self, stars: list[int], life: int, nebulae: list[int]) -> None:
        self.stars = stars
        self.life = life
        self.nebulae = nebulae

    def clone(self) -> "Tray":
        """An independent copy."""
        return Tray(self.stars.copy(), self.life, self.nebulae.copy())


def empty_tray() -> Tray:
    """The tray at the start of a turn."""
    return Tray([0, 0, 0, 0], 0, [])
