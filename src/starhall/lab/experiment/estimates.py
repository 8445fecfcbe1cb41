"""Estimates whose errors allow for all the trials of one game going together."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import mul
from typing import Self

BORROWED = 4
"""An estimate from few games borrows so many games' worth of the usual variance."""
SLIGHT = 1e-9


@dataclass(frozen=True)
class Estimate:
    """A number, and each game's part in its error. Sums of estimates keep their correlation."""

    value: float
    errors: dict[int, float]
    usual: float
    """The variance that so many trials usually leave."""
    freedom: int
    """Its degrees of freedom."""

    @classmethod
    def mean(cls, values: Sequence[tuple[int, float]], variance: float) -> Self:
        """Of two values or more, each with its game, where one value usually has this variance."""
        size = len(values)
        mean = math.fsum(value for _, value in values) / size
        errors: defaultdict[int, float] = defaultdict(float)
        scale = 1 / math.sqrt(size * (size - 1))
        for game, value in values:
            errors[game] += (value - mean) * scale
        return cls(mean, dict(errors), variance / size, len(errors) - 1)

    @classmethod
    def total(cls, terms: Iterable[tuple[float, "Estimate"]]) -> Self:
        """Of estimates, each times its weight. The freedom is Welch's."""
        value = usual = doubt = 0.0
        errors: defaultdict[int, float] = defaultdict(float)
        for weight, term in terms:
            value += weight * term.value
            usual += weight**2 * term.usual
            doubt += (weight**2 * term.usual) ** 2 / max(term.freedom, 1)
            for game, error in term.errors.items():
                errors[game] += weight * error
        freedom = min(round(usual**2 / doubt), len(errors) - 1) if doubt else 0
        return cls(value, dict(errors), usual, freedom)

    @property
    def error(self) -> float:
        """The standard error."""
        seen = math.fsum(error * error for error in self.errors.values())
        return math.sqrt((self.freedom * seen + BORROWED * self.usual) / (self.freedom + BORROWED))

    def margin(self, z: float) -> float:
        """Half of the interval that would reach `z` errors if the error were known.
        It is Student's t, by Wallace's approximation."""
        n = self.freedom + BORROWED
        return self.error * math.sqrt(n * math.expm1((z * (8 * n + 3) / (8 * n + 1)) ** 2 / n))


def residuals(values: Sequence[float], columns: Iterable[Sequence[float]]) -> list[float]:
    """What least squares on the columns and a constant leaves of the values."""
    left = list(values)
    axes: list[list[float]] = []
    for column in ([1.0] * len(values), *columns):
        axis = list(column)
        for earlier in axes:
            axis = _apart(axis, earlier)
        length = math.sqrt(sum(map(mul, axis, axis)))
        if length > SLIGHT * len(axis):
            axes.append([each / length for each in axis])
            left = _apart(left, axes[-1])
    return left


def _apart(vector: list[float], unit: list[float]) -> list[float]:
    along = sum(map(mul, vector, unit))
    return [each - along * part for each, part in zip(vector, unit, strict=True)]
