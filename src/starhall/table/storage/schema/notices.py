"""Where notices can reach people, and the notices that are still to be sent."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from starhall.table.storage.schema.base import metadata
from starhall.table.storage.schema.club import profile_id


def _goes_with(target: str) -> ForeignKey:
    return ForeignKey(target, ondelete="CASCADE")


subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    # A member's ends with the session of its device. A guest's has none.
    Column("session", Text, _goes_with("sessions.digest")),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("added", Double, nullable=False),
    Column("failing_since", Double),
    Index("subscriptions_by_holder", "holder"),
    Index("subscriptions_by_session", "session"),
)

addresses = Table(
    "addresses",
    metadata,
    Column("id", Text, primary_key=True),
    profile_id(primary_key=False),
    Column("address", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    Column("notices", Boolean, nullable=False),
    # Every notice repeats it, so a digest would not do. It can only turn `notices` off.
    Column("token", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("added", Double, nullable=False),
    Index("addresses_by_profile", "profile_id", "confirmed", unique=True),
)

mailed_links = Table(
    "mailed_links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("address_id", Text, _goes_with("addresses.id"), nullable=False),
    Column("purpose", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("facts", Text, nullable=False),
    Column("table_id", Text, _goes_with("tables.id")),
    # One of these two says where it goes.
    Column("subscription_id", Text, _goes_with("subscriptions.id")),
    Column("address_id", Text, _goes_with("addresses.id")),
    # While a process is sending it, this is the end of that process's lease.
    Column("due", Double, nullable=False),
    Column("expires", Double, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("outbox_by_time", "due"),
)

waits = Table(
    "waits",
    metadata,
    Column("table_id", Text, _goes_with("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    # The table's `updated` when a notice was last decided on, and the last turn that got one.
    Column("updated", Double, nullable=False),
    Column("told", Integer),
)
