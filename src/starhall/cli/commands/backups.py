"""The commands that back up a server's data, and restore it."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.console import note, say
from starhall.engine.errors import SetupError

Database = Annotated[
    str | None, typer.Option(metavar="URL", help="By default, SQLite in your data folder.")
]


def backup(
    path: Annotated[str, typer.Argument(help="A new file, or a folder for files named by time.")],
    database: Database = None,
    keep: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Then delete all but the folder's newest N backups."),
    ] = None,
) -> None:
    """Copy a server's data into one file. The server can go on running."""
    from starhall.cli.running import stopped_like_ctrl_c
    from starhall.table.storage.backups import series
    from starhall.table.storage.backups.backup import back_up
    from starhall.table.storage.database import database_url, describe

    url, target = database_url(database), _file(path)
    if path.endswith(("/", os.sep)) or os.path.isdir(target):  # noqa: PTH112 (it never raises)
        target = series.next_in(target)
    elif keep:
        raise SetupError(f"--keep needs a folder. To make one, write {path}{os.sep}")
    with stopped_like_ctrl_c():
        back_up(url, target)
    say(f"Backed up {describe(url)} to {target} ({target.stat().st_size:,} bytes).")
    for old in series.prune(target, keep) if keep else ():
        say(f"Deleted {old}.")


def restore(
    file: Annotated[str, typer.Argument(help="A file from `backup`.")],
    database: Database = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the data that is there, and keep a copy.")
    ] = False,
) -> None:
    """Put a backup's data into a database that no server is using."""
    from starhall.cli.running import stopped_like_ctrl_c
    from starhall.table.storage.backups.restore import restore
    from starhall.table.storage.database import database_url, describe

    url, source = database_url(database), _file(file)
    with stopped_like_ctrl_c():
        restore(source, url, replace, lambda text: note(text, "yellow"))
    say(f"Restored {source} into {describe(url)}. You can start the server.")


def _file(name: str) -> Path:
    # The messages name the file, and would show a URL's password.
    if re.match(r"\s*[\w+]{2,}:/", name):
        raise SetupError("A backup is a file, not a URL. Give the database's URL with --database.")
    if not name.strip():
        raise SetupError("The backup's name is empty.")
    return Path(name).expanduser()
