"""The statements on profiles, and on the links that recover them."""

import time
from collections.abc import Collection
from dataclasses import dataclass, fields

from sqlalchemy import Connection, delete, func, insert, select, update

from starhall.table.storage import queries
from starhall.table.storage.schema import profiles, recoveries, sessions


@dataclass(frozen=True)
class Profile:
    """A member, without the password."""

    id: str
    name: str
    trusted: bool
    """The host lets them create tables and packs."""
    joined: float
    language: str | None = None
    """None until they choose one, and empty if they have chosen to follow the browser."""

    @property
    def holder(self) -> str:
        """What the profile's grants name. No key has this digest, so only a session leads to it."""
        return holder_of(self.id)


COLUMNS = [profiles.c[each.name] for each in fields(Profile)]


def holder_of(profile_id: str) -> str:
    """The holder for the id in a seat's `profile`."""
    return f"profile {profile_id}"


def lock(db: Connection) -> None:
    """Take turns at changing who can sign in. That is rare, so one lock serves all of it."""
    queries.lock(db, "club")


def add(db: Connection, profile: Profile, folded: str, password: str) -> None:
    """Store a new profile with its password's hash."""
    db.execute(insert(profiles), vars(profile) | {"folded": folded, "password": password})


def count(db: Connection) -> int:
    """How many members there are."""
    return db.scalar(select(func.count()).select_from(profiles)) or 0


def load(db: Connection, profile_id: str) -> Profile | None:
    """The profile with an id."""
    found = db.execute(select(*COLUMNS).where(profiles.c.id == profile_id)).first()
    return Profile(*found) if found else None


def keep(db: Connection, profile_ids: Collection[str]) -> set[str]:
    """Those of the profiles that exist. None can be deleted until the transaction ends."""
    wanted = select(profiles.c.id).where(profiles.c.id.in_(profile_ids)).order_by(profiles.c.id)
    return set(db.scalars(wanted.with_for_update(read=True, key_share=True)))


def called(db: Connection, folded: Collection[str]) -> dict[str, Profile]:
    """The profiles that have any of these folded names."""
    wanted = select(profiles.c.folded, *COLUMNS).where(profiles.c.folded.in_(folded))
    return {name: Profile(*columns) for name, *columns in db.execute(wanted)}


def listing(db: Connection) -> list[tuple[Profile, float | None]]:
    """Every member by name, with the last use of any session that they still have."""
    used = select(func.max(sessions.c.used)).where(sessions.c.profile_id == profiles.c.id)
    found = db.execute(select(*COLUMNS, used.scalar_subquery()).order_by(profiles.c.folded))
    return [(Profile(*columns), seen) for *columns, seen in found]


def password(db: Connection, profile_id: str) -> str | None:
    """The hash of a profile's password."""
    found: str | None = db.scalar(select(profiles.c.password).filter_by(id=profile_id))
    return found


def change(db: Connection, /, profile_id: str, **values: str | bool) -> None:
    """Set `password`, `trusted`, `language` or `takes_challenges`."""
    db.execute(update(profiles).filter_by(id=profile_id).values(**values))


def remove(db: Connection, profile_id: str) -> None:
    """Delete a profile, and every row that has it as a foreign key."""
    db.execute(delete(profiles).filter_by(id=profile_id))


def allow_recovery(db: Connection, profile_id: str, digest: str, expires: float) -> None:
    """Keep a recovery link in place of the profile's earlier one."""
    end_recovery(db, profile_id)
    db.execute(insert(recoveries), {"profile_id": profile_id, "digest": digest, "expires": expires})


def recoverable(db: Connection, digest: str) -> Profile | None:
    """Whose recovery link this is, while it lasts."""
    lasts = recoveries.c.digest == digest, recoveries.c.expires > time.time()
    found = db.execute(select(*COLUMNS).join(recoveries).where(*lasts)).first()
    return Profile(*found) if found else None


def end_recovery(db: Connection, profile_id: str) -> None:
    """End a profile's recovery link, if it has one."""
    db.execute(delete(recoveries).filter_by(profile_id=profile_id))
