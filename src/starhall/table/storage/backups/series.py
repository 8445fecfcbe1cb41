"""A folder of backups, each named by its time."""

import re
from datetime import UTC, datetime
from pathlib import Path

from starhall.system.privacy import make_folder
from starhall.table.storage.backups.access import explained

NAME = re.compile(r"starhall-\d{8}T\d{6}Z\.sqlite")


def next_in(folder: Path) -> Path:
    """The path for a backup that is taken now. The folder is made if it is missing."""
    with explained(f"Cannot keep backups in {folder}"):
        make_folder(folder)
    return folder / f"starhall-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.sqlite"


def prune(newest: Path, keep: int) -> list[Path]:
    """Delete all but so many backups, and name them. The newest stays even if the clock is off."""
    with explained(f"Wrote {newest}, but cannot delete the older backups"):
        others = [path for path in newest.parent.iterdir() if NAME.fullmatch(path.name)]
        others.remove(newest)
        old = sorted(others, reverse=True)[keep - 1 :]
        for path in old:
            path.unlink()
    return old
