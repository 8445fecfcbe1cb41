"""All that people do at a table besides play: join, move house, chat, step out and resign."""

from dataclasses import replace

from starhall.bots import bot_names
from starhall.engine.errors import SetupError, quote, unknown
from starhall.engine.players import is_taken
from starhall.table.errors import Conflict, Forbidden, NotFound, TooMany
from starhall.table.keys import digest, new_key, same
from starhall.table.limits import DEVICES_A_SEAT
from starhall.table.room import Edit, Room
from starhall.table.standing import USUAL_BOT, resigned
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
        seat = _seat(room, number)
        _in_play(room)
        if seat.kind != "open" or seat.resigned:
            raise Conflict(f"That seat is already {seat.name}'s.")
        if is_taken(name, (each.name for each in room.row.seats if each is not seat)):
            raise Conflict(f"Someone at this table is already called {quote(name)}.")
        row = _with_seat(room.row, number, Seat(name, "person"))
        return room.edit(row, room.grants | {Grant(holder, number)}, _news(f"{name} joined."))

    await room.change(plan)


async def new_link(room: Room, holder: str, number: int) -> str:
    """A key for one seat, to carry it to another device. It replaces the seat's last such key."""
    key = new_key()

    def plan() -> Edit:
        _seat(room, number)
        if number not in room.seats_of(holder):
            raise Forbidden("Only a seat's own player can make its private link.")
        kept = {g for g in room.grants if not (g.link and g.seat == number and g.holder != holder)}
        return _granting(room, kept, {Grant(digest(key), number, link=True)})

    await room.change(plan)
    return key


async def adopt(room: Room, holder: str, key: str) -> None:
    """Let the holder play the seats of a private link's key."""

    def plan() -> Edit | None:
        seats = room.seats_of(digest(key))
        if not seats:
            raise Forbidden("This private link is incomplete, or a newer one has replaced it.")
        fresh = {Grant(holder, seat) for seat in seats if seat not in room.seats_of(holder)}
        return _granting(room, set(room.grants), fresh) if fresh else None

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


async def hand_over(room: Room, holder: str, number: int, level: str | None) -> None:
    """Have a bot play a person's seat or, with no level, give the seat back."""

    def plan() -> Edit | None:
        seat, who = _seat_to_manage(room, holder, number)
        if seat.bot == level:
            return None
        if level:
            news = f"{who} handed {seat.name}'s seat to the {level} bot."
        else:
            news = f"{who} took {seat.name}'s seat back from the bot."
        return room.edit(
            _with_seat(room.row, number, replace(seat, bot=level, reserve=None)), says=_news(news)
        )

    await room.change(plan)


async def resign(room: Room, holder: str, number: int) -> None:
    """Give up a seat for good. A bot plays it out if the others play on."""

    def plan() -> Edit:
        seat, who = _seat_to_manage(room, holder, number)
        news = f"{who} resigned." if who == seat.name else f"{who} resigned for {seat.name}."
        return room.edit(_with_seat(room.row, number, resigned(seat)), says=_news(news))

    await room.change(plan)


async def say(room: Room, holder: str, text: str) -> None:
    """Add a line to the chat."""

    def plan() -> Edit:
        seats = room.seats_of(holder)
        if not seats and not room.is_host(holder):
            raise Forbidden("Spectators can read the chat, and only players can write in it.")
        return room.edit(says=(seats[0] if seats else None, _name_of(room, holder), text))

    await room.change(plan)


def _seat(room: Room, number: int) -> Seat:
    if not 0 <= number < len(room.row.seats):
        raise NotFound(f"There is no such seat. Seats run from 0 to {len(room.row.seats) - 1}.")
    return room.row.seats[number]


def _seat_to_manage(room: Room, holder: str, number: int) -> tuple[Seat, str]:
    seat = _seat(room, number)
    own = number in room.seats_of(holder)
    if not own and not room.is_host(holder):
        raise Forbidden("Only the seat's player or the table's host can do that.")
    _in_play(room)
    if seat.kind == "bot":
        raise Conflict("That seat belongs to a bot.")
    if seat.resigned:
        raise Conflict(f"{seat.name} has resigned.")
    return seat, seat.name if own else _name_of(room, holder)


def _in_play(room: Room) -> None:
    if room.row.result:
        raise Conflict("The game is over.")


def _name_of(room: Room, holder: str) -> str:
    seats = room.seats_of(holder)
    return room.row.names[seats[0]] if seats else "The host"


def _with_seat(row: TableRow, number: int, seat: Seat) -> TableRow:
    return replace(row, seats=(*row.seats[:number], seat, *row.seats[number + 1 :]))


def _granting(room: Room, kept: set[Grant], fresh: set[Grant]) -> Edit:
    if any(sum(g.seat == new.seat for g in kept) >= DEVICES_A_SEAT for new in fresh):
        raise TooMany(f"A seat can be on at most {DEVICES_A_SEAT} devices.")
    return room.edit(grants=frozenset(kept | fresh))


def _news(text: str) -> tuple[None, str, str]:
    return None, "", text
