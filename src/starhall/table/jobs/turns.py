"""Short work that needs this process's caches, done beside the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from starhall.locale import _
from starhall.table.errors import TooMany

T = TypeVar("T")


class Turns:
    """One thread at a time, since each busy thread takes an equal share from the event loop.

    Callers take turns, so one who sends slow work delays another by one piece of it.
    """

    def __init__(self, most_waiting: int) -> None:
        self._most_waiting = most_waiting
        self._thread = asyncio.Lock()
        self._lines: dict[str, asyncio.Lock] = {}
        self._waiting: Counter[str] = Counter()

    async def run(self, caller: str, work: Callable[..., T], *arguments: object) -> T:
        """Call a function when it is the caller's turn, or refuse one who waits for too many."""
        if self._waiting[caller] >= self._most_waiting:
            raise TooMany(_("Too many of your requests are still waiting. Try again."), 1)
        self._waiting[caller] += 1
        try:
            async with self._lines.setdefault(caller, asyncio.Lock()), self._thread:
                return await asyncio.to_thread(work, *arguments)
        finally:
            self._waiting[caller] -= 1
            if not self._waiting[caller]:
                del self._waiting[caller], self._lines[caller]
