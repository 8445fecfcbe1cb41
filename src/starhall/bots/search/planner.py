"""Search for games whose turn is a long run of steps that commute.

There a tree search goes wrong: nearly every step raises the evaluation, so the branch that it has
looked at longest seems the best, however it began. This one compares whole turns only. It plays
each promising move out greedily to the end of the turn, and equal positions share the result.
The greedy move is played out first, so a small budget falls back on it.
"""

import math
import time
from typing import Final, final

from starhall.bots.search.graph import PROGRESS
from starhall.engine.chance import Chance
from starhall.engine.state import State

ITERATIONS_A_TURN: Final = 25
"""Playing a turn out costs about as much as so many iterations of the tree search."""
FIRST_WIDTH: Final = 8
MOST_SAMPLES: Final = 16
MOST_MOVES: Final = 2000
"""Past so many, a half-chosen action is completed in its first way only."""
SEEDS: Final = 1 << 30


@final
class Move:
    """An action with the partial decisions that complete it, and the position after them."""

    def __init__(self, actions: list[int], state: State, worth: float) -> None:
        self.actions = actions
        """Up to the first surprise: what follows it is chosen anew for each outcome."""
        self.state = state
        self.worth = worth
        self.results: list[float] = []
        """The value at the end of the turn, in each sampled world so far."""


@final
class Planner:
    """One search, for the seat that is to act in `world`, to the end of the turn."""

    def __init__(self, world: State, seed: int) -> None:
        self.world = world.clone()
        self.world.pause_after = world.turns
        self.seat = world.current_seat
        chance = Chance()
        chance.seed(seed)
        # Every move meets the same luck, so that luck cancels when two are compared.
        self.seeds = [chance.below(SEEDS) for _ in range(MOST_SAMPLES)]
        self.endings: dict[int, float] = {}

    def run(self, iterations: int, seconds: float | None) -> int:
        """Search ever more moves in ever more worlds, and return the best move's first action."""
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        moves = _distinct(_moves(self._sample(0), self.world.legal))
        left = 1 + iterations // ITERATIONS_A_TURN
        for sample in range(MOST_SAMPLES if len(moves) > 1 and left > 1 else 0):
            for move in moves[: FIRST_WIDTH * (sample + 1)]:
                while len(move.results) <= sample:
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
        while state.legal:
            key = state.key()
            if key in self.endings:
                break
            passed.append(key)
            state = _step(state, idle)
        value = self.endings[state.key()] if state.legal else state.evaluate()[self.seat]
        for key in passed:
            self.endings[key] = value
        return value


def _step(state: State, idle: set[int]) -> State:
    """The position after the greedy move.

    An action that gained nothing is `idle`, and is looked at again only when no other gains.
    """
    now = state.evaluate()[state.current_seat]
    resting = [action for action in state.legal if action in idle]
    moves = _moves(state, [action for action in state.legal if action not in idle])
    if not moves or _greediest(moves).worth <= now + 2 * PROGRESS:
        moves.extend(_moves(state, resting))
    idle.update(state.legal)
    for move in moves:
        if move.worth > now + 2 * PROGRESS:
            idle.discard(move.actions[0])
    return _greediest(moves).state


def _moves(state: State, actions: list[int]) -> list[Move]:
    """Every way to complete each of these actions."""
    moves: list[Move] = []
    met: set[int] = set()
    for action in actions:
        _complete(state, action, [action], False, moves, met)
    return moves


def _complete(
    state: State, action: int, actions: list[int], lucky: bool, moves: list[Move], met: set[int]
) -> None:
    seat = state.current_seat
    child = state.clone()
    child.advance(action)
    decision = child.decision()
    if decision is None or not decision.is_partial() or decision.seat != seat:
        bonus = PROGRESS if len(child.pending) < len(state.pending) else 0.0
        moves.append(Move(actions, child, child.evaluate()[seat] + bonus))
        return
    key = child.key()
    if key in met:
        return
    met.add(key)
    lucky = lucky or child.surprises() > 0
    for rest in child.legal:
        _complete(child, rest, actions if lucky else [*actions, rest], lucky, moves, met)
        if len(moves) > MOST_MOVES:
            return


def _greediest(moves: list[Move]) -> Move:
    best = moves[0]
    for move in moves:
        if move.worth > best.worth:
            best = move
    return best


def _distinct(moves: list[Move]) -> list[Move]:
    """The best first. Moves of equal worth are nearly always mirror images, so one is enough."""
    kept: list[Move] = []
    begun: set[tuple[int, ...]] = set()
    for move in sorted(moves, key=lambda move: -move.worth):
        if (not kept or move.worth != kept[-1].worth) and tuple(move.actions) not in begun:
            begun.add(tuple(move.actions))
            kept.append(move)
    return kept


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
