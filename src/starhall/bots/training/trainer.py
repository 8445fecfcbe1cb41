"""Trains one mode's network: TD(lambda) on a moving window of self-play games."""

import random
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from starhall.bots.search.judge import BY_HAND
from starhall.bots.training import selfplay
from starhall.bots.training.calibrating import calibrated
from starhall.bots.training.model import Model
from starhall.bots.training.selfplay import POSITIONS, Floats, Games
from starhall.bots.weights import Weights
from starhall.engine.errors import SetupError
from starhall.engine.game import Game

GENERATION = 100
"""Games played with the same weights."""
GAMES_A_TASK = 10
WINDOW = 3000
"""How many of the latest games are learned from. It bounds the memory."""
FITS = 2
STEPS = 150
BATCH = 256
FIRST_RATE = 0.001
LAST_RATE = 0.0003
FRESH_SHARE = 4
MOST_FRESH = 500
"""A finished network is tried on a quarter as many games as it learned from, up to so many."""
TEAM_TRIES = 3
"""A team is tried on so many times more, since it has two numbers to fit and several levels."""
TRACE = 0.8
"""TD's lambda, for a step from one kept position to the next."""


@dataclass(frozen=True)
class Task:
    """A few games for one process to play."""

    game: Game
    weights: Weights | None
    seeds: list[int]
    in_earnest: bool = False


def perform(task: Task) -> Games:
    """Play the task's games."""
    judge = BY_HAND if task.weights is None else task.weights.network()
    return selfplay.play(task.game, judge, task.seeds, task.in_earnest)


def _tasks(
    setups: Iterable[Game], weights: Weights | None, seeds: random.Random, in_earnest: bool = False
) -> list[Task]:
    return [
        Task(setup, weights, [seeds.getrandbits(60) for _ in range(GAMES_A_TASK)], in_earnest)
        for setup in setups
    ]


Mapper = Callable[[Callable[[Task], Games], list[Task]], Iterable[Games]]


def setups_of(game: Game, mode: str) -> list[Game]:
    """The mode's setups that this game's pack allows, the plainest first."""
    definition, found = game.setup.definition, []
    for options in definition.setups:
        if options.get("mode", definition.modes[0].name) == mode:
            try:
                found.append(definition.build(options, game.setup.pack))
            except SetupError:
                continue
    return found


class Trainer:
    """Each generation depends on the seed and on those before it, not on who plays its games."""

    def __init__(self, setups: list[Game], seed: int, model: Model | None = None) -> None:
        self.setups = setups
        self.seed = seed
        self.model = model
        self.team = setups[0].is_team
        self.window: deque[Games] = deque(maxlen=WINDOW // GAMES_A_TASK)

    def generation(self, number: int, of: int, mapper: Mapper = map) -> Model:
        """Play games with the present weights, and learn from them and the earlier ones."""
        chooser = random.Random(f"{self.seed}/{self.setups[0].options['mode']}/{number}")
        weights = None if self.model is None else self.model.played()
        tasks = _tasks(self._schedule(number * GENERATION, GENERATION), weights, chooser)
        self.window.extend(mapper(perform, tasks))
        generator = np.random.default_rng(chooser.getrandbits(60))
        if self.model is None:
            rows = [games.rows.reshape(-1, games.rows.shape[-1]) for games in self.window]
            self.model = Model.fresh(np.concatenate(rows), generator)
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * number / of
        for _ in range(FITS):
            self._fit(self.model, rate, generator)
        return self.model

    def finished(self, weights: Weights, generations: int, mapper: Mapper = map) -> Weights:
        """The weights with the sharpness and shift that they show in fresh games.

        Haste and random moves cost rivals alike, but lose a team's games, so it plays in earnest.
        Its levels take equal turns: the easiest is mostly won, and shows little of a bias.
        """
        chooser = random.Random(f"{self.seed}/{self.setups[0].options['mode']}/fresh")
        games = min(generations * GENERATION // FRESH_SHARE, MOST_FRESH)
        if self.team:
            setups = islice(cycle(self.setups), games * TEAM_TRIES // GAMES_A_TASK)
            tasks = _tasks(setups, weights, chooser, in_earnest=True)
        else:
            tasks = _tasks(self._schedule(0, games), weights, chooser)
        return calibrated(weights, mapper(perform, tasks), self.team)

    def _schedule(self, played: int, games: int) -> list[Game]:
        """Every other task has the plainest setup, and the rest take turns."""
        return [
            self.setups[turn // 2 % len(self.setups) if turn % 2 else 0]
            for turn in range(played // GAMES_A_TASK, (played + games) // GAMES_A_TASK)
        ]

    def _fit(self, model: Model, rate: float, generator: np.random.Generator) -> None:
        # A small window would be learned by heart.
        steps = min(STEPS, 1 + len(self.window) * GAMES_A_TASK * POSITIONS // (2 * BATCH))
        sizes = Counter(games.rows.shape[2] for games in self.window)
        samples = [
            self._sample(model, seats, steps * max(BATCH * count // len(self.window), 1), generator)
            for seats, count in sizes.items()
        ]
        for step in range(steps):
            gradient = np.zeros_like(model.weights)
            for rows, targets in samples:
                share = len(rows) / (steps * BATCH)
                gradient += share * model.gradient(
                    rows[step::steps], targets[step::steps], self.team
                )
            model.step(gradient, rate)

    def _sample(
        self, model: Model, seats: int, count: int, generator: np.random.Generator
    ) -> tuple[Floats, Floats]:
        """Positions with so many seats, in no order, and what their chances should be."""
        tasks = [games for games in self.window if games.rows.shape[2] == seats]
        rows, targets = [], []
        for games in tasks:
            where = np.argwhere(games.faithful)
            picked = tuple(where[generator.integers(len(where), size=-(-count // len(tasks)))].T)
            rows.append(games.rows[picked])
            targets.append(model.targets(games, self.team, TRACE)[picked])
        order = generator.permutation(sum(map(len, rows)))[:count]
        return np.concatenate(rows)[order], np.concatenate(targets)[order]
