"""Has the coach's hints and reviews worked out, one job at a time, beside the bots."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakKeyDictionary

from starhall.coach.hints import Hint
from starhall.coach.review import Review, Reviewer
from starhall.engine.errors import StarhallError
from starhall.locale import _, language, sentences
from starhall.table import limits
from starhall.table.errors import Conflict, Forbidden, Stale, TooMany
from starhall.table.jobs import tasks
from starhall.table.jobs.workers import WorkerFailed, Workers
from starhall.table.play.room import Room

T = TypeVar("T")

TURN_SECONDS = 0.5
"""A review gives up its worker this often, so that bots and hints get their turns."""

log = logging.getLogger(__name__)


@dataclass
class Reviewing:
    """A review that waits, is under way, is ready or has failed."""

    progress: float = 0.0
    finished: Reviewer | None = None
    told: dict[tuple[int | None, str], Review] = field(default_factory=dict)
    """By reader and language."""
    failure: str = ""


class Coach:
    """All its work shares one worker at a time, which leaves the rest to the bots."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._lane = asyncio.Lock()
        self._reviewing = asyncio.Lock()
        self._hints: WeakKeyDictionary[Room, tuple[tuple[str, str], Hint]] = WeakKeyDictionary()
        self._hints_waiting = 0
        self._reviews: OrderedDict[str, Reviewing] = OrderedDict()
        self._tasks: set[asyncio.Task[None]] = set()
        self._hint_meter = limits.Meter(limits.HINTS)
        self._review_meter = limits.Meter(limits.REVIEWS)

    async def close(self) -> None:
        """Stop every review."""
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def hint(self, room: Room, holder: str, position: str, address: str) -> Hint:
        """The best choices for the holder's seat that is to act. Asking again costs nothing."""
        seat = _seat_to_advise(room, holder, position)
        if (known := self._hints.get(room)) and known[0] == (position, language()):
            return known[1]
        if self._hints_waiting >= limits.HINTS_WAITING:
            raise TooMany(
                _("The coach is busy with other tables. Ask again shortly."), limits.HINT_WAIT
            )
        self._hint_meter.spend(address)
        seen = room.scene.seen(seat)
        self._hints_waiting += 1
        try:
            found = await self._run(tasks.hint, seen, room.row.names, limits.HINT_SECONDS)
        except WorkerFailed as error:
            log.warning("A hint failed at a %s table: %s", room.row.game, error)
            raise Conflict(_("The coach could not work this position out.")) from error
        finally:
            self._hints_waiting -= 1
        self._hints[room] = ((position, language()), found)
        return found

    async def ready(self, room: Room, reader: int | None) -> Review | None:
        """A table's review in words for one reader, if this process has it."""
        job, key = self._reviews.get(room.row.id), (reader, language())
        if job is None or job.finished is None:
            return None
        if key not in job.told:
            try:
                job.told[key] = await self._run(job.finished.told, reader)
            except WorkerFailed as error:
                raise Conflict(sentences(_("The review failed."), str(error))) from error
        return job.told[key]

    def review(self, room: Room, address: str) -> Reviewing:
        """How far a finished table's review has come. The first to ask starts it."""
        expect_end(room)
        table = room.row.id
        if table not in self._reviews:
            if len(self._tasks) >= limits.REVIEWS_WAITING:
                raise TooMany(_("The coach is reviewing other games. Try again in a minute."))
            self._review_meter.spend(address)
            self._reviews[table] = Reviewing()
            task = asyncio.create_task(self._review(room, self._reviews[table]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._reviews.move_to_end(table)
        while len(self._reviews) > limits.REVIEWS_KEPT:
            self._reviews.popitem(last=False)
        if failure := self._reviews[table].failure:
            del self._reviews[table]
            raise Conflict(
                sentences(_("The review failed."), failure, _("Ask again to start afresh."))
            )
        return self._reviews[table]

    async def _review(self, room: Room, job: Reviewing) -> None:
        try:
            async with self._reviewing:
                match = await room.whole_match()
                reviewer = await asyncio.to_thread(
                    Reviewer, match, hint_seconds=limits.HINT_SECONDS
                )
                deadline = time.monotonic() + limits.REVIEW_PATIENCE
                while not reviewer.is_done:
                    if time.monotonic() > deadline:
                        raise WorkerFailed(_("It took too long."))
                    reviewer = await self._run(tasks.review, reviewer, TURN_SECONDS)
                    job.progress = reviewer.progress
                job.finished = reviewer
        except (WorkerFailed, StarhallError) as error:
            log.warning("A review failed at a %s table: %s", room.row.game, error)
            job.failure = str(error)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._lane:
            return await self._workers.run(limits.COACH_PATIENCE, work, *arguments)


def expect_end(room: Room) -> None:
    """Refuse to look back on a game in play, which would tell secrets and give hints."""
    if not room.row.result:
        raise Conflict(_("The coach looks back on a game only once it is over."))


def _seat_to_advise(room: Room, holder: str, position: str) -> int:
    row, seats = room.row, room.seats_of(holder)
    if not seats:
        raise Forbidden(_("You hold no seat at this table."))
    if not row.allows_hints:
        raise Forbidden(_("This table was set up without hints."))
    if room.guide():
        raise Conflict(_("The lesson says what to do here. Hints begin where it ends."))
    if row.acting is None or row.acting not in seats or not room.owes(row.acting):
        raise Conflict(_("It is not your decision now."))
    if position != row.position:
        raise Stale(_("The game has moved on. Ask again about the position as it stands."))
    return row.acting
