"""The tables of the database. A change here needs a migration, and a new `REVISION`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

REVISION = "0006"
VERSION_TABLE = "starhall_version"

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _pack_id() -> Column[str]:
    return Column("pack_id", Text, ForeignKey("own_packs.id", ondelete="CASCADE"), primary_key=True)


settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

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

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("pack", Text, ForeignKey("packs.digest"), nullable=False),
    Column("seats", JSON, nullable=False),
    Column("invite", Text, nullable=False),
    Column("owned", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("position", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("base", Integer, nullable=False),
    Column("undos", Integer, nullable=False),
    Column("acting", Integer),
    Column("bot_due", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("result", JSON),
    Column("rematch", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Column("lesson", Integer),
    Index("tables_by_state", "finished", "owned"),
    Index("tables_by_bot", "bot_due"),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("content", Text, nullable=False),
    # CRC-32 of the content, which tells damage from a move that an older rule allowed.
    Column("checksum", BigInteger),
)

grants = Table(
    "grants",
    metadata,
    _table_id(),
    Column("holder", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("link", Boolean, nullable=False),
    Column("via", Integer),
    Index("grants_by_holder", "holder"),
)

presence = Table(
    "presence",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("until", Double, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("announcement", Text),
)
