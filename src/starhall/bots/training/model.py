"""The value network in JAX, which fits it on a GPU where there is one."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # It needs a few hundred MB.

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from starhall.bots.search.network import CARD, FIRST, SECOND
from starhall.bots.weights import DECIMALS, Weights, shapes

MOST_TERMS = 2048
"""The rows of the table of terms. Row 0 is for none."""
TRACE = 0.85
"""TD's lambda, for a step from one kept position to the next."""
AVERAGING = 0.02
"""Play uses a moving average of the weights, which takes in so much of them at each step."""
DECAY = 1.0
LEAST_SPREAD = 0.4

Parameters = dict[str, Array]


class Batch(NamedTuple):
    """Games end to end. The first axis is the position and the next the seat, but for `terms`
    and `sizes`, which list each card's, and `held`, whose rows are as in `Played`."""

    terms: Any
    sizes: Any
    numbers: Any
    held: Any
    estimates: Any
    seated: Any
    faithful: Any
    is_last: Any
    worth: Any
    won: Any


def _gated(amounts: Array, signals: Array) -> Array:
    return amounts * (1 + jax.nn.soft_sign(signals))


def _pooled(weights: Parameters, batch: Batch) -> Array:
    """The sum of the cards' vectors at each position, seat and place."""
    cards = (weights["terms"][batch.terms] * batch.sizes[..., None]).sum(1)
    (positions, seats), places = batch.seated.shape, len(weights["places"]) // CARD
    position, seat, place, card = batch.held.T
    slots = (position * seats + seat) * places + place
    return jax.ops.segment_sum(_gated(cards, cards)[card], slots, positions * seats * places)


