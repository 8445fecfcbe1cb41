"""Decides who gets the next free worker."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from time import monotonic


class Urgency(IntEnum):
    """How much a piece of work is awaited. The lowest goes first."""

    AWAITED = 0
    LATER = 1
    """Somebody will come back for it."""
    IDLE = 2


@dataclass(eq=False)
class _Ticket:
    party: Hashable
    urgency: Callable[[], Urgency]
    seconds: float
    called: asyncio.Event = field(default_factory=asyncio.Event)
    is_background: bool = False


class FairQueue:
    """Gives each party an equal share of the workers' time, however much work it brings.

    Work that is not awaited goes last, and one piece at a time, with a `pause` after each.
    """

    def __init__(self, workers: int, pause: Callable[[], float]) -> None:
        self._free = workers
        self._pause = pause
        self._waiting: list[_Ticket] = []
        self._has_background = False
        self._ahead: dict[Hashable, float] = {}
        """The seconds that a party has had beyond the one that was served last."""

    def __len__(self) -> int:
        return len(self._waiting)

    @contextlib.asynccontextmanager
    async def turn(
        self, party: Hashable, urgency: Callable[[], Urgency], seconds: float
    ) -> AsyncIterator[None]:
        """Wait for a worker, and hold it. `seconds` is a guess, which the true time replaces."""
        ticket = _Ticket(party, urgency, seconds)
        self._waiting.append(ticket)
        self._call_next()
        began = None
        try:
            await ticket.called.wait()
            began = monotonic()
            yield
        finally:
            if ticket.called.is_set():
                self._finish(ticket, 0.0 if began is None else monotonic() - began)
            else:
                self._waiting.remove(ticket)

    def _call_next(self) -> None:
        while self._free and self._waiting:
            # Urgency is asked anew, as somebody may have come to wait. The earliest wins a tie.
            ticket = min(self._waiting, key=lambda t: (t.urgency(), self._ahead.get(t.party, 0.0)))
            if ticket.urgency() != Urgency.AWAITED:
                if self._has_background:
                    return
                self._has_background = ticket.is_background = True
            self._waiting.remove(ticket)
            self._free -= 1
            # Time that a party left unused is not saved up.
            if level := self._ahead.get(ticket.party, 0.0):
                self._ahead = {who: had - level for who, had in self._ahead.items() if had > level}
            self._ahead[ticket.party] = ticket.seconds
            ticket.called.set()

    def _finish(self, ticket: _Ticket, seconds: float) -> None:
        self._free += 1
        ahead = self._ahead.pop(ticket.party, 0.0) + seconds - ticket.seconds
        if ahead > 0:
            self._ahead[ticket.party] = ahead
        if ticket.is_background:
            asyncio.get_running_loop().call_later(self._pause(), self._end_pause)
        self._call_next()

    def _end_pause(self) -> None:
        self._has_background = False
        self._call_next()
