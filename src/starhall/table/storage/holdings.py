"""Changes to all the tables of one holder, in one transaction and without opening their matches.

Each raises the table's revision, so a room that has not yet heard of it cannot write over it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select, update

from starhall.table.storage import queries
from starhall.table.storage.columns import ROW_COLUMNS, read_row_or_stub
from starhall.table.storage.rows import (
    HOST,
    Announcement,
    ChatLine,
    Grant,
    TableRow,
    Write,
    roles_in,
)
from starhall.table.storage.schema import chat, grants, tables

GATHERING = tables.c.gathering.is_(True)
"""For `of`: the table waits for its players."""


@dataclass(frozen=True)
class Holding:
    """A table with all its grants. If it is damaged, its row has no seats."""

    row: TableRow
    grants: frozenset[Grant]

    def seats_of(self, holder: str) -> set[int]:
        """The seats that a holder plays."""
        return roles_in(self.grants, holder) - {HOST}

    def is_hosted_by(self, holder: str) -> bool:
        """Whether a holder runs the table."""
        return HOST in roles_in(self.grants, holder)

    def own_roles(self, holder: str) -> set[int]:
        """The seats, and `HOST`, that a holder has by no one's link."""
        return {g.seat for g in self.grants if g.holder == holder and g.via is None}

    def seats_named_for(self, profile_id: str) -> set[int]:
        """The seats that are a member's own."""
        return {at for at, seat in enumerate(self.row.seats) if seat.profile == profile_id}


def table_ids(db: Connection, holders: Collection[str]) -> set[str]:
    """The tables at which any of the holders has anything."""
    return set(db.scalars(select(grants.c.table_id).where(grants.c.holder.in_(holders))))


def of(
    db: Connection, holder: str, *only: ColumnElement[bool], lock: bool = False
) -> Iterator[Holding]:
    """The tables at which a holder has anything. With `lock`, nothing else can change them."""
    held = tables.c.id.in_(select(grants.c.table_id).where(grants.c.holder == holder))
    wanted = select(*ROW_COLUMNS).where(held, *only).order_by(tables.c.id)
    rows = db.execute(wanted.with_for_update() if lock else wanted).all()
    granted: dict[str, set[Grant]] = defaultdict(set)
    theirs = grants.c.table_id.in_(select(tables.c.id).where(held, *only))
    for each in db.execute(select(grants).where(theirs)):
        granted[each.table_id].add(Grant(each.holder, each.seat, each.link, each.via))
    for found in rows:
        # A table can be deleted between the two statements, unless it is locked.
        if found.id in granted:
            yield Holding(read_row_or_stub(found), frozenset(granted[found.id]))


def lent_by(holder: str) -> ColumnElement[bool]:
    """For `of`: someone else has come in by a link, or shares one of the holder's roles."""
    own, other = grants.alias(), grants.alias()
    lent = select(own.c.table_id).join(other, other.c.table_id == own.c.table_id)
    return tables.c.id.in_(
        lent.where(
            own.c.holder == holder,
            other.c.holder != holder,
            other.c.via.is_not(None) | other.c.link | (other.c.seat == own.c.seat),
        )
    )


def save(db: Connection, holding: Holding, says: Announcement | None = None) -> None:
    """Store a locked table's seats and grants. Of a damaged one, only the grants are touched."""
    row = holding.row
    if not row.seats:
        db.execute(update(tables).filter_by(id=row.id).values(revision=tables.c.revision + 1))
        queries.set_grants(db, row.id, holding.grants)
        return
    last = db.scalar(select(func.max(chat.c.number)).filter_by(table_id=row.id)) or 0
    line = ChatLine(last + 1, None, announcement=says) if says else None
    row = replace(row, revision=row.revision + 1)
    queries.save(db, Write(row, grants=holding.grants, line=line))


def disown(db: Connection, table_id: str) -> None:
    """Stop offering a table to whoever counts as the server's host."""
    db.execute(update(tables).filter_by(id=table_id).values(owned=False))


def said_by(db: Connection, table_id: str, roles: Collection[int]) -> list[ChatLine]:
    """What some seats, or `HOST`, wrote in the chat."""
    wanted = select(chat.c.number, chat.c.seat, chat.c.name, chat.c.text).filter_by(
        table_id=table_id
    )
    found = db.execute(wanted.where(chat.c.seat.in_(roles)).order_by(chat.c.number))
    return [ChatLine(*columns) for columns in found]


def unsay(db: Connection, table_id: str, roles: Collection[int], names: Collection[str]) -> None:
    """Delete those lines, and the first release's announcements that spell one of the names."""
    spelt = [chat.c.seat.is_(None) & chat.c.text.contains(name, autoescape=True) for name in names]
    db.execute(delete(chat).where(chat.c.table_id == table_id, or_(chat.c.seat.in_(roles), *spelt)))
