"""Luck: what a roll or a draw brought, less what it brings on average.

That is zero in the long run, however well anyone plays and however wrong the judge may be.
"""

import random
from statistics import fmean

from starhall.coach.effort import Effort
from starhall.coach.lines import SEED_BITS, Finder, Walk
from starhall.engine.state import State

LEAST_OUTCOMES = 4
POSITIONS_AN_OUTCOME = 4


def luck(
    before: State, actions: list[str], after: State, outcomes: int, seed: int, effort: Effort
) -> list[float]:
    """By seat. The move is played again with other outcomes, and with the cards as they lay."""
    game, seeds = before.game, random.Random(seed)
    # A roll shows its worth once the dice are put to use, if there is time for that.
    settles = not game.long_turns and not game.long_rounds and effort.allowed > 0
    others: list[list[float]] = []
    while len(others) < LEAST_OUTCOMES or (len(others) < outcomes and not effort.is_spent()):
        state = before.clone()
        state.chance.seed(seeds.getrandbits(SEED_BITS))
        for action in actions:
            state.advance(state.parse_action(action))
        if not actions:
            state.run()
        others.append(_worth(state, seed, settles, effort))
    return [
        worth - fmean(other[seat] for other in others)
        for seat, worth in enumerate(_worth(after, seed, settles, effort))
    ]


def _worth(state: State, seed: int, settles: bool, effort: Effort) -> list[float]:
    effort.use(POSITIONS_AN_OUTCOME)
    if state.legal and settles:
        walk = Walk(state)
        walk.state.chance.seed(seed)
        Finder(effort, seed).finish(walk)
        state = walk.state
    return effort.pilot.judge.chances(state)
