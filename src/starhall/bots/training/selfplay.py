"""Games that a judge plays against itself, kept as the network's inputs."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from starhall.bots.levels import best_action
from starhall.bots.search.judge import Judge, guide_for
from starhall.bots.search.network import inputs
from starhall.bots.search.tree import Search
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.engine.state import State

Floats = NDArray[np.float32]

POSITIONS = 64
"""How many positions are kept of each game, spread over its length."""
EXPERIMENTS = 0.02
"""The share of decisions made at random, so that the network sees what it would not choose."""
TURN_ENDS = 12
"""Where searches judge only the ends of turns, each is so many times likelier to be kept."""
SAMPLES = 4
PATIENCE = 20
"""Many hasty games teach more than a few careful ones."""
SEED_BITS = 60


@dataclass(frozen=True)
class Games:
    """Games with equally many seats. Each array's first axis is the game."""

    rows: Floats
    """By position, seat and input."""
    faithful: Floats
    """By position: 1 if no random move came between it and the next, and else 0."""
    results: Floats
    """By seat."""


def play(game: Game, judge: Judge, seeds: list[int], in_earnest: bool = False) -> Games:
    """One hasty game for each seed, with a few decisions made at random.

    A game in earnest is played as `hard:1` would play it, and a near miss counts for nothing.
    """
    rows, faithful, results = [], [], []
    for seed in seeds:
        chooser = random.Random(seed)
        positions, experiments, end = _positions(game, judge, chooser, in_earnest)
        step = len(positions) / POSITIONS
        kept = [int((at + chooser.random()) * step) for at in range(POSITIONS)]
        rows.append(np.array([inputs(positions[at]) for at in kept], np.float32))
        faithful.append(np.diff([experiments[at] for at in (*kept, -1)]) == 0)
        won = [float(seat in end.winners()) for seat in range(game.num_seats)]
        results.append(won if in_earnest else end.evaluate())
    return Games(np.array(rows), np.array(faithful, np.float32), np.array(results, np.float32))


def _positions(
    game: Game, judge: Judge, chooser: random.Random, in_earnest: bool
) -> tuple[list[State], list[int], State]:
    """The positions that a search might judge, the random moves made by each, and the end."""
    state = game.new_state(chooser.getrandbits(SEED_BITS))
    state.pause_after = state.turns
    guide, at_random = guide_for(game, judge), 0.0 if in_earnest else EXPERIMENTS
    positions, experiments, made = [state.clone()], [0], 0
    for _ in range(2 * game.setup.definition.most_decisions):
        if not state.legal:
            state.pause_after += 1
            state.run()
        elif len(state.legal) == 1:
            state.advance(state.legal[0])
        elif chooser.random() < at_random:
            made += 1
            state.advance(chooser.choice(state.legal))
        else:
            seed = chooser.getrandbits(SEED_BITS)
            world = state.resampled(state.current_seat, seed)
            state.advance(
                best_action(world, seed, judge, 1)
                if in_earnest
                else Search(world, 1, seed, guide).hurried(SAMPLES, PATIENCE).run(0, None)
            )
        if state.is_over:
            return positions, [*experiments, made], state
        decision = state.decision()
        if decision is None or not decision.is_partial():
            copies = TURN_ENDS if game.puzzle_turns and decision is None else 1
            positions += [state.clone()] * copies
            experiments += [made] * copies
    raise SetupError("A game did not end. Its pack may allow endless play.")
