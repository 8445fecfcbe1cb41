"""Opens the database that the user named, and brings its schema up to date."""

import logging
import os
import re
import sqlite3
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from starhall.engine.errors import StarhallError, quote
from starhall.system.files import data_folder
from starhall.system.privacy import keep_private, make_folder
from starhall.table.storage.revisions import upgrade
from starhall.table.storage.schema import REVISION, VERSION_TABLE

MIGRATION_LOCK = 0x57A12A11
CONNECTIONS = 8
WAIT_SECONDS = 5
POSTGRES_DEFAULTS = {
    "connect_timeout": str(WAIT_SECONDS),
    "keepalives_idle": str(WAIT_SECONDS),
    "keepalives_interval": "1",
    "keepalives_count": "5",
    "tcp_user_timeout": "10000",
}

log = logging.getLogger(__name__)


def database_url(given: str | None) -> URL:
    """A URL, a path to an SQLite file, `STARHALL_DATABASE`, or the file in the data folder."""
    name = (given or os.environ.get("STARHALL_DATABASE") or "").strip()
    if not name:
        return URL.create("sqlite", database=str(data_folder() / "tables.sqlite"))
    if not re.match(r"[\w+]{2,}:/", name):
        return URL.create("sqlite", database=str(Path(name).expanduser()))
    try:
        url = make_url(name)
    except (ArgumentError, ValueError):
        raise StarhallError(
            "The database URL cannot be read. Write sqlite:///FILE or postgresql://USER@HOST/NAME."
        ) from None
    kind = url.get_backend_name()
    if kind in ("postgres", "postgresql"):
        return _postgres_url(url)
    if kind != "sqlite":
        raise StarhallError(f"Starhall stores tables in SQLite or PostgreSQL, not {quote(kind)}.")
    if url.database in (None, "", ":memory:") or url.host:
        raise StarhallError("An SQLite database needs a file: sqlite:///FILE, with three slashes.")
    return URL.create("sqlite", database=str(Path(str(url.database)).expanduser()))


def _postgres_url(url: URL) -> URL:
    if "@" in (url.host or ""):
        raise StarhallError("The database URL has more than one @. In a password, write it as %40.")
    return url.set(
        drivername="postgresql+psycopg",
        # A socket's directory stands in the host's place with its slashes escaped.
        host=url.host and unquote(url.host),
        query=POSTGRES_DEFAULTS | dict(url.query) | {"client_encoding": "utf8"},
    )


def describe(url: URL) -> str:
    """The database's name for a message, without a password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement and its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")


def open_database(url: URL) -> Engine:
    """An engine on a migrated database, or a `StarhallError` that says what is wrong."""
    engine = None
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgres(url)
        _migrate(engine)
        if engine.dialect.name == "sqlite":
            _adopt(engine)
    except (SQLAlchemyError, sqlite3.Error, OSError, ImportError, StarhallError) as error:
        if engine is not None:
            engine.dispose()
        raise StarhallError(f"Cannot use the database {describe(url)}: {cause(error)}.") from error
    return engine


def close_database(engine: Engine) -> None:
    """Let go of the database. An SQLite file then holds every game by itself."""
    if engine.dialect.name == "sqlite":
        # Closing does this too, but not while another program has the file open.
        try:
            _pragma(engine, "wal_checkpoint(TRUNCATE)")
        except (SQLAlchemyError, sqlite3.Error) as error:
            log.warning("Keep %s with its -wal file: %s.", describe(engine.url), cause(error))
    engine.dispose()


def _sqlite(url: URL) -> Engine:
    path = Path(str(url.database))
    make_folder(path.parent)
    if not path.exists():
        # SQLite gives the files that it keeps beside this one the same mode.
        path.touch(0o600)
    # The driver's own transactions leave out reads and schema changes, so ours replace them.
    engine = create_engine(
        url,
        connect_args={"isolation_level": None, "timeout": WAIT_SECONDS},
        pool_size=CONNECTIONS,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain sync leaves the data in the drive's own cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reads = connection.get_execution_options().get("only_reads")
        connection.connection.cursor().execute("BEGIN" if reads else "BEGIN IMMEDIATE")

    return engine


def _postgres(url: URL) -> Engine:
    return create_engine(url, pool_size=CONNECTIONS, pool_pre_ping=True, hide_parameters=True)


def _migrate(engine: Engine) -> None:
    is_sqlite = engine.dialect.name == "sqlite"
    with engine.begin() as connection:
        if not is_sqlite:
            connection.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
        names = inspect(connection).get_table_names()
        found = None
        if VERSION_TABLE in names:
            found = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
        elif names and is_sqlite:
            raise StarhallError("it holds another program's tables")
        if found is not None and found > REVISION:
            raise StarhallError("a newer Starhall wrote it. Upgrade Starhall to open it")
        if found != REVISION:
            upgrade(connection)


def _adopt(engine: Engine) -> None:
    """Make the lasting changes to an SQLite file, once it is known to be ours."""
    path = Path(str(engine.url.database)).resolve()
    for ending in ("", "-wal", "-shm"):
        keep_private(path.with_name(path.name + ending))
    _pragma(engine, "journal_mode = WAL")


def _pragma(engine: Engine, words: str) -> None:
    with engine.connect() as connection:
        connection.connection.cursor().execute(f"PRAGMA {words}").fetchall()
