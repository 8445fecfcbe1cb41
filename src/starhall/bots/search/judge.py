"""What a search asks about the positions that it reaches."""

from starhall.engine.state import State


class Judge:
    """Judges by the game's hand-made evaluation."""

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning, at any moment."""
        return state.evaluate()
