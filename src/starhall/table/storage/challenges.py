"""The statements on challenges. An answered one stays for a while, to be shown and counted."""

import time
from dataclasses import dataclass, fields
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from starhall.table import limits
from starhall.table.storage.profiles import holder_of
from starhall.table.storage.schema import challenges, profiles

Status = Literal["open", "accepted", "declined", "withdrawn", "expired"]

MADE, DECLINED = "challenge", "challenge-declined"
"""The kinds of notice about a challenge."""


@dataclass(frozen=True)
class Challenge:
    """A seat at a table that is kept for the member with `profile_id`."""

    table_id: str
    profile_id: str
    challenger: str
    game: str
    status: Status
    made: float
    expires: float


def _where(db: Connection, *conditions: ColumnElement[bool]) -> list[Challenge]:
    columns = [challenges.c[each.name] for each in fields(Challenge)]
    wanted = select(*columns).where(*conditions).order_by(challenges.c.made.desc())
    return [Challenge(*each) for each in db.execute(wanted)]


def add(db: Connection, challenge: Challenge) -> None:
    """Store a new challenge."""
    db.execute(insert(challenges), vars(challenge))


def at(db: Connection, table_id: str) -> list[Challenge]:
    """The challenges to a table."""
    return _where(db, challenges.c.table_id == table_id)


def of(db: Connection, member: str) -> list[Challenge]:
    """Those that a member has made or got, the latest first."""
    return _where(db, (challenges.c.profile_id == member) | (challenges.c.challenger == member))


def tables_kept_for(db: Connection, holders: tuple[str, ...]) -> set[str]:
    """The tables to which any of the holders is challenged."""
    theirs = (holder_of("") + challenges.c.profile_id).in_(holders)
    return {each.table_id for each in _where(db, theirs, challenges.c.status == "open")}


def overdue(db: Connection) -> list[Challenge]:
    """The open challenges whose time is up."""
    return _where(db, challenges.c.status == "open", challenges.c.expires <= time.time())


def close(db: Connection, table_id: str, status: Status, member: str | None = None) -> None:
    """End a member's open challenge to a table, or everyone's."""
    still_open = update(challenges).filter_by(table_id=table_id, status="open")
    wanted = still_open.filter_by(profile_id=member) if member else still_open
    db.execute(wanted.values(status=status))


def tidy(db: Connection) -> None:
    """Delete the answered challenges that no limit counts any more."""
    is_old = challenges.c.expires < time.time() - limits.DAY
    db.execute(delete(challenges).where(is_old, challenges.c.status != "open"))


def are_taken_by(db: Connection, member: str) -> bool:
    """Whether a member lets others challenge them."""
    return bool(db.scalar(select(profiles.c.takes_challenges).filter_by(id=member)))


def players(db: Connection, offset: int, count: int) -> list[tuple[str, str, bool]]:
    """Members by name, each with their id, their name and whether they take challenges."""
    wanted = select(profiles.c.id, profiles.c.name, profiles.c.takes_challenges)
    found = db.execute(wanted.order_by(profiles.c.folded).offset(offset).limit(count))
    return [(member, name, takes) for member, name, takes in found]
