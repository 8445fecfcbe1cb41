"""Copies rows between SQLite and PostgreSQL. The migrations say which tables there are."""

from collections.abc import Sequence

from sqlalchemy import (
    JSON,
    Connection,
    MetaData,
    NullPool,
    Table,
    Text,
    cast,
    column,
    create_engine,
    select,
    table,
)
from sqlalchemy.exc import SQLAlchemyError

from starhall.engine.errors import StarhallError, quote
from starhall.table.storage.database import cause
from starhall.table.storage.revisions import upgrade

BATCH_ROWS = 500


def tables_at(revision: str) -> list[Table]:
    """Starhall's tables at a revision. In PostgreSQL, other programs' may lie beside them."""
    found = MetaData()
    with create_engine("sqlite://", poolclass=NullPool).begin() as blank:
        upgrade(blank, revision)
        found.reflect(blank)
    return list(found.tables.values())


def copy_rows(source: Connection, target: Connection, tables: Sequence[Table]) -> None:
    """Give each table of the target the source's rows, in place of any that a migration made."""
    for each in tables:
        try:
            _copy_table(source, target, each)
        except (SQLAlchemyError, TypeError) as error:
            raise StarhallError(
                f"the rows of {quote(each.name)} cannot be copied: {cause(error)}"
            ) from error


def _copy_table(source: Connection, target: Connection, stored: Table) -> None:
    # JSON travels as text, so that it arrives letter for letter, and `null` is not taken for NULL.
    as_text = {each.name for each in stored.c if isinstance(each.type, JSON)}
    read = [cast(each, Text) if each.name in as_text else each for each in stored.c]
    written = table(
        stored.name,
        *(column(each.name, None if each.name in as_text else each.type) for each in stored.c),
    )
    names = stored.c.keys()
    target.execute(written.delete())
    with source.execute(select(*read).execution_options(yield_per=BATCH_ROWS)) as rows:
        for batch in rows.partitions():
            target.execute(written.insert(), [dict(zip(names, row, strict=True)) for row in batch])
