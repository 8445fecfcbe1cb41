"""The time by which clocks run: seconds during which some server process could take a move.

Each process counts on from the stored number, and every few seconds stores how far it has got,
unless another has got further. What it counted across a failure or a gap is dropped. So no outage
needs to be detected afterwards, no wall clock is read, and a backup holds its own time.
"""

import asyncio
import time
from collections.abc import Callable

from starhall.table import limits
from starhall.table.chores import surviving
from starhall.table.errors import Unavailable
from starhall.table.storage import timekeeping
from starhall.table.storage.store import Store

NOTICEABLE_SECONDS = 1.0


class Uptime:
    """One process's count. `jumped` is called when those who count along must be corrected."""

    def __init__(self, store: Store, jumped: Callable[[], None]) -> None:
        self.ticks: Callable[[], float] = time.monotonic
        self._store = store
        self._jumped = jumped
        self._lock = asyncio.Lock()
        self._seconds = 0.0
        self._at: float | None = None
        """The tick at which `_seconds` held. None until the database answers, or answers again."""
        self._was_read = False

    @property
    def is_running(self) -> bool:
        """False from an outage until the next beat that reaches the database."""
        return self._at is not None and self.ticks() - self._at < limits.STALL_SECONDS

    def now(self, at_least: float = 0.0) -> float:
        """The uptime. `at_least` is a reading by any process, which may be ahead of this one."""
        self._was_read = True
        self._seconds += max(0.0, at_least - self._counted())
        return self._counted()

    def _counted(self) -> float:
        return self._seconds + (self.ticks() - (self._at or 0.0) if self.is_running else 0.0)

    async def catch_up(self) -> None:
        """After an outage, learn how far other processes have got meanwhile."""
        if not self.is_running:
            async with self._lock:
                if not self.is_running:
                    await self._beat()

    async def beat(self) -> None:
        """Exchange counts with the database."""
        async with self._lock:
            await self._beat()

    async def keep_beating(self) -> None:
        """For as long as the server runs."""
        while True:
            with surviving("Storing the uptime"):
                await self.beat()
            await asyncio.sleep(limits.UPTIME_BEAT_SECONDS)

    async def _beat(self) -> None:
        try:
            stored, is_needed = await self._store.read(timekeeping.look)
            # While no clock needs it, time stands still, and the disk may rest.
            is_needed, self._was_read = is_needed or self._was_read, False
            was_running, at, own = self.is_running, self.ticks(), self._counted()
            if is_needed:
                stored = await self._store.write(timekeeping.advance, own)
        except Unavailable:
            had_answered, self._at = self._at is not None, None
            if had_answered:
                self._jumped()
            raise
        self._seconds, self._at = stored, at if is_needed and stored == own else self.ticks()
        if not was_running or (is_needed and stored - own > NOTICEABLE_SECONDS):
            self._jumped()
