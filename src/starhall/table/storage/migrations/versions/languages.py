"""A member's choice of language. No earlier member has made one."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    """Add `profiles.language`."""
    op.add_column("profiles", sa.Column("language", sa.Text))
