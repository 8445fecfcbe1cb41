"""The statements on the results of members' games."""

from collections import Counter
from dataclasses import dataclass, fields
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from starhall.table.storage.schema import result_seats, results, tables

Outcome = Literal["won", "drawn", "lost"]
Forfeit = Literal["resigned", "timed-out", "replaced"]


@dataclass(frozen=True)
class SeatResult:
    """How a game went for one seat. A member who has left the club has no name."""

    profile_id: str | None
    name: str
    bot: str | None
    score: int
    outcome: Outcome
    forfeit: Forfeit | None
    rating_before: int | None = None
    rating_after: int | None = None


@dataclass(frozen=True)
class GameResult:
    """A finished game in which a member played."""

    table_id: str
    game: str
    mode: str
    rated: bool
    listed: bool
    ended: float
    seats: list[SeatResult]


_SEAT_COLUMNS = [result_seats.c[each.name] for each in fields(SeatResult)]


def has(db: Connection, table_id: str) -> bool:
    """Whether a table's result has been stored."""
    return db.scalar(select(results.c.table_id).filter_by(table_id=table_id)) is not None


def add(db: Connection, result: GameResult) -> None:
    """Store a result. A second one for the same table fails the whole transaction."""
    db.execute(insert(results), {name: getattr(result, name) for name in results.c.keys()})  # noqa: SIM118
    db.execute(
        insert(result_seats),
        [
            vars(seat) | {"table_id": result.table_id, "seat": number}
            for number, seat in enumerate(result.seats)
        ],
    )


def claim(db: Connection, table_id: str, seat: int, member: str, name: str) -> None:
    """Make a guest's seat in a result a member's."""
    guests = update(result_seats).filter_by(table_id=table_id, seat=seat, profile_id=None)
    db.execute(guests.values(profile_id=member, name=name))


def _played_by(member: str) -> ColumnElement[bool]:
    own = result_seats.alias()
    return results.c.table_id.in_(select(own.c.table_id).where(own.c.profile_id == member))


def _is_shown_to(reader: str) -> ColumnElement[bool]:
    return results.c.listed | _played_by(reader)


def history(
    db: Connection, member: str, reader: str, game: str, offset: int = 0, count: int | None = None
) -> list[tuple[GameResult, bool]]:
    """A member's results that a reader may see, the latest first, and whether each has a table."""
    exists = select(tables.c.id).where(tables.c.id == results.c.table_id).exists()
    wanted = select(results, exists).where(_played_by(member), _is_shown_to(reader))
    wanted = wanted.where(results.c.game == game) if game else wanted
    wanted = wanted.order_by(results.c.ended.desc(), results.c.table_id).offset(offset).limit(count)
    found = db.execute(wanted).all()
    seats: dict[str, list[SeatResult]] = {each.table_id: [] for each in found}
    theirs = result_seats.c.table_id.in_(wanted.with_only_columns(results.c.table_id))
    by_seat = select(result_seats.c.table_id, *_SEAT_COLUMNS).order_by(result_seats.c.seat)
    for table_id, *columns in db.execute(by_seat.where(theirs)):
        seats.get(table_id, []).append(SeatResult(*columns))
    return [
        (GameResult(table_id, name, mode, rated, listed, ended, seats[table_id]), bool(is_kept))
        for table_id, name, mode, rated, listed, ended, is_kept in found
    ]


def tally(db: Connection, member: str, reader: str) -> Counter[tuple[str, str]]:
    """Those results, counted by game and outcome."""
    kinds = results.c.game, result_seats.c.outcome
    wanted = select(*kinds, func.count()).join(result_seats).group_by(*kinds)
    found = db.execute(wanted.where(result_seats.c.profile_id == member, _is_shown_to(reader)))
    return Counter({(game, outcome): count for game, outcome, count in found})


def forget(db: Connection, member: str) -> None:
    """Delete the results that no other member shares, and take the member out of the rest."""
    others = result_seats.alias()
    shared = select(others).where(
        others.c.table_id == results.c.table_id, others.c.profile_id != member
    )
    db.execute(delete(results).where(_played_by(member), ~shared.exists()))
    own = update(result_seats).filter_by(profile_id=member)
    db.execute(own.values(profile_id=None, name="", rating_before=None, rating_after=None))
