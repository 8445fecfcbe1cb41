"""Lines of play, and the quick greedy pilot that finishes them."""

import random
from dataclasses import dataclass

from starhall.bots.judging import judge_for
from starhall.bots.search.graph import PROGRESS
from starhall.bots.search.judge import guide_for
from starhall.bots.search.planner import Survey
from starhall.bots.search.rounds import shortlist
from starhall.bots.search.tree import Search
from starhall.engine.game import Game
from starhall.engine.state import State
from starhall.records.moves import MOST_ACTIONS

SEED_BITS = 60
MOST_STEPS = 300
"""No line or play-out is longer, even where a pack allows endless play."""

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


class Pilot:
    """Plays greedily for whichever seat decides, without a look at the chance to come."""

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.judge = judge_for(game)
        self.guide = guide_for(game, self.judge)
        self.positions = 0
        """How many it has looked at: a measure of its work that no machine's speed changes."""
        self._random = random.Random(seed)
        self._idle: set[int] = set()
        self._turn = -1

    def options(self, state: State) -> list[tuple[Step, float]]:
        """Every step with its worth at once, the best first.

        Steps of equal worth are mostly mirror images, so all but one of them come last.
        """
        survey = self._survey(state)
        survey.add(shortlist(state))
        self.positions += len(survey.moves)
        outcomes: dict[Step, float] = {}
        for move in sorted(survey.moves, key=lambda move: -move.worth):
            outcomes.setdefault(tuple(move.actions), move.worth)
        leading: list[tuple[Step, float]] = []
        alike: list[tuple[Step, float]] = []
        for step, worth in outcomes.items():
            (alike if leading and worth == leading[-1][1] else leading).append((step, worth))
        return leading + alike

    def finish(self, walk: Walk) -> Line:
        """Go on with a line to its end."""
        self._idle.clear()
        while walk.is_open():
            walk.take(self.choose(walk.state))
        return walk.line()

    def play_out(self, state: State, seed: int) -> None:
        """Play on for every seat until the state pauses, and then on to a lull."""
        turn = state.turns
        for _ in range(MOST_STEPS):
            if state.is_over or (not state.legal and state.is_lull()):
                return
            if state.turns != turn:
                # Lines that drew unequally often meet the same luck again from here.
                turn = state.turns
                state.chance.seed(seed + turn)
            if not state.legal:
                state.pause_after += 1
                state.run()
                continue
            for action in self.choose(state):
                if action in state.legal:
                    state.advance(action)

    def choose(self, state: State) -> Step:
        """The step that looks best at once."""
        self.positions += 1
        if len(state.legal) == 1:
            return (state.legal[0],)
        if not self.game.long_turns and not self.game.long_rounds:
            return self._choose_over_chance(state)
        if state.turns != self._turn:
            self._turn = state.turns
            self._idle.clear()
        # Most actions of a long turn gain nothing time after time, so they wait until none does.
        actions, idle = shortlist(state), self._idle
        gainful = self.guide.chances(state)[state.current_seat] + 2 * PROGRESS
        survey = self._survey(state)
        survey.add([action for action in actions if action not in idle])
        if survey.highest <= gainful:
            survey.add([action for action in actions if action in idle])
        self.positions += len(survey.moves)
        idle.update(actions)
        idle.difference_update([move.actions[0] for move in survey.moves if move.worth > gainful])
        return next(tuple(move.actions) for move in survey.moves if move.worth == survey.highest)

    def _choose_over_chance(self, state: State) -> Step:
        seed = self._random.getrandbits(SEED_BITS)
        search = Search(state, 1, seed, self.guide)
        action = search.run(0, None)
        self.positions += search.positions
        return (action,)

    def _survey(self, state: State) -> Survey:
        decoy = state.clone()
        decoy.pause_after = state.turns
        decoy.chance.seed(self._random.getrandbits(SEED_BITS))
        return Survey(decoy, self.guide)
