"""The queue of notices. Posting one in the transaction of its cause makes both durable together."""

import json
import math
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from starhall.table import limits
from starhall.table.keys import new_code
from starhall.table.storage.addresses import HOLDER
from starhall.table.storage.columns import compact
from starhall.table.storage.schema import addresses, outbox, subscriptions

Channel = Literal["push", "mail"]

_RECIPIENTS = {"push": outbox.c.subscription_id, "mail": outbox.c.address_id}


@dataclass(frozen=True)
class Notice:
    """Something to tell, as data. Its kind words it when it is sent."""

    kind: str
    table_id: str | None = None
    """The notice goes if this table is deleted."""
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Lease:
    """A notice for one recipient, which one process alone may send for a while."""

    id: str
    tries: int
    """With this one. It tells the lease from a later one on the same notice."""
    recipient: str
    """The id of a subscription or an address."""
    expires: float
    notice: Notice


def post(
    db: Connection,
    notice: Notice,
    holders: Collection[str],
    *,
    mail_after: float = 0.0,
    happened: float = math.inf,
) -> int:
    """Queue a notice wherever the holders want theirs, and count the copies.

    A device or address that was added after it `happened` gets none.
    """
    by = min(happened, time.time())
    devices = select(subscriptions.c.id).where(
        subscriptions.c.holder.in_(holders), subscriptions.c.added <= by
    )
    boxes = select(addresses.c.id).where(
        HOLDER.in_(holders), addresses.c.confirmed, addresses.c.notices, addresses.c.added <= by
    )
    pushes, mails = db.scalars(devices).all(), db.scalars(boxes).all()
    for each in pushes:
        post_to(db, notice, "push", each)
    for each in mails:
        post_to(db, notice, "mail", each, mail_after)
    return len(pushes) + len(mails)


def post_to(
    db: Connection, notice: Notice, channel: Channel, recipient: str, after: float = 0.0
) -> None:
    """Queue a notice for one subscription or address."""
    now = time.time()
    row = {"id": new_code(), _RECIPIENTS[channel].name: recipient, "tries": 0}
    row |= {"kind": notice.kind, "table_id": notice.table_id, "facts": compact(notice.facts)}
    row |= {"due": now + after, "expires": now + limits.NOTICE_LIFE_SECONDS}
    db.execute(insert(outbox), row)


def _is_due(channel: Channel) -> tuple[ColumnElement[bool], ...]:
    now = time.time()
    return outbox.c.due <= now, outbox.c.expires > now, _RECIPIENTS[channel].is_not(None)


def has_due(db: Connection, channel: Channel) -> bool:
    """Whether there is anything to claim. An idle server asks this, and so writes nothing."""
    return db.scalar(select(outbox.c.id).where(*_is_due(channel)).limit(1)) is not None


def claim(db: Connection, channel: Channel, count: int) -> list[Lease]:
    """Lease the notices that have been due for longest. If the process dies, they are due again."""
    wanted = select(outbox).where(*_is_due(channel)).order_by(outbox.c.due).limit(count)
    found = db.execute(wanted.with_for_update(skip_locked=True)).all()
    leased = update(outbox).where(outbox.c.id.in_([each.id for each in found]))
    db.execute(leased.values(due=time.time() + limits.LEASE_SECONDS, tries=outbox.c.tries + 1))
    return [
        Lease(
            each.id,
            each.tries + 1,
            each.subscription_id or each.address_id,
            each.expires,
            Notice(each.kind, each.table_id, _facts(each.facts)),
        )
        for each in found
    ]


def _facts(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {}  # One damaged row must not stop the queue.


def finish(db: Connection, lease: Lease) -> None:
    """Take a notice out of the queue."""
    db.execute(delete(outbox).filter_by(id=lease.id))


def postpone(db: Connection, lease: Lease, seconds: float) -> None:
    """Give a notice back for later, unless another process has leased it since."""
    still_ours = update(outbox).filter_by(id=lease.id, tries=lease.tries)
    db.execute(still_ours.values(due=time.time() + seconds))


def count(db: Connection) -> int:
    """How many notices are still to be sent."""
    return db.scalar(select(func.count()).where(outbox.c.expires > time.time())) or 0


def table_ids(db: Connection) -> set[str]:
    """The tables about which notices are waiting."""
    return set(db.scalars(select(outbox.c.table_id).where(outbox.c.table_id.is_not(None))))


def tidy(db: Connection) -> None:
    """Delete the notices that could not be sent in time."""
    db.execute(delete(outbox).where(outbox.c.expires <= time.time()))
