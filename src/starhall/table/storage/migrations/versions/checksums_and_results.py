"""Gives moves a checksum, and brings stored seats and verdicts in line with record format 2."""

import json
import re
import zlib
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from starhall.records.players import mended_names

revision = "0002"
down_revision = "0001"

_tables = sa.table(
    "tables",
    sa.column("id"),
    sa.column("finished", sa.Boolean),
    sa.column("seats", sa.JSON),
    sa.column("result", sa.JSON),
)
_moves = sa.table("moves", *map(sa.column, ("table_id", "number", "content", "checksum")))
_chat = sa.table("chat", *map(sa.column, ("table_id", "name", "text")))


def upgrade() -> None:
    """A table that cannot be read is left as it is, and is named as damaged when it is opened."""
    op.add_column("moves", sa.Column("checksum", sa.BigInteger))
    db = op.get_bind()
    as_text = [sa.cast(column, sa.Text) for column in (_tables.c.seats, _tables.c.result)]
    rows = db.execute(sa.select(_tables.c.id, _tables.c.finished, *as_text)).all()
    for table_id, finished, seats, result in rows:
        if not finished:
            _add_checksums(db, table_id)
        with suppress(ValueError, LookupError, TypeError):
            values = {"seats": _seats(db, table_id, json.loads(seats))}
            # Such a verdict began by saying that the player who had resigned wins.
            if result and "had resigned, so the win goes to" in result:
                values["result"] = json.loads(result) | {"verdict": ""}
            db.execute(sa.update(_tables).where(_tables.c.id == table_id).values(values))


def _add_checksums(db: sa.Connection, table_id: str) -> None:
    """Only a table in play could be taken back to a snapshot, so the others need none."""
    here = _moves.c.table_id == table_id
    stored = db.execute(sa.select(_moves.c.number, sa.cast(_moves.c.content, sa.Text)).where(here))
    sums = [{"at": at, "checksum": zlib.crc32(content.encode())} for at, content in stored]
    if sums:
        db.execute(sa.update(_moves).where(here, _moves.c.number == sa.bindparam("at")), sums)


def _seats(db: sa.Connection, table_id: str, seats: Any) -> Any:
    """The first schema kept a hand-over only as a sentence in the chat."""
    announced = sa.select(_chat.c.text).where(_chat.c.table_id == table_id, _chat.c.name == "")
    news = "\n".join(db.scalars(announced))
    for seat, name in zip(seats, mended_names(seat["name"] for seat in seats), strict=True):
        handed = re.search(f" (handed|took) {re.escape(seat['name'])}'s seat ", news)
        seat["unmarked_bot_moves"] = seat["kind"] != "bot" and bool(seat["bot"] or handed)
        seat["name"] = name
    return seats
