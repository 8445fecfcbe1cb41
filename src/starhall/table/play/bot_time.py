"""Shares the bots' worker processes among the tables."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass

from starhall.bots.levels import Plan
from starhall.engine.perspective import Perspective
from starhall.table import limits, metrics
from starhall.table.jobs import tasks
from starhall.table.jobs.fair_queue import FairQueue, Urgency
from starhall.table.jobs.workers import Workers
from starhall.table.play.room import Room
from starhall.table.storage.rows import HOST

QUICK_LEVELS = ("random", "easy")
"""These count as quick until they prove slow, and any other as slow until it proves quick."""
QUICK_SECONDS = 0.05
LATEST_WEIGHT = 0.1
VISIT_SECONDS = 60.0
"""For so long after a request, a person is taken to wait at a table that has no socket."""
PAUSE_SECONDS = 0.02
"""Between moves that nobody waits for, so that they leave the event loop to those who watch."""


@dataclass
class Thinker:
    """What is kept of one seat's bot between its decisions."""

    level: str
    seconds: float
    """The processor time that its searches have lately taken, on average."""
    plan: Plan = ()

    @classmethod
    def at_level(cls, level: str) -> "Thinker":
        """Before its first decision."""
        return cls(level, 0.0 if level in QUICK_LEVELS else limits.BOT_SECONDS)

    def foresaw(self, seen: Perspective) -> bool:
        """Whether its plan holds the answer, so that it will not search."""
        return bool(self.plan) and seen.sample(0).key() in dict(self.plan)


class _Lane:
    def __init__(self, count: int, pause: Callable[[], float]) -> None:
        self.workers = Workers(count)
        self.queue = FairQueue(count, pause)


class BotTime:
    """Quick decisions have a process of their own, so they never wait for a search.

    Under load a bot answers later, and never with less thought.
    """

    def __init__(self, is_anyone_watching: Callable[[], bool]) -> None:
        def pause() -> float:
            return PAUSE_SECONDS if is_anyone_watching() else 0.0

        self._quick = _Lane(1, pause)
        self._slow = _Lane(min(max(os.cpu_count() or 2, 2), 4), pause)

    def waiting(self) -> int:
        """How many decisions wait for a worker."""
        return len(self._quick.queue) + len(self._slow.queue)

    async def choose(self, room: Room, thinker: Thinker, seen: Perspective) -> int | None:
        """A bot's action, or None if the table moved on while it waited for a worker."""
        position, is_foreseen = room.row.position, thinker.foresaw(seen)
        guess = 0.0 if is_foreseen else thinker.seconds
        lane = self._quick if guess < QUICK_SECONDS else self._slow
        asked = time.monotonic()
        async with lane.queue.turn(party_at(room), lambda: urgency_of(room), guess):
            waits = metrics.BOT_WAITS.labels(urgency_of(room).name.lower())
            waits.observe(time.monotonic() - asked)
            if room.gone or not room.row.bot_due or room.row.position != position:
                return None
            plan, thinker.plan, seconds = thinker.plan, (), limits.BOT_PATIENCE
            work = (tasks.choose, thinker.level, seen, limits.BOT_SECONDS, plan)
            try:
                answer: tuple[int, Plan]
                answer, seconds = await lane.workers.run(limits.BOT_PATIENCE, tasks.timed, *work)
            finally:
                if not is_foreseen:
                    thinker.seconds += LATEST_WEIGHT * (seconds - thinker.seconds)
        action, thinker.plan = answer
        return action

    def close(self) -> None:
        """End the processes."""
        self._quick.workers.close()
        self._slow.workers.close()


def party_at(room: Room) -> frozenset[str]:
    """Whose share a table's bots use: its players' or, where it has none, its host's."""
    own = [grant for grant in room.grants if not grant.link] or room.grants
    players = frozenset(grant.holder for grant in own if grant.seat != HOST)
    return players or frozenset(grant.holder for grant in own)


def has_only_bots(room: Room) -> bool:
    """Whether bots play every seat, if only for now."""
    return all(seat.bot for seat in room.row.seats)


def urgency_of(room: Room) -> Urgency:
    """How much the table's next move is awaited."""
    if room.watchers:
        return Urgency.AWAITED
    if has_only_bots(room):
        return Urgency.IDLE
    return Urgency.AWAITED if time.monotonic() - room.visited < VISIT_SECONDS else Urgency.LATER
