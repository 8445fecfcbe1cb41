"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Create every table."""
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "packs",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "shelf",
        sa.Column("id", sa.Text, sa.ForeignKey("packs.digest"), primary_key=True),
        *_required(sa.Text, "game", "name"),
        *_required(sa.Integer, "version", "total", "stand_ins"),
        *_required(sa.Double, "added"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("pack", sa.Text, sa.ForeignKey("packs.digest"), nullable=False),
        *_required(sa.Text, "game", "invite", "position", "rematch"),
        *_required(sa.Integer, "rules_version", "revision", "length", "base", "undos"),
        *_required(sa.JSON, "options", "seats"),
        *_required(sa.Boolean, "owned", "bot_due", "finished", "hints"),
        *_required(sa.Double, "updated"),
        sa.Column("acting", sa.Integer),
        sa.Column("result", sa.JSON),
        sa.Column("lesson", sa.Integer),
    )
    op.create_index("tables_by_state", "tables", ["finished", "owned"])
    op.create_index("tables_by_bot", "tables", ["bot_due"])
    op.create_table(
        "moves",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(sa.Text, "content"),
    )
    op.create_table(
        "grants",
        _table_id(),
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        *_required(sa.Boolean, "link"),
    )
    op.create_index("grants_by_holder", "grants", ["holder"])
    op.create_table(
        "chat",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        *_required(sa.Text, "name", "text"),
    )


def _table_id() -> sa.Column[str]:
    parent = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, primary_key=True)


def _required(kind: type[TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
