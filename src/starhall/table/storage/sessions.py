"""The statements on sessions, and on the devices that have known a profile's password."""

import time
from collections.abc import Collection
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from starhall.table import limits
from starhall.table.storage import profiles, schema
from starhall.table.storage.profiles import Profile
from starhall.table.storage.schema import known_devices, sessions

CHANNEL = "starhall_sessions"


@dataclass(frozen=True)
class Session:
    """One device's stay in a profile. Its `id` is no secret, and only names it in a list."""

    id: str
    browser: str
    system: str
    shared: bool
    """It is on a computer that others use, and so is short."""
    began: float
    used: float
    expires: float


_COLUMNS = [sessions.c[each.name] for each in fields(Session)]
# Built once, because every request of a member runs it.
_FIND = (
    select(*_COLUMNS, *profiles.COLUMNS)
    .join_from(sessions, schema.profiles)
    .where(sessions.c.digest == bindparam("key"), sessions.c.expires > bindparam("now"))
)


def find(db: Connection, digest: str) -> tuple[Session, Profile] | None:
    """The session of a key, while it lasts."""
    found = db.execute(_FIND, {"key": digest, "now": time.time()}).first()
    cut = len(_COLUMNS)
    return (Session(*found[:cut]), Profile(*found[cut:])) if found else None


def lasting(db: Connection, digests: Collection[str]) -> set[str]:
    """Those of the keys whose sessions go on."""
    lasts = sessions.c.digest.in_(digests), sessions.c.expires > time.time()
    return set(db.scalars(select(sessions.c.digest).where(*lasts)))


def listing(db: Connection, profile_id: str) -> list[Session]:
    """A profile's sessions, the last used first."""
    lasts = sessions.c.profile_id == profile_id, sessions.c.expires > time.time()
    found = db.execute(select(*_COLUMNS).where(*lasts).order_by(sessions.c.used.desc()))
    return [Session(*columns) for columns in found]


def add(db: Connection, profile_id: str, digest: str, session: Session) -> None:
    """Begin a session. Past the limit, the one that was used longest ago ends."""
    kept = [each.id for each in listing(db, profile_id)[: limits.SESSIONS_A_PROFILE - 1]]
    _end(db, sessions.c.profile_id == profile_id, sessions.c.id.not_in(kept))
    db.execute(insert(sessions), vars(session) | {"profile_id": profile_id, "digest": digest})


def renew(db: Connection, digest: str, used: float, expires: float) -> None:
    """Note that a session is still in use."""
    db.execute(update(sessions).filter_by(digest=digest).values(used=used, expires=expires))


def end(db: Connection, profile_id: str, session_id: str) -> bool:
    """End one of a profile's sessions, if it has that one."""
    return _end(db, sessions.c.profile_id == profile_id, sessions.c.id == session_id)


def end_all(db: Connection, profile_id: str, but: str = "") -> None:
    """End a profile's sessions, except the one with the id `but`."""
    _end(db, sessions.c.profile_id == profile_id, sessions.c.id != but)


def _end(db: Connection, *which: ColumnElement[bool]) -> bool:
    ended = db.execute(delete(sessions).where(*which)).rowcount
    if ended and db.dialect.name == "postgresql":
        db.execute(select(func.pg_notify(CHANNEL, f"ended {ended}")))
    return bool(ended)


def known_to(db: Connection, device: str) -> set[str]:
    """The profiles to which the device with this digest has signed in."""
    return set(db.scalars(select(known_devices.c.profile_id).filter_by(digest=device)))


def remember_device(db: Connection, profile_id: str, device: str) -> None:
    """Note that a device knew the password. Only the latest are kept."""
    of = known_devices.c
    others = select(of.digest).where(of.profile_id == profile_id, of.digest != device)
    kept = db.scalars(others.order_by(of.used.desc()).limit(limits.SESSIONS_A_PROFILE - 1)).all()
    db.execute(delete(known_devices).where(of.profile_id == profile_id, of.digest.not_in(kept)))
    row = {"profile_id": profile_id, "digest": device, "used": time.time()}
    db.execute(insert(known_devices), row)


def forget_devices(db: Connection, profile_id: str, but: str = "") -> None:
    """Treat a profile's devices as strangers, except the one with the digest `but`."""
    of = known_devices.c
    db.execute(delete(known_devices).where(of.profile_id == profile_id, of.digest != but))
