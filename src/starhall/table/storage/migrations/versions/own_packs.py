"""Packs that belong to keys, with their revisions. Uploads stay where they are, and stay shared."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Add `own_packs`, `pack_revisions` and `pack_grants`."""
    numbers = ("version", "total", "stand_ins", "revision", "checked", "writes")
    op.create_table(
        "own_packs",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("game", "name", "drafts")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in numbers),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("playable", "shared")),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "pack_revisions",
        _pack_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("change", sa.Text, nullable=False),
        sa.Column("saved", sa.Double, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "pack_grants",
        _pack_id(),
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("link", sa.Boolean, nullable=False),
    )
    op.create_index("pack_grants_by_holder", "pack_grants", ["holder"])


def _pack_id() -> sa.Column[str]:
    pack = sa.ForeignKey("own_packs.id", ondelete="CASCADE")
    return sa.Column("pack_id", sa.Text, pack, primary_key=True)
