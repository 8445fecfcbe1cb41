"""What the value network sees: the estimate, the clock, and what is still to be placed.

It sees nothing else that a finished turn leaves behind. Self-play never ends a turn early, so a
network that saw the galaxy took work in progress for a gain, and the search then left it undone.
"""

from starhall.games.crafting_the_cosmos.ai.stock import stock_of
from starhall.games.crafting_the_cosmos.rules.energy import Shift
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.turns import turns_left


def row_for(state: CraftState, seat: int, log_odds: float) -> list[float]:
    """One seat's row, which begins with the hand-made estimate."""
    stock = stock_of(state, seat)
    turns = turns_left(state, seat)
    active = seat == state.active
    row = [log_odds, float(turns), turns / (turns + 1.0)]
    row.append(1.0 if active else 0.0)
    row.append(1.0 if active and isinstance(state.decision(), Shift) else 0.0)
    row.append(1.0 if active and turns == 0 else 0.0)
    row.append(float((seat - state.first) % len(state.players)))
    row.append(float(state.round))
    row.append(float(stock.all_stars()))
    row.append(float(stock.life))
    row.append(float(stock.nebulae + (len(state.tray.nebulae) if active else 0)))
    return row
