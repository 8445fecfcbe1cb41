"""All that people do at a table besides play: join, chat, step out and resign."""

from dataclasses import replace

from starhall.bots import bot_names
from starhall.engine.errors import SetupError, quote, unknown
from starhall.records.players import is_taken
from starhall.table.errors import Conflict, Forbidden, NotFound
from starhall.table.keys import same
from starhall.table.limits import AWAY_SECONDS
from starhall.table.people.presence import Attendance
from starhall.table.play.room import Edit, Room
from starhall.table.play.sync import USUAL_BOT, resigned
from starhall.table.storage.rows import HOST, Grant, Seat, TableRow


def bot_level(name: str | None) -> str:
    """An installed bot's name, or the usual one's. A table takes no budget of iterations."""
    names = bot_names()
    if name is None:
        return USUAL_BOT
    if name.strip().lower() not in names:
        raise SetupError(unknown("bot", name, names))
    return name.strip().lower()


async def join(room: Room, holder: str, number: int, invite: str, name: str) -> None:
    """Take an open seat."""

    def plan() -> Edit:
        if not same(invite, room.row.invite):
            raise Forbidden("This invite is not for this table. Ask for the whole link again.")
        seat = seat_at(room, number)
        _in_play(room)
        if seat.kind != "open" or seat.resigned:
            raise Conflict(f"That seat is already {seat.name}'s.")
        if is_taken(name, (each.name for each in room.row.seats if each is not seat)):
            raise Conflict(f"Someone at this table is already called {quote(name)}.")
        row = _with_seat(room.row, number, Seat(name, "person"))
        return room.edit(
            row, room.grants | {Grant(holder, number)}, announcement(f"{name} joined.")
        )

    await room.change(plan)


def is_owners(row: TableRow) -> bool:
    """Whether all the table's people sit at the owner's screen, in whichever browser."""
    return row.owned and not row.invite


async def seat_owner(room: Room, holder: str) -> None:
    """Give the server's owner, in a new browser, a table that was made for one screen."""

    def plan() -> Edit:
        people = [number for number, seat in enumerate(room.row.seats) if seat.kind == "person"]
        fresh = [each for each in [HOST, *people] if each not in room.seats_of(holder)]
        return room.edit(grants=room.grants | {Grant(holder, each) for each in fresh})

    await room.change(plan)


async def hand_over(
    room: Room, holder: str, number: int, level: str | None, present: Attendance
) -> None:
    """Have a bot play a person's seat or, with no level, give the seat back."""

    def plan() -> Edit | None:
        if level and room.seats_of(holder) and not manages(room, holder, number):
            return _go_on_without(room, holder, number, level, present)
        seat, who = _seat_to_manage(room, holder, number)
        if seat.bot == level:
            return None
        if level:
            text = f"{who} handed {seat.name}'s seat to the {level} bot."
        else:
            text = f"{who} took {seat.name}'s seat back from the bot."
        changed = replace(seat, bot=level, reserve=None)
        return room.edit(_with_seat(room.row, number, changed), says=announcement(text))

    await room.change(plan)


def manages(room: Room, holder: str, number: int) -> bool:
    """Whether a key is the seat's player's or the host's."""
    return number in room.seats_of(holder) or room.is_host(holder)


def host_seats(room: Room) -> set[int]:
    """Where the host sits. Of several people at the host's screen, that is the first."""
    hosts = {g.holder for g in room.grants if g.seat == HOST and not g.is_reissue}
    return {seat for holder in hosts for seat in room.seats_of(holder)[:1]}


def may_go_on_without(room: Room, holder: str, number: int, present: Attendance) -> bool:
    """Whether a player may hand another's seat to a bot: it and the host must both be away."""
    plays = any(not room.row.seats[own].resigned for own in room.seats_of(holder))
    return plays and {number, HOST} <= present.away


def _go_on_without(
    room: Room, holder: str, number: int, level: str, present: Attendance
) -> Edit | None:
    seat = seat_at(room, number)
    _in_play(room)
    if not may_go_on_without(room, holder, number, present):
        raise Forbidden(
            "That is for the seat's player or the table's host. Those who play on can do it once "
            f"both have been gone for {AWAY_SECONDS / 60:g} minutes."
        )
    if level != USUAL_BOT:
        raise Forbidden(f"Only the {USUAL_BOT} bot can stand in for a player who is away.")
    if seat.bot:
        return None
    who = name_of(room, holder)
    if seat.kind == "open":
        text = f"{who} handed the free seat to the {level} bot, until someone takes it."
    else:
        text = f"{who} handed {seat.name}'s seat to the {level} bot, until {seat.name} is back."
    return room.edit(
        _with_seat(room.row, number, replace(seat, bot=level)), says=announcement(text)
    )


async def resign(room: Room, holder: str, number: int) -> None:
    """Give up a seat for good. A bot plays it out if the others play on."""

    def plan() -> Edit:
        seat, who = _seat_to_manage(room, holder, number)
        news = f"{who} resigned." if who == seat.name else f"{who} resigned for {seat.name}."
        return room.edit(_with_seat(room.row, number, resigned(seat)), says=announcement(news))

    await room.change(plan)


async def say(room: Room, holder: str, text: str) -> None:
    """Add a line to the chat."""

    def plan() -> Edit:
        seats = room.seats_of(holder)
        if not seats and not room.is_host(holder):
            raise Forbidden("Spectators can read the chat, and only players can write in it.")
        return room.edit(says=(seats[0] if seats else None, name_of(room, holder), text))

    await room.change(plan)


def seat_at(room: Room, number: int) -> Seat:
    """The seat with this number, if there is one."""
    if not 0 <= number < len(room.row.seats):
        raise NotFound(f"There is no such seat. Seats run from 0 to {len(room.row.seats) - 1}.")
    return room.row.seats[number]


def _seat_to_manage(room: Room, holder: str, number: int) -> tuple[Seat, str]:
    seat = seat_at(room, number)
    own = number in room.seats_of(holder)
    if not own and not room.is_host(holder):
        raise Forbidden("Only the seat's player or the table's host can do that.")
    _in_play(room)
    if seat.kind == "bot":
        raise Conflict("That seat belongs to a bot.")
    if seat.resigned:
        raise Conflict(f"{seat.name} has resigned.")
    return seat, seat.name if own else name_of(room, holder)


def _in_play(room: Room) -> None:
    if room.row.result:
        raise Conflict("The game is over.")


def name_of(room: Room, holder: str) -> str:
    """What the chat calls a key's holder."""
    seats = room.seats_of(holder)
    return room.row.names[seats[0]] if seats else "The host"


def _with_seat(row: TableRow, number: int, seat: Seat) -> TableRow:
    return replace(row, seats=(*row.seats[:number], seat, *row.seats[number + 1 :]))


def announcement(text: str) -> tuple[None, str, str]:
    """The table's own line for the chat."""
    return None, "", text
