"""Search for games whose rounds are many short turns, taken in rotation.

A tree over several such turns is too wide to finish, and a half-grown one misleads: the lines
that it has followed show the rival's gains, so those that it has not look better. This one plays
each promising action out greedily, for every seat, to the next lull, and compares only there.
"""

import math
import time
from typing import Final, final

from starhall.bots.search.graph import LONGEST_CHOICE, PROGRESS
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.engine.errors import Overrun
from starhall.engine.length import ENDLESS_PLAYOUT, LONGEST_PLAYOUT
from starhall.engine.state import State

ITERATIONS_AN_ACTION: Final = 25
"""So many iterations let one more action be played out, beside the greedy one."""
ITERATIONS_A_DETAIL: Final = 100
"""The same where the decision only completes an earlier one, and matters less."""
MOST_POSITIONS: Final = 3000
"""Past so many, a half-chosen action is completed in its first way only."""


@final
class Greedy:
    """The best position that one move leads to, with partial decisions completed in every way."""

    def __init__(self, state: State, actions: list[int], judge: Judge = BY_HAND) -> None:
        self.judge = judge
        self.seat = state.current_seat
        self.depth = len(state.pending)
        self.met: set[int] = set()
        self.best = state
        self.worth = -math.inf
        for action in actions:
            self._complete(state, action, 0)

    def _complete(self, state: State, action: int, depth: int) -> None:
        child = state.clone()
        child.advance(action)
        decision = child.decision()
        if (
            decision is None
            or not decision.is_partial()
            or decision.seat != self.seat
            or depth == LONGEST_CHOICE
        ):
            closes = len(child.pending) < self.depth
            worth = self.judge.chances(child)[self.seat] + (PROGRESS if closes else 0.0)
            if worth > self.worth:
                self.best = child
                self.worth = worth
            return
        key = child.key()
        if key not in self.met:
            self.met.add(key)
            for rest in decision.shortlist(child, child.legal):
                self._complete(child, rest, depth + 1)
                if len(self.met) > MOST_POSITIONS:
                    return


def search_round(
    world: State, iterations: int, seconds: float | None, judge: Judge = BY_HAND
) -> int:
    """The action of the seat that is to act in `world` that has done best by the next lull."""
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    root = world.clone()
    root.pause_after = root.turns
    decision = root.decision()
    assert decision is not None
    moves = [(action, Greedy(root, [action], judge)) for action in shortlist(root)]
    moves.sort(key=lambda move: -move[1].worth)
    price = ITERATIONS_A_DETAIL if decision.is_partial() else ITERATIONS_AN_ACTION
    moves = moves[: 1 + iterations // price]
    best, highest = moves[0][0], -math.inf
    for action, greedy in moves:
        if len(moves) == 1 or time.monotonic() > deadline:
            break
        worth = judge.chances(_play_out(greedy.best, judge))[root.current_seat]
        if worth > highest + PROGRESS:
            best, highest = action, worth
    return best


def shortlist(state: State) -> list[int]:
    """The actions worth trying at the decision that is open."""
    decision = state.decision()
    assert decision is not None
    return decision.shortlist(state, state.legal)


def _play_out(state: State, judge: Judge) -> State:
    decisions = 0
    while not state.is_over:
        decisions += 1
        if decisions > LONGEST_PLAYOUT:
            raise Overrun(ENDLESS_PLAYOUT)
        if len(state.legal) == 1:
            state.advance(state.legal[0])
        elif state.legal:
            state = Greedy(state, shortlist(state), judge).best
        elif state.is_lull():
            break
        else:
            state.pause_after += 1
            state.run()
    return state
