"""What release 0.1 wrote. Never change those files: they must open for good."""

import contextlib
import gzip
import json
import lzma
import sqlite3
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures" / "release-0.1"
GAMES = sorted(path.name.partition(".")[0] for path in (FOLDER / "records").iterdir())


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


def record(game):
    """A finished game."""
    return json.loads(unpacked(f"records/{game}.json"))


def tables():
    """The database's tables by label, each with its keys and what the release answered for it."""
    return json.loads(unpacked("tables.json"))


def write_database(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(lzma.decompress((FOLDER / "database.sql.xz").read_bytes()).decode())
    return path
