"""Members, their devices, and the ways in. A secret is stored only as its digest."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, true

from starhall.table.storage.schema.base import metadata


def profile_id(*, primary_key: bool) -> Column[str]:
    """The column of a row that goes when its profile does."""
    owner = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column("profile_id", Text, owner, primary_key=primary_key, nullable=False)


profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("folded", Text, nullable=False),
    # Argon2's own format, with the salt and the costs.
    Column("password", Text, nullable=False),
    Column("trusted", Boolean, nullable=False),
    Column("joined", Double, nullable=False),
    Column("takes_challenges", Boolean, nullable=False, server_default=true()),
    Column("language", Text),
    Index("profiles_by_name", "folded", unique=True),
)

sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    profile_id(primary_key=False),
    Column("id", Text, nullable=False),
    Column("browser", Text, nullable=False),
    Column("system", Text, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("began", Double, nullable=False),
    Column("used", Double, nullable=False),
    Column("expires", Double, nullable=False),
    Index("sessions_by_profile", "profile_id"),
)

known_devices = Table(
    "known_devices",
    metadata,
    Column("digest", Text, primary_key=True),
    profile_id(primary_key=True),
    Column("used", Double, nullable=False),
)

recoveries = Table(
    "recoveries",
    metadata,
    profile_id(primary_key=True),
    Column("digest", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("expires", Double, nullable=False),
)

guesses = Table(
    "guesses",
    metadata,
    # The digest of what is counted, and the time at which its allowance is whole again.
    Column("subject", Text, primary_key=True),
    Column("until", Double, nullable=False),
    Index("guesses_by_time", "until"),
)
