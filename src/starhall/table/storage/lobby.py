"""The statements that find tables for the lobby, and rated ones that need attention."""

import time
from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, select

from starhall.table import limits
from starhall.table.storage import timekeeping
from starhall.table.storage.columns import ROW_COLUMNS, read_row_or_stub
from starhall.table.storage.rows import TableRow
from starhall.table.storage.schema import grants, presence, tables

_IN_PLAY = tables.c.finished.is_(False)


def _rows(db: Connection, *conditions: ColumnElement[bool], lock: bool = False) -> list[TableRow]:
    wanted = select(*ROW_COLUMNS).where(*conditions).order_by(tables.c.updated.desc())
    found = db.execute(wanted.with_for_update() if lock else wanted)
    return [read_row_or_stub(each) for each in found]


def row_of(db: Connection, table_id: str, *, lock: bool = False) -> TableRow | None:
    """A table's row. With `lock`, nothing else can change it."""
    return next(iter(_rows(db, tables.c.id == table_id, lock=lock)), None)


def listed(db: Connection, listing: str | None = None) -> list[TableRow]:
    """The tables on offer, the latest first, or the one with a listing's id."""
    is_fresh = tables.c.updated > time.time() - limits.LISTING_SECONDS
    wanted = tables.c.listing != "", tables.c.gathering, is_fresh, _IN_PLAY
    rows = _rows(db, *wanted, *([] if listing is None else [tables.c.listing == listing]))
    return [row for row in rows if any(seat.is_free for seat in row.seats)]


def lapsed(db: Connection, *, lock: bool = False) -> list[TableRow]:
    """The listed tables that have waited too long without a change, unless they are damaged."""
    is_stale = tables.c.updated <= time.time() - limits.LISTING_SECONDS
    rows = _rows(db, tables.c.listing != "", tables.c.gathering, is_stale, _IN_PLAY, lock=lock)
    return [row for row in rows if row.seats]


def connected(db: Connection, table_ids: Collection[str]) -> set[tuple[str, int]]:
    """The seats at these tables that are connected, each with its table."""
    wanted = select(presence.c.table_id, presence.c.seat).where(
        presence.c.table_id.in_(table_ids), presence.c.until > time.time()
    )
    return {(table_id, seat) for table_id, seat in db.execute(wanted)}


def unfinished_of(db: Connection, holder: str) -> list[TableRow]:
    """A holder's tables that are rated or wait for their players."""
    held = tables.c.id.in_(select(grants.c.table_id).where(grants.c.holder == holder))
    return _rows(db, held, _IN_PLAY, tables.c.rated | tables.c.gathering)


def rated_and_late(db: Connection) -> list[TableRow]:
    """The rated tables at which a clock has run out."""
    return _rows(db, tables.c.alarm <= timekeeping.seconds(db), tables.c.rated)
