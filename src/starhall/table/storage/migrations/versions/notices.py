"""Push subscriptions, e-mail addresses, and the queue of notices."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    """Add five tables."""
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.Text, primary_key=True),
        _reference("session", "sessions.digest"),
        *_required(sa.Text(), "holder", "endpoint", "p256dh", "auth", "language"),
        *_required(sa.Double(), "added"),
        sa.Column("failing_since", sa.Double),
    )
    op.create_index("subscriptions_by_holder", "subscriptions", ["holder"])
    op.create_index("subscriptions_by_session", "subscriptions", ["session"])
    op.create_table(
        "addresses",
        sa.Column("id", sa.Text, primary_key=True),
        _reference("profile_id", "profiles.id", nullable=False),
        *_required(sa.Text(), "address", "token", "language"),
        *_required(sa.Boolean(), "confirmed", "notices"),
        *_required(sa.Double(), "added"),
    )
    op.create_index("addresses_by_profile", "addresses", ["profile_id", "confirmed"], unique=True)
    op.create_table(
        "mailed_links",
        sa.Column("digest", sa.Text, primary_key=True),
        _reference("address_id", "addresses.id", nullable=False),
        *_required(sa.Text(), "purpose"),
        *_required(sa.Double(), "expires"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text(), "kind", "facts"),
        _reference("table_id", "tables.id"),
        _reference("subscription_id", "subscriptions.id"),
        _reference("address_id", "addresses.id"),
        *_required(sa.Double(), "due", "expires"),
        *_required(sa.Integer(), "tries"),
    )
    op.create_index("outbox_by_time", "outbox", ["due"])
    op.create_table(
        "waits",
        _reference("table_id", "tables.id", primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        *_required(sa.Double(), "updated"),
        sa.Column("told", sa.Integer),
    )


def _required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _reference(name: str, target: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), **options)
