"""The device that asks to sign in, and the ending of its sockets when it is signed out."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass

from starhall.table.errors import Unavailable
from starhall.table.storage import sessions
from starhall.table.storage.store import Store

# The first that a User-Agent mentions counts, since each browser also names those that it imitates.
BROWSERS = {"Edg": "Edge", "OPR/": "Opera", "Firefox": "Firefox", "FxiOS": "Firefox"} | {
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {"Android": "Android", "iPhone": "iPhone", "iPad": "iPad", "Windows": "Windows"} | {
    "Mac OS": "macOS",
    "CrOS": "ChromeOS",
    "Linux": "Linux",
}
CHECK_SECONDS = 60.0
RETRY_SECONDS = 1.0


@dataclass(frozen=True)
class Device:
    """Where a request to sign in comes from, and what it asks for."""

    address: str
    agent: str = ""
    token: str = ""
    """What it was given when it last signed in. It opens nothing, and only tells it from others."""
    shared: bool = False
    guest: str = ""
    """The holder of the guest's key whose tables and packs the profile is to take over."""

    @property
    def browser(self) -> str:
        """A browser's name, or nothing for a program."""
        return next((name for sign, name in BROWSERS.items() if sign in self.agent), "")

    @property
    def system(self) -> str:
        """An operating system's name, if it gives one."""
        return next((name for sign, name in SYSTEMS.items() if sign in self.agent), "")


class Connected:
    """The sessions that have sockets open in this process."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._ends: dict[asyncio.Event, str] = {}
        self._doubted = asyncio.Event()

    @contextlib.contextmanager
    def watching(self, digest: str) -> Iterator[asyncio.Event]:
        """An event that is set when the session of this key ends."""
        ended = asyncio.Event()
        self._ends[ended] = digest
        try:
            yield ended
        finally:
            del self._ends[ended]

    async def check(self) -> None:
        """Tell the sockets whose sessions are over. Without the database, that is done later."""
        if not (watched := dict(self._ends)):
            return
        try:
            lasting = await self._store.read(sessions.lasting, set(watched.values()))
        except Unavailable:
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._doubted.set)
            return
        for ended, digest in watched.items():
            if digest not in lasting:
                ended.set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Notice the sessions that expire, and those that other processes end."""
        with contextlib.ExitStack() as stack:
            if self._store.is_shared:
                from starhall.table.storage.listener import Listener

                loop = asyncio.get_running_loop()

                def doubt(*_news: object) -> None:
                    loop.call_soon_threadsafe(self._doubted.set)

                listener = Listener(self._store.engine.url, doubt, doubt, sessions.CHANNEL)
                listener.start()
                stack.callback(listener.stop)
            stack.callback(asyncio.create_task(self._keep_checking()).cancel)
            yield

    async def _keep_checking(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(CHECK_SECONDS):
                    await self._doubted.wait()
            self._doubted.clear()
            await self.check()
