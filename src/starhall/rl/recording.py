"""Games between bots as arrays, for imitation and offline learning."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from starhall.bots import bot
from starhall.bots.seats import rotated, whole_table
from starhall.engine.errors import RecordError, SetupError
from starhall.engine.game import Game
from starhall.rl.arrays import layout, mask_of
from starhall.rl.episodes import results
from starhall.system.files import replacing

FORMAT = "starhall-trajectories"
FORMAT_VERSION = 1


@dataclass(frozen=True, eq=False)
class Trajectory:
    """One game. The first five arrays have a row for each decision, forced ones included."""

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int32]
    seats: NDArray[np.int8]
    """Who decided. The observation and the mask are that seat's."""
    scores: NDArray[np.int32]
    """Every seat's score after the action."""
    results: NDArray[np.float32]
    """By seat, as the environments reward them."""
    bots: NDArray[np.str_]
    """By seat."""

    def save(self, path: str | Path) -> None:
        """Write the arrays as a compressed `.npz` file, wholly or not at all."""
        with replacing(Path(path)) as draft, draft.open("wb") as file:
            np.savez_compressed(file, **vars(self))


@dataclass(frozen=True)
class Export:
    """Numbered games, each saved by the process that plays it."""

    game: Game
    bots: tuple[str, ...]
    games: int
    seed: int
    folder: Path

    @classmethod
    def begun(cls, game: Game, bots: Sequence[str], games: int, seed: int, folder: Path) -> Self:
        """Make the folder, which must hold nothing yet, and describe the data in it."""
        seated = whole_table(game, bots)
        try:
            folder = folder.expanduser().absolute()
            if folder.exists() and (folder.is_file() or any(folder.iterdir())):
                raise RecordError(f"{folder} is in use. Name a new or empty folder.")
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / "about.json").open("x", encoding="utf-8") as about:
                about.write(describe(game, seed))
        except (OSError, RuntimeError) as error:
            raise _unwritable(folder, error) from error
        return cls(game, seated, games, seed, folder)

    def play(self, number: int) -> int:
        """Play and save one game. Returns how many decisions it had."""
        trajectory = record(self.game, self.bots, self.seed, number)
        try:
            trajectory.save(self.folder / f"game-{number:06}.npz")
        except OSError as error:
            raise _unwritable(self.folder, error) from error
        return len(trajectory.actions)

    def sweep(self) -> None:
        """Remove the drafts of workers that were stopped as they wrote."""
        for draft in self.folder.glob("game-*.npz.*.part"):
            draft.unlink()


def trajectories(
    game: Game, bots: str | Sequence[str], games: int, seed: int
) -> Iterator[Trajectory]:
    """The games one at a time. The bots are checked at once."""
    seated = whole_table(game, bots.split(",") if isinstance(bots, str) else bots)
    return (record(game, seated, seed, number) for number in range(games))


def record(game: Game, seated: tuple[str, ...], seed: int, number: int) -> Trajectory:
    """Play one game, with the seats and the seeds that `simulate` gives that number."""
    seating = rotated(seated, number)
    seeds, arrays = random.Random(f"{seed}/{number}"), layout(game)
    state = game.new_state(seeds.getrandbits(64))
    bots = [bot(name, seed=seeds.getrandbits(64)) for name in seating]
    rows: list[tuple[Any, ...]] = []
    while not state.is_over:
        if len(rows) == game.setup.definition.most_decisions:
            raise SetupError(f"Game {number} does not end. Its pack may allow endless play.")
        seat = state.current_seat
        action = bots[seat].choose(state.seen_by(seat))
        before = (arrays.of(state, seat), mask_of(state, seat), action, seat)
        state.apply(action)
        rows.append((*before, state.scores()))
    observations, masks, actions, seats, scores = zip(*rows, strict=True)
    return Trajectory(
        np.array(observations),
        np.array(masks, np.bool_),
        np.array(actions, np.int32),
        np.array(seats, np.int8),
        np.array(scores, np.int32),
        np.array(results(state), np.float32),
        np.array(seating),
    )


def describe(game: Game, seed: int) -> str:
    """JSON that lets the arrays be read without Starhall."""
    pack = game.setup.components
    about: dict[str, Any] = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "game": game.name,
        "rules_version": game.setup.definition.rules_version,
        "options": game.options,
        "pack": f"{pack.name}@{pack.version}",
        "seed": seed,
        "actions": game.actions.names,
        "fields": [vars(field) for field in layout(game).fields.values()],
    }
    return json.dumps(about)


def _unwritable(folder: Path, error: Exception) -> RecordError:
    return RecordError(f"Cannot write in {folder}: {getattr(error, 'strerror', None) or error}.")
