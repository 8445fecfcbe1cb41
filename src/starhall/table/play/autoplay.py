"""Plays the bots' seats, so that no bot can hold up its own table or another."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from starhall.engine import length
from starhall.engine.errors import Overrun, StarhallError
from starhall.engine.perspective import Perspective
from starhall.locale import _
from starhall.locale.languages import SOURCE, reading_in
from starhall.table import limits, metrics
from starhall.table.errors import Conflict, Damaged, NotFound, Refusal, TooMany, Unavailable
from starhall.table.jobs.workers import WorkerFailed
from starhall.table.play.bot_time import BotTime, Thinker, has_only_bots, party_at
from starhall.table.play.room import Edit, Room
from starhall.table.storage.rows import HOST, Announcement, Grant, Seat

RESERVE_BOT = "easy"
LAST_RESORT = "random"
LONGEST_REST = 60.0
RETRY_SECONDS = 1.0
GRACE_SECONDS = 3.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outage:
    """A bot's failures in a row. It rests between tries, so that one that hangs costs little."""

    failures: int = 0
    next_try: float = 0.0

    def longer(self) -> "Outage":
        """After one more failure. The rests last 0, 1, 4, 9 seconds and so on."""
        return Outage(self.failures + 1, time.monotonic() + min(self.failures**2, LONGEST_REST))


class _MovedOn(Exception):
    """The decision was no longer wanted when its turn came."""


class Autoplay:
    """One task for each table at which a bot is to act, and so one decision at a time."""

    def __init__(self, bot_time: BotTime) -> None:
        self._bot_time = bot_time
        self._tasks: dict[Room, asyncio.Task[None]] = {}
        self._outages: WeakKeyDictionary[Room, dict[str, Outage]] = WeakKeyDictionary()
        self._thinkers: WeakKeyDictionary[Room, dict[tuple[int | None, str], Thinker]]
        self._thinkers = WeakKeyDictionary()

    def __len__(self) -> int:
        return len(self._tasks)

    def __contains__(self, room: Room) -> bool:
        return room in self._tasks

    def check_room_for(self, seats: Sequence[Seat], grants: frozenset[Grant]) -> None:
        """Refuse a new table whose bots would wait too long. Others' tables never stop a person."""
        if not any(seat.bot for seat in seats):
            return
        most = limits.TABLES_WAITING_FOR_BOTS
        makers = {grant.holder for grant in grants if grant.seat == HOST}
        if all(seat.bot for seat in seats):
            if sum(map(has_only_bots, self._tasks)) >= most:
                raise TooMany(
                    _("The bots have all the tables that they can play alone. Try again shortly.")
                )
        elif sum(not has_only_bots(r) and bool(makers & party_at(r)) for r in self._tasks) >= most:
            raise TooMany(_("Too many of your tables are waiting for a bot. Try again shortly."))

    def wake(self, room: Room, at_once: bool) -> None:
        """See that a bot that is due plays. Unless `at_once`, another process gets first try."""
        if room.row.bot_due and not room.gone and room not in self._tasks:
            # What fails there goes to the server's log, and not to whoever moved last.
            with reading_in(SOURCE):
                self._tasks[room] = asyncio.create_task(self._drive(room, at_once))

    async def close(self) -> None:
        """Stop every bot."""
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drive(self, room: Room, at_once: bool) -> None:
        try:
            while room.row.bot_due and not room.gone:
                position = room.row.position
                if not at_once:
                    await asyncio.sleep(GRACE_SECONDS)
                if room.row.bot_due and room.row.position == position:
                    at_once = await self._play_once(room)
        finally:
            del self._tasks[room]

    async def _play_once(self, room: Room) -> bool:
        """False if someone else moved first."""
        position, seat = room.row.position, room.row.seats[room.match.state.current_seat]
        try:
            action, level = await self._decide(room)
            stand_in = None if (seat.kind, seat.bot) == ("bot", level) else level
            await room.play(None, position, [room.match.game.actions.name(action)], stand_in)
        except Overrun as error:
            log.warning("A bot is stuck at a %s table. %s", room.row.game, error)
            with contextlib.suppress(Refusal):
                await _stop(room, position)
        except Damaged:
            await asyncio.sleep(LONGEST_REST)
        except (Conflict, NotFound, _MovedOn):
            return not room.store.is_shared
        except Unavailable:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("A bot's move failed at a %s table.", room.row.game)
            await asyncio.sleep(RETRY_SECONDS)
        return True

    async def _decide(self, room: Room) -> tuple[int, str]:
        """An action, and the level that chose it."""
        state, number = room.match.state, room.match.state.current_seat
        level = str(room.row.seats[number].bot)
        if guide := room.guide():
            return state.parse_action(guide.route.actions[0]), level
        seen = state.seen_by(number)
        if len(seen.legal_actions()) == 1:
            return seen.legal_actions()[0], level
        chooser, action = LAST_RESORT, secrets.choice(seen.legal_actions())
        for each in dict.fromkeys([level, RESERVE_BOT]):
            if (chosen := await self._ask(room, each, seen)) is not None:
                chooser, action = each, chosen
                break
        await _announce(room, number, level, None if chooser == level else chooser)
        return action, chooser

    async def _ask(self, room: Room, level: str, seen: Perspective) -> int | None:
        """A bot's choice, unless it fails or is resting after failures."""
        outages = self._outages.setdefault(room, {})
        outage = outages.get(level, Outage())
        if time.monotonic() < outage.next_try:
            return None
        thinkers = self._thinkers.setdefault(room, {})
        thinker = thinkers.setdefault((seen.seat, level), Thinker.at_level(level))
        try:
            action = await self._bot_time.choose(room, thinker, seen)
            if action is None:
                raise _MovedOn
            if action not in seen.legal_actions():
                raise WorkerFailed("It chose an illegal action.")
        except (WorkerFailed, StarhallError) as error:
            log.warning("The %s bot failed, and another decides for it. %s", level, error)
            metrics.BOT_FAILURES.inc()
            outages[level] = outage.longer()
            return None
        outages.pop(level, None)
        return action


async def _announce(room: Room, number: int, level: str, reserve: str | None) -> None:
    """Tell the table when a reserve begins to decide for a seat's bot, and when that ends."""

    def plan() -> Edit | None:
        seats = list(room.row.seats)
        seat = seats[number]
        if seat.bot != level or seat.reserve == reserve:
            return None
        seats[number] = replace(seat, reserve=reserve, weakened=True)
        kind = "bot-failed" if reserve else "bot-mended"
        news = Announcement(kind, number, number, level, reserve or "")
        return room.edit(replace(room.row, seats=tuple(seats)), says=news)

    if room.row.seats[number].reserve != reserve:
        await room.change(plan)


async def _stop(room: Room, position: str) -> None:
    """Tell the table that its bot is stuck, and give up its place among the waiting bots.

    The next change to a seat wakes the bot again.
    """

    def plan() -> Edit | None:
        if room.row.position != position:
            return None
        kind = "too-long" if room.row.length > length.LONGEST_GAME else "stuck"
        seat = room.match.state.current_seat
        write = room.edit(says=Announcement(kind, seat, seat)).write
        return Edit(replace(write, row=replace(write.row, bot_due=False)))

    await room.change(plan)
