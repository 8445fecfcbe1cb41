"""Trains the modes of a game, with a checkpoint after each generation."""

import csv
import shutil
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import Any

from starhall.bots import weights
from starhall.bots.judging import fits, shipped_weights
from starhall.bots.networks import digests
from starhall.bots.search.network import inputs_for
from starhall.bots.training.chances import calibrated
from starhall.bots.training.generation import Generation, Outcome
from starhall.bots.training.selfplay import Played
from starhall.bots.training.trainer import Trainer, rate_at
from starhall.bots.weights import ANY_PACK, Weights
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.packs.digest import play_digest
from starhall.packs.schema import Content
from starhall.packs.versions import released
from starhall.system.files import replacing

GENERATION = 192
"""The most games that are played with the same weights."""
SIDE_SHARE = 3
"""The first mode gets so many times the games of each other."""
WATCHED_SHARE, MOST_WATCHED = 0.25, 4000
"""After the games to learn from, so many more are watched, to fit the chances."""

Player = Callable[[Generation], Iterable[Outcome]]


def in_this_process(generation: Generation) -> Iterable[Outcome]:
    """Play a generation without workers."""
    return map(generation.play, range(generation.games))


@dataclass
class Progress:
    """Where the training of one mode stands."""

    weights: Weights | None
    games: int = 0
    curve: list[tuple[int, float]] = field(default_factory=list)
    """The games learned from, and the share of the trial games that were then won."""
    watched: int = 0
    is_calibrated: bool = False


