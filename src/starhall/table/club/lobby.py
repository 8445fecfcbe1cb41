"""The tables that members offer each other: listed, rated, or with a seat kept for a challenge."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from starhall.engine.errors import SetupError
from starhall.locale import _, sentences
from starhall.records.match import Match
from starhall.table import limits
from starhall.table.chores import repeating
from starhall.table.club import challenges, leaving
from starhall.table.errors import Conflict, Forbidden, NotFound, TooMany
from starhall.table.keys import new_code
from starhall.table.people import seating
from starhall.table.people.presence import Presence
from starhall.table.play import terms
from starhall.table.play.hall import Hall, Opening
from starhall.table.play.room import GONE, Edit, Room
from starhall.table.storage import challenges as stored_challenges
from starhall.table.storage import holdings, lobby, profiles, queries
from starhall.table.storage.clock_rows import TimeControl
from starhall.table.storage.holdings import Holding
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import Seat, TableRow


class Lobby:
    """Opens such tables, seats members at them, and ends the offers that have expired."""

    def __init__(self, hall: Hall, presence: Presence) -> None:
        self._hall, self._store, self._presence = hall, hall.store, presence

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Sweep for as long as the server runs."""
        tidy = partial(self._store.write, stored_challenges.tidy)
        async with (
            repeating("The search for expired offers", limits.LOBBY_SWEEP_SECONDS, self.sweep),
            repeating("Tidying the challenges", limits.TIDYING_SECONDS, tidy),
        ):
            yield

    async def sweep(self) -> None:
        """End the challenges that have expired, and take lapsed listings out."""
        for challenge in await self._store.read(stored_challenges.overdue):
            if await self._store.write(challenges.end, challenge, "expired"):
                await self._hall.forget(challenge.table_id)
        if await self._store.read(lobby.lapsed):
            for table_id in await self._store.write(_unlist_lapsed):
                if room := self._hall.rooms.get(table_id):
                    await room.refresh()

    async def open(
        self,
        match: Match,
        seats: Sequence[Seat],
        member: Profile,
        opening: Opening,
        is_rematch: bool = False,
    ) -> Room:
        """A member's new table. One that cannot be as asked is refused, never quietly unrated."""
        obstacles = terms.terms_of(match.game, seats, opening.hints).obstacles
        if opening.rated and obstacles:
            raise SetupError(sentences(_("This game cannot be rated."), terms.reasons(obstacles)))
        if opening.listed and not any(seat.is_free for seat in seats):
            raise SetupError(_("A table in the lobby needs a free seat."))
        if opening.rated and opening.clock is None:
            opening = replace(opening, clock=TimeControl(days=limits.RATED_DAYS))

        def admit(db: Connection, row: TableRow) -> None:
            profiles.lock(db)
            _check_room(db, row, member)
            challenges.issue(db, row, member, is_rematch)

        return await self._hall.create(match, seats, member.holder, opening, admit)

    async def join(self, listing: str, member: Profile) -> Room:
        """Take the first free seat at a listed table."""
        found = await self._store.read(lobby.listed, listing)
        if not found:
            raise NotFound(_(seating.UNLISTED))
        room = await self._hall.room(found[0].id)
        await seating.join_listed(room, member, listing, await self._presence.checked(room))
        await self._presence.notice(room, member.holder)
        return room

    async def accept(self, table_id: str, member: Profile) -> Room:
        """Take the seat that is kept for the member."""
        await self._store.read(challenges.open_one, table_id, member.id)
        room = await self._hall.room(table_id)
        await seating.join_kept(room, member, await self._presence.checked(room))
        await self._store.write(stored_challenges.close, table_id, "accepted", member.id)
        await self._presence.notice(room, member.holder)
        return room

    async def decline(self, table_id: str, member: Profile) -> None:
        """Refuse a challenge, which calls its table off."""
        await self._store.write(challenges.decline, table_id, member)
        await self._hall.forget(table_id)

    async def withdraw(self, table_id: str, member: Profile) -> None:
        """Take back a challenge, which calls its table off."""

        def work(db: Connection) -> None:
            row = lobby.row_of(db, table_id, lock=True)
            made = [c for c in stored_challenges.at(db, table_id) if c.challenger == member.id]
            if not made or row is None:
                raise NotFound(_("You have made no such challenge."))
            if not any(seat.kept_for for seat in row.seats):
                raise Conflict(_("The challenge has been accepted."))
            challenges.call_off(db, table_id)

        await self._store.write(work)
        await self._hall.forget(table_id)

    async def set_listed(self, room: Room, member: Profile, listed: bool) -> None:
        """Offer a waiting table in the lobby under a new id, or take it out."""
        if listed:
            offered = replace(room.row, listing=new_code())
            await self._store.read(_check_room, offered, member)

        def plan() -> Edit:
            if not room.is_host(member.holder):
                raise Forbidden(_("Only the table's host can do that."))
            if not room.row.gathering or not any(seat.is_free for seat in room.row.seats):
                raise Conflict(_("The table is not waiting for players."))
            # Those who have sat down, or were challenged, were offered a private game.
            own = room.seats_of(member.holder)
            others = [seat for at, seat in enumerate(room.row.seats) if at not in own]
            is_private = any(seat.kind != "bot" and not seat.is_free for seat in others)
            if is_private and listed and not room.row.listing:
                raise Conflict(_("Others have joined it or been challenged, so it stays private."))
            return room.edit(replace(room.row, listing=new_code() if listed else ""))

        await room.change(plan)

    async def leave(self, room: Room, holder: str) -> None:
        """Give a seat back before the game has begun."""

        def work(db: Connection) -> None:
            row = lobby.row_of(db, room.row.id, lock=True)
            if row is None:
                raise NotFound(_(GONE))
            table = Holding(row, queries.grants_at(db, row.id))
            if not table.seats_of(holder):
                raise Forbidden(_("You hold no seat at this table."))
            if not row.gathering:
                raise Conflict(_("The game has begun. You can resign it."))
            if table.is_hosted_by(holder):
                raise Conflict(_("The host cannot leave, but can call the table off."))
            holdings.save(db, leaving.without_seats(db, table, holder))

        await self._store.write(work)
        await room.refresh()


def _unlist_lapsed(db: Connection) -> list[str]:
    rows = lobby.lapsed(db, lock=True)
    for row in rows:
        holdings.save(db, Holding(replace(row, listing=""), queries.grants_at(db, row.id)))
    return [row.id for row in rows]


def _check_room(db: Connection, row: TableRow, member: Profile) -> None:
    others = [each for each in lobby.unfinished_of(db, member.holder) if each.id != row.id]
    waiting = sum(each.gathering and bool(each.listing) for each in others)
    if row.listing and waiting >= limits.LISTINGS_A_MEMBER:
        raise TooMany(_("You already wait at {n} tables in the lobby.", n=limits.LISTINGS_A_MEMBER))
    # Otherwise one could finish the games that go well, and put off the rest.
    against_bots = [each.game for each in others if each.rated and each.is_alone]
    if row.rated and row.is_alone and row.game in against_bots:
        raise Conflict(_("Finish or resign your other rated game of this against bots first."))
