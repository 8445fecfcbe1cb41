"""Takes one consistent picture of a database, while its servers go on writing."""

import os
from pathlib import Path

from sqlalchemy import URL, Connection

from starhall.engine.errors import StarhallError
from starhall.table.storage.backups import file, networks
from starhall.table.storage.backups.access import explained, known_revision, postgres, sqlite_file
from starhall.table.storage.backups.rows import copy_rows, tables_at
from starhall.table.storage.database import describe
from starhall.table.storage.revisions import upgrade


def back_up(url: URL, path: Path) -> None:
    """Write a new backup file, wholly or not at all."""
    with explained(f"Cannot back up {describe(url)} to {path}"):
        if os.path.lexists(path):
            raise StarhallError("that file already exists. Give a new name, or a folder")
        with file.draft_of(path) as draft:
            if url.get_backend_name() == "sqlite":
                _from_sqlite(Path(str(url.database)), draft)
            else:
                _from_postgres(url, draft)
            file.publish(draft, path)


def _from_sqlite(database: Path, draft: Path) -> None:
    if not database.exists():
        raise StarhallError("there is no such file. Name the server's database with --database")
    with sqlite_file(database) as db:
        known_revision(db)
        write_backup(db, draft)


def _from_postgres(url: URL, draft: Path) -> None:
    with postgres(url) as db:
        db.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        revision = known_revision(db)
        write_backup(db, draft)
        db.rollback()
        # A table that a migration has rewritten looks empty to an earlier transaction.
        if known_revision(db) != revision:
            raise StarhallError("it was upgraded meanwhile. Try again")


def write_backup(source: Connection, draft: Path) -> None:
    """Make an empty file the backup of what a connection sees."""
    is_sqlite = source.dialect.name == "sqlite"
    if is_sqlite:
        # Unlike a copy of the pages, this leaves out the remains of what people have deleted.
        source.exec_driver_sql("VACUUM INTO ?", (str(draft),))
    with sqlite_file(draft) as backup:
        backup.exec_driver_sql("BEGIN")
        if not is_sqlite:
            revision = known_revision(source)
            upgrade(backup, revision)
            copy_rows(source, backup, tables_at(revision))
        networks.add_to(backup)
        backup.commit()
        file.check_structure(backup)
    file.seal(draft)
