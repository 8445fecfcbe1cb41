"""What the commands that play many games share: who plays them, progress, and Ctrl-C."""

import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta
from functools import partial
from types import FrameType
from typing import Any

from rich import progress

from starhall.cli.console import INTERRUPTED, MISTAKE, console, note
from starhall.cli.options import MOST_JOBS
from starhall.engine.errors import SetupError, StarhallError
from starhall.lab.stages import Source, Stage, play_stages, played_anew
from starhall.lab.workers import Job, Pool, Result, WorkerLost, available_cores, local_pool

STOPS = (KeyboardInterrupt, WorkerLost, StarhallError)
"""What cuts a run short, and leaves the games that have finished worth keeping."""
Play = Callable[[Iterable[Stage[Any]]], None]
"""Plays stages to their end."""


def pool_for(jobs: int | None, scheduler: str | None, games: int) -> AbstractContextManager[Pool]:
    """The processes that `--jobs` asks for, or the cluster that `--scheduler` names."""
    if scheduler is None:
        return local_pool(min(jobs or available_cores(), MOST_JOBS, games))
    if jobs is not None:
        raise SetupError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
    from starhall.lab.cluster import cluster_pool

    return cluster_pool(scheduler, note)


def play_all(
    job: Job[Result], pool: AbstractContextManager[Pool], add: Callable[[Result], None]
) -> int:
    """Hand on each game as it finishes, and give the exit status."""
    return play_in_stages(job.games, pool, [Stage("all", job, Any, add)])


def play_in_stages(
    games: int,
    pool: AbstractContextManager[Pool],
    stages: Iterable[Stage[Any]],
    source: Source = played_anew,
    kept: int = 0,
) -> int:
    """The same for several stages. The source has `kept` the first so many games."""
    try:
        with playing(games, pool, source, kept) as play:
            play(stages)
    except STOPS as stop:
        return status_after(stop)
    return 0


@contextmanager
def playing(
    games: int, pool: AbstractContextManager[Pool], source: Source = played_anew, kept: int = 0
) -> Iterator[Play]:
    """Start the workers and one progress bar, for as many stages as are then played."""
    with stopped_like_ctrl_c(), pool as workers, progress_bar(games, kept) as advance:
        yield partial(
            play_stages, pool=workers, advance=advance, source=source, guard=uninterrupted
        )


def status_after(stop: BaseException) -> int:
    """Tell the error, if one cut the run short, and give the exit status."""
    if isinstance(stop, KeyboardInterrupt):
        return INTERRUPTED
    note(f"Error: {stop}", "red")
    return MISTAKE if isinstance(stop, StarhallError) else 1


def passing_bar(*columns: progress.ProgressColumn) -> progress.Progress:
    """A bar on standard error that leaves no trace. It is disabled where that is no terminal."""
    screen = console(stderr=True)
    return progress.Progress(
        *columns, console=screen, transient=True, disable=not screen.is_terminal
    )


@contextmanager
def progress_bar(total: int, kept: int = 0) -> Iterator[Callable[[], None]]:
    """Shows the games played and the time left. Call what it yields after each game.
    Those that were `kept` from an earlier run take no time."""
    bar = passing_bar(
        progress.TextColumn("Playing"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games, time left"),
        progress.TimeRemainingColumn(),
    )
    began, played = time.monotonic(), 0

    def advance() -> None:
        nonlocal played
        played += 1
        if played <= kept:
            return
        bar.advance(task)
        # A log file cannot show a bar, so it gets a line at each tenth.
        if bar.disable and played * 10 % total < 10:
            pace = (time.monotonic() - began) / (played - kept)
            left = timedelta(seconds=round(pace * (total - played)))
            note(f"Played {played:,} of {total:,} games, time left {left}.")

    with bar:
        task = bar.add_task("", total=total, completed=kept)
        yield advance


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the end of the block, so that a game is counted wholly or not."""
    heard: list[int] = []
    with _handled(lambda number, _: heard.append(number), signal.SIGINT, signal.SIGTERM):
        yield
    if heard:
        raise KeyboardInterrupt


def stopped_like_ctrl_c() -> AbstractContextManager[None]:
    """Let `kill`, or a job queue's time limit, keep what has finished too."""
    return _handled(signal.default_int_handler, signal.SIGTERM)


@contextmanager
def _handled(handler: Callable[[int, FrameType | None], object], *numbers: int) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    before = {number: signal.signal(number, handler) for number in numbers if is_main}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)
