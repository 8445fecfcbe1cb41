"""The tables that members offer each other: listed, rated, or with a seat kept for a challenge."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from starhall.engine.errors import SetupError, StarhallError
from starhall.locale import _, sentences
from starhall.records.match import Match
from starhall.table import limits
from starhall.table.club import challenges, leaving
from starhall.table.errors import Conflict, Forbidden, NotFound, TooMany, Unavailable
from starhall.table.keys import new_code
from starhall.table.people import seating, time_outs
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

SWEEP_SECONDS = 10.0
SWEEPS_A_TIDYING = 360

log = logging.getLogger(__name__)


class Lobby:
    """Opens such tables, seats members at them, and ends what has run out of time."""

    def __init__(self, hall: Hall, presence: Presence) -> None:
        self._hall, self._store, self._presence = hall, hall.store, presence

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Sweep for as long as the server runs."""
        sweeping = asyncio.create_task(self._keep_sweeping())
        try:
            yield
        finally:
            sweeping.cancel()

    async def _keep_sweeping(self) -> None:
        for sweep in itertools.count(1):
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
                if sweep % SWEEPS_A_TIDYING == 0:
                    await self._store.write(stored_challenges.tidy)
            except Unavailable:
                pass
            except Exception:
                log.exception("The search for expired challenges and rated games failed.")

    async def sweep(self) -> None:
        """End the challenges that have expired, and the rated games that were left to the bots."""
        for challenge in await self._store.read(stored_challenges.overdue):
            if await self._store.write(challenges.end, challenge, "expired"):
                await self._hall.forget(challenge.table_id)
        for row in await self._store.read(lobby.rated_and_late):
            if time_outs.is_left_to_bots(row):
                with contextlib.suppress(StarhallError):  # One table must not hold up the rest.
                    room = await self._hall.room(row.id)
                    await room.change(partial(time_outs.lose_to_bots, room))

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

    async def rematch(self, room: Room, member: Profile | None) -> Room:
        """A rated game's rematch is a challenge, so that nobody is rated without agreeing."""
        if member is None or not room.seats_of(member.holder):
            raise Forbidden(_("Only the table's players can start a rematch."))
        old = room.row
        seats = [
            replace(seat, kind="open", profile=None, kept_for=seat.profile)
            if seat.profile not in (None, member.id)
            else seat
            for seat in map(Seat.afresh, old.seats)
        ]
        opening = Opening(clock=old.clock.control if old.clock else None, rated=True)
        following = await self._hall.follow(
            room, lambda: self.open(Match(room.match.game), seats, member, opening, True)
        )
        if challenges.is_waiting(following.row, member.id):
            await self.accept(following.row.id, member)
        return following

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
            # Those who have sat down chose a private game, or a public one.
            if any(seat.profile not in (None, member.id) for seat in room.row.seats) and (
                listed and not room.row.listing
            ):
                raise Conflict(_("Others have joined it as a private table."))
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

    async def delete(self, table_id: str, runs_server: bool) -> None:
        """Delete a table. A rated game in play goes only if it cannot be opened, for the host."""
        is_broken = False
        if runs_server and (row := await self._store.read(lobby.row_of, table_id)) and row.rated:
            is_broken = await self._hall.is_broken(table_id)

        def work(db: Connection) -> None:
            row = lobby.row_of(db, table_id, lock=True)
            if row and row.is_at_stake and not is_broken:
                raise Conflict(_("A rated game cannot be deleted before it is over. Resign first."))
            challenges.call_off(db, table_id)

        await self._store.write(work)
        await self._hall.forget(table_id)


def _check_room(db: Connection, row: TableRow, member: Profile) -> None:
    others = [each for each in lobby.unfinished_of(db, member.holder) if each.id != row.id]
    waiting = sum(each.gathering and bool(each.listing) for each in others)
    if row.listing and waiting >= limits.LISTINGS_A_MEMBER:
        raise TooMany(_("You already wait at {n} tables in the lobby.", n=limits.LISTINGS_A_MEMBER))
    # Otherwise one could finish the games that go well, and put off the rest.
    against_bots = [each.game for each in others if each.rated and each.is_alone]
    if row.rated and row.is_alone and row.game in against_bots:
        raise Conflict(_("Finish or resign your other rated game of this against bots first."))
