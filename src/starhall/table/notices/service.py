"""All of one server process's work on notices."""

import contextlib
import time
from collections.abc import AsyncIterator
from dataclasses import replace

from sqlalchemy import Connection

from starhall.locale import _, language
from starhall.table import limits
from starhall.table.chores import repeating
from starhall.table.club.members import Club
from starhall.table.errors import Forbidden
from starhall.table.notices import time_outs
from starhall.table.notices.courier import Courier, MailCourier, PushCourier
from starhall.table.notices.mail import Mailer
from starhall.table.notices.mailboxes import Mailboxes
from starhall.table.notices.push import Pusher
from starhall.table.notices.smtp import Smtp
from starhall.table.notices.turns import Turns
from starhall.table.people.presence import Presence
from starhall.table.site import Site
from starhall.table.storage import addresses, outbox, queries, subscriptions
from starhall.table.storage.subscriptions import Subscription


class Notices:
    """Takes subscriptions, watches for turns, and keeps the couriers going."""

    def __init__(
        self, site: Site, club: Club, presence: Presence, push_key: str, smtp: Smtp | None
    ) -> None:
        self._store = club.store
        self._subscribing = limits.Meter(limits.SUBSCRIBING)
        self.pusher = Pusher(site, push_key)
        self.turns = Turns(self._store, presence)
        mail = MailCourier(self._store, Mailer(site, smtp)) if smtp else None
        self.couriers: list[Courier] = [PushCourier(self._store, self.pusher)]
        self.couriers += [mail] if mail else []
        self.sends_mail = mail is not None
        self.mailboxes = Mailboxes(club, mail.wake if mail else None)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Work for as long as the server runs."""
        async with contextlib.AsyncExitStack() as stack:
            for courier in self.couriers:
                await stack.enter_async_context(courier.running())
            async with (
                repeating(
                    "The search for waiting players", limits.NOTICE_SWEEP_SECONDS, self._sweep
                ),
                repeating(
                    "Tidying the notices", limits.TIDYING_SECONDS, lambda: self._store.write(tidy)
                ),
            ):
                yield

    async def _sweep(self) -> None:
        try:
            await self.turns.sweep()
            await time_outs.sweep(self._store)
        finally:
            for courier in self.couriers:
                courier.wake()

    async def subscribe(
        self, holder: str, session: str | None, endpoint: str, p256dh: str, auth: str
    ) -> None:
        """Have a holder's notices pushed to a browser. A repeat, as pages send, only reads."""
        fresh = Subscription(holder, session, endpoint, p256dh, auth, language(), time.time())
        known = await self._store.read(subscriptions.load, fresh.id)
        if known and known == replace(fresh, added=known.added):
            return
        if session is None and not await self._store.read(queries.knows, holder):
            raise Forbidden(_("Notices are for those who have a seat or a profile."))
        self._subscribing.spend(holder)
        await self.pusher.check(fresh)
        await self._store.write(subscriptions.keep, fresh)


def tidy(db: Connection) -> None:
    """Delete what has expired. Nothing uses it meanwhile."""
    addresses.tidy(db)
    subscriptions.tidy(db)
    outbox.tidy(db)
