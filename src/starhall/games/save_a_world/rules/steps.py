"""The bases that this game's steps share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision, Step

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


class Detail(Decision["WorldState"]):
    """A decision within an effect, which comes from `source` and has `amount` left to do."""

    def __init__(self, seat: int, what: int, amount: int, source: int) -> None:
        self.seat = seat
        self.what = what
        self.amount = amount
        self.source = source

    def is_partial(self) -> bool:
        return True

    def waits(self, state: WorldState) -> bool:
        """Out of turn even a forced choice is asked, as it may show a secret card."""
        return self.seat != state.active

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.what)
        digest.add(self.amount)
        digest.add(self.source)


class Purchase(Detail):
    """One of several purchases. A bot judges the first before it thinks of the next."""

    def __init__(self, seat: int, what: int, amount: int, source: int, first: bool) -> None:
        super().__init__(seat, what, amount, source)
        self.first = first

    def is_partial(self) -> bool:
        return self.first


class Closing(Step["WorldState"]):
    """The end of an action that has parts. No Boost is offered while one is pending."""