@dataclass(frozen=True)
class Course:
    """What to train. A run that is cut short goes on from its checkpoint, with a new window."""

    game: Game
    modes: tuple[str, ...]
    games: int
    """For the first of the modes."""
    seed: int
    out: Path
    any_pack: bool = False
    """Begin from nothing, and learn packs that are varied at random."""
    minutes: float | None = None
    """The most that a mode may take, where the games are not reached sooner."""
    kept: list[Path] = field(default_factory=list, init=False)
    """The copy of an earlier `out`, once a network in it has been replaced."""
    faults: list[str] = field(default_factory=list, init=False)
    """For each varied pack that was given up, the reason."""

    def wanted(self, mode: str) -> int:
        """How many games a mode is to have."""
        return self.games if mode == self.modes[0] else max(self.games // SIDE_SHARE, 1)

    def to_watch(self, mode: str) -> int:
        """How many more it is to have, for the chances."""
        return min(round(self.wanted(mode) * WATCHED_SHARE), MOST_WATCHED)

    def run(self, mode: str, play: Player = in_this_process) -> Iterator[Progress]:
        """Train a mode. Yields at first and after each checkpoint.

        Only a finished network is written to `out`, where bots may find it.
        """
        self._trained()  # Another's file is refused before any game is played.
        setups, wanted = setups_of(self.game, mode), self.wanted(mode)
        if not setups:
            return
        plainest, began = setups[0], time.monotonic()
        first = None if self.any_pack else shipped_weights(plainest)
        now = self._resume(mode, plainest) or Progress(first or self._head_start(mode))
        seats, places = max(each.num_seats for each in setups), len(inputs_for(plainest).places)
        trainer = Trainer(now.weights, seats, plainest.is_team, self.seed + now.games)
        options = [each.options for each in setups]
        job = Generation(plainest, self._packs(), options, self.any_pack, None, first, "", 0)
        yield now
        while (done := max(now.games / wanted, self._share_of_time(began, 1))) < 1:
            size, seed = min(GENERATION, wanted - now.games), f"{self.seed} {mode} {now.games}"
            outcomes = self._played(replace(job, weights=now.weights, seed=seed, size=size), play)
            if outcomes[0].trial:
                now.curve.append((now.games, fmean(outcomes[0].trial)))
            if games := [game for outcome in outcomes for game in outcome.played]:
                now.weights = trainer.learn(games, places, rate_at(done, first is None))
            now.games, now.is_calibrated = now.games + max(len(games), 1), False
            self._save(mode, now)
            yield now
        if now.games and not now.is_calibrated:
            yield from self._calibrate(mode, now, job, play)
        if now.weights:
            # Another run may have finished a mode in the meantime.
            trained = self._trained()
            if trained.get(mode, now.weights) != now.weights and not self.kept:
                self._keep()
            weights.write(self.out, self._names()[0], trained | {mode: now.weights})

    def _calibrate(
        self, mode: str, now: Progress, job: Generation, play: Player
    ) -> Iterator[Progress]:
        """Fit the chances. For any pack, fit them again to each built-in one, where they can be
        much truer."""
        job = replace(job, weights=now.weights, watched=True)
        alone = [replace(job, packs=[pack], is_varied=False) for pack in job.packs]
        stages, heads = [job, *(alone if self.any_pack else ())], {}
        for stage in stages:
            games = yield from self._watched(mode, now, stage, play, 1 / len(stages))
            if not (now.weights and games):
                continue
            if stage is job:
                now.weights = calibrated(now.weights, games, job.game.is_team, job.first)
            else:
                built = job.game.setup.definition.build(job.setups[0], stage.packs[0])
                fitted = calibrated(now.weights, games, built.is_team, now.weights)
                heads[play_digest(built.setup.components)] = fitted.head()
        now.weights, now.is_calibrated = now.weights and replace(now.weights, heads=heads), True
        self._save(mode, now)

    def _watched(
        self, mode: str, now: Progress, job: Generation, play: Player, share: float
    ) -> Generator[Progress, None, list[Played]]:
        end, began = now.watched + int(share * self.to_watch(mode)), time.monotonic()
        games: list[Played] = []
        while now.watched < end and self._share_of_time(began, share * WATCHED_SHARE) < 1:
            size, seed = min(GENERATION, end - now.watched), f"{self.seed} {mode} +{now.watched}"
            outcomes = self._played(replace(job, seed=seed, size=size), play)
            more = [game for outcome in outcomes for game in outcome.played]
            games += more
            now.watched += max(len(more), 1)
            yield now
        return games

    def _played(self, job: Generation, play: Player) -> list[Outcome]:
        outcomes = sorted(play(job), key=lambda outcome: outcome.number)
        self.faults.extend(outcome.fault for outcome in outcomes if outcome.fault)
        return outcomes

    def checkpoint(self, mode: str) -> Path:
        """Where a mode's training stands."""
        return self.out.with_name(f"{self.out.stem}.{mode}.checkpoint")

    def curve(self, mode: str) -> Path:
        """Where a mode's learning curve is written."""
        return self.checkpoint(mode).with_suffix(".csv")

    def _packs(self) -> list[Content]:
        """The game's pack. For any pack, every built-in one too."""
        own = self.game.setup.pack
        others = released(self.game.setup.definition).values() if self.any_pack else ()
        return [own, *(pack for pack in others if pack != own)]

    def _head_start(self, mode: str) -> Weights | None:
        """What another mode has learned about the cards."""
        others = [found for other, found in self._trained().items() if other != mode]
        return others[0] if others and self.any_pack else None

    def _share_of_time(self, began: float, part: float) -> float:
        """How much has passed of a stage that has so many parts of the minutes."""
        minutes = (time.monotonic() - began) / 60
        return minutes * (1 + WATCHED_SHARE) / part / self.minutes if self.minutes else 0

    def _names(self) -> list[str]:
        return [ANY_PACK] if self.any_pack else digests(self.game)

    def _keep(self) -> None:
        copies = (self.out.with_stem(f"{self.out.stem}.earlier-{n}") for n in count(1))
        copy = next(path for path in copies if not path.exists())
        with replacing(copy) as draft:
            shutil.copy2(self.out, draft)
        self.kept.append(copy)

    def _trained(self) -> dict[str, Any]:
        if not self.out.exists():
            return {}
        try:
            trained_on, modes = weights.read(self.out)
        except SetupError as error:
            raise SetupError(
                f"{self.out} cannot be used as a network. Name another file, or move it away."
            ) from error
        if trained_on not in self._names():
            raise SetupError(f"{self.out} holds a network for another pack. Name another file.")
        if not all(isinstance(each, Weights) for each in modes.values()):
            raise SetupError(f"{self.out} holds a network of format 1. Name another file.")
        return modes

    def _save(self, mode: str, now: Progress) -> None:
        if now.weights:
            more = {"seed": self.seed, "games": now.games, "curve": now.curve}
            more["calibrated"] = now.is_calibrated
            weights.write(self.checkpoint(mode), self._names()[0], {mode: now.weights}, **more)
            with replacing(self.curve(mode)) as draft, draft.open("w", newline="") as file:
                csv.writer(file).writerows([("games", "won"), *now.curve])

    def _resume(self, mode: str, game: Game) -> Progress | None:
        path = self.checkpoint(mode)
        if not path.exists():
            return None
        pack, modes = weights.read(path)
        with weights.opened(path) as saved:
            found = modes[mode]
            if pack not in self._names() or saved["seed"] != self.seed:
                raise SetupError(
                    f"The checkpoint {path} is for another pack or seed. Delete it to start afresh."
                )
            if not isinstance(found, Weights):
                raise ValueError("it is no checkpoint")
            if not fits(found, game):
                raise ValueError("it has other inputs than this version of the game")
            curve = [(int(games), float(won)) for games, won in saved["curve"]]
            return Progress(found, int(saved["games"]), curve, 0, saved.get("calibrated") is True)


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
