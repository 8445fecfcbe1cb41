"""All that people do at a table besides play: join, chat, step out and resign."""

from dataclasses import replace

from starhall.bots import USUAL_BOT, bot_names
from starhall.draw.readers import bot_title
from starhall.engine.errors import SetupError, quote, unknown
from starhall.locale import N_, _
from starhall.table.errors import Conflict, Forbidden, NotFound
from starhall.table.keys import digest, same
from starhall.table.limits import AWAY_SECONDS
from starhall.table.people import names, time_outs
from starhall.table.people.presence import Attendance
from starhall.table.play.clocks import protects
from starhall.table.play.room import GATHERING, Edit, Room
from starhall.table.play.sync import resigned
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import HOST, Announcement, ChatLine, Grant, Seat, TableRow

UNLISTED = N_("That table is no longer in the lobby.")
CHALLENGED = N_("A seat here is kept for you. Accept the challenge in the lobby.")


def bot_level(name: str | None) -> str:
    """An installed bot's name, or the usual one's. A table takes no budget of iterations."""
    names = bot_names()
    if name is None:
        return USUAL_BOT
    if name.strip().lower() not in names:
        raise SetupError(unknown("bot", name, names))
    return name.strip().lower()


async def join(
    room: Room,
    holder: str,
    number: int,
    invite: str,
    name: str | None,
    member: Profile | None,
    present: Attendance,
) -> None:
    """Take an open seat. A member's first is in their own name, and any other is a guest's."""
    if name and (namesake := (await room.store.read(names.members_called, [name])).get(name)):
        name = names.guest_name(namesake)

    def plan() -> Edit:
        if not same(invite, room.row.invite):
            raise Forbidden(_("This invite is not for this table. Ask for the whole link again."))
        if seat_at(room, number).kept_for:
            raise Forbidden(_("That seat is kept for {name}.", name=room.row.shown_names[number]))
        return _sit_down(room, holder, number, name, member, present)

    await room.change(plan)


async def join_listed(room: Room, member: Profile, listing: str, present: Attendance) -> None:
    """Take a free seat from the lobby. Doing so again changes nothing."""

    def plan() -> Edit | None:
        if room.seats_of(member.holder):
            return None
        free = [at for at, seat in enumerate(room.row.seats) if seat.is_free and not seat.bot]
        if not free or not room.row.gathering or not same(listing, room.row.listing):
            raise NotFound(_(UNLISTED))
        kept, left = _kept_for(room, member), _left_by(room, member.holder)
        if kept is not None:
            raise Conflict(_(CHALLENGED))
        return _sit_down(
            room, member.holder, left if left in free else free[0], None, member, present
        )

    await room.change(plan)


async def join_kept(room: Room, member: Profile, present: Attendance) -> None:
    """Take the seat of a challenge."""

    def plan() -> Edit | None:
        number = _kept_for(room, member)
        if number is not None and room.seats_of(member.holder):
            raise Conflict(_("You already have a seat at this table."))
        if number is None:
            return None
        return _sit_down(room, member.holder, number, None, member, present)

    await room.change(plan)


def _kept_for(room: Room, member: Profile) -> int | None:
    return next((at for at, seat in enumerate(room.row.seats) if seat.kept_for == member.id), None)


def trace_of(row: TableRow, holder: str) -> str:
    """What a seat remembers of one who left it. It names nobody at any other table."""
    return digest(row.id + holder)


def _left_by(room: Room, holder: str) -> int | None:
    trace = trace_of(room.row, holder)
    return next((at for at, seat in enumerate(room.row.seats) if trace in seat.seen_by), None)


def _sit_down(
    room: Room,
    holder: str,
    number: int,
    name: str | None,
    member: Profile | None,
    present: Attendance,
) -> Edit:
    seat = room.row.seats[number]
    _in_play(room)
    if seat.kind != "open" or seat.resigned:
        raise Conflict(_("That seat is already {name}'s.", name=seat.shown_name))
    if room.row.gathering:
        _check_newcomer(room, holder, number, member, present)
    taken = Seat(name or "", "person", replaced=seat.replaced, seen_by=seat.seen_by)
    row = room.row.with_seat(number, taken)
    if member and not room.seats_of(holder):
        row = replace(row, seats=names.with_member(row.seats, number, member))
    elif not name:
        raise SetupError(_("Give the name to play under."))
    elif names.reads_alike(name, [each.name for each in room.row.seats if each is not seat]):
        raise Conflict(_("Someone at this table is already called {name}.", name=quote(name)))
    # A line names its seat, and this one may yet change hands.
    says = None if row.gathering else Announcement("joined", number, number)
    return room.edit(row, room.grants | {Grant(holder, number)}, says)


