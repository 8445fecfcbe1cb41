"""What the others may do once a player's time has run out. Until one of them does, play goes on."""

from dataclasses import replace

from starhall.bots import USUAL_BOT
from starhall.locale import _
from starhall.records.players import TimeOut
from starhall.table.errors import Conflict, Forbidden
from starhall.table.play import clocks
from starhall.table.play.room import Edit, Room
from starhall.table.storage.rows import Announcement, TableRow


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
                name=seat.name,
            )
        )
    seat = replace(seat, timed_out=outcome)
    if outcome == "replaced":
        seat = seat.with_bot(USUAL_BOT)
        row = replace(row, clock=clocks.after_hand_over(row.clock, number, now))
    news = Announcement(f"{outcome}-on-time", by, number, seat.bot or "")
    return room.edit(row.with_seat(number, seat), says=news)


def is_left_to_bots(row: TableRow) -> bool:
    """Whether no other person plays on, who could act on the time-out of the seat to act."""
    others = [seat for number, seat in enumerate(row.seats) if number != row.acting]
    return row.acting is not None and not any(map(clocks.is_timed, others))


def lose_to_bots(room: Room) -> Edit | None:
    """End a rated game for a late player whose rivals are all bots, so that leaving is a loss."""
    row, late = room.row, clocks.late_seat(room.row, room.now())
    if late is None or not is_left_to_bots(row):
        return None
    lost = row.with_seat(late, replace(row.seats[late], timed_out="lost"))
    return room.edit(lost, says=Announcement("lost-to-bots", late, late))
