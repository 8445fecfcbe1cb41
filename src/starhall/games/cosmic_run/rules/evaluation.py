"""The hand-made evaluation."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def evaluate(state: Run) -> list[float]:
    """Each seat's prospects."""
    return [float(vp) / 200 for vp in state.scores()]
