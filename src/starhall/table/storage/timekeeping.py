"""The statements on the server's uptime, and on the clocks that have run out by it."""

from sqlalchemy import Connection, select, update

from starhall.table.storage import queries
from starhall.table.storage.columns import ROW_COLUMNS, read_row_or_stub
from starhall.table.storage.rows import TableRow
from starhall.table.storage.schema import rung_alarms, tables, uptime


def seconds(db: Connection) -> float:
    """The stored uptime, which is a few seconds behind the processes' own."""
    return db.scalar(select(uptime.c.seconds)) or 0.0


def look(db: Connection) -> tuple[float, bool]:
    """The stored uptime, and whether any clock has still to run out."""
    stored = seconds(db)
    return stored, bool(db.scalar(select(select(tables).where(tables.c.alarm > stored).exists())))


def advance(db: Connection, reached: float) -> float:
    """Store a process's uptime, unless another has got further. Gives the later of the two."""
    queries.insert_if_new(db, uptime, id=0, seconds=0.0)
    db.execute(update(uptime).where(uptime.c.seconds < reached).values(seconds=reached))
    return seconds(db)


def due_alarms(db: Connection) -> list[tuple[str, float]]:
    """The tables whose alarm has come and has not been rung, each with that alarm."""
    rung = select(rung_alarms).filter_by(table_id=tables.c.id, alarm=tables.c.alarm)
    wanted = select(tables.c.id, tables.c.alarm).where(tables.c.alarm <= seconds(db))
    return [(each.id, each.alarm) for each in db.execute(wanted.where(~rung.exists()))]


def ring(db: Connection, table_id: str, alarm: float) -> bool:
    """Take on an alarm's notices. Of all processes, one is given True."""
    if queries.revision(db, table_id) is None:
        return False
    queries.insert_if_new(db, rung_alarms, table_id=table_id, alarm=-1.0)
    fresh = update(rung_alarms).filter_by(table_id=table_id).where(rung_alarms.c.alarm != alarm)
    return bool(db.execute(fresh.values(alarm=alarm)).rowcount)


def late_row(db: Connection, table_id: str, alarm: float) -> TableRow | None:
    """A table, if it still waits for the person whose time ran out with this alarm."""
    wanted = select(*ROW_COLUMNS).filter_by(id=table_id, alarm=alarm, bot_due=False)
    found = db.execute(wanted).first()
    row = read_row_or_stub(found) if found else None
    return row if row and row.seats else None
