"""Networks of format 1, which users trained on a pack of their own. They know cards by place.

Each of eight units is an amount times a gate, both linear in a seat's row of `State.features`.
Their sum is added to the row's hand-made estimate, and a softmax over the seats gives the chances.
"""

import math
from typing import final

from starhall.bots.search.judge import Judge
from starhall.bots.search.vectors import LANES, Eight
from starhall.engine.standings import logistic, prospects
from starhall.engine.state import State


def inputs(state: State) -> list[list[float]]:
    """The game's features, with each estimate made relative to the rivals', and the table's size.

    Every row ends in a 1, which carries the biases.
    """
    rows = state.features()
    seats = len(rows)
    mean = 0.0
    best = second = -math.inf
    for row in rows:
        mean += row[0] / seats
        second = max(second, min(best, row[0]))
        best = max(best, row[0])
    for row in rows:
        estimate = row[0]
        if state.game.is_team:
            row.append(0.0)
        else:
            row[0] = estimate - mean
            row.append(estimate - (second if estimate == best else best))
        row.append(abs(row[0]))
        row.append(float(seats - 2))
        row.append(1.0)
    return rows


@final
class FirstNetwork(Judge):
    """Judges by weights that have a row for each input and a column for each unit."""

    def __init__(
        self,
        amounts: list[list[float]],
        gates: list[list[float]],
        sharpness: float = 1.0,
        shift: float = 0.0,
    ) -> None:
        self.amounts = [Eight(row) for row in amounts]
        self.gates = [Eight(row) for row in gates]
        self.sharpness = sharpness
        self.shift = shift

    def worth(self, state: State, seat: int) -> float:
        """The seat's chance of winning."""
        return self.chances(state)[seat]

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning. A finished game needs no guess."""
        if state.is_over:
            return state.evaluate()
        odds = [self.sharpness * self._log_odds(row) for row in inputs(state)]
        if not state.game.is_team:
            return prospects(odds, 1.0)
        total = 0.0
        for each in odds:
            total += each
        return [logistic(total / len(odds) + self.shift)] * len(odds)

    def _log_odds(self, row: list[float]) -> float:
        amounts, gates = Eight([0.0] * LANES), Eight([0.0] * LANES)
        for at, value in enumerate(row):
            if value != 0.0:
                amounts.add(self.amounts[at], value)
                gates.add(self.gates[at], value)
        amounts.gate(amounts, gates)
        return row[0] + amounts.total()
