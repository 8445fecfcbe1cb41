"""The statements on uploaded packs. A table holds its own pack's digest, and outlasts an upload."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, select

from starhall.table.storage.queries import insert_if_new, keep_pack
from starhall.table.storage.schema import packs, tables, uploads


@dataclass(frozen=True)
class UploadedPack:
    """An uploaded pack, without its content. Its id is the content's digest."""

    id: str
    game: str
    name: str
    version: int
    total: int
    stand_ins: int
    added: float


def add(db: Connection, row: UploadedPack, content: dict[str, Any], most: int) -> bool:
    """Keep a pack, unless there are `most` already. The same pack again changes nothing."""
    if (db.scalar(select(func.count()).where(uploads.c.id != row.id)) or 0) >= most:
        return False
    keep_pack(db, row.id, content)
    insert_if_new(db, uploads, **vars(row))
    return True


def listing(db: Connection, game: str | None) -> list[UploadedPack]:
    """The packs of one game or of all, the latest first."""
    wanted = select(uploads).order_by(uploads.c.added.desc())
    found = db.execute(wanted if game is None else wanted.where(uploads.c.game == game))
    return [UploadedPack(**row) for row in found.mappings()]


def content(db: Connection, pack_id: str) -> dict[str, Any] | None:
    """A pack's whole content, if it was uploaded."""
    found = db.scalar(select(packs.c.content).join(uploads).where(uploads.c.id == pack_id))
    return None if found is None else json.loads(found)


def remove(db: Connection, pack_id: str) -> None:
    """Forget an upload. Its content stays for as long as a table plays with it."""
    db.execute(delete(uploads).where(uploads.c.id == pack_id))
    in_use = select(tables.c.id).where(tables.c.pack == pack_id).exists()
    db.execute(delete(packs).where(packs.c.digest == pack_id, ~in_use))
