"""Plays a job's games on a Dask cluster."""

import logging
import pickle
import re
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from itertools import islice
from typing import Any

from starhall.engine.errors import SetupError, StarhallError, quote
from starhall.lab.workers import Job, Pool, Result, WorkerLost, answer, unpack
from starhall.system.extras import require

ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-f:]+\]):(?P<port>\d{1,5})", re.ASCII | re.I)
SECONDS_TO_CONNECT = 10
GAMES_A_THREAD = 4
"""How many games are under way for each of the cluster's threads. It bounds the memory."""
GAMES_BETWEEN_COUNTS = 20
"""How often the threads are counted again, since workers come and go."""

_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def cluster_pool(address: str, tell: Callable[[str], None]) -> Iterator[Pool]:
    """The workers of a running scheduler. It never starts a cluster of its own."""
    parts = ADDRESS.fullmatch(address.strip())
    if parts is None or not 0 < int(parts["port"]) < 2**16:
        raise SetupError(f"A scheduler's address is like tcp://HOST:8786, not {quote(address)}.")
    require("distributed", "cluster", "--scheduler")
    from distributed import Client

    # The client would log a traceback beside each error that is reported here.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(parts[0].lower(), timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, TypeError) as error:
        raise SetupError(f"No Dask scheduler answers at {parts[0]}: {error}.") from error
    try:
        if not client.nthreads():
            tell("The scheduler has no workers yet. Waiting for one.")
        yield _Cluster(client)
    finally:
        client.close()


class _Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def results(self, job: Job[Result]) -> Generator[Result, None, None]:
        from distributed import KilledWorker

        try:
            yield from self._deal(job)
        except KilledWorker as error:
            raise WorkerLost("One game ended several of the cluster's workers in turn.") from error
        except (CancelledError, OSError) as error:
            raise WorkerLost("The connection to the scheduler was lost.") from error

    def _deal(self, job: Job[Result]) -> Iterator[Result]:
        from distributed import as_completed

        # The job travels with every game. Scattered data would die with the worker that held it.
        client, packed, release = self._client, pickle.dumps(job), version("starhall")
        numbers, waiting = iter(range(job.games)), as_completed(loop=client.loop)
        room = 0
        for done in range(job.games):
            if client.status != "running":
                raise ConnectionError
            if done % GAMES_BETWEEN_COUNTS == 0:
                room = GAMES_A_THREAD * max(sum(client.nthreads().values()), 1)
            for number in islice(numbers, max(room - waiting.count(), 0)):
                waiting.add(client.submit(_play, packed, number, release, pure=False))
            found = _result(next(waiting))
            if isinstance(found, Exception):
                raise found
            yield found


def _result(future: Any) -> Any:
    try:
        return future.result()
    except (ImportError, RuntimeError) as error:
        raise SetupError(
            f"The cluster cannot load the job: {str(error).strip().splitlines()[-1]}. "
            "Its scheduler and its workers all need Starhall installed."
        ) from error


def _play(packed: bytes, number: int, release: str) -> Any:
    if (installed := version("starhall")) != release:
        return SetupError(f"A worker has Starhall {installed}, and this computer {release}.")
    # Threads would gain nothing under the GIL, and would spoil each other's timings.
    with _ONE_AT_A_TIME:
        try:
            job = unpack(packed)
        except StarhallError as error:
            return SetupError(f"A worker cannot load the game. {error}")
        return answer(job, number)
