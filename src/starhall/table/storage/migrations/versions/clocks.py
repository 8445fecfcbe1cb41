"""Tables' clocks, the server's uptime by which they run, and the time-outs that were noticed."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    """Add `tables.clock`, `tables.alarm` and two tables."""
    op.add_column("tables", sa.Column("clock", sa.JSON))
    op.add_column("tables", sa.Column("alarm", sa.Double))
    op.create_index("tables_by_alarm", "tables", ["alarm"])
    op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
    )
    op.create_table(
        "rung_alarms",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("alarm", sa.Double, nullable=False),
    )
