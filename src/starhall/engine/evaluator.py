"""How a game tells bots who is ahead, apart from its rules."""

import math
from typing import TYPE_CHECKING, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from starhall.engine.state import State

S = TypeVar("S", bound="State")

SLIGHT: Final = 1e-6


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator(Generic[S]):
    """Judges the positions of one game. `Definition.evaluator` names a subclass, which is given
    the game, so that it can work out once what each component is worth."""

    def evaluate(self, state: S) -> list[float]:
        """The hand-made evaluation: each seat's prospects from 0 to 1, at any moment."""
        raise NotImplementedError

    def features(self, state: S) -> list[list[float]]:
        """For the value network: a row of numbers for each seat, of one length in all positions
        of a game. A row begins with the hand-made estimate as log-odds, which the network corrects.
        """
        rows: list[list[float]] = []
        for hope in state.evaluate():
            against = 1.0 - hope if state.game.is_team else 1.0
            rows.append([math.log((hope + SLIGHT) / (against + SLIGHT)), float(state.turns)])
        return rows
