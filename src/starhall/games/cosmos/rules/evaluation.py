"""The hand-made evaluation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.standings import logistic, prospects, result
from starhall.games.cosmos.rules import scoring

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def evaluate(state: System) -> list[float]:
    """Each seat's prospects, from the points that it would score now."""
    points = [float(sum(scoring.final_points(state, player))) for player in state.players]
    shares = [logistic(points[0] / 20 - 3)] if state.rules.is_team else prospects(points, 10.0)
    return result(state, shares) if state.is_over else shares
