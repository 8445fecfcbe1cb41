"""Who is at each table. Processes tell each other through the database, apart from the game."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from starhall.table import limits
from starhall.table.errors import Unavailable
from starhall.table.play.clocks import protects
from starhall.table.play.room import Room
from starhall.table.storage import sightings
from starhall.table.storage.rows import HOST
from starhall.table.storage.store import Store

BEAT_SECONDS = 4.0
ROOMS_AT_ONCE = 100
"""So that no move waits for the whole beat."""


@dataclass(frozen=True)
class Attendance:
    """The seats, and `HOST`, that are connected, and those that have been gone for long.

    A seat that a clock protects is never away: the others wait until its time has run out.
    """

    connected: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()


@dataclass
class _Seen:
    until: dict[int, float] = field(default_factory=dict)
    """The time up to which each seat counts as connected."""
    unstored: bool = False
    shown: Attendance = Attendance()


class Presence:
    """Notes each sign of life, and shows the open pages who has come and gone."""

    def __init__(self, store: Store, rooms: Mapping[str, Room]) -> None:
        self._store = store
        self._rooms = rooms
        self._seen: WeakKeyDictionary[Room, _Seen] = WeakKeyDictionary()
        self._awake_since = self._last_beat = time.time()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Vouch for the open sockets for as long as the server runs."""
        beating = asyncio.create_task(self._beat())
        try:
            yield
        finally:
            beating.cancel()

    def at(self, room: Room) -> Attendance:
        """Who is there, as far as this process has heard."""
        now, until = time.time(), self._seen_at(room).until
        # Nobody could come while the server was stopped, asleep or without its database.
        awake = self._awake_since if self._is_beating(now) else now
        return Attendance(
            frozenset(seat for seat, end in until.items() if end > now),
            frozenset(
                seat
                for seat, end in until.items()
                if now - max(end, awake) >= limits.AWAY_SECONDS and not protects(room.row, seat)
            ),
        )

    async def checked(self, room: Room) -> Attendance:
        """Who is there, in any process."""
        await self._exchange([room])
        return self.at(room)

    async def notice(self, room: Room, holder: str) -> None:
        """Note a sign of life. An arrival is passed on at once, and the rest with the next beat."""
        if self._mark(room, holder):
            with contextlib.suppress(Unavailable):
                await self._exchange([room])
        await room.welcome(holder)

    async def vouch(self, table_ids: Iterable[str]) -> None:
        """Store who is at these tables, even where one key holds everything."""
        rooms = [self._rooms[each] for each in table_ids if each in self._rooms]
        if alone := {room: self._seen_at(room) for room in rooms if not _has_company(room)}:
            await self._merge_with_stored(alone)

    def awake_for(self) -> float:
        """The seconds that people have had to connect since the server was last out of reach."""
        now = time.time()
        return now - self._awake_since if self._is_beating(now) else 0.0

    def _seen_at(self, room: Room) -> _Seen:
        return self._seen.setdefault(room, _Seen())

    def _mark(self, room: Room, holder: str) -> bool:
        seen, now = self._seen_at(room), time.time()
        held = [grant.seat for grant in room.grants if grant.holder == holder]
        arrives = any(seen.until.get(seat, 0) <= now for seat in held)
        seen.until |= dict.fromkeys(held, now + limits.CONNECTED_SECONDS)
        seen.unstored |= bool(held)
        return arrives

    async def _exchange(self, rooms: Sequence[Room]) -> None:
        # Where one key holds everything, no other player is to be told, and the disk may rest.
        if by_room := {room: self._seen_at(room) for room in rooms if _has_company(room)}:
            await self._merge_with_stored(by_room)
        for room in rooms:
            seen, present = self._seen_at(room), self.at(room)
            seen.unstored = False
            if present != seen.shown:
                seen.shown = present
                await room.redraw()

    async def _merge_with_stored(self, by_room: Mapping[Room, _Seen]) -> None:
        stored = await self._store.read(sightings.load, [room.row.id for room in by_room])
        fresh = []
        for room, seen in by_room.items():
            known = stored.get(room.row.id, {})
            for seat in (HOST, *range(len(room.row.seats))):
                # A seat that nobody has seen yet is missed from now on.
                end = max(seen.until.get(seat, 0), known.get(seat, 0)) or time.time()
                seen.until[seat] = end
                if end > known.get(seat, 0):
                    fresh.append((room.row.id, seat, end))
        if fresh:
            await self._store.write(sightings.save, fresh)

    def _is_beating(self, now: float) -> bool:
        return now - self._last_beat < 4 * BEAT_SECONDS

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            rooms = [r for r in self._rooms.values() if r.watchers or self._seen_at(r).unstored]
            for room in rooms:
                for watcher in room.watchers:
                    self._mark(room, watcher.holder)
            with contextlib.suppress(Unavailable):
                for first in range(0, len(rooms), ROOMS_AT_ONCE):
                    await self._exchange(rooms[first : first + ROOMS_AT_ONCE])
                now = time.time()
                if not self._is_beating(now):
                    self._awake_since = now
                self._last_beat = now


def _has_company(room: Room) -> bool:
    return bool(room.row.invite) or len({grant.holder for grant in room.grants}) > 1
