"""The statements on tables, with their moves, grants and chat. Each runs within a transaction."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, func, insert, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite

from starhall.records.moves import Move
from starhall.table.limits import CHAT_LINES
from starhall.table.storage import direct
from starhall.table.storage.columns import (
    MOVE_COLUMNS,
    ROW_COLUMNS,
    Found,
    compact,
    line_columns,
    move_columns,
    read_line,
    read_move,
    read_move_or_gap,
    read_pack,
    read_row,
    read_row_or_stub,
    row_columns,
)
from starhall.table.storage.rows import Ending, Grant, Stored, TableRow, Write
from starhall.table.storage.schema import chat, grants, moves, pack_grants, packs, settings, tables

CHANNEL = "starhall"

_FIXED = frozenset({"id", "game", "rules_version", "options", "pack", "invite", "owned"})
_FIXED |= {"rated", "terms"}
_FIXED_WITHOUT_CLOCK = _FIXED | {"clock", "alarm"}

# Built once, because every move runs them.
_UPDATE = update(tables).where(
    tables.c.id == bindparam("at"), tables.c.revision == bindparam("was")
)
_APPEND = insert(moves)
_REVISION = select(tables.c.revision).where(tables.c.id == bindparam("at"))
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("news")))


def setting(db: Connection, name: str, first: str) -> str:
    """A value that all processes share. The first to ask decides it."""
    insert_if_new(db, settings, name=name, value=first)
    return str(db.scalar(select(settings.c.value).where(settings.c.name == name)))


def lock(db: Connection, name: str) -> None:
    """Until the transaction ends, no other gets past the lock of this name."""
    insert_if_new(db, settings, name=name, value="")
    db.execute(update(settings).filter_by(name=name).values(value=""))


def ping(db: Connection) -> None:
    """Fail unless the tables can be read."""
    db.execute(select(tables.c.id).limit(1)).all()


def create(
    db: Connection,
    row: TableRow,
    pack: dict[str, Any],
    history: Sequence[Move],
    granted: frozenset[Grant],
) -> None:
    """Store a new table."""
    keep_pack(db, row.pack, pack)
    db.execute(insert(tables), row_columns(row))
    db.execute(_APPEND, [move_columns(row.id, at, move) for at, move in enumerate(history)])
    set_grants(db, row.id, granted)


def save(db: Connection, write: Write) -> bool:
    """Store a change, unless another process has changed the table first."""
    row = write.row
    if not direct.execute(db, _UPDATE, _changes(row) | {"at": row.id, "was": row.revision - 1}):
        return False
    for number, move in enumerate(write.moves, row.length - len(write.moves)):
        direct.execute(db, _APPEND, move_columns(row.id, number, move))
    if write.undo:
        db.execute(delete(moves).where(moves.c.table_id == row.id, moves.c.number >= row.length))
    if write.grants is not None:
        set_grants(db, row.id, write.grants)
    if write.line is not None:
        db.execute(insert(chat), line_columns(row.id, write.line))
        oldest = write.line.number - CHAT_LINES
        db.execute(delete(chat).where(chat.c.table_id == row.id, chat.c.number <= oldest))
    _announce(db, row.id, row.revision)
    return True


def set_result(db: Connection, table_id: str, ending: Ending) -> None:
    """Complete the result that this transaction has just saved."""
    db.execute(update(tables).filter_by(id=table_id).values(result=asdict(ending)))


def remove(db: Connection, table_id: str) -> None:
    """Delete a table with all that belongs to it."""
    db.execute(delete(tables).where(tables.c.id == table_id))
    _announce(db, table_id, -1)


def revision(db: Connection, table_id: str) -> int | None:
    """A table's revision, if the table exists."""
    found: int | None = db.scalar(_REVISION, {"at": table_id})
    return found


