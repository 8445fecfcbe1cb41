"""The games that one set of weights plays, as numbered tasks for any process."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from starhall.bots.search.judge import BY_HAND, Judge
from starhall.bots.search.network import Fitted, Learned, Network
from starhall.bots.training.selfplay import SEED_BITS, Played, Recorder
from starhall.bots.weights import Weights
from starhall.engine.errors import SetupError, StarhallError
from starhall.engine.game import Game
from starhall.packs.schema import Content
from starhall.packs.varying import varied_pack

GAMES_A_TASK = 16
TRIALS = 6
PLAINEST = 0.4
"""The share of tasks that the first setup gets, beside its part of the rest. A team's setups are
its levels, and get equal shares."""
VARIED = 0.7
"""The share of tasks with a pack of their own, where packs are varied."""
ENOUGH_WORK, MOST_WORK = 160_000, 500_000
"""In rows that searches have read. Where packs are varied, a task begins no game past the first,
so that large tables and intricate cards do not take all the time. It gives up at the second."""
IN_EARNEST = 0.3
"""The share of games without experiments, whose results reach all the way back."""
DARING, TEAM_DARING = 0.05, 0.02


@dataclass(frozen=True)
class Outcome:
    """What a task gives."""

    number: int
    played: list[Played]
    trial: list[float]
    """The network's share of the win in each game that measured it."""
    fault: str = ""
    """Why a varied pack was given up."""


@dataclass(frozen=True)
class Generation:
    """Task 0 is a trial: against the `first` weights, or as a team, in the first setup."""

    game: Game
    packs: list[Content]
    """Those that are played, and varied if `is_varied`."""
    setups: list[dict[str, Any]]
    is_varied: bool
    weights: Weights | None
    first: Weights | None
    seed: str
    size: int
    """How many games are played at most."""
    watched: bool = False
    """The games are for fitting the chances, and have no trial and no experiments."""

    @property
    def games(self) -> int:
        """How many tasks there are, as the lab's workers ask."""
        return -(-self.size // GAMES_A_TASK)

    def play(self, number: int) -> Outcome:
        """Perform one task."""
        rng = random.Random(f"{self.seed} {number}")
        seeds = [rng.getrandbits(SEED_BITS) for _ in range(GAMES_A_TASK)]
        del seeds[self.size - number * GAMES_A_TASK :]
        found, pack = self.game.setup.definition, rng.choice(self.packs)
        if number == 0 and self.games > 1 and not self.watched:
            return self._trial(self.game, seeds[:TRIALS])
        is_plainest = rng.random() < PLAINEST and not self.game.is_team
        options = self.setups[0] if is_plainest else self._mixed(pack, rng)
        if not self.is_varied or rng.random() > VARIED:
            recorder = Recorder(found.build(options, pack), watches=self.watched)
            return Outcome(number, list(self._practice(recorder, seeds, rng)), [])
        played: list[Played] = []
        try:
            game = found.build(options, varied_pack(found, pack, rng))
            recorder = Recorder(game, MOST_WORK / game.num_seats, self.watched)
            played.extend(self._practice(recorder, seeds, rng))
        except StarhallError as error:
            return Outcome(number, played, [], str(error))
        return Outcome(number, played, [])

    def _mixed(self, pack: Content, rng: random.Random) -> dict[str, Any]:
        """Each option from any setup, so that no level goes with one player count alone."""
        options = {name: rng.choice(self.setups)[name] for name in self.setups[0]}
        try:
            self.game.setup.definition.build(options, pack)
        except SetupError:
            return rng.choice(self.setups)
        return options

    def _practice(
        self, recorder: Recorder, seeds: list[int], rng: random.Random
    ) -> Iterator[Played]:
        game = recorder.game
        judges = [_judge(self._network, game)] * game.num_seats
        daring = 0 if self.watched else TEAM_DARING if game.is_team else DARING
        for seed in seeds:
            if self.is_varied and recorder.work * game.num_seats > ENOUGH_WORK:
                return
            yield recorder.play(judges, seed, 0 if rng.random() < IN_EARNEST else daring)

    def _trial(self, game: Game, seeds: list[int]) -> Outcome:
        recorder, own = Recorder(game), _judge(self._network, game)
        rival = own if game.is_team else _judge(_ready(self.first), game)
        seats, played, won = range(game.num_seats), [], []
        for at in range(len(seeds)):
            seat = at % len(seats)
            judges = [own if each == seat else rival for each in seats]
            played.append(recorder.play(judges, seeds[at if game.is_team else at - seat], 0))
            won.append(played[-1].won[seat])
        return Outcome(0, played if game.is_team else [], won)

    @cached_property
    def _network(self) -> Network | None:
        return _ready(self.weights)


def _ready(weights: Weights | None) -> Network | None:
    return weights.network() if weights else None


def _judge(network: Network | None, game: Game) -> Judge:
    return Learned(Fitted(network, game)) if network else BY_HAND
