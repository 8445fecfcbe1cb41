"""A game's board of ratings, and a member's results, as the API gives them."""

from typing import Any

from sqlalchemy import Connection

from starhall.draw.readers import bot_title
from starhall.engine.definition import game_names
from starhall.locale import _, capital
from starhall.records.players import FORMER_MEMBER, shown_name
from starhall.table.errors import NotFound
from starhall.table.play.ratings import YARDSTICKS
from starhall.table.storage import challenges, profiles, ratings, results
from starhall.table.storage.ratings import Rating
from starhall.table.storage.results import GameResult


def _rating(rating: Rating) -> dict[str, Any]:
    return {"rating": rating.points, "provisional": rating.is_provisional, "games": rating.games}


def board(db: Connection, game: str) -> list[dict[str, Any]]:
    """Members and bots, the highest first. Only members whose rating is settled have a rank."""
    lines: list[dict[str, Any]] = [
        {"profile": member, "name": name, "bot": None, "rank": None} | _rating(rating)
        for member, name, rating in ratings.in_game(db, game)
    ]
    lines += [
        {"profile": None, "name": capital(bot_title(level)), "bot": level, "rank": None}
        | {"rating": points, "provisional": False, "games": None}
        for level, points in YARDSTICKS.items()
    ]
    lines.sort(key=lambda line: -line["rating"])
    ranks: dict[int, int] = {}
    settled = [line for line in lines if line["profile"] and not line["provisional"]]
    for place, line in enumerate(settled, 1):
        line["rank"] = ranks.setdefault(line["rating"], place)
    return lines


def player(db: Connection, member_id: str, reader: str) -> dict[str, Any]:
    """A member's rating in each game, with a count of the results that the reader may see."""
    member = profiles.load(db, member_id)
    if member is None:
        raise NotFound(_("There is no such member."))
    rated, counts = ratings.of(db, member.id), results.tally(db, member.id, reader)
    games = [
        {"game": game, "rating": _rating(rated[game]) if game in rated else None}
        | {outcome: counts[game, outcome] for outcome in ("won", "drawn", "lost")}
        for game in game_names()
    ]
    return {
        "id": member.id,
        "name": member.name,
        "joined": member.joined,
        "takes_challenges": challenges.are_taken_by(db, member.id),
        "games": games,
    }


def history(
    db: Connection, member_id: str, reader: str, game: str, offset: int, count: int | None
) -> list[dict[str, Any]]:
    """A member's finished games that were listed, or in which the reader played."""
    if profiles.load(db, member_id) is None:
        raise NotFound(_("There is no such member."))
    found = results.history(db, member_id, reader, game, offset, count)
    return [_entry(result, member_id, has_table) for result, has_table in found]


def _entry(result: GameResult, member_id: str, has_table: bool) -> dict[str, Any]:
    seats = [vars(seat) | {"name": shown_name(seat.name or FORMER_MEMBER)} for seat in result.seats]
    for seat in seats:
        seat["profile"] = seat.pop("profile_id")
    return {
        "table": result.table_id if has_table else None,
        "game": result.game,
        "mode": result.mode,
        "rated": result.rated,
        "listed": result.listed,
        "ended": result.ended,
        "seat": [seat.profile_id for seat in result.seats].index(member_id),
        "seats": seats,
    }
