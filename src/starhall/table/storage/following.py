"""What another process has stored at a table that this one has in memory."""

from sqlalchemy import Connection, bindparam, select

from starhall.table.storage.columns import MOVE_COLUMNS, ROW_COLUMNS, read_line, read_move, read_row
from starhall.table.storage.queries import grants_at
from starhall.table.storage.rows import Stored, TableRow
from starhall.table.storage.schema import chat, moves, tables

# Built once, because every move of another process runs them.
_ROW = select(*ROW_COLUMNS).where(tables.c.id == bindparam("at"))
_MOVES = select(*MOVE_COLUMNS).where(
    moves.c.table_id == bindparam("at"), moves.c.number >= bindparam("since")
)
_CHAT = select(chat).where(chat.c.table_id == bindparam("at")).order_by(chat.c.number)


def moves_since(db: Connection, known: Stored) -> Stored | None:
    """The table with only its new moves, or `known` itself if nothing has changed.

    None if it must be loaded whole: after an undo, a change of seats, or its end.
    """
    old, at = known.row, {"at": known.row.id}
    found = db.execute(_ROW, at).first()
    if found is not None and found.revision == old.revision:
        return known
    if found is None or not _has_grown(old, row := read_row(found)):
        return None
    rows = {each.number: each for each in db.execute(_MOVES, at | {"since": old.length})}
    played = [read_move(rows.get(number), number) for number in range(old.length, row.length)]
    lines = [read_line(each) for each in db.execute(_CHAT, at)]
    return Stored(row, known.pack, played, grants_at(db, old.id), lines)


def _has_grown(old: TableRow, new: TableRow) -> bool:
    is_alike = (new.undos, new.seats, new.result) == (old.undos, old.seats, None)
    return is_alike and new.length > old.length
