"""The hand-made evaluation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.standings import logistic, prospects
from starhall.games.save_a_world.rules import odds, scoring

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def evaluate(state: WorldState) -> list[float]:
    """Each seat's share of the points on the tracks."""
    chances = odds.forecast(state).odds
    points = [
        player.vp()
        + sum(
            [
                chances[p] * scoring.project_vp(state, player.seat, q, p)
                for p in range(3)
                for q in range(3)
            ]
        )
        for player in state.players
    ]
    return (
        [logistic((points[0] - points[1]) / 8.0)] if state.rules.is_solo else prospects(points, 8.0)
    )
