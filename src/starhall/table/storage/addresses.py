"""The statements on members' e-mail addresses, and on the links that were mailed to them.

A member has at most one confirmed address, and one that waits to be confirmed and replace it.
"""

import time
from dataclasses import dataclass, fields
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from starhall.table import limits
from starhall.table.storage import profiles
from starhall.table.storage.schema import addresses, mailed_links, outbox

Purpose = Literal["confirm", "recover"]
"""What a mailed link does. It is also the kind of the notice that carries the link."""


@dataclass(frozen=True)
class Address:
    """A member's e-mail address."""

    id: str
    profile_id: str
    address: str
    confirmed: bool
    notices: bool
    """It gets notices, and not only the links that the member asks for."""
    token: str
    """Turns `notices` off, and does nothing else."""
    language: str
    added: float

    @property
    def holder(self) -> str:
        """What its member's grants name."""
        return profiles.holder_of(self.profile_id)


HOLDER = profiles.holder_of("") + addresses.c.profile_id
_COLUMNS = [addresses.c[each.name] for each in fields(Address)]


def _found(db: Connection, *which: ColumnElement[bool]) -> list[Address]:
    return [Address(*columns) for columns in db.execute(select(*_COLUMNS).where(*which))]


def load(db: Connection, address_id: str) -> Address | None:
    """The address with an id."""
    return next(iter(_found(db, addresses.c.id == address_id)), None)


def of(db: Connection, profile_id: str, *, confirmed: bool) -> Address | None:
    """A member's confirmed address, or the one that waits."""
    which = addresses.c.profile_id == profile_id, addresses.c.confirmed == confirmed
    return next(iter(_found(db, *which)), None)


def spelt(db: Connection, address: str) -> list[Address]:
    """The confirmed addresses with this spelling. A household may share one."""
    return _found(db, addresses.c.confirmed, func.lower(addresses.c.address) == address.lower())


def propose(db: Connection, address: Address) -> None:
    """Keep an address until it is confirmed, in place of any other that waits."""
    db.execute(delete(addresses).filter_by(profile_id=address.profile_id, confirmed=False))
    db.execute(insert(addresses), vars(address))


def confirm(db: Connection, address: Address) -> None:
    """Put a waiting address in the place of the member's earlier one."""
    db.execute(delete(addresses).filter_by(profile_id=address.profile_id, confirmed=True))
    db.execute(update(addresses).filter_by(id=address.id).values(confirmed=True))
    db.execute(delete(mailed_links).filter_by(address_id=address.id))


def set_notices(db: Connection, address_id: str, wanted: bool) -> None:
    """Say whether an address gets notices."""
    db.execute(update(addresses).filter_by(id=address_id).values(notices=wanted))


def with_token(db: Connection, token: str) -> Address | None:
    """The address whose notices carry this token."""
    return next(iter(_found(db, addresses.c.token == token)), None)


def remove_all(db: Connection, profile_id: str) -> None:
    """Delete a member's addresses, with their links and the mail that waits for them."""
    db.execute(delete(addresses).filter_by(profile_id=profile_id))


def add_link(db: Connection, address_id: str, purpose: Purpose, digest: str) -> None:
    """Keep a link that is about to be mailed. Earlier ones go on working."""
    row = {"digest": digest, "address_id": address_id, "purpose": purpose}
    db.execute(insert(mailed_links), row | {"expires": time.time() + limits.MAILED_LINK_SECONDS})


def linked(db: Connection, purpose: Purpose, digest: str) -> Address | None:
    """The address to which a link was mailed, while the link lasts."""
    link = select(mailed_links.c.address_id).filter_by(digest=digest, purpose=purpose)
    lasting = link.where(mailed_links.c.expires > time.time())
    return next(iter(_found(db, addresses.c.id.in_(lasting))), None)


def end_links(db: Connection, profile_id: str) -> None:
    """End a member's mailed links, those still to be sent, and an address that waits."""
    db.execute(delete(addresses).filter_by(profile_id=profile_id, confirmed=False))
    own = select(addresses.c.id).filter_by(profile_id=profile_id)
    db.execute(delete(mailed_links).where(mailed_links.c.address_id.in_(own)))
    db.execute(delete(outbox).where(outbox.c.address_id.in_(own), outbox.c.kind == "recover"))


def tidy(db: Connection) -> None:
    """Delete the links that are over, and the addresses that nobody confirmed."""
    now = time.time()
    db.execute(delete(mailed_links).where(mailed_links.c.expires <= now))
    is_old = addresses.c.added < now - limits.NOTICE_LIFE_SECONDS - limits.MAILED_LINK_SECONDS
    db.execute(delete(addresses).where(~addresses.c.confirmed, is_old))
