"""All of one server process's work on notices."""

import asyncio
import contextlib
import itertools
import logging
import time
from collections.abc import AsyncIterator
from dataclasses import replace

from sqlalchemy import Connection

from starhall.locale import _, language
from starhall.table import limits
from starhall.table.club.members import Club
from starhall.table.errors import Forbidden, Unavailable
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

SWEEPS_A_TIDYING = 900

log = logging.getLogger(__name__)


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
            stack.callback(asyncio.create_task(self._keep_sweeping()).cancel)
            yield

    async def _keep_sweeping(self) -> None:
        for sweep in itertools.count(1):
            await asyncio.sleep(limits.NOTICE_SWEEP_SECONDS)
            try:
                await self.turns.sweep()
                await time_outs.sweep(self._store)
                if sweep % SWEEPS_A_TIDYING == 0:
                    await self._store.write(tidy)
            except Unavailable:
                pass
            except Exception:
                log.exception("The search for waiting players failed.")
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
