"""Games between bots as arrays, for imitation and offline learning."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from starhall.bots import bot, bot_name
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.rl.arrays import layout, mask_of
from starhall.rl.episodes import results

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
        partial = Path(f"{path}.part")
        try:
            with partial.open("wb") as file:
                np.savez_compressed(file, **vars(self))
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def trajectories(
    game: Game, bots: str | Sequence[str], games: int, seed: int
) -> Iterator[Trajectory]:
    """The last bot fills any seats that are left, and all move up a seat from game to game."""
    names = [bot_name(each) for each in (bots.split(",") if isinstance(bots, str) else bots)]
    seats = game.num_seats
    if not 0 < len(names) <= seats:
        raise SetupError(f"{len(names)} bots are named, but this game seats {seats}.")
    twice = (names + names[-1:] * seats)[:seats] * 2
    return (record(game, twice[n % seats :][:seats], seed, n) for n in range(games))


def record(game: Game, seating: Sequence[str], seed: int, number: int) -> Trajectory:
    """Play one game, seeded as `simulate` seeds the game of that number."""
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
