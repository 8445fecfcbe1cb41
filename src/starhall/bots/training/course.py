"""Trains the modes of a game, with a checkpoint after each generation."""

import json
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from starhall.bots import weights
from starhall.bots.training.model import Model
from starhall.bots.training.trainer import GENERATION, Mapper, Trainer, setups_of
from starhall.engine.errors import SetupError
from starhall.engine.files import replacing
from starhall.engine.game import Game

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

    def generations(self, mode: str) -> int:
        """How many generations a mode is to have."""
        games = self.games if mode == self.modes[0] else self.games // SIDE_SHARE
        return max(-(-games // GENERATION), 1)

    def run(self, mode: str, mapper: Mapper = map) -> Iterator[int]:
        """Train a mode. Yields the generations still to come, at first and after each checkpoint.

        Only a finished network is written to `out`, where bots may find it.
        """
        pack = weights.pack_digest(self.game.setup.pack)
        trained, wanted = self._trained(pack), self.generations(mode)
        setups = setups_of(self.game, mode)
        if not setups:
            return
        done, model = self._resume(mode, pack)
        trainer = Trainer(setups, self.seed, model)
        yield max(wanted - done, 0)
        for number in range(done, wanted):
            model = trainer.generation(number, wanted, mapper)
            self._save(mode, pack, number + 1, model)
            yield wanted - number - 1
        assert model is not None
        finished = trainer.finished(model.played(), max(wanted, done), mapper)
        weights.write(self.out, pack, trained | {mode: finished})

    def checkpoint(self, mode: str) -> Path:
        """Where a mode's training stands."""
        return self.out.with_name(f"{self.out.stem}.{mode}.npz")

    def _trained(self, pack: str) -> dict[str, weights.Weights]:
        if not self.out.exists():
            return {}
        trained_on, modes = weights.read(self.out)
        if trained_on != pack:
            raise SetupError(f"{self.out} holds a network for another pack. Name another file.")
        return modes

    def _save(self, mode: str, pack: str, done: int, model: Model) -> None:
        path = self.checkpoint(mode)
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(file, label=json.dumps([pack, self.seed]), done=done, **vars(model))

    def _resume(self, mode: str, pack: str) -> tuple[int, Model | None]:
        path = self.checkpoint(mode)
        if not path.exists():
            return 0, None
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
                saved = dict(archive)
            if json.loads(str(saved.pop("label"))) != [pack, self.seed]:
                raise ValueError("it is for another pack or seed")
            return int(saved.pop("done")), Model(**saved)
        except (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise SetupError(
                f"The checkpoint {path} cannot be used: {error}. Delete it to start afresh."
            ) from error
