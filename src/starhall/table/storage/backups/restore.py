"""Puts a backup in a database's place, wholly or not at all.

A running server holds its tables in memory, and its players have seen later moves than the backup
has. So a database that is in use is refused, and a server that starts meanwhile has to wait.
"""

import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Integer, Table, func, select, text
from sqlalchemy.exc import DatabaseError

from starhall.engine.errors import StarhallError
from starhall.system.files import claim_beside, data_folder, real
from starhall.system.privacy import keep_private, make_folder
from starhall.table.storage.backups import file, networks
from starhall.table.storage.backups.access import (
    explained,
    known_revision,
    postgres,
    revision_of,
    sqlite_file,
)
from starhall.table.storage.backups.backup import write_backup
from starhall.table.storage.backups.rows import copy_rows, tables_at
from starhall.table.storage.database import MIGRATION_LOCK, cause, describe
from starhall.table.storage.revisions import upgrade

LEAVING_SECONDS = 2.0
"""How long a server that has just been stopped may take to let go."""
STOP_FIRST = "Stop every Starhall that uses it, restore, and start again"
OTHER_USERS = text(
    "SELECT DISTINCT usename FROM pg_stat_activity "
    "WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL"
)
FOREIGN_KEYS = text(
    "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) "
    "FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(CAST(:names AS regclass[]))"
)


@dataclass(frozen=True)
class Restore:
    """One restore of a checked backup. `tell` hears of what is kept, as soon as it is."""

    backup: Connection
    replace: bool
    tell: Callable[[str], None]

    def into_sqlite(self, path: Path) -> None:
        """Write through SQLite, whose locks keep servers out and whose journal undoes a failure."""
        make_folder(path.parent)
        with file.draft_of(path) as draft:
            self.backup.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            with sqlite_file(draft) as db:
                networks.stored.drop(db, checkfirst=True)
                _drop_unsent(db, known_revision(self.backup))
                file.unseal(db)
            if not (path.exists() and self._overwrite(path, draft)):
                self._set_aside(path)
                file.publish(draft, path)

    def _overwrite(self, path: Path, draft: Path) -> bool:
        """False if the file is too damaged for that."""
        with sqlite_file(path, wait=LEAVING_SECONDS) as db:
            try:
                # In WAL mode, which servers use, any open connection keeps this lock from us.
                db.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
                db.exec_driver_sql("BEGIN EXCLUSIVE")
                db.commit()
                has_data = revision_of(db) is not None
                file.check_structure(db)
            except (DatabaseError, sqlite3.DatabaseError) as error:
                problem = getattr(error, "orig", error)
                if getattr(problem, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    raise StarhallError(
                        f"a server or another program has it open. {STOP_FIRST}"
                    ) from error
                if isinstance(problem, sqlite3.OperationalError):
                    raise
                self._need_consent(f"it cannot be read: {cause(error)}")
                return False
            if has_data:
                self._keep_backup(db, path)
            keep_private(path)
            # In WAL mode the page size could not change. A server turns that mode on again.
            db.exec_driver_sql("PRAGMA journal_mode = DELETE")
            with sqlite_file(draft) as source:
                _driver(source).backup(_driver(db))
        return True

    def _set_aside(self, path: Path) -> None:
        """Move what is left of a database. SQLite would apply its journal to the new file."""
        left = [end for end in ("-wal", "-journal", "") if Path(f"{path}{end}").exists()]
        if left:
            self._need_consent(f"{path}{left[0]} is left from an earlier database")
            kept = claim_beside(path, "damaged")
            for ending in left:
                Path(f"{path}{ending}").replace(f"{kept}{ending}")
            self.tell(f"The damaged database is kept as {kept}.")
        Path(f"{path}-shm").unlink(missing_ok=True)

    def into_postgres(self, url: URL) -> None:
        """Replace Starhall's tables in one transaction, and leave any others alone."""
        revision = known_revision(self.backup)
        with postgres(url) as db, db.begin():
            # A server takes this lock at its start, before it reads anything.
            db.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            _wait_until_alone(db)
            if revision_of(db) is not None:
                names = ", ".join(_names(db, tables_at(known_revision(db))))
                db.execute(text(f"LOCK TABLE {names}"))
                self._keep_backup(db, data_folder() / "postgresql.sqlite")
                db.execute(text(f"DROP TABLE {names}"))
            upgrade(db, revision)
            _load(self.backup, db, tables_at(revision))
            _drop_unsent(db, revision)

    def _keep_backup(self, db: Connection, beside: Path) -> None:
        self._need_consent("it already holds a server's data")
        make_folder(beside.parent)
        with file.draft_of(beside) as draft:
            write_backup(db, draft)
            kept = claim_beside(beside, "before-restore")
            kept.unlink()
            file.publish(draft, kept)
        self.tell(f"What the database held is kept as {kept}.")

    def _need_consent(self, reason: str) -> None:
        if not self.replace:
            raise StarhallError(f"{reason}. Add --replace, which keeps a copy of what is there")


def restore(path: Path, url: URL, replace: bool, tell: Callable[[str], None]) -> None:
    """Give a database the backup's rows and revision. The next server migrates it."""
    with file.opened(path) as backup, explained(f"Cannot restore into {describe(url)}"):
        job = Restore(backup, replace, tell)
        with networks.restoring(backup) as differing:
            if url.get_backend_name() == "sqlite":
                target = real(Path(str(url.database)))
                if target.exists() and target.samefile(path):
                    raise StarhallError("that is the backup itself")
                job.into_sqlite(target)
            else:
                job.into_postgres(url)
    for network in differing:
        tell(f"The network {network} differs from the backup's, and is left as it is.")


def _drop_unsent(db: Connection, revision: str) -> None:
    """The backup's notices have been sent since, and its mailed links may have been used."""
    for table in tables_at(revision):
        if table.name in ("outbox", "mailed_links"):
            db.execute(table.delete())


def _driver(db: Connection) -> Any:
    return db.connection.driver_connection


def _wait_until_alone(db: Connection) -> None:
    deadline = time.monotonic() + LEAVING_SECONDS
    while users := db.scalars(OTHER_USERS).all():
        if time.monotonic() > deadline:
            raise StarhallError(
                f"a server or another program is connected to it, as {', '.join(users)}. "
                + STOP_FIRST
            )
        time.sleep(0.05)
        db.execute(select(func.pg_stat_clear_snapshot()))


def _names(db: Connection, tables: Sequence[Table]) -> list[str]:
    return [db.dialect.identifier_preparer.format_table(table) for table in tables]


def _load(backup: Connection, db: Connection, tables: Sequence[Table]) -> None:
    names = _names(db, tables)
    # The foreign keys are checked at the end, so that rows may come in any order.
    keys = db.execute(FOREIGN_KEYS, {"names": names}).all()
    for name, key, _ in keys:
        db.exec_driver_sql(f"ALTER TABLE {name} DROP CONSTRAINT {key}")
    copy_rows(backup, db, tables)
    for name, key, definition in keys:
        db.exec_driver_sql(f"ALTER TABLE {name} ADD CONSTRAINT {key} {definition}")
    for name, table in zip(names, tables, strict=True):
        for column in table.primary_key:
            if isinstance(column.type, Integer):
                # A key that PostgreSQL numbers goes on from the highest. For others this is NULL.
                sequence = func.pg_get_serial_sequence(name, column.name)
                db.execute(select(func.setval(sequence, func.max(column))))
