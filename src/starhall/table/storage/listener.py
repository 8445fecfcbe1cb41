"""Hears, through PostgreSQL's LISTEN, what other processes store."""

import logging
import threading
from collections.abc import Callable

import psycopg
from sqlalchemy import URL, create_engine

from starhall.table.storage.queries import CHANNEL

PAUSE_SECONDS = 0.25

log = logging.getLogger(__name__)


class Listener(threading.Thread):
    """Calls `heard` with each table and revision, and `connected` after any gap in the news."""

    def __init__(
        self,
        url: URL,
        heard: Callable[[str, int], object],
        connected: Callable[[], object],
        channel: str = CHANNEL,
    ) -> None:
        super().__init__(name="listen", daemon=True)
        # The store's own arguments: libpq would read a URL's escapes differently.
        _, self._arguments = create_engine(url).dialect.create_connect_args(url)
        self._channel = channel
        self._heard = heard
        self._connected = connected
        self._stopping = threading.Event()

    def run(self) -> None:
        """Listen until stopped, connecting again whenever the database goes away."""
        while not self._stopping.is_set():
            try:
                self._listen()
            except psycopg.Error as error:
                log.debug("Not listening to the database: %s", error)
                self._stopping.wait(PAUSE_SECONDS * 2)

    def _listen(self) -> None:
        with psycopg.connect(**self._arguments, autocommit=True) as connection:
            connection.execute(f"LISTEN {self._channel}")
            self._connected()
            while not self._stopping.is_set():
                for news in connection.notifies(timeout=PAUSE_SECONDS):
                    table_id, _, revision = news.payload.partition(" ")
                    if revision.removeprefix("-").isdecimal():
                        self._heard(table_id, int(revision))

    def stop(self) -> None:
        """End the thread."""
        self._stopping.set()
        self.join(PAUSE_SECONDS * 4)
