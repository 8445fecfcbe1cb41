"""Runs queries off the event loop, and turns a failing database into a clear refusal."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from starhall.locale import _, language, sentences
from starhall.locale.languages import in_language
from starhall.table import metrics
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
        self._writers = _Writers(engine) if self.is_shared else _OneWriter(engine)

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
        self._writers.submit(job)
        return await job.outcome()

    def close(self) -> None:
        """Finish what was begun, and let go of the database."""
        self._readers.shutdown()
        self._writers.shutdown()
        close_database(self.engine)


class _Writers:
    """PostgreSQL's, which write side by side."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(CONNECTIONS // 2, "write")

    def submit(self, job: "_Job[Any]") -> None:
        self._threads.submit(_transact, self._engine.begin, [job])

    def shutdown(self) -> None:
        self._threads.shutdown()


class _OneWriter:
    """SQLite takes one writer at a time, and any others would sleep between their tries.

    It keeps its thread and its connection, since a pool of either costs more than a move's write.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._db: Connection | None = None
        self._waiting: SimpleQueue[_Job[Any] | None] = SimpleQueue()
        """Writes, and at last None."""
        self._is_open = True
        self._thread = Thread(target=self._work, name="write", daemon=True)
        self._thread.start()

    def submit(self, job: "_Job[Any]") -> None:
        if not self._is_open:
            raise RuntimeError("The store is closed.")
        self._waiting.put(job)

    def shutdown(self) -> None:
        self._is_open = False
        self._waiting.put(None)
        self._thread.join()

    def _work(self) -> None:
        while self._write_arrivals():
            pass
        if self._db is not None:
            self._db.close()

    def _write_arrivals(self) -> bool:
        """Writes that came during the last commit share the next. Returns whether more may come."""
        arrived = [self._waiting.get()]
        while not self._waiting.empty():
            arrived.append(self._waiting.get())
        if jobs := [job for job in arrived if job]:
            _transact(self._writing, jobs)
        return None not in arrived

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        db, self._db = self._db or self._engine.connect(), None
        try:
            with db.begin():
                yield db
        except BaseException:
            db.close()
            raise
        self._db = db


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
            metrics.DATABASE_ERRORS.inc()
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
