"""Spawned processes for slow or untrusted work. One that crashes or hangs is replaced."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from starhall.engine.errors import StarhallError
from starhall.locale import N_, _, language
from starhall.locale.languages import in_language
from starhall.system.processes import deferring_ctrl_c, end_pools, spawned_pool

T = TypeVar("T")

START_SECONDS = 60.0
"""For a process to start and import what the work needs, before the work's own clock runs."""
TOO_LONG = N_("It took too long.")


class WorkerFailed(Exception):
    """The work raised, took too long, or ended its process. Its text is English, for the log."""

    def __init__(self, reason: str, **values: str) -> None:
        super().__init__(reason.format_map(values))
        self._reason, self._values = reason, values

    def shown(self) -> str:
        """The reason, for the reader."""
        return _(self._reason, **self._values)


class Workers:
    """Processes that start when they are first needed.

    Each is a pool of its own. A larger pool would start them all at once, lose the task of one
    that dies as it takes it, and break for all when one dies at rest.
    """

    def __init__(self, count: int) -> None:
        self._pools = [spawned_pool(1) for _number in range(count)]
        # The worker that ran last is warm, so a quiet server needs only one process.
        self._idle: asyncio.LifoQueue[int] = asyncio.LifoQueue()
        self._calls: set[asyncio.Task[Any]] = set()
        for number in range(count):
            self._idle.put_nowait(number)

    async def run(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        """Call a module's function in a worker. A `StarhallError` passes through."""
        number = await self._idle.get()
        call = asyncio.create_task(self._call(number, seconds, work, arguments))

        def release(done: asyncio.Task[T]) -> None:
            self._calls.discard(done)
            if not done.cancelled():
                done.exception()
            self._idle.put_nowait(number)

        self._calls.add(call)
        call.add_done_callback(release)
        # Work that nobody waits for runs on, since stopping it would cost a new process.
        return await asyncio.shield(call)

    def close(self) -> None:
        """End every process, and the work that is under way."""
        for call in self._calls:
            call.cancel()
        end_pools(*self._pools)

    async def _call(
        self, number: int, seconds: float, work: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        try:
            pool = self._pools[number]
            if not _has_started(pool):
                pool = await self._replace(number)
            call = (language(), work, *arguments)
            future: Future[T] = pool.schedule(in_language, call, timeout=seconds)
            return await asyncio.wait_for(asyncio.wrap_future(future), START_SECONDS + seconds)
        except StarhallError:
            raise
        except (TimeoutError, ProcessExpired, BrokenExecutor) as error:
            await self._replace(number)
            is_late = isinstance(error, TimeoutError)
            reason = TOO_LONG if is_late else N_("Its process ended.")
            raise WorkerFailed(reason) from error
        except Exception as error:
            raise WorkerFailed(N_("It raised {error}."), error=repr(error)) from error

    async def _replace(self, number: int) -> ProcessPool:
        old, self._pools[number] = self._pools[number], spawned_pool(1)
        await asyncio.to_thread(end_pools, old)
        return self._pools[number]


def _has_started(pool: ProcessPool) -> bool:
    """Asking a new pool starts its process."""
    with deferring_ctrl_c():
        return pool.active
