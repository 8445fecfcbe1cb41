"""Fits a network to the latest of its own games."""

import math
import random
from collections import deque
from dataclasses import dataclass
from typing import Any

import numpy as np

from starhall.bots.training.model import Batch, Model, first_weights
from starhall.bots.training.selfplay import Played
from starhall.bots.weights import Weights
from starhall.engine.inputs import Terms
from starhall.packs.terms import MOST_TERMS

BATCH = 1024
"""Positions in a step."""
TABLE, HELD = 4096, 96 * BATCH
"""The cards of a step's packs, and those in sight. A batch ends early if its games have more."""
REUSE = 24
"""How often each position is learned from, on average."""
WINDOW_BYTES = 2**31
FRESH_RATE, TUNING_RATE, LAST_RATE = 0.0015, 0.0004, 0.00005
WARM_UP = 400
"""The rate rises over so many steps, while the games to learn from are still few."""


@dataclass(frozen=True)
class Kept:
    """A game, with its pack's `table_of`."""

    played: Played
    terms: Any
    sizes: Any


class Trainer:
    """The same games, in the same order, give the same weights on one kind of processor."""

    def __init__(self, start: Weights | None, seats: int, is_team: bool, seed: int) -> None:
        self._seats, self._is_team, self._seed = seats, is_team, seed
        self._model = Model(start, is_team) if start else None
        self._window: deque[Kept] = deque()
        self._bytes = self._steps = 0
        self._random = random.Random(seed)

    def learn(self, games: list[Played], places: int, rate: float) -> Weights:
        """Take in a generation's games, and return the weights that are to play the next."""
        if self._model is None:
            rows = np.concatenate(
                [game.numbers.reshape(-1, game.numbers.shape[2]) for game in games]
            )
            start = first_weights(rows.astype(float), places, self._seed)
            self._model = Model(start, self._is_team)
        tables: dict[int, tuple[Any, Any]] = {}
        for game in games:
            if id(game.cards) not in tables:
                tables[id(game.cards)] = table_of(game.cards, self._model)
            self._window.append(Kept(game, *tables[id(game.cards)]))
            self._bytes += game.numbers.nbytes + game.held.nbytes
        while self._bytes > WINDOW_BYTES:
            oldest = self._window.popleft().played
            self._bytes -= oldest.numbers.nbytes + oldest.held.nbytes
        kept = list(self._window)
        for _ in range(math.ceil(REUSE * sum(len(game.numbers) for game in games) / BATCH)):
            self._steps += 1
            self._model.fit(self._batch(kept), rate * min(self._steps / WARM_UP, 1))
        return self._model.weights()

    def _batch(self, kept: list[Kept]) -> Batch:
        filling = Filling(BATCH, self._seats, kept[0].played.numbers.shape[2])
        while filling.add(self._random.choice(kept)):
            pass
        return filling.batch


def rate_at(progress: float, is_fresh: bool) -> float:
    """The rate of learning, which falls along half a cosine."""
    highest = FRESH_RATE if is_fresh else TUNING_RATE
    return LAST_RATE + (highest - LAST_RATE) * (1 + math.cos(math.pi * min(progress, 1))) / 2


def table_of(cards: list[Terms], model: Model) -> tuple[Any, Any]:
    """Each card's terms by row, and their sizes."""
    rows = np.zeros((len(cards), MOST_TERMS), np.int16)
    sizes = np.zeros((len(cards), MOST_TERMS), np.float32)
    for at, terms in enumerate(cards):
        rows[at, : len(terms)] = [model.row_of(term) for term in terms]
        sizes[at, : len(terms)] = list(terms.values())
    return rows, sizes * (rows > 0)


class Filling:
    """A batch, in which nothing counts until games are added."""

    def __init__(self, positions: int, seats: int, numbers: int) -> None:
        by_seat = np.zeros((4, positions, seats), np.float32)
        by_seat[1, :, 0] = 1
        self.batch = Batch(
            np.zeros((TABLE, MOST_TERMS), np.int16),
            np.zeros((TABLE, MOST_TERMS), np.float32),
            np.zeros((positions, seats, numbers), np.float16),
            np.zeros((HELD, 4), np.int32),
            *by_seat[:2],
            *np.zeros((2, positions), np.float32),
            *by_seat[2:],
        )
        self._positions = self._cards = self._held = 0

    def add(self, kept: Kept) -> bool:
        """Write a game, or as much of its end as fits. Returns whether there is room for more."""
        game, batch, at = kept.played, self.batch, self._positions
        count, seats = min(len(game.numbers), len(batch.numbers) - at), len(game.won)
        skipped = len(game.numbers) - count
        held = game.held[np.searchsorted(game.held[:, 0], skipped) :]
        if self._cards + len(game.cards) >= TABLE or self._held + len(held) > HELD:
            return False
        here = np.s_[at : at + count, :seats]
        cards = np.s_[self._cards + 1 : self._cards + 1 + len(game.cards)]
        batch.terms[cards], batch.sizes[cards] = kept.terms, kept.sizes
        shifts = np.array([at - skipped, 0, 0, self._cards])
        batch.held[self._held : self._held + len(held)] = held + shifts
        batch.numbers[here] = game.numbers[skipped:]
        batch.estimates[here] = game.estimates[skipped:]
        batch.seated[here], batch.worth[here], batch.won[here] = 1, game.worth, game.won
        batch.faithful[here[0]] = game.faithful[skipped:]
        batch.is_last[at + count - 1] = 1
        self._positions += count
        self._cards += len(game.cards)
        self._held += len(held)
        return self._positions < len(batch.numbers)
