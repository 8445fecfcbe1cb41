"""Work that a server repeats for as long as it runs, and that no fault may end."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator

from starhall.table.errors import Unavailable

log = logging.getLogger(__name__)


@contextlib.contextmanager
def surviving(name: str) -> Iterator[None]:
    """Log a fault and go on. The store itself reports a database that is out of reach."""
    try:
        yield
    except Unavailable:
        pass
    except Exception:
        log.exception("%s failed, and will be tried again.", name)


@contextlib.asynccontextmanager
async def repeating(
    name: str, seconds: float, work: Callable[[], Awaitable[object]]
) -> AsyncIterator[None]:
    """Do some work after each rest of so many seconds."""

    async def repeat() -> None:
        while True:
            await asyncio.sleep(seconds)
            with surviving(name):
                await work()

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
