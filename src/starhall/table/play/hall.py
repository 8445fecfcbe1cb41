"""All the tables of one server process: making them, finding them and letting them rest."""

import asyncio
import contextlib
import logging
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from sqlalchemy import Connection

from starhall.engine.errors import StarhallError
from starhall.locale import _, number, sentences
from starhall.records.match import Match
from starhall.table import limits
from starhall.table.chores import surviving
from starhall.table.errors import (
    Conflict,
    Damaged,
    Forbidden,
    NotFound,
    Refusal,
    TooMany,
    Unavailable,
)
from starhall.table.jobs.workers import WorkerFailed, Workers
from starhall.table.keys import digest, new_code, new_key
from starhall.table.play import clocks
from starhall.table.play.autoplay import Autoplay
from starhall.table.play.bot_time import BotTime
from starhall.table.play.coaching import Coach
from starhall.table.play.load import Load
from starhall.table.play.room import GONE, Edit, Room
from starhall.table.play.sync import first_row, match_of, settled
from starhall.table.play.terms import terms_of
from starhall.table.play.uptime import Uptime
from starhall.table.storage import challenges, queries
from starhall.table.storage.clock_rows import TimeControl
from starhall.table.storage.rows import HOST, Grant, Seat, TableRow, Write
from starhall.table.storage.store import Store

T = TypeVar("T")

SWEEP_SECONDS = 10.0
REST_SECONDS = 120.0

log = logging.getLogger(__name__)


Admit = Callable[[Connection, TableRow], None]


@dataclass(frozen=True)
class Opening:
    """How a new table is set up, beside its game and its seats."""

    owned: bool = False
    hints: bool = False
    clock: TimeControl | None = None
    rated: bool = False
    listed: bool = False
    origin: str = ""
    """`lesson` or `copy`, for a game that does not begin with a fresh deal."""


