"""What the server's benchmarks share: stored tables, a server process and a page's socket."""

import asyncio
import contextlib
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import psutil
from websockets.asyncio.client import ClientConnection, connect

import starhall
from starhall.table import limits
from starhall.table.keys import digest, new_key
from starhall.table.play.sync import first_row, fork
from starhall.table.storage import queries
from starhall.table.storage.database import database_url, open_database
from starhall.table.storage.rows import Grant, Seat

MOST_CLICKS = 100
SEATS = (Seat("Ada", "person"), Seat("Ben", "person"))
Table = tuple[str, list[str]]
"""A table's id, and the key of each seat."""


def random_game(name: str, seed: int) -> list[starhall.Match]:
    """A game for two at random, as it stood after each move."""
    match, chooser = starhall.Match(starhall.load(name, players=2), seed), random.Random(seed)
    stages = [fork(match)]
    while not match.state.is_over:
        match.play(chooser.choice(match.state.legal_actions()))
        stages.append(fork(match))
    return stages


def store(
    database: Path, matches: Sequence[starhall.Match], seats: Sequence[Seat] = SEATS
) -> list[Table]:
    """Put a table for each match in the database."""
    engine, tables = open_database(database_url(str(database))), []
    with engine.begin() as db:
        for match in matches:
            row, keys = first_row(match, tuple(seats), True, False), [new_key() for _ in seats]
            grants = frozenset(Grant(digest(key), seat) for seat, key in enumerate(keys))
            queries.create(db, row, match.game.setup.pack, match.moves, grants)
            tables.append((row.id, keys))
    engine.dispose()
    return tables


@contextlib.contextmanager
def server(database: Path) -> Iterator[tuple[str, psutil.Process]]:
    """`starhall serve` on a free loopback port: its address and its process."""
    command = [sys.executable, "-m", "starhall", "serve", "--no-browser", "--port", "0"]
    command += ["--host", "127.0.0.1", "--database", str(database)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            found = re.search(r"http://(127\.0\.0\.1:\d+)", process.stdout.readline().decode())
            assert found, "the server did not start"
            yield found[1], psutil.Process(process.pid)
        finally:
            process.terminate()


class Page:
    """Does on a table page's socket what the page's script does."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.status: dict[str, Any] = {}
        self.updated = 0.0
        self._answers: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, address: str, table: str, key: str) -> Self:
        """Connect, and wait for the board."""
        url, headers = f"ws://{address}/tables/{table}/screen", {"Authorization": f"Bearer {key}"}
        # Every page comes from one address, which has a rate.
        await asyncio.sleep(2 / limits.REQUESTS.per_second)
        page = cls(await connect(url, additional_headers=headers, max_size=None, proxy=None))
        await page.ask("ping")
        return page

    async def _read(self) -> None:
        try:
            async for text in self.socket:
                message = json.loads(text)
                if message["type"] == "update":
                    self.status, self.updated = message["status"], time.perf_counter()
                elif message["type"] != "chat":
                    self._answers.put_nowait(message)
        finally:
            self._answers.put_nowait(None)

    async def ask(self, command: str | dict[str, Any]) -> None:
        """Send a command, and wait for its answer, which follows any update."""
        await self.socket.send(command if isinstance(command, str) else json.dumps(command))
        answer = await self._answers.get()
        assert answer is not None, "the server closed a socket"
        assert "error" not in answer, answer

    async def find_gesture(self, chooser: random.Random) -> list[str]:
        """Click at random through any selection, until a click would play."""
        for _ in range(MOST_CLICKS):
            prompt = self.status["prompt"]
            buttons = [each["control"] for each in prompt["buttons"] + prompt["choices"]]
            controls = [*prompt["spots"].values(), *buttons]
            control = chooser.choice([each for each in controls if "actions" in each] or controls)
            if "actions" in control:
                return list(control["actions"])
            selection, position = control.get("select", []), self.status["position"]
            await self.ask({"type": "select", "position": position, "selection": selection})
        raise AssertionError(f"{MOST_CLICKS} clicks led to no move")


async def move(pages: Sequence[Page], actions: list[str]) -> float:
    """Play for the page that owes a decision. The seconds until the last page had the move."""
    mover = next(page for page in pages if page.status["owed"])
    start = time.perf_counter()
    await mover.ask({"type": "play", "position": mover.status["position"], "actions": actions})
    # A secret move sends the others nothing, so only a ping shows that nothing is on its way.
    await asyncio.gather(*(page.ask("ping") for page in pages if page is not mover))
    return max(page.updated for page in pages) - start


def cpu_seconds(process: psutil.Process) -> float:
    """The processor time that a process has used."""
    times = process.cpu_times()
    return times.user + times.system
