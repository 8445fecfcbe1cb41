"""Bradley-Terry ratings on the Elo scale, with their uncertainty."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from starhall.lab.rates import Z

ELO = 400 / math.log(10)
PRIOR_GAMES = 1.0
"""Each player starts with this many drawn games against the field, so a sweep has a rating."""
MOST_ROUNDS = 100
CLOSE_ENOUGH = 1e-9

Matrix = list[list[float]]


@dataclass(frozen=True)
class Rating:
    """Elo points above the field's mean, with a 95% interval."""

    elo: float
    low: float
    high: float


def ratings(wins: Sequence[Sequence[float]]) -> list[Rating]:
    """The ratings that best explain how often each row beat each column."""
    count = len(wins)
    prior = PRIOR_GAMES / (count - 1) / 2
    padded = [[wins[a][b] + prior if a != b else 0.0 for b in range(count)] for a in range(count)]
    strengths = [0.0] * count
    for _ in range(MOST_ROUNDS):
        slopes, spread = _slopes_and_covariance(padded, strengths)
        steps = [sum(c * slope for c, slope in zip(row, slopes, strict=True)) for row in spread]
        longest = max(map(abs, steps))
        if longest < CLOSE_ENOUGH:
            break
        strengths = [s + step / max(longest, 1) for s, step in zip(strengths, steps, strict=True)]
    margins = [Z * math.sqrt(spread[at][at]) for at in range(count)]
    return [
        Rating(ELO * strength, ELO * (strength - margin), ELO * (strength + margin))
        for strength, margin in zip(strengths, margins, strict=True)
    ]


def _slopes_and_covariance(wins: Matrix, strengths: list[float]) -> tuple[list[float], Matrix]:
    """For Newton's method. Only differences count, so the information is singular: adding a
    constant to it, and taking that from its inverse, holds the mean at 0."""
    count = len(wins)
    slopes = [0.0] * count
    information = [[1 / count] * count for _ in range(count)]
    for a in range(count):
        for b in range(count):
            games = wins[a][b] + wins[b][a]
            chance = 1 / (1 + math.exp(strengths[b] - strengths[a]))
            slopes[a] += wins[a][b] - games * chance
            information[a][a] += games * chance * (1 - chance)
            information[a][b] -= games * chance * (1 - chance)
    return slopes, [[cell - 1 / count for cell in row] for row in _inverse(information)]


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss-Jordan, which needs no pivoting on a positive definite matrix. NumPy is an extra."""
    size = len(matrix)
    rows = [row + [float(a == b) for b in range(size)] for a, row in enumerate(matrix)]
    for at in range(size):
        pivot = rows[at] = [cell / rows[at][at] for cell in rows[at]]
        for other, row in enumerate(rows):
            if other != at:
                rows[other] = [cell - row[at] * top for cell, top in zip(row, pivot, strict=True)]
    return [row[size:] for row in rows]
