"""The chance of finishing a set of dice within a turn."""

import math
from typing import Final

from starhall.games.cosmic_run.rules.names import REAL_DICE, SIDES


def _table() -> list[list[float]]:
    odds = [[1.0 if need == 0 else 0.0] * (REAL_DICE + 1) for need in range(REAL_DICE + 1)]
    for dice in range(1, REAL_DICE + 1):
        for need in range(1, dice + 1):
            for hits in range(dice + 1):
                chance = (
                    math.comb(dice, hits) * math.pow(SIDES - 1, dice - hits) / math.pow(SIDES, dice)
                )
                odds[need][dice] += chance * odds[max(need - hits, 0)][dice - max(hits, 1)]
    return odds


_ODDS: Final = _table()


def set_odds(need: int, dice: int) -> float:
    """The chance to roll `need` more of one face with `dice` dice, keeping every match and
    giving up one die after each roll without one."""
    if need <= 0:
        return 1.0
    return _ODDS[need][dice] if need <= dice else 0.0
