"""`starhall train`: teaches the hard bot a game and pack."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import typer

from starhall.bots.networks import own_network, own_networks
from starhall.bots.training.course import Course
from starhall.bots.training.selfplay import Games
from starhall.bots.training.trainer import GAMES_A_TASK, GENERATION, Task
from starhall.cli.console import INTERRUPTED, note, say
from starhall.cli.running import pool_for, progress_bar, stopped_like_ctrl_c
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.engine.state import COMPILED
from starhall.lab.workers import Pool, WorkerLost


@dataclass(frozen=True)
class _Generation:
    """A generation's tasks, as a job for the lab's workers."""

    perform: Callable[[Task], Games]
    tasks: list[Task]

    @property
    def games(self) -> int:
        return len(self.tasks)

    def play(self, number: int) -> tuple[int, Games]:
        return number, self.perform(self.tasks[number])


def run(
    game: Game, one_mode: bool, games: int, seed: int, jobs: int | None, out: Path | None
) -> None:
    """Train the game's mode, or all of its modes, going on from any checkpoint."""
    modes = [game.options["mode"]] if one_mode else [m.name for m in game.setup.definition.modes]
    course = Course(game, tuple(modes), games, seed, out or own_network(game))
    if not COMPILED:
        note("The engine is not compiled, so this will take many times longer.", "yellow")
    try:
        with stopped_like_ctrl_c(), pool_for(jobs, None, GENERATION // GAMES_A_TASK) as pool:
            for mode in modes:
                _train(course, mode, pool)
    except (KeyboardInterrupt, WorkerLost) as error:
        note(f"Stopped. {error} The same command goes on from the last checkpoint.", "yellow")
        raise typer.Exit(INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1) from error
    except OSError as error:
        raise SetupError(f"Cannot write {error.filename}: {error.strerror}.") from error
    finally:
        for copy in course.kept:
            say(f"The network that was there before is kept as {copy}.")
    say(f"Wrote {course.out}.")
    if out is None:
        for earlier in filter(Path.is_file, own_networks(game)[1:]):
            say(f"It comes before {earlier}, which is kept.")
        say("The hard bot and the coach use it for this pack from their next start.")


def _train(course: Course, mode: str, pool: Pool) -> None:
    generations = course.run(mode, partial(_play, pool))
    left = next(generations, 0)
    note(f"Training {mode}: {left * GENERATION:,} games to play.")
    with progress_bar(left * GENERATION) as advance:
        for _ in generations:
            for _ in range(GENERATION):
                advance()


def _play(pool: Pool, perform: Callable[[Task], Games], tasks: list[Task]) -> Iterable[Games]:
    played = dict(pool.results(_Generation(perform, tasks)))
    return [played[number] for number in range(len(tasks))]
