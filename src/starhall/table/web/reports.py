"""What the API says about a table, built from the caller's own perspective."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from starhall.bots.judging import missing_for
from starhall.draw.result import outcome, verdict
from starhall.locale import language, sentences
from starhall.locale.languages import SOURCE
from starhall.packs.by_hand import notice_for
from starhall.records.result import Result
from starhall.table.play.replay import check_sight
from starhall.table.play.room import Room
from starhall.table.play.terms import pack_name
from starhall.table.site import Site
from starhall.table.storage.rows import HOST, Ending, Seat, TableRow

UNREPORTED = (
    "unmarked_bot_moves",
    "vacated",
    "replaced",
    "seen_by",
    "forfeit",
    "last_rating",
    "weakened",
)


def spectator_url(site: Site, row: TableRow) -> str:
    """The link that shows what is public."""
    return f"{site.url}/watch/{row.id}"


def invite_url(site: Site, row: TableRow) -> str | None:
    """The link to the open seats. A secret after the `#` is in no request, so in no log."""
    is_open = not row.result and any(seat.is_free for seat in row.seats)
    return f"{site.url}/join/{row.id}#{row.invite}" if is_open else None


def invite_for(site: Site, row: TableRow, held: Collection[int]) -> str | None:
    """The same for one who holds these roles. Whoever came from the lobby gets no invite."""
    may_invite = HOST in held if row.listing or row.gathering else bool(held)
    return invite_url(site, row) if may_invite else None


def offer(row: TableRow) -> dict[str, Any]:
    """An `Offer`, which names neither the table nor its invite."""
    return {
        "game": row.game,
        "options": row.options,
        "pack": row.terms.pack if row.terms else "",
        "clock": row.clock and vars(row.clock.control),
        "hints": row.allows_hints,
        "rated": row.rated,
        "unrated": row.obstacles,
        "listed": bool(row.listing),
        "seats": [_seat(seat) for seat in row.seats],
    }


def summary(
    site: Site, row: TableRow, held: Collection[int], damaged: bool = False
) -> dict[str, Any]:
    """A `Summary`. `held` is the caller's seats, and `HOST` if the caller runs the table."""
    return {
        "id": row.id,
        "game": row.game,
        "options": row.options,
        "seats": [_seat(seat) for seat in row.seats],
        "your_seats": sorted(set(held) - {HOST}),
        "you_host": HOST in held,
        "your_turn": row.acting in held and not row.bot_due and not damaged,
        "hints": row.allows_hints,
        "clock": row.clock and vars(row.clock.control),
        "rated": row.rated,
        "unrated": row.obstacles,
        "listed": bool(row.listing),
        "gathering": row.gathering,
        "result": row.result and _result(row.result, _brief_verdict(row, row.result)),
        "rematch": (row.rematch or None) if held else None,
        "spectator_url": spectator_url(site, row),
        "invite_url": invite_for(site, row, held),
    }


def _result(result: Ending, verdict: str) -> dict[str, Any]:
    return {
        "scores": result.scores,
        "winners": result.winners,
        "verdict": verdict,
        "places": result.places,
        "ratings": result.ratings and [each and vars(each) for each in result.ratings],
    }


def _stored_verdict(result: Ending) -> str:
    """What the first release stored, which is only for those who read English."""
    return result.verdict if language() == SOURCE else ""


def _brief_verdict(row: TableRow, result: Ending) -> str:
    """Who won, for a list of tables, which opens no match."""
    whole = Result.among(row.seats, result.scores, result.winners)
    with suppress(LookupError):  # One damaged row must not fail the list.
        return _stored_verdict(result) or outcome(row.shown_names, whole)
    return ""


def ending(room: Room, reader: int | None = None) -> Ending | None:
    """A table's result, with the whole verdict for one reader."""
    result = room.row.result
    return result and replace(result, verdict=verdict(room.match, reader))


def _seat(seat: Seat) -> dict[str, Any]:
    return {name: value for name, value in vars(seat).items() if name not in UNREPORTED} | {
        "name": seat.shown_name
    }


def usual_seat(room: Room, holder: str) -> int | None:
    """The caller's seat that is to act, or else the first."""
    seats = room.seats_of(holder)
    return room.row.acting if room.row.acting in seats else next(iter(seats), None)


def notice(room: Room) -> str:
    """What the players should know about the table's bots."""
    game, bots = room.match.game, [seat.bot for seat in room.row.seats if seat.bot]
    return sentences(missing_for(game, bots), notice_for(game, brief=True)) if bots else ""


def table(site: Site, room: Room, holder: str, seat: int | None = None) -> dict[str, Any]:
    """A `Table`."""
    check_sight(room, holder, seat)
    seat = usual_seat(room, holder) if seat is None else seat
    seats = room.seats_of(holder)
    seen = room.scene.seen(seat)
    result = room.row.result
    result = result if result and _stored_verdict(result) else ending(room)
    owes, can_undo = room.owes(seat), room.undoer() in seats
    return summary(site, room.row, [*seats, HOST] if room.is_host(holder) else seats) | {
        "result": result and _result(result, result.verdict),
        "seat": seat,
        "position": room.row.position if owes or can_undo else None,
        "legal_actions": seen.legal_names() if owes else [],
        "can_undo": can_undo,
        "pack": pack_name(room.match.game),
        "notice": notice(room),
        "view": room.scene.view(seat),
    }
