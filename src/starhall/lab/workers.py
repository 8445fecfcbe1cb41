"""Plays a job's games in spawned processes.

Each worker has a pipe of its own. Unlike the standard pools, that lets a run stop in the middle
of a long game, and leaves no worker behind when the parent is killed.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, Protocol, TypeVar

from starhall.engine.errors import StarhallError

GAMES_AHEAD = 2
"""How many games a worker is handed at once, so that it never waits for the next."""

Result = TypeVar("Result")
Played = TypeVar("Played", covariant=True)


class Job(Protocol[Played]):
    """Numbered games, each of which comes out the same in any process. It must pickle."""

    @property
    def games(self) -> int:
        """How many there are."""

    def play(self, number: int) -> Played:
        """Play one."""


class Crew(Protocol):
    """Whatever plays the games: this computer's cores, or a cluster."""

    def results(self, job: Job[Result]) -> Generator[Result, None, None]:
        """Every game's result, in the order in which they finish. If it is closed early,
        the crew takes no other job."""


class WorkerLost(Exception):
    """A worker ended without a word, as when the system kills it."""


class _Pool:
    def __init__(self, pipes: list[Any]) -> None:
        self._pipes = pipes

    def results(self, job: Job[Result]) -> Generator[Result, None, None]:
        if not self._pipes:
            yield from map(job.play, range(job.games))
            return
        try:
            yield from _deal(job, self._pipes)
        except (EOFError, ConnectionError) as error:
            raise WorkerLost("A worker process ended unexpectedly.") from error


def available_cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def local_crew(jobs: int) -> Iterator[Crew]:
    """So many worker processes, which serve job after job. For one, this process plays."""
    with _workers(jobs if jobs > 1 else 0) as pipes:
        yield _Pool(pipes)


def results(job: Job[Result], jobs: int) -> Generator[Result, None, None]:
    """One job's results from workers of its own. Closing it ends them."""
    with local_crew(min(jobs, job.games)) as crew:
        yield from crew.results(job)


def answer(job: Job[Result], number: int) -> Result | Exception:
    """A game's result or its error, in a form that can travel between processes."""
    try:
        return job.play(number)
    except StarhallError as error:
        return error
    except Exception:
        return RuntimeError(f"Game {number} failed in a worker:\n{traceback.format_exc()}")


def _deal(job: Job[Result], pipes: list[Any]) -> Iterator[Result]:
    numbers = iter(range(job.games))
    owed: Counter[Any] = Counter()

    def hand_out(pipe: Any) -> None:
        for number in islice(numbers, 1):
            pipe.send(number)
            owed[pipe] += 1

    for pipe in pipes:
        pipe.send(job)
    for pipe in pipes * GAMES_AHEAD:
        hand_out(pipe)
    failure = None
    while busy := list(+owed):
        ready: list[Any] = wait(busy)
        for pipe in ready:
            found = pipe.recv()
            owed[pipe] -= 1
            if isinstance(found, Exception):
                # The games under way are waited for, or the next job would get their results.
                failure = failure or found
                continue
            yield found
            if failure is None:
                hand_out(pipe)
    if failure is not None:
        raise failure


@contextmanager
def _workers(count: int) -> Iterator[list[Any]]:
    context = multiprocessing.get_context("spawn")
    pipes, processes = [], []
    try:
        with _interrupts_ignored():
            for _ in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                pipes.append(ours)
                processes.append(process)
        yield pipes
    finally:
        for process in processes:
            process.terminate()
        for process, pipe in zip(processes, pipes, strict=True):
            process.join()
            pipe.close()


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot hit one that is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(pipe: Any) -> None:
    # Windows does not hand the ignored signal down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        job = pipe.recv()
        while True:
            asked = pipe.recv()
            if isinstance(asked, int):
                pipe.send(answer(job, asked))
            else:
                job = asked
