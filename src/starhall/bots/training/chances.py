"""Fits the two outputs that turn a network's leads into chances of winning.

Results are too noisy to shape the layers, and TD returns inherit the layers' bias. So these
outputs are fitted last, to the plain results of games that the network has not learned from.
"""

from collections.abc import Iterator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from starhall.bots.training.model import Model, layers, log_shares, with_the_game
from starhall.bots.training.selfplay import WATCHED, Played
from starhall.bots.training.trainer import BATCH, Filling, Kept, table_of
from starhall.bots.weights import DECIMALS, HEAD, Weights

SPREADS = np.array([0.03, 0.3])
"""How far one deviation of a unit is expected to move the sharpness, and the shift."""
BIAS_SPREADS = np.array([0.3, 1.5])
STEPS = 300


def log_chances(head: Array, units: Array, leads: Array, seated: Array, is_team: bool) -> Array:
    """As `Learned.chances`."""
    outputs = units @ head[:-1] + head[-1]
    sharpness = (outputs[..., 0] * seated).sum(1, keepdims=True) / seated.sum(1, keepdims=True)
    odds = jnp.exp(3 * jax.nn.soft_sign(sharpness)) * leads + outputs[..., 1]
    return log_shares(odds, seated, is_team)


def calibrated(
    weights: Weights, games: list[Played], is_team: bool, first: Weights | None = None
) -> Weights:
    """The weights, with chances that come true in these games.

    Few games move them little: from those of the `first` weights, or else from the worth.
    """
    units, leads, seated, won = map(np.concatenate, zip(*_read(weights, games), strict=True))
    results = with_the_game(won) if is_team else won
    centres, deviations = units[seated > 0].mean(0), units[seated > 0].std(0) + 1e-3
    start = np.array(first.head()) if first else np.zeros(HEAD)

    def head_at(moves: Array) -> Array:
        slopes = moves[:-1] * SPREADS / deviations[:, None]
        return jnp.vstack([slopes, moves[-1] * BIAS_SPREADS - centres @ slopes]) + start

    def loss(moves: Array, units: Array) -> Array:
        # A game's positions share one result, so together they count as one case.
        said = log_chances(head_at(moves), units, leads, seated, is_team)
        return (moves**2).sum() / 2 - len(games) * (results * said).sum(1).mean()

    optimiser = optax.adam(optax.cosine_decay_schedule(0.1, STEPS))

    def stepped(moves: Array, moments: Any, units: Array) -> tuple[Array, Any]:
        change, moments = optimiser.update(jax.grad(loss)(moves, units), moments)
        return moves + change, moments

    step = jax.jit(stepped)
    moves, given = jnp.zeros(start.shape), jnp.asarray(units)
    moments = optimiser.init(moves)
    for _ in range(STEPS):
        moves, moments = step(moves, moments, given)
    return weights.with_head((np.asarray(head_at(moves), float).round(DECIMALS) + 0.0).tolist())


def _read(weights: Weights, games: list[Played]) -> Iterator[list[Any]]:
    """For a few games at a time, by position: the units, the leads, who is seated and who won."""
    model, seats = Model(weights, False), max(len(game.won) for game in games)
    read, together = jax.jit(layers), BATCH // WATCHED // 2  # So their cards fit too.
    for at in range(0, len(games), together):
        filling = Filling(together * WATCHED, seats, games[0].numbers.shape[2])
        for game in games[at : at + together]:
            filling.add(Kept(game, *table_of(game.cards, model)))
        batch = filling.batch
        parts = (*read(model.parameters, batch), batch.seated, batch.won)
        yield [np.asarray(part)[batch.faithful > 0] for part in parts]
