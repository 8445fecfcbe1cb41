"""Opens the database that the user named, and brings its schema up to date."""

import os
import re
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from starhall.engine.errors import StarhallError, quote
from starhall.engine.files import data_folder
from starhall.table.storage.schema import REVISION, VERSION_TABLE

MIGRATIONS = Path(__file__).parent / "migrations"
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
        return url.set(drivername="postgresql+psycopg", query=POSTGRES_DEFAULTS | dict(url.query))
    if kind != "sqlite":
        raise StarhallError(f"Starhall stores tables in SQLite or PostgreSQL, not {quote(kind)}.")
    if url.database in (None, "", ":memory:") or url.host:
        raise StarhallError("An SQLite database needs a file: sqlite:///FILE, with three slashes.")
    return URL.create("sqlite", database=str(Path(str(url.database)).expanduser()))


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
    except (SQLAlchemyError, sqlite3.Error, OSError, ImportError, StarhallError) as error:
        if engine is not None:
            engine.dispose()
        raise StarhallError(f"Cannot use the database {describe(url)}: {cause(error)}.") from error
    return engine


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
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
            _upgrade(connection)
    if is_sqlite:
        # Only now that the file is known to be ours: the journal mode is written into it.
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL").fetchall()


def _upgrade(connection: Connection) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StarhallError(str(error)) from error
