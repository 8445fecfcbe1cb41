"""The lobby, challenges, results and ratings. Every earlier table is unlisted and unrated."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _member(name: str, *, primary_key: bool) -> sa.Column[str]:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    """Add four columns to `tables`, one to `profiles`, and four tables."""
    for name in ("rated", "gathering"):
        op.add_column(
            "tables", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("tables", sa.Column("listing", sa.Text, nullable=False, server_default=""))
    op.add_column("tables", sa.Column("terms", sa.JSON))
    op.add_column(
        "profiles",
        sa.Column("takes_challenges", sa.Boolean, nullable=False, server_default=sa.true()),
    )
    op.create_table(
        "results",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
    )
    result = sa.ForeignKey("results.table_id", ondelete="CASCADE")
    op.create_table(
        "result_seats",
        sa.Column("table_id", sa.Text, result, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id")),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("forfeit", sa.Text),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
    )
    op.create_index("result_seats_by_profile", "result_seats", ["profile_id"])
    op.create_table(
        "ratings",
        _member("profile_id", primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_index("ratings_by_game", "ratings", ["game"])
    op.create_table(
        "challenges",
        sa.Column("table_id", sa.Text, primary_key=True),
        _member("profile_id", primary_key=True),
        _member("challenger", primary_key=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_index("challenges_by_profile", "challenges", ["profile_id"])
    op.create_index("challenges_by_challenger", "challenges", ["challenger"])
