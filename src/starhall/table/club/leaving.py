"""What becomes of a member's tables when they sign out everywhere, or leave the club."""

from dataclasses import replace
from time import time

from sqlalchemy import Connection

from starhall.bots import USUAL_BOT
from starhall.records.players import FORMER_MEMBER, usual_name
from starhall.table.club.challenges import call_off, end
from starhall.table.people import names
from starhall.table.people.seating import trace_of
from starhall.table.play.sync import resigned
from starhall.table.storage import challenges, holdings, queries, ratings
from starhall.table.storage.holdings import Holding
from starhall.table.storage.profiles import Profile
from starhall.table.storage.ratings import Rating
from starhall.table.storage.rows import HOST, Announcement, Grant, Seat, TableRow


def end_links(db: Connection, member: Profile) -> None:
    """End the private links to what is the member's own, and shut out all that they let in."""
    for table in holdings.of(db, member.holder, holdings.lent_by(member.holder), lock=True):
        own, named = table.own_roles(member.holder), table.seats_named_for(member.id)
        lent = {
            g
            for g in table.grants
            if g.holder != member.holder and (g.via in own or g.seat in named)
        }
        if lent:
            holdings.save(db, replace(table, grants=table.grants - lent))


def own_roles(table: Holding, member: Profile) -> set[int]:
    """The seats, and `HOST`, that are the member's, and were not passed to a friend by a link."""
    return table.own_roles(member.holder) - {g.seat for g in _others(table, member)}


def _others(table: Holding, member: Profile) -> frozenset[Grant]:
    named = table.seats_named_for(member.id)
    return frozenset(
        g for g in table.grants if g.holder != member.holder and not named & {g.seat, g.via}
    )


def without_seats(db: Connection, table: Holding, holder: str) -> Holding:
    """A table that waits for its players, once a holder's seats are free and their chat is gone."""
    row, numbers = table.row, table.seats_of(holder)
    for at in sorted(numbers):
        others = [seat.name for number, seat in enumerate(row.seats) if number != at]
        seen_by = tuple({*row.seats[at].seen_by, trace_of(row, holder)})
        row = row.with_seat(at, Seat(usual_name(at, others, is_bot=False), "open", seen_by=seen_by))
    holdings.unsay(db, row.id, numbers, ())
    kept = frozenset(g for g in table.grants if not numbers & {g.seat, g.via})
    return Holding(replace(row, updated=time()), kept)


def leave_lobby(db: Connection, member: Profile) -> None:
    """Call off the member's challenges and waiting tables, and free their seats at others'."""
    for table in holdings.of(db, member.holder, holdings.GATHERING, lock=True):
        if table.row.gathering and table.is_hosted_by(member.holder):
            call_off(db, table.row.id)
        elif table.row.gathering:
            holdings.save(db, without_seats(db, table, member.holder))
    for challenge in challenges.of(db, member.id):
        if challenge.status == "open":
            end(db, challenge, "declined")


def leave_tables(db: Connection, member: Profile) -> None:
    """Delete the tables that nobody else holds. The others go on without the member's name."""
    rated = ratings.of(db, member.id)
    for table in holdings.of(db, member.holder, lock=True):
        others = _others(table, member)
        if all(g.is_reissue for g in others):
            queries.remove(db, table.row.id)
            continue
        roles = own_roles(table, member)
        seats = sorted(at for at in roles if 0 <= at < len(table.row.seats))
        called = {line.name for line in holdings.said_by(db, table.row.id, seats)}
        called |= {table.row.seats[at].name for at in seats}
        # The announcement comes first, so that it takes the number of no deleted line.
        says = Announcement("left", (seats or [HOST])[0], (seats or [0])[0]) if roles else None
        row = _forfeited(table.row, seats, rated.get(table.row.game))
        holdings.save(db, Holding(_vacated(row, seats), _with_host(others)), says)
        holdings.unsay(db, table.row.id, roles, called - {""})


def _forfeited(row: TableRow, numbers: list[int], rating: Rating | None) -> TableRow:
    """Leaving resigns a rated game, so the rivals still get their due. A finished one is kept."""
    if row.result and row.result.ratings:
        changes = [None if at in numbers else each for at, each in enumerate(row.result.ratings)]
        return replace(row, result=replace(row.result, ratings=changes))
    for at in numbers if row.is_at_stake else ():
        last = (rating.mu, rating.sigma) if rating else None
        row = row.with_seat(at, replace(resigned(row.seats[at]), last_rating=last))
    return row


def _vacated(row: TableRow, numbers: list[int]) -> TableRow:
    if not numbers:
        return row
    seats = list(row.seats)
    for at in numbers:
        seat = names.renamed(seats, at, FORMER_MEMBER)
        seat = seat if row.result or seat.bot else seat.with_bot(USUAL_BOT)
        seats[at] = replace(seat, profile=None, vacated=True)
    return replace(
        row,
        seats=tuple(seats),
        result=row.result and replace(row.result, verdict=""),
        bot_due=row.bot_due or row.acting in numbers,
    )


def _with_host(grants: frozenset[Grant]) -> frozenset[Grant]:
    """A table that has lost its host passes to the player in the first seat."""
    present = [g for g in grants if not g.is_reissue]
    if any(g.seat == HOST for g in present):
        return grants
    heir = min(present, key=lambda g: (g.link, g.via is not None, g.seat, g.holder))
    return grants | {replace(heir, seat=HOST)}
