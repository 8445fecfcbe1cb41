"""The chat keeps an announcement's facts. Those that were stored as sentences stay as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Add `chat.announcement`."""
    op.add_column("chat", sa.Column("announcement", sa.Text))
