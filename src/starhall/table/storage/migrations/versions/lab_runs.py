"""The lab's runs for packs that belong to keys, with their reports."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    """Add `lab_runs`."""
    pack = sa.ForeignKey("own_packs.id", ondelete="CASCADE")
    texts = ("status", "asker", "claim", "problem")
    numbers = ("revision", "starts", "done", "total")
    op.create_table(
        "lab_runs",
        sa.Column("pack_id", sa.Text, pack, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(sa.Column(name, sa.Integer, nullable=False) for name in numbers),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("turn", "until")),
        sa.Column("result", sa.Text),
        *(sa.Column(name, sa.LargeBinary) for name in ("request", "report")),
    )
