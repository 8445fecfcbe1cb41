"""The statements that keep, for each seat, the time up to which it counts as connected."""

from collections.abc import Sequence

from sqlalchemy import Connection, Double, Integer, bindparam, select
from sqlalchemy.dialects import postgresql, sqlite

from starhall.table.storage.schema import presence, tables


def load(db: Connection, table_ids: Sequence[str]) -> dict[str, dict[int, float]]:
    """The times by table and seat."""
    found: dict[str, dict[int, float]] = {}
    for each in db.execute(select(presence).where(presence.c.table_id.in_(table_ids))):
        found.setdefault(each.table_id, {})[each.seat] = each.until
    return found


def save(db: Connection, sightings: Sequence[tuple[str, int, float]]) -> None:
    """Store each table, seat and time, unless a later time is there or the table is gone."""
    insert = sqlite.insert(presence) if db.dialect.name == "sqlite" else postgresql.insert(presence)
    row = select(tables.c.id, bindparam("number", type_=Integer), bindparam("end", type_=Double))
    statement = insert.from_select(
        ["table_id", "seat", "until"], row.where(tables.c.id == bindparam("at"))
    ).on_conflict_do_update(
        index_elements=["table_id", "seat"],
        set_={"until": insert.excluded.until},
        where=presence.c.until < insert.excluded.until,
    )
    # In one order, so that two processes never wait for each other's rows.
    values = [{"at": at, "number": seat, "end": end} for at, seat, end in sorted(sightings)]
    db.execute(statement, values)
