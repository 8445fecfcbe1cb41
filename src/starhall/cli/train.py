"""`starhall train`: teaches the hard bot a game and pack."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

import typer

from starhall.bots.networks import own_network, own_networks
from starhall.bots.training.course import GENERATION, Course
from starhall.bots.training.generation import GAMES_A_TASK
from starhall.bots.training.model import device
from starhall.cli.console import INTERRUPTED, note, print_table, say
from starhall.cli.running import pool_for, progress_bar, stopped_like_ctrl_c
from starhall.engine.errors import SetupError
from starhall.engine.state import COMPILED
from starhall.lab.workers import Pool, WorkerLost

STAGES = 8
"""The learning curve is shown in so many parts."""
LEAST_POINTS = 4
BAR = 30
FAULTS = 5


def run(course: Course, jobs: int | None) -> None:
    """Train each of the course's modes, going on from any checkpoint."""
    if not COMPILED:
        note("The engine is not compiled, so this will take many times longer.", "yellow")
    try:
        with stopped_like_ctrl_c(), pool_for(jobs, None, GENERATION // GAMES_A_TASK) as pool:
            for mode in course.modes:
                _train(course, mode, pool)
    except (KeyboardInterrupt, WorkerLost) as error:
        note(f"Stopped. {error} The same command goes on from the last checkpoint.", "yellow")
        raise typer.Exit(INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1) from error
    except OSError as error:
        raise SetupError(f"Cannot write {error.filename}: {error.strerror}.") from error
    finally:
        for copy in course.kept:
            say(f"The network that was there before is kept as {copy}.")
    for fault, packs in Counter(course.faults).most_common(FAULTS):
        note(f"Varied packs given up: {packs:,}. {fault}")
    say(f"Wrote {course.out}.")
    if course.out == own_network(course.game):
        for earlier in filter(Path.is_file, own_networks(course.game)[1:]):
            say(f"It comes before {earlier}, which is kept.")
        say("The hard bot and the coach use it for this pack from their next start.")
        say("To go back to their earlier network, delete that file or move it away.")


def _train(course: Course, mode: str, pool: Pool) -> None:
    generations = course.run(mode, pool.results)
    now = next(generations, None)
    if now is None:
        return
    shown, left = now.games, max(course.wanted(mode) - now.games, 0)
    if not left and now.is_calibrated:
        note(f"The {mode} mode has had {shown:,} games. A larger --games trains it further.")
        list(generations)  # This writes the network, if the last run was stopped just before that.
        return
    left += course.to_watch(mode)
    note(f"Training {mode}: {left:,} games to play. Fitting runs on: {device()}.")
    with progress_bar(left) as advance:
        for now in generations:
            for _ in range(now.games + now.watched - shown):
                advance()
            shown = now.games + now.watched
    if len(now.curve) < LEAST_POINTS:
        say("These were too few games to show whether the network has improved.")
    else:
        print_table([f"After games of {mode}", "Trials won", ""], list(_stages(now.curve)))
        say(f"The whole curve is in {course.curve(mode)}.")


def _stages(curve: list[tuple[int, float]]) -> Iterable[list[str]]:
    size = -(-len(curve) // STAGES)
    for start in range(0, len(curve), size):
        games, shares = zip(*curve[start : start + size], strict=True)
        won = fmean(shares)
        yield [f"{games[0]:,} to {games[-1]:,}", f"{won:.0%}", "#" * round(BAR * won)]
