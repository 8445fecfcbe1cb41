"""What a search asks about the positions that it reaches."""

from typing import Final

from mypy_extensions import mypyc_attr

from starhall.engine.game import Game
from starhall.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    """Judges by the game's hand-made evaluation."""

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning, at any moment."""
        return state.evaluate()


BY_HAND: Final = Judge()


def guide_for(game: Game, judge: Judge) -> Judge:
    """What should choose between the steps of one turn, where this judge values its end."""
    return BY_HAND if game.puzzle_turns else judge
