"""How a seat reaches another device: private links, and the host's reissue of a lost seat.

In place of a seat's number, `HOST` asks for a link that carries only the host's role.
"""

from collections.abc import Iterable
from dataclasses import replace

from starhall.locale import N_, _
from starhall.table.errors import Conflict, Forbidden, TooMany
from starhall.table.keys import digest, new_key
from starhall.table.limits import DEVICES_A_SEAT
from starhall.table.people import names
from starhall.table.people.presence import Attendance
from starhall.table.people.seating import host_seats, seat_at, speaker
from starhall.table.play.room import Edit, Room
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import HOST, REISSUED, SERVER, Announcement, Grant

MOST_LINKS = N_("A seat can have at most {most} links. Replace its link to start afresh.")
MEMBERS_ONLY = N_("A rated game has no private links. Sign in on the other device.")
MOST_DEVICES = N_("A seat can have at most {most} devices. Replace its link to start afresh.")


async def add_device(room: Room, holder: str, number: int, with_host: bool) -> str:
    """The key of one more private link. Every earlier link and device goes on working."""
    key = new_key()

    def plan() -> Edit:
        return room.edit(grants=_joined(room.grants, _link(room, holder, number, key, with_host)))

    await room.change(plan)
    return key


async def replace_link(room: Room, holder: str, number: int, with_host: bool) -> str:
    """A new link's key. Earlier links end, with every device that they let in but the caller."""
    key = new_key()

    def plan() -> Edit:
        fresh = _link(room, holder, number, key, with_host)
        ended = {g for g in room.grants if g.via == number and g.holder != holder}
        said = Announcement("link-replaced", number, number) if ended else None
        return room.edit(grants=_joined(room.grants - ended, fresh), says=said)

    await room.change(plan)
    return key


def _link(room: Room, holder: str, number: int, key: str, with_host: bool) -> set[Grant]:
    if room.row.rated:
        raise Conflict(_(MEMBERS_ONLY))
    held = {g.seat: g for g in room.grants if g.holder == holder}
    fresh = set()
    if number != HOST:
        seat_at(room, number)
        if number not in held:
            raise Forbidden(_("Only a seat's own player can make its private link."))
        fresh.add(Grant(digest(key), number, link=True, via=number))
    if with_host:
        if HOST not in held:
            raise Forbidden(_("Only the table's host can pass on the host's role."))
        # A role that came by a link ends with that link, however often it was passed on.
        via = held[HOST].via
        fresh.add(Grant(digest(key), HOST, link=True, via=number if via is None else via))
    return fresh


async def reissue(
    room: Room, holder: str, number: int, present: Attendance, runs_server: bool
) -> str:
    """A secret with which a player who has lost their key takes the seat up again, once."""
    key = new_key()

    def plan() -> Edit:
        seat = seat_at(room, number)
        if not may_reissue(room, holder, runs_server):
            raise Forbidden(_("Only the table's host can reissue a seat."))
        if room.row.rated:
            raise Conflict(_(MEMBERS_ONLY))
        if seat.kind != "person":
            raise Conflict(_("No person has taken that seat."))
        if number in room.seats_of(holder):
            raise Conflict(_("That seat is yours. Add a device instead."))
        if seat.profile:
            raise Conflict(
                _("{name} is a member, and gets the seat back by signing in.", name=seat.shown_name)
            )
        _expect_absent(room, number, present)
        kept = {g for g in room.grants if not (g.is_reissue and g.via == number)}
        roles = [number, HOST] if number in host_seats(room) else [number]
        fresh = {Grant(REISSUED + digest(key), role, link=True, via=number) for role in roles}
        by = speaker(room, holder) if room.is_host(holder) else SERVER
        said = Announcement("reissued", by, number)
        return room.edit(grants=frozenset(kept | fresh), says=said)

    await room.change(plan)
    return key


def may_reissue(room: Room, holder: str, runs_server: bool) -> bool:
    """The table's host may. So may the server's, who has lost the key to a table of their own."""
    return room.is_host(holder) or (runs_server and room.row.owned and not room.seats_of(holder))


async def adopt(
    room: Room, holder: str, key: str, present: Attendance, member: Profile | None
) -> None:
    """Give the holder what a private link or a reissue carries."""

    def plan() -> Edit | None:
        if roles := {g.seat for g in room.grants if g.holder == REISSUED + digest(key)}:
            _expect_no_rival(room, member, roles)
            return _take_up(room, holder, roles, present, member)
        carried = [g for g in room.grants if g.holder == digest(key) and (g.link or g.seat != HOST)]
        if not carried:
            raise Forbidden(_("This link is incomplete, or it has been replaced or used up."))
        _expect_no_rival(room, member, {g.seat for g in carried})
        held = {g.seat for g in room.grants if g.holder == holder}
        fresh = {
            replace(g, holder=holder, link=False, via=g.via if g.link else g.seat)
            for g in carried
            if g.seat not in held
        }
        return room.edit(grants=_joined(room.grants, fresh)) if fresh else None

    await room.change(plan)


def _expect_no_rival(room: Room, member: Profile | None, roles: set[int]) -> None:
    """A rival who opens their link at a member's computer would leave it on all their devices."""
    own = set(room.seats_of(member.holder)) if member else set()
    if member and own and not roles <= own | {HOST}:
        raise Conflict(
            _(
                "{name} is signed in here, and has another seat at this table. "
                "Sign out, and open the link again.",
                name=member.name,
            )
        )


def _take_up(
    room: Room, holder: str, roles: set[int], present: Attendance, member: Profile | None
) -> Edit:
    number = max(roles)
    name = room.row.shown_names[number]
    if number not in room.seats_of(holder):
        if room.is_host(holder):
            raise Forbidden(
                _("This link is for {name}. The host cannot take the seat up.", name=name)
            )
        _expect_absent(room, number, present)
    kept = {g for g in room.grants if g.seat not in roles and g.via != number}
    said = Announcement("taken-up", number, number)
    seats = list(room.row.seats)
    seats[number] = replace(seats[number], vacated=False)
    is_own = member and room.seats_of(holder) in ([], [number])
    named = names.with_member(seats, number, member) if member and is_own else tuple(seats)
    grants = frozenset(kept | {Grant(holder, role) for role in roles})
    return room.edit(replace(room.row, seats=named), grants, said)


def _expect_absent(room: Room, number: int, present: Attendance) -> None:
    if number in present.connected:
        raise Conflict(
            _(
                "{name} is connected. A seat can be reissued a few seconds after the table has "
                "been closed on all its devices.",
                name=room.row.shown_names[number],
            )
        )


def _joined(kept: Iterable[Grant], fresh: set[Grant]) -> frozenset[Grant]:
    grants = frozenset(kept) | fresh
    for new in fresh:
        if sum((g.seat, g.link) == (new.seat, new.link) for g in grants) > DEVICES_A_SEAT:
            raise TooMany(_(MOST_LINKS if new.link else MOST_DEVICES, most=DEVICES_A_SEAT))
    return grants
