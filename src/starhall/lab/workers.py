"""Plays a job's games in spawned processes, which end with the run or with this process."""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from multiprocessing import connection
from typing import Any, Protocol, TypeVar

from pebble import ProcessExpired, ProcessPool

from starhall.engine.errors import StarhallError
from starhall.system.processes import end_pools, spawned_pool

GAMES_AHEAD = 2
"""How many games are under way for each worker, so that it never waits for the next."""
SECONDS_BETWEEN_ROLL_CALLS = 1.0
LOST = "A worker process ended unexpectedly."

Result = TypeVar("Result")
Played = TypeVar("Played", covariant=True)


class Job(Protocol[Played]):
    """Numbered games, each of which comes out the same in any process. It must pickle."""

    @property
    def games(self) -> int:
        """How many there are."""

    def play(self, number: int) -> Played:
        """Play one."""


class Pool(Protocol):
    """Whatever plays the games: this computer's cores, or a cluster."""

    def results(self, job: Job[Result]) -> Generator[Result, None, None]:
        """Every game's result, in the order in which they finish. If it is closed early,
        the pool takes no other job."""


class WorkerLost(Exception):
    """A worker ended without a word, as when the system kills it."""


class _ThisProcess:
    def results(self, job: Job[Result]) -> Generator[Result, None, None]:
        yield from map(job.play, range(job.games))


class _Processes:
    def __init__(self, pool: ProcessPool, size: int) -> None:
        self._pool, self._size = pool, size
        others = set(multiprocessing.active_children())
        with _interrupts_ignored():
            pool.schedule(int)  # The first task starts the workers.
        self._workers = set(multiprocessing.active_children()) - others

    def results(self, job: Job[Result]) -> Generator[Result, None, None]:
        packed, numbers = pickle.dumps(job), iter(range(job.games))
        owed: set[Future[Any]] = set()
        failure = None
        while True:
            room = 0 if failure else GAMES_AHEAD * self._size - len(owed)
            try:
                owed |= {self._pool.schedule(_play, (packed, n)) for n in islice(numbers, room)}
                if not owed:
                    break
                done, owed = wait(owed, SECONDS_BETWEEN_ROLL_CALLS, FIRST_COMPLETED)
                answers = [future.result() for future in done]
            except (ProcessExpired, RuntimeError) as error:
                raise WorkerLost(LOST) from error
            for found in answers:
                if isinstance(found, Exception):
                    failure = failure or found
                else:
                    yield found
            # A worker that dies just as it takes a game goes unreported by the pool.
            if not done and connection.wait([each.sentinel for each in self._workers], 0):
                raise WorkerLost(LOST)
        if failure:
            raise failure


def available_cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    """So many worker processes, which serve job after job. For one, this process plays."""
    if jobs <= 1:
        yield _ThisProcess()
        return
    pool = spawned_pool(jobs)
    try:
        yield _Processes(pool, jobs)
    finally:
        end_pools(pool)


def results(job: Job[Result], jobs: int) -> Generator[Result, None, None]:
    """One job's results from workers of its own. Closing it ends them."""
    with local_pool(min(jobs, job.games)) as pool:
        yield from pool.results(job)


def answer(job: Job[Result], number: int) -> Result | Exception:
    """A game's result or its error, in a form that can travel between processes."""
    try:
        return job.play(number)
    except StarhallError as error:
        return error
    except Exception:
        return RuntimeError(f"Game {number} failed in a worker:\n{traceback.format_exc()}")


@lru_cache(maxsize=4)
def unpack(packed: bytes) -> Job[Any]:
    """A pickled job. It travels with every game, and a worker builds it once."""
    job: Job[Any] = pickle.loads(packed)
    return job


def _play(packed: bytes, number: int) -> Any:
    return answer(unpack(packed), number)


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
