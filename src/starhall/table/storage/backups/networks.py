"""The trained networks, which are all that a server reads from outside its database."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Column, Connection, LargeBinary, MetaData, Table, Text, inspect, select

from starhall.engine.errors import StarhallError, quote
from starhall.system.files import data_folder, replacing
from starhall.system.privacy import make_folder

NAME = re.compile(r"\w[\w.@-]*(?<!\.part)")

stored = Table(
    "backup_networks",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)


def folder() -> Path:
    """Where the bots look for networks."""
    return data_folder() / "networks"


def add_to(backup: Connection) -> None:
    """Put the folder's files into a backup."""
    stored.drop(backup, checkfirst=True)
    stored.create(backup)
    for path in sorted(folder().iterdir()) if folder().exists() else ():
        if path.is_file() and NAME.fullmatch(path.name):
            backup.execute(stored.insert(), {"name": path.name, "content": path.read_bytes()})


@contextmanager
def restoring(backup: Connection) -> Iterator[list[Path]]:
    """Write the networks that the folder lacks, and take them back if the block fails.

    It yields those that differ from the backup's, which are left as they are.
    """
    differing = []
    with ExitStack() as on_failure:
        has_networks = inspect(backup).has_table(stored.name)
        for name, content in backup.execute(select(stored)).all() if has_networks else ():
            if not (NAME.fullmatch(str(name)) and isinstance(content, bytes)):
                raise StarhallError(f"the backup's {quote(name)} is not a network's file")
            path = folder() / name
            if not path.exists():
                make_folder(folder())
                on_failure.callback(path.unlink, missing_ok=True)
                with replacing(path) as draft:
                    draft.write_bytes(content)
            elif path.read_bytes() != content:
                differing.append(path)
        yield differing
        on_failure.pop_all()
