"""Games in play and finished, and who holds what at each."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from starhall.table.storage.schema.base import metadata


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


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
    Column("clock", JSON),
    # The clock's own alarm, by which those that have run out are found.
    Column("alarm", Double),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("gathering", Boolean, nullable=False, server_default=false()),
    Column("listing", Text, nullable=False, server_default=""),
    Column("terms", JSON),
    Index("tables_by_alarm", "alarm"),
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

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
)

rung_alarms = Table("rung_alarms", metadata, _table_id(), Column("alarm", Double, nullable=False))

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
