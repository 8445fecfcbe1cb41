"""Writes a finished game into its members' histories and ratings."""

from dataclasses import replace

from sqlalchemy import Connection

from starhall.engine.definition import definition, game_names
from starhall.table.play.ratings import NEWCOMER, after_game, yardstick
from starhall.table.storage import profiles, queries, ratings, results
from starhall.table.storage.ratings import Rating
from starhall.table.storage.results import Forfeit, GameResult, Outcome, SeatResult
from starhall.table.storage.rows import Ending, RatingChange, Seat, TableRow, Write


def finish(db: Connection, write: Write) -> TableRow | None:
    """Store the change that ends a game, with all that it counts for. Gives the row as stored.

    None if another process has changed the table first, and then nothing is counted.
    """
    if not queries.save(db, write):
        return None
    row = write.row
    # A profile can be deleted just as its member sits down.
    members = profiles.keep(db, [seat.profile for seat in row.seats if seat.profile])
    if not members or row.result is None or results.has(db, row.id):
        return row
    ending = row.result
    if ending.places:
        ending = replace(ending, ratings=_rate(db, row, ending.places, members))
        queries.set_result(db, row.id, ending)
    results.add(db, _result(row, ending, members))
    return replace(row, result=ending)


def claim(db: Connection, row: TableRow, number: int, member: profiles.Profile) -> None:
    """Add a game that a member finished as a guest to their history, unless it is a copy."""
    if results.has(db, row.id):
        results.claim(db, row.id, number, member.id, member.name)
    elif row.result and "copy" not in row.obstacles:
        members = profiles.keep(db, [seat.profile for seat in row.seats if seat.profile])
        results.add(db, _result(row, row.result, members))


def _rate(
    db: Connection, row: TableRow, places: list[int], members: set[str]
) -> list[RatingChange | None]:
    known = ratings.lock(db, row.game, members, NEWCOMER)
    before = [known.get(seat.profile or "") or _fixed_rating(seat) for seat in row.seats]
    changes: list[RatingChange | None] = []
    for seat, old, new in zip(row.seats, before, after_game(before, places), strict=True):
        if seat.profile in known:
            ratings.save(db, row.game, seat.profile, new)
            changes.append(RatingChange(old.points, new.points, new.is_provisional))
        else:
            changes.append(None)
    return changes


def _fixed_rating(seat: Seat) -> Rating:
    if seat.kind == "bot":
        return yardstick(str(seat.bot))
    return Rating(*seat.last_rating) if seat.last_rating else NEWCOMER


def _result(row: TableRow, ending: Ending, members: set[str]) -> GameResult:
    seats = []
    for number, seat in enumerate(row.seats):
        member = seat.profile if seat.profile in members else None
        has_left = seat.vacated or seat.profile != member
        change = ending.ratings[number] if ending.ratings else None
        seats.append(
            SeatResult(
                member,
                "" if has_left else seat.name,
                seat.bot if seat.kind == "bot" else None,
                ending.scores[number],
                _outcome(row, ending, number),
                _forfeit(seat),
                change.before if change else None,
                change.after if change else None,
            )
        )
    mode = str(row.options["mode"])
    return GameResult(row.id, row.game, mode, row.rated, bool(row.listing), row.updated, seats)


def _outcome(row: TableRow, ending: Ending, number: int) -> Outcome:
    first = ending.winners
    if ending.places:
        first = [seat for seat, place in enumerate(ending.places) if place == 1]
    if number not in first:
        return "lost"
    return "won" if len(first) == 1 or _is_team_mode(row) else "drawn"


def _is_team_mode(row: TableRow) -> bool:
    modes = definition(row.game).modes if row.game in game_names() else ()
    return any(mode.team for mode in modes if mode.name == row.options["mode"])


def _forfeit(seat: Seat) -> Forfeit | None:
    if seat.resigned:
        return "resigned"
    return "timed-out" if seat.timed_out else "replaced" if seat.replaced else None
