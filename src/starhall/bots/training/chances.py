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

from starhall.bots.search.network import SECOND
from starhall.bots.training.model import Model, layers, log_shares, with_the_game
from starhall.bots.training.selfplay import WATCHED, Played
from starhall.bots.training.trainer import BATCH, Filling, Kept, table_of
from starhall.bots.weights import DECIMALS, Weights

SPREADS = np.array([0.03, 0.3])
"""How far one deviation of a unit is expected to move the sharpness, and the shift."""
BIAS_SPREADS = np.array([0.3, 1.5])
STEPS = 300
_IN_MIX, _IN_OUT = np.s_[:, 2 * SECOND + 1 : 2 * SECOND + 3], np.s_[:, 1:3]


def head_of(weights: Weights) -> Any:
    """The two outputs' weights: a row for each unit of both layers, and last the biases."""
    mix, out, bias = (np.array(weights.parts[name]) for name in ("mix", "out", "mix_bias"))
    return np.concatenate([mix[_IN_MIX], out[_IN_OUT], bias[_IN_MIX]])


def _with_head(weights: Weights, head: Any) -> Weights:
    mix, out, bias = (np.array(weights.parts[name]) for name in ("mix", "out", "mix_bias"))
    rounded = np.asarray(head, float).round(DECIMALS) + 0.0
    mix[_IN_MIX], out[_IN_OUT], bias[_IN_MIX] = np.split(rounded, [len(mix), -1])
    changed = {"mix": mix.tolist(), "out": out.tolist(), "mix_bias": bias.tolist()}
    return Weights(weights.terms, weights.parts | changed)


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
    start = head_of(first) if first else np.zeros_like(head_of(weights))

    def head_at(moves: Array) -> Array:
        slopes = moves[:-1] * SPREADS / deviations[:, None]
        return jnp.vstack([slopes, moves[-1] * BIAS_SPREADS - centres @ slopes]) + start

    def loss(moves: Array, units: Array) -> Array:
        # A game's positions share one result, so together they count as one case.
        said = log_chances(head_at(moves), units, leads, seated, is_team)
        return (moves**2).sum() / 2 - len(games) * (results * said).sum(1).mean()

    optimiser = optax.adam(optax.cosine_decay_schedule(0.1, STEPS))

    @jax.jit
    def stepped(moves: Array, moments: Any, units: Array) -> tuple[Array, Any]:
        change, moments = optimiser.update(jax.grad(loss)(moves, units), moments)
        return moves + change, moments

    moves, given = jnp.zeros(start.shape), jnp.asarray(units)
    moments = optimiser.init(moves)
    for _ in range(STEPS):
        moves, moments = stepped(moves, moments, given)
    return _with_head(weights, head_at(moves))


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
