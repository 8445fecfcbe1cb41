"""The value network: a learned correction to the hand-made evaluation.

One small network reads each seat's row of features. Each of its units is an amount times a gate,
both linear in the row, since most of what matters in these games is a stock times the time that
is left to use it. The units' sum is added to the row's hand-made estimate, and a softmax over the
seats gives their chances. `bots/training/model.py` is the same function in NumPy.
"""

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from starhall.bots.search.judge import Judge
from starhall.engine.standings import logistic, prospects
from starhall.engine.state import State

UNITS: Final = 8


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
@mypyc_attr(acyclic=True)
class Eight:
    """A number for each unit. As fields they stay unboxed; in lists they are ten times slower."""

    def __init__(
        self, a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float
    ) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.e = e
        self.f = f
        self.g = g
        self.h = h

    def add(self, weights: "Eight", times: float) -> None:
        """Add a multiple of the weights."""
        self.a += weights.a * times
        self.b += weights.b * times
        self.c += weights.c * times
        self.d += weights.d * times
        self.e += weights.e * times
        self.f += weights.f * times
        self.g += weights.g * times
        self.h += weights.h * times

    def gated(self, gates: "Eight") -> float:
        """The sum of these amounts, each let through its gate."""
        total = self.a * _gate(gates.a) + self.b * _gate(gates.b) + self.c * _gate(gates.c)
        total += self.d * _gate(gates.d) + self.e * _gate(gates.e) + self.f * _gate(gates.f)
        return total + self.g * _gate(gates.g) + self.h * _gate(gates.h)


def _gate(signal: float) -> float:
    return 1.0 + signal / (1.0 + abs(signal))


def _eights(matrix: list[list[float]]) -> list[Eight]:
    return [Eight(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]) for w in matrix]


@final
class Network(Judge):
    """Judges by weights that have a row for each input and a column for each unit."""

    def __init__(
        self,
        amounts: list[list[float]],
        gates: list[list[float]],
        sharpness: float = 1.0,
        shift: float = 0.0,
    ) -> None:
        self.amounts = _eights(amounts)
        self.gates = _eights(gates)
        self.sharpness = sharpness
        self.shift = shift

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
        amounts = Eight(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        gates = Eight(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        for at, value in enumerate(row):
            if value != 0.0:
                amounts.add(self.amounts[at], value)
                gates.add(self.gates[at], value)
        return row[0] + amounts.gated(gates)
