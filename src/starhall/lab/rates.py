"""Rates with their uncertainty."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

Z = NormalDist().inv_cdf(0.975)
FOUR_IN_FIVE = NormalDist().inv_cdf(0.8)
"""A difference that is so many errors more than it takes is found four times in five."""
RISK = 0.05
"""That a report names anything by chance alone. Its kinds of finding share it."""
EFFECTS_RISK, DEAD_RISK, GAME_RISK = 0.025, 0.01, 0.015


def strict_z(questions: int, risk: float = RISK) -> float:
    """The width of intervals of which any is wrong with only this risk (Bonferroni)."""
    return NormalDist().inv_cdf(1 - risk / 2 / max(questions, 1))


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, with its 95% interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, trials: int, z: float = Z) -> Self:
        """Wilson's interval, which stays sound near 0 and 1 and for few trials."""
        rate = hits / trials
        pull = z * z / trials
        centre = (rate + pull / 2) / (1 + pull)
        margin = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
        low = 0.0 if hits == 0 else centre - margin
        high = 1.0 if hits == trials else centre + margin
        return cls(rate, low, high)

    @classmethod
    def if_any(cls, hits: float, trials: int) -> Self | None:
        """None where there was no trial."""
        return cls.of(hits, trials) if trials else None


@dataclass(frozen=True)
class Shift:
    """A change, with its 95% interval."""

    change: float
    low: float
    high: float


@dataclass(frozen=True)
class Spread:
    """A whole number that differs from game to game: its mean, with a 95% interval, and how
    often each value came up."""

    mean: float
    low: float
    high: float
    deviation: float
    counts: dict[int, int]

    @classmethod
    def of(cls, counts: Mapping[int, int], games: int) -> Self:
        """Several values from one game count as one for the interval, since they go together."""
        size = sum(counts.values())
        total = sum(value * times for value, times in counts.items())
        squares = sum(value * value * times for value, times in counts.items())
        deviation = math.sqrt((size * squares - total * total) / (size * max(size - 1, 1)))
        mean, margin = total / size, Z * deviation / math.sqrt(games)
        return cls(mean, mean - margin, mean + margin, deviation, dict(sorted(counts.items())))
