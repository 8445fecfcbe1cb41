"""The base of every game's rules: all that is fixed by the options and the pack."""

from typing import Any, SupportsIndex

from mypy_extensions import mypyc_attr

from starhall.engine.actions import ActionSpace
from starhall.engine.chance import seed_or_entropy
from starhall.engine.definition import Setup
from starhall.engine.errors import RecordError
from starhall.engine.evaluator import Evaluator
from starhall.engine.layout import Layout
from starhall.engine.state import State
from starhall.engine.steps import restore_step


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game with its options and components, shared by all of its states."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.name: str = setup.definition.name
        self.options: dict[str, Any] = setup.options
        self.num_seats: int = setup.options["players"]
        self.is_team: bool = setup.mode.team
        self.actions = ActionSpace()
        self.evaluator: Evaluator[Any] = Evaluator()
        self.state_layout: Layout | None = None
        """How the fields that last between turns are stored, unless the state saves itself."""
        self.turn_layout = Layout()
        """The same for those that last only within a turn."""
        self.never_asked: list[type] = []
        """The kinds of decision that this pack cannot lead to, which observations leave out."""
        self.horizon = 1
        """How many turns a search looks ahead, counting the current one."""
        self.long_turns = False
        """Whether a turn is a long run of steps that commute, so that bots plan it whole."""
        self.puzzle_turns = False
        """Whether a turn's steps are worth the same in any order. True chances are then level
        within a turn, and only the hand-made evaluation, which rewards progress, can steer."""
        self.long_rounds = False
        """Whether a round is many short turns, so that bots play it out to `State.is_lull`."""

    def blank_state(self) -> State:
        """A state before set-up. Making it uses no chance."""
        raise NotImplementedError

    @property
    def num_actions(self) -> int:
        """One more than the highest action id."""
        return len(self.actions.names)

    def new_state(self, seed: SupportsIndex | None = None) -> State:
        """A game set up and at its first decision. The same seed gives the same chance."""
        state = self.blank_state()
        state.chance.seed(seed_or_entropy(seed))
        state.run()
        return state

    def state_from_snapshot(self, snapshot: dict[str, Any]) -> State:
        """The position between two turns that `state.snapshot` wrote, not yet run on."""
        return self._restore({"snapshot": snapshot}, False)

    def state_from_dict(self, data: object) -> State:
        """The state that `state.to_dict` wrote."""
        if not isinstance(data, dict) or data.get("game") != self.name:
            raise RecordError(f"This is not a saved state of {self.name}.")
        if data.get("options") != self.options:
            raise RecordError(f"The state was saved with other options than {self.options}.")
        return self._restore(data, True)

    def _restore(self, data: dict[str, Any], within_turn: bool) -> State:
        state = self.blank_state()
        try:
            snapshot = data["snapshot"]
            state.turns = snapshot["turns"]
            if snapshot["ending"]:
                state.finish(snapshot["ending"])
            state.restore(snapshot["position"])
            if within_turn:
                state.restore_turn(data["turn"])
                state.pending.extend([restore_step(step) for step in data["pending"]])
                state.chance.set_words(data["generator"])
                state.ask_again()
            faults = state.faults()
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
            raise RecordError(f"The saved position is damaged: {cause}.") from error
        if faults:
            raise RecordError(f"The saved position is impossible: {faults[0]}.")
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return self.setup.recipe()

    def __repr__(self) -> str:
        return f"<{self.name}: {self.options}>"
