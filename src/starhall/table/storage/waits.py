"""The statements on waits: the times when a table cannot go on until a person decides."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection, func, or_, select, update

from starhall.table.storage import queries
from starhall.table.storage.columns import (
    MOVE_COLUMNS,
    ROW_COLUMNS,
    read_move_or_gap,
    read_row_or_stub,
)
from starhall.table.storage.profiles import holder_of
from starhall.table.storage.rows import TableRow
from starhall.table.storage.schema import (
    addresses,
    grants,
    moves,
    presence,
    subscriptions,
    tables,
    waits,
)

MOVES_AT_ONCE = 20

_IS_WAITING = (
    tables.c.finished.is_(False),
    tables.c.bot_due.is_(False),
    tables.c.lesson.is_(None),
)
_ACTING = select(grants).where(grants.c.table_id == tables.c.id, grants.c.seat == tables.c.acting)
_DEVICES = select(subscriptions)
_MAILBOXES = select(addresses).where(addresses.c.confirmed, addresses.c.notices)
# Looked up for each seat. Given a list of all who want notices, SQLite tries each at every table.
_WANTS_NOTICES = or_(
    _DEVICES.where(subscriptions.c.holder == grants.c.holder).exists(),
    _MAILBOXES.where(
        addresses.c.profile_id == func.substr(grants.c.holder, len(holder_of("")) + 1)
    ).exists(),
)


@dataclass(frozen=True)
class Pause:
    """A table that has stood still since `updated`, and waits for the person in a seat."""

    table_id: str
    seat: int
    updated: float


def undecided(db: Connection, before: float) -> list[Pause]:
    """The pauses of people who want notices, unless `decide` has dealt with them."""
    if not db.scalar(select(_DEVICES.exists() | _MAILBOXES.exists())):
        return []
    decided = select(waits).where(
        waits.c.table_id == tables.c.id,
        waits.c.seat == tables.c.acting,
        waits.c.updated == tables.c.updated,
    )
    wanted = select(tables.c.id, tables.c.acting, tables.c.updated).where(
        *_IS_WAITING,
        tables.c.updated <= before,
        _ACTING.where(_WANTS_NOTICES).exists(),
        ~decided.exists(),
    )
    return [Pause(*columns) for columns in db.execute(wanted)]


def decide(db: Connection, pause: Pause) -> bool:
    """Take on the decision about a pause's notice. Of all processes, one is given True."""
    if queries.revision(db, pause.table_id) is None:
        return False
    queries.insert_if_new(db, waits, table_id=pause.table_id, seat=pause.seat, updated=0.0)
    own = update(waits).filter_by(table_id=pause.table_id, seat=pause.seat)
    fresh = own.where(waits.c.updated != pause.updated)
    return bool(db.execute(fresh.values(updated=pause.updated)).rowcount)


def told(db: Connection, pause: Pause) -> int | None:
    """The last turn of which the seat was told."""
    wanted = select(waits.c.told).filter_by(table_id=pause.table_id, seat=pause.seat)
    turn: int | None = db.scalar(wanted)
    return turn


def mark_told(db: Connection, pause: Pause, turn: int) -> None:
    """Note that a turn has had its notice."""
    db.execute(update(waits).filter_by(table_id=pause.table_id, seat=pause.seat).values(told=turn))


def waiting_row(db: Connection, table_id: str, seat: int) -> TableRow | None:
    """A table, if it can be read and waits for the person in that seat."""
    wanted = select(*ROW_COLUMNS).where(tables.c.id == table_id, tables.c.acting == seat)
    found = db.execute(wanted.where(*_IS_WAITING)).first()
    row = read_row_or_stub(found) if found else None
    return row if row and row.seats else None


def movers(db: Connection, row: TableRow) -> Iterator[tuple[int, int | None]]:
    """Each move's number and seat, the latest first."""
    for end in range(row.length, 0, -MOVES_AT_ONCE):
        span = moves.c.number.between(end - MOVES_AT_ONCE, end - 1)
        wanted = select(*MOVE_COLUMNS).where(moves.c.table_id == row.id, span)
        for found in db.execute(wanted.order_by(moves.c.number.desc())).all():
            yield found.number, read_move_or_gap(found, found.number).seat


def connected_until(db: Connection, table_id: str, seat: int) -> float:
    """The time up to which a seat counts as connected, or 0."""
    return db.scalar(select(presence.c.until).filter_by(table_id=table_id, seat=seat)) or 0.0


def awaiting(db: Connection, holder: str, owner: bool, count: int) -> list[TableRow]:
    """The tables that wait for a visitor: first those with friends, and the longest wait first."""
    held = tables.c.id.in_(select(grants.c.table_id).where(grants.c.holder == holder))
    mine = held & _ACTING.where(grants.c.holder == holder).exists()
    is_alone = tables.c.invite == ""
    wanted = select(*ROW_COLUMNS).where(
        *_IS_WAITING, mine | (tables.c.owned & is_alone) if owner else mine
    )
    found = db.execute(wanted.order_by(is_alone, tables.c.updated).limit(count))
    return [read_row_or_stub(each) for each in found]


def plays_elsewhere(db: Connection, holder: str, owner: bool, table_id: str) -> bool:
    """Whether a visitor has another game under way, at which they might come to be awaited."""
    held = tables.c.id.in_(select(grants.c.table_id).where(grants.c.holder == holder))
    others = tables.c.finished.is_(False), tables.c.lesson.is_(None), tables.c.id != table_id
    mine = held | (tables.c.owned & (tables.c.invite == "")) if owner else held
    return bool(db.scalar(select(func.count()).select_from(tables).where(*others, mine)))
