"""Packs, with their revisions and their runs of the lab."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from starhall.table.storage.schema.base import metadata


def _pack_id() -> Column[str]:
    return Column("pack_id", Text, ForeignKey("own_packs.id", ondelete="CASCADE"), primary_key=True)


packs = Table(
    "packs",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("content", Text, nullable=False),
)

uploads = Table(
    "shelf",
    metadata,
    Column("id", Text, ForeignKey("packs.digest"), primary_key=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("stand_ins", Integer, nullable=False),
    Column("added", Double, nullable=False),
)

own_packs = Table(
    "own_packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("stand_ins", Integer, nullable=False),
    Column("playable", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("checked", Integer, nullable=False),
    Column("writes", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("drafts", Text, nullable=False),
)

pack_revisions = Table(
    "pack_revisions",
    metadata,
    _pack_id(),
    Column("number", Integer, primary_key=True),
    Column("change", Text, nullable=False),
    Column("saved", Double, nullable=False),
    # The whole pack, as JSON compressed by zlib.
    Column("content", LargeBinary, nullable=False),
)

pack_grants = Table(
    "pack_grants",
    metadata,
    _pack_id(),
    Column("holder", Text, primary_key=True),
    Column("link", Boolean, nullable=False),
    # The holder from whom the link, or the chain of links that let this key in, began.
    Column("via", Text),
    Index("pack_grants_by_holder", "holder"),
)

lab_runs = Table(
    "lab_runs",
    metadata,
    _pack_id(),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    # The digest of the address that asked, and the time that gives the run its place in the queue.
    Column("asker", Text, nullable=False),
    Column("turn", Double, nullable=False),
    # A secret of the process that runs it, which holds until that time unless it is renewed.
    Column("claim", Text, nullable=False),
    Column("until", Double, nullable=False),
    Column("starts", Integer, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("problem", Text, nullable=False),
    Column("result", Text),
    # JSON and HTML, compressed by zlib.
    Column("request", LargeBinary),
    Column("report", LargeBinary),
)
