"""Search for games whose turn is a long run of steps that commute.

There a tree search goes wrong: nearly every step raises the evaluation, so the branch that it has
looked at longest seems the best, however it began. This one compares whole turns only. It plays
each promising move out greedily to the game's horizon, and equal positions share the result.
The greedy move is played out first, so a small budget falls back on it.
"""

import math
import time
from typing import Final, final

from starhall.bots.search.graph import LONGEST_CHOICE, PROGRESS
from starhall.bots.search.judge import BY_HAND, Judge, guide_for
from starhall.engine.chance import Chance
from starhall.engine.errors import Overrun
from starhall.engine.length import ENDLESS_PLAYOUT, LONGEST_PLAYOUT
from starhall.engine.state import State

ITERATIONS_A_TURN: Final = 25
"""Playing a turn out costs about as much as so many iterations of the tree search."""
WIDTH: Final = 8
STAGES: Final = 16
"""Each stage takes in `WIDTH` more moves and, where chance matters, one more world."""
MOST_MOVES: Final = 2000
"""Past so many, a half-chosen action is completed in its first way only."""
SEEDS: Final = 1 << 30


@final
class Move:
    """An action with the partial decisions that complete it, and its value at once."""

    def __init__(self, actions: list[int], worth: float) -> None:
        self.actions = actions
        """Up to the first surprise: what follows it is chosen anew for each outcome."""
        self.worth = worth
        self.results: list[float] = []
        """The value at the horizon, in each sampled world so far."""


@final
class Survey:
    """The moves from one position. Keeping every position would double the collector's work."""

    def __init__(self, state: State, judge: Judge = BY_HAND) -> None:
        self.judge = judge
        self.state = state
        self.moves: list[Move] = []
        self.met: set[int] = set()
        self.best = state
        self.highest = -math.inf
        self.met_luck = False

    def add(self, actions: list[int]) -> None:
        """Complete each of these actions in every way."""
        for action in actions:
            self._complete(self.state, action, [action], False, 0)

    def _complete(
        self, state: State, action: int, actions: list[int], lucky: bool, depth: int
    ) -> None:
        seat = state.current_seat
        child = state.clone()
        child.advance(action)
        if child.surprises() > 0:
            self.met_luck = lucky = True
        decision = child.decision()
        if (
            decision is None
            or not decision.is_partial()
            or decision.seat != seat
            or depth == LONGEST_CHOICE
        ):
            closes = len(child.pending) < len(self.state.pending)
            worth = self.judge.chances(child)[seat] + (PROGRESS if closes else 0.0)
            self.moves.append(Move(actions, worth))
            if worth > self.highest:
                self.best = child
                self.highest = worth
            return
        key = child.key()
        if key in self.met:
            return
        self.met.add(key)
        for rest in decision.shortlist(child, child.legal):
            self._complete(child, rest, actions if lucky else [*actions, rest], lucky, depth + 1)
            if len(self.moves) > MOST_MOVES:
                return


@final
class Planner:
    """One search, for the seat that is to act in `world`, to the end of the game's horizon."""

    def __init__(self, world: State, seed: int, judge: Judge = BY_HAND) -> None:
        self.judge = judge
        self.guide = guide_for(world.game, judge)
        self.world = world.clone()
        self.world.pause_after = world.turns + world.game.horizon - 1
        self.seat = world.current_seat
        chance = Chance()
        chance.seed(seed)
        # Every move meets the same luck, so that luck cancels when two are compared.
        self.seeds = [chance.below(SEEDS) for _ in range(STAGES)]
        self.endings: dict[int, float] = {}
        self.met_luck = False

    def run(self, iterations: int, seconds: float | None) -> int:
        """Search ever more moves in ever more worlds, and return the best move's first action."""
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        survey = Survey(self._sample(0), self.guide)
        decision = self.world.decision()
        assert decision is not None
        survey.add(decision.undominated(self.world, self.world.legal))
        moves = _distinct(survey.moves)
        left = 1 + iterations // ITERATIONS_A_TURN
        self.met_luck = survey.met_luck
        for stage in range(1, STAGES + 1 if len(moves) > 1 and left > 1 else 0):
            samples = stage if self.met_luck else 1
            for move in moves[: WIDTH * stage]:
                while len(move.results) < samples:
                    if left == 0 or time.monotonic() > deadline:
                        return _best(moves)
                    left -= 1
                    move.results.append(self._play_out(move, len(move.results)))
        return _best(moves)

    def _sample(self, sample: int) -> State:
        return self.world.resampled(self.seat, self.seeds[sample])

    def _play_out(self, move: Move, sample: int) -> float:
        state = self._sample(sample)
        for action in move.actions:
            state.advance(action)
        passed: list[int] = []
        idle: set[int] = set()
        turn = self.world.turns
        # Later turns bring luck of their own, so across them each sample keeps its own endings.
        salt = sample if self.world.pause_after > turn else 0
        while state.legal:
            if state.turns != turn:
                turn = state.turns
                idle.clear()
                # Moves that drew unequally often meet the same luck again from here.
                state.chance.seed(self.seeds[sample] + turn)
            key = state.key() + salt
            if key in self.endings:
                break
            passed.append(key)
            if len(passed) > LONGEST_PLAYOUT:
                raise Overrun(ENDLESS_PLAYOUT)
            survey = _step(state, idle, self.guide)
            state = survey.best
            self.met_luck = self.met_luck or survey.met_luck
        if state.legal:
            value = self.endings[state.key() + salt]
        else:
            value = self.judge.chances(state)[self.seat]
        for key in passed:
            self.endings[key] = value
        return value


def _step(state: State, idle: set[int], guide: Judge) -> Survey:
    """Find the greedy move.

    An action that gained nothing is `idle`, and is looked at again only when no other gains.
    """
    gainful = guide.chances(state)[state.current_seat] + 2 * PROGRESS
    survey = Survey(state, guide)
    survey.add([action for action in state.legal if action not in idle])
    if survey.highest <= gainful:
        survey.add([action for action in state.legal if action in idle])
    idle.update(state.legal)
    for move in survey.moves:
        if move.worth > gainful:
            idle.discard(move.actions[0])
    return survey


def _distinct(moves: list[Move]) -> list[Move]:
    """The best first. Moves of equal worth are mostly mirror images, so all but one wait."""
    leading: list[Move] = []
    alike: list[Move] = []
    begun: set[tuple[int, ...]] = set()
    for move in sorted(moves, key=lambda move: -move.worth):
        if tuple(move.actions) not in begun:
            begun.add(tuple(move.actions))
            (alike if leading and move.worth == leading[-1].worth else leading).append(move)
    return leading + alike


def _best(moves: list[Move]) -> int:
    """The first action of the move that gains most on the greedy one, world for world."""
    best = greedy = moves[0]
    most = 0.0
    for move in moves:
        gain = 0.0
        for sample, result in enumerate(move.results):
            gain += (result - greedy.results[sample]) / len(move.results)
        if gain > most:
            best, most = move, gain
    return best.actions[0]
