"""Corrects a network whose chances do not come true in games that it did not learn from."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from starhall.bots.training.model import chances
from starhall.bots.training.selfplay import Floats, Games
from starhall.bots.weights import Weights

FACTORS = np.arange(25, 76) / 50
SHIFTS = np.arange(-30, 31) / 20
STANDARD_ERRORS = 2
LEAST_CHANCE = 1e-6


def calibrated(weights: Weights, fresh: Iterable[Games], team: bool) -> Weights:
    """With the sharpness and shift that forecast these games best, unless that is within noise.

    Only a team has a shift: among rivals it would cancel.
    """
    raw = np.concatenate([weights.amounts, weights.gates], axis=1, dtype=np.float32)
    losses = np.concatenate([_losses(games, raw, team) for games in fresh])
    factor, shift = len(FACTORS) // 2, losses.shape[2] // 2
    slopes = [losses[:, factor + 1, shift] - losses[:, factor - 1, shift]]
    if team:
        slopes.append(losses[:, factor, shift + 1] - losses[:, factor, shift - 1])
    if any(abs(each.mean()) > STANDARD_ERRORS * each.std() / len(each) ** 0.5 for each in slopes):
        factor, shift = divmod(int(losses.mean(axis=0).argmin()), losses.shape[2])
    return replace(
        weights, sharpness=float(FACTORS[factor]), shift=float(SHIFTS[shift]) if team else 0.0
    )


def _losses(games: Games, raw: Floats, team: bool) -> Floats:
    """The mean cross-entropy by game, factor and shift. A game's positions share one result."""
    said, won = chances(games.rows, raw, team)[0], games.results
    if team:
        said, won = (np.stack([each[..., 0], 1 - each[..., 0]], axis=-1) for each in (said, won))
    odds = (np.log(np.maximum(said, LEAST_CHANCE))[..., None] * FACTORS)[..., None]
    if team:
        odds = odds + np.stack([SHIFTS, 0 * SHIFTS])[:, None]
    logs = odds - np.logaddexp.reduce(odds, axis=2, keepdims=True)
    found: Floats = -(logs.mean(axis=1) * won[..., None, None]).sum(axis=1)
    return found