def layers(weights: Parameters, batch: Batch) -> tuple[Array, Array]:
    """By position and seat, the units of both layers, and the corrected estimate."""
    positions, seats = batch.seated.shape
    centres, scales = jax.lax.stop_gradient(weights["scaling"])
    numbers = batch.numbers.reshape(positions * seats, -1)
    first = ((numbers - centres) * scales) @ weights["numbers"] + weights["bias"]
    if len(weights["places"]):
        first += _pooled(weights, batch).reshape(positions * seats, -1) @ weights["places"]
    first = first.reshape(positions, seats, FIRST)
    units = _gated(first[..., : FIRST // 2], first[..., FIRST // 2 :])
    mixed = units @ weights["mix"][:, : 2 * SECOND] + weights["mix_bias"][:, : 2 * SECOND]
    seated = batch.seated[..., None]
    table = seated.sum(1, keepdims=True)
    told = mixed[..., SECOND:] * seated
    second = mixed[..., :SECOND] + (told.sum(1, keepdims=True) - told) / jnp.maximum(table - 1, 1)
    hidden = jnp.concatenate([units, _gated(second, second)], -1)
    last = jnp.concatenate([weights["mix"][:, 2 * SECOND], weights["out"][:, 0]])
    return hidden, batch.estimates + hidden @ last + weights["mix_bias"][0, 2 * SECOND]


def log_shares(odds: Array, seated: Array, is_team: bool) -> Array:
    """Rivals share the win. A team shares it with the game, as if that were a second seat."""
    if not is_team:
        return jax.nn.log_softmax(jnp.where(seated > 0, odds, -1e4))
    mean = (odds * seated).sum(1) / seated.sum(1)
    return jax.nn.log_sigmoid(jnp.stack([mean, -mean], 1))


def with_the_game(results: Array) -> Array:
    """A team's results, and the game's."""
    return jnp.stack([results[:, 0], 1 - results[:, 0]], 1)


def returns(values: Array, results: Array, batch: Batch, trace: float) -> Array:
    """The TD(lambda) return of each position. An experiment cuts it."""
    faithful, is_last = batch.faithful[:, None], batch.is_last[:, None]
    keep = jnp.where(is_last, 0, trace) * faithful
    onward = jnp.where(is_last, results, (1 - trace) * jnp.roll(values, -1, 0))
    own = jnp.where(faithful > 0, onward, values)
    _, found = jax.lax.associative_scan(
        lambda later, now: (now[0] * later[0], now[1] + now[0] * later[1]),
        (keep, own),
        reverse=True,
    )
    return found


def _loss(weights: Parameters, batch: Batch, is_team: bool) -> Array:
    said = log_shares(layers(weights, batch)[1], batch.seated, is_team)
    ends = with_the_game(batch.worth) if is_team else batch.worth
    targets = returns(jax.lax.stop_gradient(jnp.exp(said)), ends, batch, TRACE)
    return -((targets * said).sum(1) * batch.faithful).mean()


class Model:
    """The weights in training, with the terms that have a row so far."""

    def __init__(self, start: Weights, is_team: bool) -> None:
        self.terms = {term: row for row, term in enumerate(start.terms, 1)}
        table = np.zeros((MOST_TERMS, CARD), np.float32)
        table[1 : len(self.terms) + 1] = np.reshape(list(start.terms.values()), (-1, CARD))
        sizes = shapes(*start.sizes())
        parts = {name: np.reshape(rows, sizes[name]) for name, rows in start.parts.items()}
        self.parameters = {
            name: jnp.asarray(each, jnp.float32)
            for name, each in (parts | {"terms": table}).items()
        }
        self._average = self.parameters
        decays = {name: name not in ("scaling", "bias", "mix_bias") for name in self.parameters}
        self._optimiser = optax.chain(
            optax.clip_by_global_norm(1.0),
            optax.adamw(1.0, b2=0.99, weight_decay=DECAY, mask=decays),
        )
        self._moments = self._optimiser.init(self.parameters)
        self._step: Callable[..., Any] = jax.jit(lambda *given: self._stepped(is_team, *given))

    def row_of(self, term: str) -> int:
        """A term's row in the table. Once that is full, further terms have none."""
        if len(self.terms) + 1 < MOST_TERMS:
            return self.terms.setdefault(term, len(self.terms) + 1)
        return self.terms.get(term, 0)

    def fit(self, batch: Batch, rate: float) -> None:
        """Take one step."""
        stepped = self._step(self.parameters, self._average, self._moments, batch, rate)
        self.parameters, self._average, self._moments = stepped

    def _stepped(
        self, is_team: bool, now: Parameters, average: Parameters, moments: Any, *given: Any
    ) -> tuple[Parameters, Parameters, Any]:
        batch, rate = given
        changes, moments = self._optimiser.update(
            jax.grad(_loss)(now, batch, is_team), moments, now
        )
        now = {name: each + rate * changes[name] for name, each in now.items()}
        return now, optax.incremental_update(now, average, AVERAGING), moments

    def weights(self) -> Weights:
        """The weights to play with, as a file holds them."""
        found = {
            n: np.asarray(each, float).round(DECIMALS) + 0.0 for n, each in self._average.items()
        }
        table = found.pop("terms")
        terms = {term: table[row].tolist() for term, row in self.terms.items() if table[row].any()}
        return Weights(terms, {name: each.tolist() for name, each in found.items()})


def first_weights(numbers: Any, places: int, seed: int) -> Weights:
    """A network that corrects nothing yet, scaled for these rows of numbers."""
    rng = np.random.default_rng(seed % 2**64)
    sizes = shapes(numbers.shape[1], places)
    parts = {
        name: rng.normal(0, 0.5 / max(size[0], 16) ** 0.5, size) for name, size in sizes.items()
    }
    parts["scaling"] = np.stack([numbers.mean(0), 1 / np.maximum(numbers.std(0), LEAST_SPREAD)])
    parts["numbers"] *= 0.5
    parts["out"] *= 0
    parts["mix"][:, 2 * SECOND :] = parts["mix_bias"][:, 2 * SECOND :] = 0
    return Weights({}, {name: each.round(DECIMALS).tolist() for name, each in parts.items()})


def device() -> str:
    """What does the fitting."""
    return str(jax.devices()[0].device_kind)
