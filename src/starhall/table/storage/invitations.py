"""The statements on invitations to the club. One that is used up or over is forgotten."""

import time
from dataclasses import dataclass, fields

from sqlalchemy import Connection, delete, insert, select, update

from starhall.locale import _
from starhall.table import limits
from starhall.table.errors import TooMany
from starhall.table.storage import profiles
from starhall.table.storage.schema import invitations

_of = invitations.c


@dataclass(frozen=True)
class Invitation:
    """A link with which `uses` more people can join."""

    id: str
    note: str
    uses: int
    expires: float


def listing(db: Connection) -> list[Invitation]:
    """Those that still work, the first to end first."""
    wanted = select(*(_of[each.name] for each in fields(Invitation)))
    found = db.execute(wanted.where(_of.expires > time.time()).order_by(_of.expires))
    return [Invitation(*columns) for columns in found]


def add(db: Connection, invitation: Invitation, digest: str) -> None:
    """Keep one more."""
    profiles.lock(db)
    db.execute(delete(invitations).where(_of.expires <= time.time()))
    if len(listing(db)) >= limits.INVITATIONS:
        raise TooMany(_("{most} invitations are waiting. Cancel some.", most=limits.INVITATIONS))
    db.execute(insert(invitations), vars(invitation) | {"digest": digest})


def works(db: Connection, digest: str) -> bool:
    """Whether the secret with this digest lets someone join."""
    return bool(db.scalar(select(_of.id).where(_of.digest == digest, _of.expires > time.time())))


def use(db: Connection, digest: str) -> None:
    """Count one who has joined."""
    db.execute(update(invitations).filter_by(digest=digest).values(uses=_of.uses - 1))
    db.execute(delete(invitations).where(_of.uses <= 0))


def cancel(db: Connection, invitation_id: str) -> bool:
    """End an invitation, if there is such a one."""
    profiles.lock(db)
    return bool(db.execute(delete(invitations).filter_by(id=invitation_id)).rowcount)
