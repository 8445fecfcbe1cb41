"""What the value network sees: the estimate, the clock, and what is still to be placed.

It sees nothing else that a finished turn leaves behind. Self-play never ends a turn early, so a
network that saw the galaxy took work in progress for a gain, and the search then left it undone.
"""

from typing import TYPE_CHECKING

from starhall.games.crafting_the_cosmos.rules import evaluation
from starhall.games.crafting_the_cosmos.rules.energy import Shift
from starhall.games.crafting_the_cosmos.rules.stock import stock_of

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def rows(state: "CraftState") -> list[list[float]]:
    """A row for each seat."""
    return [_row(state, seat, points) for seat, points in enumerate(evaluation.estimates(state))]


def _row(state: "CraftState", seat: int, points: float) -> list[float]:
    stock = stock_of(state, seat)
    turns = evaluation.turns_left(state, seat)
    active = seat == state.active
    row = [points / evaluation.SPREAD, float(turns), turns / (turns + 1.0)]
    row.append(1.0 if active else 0.0)
    row.append(1.0 if active and isinstance(state.decision(), Shift) else 0.0)
    row.append(1.0 if active and turns == 0 else 0.0)
    row.append(float((seat - state.first) % len(state.players)))
    row.append(float(state.round))
    held = stock.any_stars
    for stars in stock.stars:
        held += stars
    row.append(float(held))
    row.append(float(stock.life))
    row.append(float(stock.nebulae + (len(state.tray.nebulae) if active else 0)))
    return row
