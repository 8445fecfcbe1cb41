"""Steps a game draw by draw, for adapters that want explicit chance nodes."""

from starhall.engine.chance import DrawNeeded, Tape, Then
from starhall.engine.errors import IllegalAction, unknown
from starhall.engine.game import Game
from starhall.engine.state import State


class Stepper:
    """A game that stops at every decision and at every roll or draw, set-up included.

    Rules draw in the middle of a step, so each outcome plays the action again from the last
    decision with one more outcome in its script. `state` is the position at that decision.
    """

    def __init__(self, game: Game) -> None:
        self.state = game.blank_state()
        self.draw: DrawNeeded | None = None
        """The draw that is waiting, with its `odds` by outcome name and its `audience`."""
        self._action: int | None = None
        self._script: list[str] = []
        self._try(None, [])

    def act(self, action: int) -> None:
        """Take the current seat's action."""
        if self.draw is not None:
            raise IllegalAction(f"An outcome of {self.draw.label!r} must come first.")
        self._try(action, [])

    def resolve(self, outcome: str) -> None:
        """Decide the waiting draw."""
        if self.draw is None:
            raise IllegalAction("No draw is waiting.")
        if outcome not in self.draw.odds:
            raise IllegalAction(unknown("outcome", outcome, self.draw.odds))
        self._try(self._action, [*self._script, outcome])

    def _try(self, action: int | None, script: list[str]) -> None:
        state: State = self.state.clone()
        state.chance.tape = Tape(script, Then.STOP)
        try:
            if action is None:
                state.run()
            else:
                state.apply(action)
        except DrawNeeded as needed:
            self.draw, self._action, self._script = needed, action, script
        else:
            self.draw, self.state = None, state.clone()
