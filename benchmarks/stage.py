"""What the server's benchmarks share: stored tables, a server process and a page's socket."""

import asyncio
import contextlib
import ipaddress
import itertools
import json
import random
import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self, cast

import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

import starhall
from starhall.table.keys import digest, new_key
from starhall.table.play.sync import first_row, fork
from starhall.table.storage import queries
from starhall.table.storage.database import database_url, open_database
from starhall.table.storage.rows import Grant, Seat

MOST_CLICKS = 100
SEATS = (Seat("Ada", "person"), Seat("Ben", "person"))
Table = tuple[str, list[str]]
"""A table's id, and the key of each seat."""
SERVE = ("serve", "--no-browser", "--host", "127.0.0.1", "--port", "0", "--database")
HEARTBEAT_SECONDS = 5
PONG = b'{"type":"pong"}'
UPDATE = b'{"type":"update"'
STATUS = b',"status":{'
"""It comes last in an update, so the drawings before it need not be read."""

_visitors = (str(ipaddress.ip_address("10.0.0.1") + number) for number in itertools.count())


def random_game(name: str, seed: int) -> list[starhall.Match]:
    """A game for two at random, as it stood after each move."""
    match, chooser = starhall.Match(starhall.load(name, players=2), seed), random.Random(seed)
    stages = [fork(match)]
    while not match.state.is_over:
        match.play(chooser.choice(match.state.legal_actions()))
        stages.append(fork(match))
    return stages


def store(
    database: Path | str, matches: Sequence[starhall.Match], seats: Sequence[Seat] = SEATS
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


def new_table(address: str, game: str, **more: str) -> Table:
    """Make a table for two through the API."""

    def post(path: str, body: dict[str, Any]) -> Any:
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(
            f"http://{address}/api{path}", json.dumps(body).encode(), headers
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    seats = [{"kind": "person", "name": SEATS[0].name}, {"kind": "open"}]
    host = post("/tables", {"game": game, "seats": seats, **more})
    table, invite = host["table"]["id"], host["table"]["invite_url"].partition("#")[2]
    guest = post(f"/tables/{table}/seats/1/join", {"invite": invite, "name": SEATS[1].name})
    return table, [host["key"], guest["key"]]


@contextlib.contextmanager
def server(
    database: Path | str, program: Sequence[str] = (sys.executable, "-m", "starhall"), **popen: Any
) -> Iterator[tuple[str, psutil.Popen]]:
    """`starhall serve` on a free loopback port: its address and its process."""
    with psutil.Popen(
        [*program, *SERVE, str(database)], stdout=subprocess.PIPE, **popen
    ) as process:
        try:
            found = re.search(r"http://(127\.0\.0\.1:\d+)", process.stdout.readline().decode())
            assert found, "the server did not start"
            yield found[1], process
        finally:
            process.terminate()


class Refused(Exception):
    """The server answered a command with an error."""


class Page(asyncio.Protocol):
    """Does on a table page's socket what the page's script does, with as little work as it can."""

    def __init__(self, url: str) -> None:
        self.updated = 0.0
        self.first_update: asyncio.Future[float] = asyncio.Future()
        """When the first update came since `expect_update`."""
        self._socket = ClientProtocol(parse_uri(url), max_size=None)
        self._beats = 0
        self._status: dict[str, Any] | bytes = {}
        self._answers: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()

    @classmethod
    async def open(cls, address: str, table: str, key: str, language: str = "en") -> Self:
        """Connect, and wait for the board."""
        page, (host, port) = cls(f"ws://{address}/tables/{table}/screen"), address.split(":")
        await asyncio.get_running_loop().create_connection(lambda: page, host, int(port))
        request = page._socket.connect()
        # Requests have a rate for each address, so this stands for a proxy with many visitors.
        request.headers["X-Forwarded-For"] = next(_visitors)
        request.headers.update({"Authorization": f"Bearer {key}", "Accept-Language": language})
        page._socket.send_request(request)
        page._flush()
        await page.first_update
        return page

    @property
    def status(self) -> dict[str, Any]:
        """That of the last update."""
        if isinstance(self._status, bytes):
            self._status = cast("dict[str, Any]", json.loads(self._status))
        return self._status

    def expect_update(self) -> None:
        """Note when the next update comes."""
        self.first_update = asyncio.Future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Called by asyncio."""
        self._transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        """Called by asyncio."""
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._take(bytes(event.data))
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        """Called by asyncio."""
        self._answers.put_nowait(None)
        if not self.first_update.done() and self._socket.close_rcvd:
            self.first_update.set_exception(Refused(self._socket.close_rcvd.reason))
        self.first_update.cancel()

    def _take(self, text: bytes) -> None:
        if text.startswith(UPDATE):
            self._status = text[text.rindex(STATUS) + len(STATUS) - 1 : -1]
            self.updated = time.perf_counter()
            if not self.first_update.done():
                self.first_update.set_result(self.updated)
        elif text == PONG and self._beats:
            self._beats -= 1
        elif (message := json.loads(text))["type"] != "chat":
            self._answers.put_nowait(message)

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if data:
                self._transport.write(data)
            else:
                self.close()

    def keep_alive(self) -> None:
        """Ping now and every five seconds, as a page does."""
        if not self._transport.is_closing():
            self._beats += 1
            self._socket.send_text(b"ping")
            self._flush()
            asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.keep_alive)

    def close(self) -> None:
        """Leave the table."""
        self._transport.close()

    async def ask(self, command: str | dict[str, Any]) -> None:
        """Send a command, and wait for its answer, which follows any update."""
        self._socket.send_text(
            (command if isinstance(command, str) else json.dumps(command)).encode()
        )
        self._flush()
        answer = await self._answers.get()
        assert answer is not None, "the server closed a socket"
        if "error" in answer:
            raise Refused(answer["message"])

    async def play(self, actions: Sequence[str]) -> None:
        """Make a move."""
        await self.ask({"type": "play", "position": self.status["position"], "actions": actions})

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
    await mover.play(actions)
    # A secret move sends the others nothing, so only a ping shows that nothing is on its way.
    await asyncio.gather(*(page.ask("ping") for page in pages if page.updated < start))
    return max(page.updated for page in pages) - start


def cpu_seconds(process: psutil.Process) -> float:
    """The processor time that a process has used."""
    times = process.cpu_times()
    return times.user + times.system
