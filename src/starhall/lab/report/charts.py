"""Lays figures out for the report's charts, which are plain HTML and CSS."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from starhall.lab.rates import Spread

MOST_BINS = 28
MOST_TICKS = 7


@dataclass(frozen=True)
class Bin:
    """A range of values, with each pack's share of them."""

    label: str
    tick: str
    shares: list[float]


@dataclass(frozen=True)
class Histogram:
    """`top` is the share at which the chart ends."""

    bins: list[Bin]
    top: float


def histogram(spreads: Sequence[Spread]) -> Histogram:
    """The spreads on one axis, in bins of a round width."""
    values = [value for spread in spreads for value in spread.counts]
    least, most = min(values), max(values)
    # Whole rounds make a game's length jump in steps, and empty bins between them say nothing.
    step = math.gcd(*(value - least for value in values)) or 1
    if (most - least) // step < MOST_BINS:
        width, start, span = step, least, 0
    else:
        width = _round_step((most - least) / (MOST_BINS - 1))
        start, span = least // width * width, width - 1
    starts = range(start, most + 1, width)
    every = _round_step(len(starts) / MOST_TICKS)
    bins = [
        Bin(
            label=f"{low} to {low + span}" if span else str(low),
            tick="" if low // width % every else str(low),
            shares=[_share(spread, low, low + span) for spread in spreads],
        )
        for low in starts
    ]
    tallest = max(share for each in bins for share in each.shares)
    return Histogram(bins, math.ceil(tallest * 20) / 20)


def rate_axis(highest: float) -> float:
    """Where an axis of shares ends, so that small differences show."""
    return next(top for top in (0.4, 0.6, 0.8, 1.0) if highest <= top or top == 1)


def _share(spread: Spread, low: int, high: int) -> float:
    inside = sum(times for value, times in spread.counts.items() if low <= value <= high)
    return inside / sum(spread.counts.values())


def _round_step(least: float) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))
