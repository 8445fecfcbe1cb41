"""Has the coach's hints and reviews worked out, one job at a time, in a process of its own."""

import asyncio
import logging
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from starhall.coach.hints import Hint
from starhall.coach.review import Review, Reviewer
from starhall.engine.definition import GAMES_KEPT, game_names
from starhall.engine.errors import StarhallError
from starhall.engine.game import Game
from starhall.locale import _, language, sentences
from starhall.table import limits
from starhall.table.errors import Conflict, Forbidden, Stale, TooMany
from starhall.table.jobs import tasks
from starhall.table.jobs.workers import TOO_LONG, WorkerFailed, Workers
from starhall.table.play.room import Room

T = TypeVar("T")

TURN_SECONDS = 0.5
"""A review gives up its worker this often, so that hints get their turns."""
MOST_WARMING = 2

log = logging.getLogger(__name__)


@dataclass
class Reviewing:
    """A review that waits, is under way, is ready or has failed."""

    chances: list[list[float]] = field(default_factory=list)
    is_charted: asyncio.Event = field(default_factory=asyncio.Event)
    """Also set by a failure."""
    progress: float = 0.0
    finished: Reviewer | None = None
    told: dict[tuple[int | None, str], Review] = field(default_factory=dict)
    """By reader and language."""
    failure: str = ""


class Coach:
    """Its worker serves nobody else, and so keeps the games and networks that it has loaded."""

    def __init__(self) -> None:
        self.is_eager = False
        """It starts its worker and loads games before anyone asks, so that no hint waits."""
        self._workers = Workers(1)
        self._expected: deque[Game] = deque(maxlen=GAMES_KEPT)
        self._warming: set[asyncio.Task[None]] = set()
        self._lane = asyncio.Lock()
        self._reviewing = asyncio.Lock()
        self._hints: WeakKeyDictionary[Room, tuple[tuple[str, str], Hint]] = WeakKeyDictionary()
        self._hints_waiting = 0
        self._reviews: OrderedDict[str, Reviewing] = OrderedDict()
        self._tasks: set[asyncio.Task[None]] = set()
        self._hint_meter = limits.Meter(limits.HINTS)
        self._review_meter = limits.Meter(limits.REVIEWS)

    def start(self) -> None:
        """Load the installed games."""
        if self.is_eager:
            _launch(self._warming, self._warm_up(*game_names()))

    def expect(self, room: Room) -> None:
        """Load the game of a table that may ask for a hint."""
        if not self.is_eager or room.row.result or not room.row.allows_hints:
            return
        if room.match.game not in self._expected and len(self._warming) < MOST_WARMING:
            self._expected.append(room.match.game)
            _launch(self._warming, self._warm_up(room.match.game))

    async def _warm_up(self, *games: Game | str) -> None:
        for game in games:
            # Whatever fails here fails again for a hint, and is reported then.
            with suppress(WorkerFailed, StarhallError):
                await self._run(tasks.warm_up, game)

    async def close(self) -> None:
        """Stop every review, and the worker."""
        running = [*self._tasks, *self._warming]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self._workers.close()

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
            found = await self._run(tasks.hint, seen, room.row.shown_names, limits.HINT_SECONDS)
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
                raise Conflict(sentences(_("The review failed."), error.shown())) from error
        return job.told[key]

    async def review(self, room: Room, address: str) -> Reviewing:
        """A finished table's review, once it has its chart. The first to ask starts it."""
        expect_end(room)
        table = room.row.id
        if table not in self._reviews:
            if len(self._tasks) >= limits.REVIEWS_WAITING:
                raise TooMany(_("The coach is reviewing other games. Try again in a minute."))
            self._review_meter.spend(address)
            self._reviews[table] = Reviewing()
            _launch(self._tasks, self._review(room, self._reviews[table]))
        job = self._reviews[table]
        self._reviews.move_to_end(table)
        while len(self._reviews) > limits.REVIEWS_KEPT:
            self._reviews.popitem(last=False)
        await job.is_charted.wait()
        if job.failure:
            if self._reviews.get(table) is job:
                del self._reviews[table]
            raise Conflict(
                sentences(_("The review failed."), job.failure, _("Ask again to start afresh."))
            )
        return job

    async def _review(self, room: Room, job: Reviewing) -> None:
        try:
            match = await room.whole_match()
            reviewer = await asyncio.to_thread(Reviewer, match, hint_seconds=limits.HINT_SECONDS)
            reviewer = await self._run(tasks.review, reviewer, 0.0)
            job.chances = reviewer.chances
            job.is_charted.set()
            async with self._reviewing:
                deadline = time.monotonic() + limits.REVIEW_PATIENCE
                while not reviewer.is_done:
                    if time.monotonic() > deadline:
                        raise WorkerFailed(TOO_LONG)
                    reviewer = await self._run(tasks.review, reviewer, TURN_SECONDS)
                    job.progress = reviewer.progress
                job.finished, job.progress = reviewer, reviewer.progress
        except (WorkerFailed, StarhallError) as error:
            log.warning("A review failed at a %s table: %s", room.row.game, error)
            job.failure = error.shown() if isinstance(error, WorkerFailed) else str(error)
        finally:
            job.is_charted.set()

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._lane:
            return await self._workers.run(limits.COACH_PATIENCE, work, *arguments)


def _launch(running: set[asyncio.Task[None]], work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    running.add(task)
    task.add_done_callback(running.discard)


def expect_end(room: Room) -> None:
    """Refuse to look back on a game in play, which would tell secrets and give hints."""
    if not room.row.result:
        raise Conflict(_("The coach looks back on a game only once it is over."))


def _seat_to_advise(room: Room, holder: str, position: str) -> int:
    row, seats = room.row, room.seats_of(holder)
    if not seats:
        raise Forbidden(_("You hold no seat at this table."))
    if row.rated:
        raise Forbidden(_("A rated game has no hints."))
    if not row.allows_hints:
        raise Forbidden(_("This table was set up without hints."))
    if room.guide():
        raise Conflict(_("The lesson says what to do here. Hints begin where it ends."))
    if row.acting is None or row.acting not in seats or not room.owes(row.acting):
        raise Conflict(_("It is not your decision now."))
    if position != row.position:
        raise Stale(_("The game has moved on. Ask again about the position as it stands."))
    return row.acting