def _check_newcomer(
    room: Room, holder: str, number: int, member: Profile | None, present: Attendance
) -> None:
    row = room.row
    if row.rated and member is None:
        raise Forbidden(_("This game is rated, so its seats are for members. Sign in first."))
    if row.rated and room.seats_of(holder):
        raise Conflict(_("In a rated game, nobody can have two seats."))
    if member and _kept_for(room, member) not in (None, number):
        raise Conflict(_(CHALLENGED))
    if _left_by(room, holder) not in (None, number):
        raise Conflict(_("You have sat in another seat here, so you can take only that one."))
    others = [(at, seat) for at, seat in enumerate(row.seats) if at != number and not seat.bot]
    if row.is_live and all(seat.kind == "person" for _at, seat in others):
        for at, seat in others:
            if at not in present.connected:
                raise Conflict(
                    _(
                        "{name} is not at the table now. A live game begins only while all its "
                        "players are there.",
                        name=seat.shown_name,
                    )
                )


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
        if room.row.gathering and (room.row.rated or not seat_at(room, number).is_free):
            raise Conflict(_(GATHERING))
        if level and _is_protected_from(room, holder, number):
            return _replace_late(room, holder, number, level)
        if room.row.rated:
            raise Conflict(_("In a rated game, no bot can play for you. You can resign."))
        if level and room.seats_of(holder) and not manages(room, holder, number):
            return _go_on_without(room, holder, number, level, present)
        seat, by = _seat_to_manage(room, holder, number)
        if seat.bot == level:
            return None
        if seat.vacated and not level:
            raise Conflict(_("That seat's player has left the club. Reissue it to another."))
        kind = ("handed" if level else "taken-back") + ("-free" if seat.kind == "open" else "")
        changed = room.row.with_seat(number, seat.with_bot(level))
        return room.edit(changed, says=Announcement(kind, by, number, level or ""))

    await room.change(plan)


def _is_protected_from(room: Room, holder: str, number: int) -> bool:
    seat_at(room, number)
    return protects(room.row, number) and number not in room.seats_of(holder)


def _replace_late(room: Room, holder: str, number: int, level: str) -> Edit | None:
    _in_play(room)
    if level != USUAL_BOT:
        raise Forbidden(
            _("Only the {bot} can stand in for a player who is late.", bot=bot_title(USUAL_BOT))
        )
    return time_outs.claim(room, holder, speaker(room, holder), number, "replaced")


async def forfeit(room: Room, holder: str, number: int) -> None:
    """End the game with the loss of a seat whose time has run out."""

    def plan() -> Edit:
        seat_at(room, number)
        _in_play(room)
        by = next((seat for seat in room.seats_of(holder) if seat != number), HOST)
        return time_outs.claim(room, holder, by, number, "lost")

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
            _(
                "That is for the seat's player or the table's host. Those who play on can do it "
                "once both have been gone for {n} {n:minute|minutes}.",
                n=round(AWAY_SECONDS / 60),
            )
        )
    if level != USUAL_BOT:
        raise Forbidden(
            _("Only the {bot} can stand in for a player who is away.", bot=bot_title(USUAL_BOT))
        )
    if seat.bot:
        return None
    kind = "handed-free" if seat.kind == "open" else "handed-away"
    news = Announcement(kind, speaker(room, holder), number, level)
    return room.edit(room.row.with_seat(number, seat.with_bot(level)), says=news)


def may_resign(room: Room, holder: str, number: int) -> bool:
    """Whether one who manages a seat may give it up.

    The host cannot for a member, whose history would keep the loss, or where there is a clock.
    """
    seat = room.row.seats[number]
    is_nobodys = seat.kind == "open" or seat.vacated
    is_guarded = room.row.clock is not None or seat.profile is not None
    return not is_guarded or is_nobodys or number in room.seats_of(holder)


async def resign(room: Room, holder: str, number: int) -> None:
    """Give up a seat for good. A bot plays it out if the others play on."""

    def plan() -> Edit:
        seat, by = _seat_to_manage(room, holder, number)
        if room.row.gathering:
            raise Conflict(_(GATHERING))
        if not may_resign(room, holder, number):
            raise Forbidden(
                _("At a table with a clock, only a seat's own player can resign it.")
                if room.row.clock
                else _("Only a member can resign their own seat.")
            )
        news = Announcement("resigned" if by == number else "resigned-for", by, number)
        return room.edit(room.row.with_seat(number, resigned(seat)), says=news)

    await room.change(plan)


async def say(room: Room, holder: str, text: str) -> None:
    """Add a line to the chat."""

    def plan() -> Edit:
        seats = room.seats_of(holder)
        if not seats and not room.is_host(holder):
            raise Forbidden(_("Spectators can read the chat, and only players can write in it."))
        name = room.row.seats[seats[0]].name if seats else ""
        return room.edit(says=ChatLine(0, speaker(room, holder), name, text))

    await room.change(plan)


def seat_at(room: Room, number: int) -> Seat:
    """The seat with this number, if there is one."""
    if not 0 <= number < len(room.row.seats):
        raise NotFound(
            _("There is no such seat. Seats run from 0 to {last}.", last=len(room.row.seats) - 1)
        )
    return room.row.seats[number]


def _seat_to_manage(room: Room, holder: str, number: int) -> tuple[Seat, int]:
    seat = seat_at(room, number)
    own = number in room.seats_of(holder)
    if not own and not room.is_host(holder):
        raise Forbidden(_("Only the seat's player or the table's host can do that."))
    _in_play(room)
    if _is_protected_from(room, holder, number):
        raise Forbidden(_("Once the clocks have started, that is for the seat's own player."))
    if seat.kind == "bot":
        raise Conflict(_("That seat belongs to a bot."))
    if seat.resigned:
        raise Conflict(_("{name} has resigned.", name=seat.shown_name))
    return seat, number if own else speaker(room, holder)


def _in_play(room: Room) -> None:
    if room.row.result:
        raise Conflict(_("The game is over."))


def speaker(room: Room, holder: str) -> int:
    """As whom a key's holder appears in the chat: their first seat, or `HOST`."""
    return next(iter(room.seats_of(holder)), HOST)
