"""Sends what is in the outbox. Push and mail have a courier each, so neither holds up the other."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from sqlalchemy import Connection

from starhall.locale import reading_in
from starhall.table import limits, metrics
from starhall.table.chores import surviving
from starhall.table.errors import TooMany, Unavailable
from starhall.table.notices.kinds import KINDS
from starhall.table.notices.mail import Mailer
from starhall.table.notices.message import Outcome
from starhall.table.notices.push import Pusher
from starhall.table.storage import addresses, outbox, subscriptions
from starhall.table.storage.outbox import Channel, Lease
from starhall.table.storage.store import Store

FAREWELL_SECONDS = 2.0

log = logging.getLogger(__name__)


def pause_after(tries: int) -> float:
    """The seconds before the next try."""
    return min(limits.FIRST_RETRY_SECONDS * 2.0 ** min(tries - 1, 20), limits.LAST_RETRY_SECONDS)


class Courier:
    """Leases the notices of one channel, and tries a few at a time."""

    def __init__(self, store: Store, channel: Channel, at_once: int) -> None:
        self._store = store
        self._channel: Channel = channel
        self._at_once = at_once
        self._sending: set[asyncio.Task[None]] = set()
        self._woken = asyncio.Event()

    def wake(self) -> None:
        """Have the courier look at the outbox."""
        self._woken.set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Send whenever woken, for as long as the server runs."""
        working = asyncio.create_task(self._work())
        try:
            yield
        finally:
            working.cancel()
            # A try that is cut short may have arrived, and is made again after its lease.
            if self._sending:
                await asyncio.wait(self._sending, timeout=FAREWELL_SECONDS)
            for task in self._sending:
                task.cancel()

    async def _work(self) -> None:
        while True:
            await self._woken.wait()
            self._woken.clear()
            with surviving("Sending notices"):
                await self.dispatch()

    async def dispatch(self) -> list[asyncio.Task[None]]:
        """Begin as many tries as there is room for, and give all that are under way."""
        room = self._at_once - len(self._sending)
        if room > 0 and await self._store.read(outbox.has_due, self._channel):
            for lease in await self._store.write(outbox.claim, self._channel, room):
                task = asyncio.create_task(self._deliver(lease))
                self._sending.add(task)
                task.add_done_callback(self._done)
        return list(self._sending)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._sending.discard(task)
        self.wake()

    async def _deliver(self, lease: Lease) -> None:
        try:
            outcome = await self._try(lease)
        except Unavailable:
            return
        except Exception:
            log.exception("A notice of the kind %r could not be made.", lease.notice.kind)
            metrics.NOTICE_TRIES.labels(self._channel, "fault").inc()
            outcome = None
        if outcome:
            metrics.NOTICE_TRIES.labels(self._channel, outcome.status).inc()
        if outcome and outcome.cause:
            level = logging.INFO if outcome.status == "gone" else logging.WARNING
            log.log(level, "A notice was not sent by %s: %s.", self._channel, outcome.cause)
        # If this is never stored, a notice that has arrived is sent again.
        for _try in range(int(limits.LEASE_SECONDS / 2)):
            with contextlib.suppress(Unavailable):
                return await self._store.write(self._settle, lease, outcome)
            await asyncio.sleep(1)

    def _settle(self, db: Connection, lease: Lease, outcome: Outcome | None) -> None:
        # The recipient comes first, as in a deletion, so that the two cannot deadlock.
        if outcome:
            self._learn(db, lease.recipient, outcome)
        if outcome and outcome.status == "later":
            outbox.postpone(db, lease, max(outcome.wait, pause_after(lease.tries)))
        else:
            outbox.finish(db, lease)

    async def _try(self, lease: Lease) -> Outcome | None:
        """Word a notice and send it. None if it is no longer wanted."""
        raise NotImplementedError

    def _learn(self, db: Connection, recipient: str, outcome: Outcome) -> None:
        """Store what a try has shown about its recipient."""
        raise NotImplementedError


class PushCourier(Courier):
    """Sends to browsers."""

    def __init__(self, store: Store, pusher: Pusher) -> None:
        super().__init__(store, "push", limits.PUSHES_AT_ONCE)
        self._pusher = pusher
        self._meter = limits.Meter(limits.PUSHES)

    async def _try(self, lease: Lease) -> Outcome | None:
        to = await self._store.read(subscriptions.load, lease.recipient)
        if to is None:
            return None
        with reading_in(to.language):
            message = await self._store.read(KINDS[lease.notice.kind].word, lease.notice, to)
        if message is None:
            return None
        try:
            # Whoever names another's server as their push service cannot flood it.
            self._meter.spend(to.holder)
        except TooMany:
            return Outcome("later")
        return await self._pusher.send(to, message, lease.expires)

    def _learn(self, db: Connection, recipient: str, outcome: Outcome) -> None:
        if outcome.status == "gone":
            subscriptions.remove(db, recipient)
        else:
            subscriptions.note_try(db, recipient, outcome.status == "sent")


class MailCourier(Courier):
    """Sends to members' addresses."""

    def __init__(self, store: Store, mailer: Mailer) -> None:
        super().__init__(store, "mail", limits.MAILS_AT_ONCE)
        self._mailer = mailer

    async def _try(self, lease: Lease) -> Outcome | None:
        kind = KINDS[lease.notice.kind]
        to = await self._store.read(addresses.load, lease.recipient)
        if to is None or not (kind.carries_link or (to.confirmed and to.notices)):
            return None
        with reading_in(to.language):
            if kind.carries_link:
                message = await self._store.write(kind.word, lease.notice, to)
            else:
                message = await self._store.read(kind.word, lease.notice, to)
            if message is None:
                return None
            return await self._mailer.send(to, message, lease.id, not kind.carries_link)

    def _learn(self, db: Connection, recipient: str, outcome: Outcome) -> None:
        if outcome.status == "gone":
            addresses.set_notices(db, recipient, False)
