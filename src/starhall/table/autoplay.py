"""Plays the bots' seats, so that no bot can hold up its own table or another."""

import asyncio
import contextlib
import logging
import secrets
from collections import Counter
from weakref import WeakKeyDictionary

from starhall.engine.errors import StarhallError
from starhall.table import jobs, limits
from starhall.table.errors import Conflict, NotFound, Unavailable
from starhall.table.room import Room
from starhall.table.workers import WorkerFailed, Workers

RESERVE_BOT = "easy"
MOST_FAILURES = 2
RETRY_SECONDS = 1.0
GRACE_SECONDS = 3.0

log = logging.getLogger(__name__)


class Autoplay:
    """One task for each table at which a bot is to act, and so one decision at a time."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._tasks: dict[Room, asyncio.Task[None]] = {}
        self._failures: WeakKeyDictionary[Room, Counter[str]] = WeakKeyDictionary()
        # Tables of bots alone share one worker, which leaves the rest to tables with people.
        self._unattended = asyncio.Lock()

    def __len__(self) -> int:
        return len(self._tasks)

    def __contains__(self, room: Room) -> bool:
        return room in self._tasks

    def wake(self, room: Room, at_once: bool) -> None:
        """See that a bot that is due plays. Unless `at_once`, another process gets first try."""
        if room.row.bot_due and not room.gone and room not in self._tasks:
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
        position = room.row.position
        try:
            action = await self._decide(room)
            await room.play(None, position, [room.match.game.actions.name(action)])
        except (Conflict, NotFound):
            return not room.store.is_shared
        except Unavailable:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("A bot's move failed at a %s table.", room.row.game)
            await asyncio.sleep(RETRY_SECONDS)
        return True

    async def _decide(self, room: Room) -> int:
        state = room.match.state
        if (guide := room.guide()) and guide.beat.action:
            return state.parse_action(guide.beat.action)
        seen = state.seen_by(state.current_seat)
        legal = seen.legal_actions()
        if len(legal) == 1:
            return legal[0]
        failures = self._failures.setdefault(room, Counter())
        alone = all(seat.bot for seat in room.row.seats)
        for level in dict.fromkeys([str(room.row.seats[state.current_seat].bot), RESERVE_BOT]):
            if failures[level] >= MOST_FAILURES:
                continue
            try:
                async with self._unattended if alone else contextlib.nullcontext():
                    action = await self._workers.run(
                        limits.BOT_PATIENCE, jobs.choose, level, seen, limits.BOT_SECONDS
                    )
                if action not in legal:
                    raise WorkerFailed("it chose an illegal action")
            except (WorkerFailed, StarhallError) as error:
                failures[level] += 1
                log.warning("The %s bot failed, and another decides for it: %s", level, error)
            else:
                return action
        return secrets.choice(legal)
