"""Runs the statements of every move on SQLite's own cursor.

There, SQLAlchemy's work round a statement costs several times what the statement does.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Update


def execute(db: Connection, statement: Insert | Update, values: dict[str, Any]) -> int:
    """Run a statement that was built once, and count the rows that it changed."""
    if db.dialect.name != "sqlite":
        return db.execute(statement, values).rowcount
    sql, places = _prepared(statement, db.dialect, tuple(values))
    given = [adapt(values[name]) if adapt else values[name] for name, adapt in places]
    count: int = db.connection.cursor().execute(sql, given).rowcount
    return count


@lru_cache(maxsize=64)
def _prepared(
    statement: Insert | Update, dialect: Dialect, names: tuple[str, ...]
) -> tuple[str, list[tuple[str, Callable[[Any], Any] | None]]]:
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    return compiled.string, [
        (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
        for name in compiled.positiontup or ()
    ]
