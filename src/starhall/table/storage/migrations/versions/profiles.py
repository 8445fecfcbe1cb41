"""Profiles, with their sessions and the ways in. Every key that exists goes on as a guest's."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    """Add the club's tables, and `pack_grants.via`."""
    op.add_column("pack_grants", sa.Column("via", sa.Text))
    op.create_table(
        "profiles",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text(), "name", "folded", "password"),
        *_required(sa.Boolean(), "trusted"),
        *_required(sa.Double(), "joined"),
    )
    op.create_index("profiles_by_name", "profiles", ["folded"], unique=True)
    op.create_table(
        "sessions",
        sa.Column("digest", sa.Text, primary_key=True),
        _profile_id(primary_key=False),
        *_required(sa.Text(), "id", "browser", "system"),
        *_required(sa.Boolean(), "shared"),
        *_required(sa.Double(), "began", "used", "expires"),
    )
    op.create_index("sessions_by_profile", "sessions", ["profile_id"])
    op.create_table(
        "known_devices",
        sa.Column("digest", sa.Text, primary_key=True),
        _profile_id(primary_key=True),
        *_required(sa.Double(), "used"),
    )
    op.create_table(
        "recoveries",
        _profile_id(primary_key=True),
        *_required(sa.Text(), "digest"),
        *_required(sa.Double(), "expires"),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text(), "digest", "note"),
        *_required(sa.Integer(), "uses"),
        *_required(sa.Double(), "expires"),
    )
    op.create_table(
        "guesses",
        sa.Column("subject", sa.Text, primary_key=True),
        *_required(sa.Double(), "until"),
    )
    op.create_index("guesses_by_time", "guesses", ["until"])


def _required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _profile_id(*, primary_key: bool) -> sa.Column[str]:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column("profile_id", sa.Text, owner, primary_key=primary_key, nullable=False)
