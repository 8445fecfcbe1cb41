"""The backup file: an SQLite database of Starhall's, with a checksum in its header."""

import os
import sqlite3
import struct
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, inspect

from starhall.engine.errors import StarhallError, quote
from starhall.table.storage.backups.access import explained, known_revision, sqlite_file
from starhall.table.storage.backups.rows import tables_at

# SQLite's header, of which we read its mark, the page size, the journal mode, the number of pages,
# and the two numbers that it leaves to programs: `user_version` and `application_id`.
HEADER = struct.Struct(">16sHB9xI28xi4xi28x")
SQLITE = b"SQLite format 3\0"
POSTGRES_DUMP = b"PGDMP"
WAL_MODE = 2
BACKUP_ID = int.from_bytes(b"Star")
CHUNK_BYTES = 1 << 20


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file beside a path, which only its owner can read, and which goes with the block."""
    try:
        handle, name = tempfile.mkstemp(".part", f"{path.name[:50]}.", path.parent)
    except OSError as error:
        raise StarhallError(f"no file can be made in {path.parent}: {error.strerror}") from error
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for ending in ("", "-journal"):
            Path(name + ending).unlink(missing_ok=True)


def publish(draft: Path, path: Path) -> None:
    """Let a finished draft appear at a path that is free, and outlast a power cut."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    try:
        os.link(draft, path)
    except OSError:
        # Some file systems have no links. A path that is taken fails here too.
        path.touch(0o600, exist_ok=False)
        draft.replace(path)
    if sys.platform != "win32":
        with suppress(OSError), ExitStack() as stack:
            folder = os.open(path.parent, os.O_RDONLY)
            stack.callback(os.close, folder)
            os.fsync(folder)


def seal(path: Path) -> None:
    """Mark a finished file as a backup, and note its checksum. Both change only the header."""
    checksum = _checksum(path)
    with sqlite_file(path) as db:
        db.exec_driver_sql(f"PRAGMA application_id = {BACKUP_ID}")
        db.exec_driver_sql(f"PRAGMA user_version = {checksum}")


def unseal(db: Connection) -> None:
    """Make an ordinary database of a backup's copy."""
    db.exec_driver_sql("PRAGMA application_id = 0")
    db.exec_driver_sql("PRAGMA user_version = 0")


def check_structure(db: Connection) -> None:
    """Fail unless SQLite finds its pages and indexes in order."""
    verdict = db.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    if verdict != "ok":
        # SQLite's own error, so that this is handled like the damage that a query meets.
        raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1]})")


@contextmanager
def opened(path: Path) -> Iterator[Connection]:
    """Check a backup, or any SQLite database of Starhall's, and read it without changing it."""
    with ExitStack() as stack:
        with explained(f"Cannot restore from {path}"):
            access = _check_bytes(path)
            db = stack.enter_context(sqlite_file(path, access))
            check_structure(db)
            _check_schema(db)
        yield db


def _check_bytes(path: Path) -> str:
    """Give the way to open the file."""
    if not path.is_file():
        raise StarhallError("it is not a file" if path.exists() else "there is no such file")
    with path.open("rb") as file:
        header = file.read(HEADER.size)
    if header.startswith(POSTGRES_DUMP):
        raise StarhallError("pg_dump wrote it. Restore it with pg_restore")
    if not header:
        raise StarhallError("it is empty")
    if not SQLITE.startswith(header[: len(SQLITE)]):
        raise StarhallError("it is not a backup of Starhall's. If it is compressed, unpack it")
    if len(header) < HEADER.size:
        raise StarhallError("it is cut short")
    _, page_bytes, mode, pages, checksum, program = HEADER.unpack(header)
    if mode == WAL_MODE and Path(f"{path.resolve()}-wal").exists():
        return "mode=ro"  # A server's own file, whose latest pages are in that one.
    if Path(f"{path.resolve()}-journal").exists() and program != BACKUP_ID:
        raise StarhallError("a write to it was cut off. Run `starhall backup` on it first")
    size, whole = path.stat().st_size, pages * (1 << 16 if page_bytes == 1 else page_bytes)
    if size < whole:
        raise StarhallError(f"it is cut short, at {size:,} of {whole:,} bytes")
    # A server that has run on a backup has changed it, and has left it in WAL mode.
    if program == BACKUP_ID and mode != WAL_MODE and checksum != _checksum(path):
        raise StarhallError("it is damaged, or was edited, as it does not match its checksum")
    return "immutable=1"


def _check_schema(db: Connection) -> None:
    found = inspect(db)
    for table in tables_at(known_revision(db)):
        columns = found.get_columns(table.name) if found.has_table(table.name) else []
        if set(table.c.keys()) - {column["name"] for column in columns}:
            raise StarhallError(f"it is damaged, as it lacks all or part of {quote(table.name)}")


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        file.seek(HEADER.size)
        while chunk := file.read(CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
    return int.from_bytes(checksum.to_bytes(4), signed=True)
