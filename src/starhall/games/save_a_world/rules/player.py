"""One task force: its mat, cards, landers and discs."""

from typing import final

from mypy_extensions import mypyc_attr

from starhall.engine.audience import knows
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import Card


@final
@mypyc_attr(acyclic=True)
class Player:
    """Clones share `discards`, `techs`, `placed` and `steps`: replace them, never change them."""

    def __init__(
        self,
        seat: int,
        stock: list[int],
        baselines: list[int],
        active: list[int],
        spent: list[int],
        ready: list[int],
        hand: list[Card],
        discards: list[int],
        techs: list[int],
        placed: list[int],
        steps: list[int],
    ) -> None:
        self.seat = seat
        self.stock = stock
        self.baselines = baselines
        self.active = active
        self.spent = spent
        self.ready = ready
        self.hand = hand
        self.discards = discards
        self.techs = techs
        self.placed = placed
        self.steps = steps
        self.leader_vp = 0
        self.effect_vp = 0
        self.passed = False

    def clone(self) -> "Player":
        """An independent copy."""
        twin = Player(
            self.seat,
            self.stock.copy(),
            self.baselines.copy(),
            self.active.copy(),
            self.spent.copy(),
            self.ready.copy(),
            self.hand.copy(),
            self.discards,
            self.techs,
            self.placed,
            self.steps,
        )
        twin.leader_vp = self.leader_vp
        twin.effect_vp = self.effect_vp
        twin.passed = self.passed
        return twin

    def mark(self, digest: Fingerprint, viewer: int | None) -> None:
        """Add it to a digest, with the cards that a seat knows in any order."""
        digest.add_all(self.stock)
        digest.add_all(self.baselines)
        digest.add_all(self.active)
        digest.add_all(self.spent)
        digest.add_all(self.ready)
        digest.add_all(self.placed)
        digest.add_all(self.techs)
        digest.add_all(self.steps)
        digest.add_all(sorted(self.discards))
        seen = [card.face for card in self.hand if knows(card.known, viewer)]
        digest.add_all(sorted(seen))
        digest.add(len(self.hand))
        digest.add(self.vp())
        digest.add(int(self.passed))

    def vp(self) -> int:
        """The points on the Score track."""
        return self.leader_vp + self.effect_vp

    def tokens(self, tag: int) -> int:
        """How many tokens of a type are owned, spent or not."""
        return self.active[tag] + self.spent[tag]

    def cards(self) -> list[int]:
        """Every card owned, in the hand or discarded."""
        return [card.face for card in self.hand] + self.discards

    def card_count(self) -> int:
        """How many cards are owned."""
        return len(self.hand) + len(self.discards)


def new_player(seat: int, stock: list[int], ready: list[int]) -> Player:
    """A player before any card is dealt."""
    baselines = [0] * len(stock)
    return Player(
        seat, stock.copy(), baselines, [0, 0, 0], [0, 0, 0], ready.copy(), [], [], [], [], [0, 0, 0]
    )
