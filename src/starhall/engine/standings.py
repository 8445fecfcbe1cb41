"""Turns estimated points into the prospects that an evaluation reports."""

import math
from typing import Final

from starhall.engine.state import State

MARGIN_WEIGHT: Final = 0.02
STEEPEST: Final = 30.0


def prospects(points: list[float], spread: float) -> list[float]:
    """Shares of 1 for rivals. With two, a lead of `spread` points is worth 73%."""
    best = points[0]
    for estimate in points:
        best = max(best, estimate)
    weights = [math.exp(max((estimate - best) / spread, -STEEPEST)) for estimate in points]
    total = 0.0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]


def logistic(margin: float) -> float:
    """From 0 to 1 as a margin rises, with one half at 0."""
    return 1.0 / (1.0 + math.exp(min(-margin, STEEPEST)))


def result(state: State, closeness: list[float]) -> list[float]:
    """The value of a finished game. A trace of `closeness`, from 0 to 1 a seat, is mixed in, so
    that a bot plays on sensibly once the winner is certain."""
    winners = state.winners()
    share = 1.0 if state.game.is_team else 1.0 / max(len(winners), 1)
    return [
        (share if seat in winners else 0.0) * (1.0 - MARGIN_WEIGHT) + close * MARGIN_WEIGHT
        for seat, close in enumerate(closeness)
    ]
