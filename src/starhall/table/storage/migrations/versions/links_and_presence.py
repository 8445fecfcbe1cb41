"""Which link let each device in, and who is connected."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# The first schema does not say which of a seat's devices came by a link. Where there are several,
# each counts as let in, except the host's at its first seat or at a table for one screen.
LET_IN = """
UPDATE grants SET via = seat
WHERE link OR (
    seat >= 0
    AND EXISTS (
        SELECT 1 FROM grants other
        WHERE other.table_id = grants.table_id AND other.seat = grants.seat
            AND other.holder <> grants.holder AND NOT other.link
    )
    AND NOT EXISTS (
        SELECT 1 FROM grants host JOIN tables ON tables.id = host.table_id
        WHERE host.table_id = grants.table_id AND host.holder = grants.holder AND host.seat = -1
            AND (tables.invite = '' OR grants.seat = (
                SELECT min(own.seat) FROM grants own
                WHERE own.table_id = host.table_id AND own.holder = host.holder AND own.seat >= 0
            ))
    )
)
"""


def upgrade() -> None:
    """Add `grants.via` and `presence`."""
    op.add_column("grants", sa.Column("via", sa.Integer))
    op.execute(LET_IN)
    op.create_table(
        "presence",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