class Hall:
    """The rooms in memory, and the workers and the store that they share."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self._is_damaged: dict[str, bool] = {}
        """For each table that this process has tried to open, how the last try went."""
        self.bot_time = BotTime(lambda: any(room.watchers for room in self.rooms.values()))
        self._checkers = Workers(1)
        self._autoplay = Autoplay(self.bot_time)
        self.coach = Coach()
        self._chores: set[asyncio.Task[None]] = set()
        self._uploads = 0
        self._load = Load()
        self.uptime = Uptime(store, self._correct_clocks)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep bots playing and rooms fresh for as long as the server runs."""
        with contextlib.ExitStack() as stack:
            stack.callback(self.bot_time.close)
            stack.callback(self._checkers.close)
            if self.store.is_shared:
                from starhall.table.storage.listener import Listener

                soon = asyncio.get_running_loop().call_soon_threadsafe
                listener = Listener(
                    self.store.engine.url,
                    lambda table_id, revision: soon(self._heard, table_id, revision),
                    lambda: soon(self._refresh_all),
                )
                listener.start()
                stack.callback(listener.stop)
            self.coach.start()
            self._chore(self._sweep())
            self._chore(self.uptime.keep_beating())
            try:
                yield
            finally:
                for chore in self._chores:
                    chore.cancel()
                await self._autoplay.close()
                await self.coach.close()

    async def room(self, table_id: str) -> Room:
        """A table as the database has it now."""
        try:
            room = await self._fresh(table_id)
        except Damaged:
            self._is_damaged[table_id] = True
            raise
        self._is_damaged[table_id] = False
        return room

    async def is_damaged(self, row: TableRow) -> bool:
        """For a list of tables. One in play is tried once, without waking its bots or the coach."""
        if row.seats and not row.result and row.id not in self._is_damaged:
            try:
                if stored := await self.store.read(queries.load, row.id):
                    await asyncio.to_thread(match_of, stored)
                self._is_damaged.setdefault(row.id, False)
            except Unavailable:
                raise
            except StarhallError as error:
                # Another cause, such as a game that is not installed, is named at the table.
                self._is_damaged.setdefault(row.id, isinstance(error, Damaged))
        return not row.seats or self._is_damaged.get(row.id, False)

    async def _fresh(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is not None:
            room.used = room.visited = time.monotonic()
            await room.refresh()
        else:
            stored = await self.store.read(queries.load, _checked_id(table_id))
            if stored is None:
                raise NotFound(_(GONE))
            loaded = Room(self.store, self._load, self.uptime, stored, self._changed)
            room = self.rooms.setdefault(table_id, loaded)
        await room.resume()
        self.coach.expect(room)
        self._autoplay.wake(room, at_once=True)
        return room

    async def key_for(self, key: str) -> str:
        """The visitor's key if this server issued it, or else a new one. Nobody picks their own."""
        known = bool(key) and await self.store.read(queries.knows, digest(key))
        return key if known else new_key()

    async def create(
        self,
        match: Match,
        seats: Sequence[Seat],
        holder: str,
        opening: Opening,
        admit: Admit | None = None,
    ) -> Room:
        """A new table, whose maker runs it and plays its people's seats.

        `admit` runs in the transaction that stores the table, and may refuse it.
        """
        people = [at for at, seat in enumerate(seats) if seat.kind == "person"]
        grants = frozenset(Grant(holder, each) for each in [HOST, *people])
        online = any(seat.kind == "open" for seat in seats)
        control = opening.clock
        waits = opening.rated or opening.listed or any(seat.kept_for for seat in seats)
        row = replace(
            first_row(match, tuple(seats), online, opening.owned),
            hints=opening.hints,
            clock=clocks.new_clock(control, len(seats), match.moves) if control else None,
            rated=opening.rated,
            gathering=waits,
            listing=new_code() if opening.listed else "",
            terms=terms_of(match.game, seats, opening.hints, opening.origin),
        )
        return await self._open(match, settled(row, match) if waits else row, grants, admit)

    async def _open(
        self, match: Match, row: TableRow, grants: frozenset[Grant], admit: Admit | None = None
    ) -> Room:
        if await self.store.read(queries.count_unfinished) >= limits.UNFINISHED_TABLES:
            raise TooMany(
                _(
                    "This server holds its limit of {most} unfinished tables. "
                    "Finish or delete some.",
                    most=number(limits.UNFINISHED_TABLES),
                )
            )
        self._autoplay.check_room_for(row.seats, grants)
        if row.clock:
            await self.uptime.catch_up()
            row = clocks.timed(Write(row), self.uptime.now())

        def store(db: Connection) -> None:
            queries.create(db, row, match.game.setup.pack, match.moves, grants)
            if admit:
                admit(db, row)

        await self.store.write(store)
        return await self.room(row.id)

    async def check_upload(self, work: Callable[..., T], *arguments: object) -> T:
        """Have a worker check a record or a pack, which may be slow or hostile."""
        if self._uploads >= limits.UPLOADS_AT_ONCE:
            raise TooMany(
                _("Other uploads are being checked. Try again shortly."), limits.UPLOAD_WAIT
            )
        self._uploads += 1
        try:
            return await self._checkers.run(limits.UPLOAD_SECONDS, work, *arguments)
        except WorkerFailed as error:
            raise Refusal(
                sentences(_("The upload could not be checked."), error.shown())
            ) from error
        finally:
            self._uploads -= 1

    async def rematch(self, room: Room, holder: str) -> Room:
        """The same game for the same people. Everyone who asks gets the same new table."""
        if not room.seats_of(holder) and not room.is_host(holder):
            raise Forbidden(_("Only the table's players can start a rematch."))
        return await self.follow(room, lambda: self._open_again(room))

    async def _open_again(self, room: Room) -> Room:
        old = room.row
        seats = tuple(seat.afresh() for seat in old.seats)
        grants = frozenset(g for g in room.grants if not g.is_reissue)
        match = Match(room.match.game)
        # Those who have not asked for it may never come, and must not lose it on time.
        expected = {at for at, seat in enumerate(seats) if seat.kind == "person"}
        clock = old.clock and clocks.new_clock(old.clock.control, len(seats), match.moves, expected)
        is_shared = any(len(room.seats_of(grant.holder)) > 1 for grant in grants)
        terms = terms_of(match.game, seats, old.hints, is_shared=is_shared)
        row = first_row(match, seats, bool(old.invite), old.owned)
        return await self._open(
            match, replace(row, hints=old.hints, clock=clock, terms=terms), grants
        )

    async def follow(self, room: Room, make: Callable[[], Awaitable[Room]]) -> Room:
        """The table that follows a finished one. If there is none yet, one is made."""
        old = room.row
        if not old.result:
            raise Conflict(_("A rematch can start once this game is over."))
        with contextlib.suppress(NotFound):
            return await self.room(old.rematch)
        fresh = await make()

        def plan() -> Edit | None:
            unclaimed = room.row.rematch == old.rematch
            return room.edit(replace(room.row, rematch=fresh.row.id)) if unclaimed else None

        await room.change(plan)
        if room.row.rematch != fresh.row.id:
            await self.store.write(queries.remove, fresh.row.id)
            await self.store.write(challenges.close, fresh.row.id, "withdrawn")
            await self.forget(fresh.row.id)
        return await self.room(room.row.rematch)

    async def hosts_of(self, table_id: str) -> set[str]:
        """The holders who run a table, which need not open."""
        if await self.store.read(queries.revision, _checked_id(table_id)) is None:
            raise NotFound(_(GONE))
        grants = await self.store.read(queries.grants_at, table_id)
        return {grant.holder for grant in grants if grant.seat == HOST}

    async def is_broken(self, table_id: str) -> bool:
        """Whether a table cannot be opened, for any cause but a database that is out of reach."""
        try:
            await self.room(table_id)
        except Unavailable:
            raise
        except StarhallError:
            return True
        return False

    async def forget(self, table_id: str) -> None:
        """Let go of a table that has been deleted."""
        self._is_damaged.pop(table_id, None)
        if room := self.rooms.get(table_id):
            async with room.lock:
                room.close()

    def _changed(self, room: Room, here: bool) -> None:
        if room.gone:
            self.rooms.pop(room.row.id, None)
        self._autoplay.wake(room, at_once=here or not self.store.is_shared)

    def _correct_clocks(self) -> None:
        for room in self.rooms.values():
            room.show_clocks(room.watchers)

    def _heard(self, table_id: str, revision: int) -> None:
        if table_id in self.rooms:
            self._chore(self._follow(self.rooms[table_id], revision))

    async def _follow(self, room: Room, revision: int) -> None:
        # Our own news can arrive before the write that caused it has returned.
        async with room.lock:
            known = 0 <= revision <= room.row.revision
        while not known and not room.gone:
            try:
                await room.refresh()
                known = True
            except Damaged:
                return
            except Refusal:
                await asyncio.sleep(1)

    def _refresh_all(self) -> None:
        for table_id in self.rooms:
            self._heard(table_id, -1)

    def _chore(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    async def _sweep(self) -> None:
        """Wake the bots that a stopped process left waiting, and drop idle rooms from memory."""
        unreadable: set[str] = set()
        while True:
            with surviving("The search for waiting bots"):
                count = limits.TABLES_WAITING_FOR_BOTS + len(self._autoplay) + len(unreadable)
                waiting = await self.store.read(queries.waiting_for_bots, count)
                for table_id in set(waiting) - self.rooms.keys() - unreadable:
                    try:
                        await self.room(table_id)
                    except (Unavailable, NotFound):
                        continue
                    except Exception as error:
                        # Whatever is wrong with one table, the others' bots must go on.
                        unreadable.add(table_id)
                        log.warning("Table %s cannot be opened. %s", table_id[:6], error)
            rested = time.monotonic() - REST_SECONDS
            for table_id, room in list(self.rooms.items()):
                if room.used < rested and not room.watchers and room not in self._autoplay:
                    del self.rooms[table_id]
                    if room.row.result:
                        self._is_damaged.pop(table_id, None)
            # Tables also end, or are deleted, in other processes. The earliest are tried again.
            for table_id in list(self._is_damaged)[: -limits.UNFINISHED_TABLES]:
                del self._is_damaged[table_id]
            await asyncio.sleep(SWEEP_SECONDS)


def _checked_id(table_id: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{1,64}", table_id):
        raise NotFound(_(GONE))
    return table_id
