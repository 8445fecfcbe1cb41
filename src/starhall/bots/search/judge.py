"""What a search asks about the positions that it reaches."""

from typing import Final

from mypy_extensions import mypyc_attr

from starhall.engine.game import Game
from starhall.engine.state import State

TRUST_OVER_DICE: Final = 4.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    """Judges by the game's hand-made evaluation."""

    def worth(self, state: State, seat: int) -> float:
        """What a search makes as large as it can, from 0 to 1."""
        return state.evaluate()[seat]

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning, at any moment."""
        return state.evaluate()

    def guide(self, game: Game) -> "Judge":
        """What compares the steps of a turn.

        A true estimate is level all through a puzzle turn, since it foresees the steps that are
        left. The hand-made evaluation rewards progress, so there it leads the way.
        """
        return BY_HAND if game.puzzle_turns else self

    def blank(self, before: State, action: int, after: State) -> int:
        """As `Inputs.blank`."""
        return 0

    def trust(self, game: Game) -> float:
        """How many play-outs of a line tell as much as its `worth`."""
        return 0.0 if game.long_turns or game.long_rounds else TRUST_OVER_DICE


BY_HAND: Final = Judge()
