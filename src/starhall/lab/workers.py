"""Plays a simulation's games in spawned processes.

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
from typing import Any

from starhall.engine.errors import StarhallError
from starhall.lab.simulation import GameResult, Simulation

GAMES_AHEAD = 2
"""How many games a worker is handed at once, so that it never waits for the next."""


class WorkerLost(Exception):
    """A worker ended without a word, as when the system kills it."""


def available_cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def results(simulation: Simulation, jobs: int) -> Generator[GameResult, None, None]:
    """Every game's result, in the order in which they finish. Closing it ends the workers."""
    jobs = min(jobs, simulation.games)
    if jobs <= 1:
        yield from map(simulation.play, range(simulation.games))
        return
    with _workers(jobs) as pipes:
        try:
            yield from _deal(simulation, pipes)
        except (EOFError, ConnectionError) as error:
            raise WorkerLost("A worker process ended unexpectedly.") from error


def _deal(simulation: Simulation, pipes: list[Any]) -> Iterator[GameResult]:
    numbers = iter(range(simulation.games))
    owed: Counter[Any] = Counter()

    def hand_out(pipe: Any) -> None:
        for number in islice(numbers, 1):
            pipe.send(number)
            owed[pipe] += 1

    for pipe in pipes:
        pipe.send(simulation)
    for pipe in pipes * GAMES_AHEAD:
        hand_out(pipe)
    while busy := list(+owed):
        ready: list[Any] = wait(busy)
        for pipe in ready:
            answer = pipe.recv()
            if isinstance(answer, Exception):
                raise answer
            owed[pipe] -= 1
            yield answer
            hand_out(pipe)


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
        simulation: Simulation = pipe.recv()
        while True:
            pipe.send(_answer(simulation, pipe.recv()))


def _answer(simulation: Simulation, number: int) -> GameResult | Exception:
    try:
        return simulation.play(number)
    except StarhallError as error:
        return error
    except Exception:
        where = f"Game {number} of seed {simulation.seed}"
        return RuntimeError(f"{where} failed in a worker:\n{traceback.format_exc()}")
