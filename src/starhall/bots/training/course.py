"""Trains the modes of a game, with a checkpoint after each generation."""

import json
import shutil
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np

from starhall.bots import weights
from starhall.bots.networks import digests, own_network, own_networks
from starhall.bots.training.model import Model
from starhall.bots.training.trainer import GENERATION, Mapper, Trainer, setups_of
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.system.files import replacing

SIDE_SHARE = 3
"""The first mode gets so many times the games of each other."""


@dataclass(frozen=True)
class Course:
    """What to train. A run that is cut short goes on from its checkpoint, with a new window."""

    game: Game
    modes: tuple[str, ...]
    games: int
    """For the first of the modes."""
    seed: int
    out: Path
    kept: list[Path] = field(default_factory=list, init=False)
    """The copy of an earlier `out`, once a network in it has been replaced."""

    def generations(self, mode: str) -> int:
        """How many generations a mode is to have."""
        games = self.games if mode == self.modes[0] else self.games // SIDE_SHARE
        return max(-(-games // GENERATION), 1)

    def run(self, mode: str, mapper: Mapper = map) -> Iterator[int]:
        """Train a mode. Yields the generations still to come, at first and after each checkpoint.

        Only a finished network is written to `out`, where bots may find it.
        """
        names, wanted = digests(self.game), self.generations(mode)
        self._trained(names)  # Another's file is refused before any game is played.
        setups = setups_of(self.game, mode)
        if not setups:
            return
        done, model = self._resume(mode, names)
        trainer = Trainer(setups, self.seed, model)
        yield max(wanted - done, 0)
        for number in range(done, wanted):
            model = trainer.generation(number, wanted, mapper)
            self._save(mode, names[0], number + 1, model)
            yield wanted - number - 1
        assert model is not None
        finished = trainer.finished(model.played(), max(wanted, done), mapper)
        # Another run may have finished a mode in the meantime.
        trained = self._trained(names)
        if mode in trained and trained[mode] != weights.rounded(finished) and not self.kept:
            self._keep()
        weights.write(self.out, names[0], trained | {mode: finished})

    def checkpoint(self, mode: str) -> Path:
        """Where a mode's training stands."""
        return _checkpoint(self.out, mode)

    def _keep(self) -> None:
        copies = (self.out.with_stem(f"{self.out.stem}.earlier-{n}") for n in count(1))
        copy = next(path for path in copies if not path.exists())
        with replacing(copy) as draft:
            shutil.copy2(self.out, draft)
        self.kept.append(copy)

    def _trained(self, names: list[str]) -> dict[str, weights.Weights]:
        if not self.out.exists():
            return {}
        try:
            trained_on, modes = weights.read(self.out)
        except SetupError as error:
            raise SetupError(
                f"{self.out} cannot be used as a network. Name another file, or move it away."
            ) from error
        if trained_on not in names:
            raise SetupError(f"{self.out} holds a network for another pack. Name another file.")
        return modes

    def _save(self, mode: str, pack: str, done: int, model: Model) -> None:
        path = self.checkpoint(mode)
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(file, label=json.dumps([pack, self.seed]), done=done, **vars(model))

    def _resume(self, mode: str, names: list[str]) -> tuple[int, Model | None]:
        outs = own_networks(self.game) if self.out == own_network(self.game) else [self.out]
        path = next((found for out in outs if (found := _checkpoint(out, mode)).exists()), None)
        if path is None:
            return 0, None
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
                saved = dict(archive)
            if json.loads(str(saved.pop("label"))) not in ([pack, self.seed] for pack in names):
                raise ValueError("it is for another pack or seed")
            return int(saved.pop("done")), Model(**saved)
        except (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise SetupError(
                f"The checkpoint {path} cannot be used: {error}. Delete it to start afresh."
            ) from error


def _checkpoint(out: Path, mode: str) -> Path:
    return out.with_name(f"{out.stem}.{mode}.npz")
