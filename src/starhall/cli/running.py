"""What the commands that play many games share: who plays them, progress, and Ctrl-C."""

import signal
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import timedelta
from types import FrameType
from typing import Any

from rich import progress

from starhall.cli.console import INTERRUPTED, MISTAKE, console, note
from starhall.cli.options import MOST_JOBS
from starhall.engine.errors import SetupError, StarhallError
from starhall.lab.workers import Job, Pool, Result, WorkerLost, available_cores, local_pool

STOPS = (KeyboardInterrupt, WorkerLost, StarhallError)
"""What cuts a run short, and leaves the games that have finished worth keeping."""
Stream = tuple[Generator[Any, None, None], Callable[[Any], None]]
"""Results as they finish, and what takes each."""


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
    return play_in_stages(job.games, pool, lambda workers: [(workers.results(job), add)])


def play_in_stages(
    games: int,
    pool: AbstractContextManager[Pool],
    stages: Callable[[Pool], Iterable[Stream]],
    kept: int = 0,
) -> int:
    """The same for several streams of games, one after another. The first so many were `kept`."""
    try:
        with stopped_like_ctrl_c(), pool as workers, progress_bar(games, kept) as advance:
            for results, add in stages(workers):
                with closing(results):
                    for result in results:
                        with uninterrupted():
                            add(result)
                        advance()
    except STOPS as stop:
        return status_after(stop)
    return 0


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
