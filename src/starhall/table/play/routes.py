"""The ways through a step of a lesson: every order of its actions that comes to the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from starhall.engine.chance import DrawNeeded, Tape, Then
from starhall.engine.errors import IllegalAction
from starhall.engine.state import State
from starhall.records.moves import attempt

LEARNER = 0
"""The learner's seat."""
MOST_POSITIONS = 500

Key = tuple[int, ...]
Draw = Callable[[dict[str, float]], str]


@dataclass(frozen=True)
class Route:
    """What is left of a step: its actions, and the outcomes that their draws will give."""

    actions: tuple[str, ...]
    outcomes: tuple[str, ...]


def key_of(state: State) -> Key:
    """Equal for positions that neither the learner nor the seat to act can tell apart."""
    as_learner = state.clone()
    as_learner.current_seat = LEARNER
    to_act = as_learner if state.is_over else state
    return (state.current_seat, as_learner.key(), to_act.key(), *state.scores())


def played(state: State, actions: Sequence[str], draw: Draw) -> tuple[State, tuple[str, ...]]:
    """The position after a move whose outcomes `draw` chooses, and those outcomes."""
    outcomes: list[str] = []
    while True:
        try:
            return attempt(state, actions, Tape(outcomes, Then.STOP)).state, tuple(outcomes)
        except DrawNeeded as needed:
            outcomes.append(draw(needed.odds))


def from_pool(pool: list[str]) -> Draw:
    """Draws that take the first outcome of the pool that they can give."""

    def draw(odds: dict[str, float]) -> str:
        name = next((each for each in pool if each in odds), None)
        if name is None:
            raise IllegalAction("The lesson has no outcome for this draw.")
        pool.remove(name)
        return name

    return draw


def routes(start: State, script: Route, free: int, end: Key) -> dict[Key, Route]:
    """For each position on some way to `end`, the rest of that way.

    The script's first `free` actions are the learner's, and may come in any order.
    """
    found: dict[Key, Route] = {}
    tried: dict[tuple[Key, tuple[str, ...]], Route | None] = {}

    def search(state: State, left: Route, free: int) -> Route | None:
        key = key_of(state)
        if not left.actions:
            return left if key == end else None
        if (key, left.actions) in tried or len(tried) > MOST_POSITIONS:
            return tried.get((key, left.actions))
        tried[key, left.actions] = best = None
        if (state.current_seat == LEARNER) != (free > 0):
            return None
        for action in dict.fromkeys(left.actions[: max(free, 1)]):
            pool, rest = list(left.outcomes), list(left.actions)
            rest.remove(action)
            try:
                after = played(state, [action], from_pool(pool))[0]
            except IllegalAction:
                continue
            if onward := search(after, Route(tuple(rest), tuple(pool)), free - 1):
                best = best or Route((action, *onward.actions), left.outcomes)
        tried[key, left.actions] = best
        if best:
            found.setdefault(key, best)
        return best

    search(start, script, free)
    return found
