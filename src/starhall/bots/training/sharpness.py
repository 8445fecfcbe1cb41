"""Corrects a network that is too sure, or too unsure, of games that it did not learn from."""

from collections.abc import Iterable

import numpy as np

from starhall.bots.training.model import chances
from starhall.bots.training.selfplay import Floats, Games
from starhall.bots.weights import Weights

FACTORS = np.arange(25, 76) / 50
STANDARD_ERRORS = 2
LEAST_CHANCE = 1e-6


def fitted_sharpness(weights: Weights, fresh: Iterable[Games], team: bool) -> float:
    """The factor on the log-odds that forecasts these games best, or 1 if that is within noise."""
    raw = np.concatenate([weights.amounts, weights.gates], axis=1, dtype=np.float32)
    losses = np.concatenate([_losses(games, raw, team) for games in fresh])
    unchanged = len(FACTORS) // 2
    slopes = losses[:, unchanged + 1] - losses[:, unchanged - 1]
    if abs(slopes.mean()) <= STANDARD_ERRORS * slopes.std() / len(slopes) ** 0.5:
        return 1.0
    return float(FACTORS[losses.mean(axis=0).argmin()])


def _losses(games: Games, raw: Floats, team: bool) -> Floats:
    """The mean cross-entropy by game and factor. A game's positions share one result."""
    said, won = chances(games.rows, raw, team)[0], games.results
    if team:
        said, won = (np.stack([each[..., 0], 1 - each[..., 0]], axis=-1) for each in (said, won))
    odds = np.log(np.maximum(said, LEAST_CHANCE))[..., None] * FACTORS
    logs = odds - np.logaddexp.reduce(odds, axis=2, keepdims=True)
    found: Floats = -(logs.mean(axis=1) * won[..., None]).sum(axis=1)
    return found