def load(db: Connection, table_id: str, since: int | None = None) -> Stored | None:
    """A table, with its moves from its base or from `since`, whichever is earlier."""
    joined = select(*ROW_COLUMNS, packs.c.content).join(packs).where(tables.c.id == table_id)
    found = db.execute(joined).first()
    if found is None:
        return None
    row = read_row(found)
    said = db.execute(select(chat).where(chat.c.table_id == table_id).order_by(chat.c.number))
    lines = [read_line(each) for each in said]
    first = row.base if since is None else min(since, row.base)
    played = _moves(db, table_id, range(first, row.length), read_move)
    return Stored(row, read_pack(found.content, row.pack), played, grants_at(db, table_id), lines)


def first_moves(db: Connection, table_id: str, count: int, *, gaps: bool) -> list[Move] | None:
    """A table's moves from set-up on, if it exists. With `gaps`, a note replaces a damaged one."""
    if revision(db, table_id) is None:
        return None
    return _moves(db, table_id, range(count), read_move_or_gap if gaps else read_move)


def _moves(
    db: Connection, table_id: str, numbers: range, read: Callable[[Found | None, int], Move]
) -> list[Move]:
    wanted = moves.c.table_id == table_id, moves.c.number.between(numbers.start, numbers.stop)
    found = {each.number: each for each in db.execute(select(*MOVE_COLUMNS).where(*wanted))}
    return [read(found.get(number), number) for number in numbers]


def grants_at(db: Connection, table_id: str) -> frozenset[Grant]:
    """Which keys hold what at a table."""
    held = db.execute(select(grants).where(grants.c.table_id == table_id))
    return frozenset(Grant(each.holder, each.seat, each.link, each.via) for each in held)


def knows(db: Connection, holder: str) -> bool:
    """Whether a key holds anything."""
    held = (select(each).where(each.c.holder == holder).exists() for each in (grants, pack_grants))
    return bool(db.scalar(select(or_(*held))))


def listing(
    db: Connection, holder: str, owner: bool, finished: bool, offset: int, count: int
) -> list[tuple[TableRow, set[int]]]:
    """A visitor's tables, the latest first, each with what the visitor holds there."""
    held = select(grants.c.table_id).where(grants.c.holder == holder)
    mine = or_(tables.c.id.in_(held), tables.c.owned) if owner else tables.c.id.in_(held)
    wanted = select(*ROW_COLUMNS).where(tables.c.finished == finished, mine)
    found = db.execute(wanted.order_by(tables.c.updated.desc()).offset(offset).limit(count))
    rows = [read_row_or_stub(each) for each in found]
    shown = grants.c.table_id.in_([row.id for row in rows])
    seats = db.execute(select(grants).where(grants.c.holder == holder, shown)).all()
    return [(row, {each.seat for each in seats if each.table_id == row.id}) for row in rows]


def count_unfinished(db: Connection) -> int:
    """How many tables are in play."""
    return db.scalar(select(func.count()).where(tables.c.finished.is_(False))) or 0


def waiting_for_bots(db: Connection, count: int) -> list[str]:
    """Tables at which a bot is to act."""
    return list(db.scalars(select(tables.c.id).where(tables.c.bot_due.is_(True)).limit(count)))


def _announce(db: Connection, table_id: str, number: int) -> None:
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"news": f"{table_id} {number}"})


def keep_pack(db: Connection, digest: str, pack: dict[str, Any]) -> None:
    """Store a pack's content, unless it is there."""
    insert_if_new(db, packs, digest=digest, content=compact(pack))


def insert_if_new(db: Connection, table: Table, **values: object) -> None:
    """Add a row, unless one has its key."""
    statement = sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
    db.execute(statement.on_conflict_do_nothing(), values)


def set_grants(db: Connection, table_id: str, granted: frozenset[Grant]) -> None:
    """Replace all of a table's grants."""
    db.execute(delete(grants).where(grants.c.table_id == table_id))
    if granted:
        db.execute(insert(grants), [vars(each) | {"table_id": table_id} for each in granted])


def _changes(row: TableRow) -> dict[str, Any]:
    fixed = _FIXED if row.clock else _FIXED_WITHOUT_CLOCK
    return {name: value for name, value in row_columns(row).items() if name not in fixed}
