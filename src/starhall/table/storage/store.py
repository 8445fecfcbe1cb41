"""Runs queries off the event loop, and turns a failing database into a clear refusal."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from starhall.locale import _, language, sentences
from starhall.locale.languages import in_language
from starhall.table.errors import Refusal, Unavailable
from starhall.table.storage.database import CONNECTIONS, cause, close_database

P = ParamSpec("P")
T = TypeVar("T")

UNTRANSLATABLE = "22P05"

log = logging.getLogger(__name__)


class Store:
    """An open database. A write has been committed by the time that it returns."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self._reading = engine.execution_options(
            **({"isolation_level": "REPEATABLE READ"} if self.is_shared else {"only_reads": True})
        )
        self._readers = ThreadPoolExecutor(CONNECTIONS // 2, "read")
        # SQLite takes one writer at a time, and the others would sleep between their tries.
        self._writers = ThreadPoolExecutor(CONNECTIONS // 2 if self.is_shared else 1, "write")
        self._waiting: deque[_Job[Any]] = deque()
        self._writer: Connection | None = None
        """SQLite's one writer keeps its connection, which costs less than the pool's."""

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query on one consistent picture of the database."""
        job = _Job(lambda db: query(db, *args, **kwargs))
        self._readers.submit(_transact, self._reading.begin, [job])
        return await job.outcome()

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that changes the database, wholly or not at all."""
        job = _Job(lambda db: query(db, *args, **kwargs))
        if self.is_shared:
            self._writers.submit(_transact, self.engine.begin, [job])
        else:
            self._waiting.append(job)
            self._writers.submit(self._write_waiting)
        return await job.outcome()

    def _write_waiting(self) -> None:
        # Writes that arrived during the last commit share the next, and its wait for the disk.
        jobs = [self._waiting.popleft() for _job in range(len(self._waiting))]
        if jobs:
            _transact(self._writing, jobs)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        db, self._writer = self._writer or self.engine.connect(), None
        try:
            with db.begin():
                yield db
        except BaseException:
            db.close()
            raise
        self._writer = db

    def close(self) -> None:
        """Finish what was begun, and let go of the database."""
        self._readers.shutdown()
        self._writers.shutdown()
        if self._writer is not None:
            self._writer.close()
        close_database(self.engine)


class _Job(Generic[T]):
    def __init__(self, work: Callable[[Connection], T]) -> None:
        self.work: Callable[[Connection], T] = partial(in_language, language(), work)
        self._done: asyncio.Future[T] = asyncio.get_running_loop().create_future()

    def finish(self, answer: T | None, error: Exception | None = None) -> None:
        """Wake the caller, from any thread. One that has stopped waiting is not told."""
        with suppress(RuntimeError):  # Its loop has closed.
            self._done.get_loop().call_soon_threadsafe(self._wake, answer, error)

    def _wake(self, answer: Any, error: Exception | None) -> None:
        if self._done.cancelled():
            return
        if error is None:
            self._done.set_result(answer)
        else:
            self._done.set_exception(error)

    async def outcome(self) -> T:
        try:
            return await self._done
        except (SQLAlchemyError, sqlite3.Error) as error:
            if getattr(getattr(error, "orig", None), "sqlstate", None) == UNTRANSLATABLE:
                raise Refusal(
                    _(
                        "The server's database cannot store one of those characters, because its "
                        "encoding is not UTF-8. Leave the character out."
                    )
                ) from error
            reason = cause(error)
            log.warning("The database failed: %s", reason)
            trouble = _("The server's database is out of reach, so that was not done.")
            if any(sign in reason.lower() for sign in ("full", "no space", "i/o error")):
                trouble = _(
                    "The server's database cannot write to its disk, which may be full, "
                    "so that was not done."
                )
            advice = _("Earlier moves are safe. Try again shortly.")
            raise Unavailable(sentences(trouble, advice)) from error


def _transact(
    begin: Callable[[], AbstractContextManager[Connection]], jobs: list[_Job[Any]]
) -> None:
    begun = False
    try:
        with begin() as db:
            begun = True
            answers = [job.work(db) for job in jobs]
    except Exception as error:
        for job in jobs:
            # One write's fault, such as a large upload on a full disk, is not the others'.
            if begun and len(jobs) > 1:
                _transact(begin, [job])
            else:
                job.finish(None, error)
    else:
        for job, answer in zip(jobs, answers, strict=True):
            job.finish(answer)
