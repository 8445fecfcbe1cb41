"""What the Players panel shows one visitor, and which of its controls they get."""

from functools import cache
from typing import Any

from starhall.bots import USUAL_BOT, bot_names
from starhall.bots.judging import missing_for
from starhall.table import limits
from starhall.table.people import seating
from starhall.table.people.links import may_reissue
from starhall.table.people.presence import Attendance
from starhall.table.play import terms
from starhall.table.play.clock_words import describe
from starhall.table.play.clocks import protects
from starhall.table.play.room import Room
from starhall.table.site import Site
from starhall.table.storage.rows import HOST
from starhall.table.web import reports

_levels = cache(bot_names)


def people_panel(
    site: Site, room: Room, holder: str, present: Attendance, runs_server: bool
) -> dict[str, Any]:
    """The values for `panels/people.html`."""
    row, mine, hosts = room.row, room.seats_of(holder), room.is_host(holder)
    host_seats, reissues = seating.host_seats(room), may_reissue(room, holder, runs_server)
    reissued = {grant.seat for grant in room.grants if grant.is_reissue}
    seats = []
    for number, seat in enumerate(row.seats):
        in_play = not row.result and seat.kind != "bot" and not seat.resigned
        in_play &= not row.gathering or (seat.is_free and not row.rated)
        waits = in_play and not seat.bot
        seats.append(
            {
                "seat": seat,
                "reserve": None if row.result else seat.reserve,
                "no_network": missing_for(room.match.game, [seat.bot]),
                "mine": number in mine,
                "host": number in host_seats,
                "whereabouts": _whereabouts(number, present),
                "reissued": number in reissued,
                "manage": in_play and (number in mine or (hosts and not protects(row, number))),
                "resign": seating.may_resign(room, holder, number),
                "go_on": waits and seating.may_go_on_without(room, holder, number, present),
                "reissue": reissues
                and not row.rated
                and seat.kind == "person"
                and number not in mine
                and not seat.profile,
            }
        )
    return {
        "table": row.id,
        "seats": seats,
        "shared": len(mine) > 1,
        "hosts": hosts,
        "seatless_host": None if host_seats else _whereabouts(HOST, present),
        "may_wait": bool(mine)
        and row.acting is not None
        and not hosts
        and HOST not in present.connected,
        "clock": row.clock and describe(row.clock.control),
        "is_timed": bool(row.clock and row.clock.started),
        "minutes": limits.AWAY_SECONDS / 60,
        "levels": _levels(),
        "usual": USUAL_BOT,
        "invite": reports.invite_for(site, row, room.roles_of(holder)),
        "rated": row.rated,
        "rating_terms": terms.describe(row),
        "gathering": row.gathering,
        "listed_now": bool(row.listing),
        "has_free_seat": any(seat.is_free for seat in row.seats),
        "seated": bool(mine),
        "spectate": reports.spectator_url(site, row),
        "reach": site.reach,
    }


def _whereabouts(number: int, present: Attendance) -> str:
    if number in present.connected:
        return "connected"
    return "away" if number in present.away else "not connected"
