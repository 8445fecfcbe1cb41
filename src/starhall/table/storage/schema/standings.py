"""Members' results, ratings and challenges. None of them goes with its table."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from starhall.table.storage.schema.base import metadata
from starhall.table.storage.schema.club import profile_id

results = Table(
    "results",
    metadata,
    # As the primary key, it lets no game count twice.
    Column("table_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("ended", Double, nullable=False),
)

result_seats = Table(
    "result_seats",
    metadata,
    Column("table_id", Text, ForeignKey("results.table_id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id")),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("score", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("forfeit", Text),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Index("result_seats_by_profile", "profile_id"),
)

ratings = Table(
    "ratings",
    metadata,
    profile_id(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ratings_by_game", "game"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("table_id", Text, primary_key=True),
    profile_id(primary_key=True),
    Column("challenger", Text, ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("made", Double, nullable=False),
    Column("expires", Double, nullable=False),
    Index("challenges_by_profile", "profile_id"),
    Index("challenges_by_challenger", "challenger"),
)
