"""Runs queries off the event loop, and turns a failing database into a clear refusal."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from starhall.table.errors import Unavailable
from starhall.table.storage.database import CONNECTIONS, cause

P = ParamSpec("P")
T = TypeVar("T")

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

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query on one consistent picture of the database."""
        return await _run(self._readers, self._reading, lambda db: query(db, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query that changes the database, wholly or not at all."""
        return await _run(self._writers, self.engine, lambda db: query(db, *args, **kwargs))

    def close(self) -> None:
        """Finish what was begun, and let go of the database."""
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()


async def _run(threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], T]) -> T:
    def transaction() -> T:
        with engine.begin() as db:
            return work(db)

    try:
        return await asyncio.get_running_loop().run_in_executor(threads, transaction)
    except (SQLAlchemyError, sqlite3.Error) as error:
        reason = cause(error)
        log.warning("The database failed: %s", reason)
        trouble = "is out of reach"
        if any(sign in reason.lower() for sign in ("full", "no space", "i/o error")):
            trouble = "cannot write to its disk, which may be full"
        raise Unavailable(
            f"The server's database {trouble}, so that was not saved or played. "
            "Earlier moves are safe. Try again shortly."
        ) from error
