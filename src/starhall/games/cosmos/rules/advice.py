"""Where the rules meet a bot's judgement, which `ai` supplies."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.evaluator import Evaluator

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Prices:
    """The prices from which each word works out its worth to a bot."""

    def __init__(self) -> None:
        self.point = 0.0
        self.pace = 0.0
        """The share of a card's points that is counted on."""
        self.take = 0.0
        self.draw = 0.0
        self.absorb = 0.0
        self.step = 0.0
        self.improve = 0.0
        self.other = 0.0
        self.spite = 0.0


class Adviser(Evaluator["System"]):
    """An evaluator that also helps decisions to shorten their lists for a search."""

    def least_missed(self, state: System, seat: int, kinds: int) -> int:
        """The token below `kinds` that the seat would part with first."""
        raise NotImplementedError
