"""Lines of play, and how the coach finds them."""

import random
from dataclasses import dataclass

from starhall.bots.search.beam import Beam
from starhall.bots.search.race import DEEP_SAMPLES
from starhall.coach.effort import Effort
from starhall.engine.state import State
from starhall.records.moves import MOST_ACTIONS

SEED_BITS = 60
MOST_STEPS = 300
"""No line is longer, even where a pack allows endless play."""

Step = tuple[int, ...]
"""An action with the decisions that only complete it, such as its target and its payment."""


@dataclass(frozen=True)
class Line:
    """What one seat does until it learns something new or another seat decides."""

    steps: tuple[Step, ...]
    end: tuple[int, int | None]
    """Equal for lines that do the same in another order."""

    @property
    def actions(self) -> list[int]:
        """The actions of all the steps."""
        return [action for step in self.steps for action in step]


class Walk:
    """A line in the making, played on a clone that pauses at the end of the turn."""

    def __init__(self, world: State) -> None:
        self.seat = world.current_seat
        self.state = world.clone()
        self.state.pause_after = world.turns
        self.steps: list[Step] = []
        self.gamble: int | None = None
        """The last action, if it rolls, draws or reveals. `state` is then from just before it."""

    def is_open(self) -> bool:
        """Whether the seat decides again, knowing no more than at the start."""
        decides = bool(self.state.legal) and self.state.current_seat == self.seat
        return decides and self.gamble is None and len(self.steps) < MOST_STEPS

    def take(self, step: Step) -> None:
        """Play as much of a step as belongs to the line."""
        taken: list[int] = []
        for action in step[:MOST_ACTIONS]:
            if not self.is_open() or action not in self.state.legal:
                break
            taken.append(action)
            after = self.state.clone()
            after.advance(action)
            if after.surprises():
                self.gamble = action
            else:
                self.state = after
        if taken:
            self.steps.append(tuple(taken))

    def line(self) -> Line:
        """The line so far."""
        # A key holds only what the acting seat knows, and a rival may be acting by now.
        own = self.state.clone()
        own.current_seat = self.seat
        return Line(tuple(self.steps), (own.key(), self.gamble))


class Finder:
    """Finds lines with the bots' search, without a look at the chance to come."""

    def __init__(self, effort: Effort, seed: int) -> None:
        self._effort = effort
        self._pilot = effort.pilot
        self._random = random.Random(seed)

    def options(self, state: State) -> list[tuple[Step, float]]:
        """Every step with its worth at once, the best first.

        Steps of equal worth are mostly mirror images, so all but one of them come last.
        """
        beam = Beam(state, self._pilot.judge, self._seed(), DEEP_SAMPLES)
        outcomes: dict[Step, float] = {}
        for stop in beam.steps():
            outcomes.setdefault(tuple(stop.actions), stop.worth)
        self._effort.use(beam.stepper.positions)
        leading: list[tuple[Step, float]] = []
        alike: list[tuple[Step, float]] = []
        for step, worth in outcomes.items():
            (alike if leading and worth == leading[-1][1] else leading).append((step, worth))
        return leading + alike

    def best(self, state: State, width: int) -> Line:
        """The line that a beam of this width likes best."""
        beam, walk = Beam(state, self._pilot.judge, self._seed(), DEEP_SAMPLES), Walk(state)
        for action in beam.lines(width, 1)[0].actions:
            walk.take((action,))
        self._effort.use(beam.stepper.positions)
        return self.finish(walk)

    def finish(self, walk: Walk) -> Line:
        """Go on greedily with a line to its end."""
        while walk.is_open():
            for action in self._pilot.choose(walk.state, self._seed()):
                walk.take((action,))
        return walk.line()

    def _seed(self) -> int:
        return self._random.getrandbits(SEED_BITS)
