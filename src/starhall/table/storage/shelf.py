"""The statements on uploaded packs. A table holds its own pack's digest, and needs no shelf."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, select

from starhall.table.storage.queries import insert_if_new, keep_pack
from starhall.table.storage.schema import packs, shelf, tables


@dataclass(frozen=True)
class Shelved:
    """An uploaded pack, without its content. Its id is the content's digest."""

    id: str
    game: str
    name: str
    version: int
    total: int
    stand_ins: int
    added: float


def add(db: Connection, row: Shelved, content: dict[str, Any], most: int) -> bool:
    """Keep a pack, unless the shelf is full. The same pack again changes nothing."""
    if (db.scalar(select(func.count()).where(shelf.c.id != row.id)) or 0) >= most:
        return False
    keep_pack(db, row.id, content)
    insert_if_new(db, shelf, **vars(row))
    return True


def listing(db: Connection, game: str | None) -> list[Shelved]:
    """The packs of one game or of all, the latest first."""
    wanted = select(shelf).order_by(shelf.c.added.desc())
    found = db.execute(wanted if game is None else wanted.where(shelf.c.game == game))
    return [Shelved(**row) for row in found.mappings()]


def content(db: Connection, pack_id: str) -> dict[str, Any] | None:
    """A pack's whole content, if it is on the shelf."""
    found = db.scalar(select(packs.c.content).join(shelf).where(shelf.c.id == pack_id))
    return None if found is None else json.loads(found)


def remove(db: Connection, pack_id: str) -> None:
    """Take a pack off the shelf. Its content stays for as long as a table plays with it."""
    db.execute(delete(shelf).where(shelf.c.id == pack_id))
    in_use = select(tables.c.id).where(tables.c.pack == pack_id).exists()
    db.execute(delete(packs).where(packs.c.digest == pack_id, ~in_use))
