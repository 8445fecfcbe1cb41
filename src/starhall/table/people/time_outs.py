"""What the others may do once a player's time has run out. Until one of them does, play goes on."""

from dataclasses import replace

from starhall.bots import USUAL_BOT
from starhall.locale import _
from starhall.records.players import TimeOut
from starhall.table.errors import Conflict, Forbidden
from starhall.table.play import clocks
from starhall.table.play.room import Edit, Room
from starhall.table.play.sync import resigned
from starhall.table.storage.rows import Announcement


def claim(room: Room, holder: str, by: int, number: int, outcome: TimeOut) -> Edit:
    """Hand a late seat to the usual bot, or end the game with its loss."""
    row, seat, now = room.row, room.row.seats[number], room.now()
    if row.clock is None:
        raise Conflict(_("This table has no clock."))
    if not clocks.may_claim(row, room.roles_of(holder), number):
        raise Forbidden(_("Only those who play on can act when another's time has run out."))
    if clocks.late_seat(row, now) != number:
        raise Conflict(
            _(
                "That must wait until {name} is to decide and has no time left.",
                name=seat.shown_name,
            )
        )
    if outcome not in clocks.outcomes(row):
        raise Conflict(
            _("This rated game goes on while two rivals are left. Hand the seat to a bot.")
            if outcome == "lost"
            else _("In a rated game, the last rival left wins. End the game.")
        )
    seat, kind = replace(seat, timed_out=outcome), f"{outcome}-on-time"
    if outcome == "replaced":
        seat = seat.with_bot(USUAL_BOT)
        row = replace(row, clock=clocks.after_hand_over(row.clock, number, now))
    if outcome == "replaced" and row.rated:
        # It has lost for the ratings, so the result must not name it as the winner.
        seat, kind = resigned(seat), "resigned-on-time"
    news = Announcement(kind, by, number, seat.bot or "")
    return room.edit(row.with_seat(number, seat), says=news)
