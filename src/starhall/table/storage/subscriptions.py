"""The statements on push subscriptions: the browsers that have asked for a holder's notices."""

import time
from dataclasses import dataclass, fields, replace

from sqlalchemy import Connection, delete, or_, select, update

from starhall.table import limits
from starhall.table.keys import digest
from starhall.table.storage import queries
from starhall.table.storage.schema import grants, sessions, subscriptions


@dataclass(frozen=True)
class Subscription:
    """A browser's address at its push service, and the keys for which to encrypt."""

    holder: str
    session: str | None
    """The digest of a member's session, with which it ends."""
    endpoint: str
    p256dh: str
    auth: str
    language: str
    added: float

    @property
    def id(self) -> str:
        """One browser has one subscription for each holder."""
        return id_of(self.holder, self.endpoint)


_COLUMNS = [subscriptions.c[each.name] for each in fields(Subscription)]


def id_of(holder: str, endpoint: str) -> str:
    """The id of a holder's subscription at an endpoint."""
    return digest(f"{holder} {endpoint}")


def load(db: Connection, subscription_id: str) -> Subscription | None:
    """A subscription, unless its session is over."""
    lasts = or_(subscriptions.c.session.is_(None), sessions.c.expires > time.time())
    wanted = select(*_COLUMNS).outerjoin(sessions).where(subscriptions.c.id == subscription_id)
    found = db.execute(wanted.where(lasts)).first()
    return Subscription(*found) if found else None


def listing(db: Connection, holder: str) -> list[Subscription]:
    """A holder's subscriptions, the latest first."""
    wanted = select(*_COLUMNS).filter_by(holder=holder).order_by(subscriptions.c.added.desc())
    return [Subscription(*columns) for columns in db.execute(wanted)]


def keep(db: Connection, subscription: Subscription) -> None:
    """Add or renew a subscription. Past the limit, the holder's oldest goes."""
    queries.insert_if_new(db, subscriptions, id=subscription.id, **vars(subscription))
    renewed = {name: value for name, value in vars(subscription).items() if name != "added"}
    db.execute(update(subscriptions).filter_by(id=subscription.id).values(renewed))
    for spare in listing(db, subscription.holder)[limits.SUBSCRIPTIONS_A_HOLDER :]:
        remove(db, spare.id)


def remove(db: Connection, subscription_id: str) -> None:
    """Delete a subscription with the notices that wait for it."""
    db.execute(delete(subscriptions).filter_by(id=subscription_id))


def remove_all(db: Connection, holder: str) -> None:
    """Delete every subscription of a holder."""
    db.execute(delete(subscriptions).filter_by(holder=holder))


def hand_on(db: Connection, guest: str, holder: str, session: str) -> None:
    """Give a guest's subscriptions to the session that took over from their key."""
    for each in listing(db, guest):
        keep(db, replace(each, holder=holder, session=session))
    remove_all(db, guest)


def note_try(db: Connection, subscription_id: str, worked: bool) -> None:
    """Keep count of how long a subscription has failed, and delete one that has for too long."""
    now, since = time.time(), subscriptions.c.failing_since
    one = subscriptions.c.id == subscription_id
    if worked:
        db.execute(update(subscriptions).where(one, since.is_not(None)).values(failing_since=None))
    else:
        db.execute(delete(subscriptions).where(one, since < now - limits.FAILING_SECONDS))
        db.execute(update(subscriptions).where(one, since.is_(None)).values(failing_since=now))


def tidy(db: Connection) -> None:
    """Delete those of guests who have no table left, and those of sessions that are over."""
    of = subscriptions.c
    seated = select(grants).where(grants.c.holder == of.holder).exists()
    over = select(sessions.c.digest).where(sessions.c.expires <= time.time())
    db.execute(delete(subscriptions).where((of.session.is_(None) & ~seated) | of.session.in_(over)))
