"""Writes a finished game into its members' histories and ratings."""

from dataclasses import replace

from sqlalchemy import Connection

from starhall.engine.definition import definition, game_names
from starhall.table.play.ratings import NEWCOMER, after_seat, yardstick
from starhall.table.storage import outbox, profiles, queries, ratings, results, waits
from starhall.table.storage.profiles import holder_of
from starhall.table.storage.ratings import Rating
from starhall.table.storage.results import Forfeit, GameResult, Outcome, SeatResult
from starhall.table.storage.rows import Ending, RatingChange, Seat, TableRow, Write

LOST_ON_TIME = "lost-on-time"
"""The kind of notice for a member who has lost a rated game that way."""


def finish(db: Connection, write: Write) -> TableRow | None:
    """Store the change that ends a game, with all that it counts for. Gives the row as stored.

    None if another process has changed the table first, and then nothing is counted.
    """
    seats = write.row.seats
    row = replace(write.row, seats=tuple(replace(seat, last_rating=None) for seat in seats))
    if not queries.save(db, replace(write, row=row)):
        return None
    # A profile can be deleted just as its member sits down.
    members = profiles.keep(db, [seat.profile for seat in seats if seat.profile])
    if not members or row.result is None or not _counts(row) or results.has(db, row.id):
        return row
    ending = row.result
    if ending.places:
        ending = replace(ending, ratings=_rate(db, write.row, ending.places, members))
        queries.set_result(db, row.id, ending)
        if late := [s.profile for s in seats if s.timed_out == "lost" and s.profile in members]:
            outbox.post(db, outbox.Notice(LOST_ON_TIME, row.id), [holder_of(str(late[0]))])
    results.add(db, _result(row, ending, members))
    return replace(row, result=ending)


def claim(db: Connection, row: TableRow, number: int, member: profiles.Profile) -> None:
    """Add a game that a member finished as a guest to their history."""
    if results.has(db, row.id):
        results.claim(db, row.id, number, member.id, member.name)
    elif row.result and _counts(row):
        members = profiles.keep(db, [seat.profile for seat in row.seats if seat.profile])
        results.add(db, _result(row, row.result, members))


def _counts(row: TableRow) -> bool:
    """Only a game from a fresh deal does, or one game could count many times."""
    return {"copy", "lesson"}.isdisjoint(row.obstacles)


def _rate(
    db: Connection, row: TableRow, places: list[int], members: set[str]
) -> list[RatingChange | None]:
    known = ratings.lock(db, row.game, members, NEWCOMER)
    before = [known.get(seat.profile or "") or _fixed_rating(seat) for seat in row.seats]
    was_played = _have_all_moved(db, row)
    tested = [was_played and not (seat.kind == "bot" and seat.weakened) for seat in row.seats]
    changes: list[RatingChange | None] = []
    for number, seat in enumerate(row.seats):
        new = after_seat(before, places, number, tested) if seat.profile in known else None
        if seat.profile and new:
            ratings.save(db, row.game, seat.profile, new)
            changes.append(RatingChange(before[number].points, new.points, new.is_provisional))
        else:
            changes.append(None)
    ratings.drop_unplayed(db, row.game, members)
    return changes


def _have_all_moved(db: Connection, row: TableRow) -> bool:
    still: set[int | None] = set(range(len(row.seats)))
    for _number, seat in waits.movers(db, row):
        still.discard(seat)
        if not still:
            return True
    return False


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
    if seat.timed_out:
        return "timed-out"
    return "resigned" if seat.resigned else "replaced" if seat.replaced else None
