"""Rates with their uncertainty."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, with its 95% interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, trials: int) -> Self:
        """Wilson's interval, which stays sound near 0 and 1 and for few trials."""
        rate = hits / trials
        pull = Z * Z / trials
        centre = (rate + pull / 2) / (1 + pull)
        margin = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
        low = 0.0 if hits == 0 else centre - margin
        high = 1.0 if hits == trials else centre + margin
        return cls(rate, low, high)
