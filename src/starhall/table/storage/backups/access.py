"""Opens a database as it is. Unlike a server, this never creates or migrates one."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from starhall.engine.errors import StarhallError, quote
from starhall.table.storage.database import WAIT_SECONDS, cause
from starhall.table.storage.schema import REVISION, VERSION_TABLE

FAILURES = (SQLAlchemyError, sqlite3.Error, OSError, ImportError, StarhallError)


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn whatever goes wrong in the block into one message, which ends with the cause."""
    try:
        yield
    except FAILURES as error:
        reason = cause(error)
        if isinstance(error, OSError) and error.strerror:
            reason = error.strerror + (f" ({error.filename})" if error.filename else "")
        raise StarhallError(f"{failure}: {reason}.") from error


@contextmanager
def sqlite_file(
    path: Path, access: str = "mode=rw", wait: float = WAIT_SECONDS
) -> Iterator[Connection]:
    """A connection to a file that exists. It begins no transaction by itself."""
    uri = f"{path.absolute().as_uri()}?{access}"
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(uri, wait, uri=True, isolation_level=None),
        poolclass=NullPool,
        hide_parameters=True,
    )
    with engine.connect() as db:
        yield db


def postgres(url: URL) -> Connection:
    """A connection that ends when it is closed."""
    return create_engine(url, poolclass=NullPool, hide_parameters=True).connect()


def revision_of(db: Connection) -> str | None:
    """The revision of the schema, or None where Starhall has stored nothing."""
    names = inspect(db).get_table_names()
    if VERSION_TABLE in names:
        return str(db.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")))
    if names and db.dialect.name == "sqlite":
        raise StarhallError("it holds another program's tables")
    return None


def known_revision(db: Connection) -> str:
    """The revision of a database that this Starhall or an older one wrote."""
    revision = revision_of(db)
    if revision is None:
        raise StarhallError("it holds no data of Starhall's")
    if not revision.isdecimal():
        raise StarhallError(f"it is damaged, as its revision is {quote(revision)}")
    if revision > REVISION:
        raise StarhallError("a newer Starhall wrote it. Use that version")
    return revision
