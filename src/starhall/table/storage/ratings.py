"""The statements on ratings, of which a member has one for each game."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select, update

from starhall.table import limits
from starhall.table.storage import queries
from starhall.table.storage.schema import profiles, ratings


@dataclass(frozen=True)
class Rating:
    """openskill's estimate of a skill and its uncertainty, with the games behind them."""

    mu: float
    sigma: float
    games: int = 0

    @property
    def points(self) -> int:
        """The number that people see."""
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        """Whether it rests on too few games for a rank."""
        return self.games < limits.PROVISIONAL_GAMES


_COLUMNS = ratings.c.mu, ratings.c.sigma, ratings.c.games


def lock(db: Connection, game: str, members: Collection[str], first: Rating) -> dict[str, Rating]:
    """The members' ratings, locked in the order of their ids, so that endings cannot deadlock."""
    found = {}
    for member in sorted(members):
        queries.insert_if_new(db, ratings, profile_id=member, game=game, **vars(first))
        wanted = select(*_COLUMNS).filter_by(profile_id=member, game=game)
        found[member] = Rating(*db.execute(wanted.with_for_update()).one())
    return found


def save(db: Connection, game: str, member: str, rating: Rating) -> None:
    """Store a rating that is locked."""
    db.execute(update(ratings).filter_by(profile_id=member, game=game).values(vars(rating)))


def drop_unplayed(db: Connection, game: str, members: Collection[str]) -> None:
    """Delete the first ratings that `lock` made, where no game came to count."""
    unplayed = delete(ratings).filter_by(game=game, games=0)
    db.execute(unplayed.where(ratings.c.profile_id.in_(members)))


def of(db: Connection, member: str) -> dict[str, Rating]:
    """A member's ratings by game."""
    found = db.execute(select(ratings.c.game, *_COLUMNS).filter_by(profile_id=member))
    return {game: Rating(*columns) for game, *columns in found}


def in_game(db: Connection, game: str) -> list[tuple[str, str, Rating]]:
    """The id, name and rating of everyone who has a rating in a game, by name."""
    wanted = select(profiles.c.id, profiles.c.name, *_COLUMNS).join(ratings)
    found = db.execute(wanted.where(ratings.c.game == game).order_by(profiles.c.folded))
    return [(member, name, Rating(*columns)) for member, name, *columns in found]
