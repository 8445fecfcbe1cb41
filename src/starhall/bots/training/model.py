"""The function of `bots/search/network.py` in NumPy, with its gradient and Adam."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from starhall.bots.search.network import UNITS
from starhall.bots.training.selfplay import Floats, Games
from starhall.bots.weights import Weights

LEAST_SPREAD = 0.5
"""Keeps an input that is seldom set, such as a rare card, from being magnified."""
FIRST_GATES = 0.5
DECAY = 0.1
AVERAGING = 0.01


@dataclass
class Model:
    """`weights` has a row for each standardised input; its columns are amounts, then gates."""

    mean: Floats
    spread: Floats
    weights: Floats
    average: Floats
    """A running mean of the weights. It is steadier, so it is the one that plays."""
    drift: Floats
    power: Floats

    @classmethod
    def fresh(cls, sample: Floats, generator: np.random.Generator) -> Self:
        """A model that corrects nothing yet, scaled for rows like those in the sample."""
        mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), LEAST_SPREAD)
        mean[-1], spread[-1] = 0.0, 1.0
        weights = np.zeros((len(mean), 2 * UNITS), np.float32)
        weights[:, UNITS:] = generator.normal(0, FIRST_GATES / len(mean) ** 0.5, (len(mean), UNITS))
        zeros = np.zeros_like(weights)
        return cls(mean, spread, weights, weights.copy(), zeros, zeros + 1e-4)

    def played(self) -> Weights:
        """The averaged weights, for raw inputs."""
        raw = self._raw(self.average).astype(float)
        return Weights(raw[:, :UNITS].tolist(), raw[:, UNITS:].tolist())

    def targets(self, games: Games, team: bool, trace: float) -> Floats:
        """The lambda-return of every position. A random move cuts the trace."""
        values = chances(games.rows, self._raw(self.average), team)[0]
        targets, ahead = np.empty_like(values), games.results
        for at in reversed(range(values.shape[1])):
            here = values[:, at]
            targets[:, at] = here + games.faithful[:, at, None] * (ahead - here)
            ahead = here + trace * (targets[:, at] - here)
        return targets

    def gradient(self, rows: Floats, targets: Floats, team: bool) -> Floats:
        """Of the mean cross-entropy between the chances and the targets."""
        guessed, amounts, signals = chances(rows, self._raw(self.weights), team)
        error = ((guessed - targets) / (len(rows) * (rows.shape[1] if team else 1)))[..., None]
        softness = 1 / (1 + np.abs(signals))
        slopes = np.concatenate([1 + signals * softness, amounts * softness**2], axis=-1) * error
        slopes = slopes.reshape(-1, 2 * UNITS)
        raw = rows.reshape(-1, rows.shape[-1]).T @ slopes
        found: Floats = (raw - self.mean[:, None] * slopes.sum(axis=0)) / self.spread[:, None]
        return found

    def step(self, gradient: Floats, rate: float) -> None:
        """One step of AdamW, with one scale for each unit: a rare input must learn slowly."""
        self.drift += 0.1 * (gradient - self.drift)
        self.power += 0.01 * (np.mean(gradient**2, axis=0) - self.power)
        self.weights -= rate * (self.drift / (np.sqrt(self.power) + 1e-9) + DECAY * self.weights)
        self.average += AVERAGING * (self.weights - self.average)

    def _raw(self, weights: Floats) -> Floats:
        raw = weights / self.spread[:, None]
        raw[-1] -= self.mean @ raw
        return raw


def chances(rows: Floats, raw: Floats, team: bool) -> tuple[Floats, Floats, Floats]:
    """Each seat's chance, from rows whose last axes are seat and input; and the units' inputs."""
    units = (rows.reshape(-1, rows.shape[-1]) @ raw).reshape(*rows.shape[:-1], 2 * UNITS)
    amounts, signals = units[..., :UNITS], units[..., UNITS:]
    odds = rows[..., 0] + (amounts * (1 + signals / (1 + np.abs(signals)))).sum(axis=-1)
    if team:
        shared = 0.5 + 0.5 * np.tanh(odds.mean(axis=-1, keepdims=True) / 2)
        return np.broadcast_to(shared, odds.shape), amounts, signals
    shares = np.exp(odds - odds.max(axis=-1, keepdims=True))
    return shares / shares.sum(axis=-1, keepdims=True), amounts, signals
