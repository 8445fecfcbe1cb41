"""The rematch of a game that members agreed to is a challenge, so that they agree again."""

from dataclasses import replace

from starhall.locale import _
from starhall.records.match import Match
from starhall.table.club import challenges
from starhall.table.club.lobby import Lobby
from starhall.table.errors import Forbidden
from starhall.table.play.hall import Hall, Opening
from starhall.table.play.room import Room
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import Seat, TableRow


def needs_consent(row: TableRow) -> bool:
    """Whether a table is rated, or brought members together by the lobby or a challenge."""
    was_offered = bool(row.listing or (row.terms and row.terms.is_challenge))
    return row.rated or (was_offered and sum(bool(seat.profile) for seat in row.seats) > 1)


async def ask(hall: Hall, lobby: Lobby, room: Room, member: Profile | None) -> Room:
    """Challenge the other members, or accept if one of them has. A guest's seat is free again."""
    old = room.row
    if member is None or all(seat.profile != member.id for seat in old.seats):
        raise Forbidden(_("Only the members who played can start this rematch."))
    own = room.seats_of(member.holder)
    seats = [
        seat
        if seat.kind == "bot" or (at in own and seat.profile in (None, member.id))
        else replace(seat, kind="open", profile=None, kept_for=seat.profile)
        for at, seat in enumerate(map(Seat.afresh, old.seats))
    ]
    clock = old.clock.control if old.clock else None
    opening = Opening(hints=old.hints, clock=clock, rated=old.rated)
    following = await hall.follow(
        room, lambda: lobby.open(Match(room.match.game), seats, member, opening, True)
    )
    if challenges.is_waiting(following.row, member.id):
        await lobby.accept(following.row.id, member)
    return following
