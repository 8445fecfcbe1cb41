"""A real server on a free loopback port, and a small client of its API."""

import contextlib
import json
import random
import re
import socket
import subprocess
import sys
import threading
import time
from unittest import mock

import httpx
from websockets.sync.client import connect

from starhall.table import limits
from starhall.table.play.log import patch
from starhall.table.web.models import LogLine
from starhall.table.web.server import prepared

PATIENCE = 60
RATES_OF_PLAY = ["REQUESTS", "MESSAGES", "HISTORIES", "GALLERIES"]
RATES_OF_EDITING = ["EDITS", "PREVIEWS", "PLAY_CHECKS", "COMPLETIONS"]
UNMETERED = dict.fromkeys(RATES_OF_PLAY + RATES_OF_EDITING, limits.Rate("tests", 10**6, 10**6))


def wait_for(condition, seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.025)  # Slow enough for the rate of a socket's messages.
    return value


@contextlib.contextmanager
def serving(
    database, *, port=0, public_url=None, open_to_all=False, joining=None, rates=UNMETERED, **mail
):
    """Run a server on a thread of this process, and give a `Server`.

    Tests play faster than people, so the `rates` in limits.py are replaced.
    """
    with (
        mock.patch.multiple(limits, **rates),
        prepared(
            "127.0.0.1", port, public_url, str(database), open_to_all, joining, **mail
        ) as parts,
    ):
        server, listener, shared = parts
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_for(lambda: server.started or not thread.is_alive())
            with Server(shared.site.local_url, shared.host_key) as running:
                running.shared = shared
                yield running
        finally:
            server.should_exit = True
            thread.join()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def spawned(database, *flags, port=0, **popen):
    """Run `starhall serve` as a process, and give a `Server` with that `process`."""
    command = [sys.executable, "-m", "starhall", "serve", "--no-browser", "--port", str(port)]
    command += ["--database", str(database), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            url = re.search(r"http\S+", process.stdout.readline())[0]
            key = ""
            if "--public-url" in flags:
                url, key = f"http://127.0.0.1:{port}", process.stdout.readline().split("#")[1]
            with Server(url, key.strip()) as running:
                running.process = process
                yield running
        finally:
            process.kill()


class Server(httpx.Client):
    """A client of a running server."""

    def __init__(self, url, host_key=""):
        super().__init__(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)
        self.url = url
        self.host_key = host_key

    def create(self, game, *seats, **options):
        """A new table. A seat is `person`, `open` or a bot's level."""
        wanted = [
            {"kind": seat} if seat in ("person", "open") else {"kind": "bot", "bot": seat}
            for seat in seats
        ]
        body = {"game": game, "options": options, "seats": wanted}
        return self.admitted(self.post("/api/tables", json=body, headers=self._as_host))

    def upload(self, record):
        """A table made from a record's data."""
        return self.admitted(self.post("/api/records", json=record, headers=self._as_host))

    def pair(self, game, **options):
        """The host and a guest at a new table for two."""
        host = self.create(game, "person", "open", **options)
        return host, host.invite(1, "Guest")

    def admitted(self, response):
        assert response.is_success, response.text
        return Player(self, response.json()["table"]["id"], response.json()["key"])

    @property
    def _as_host(self):
        return {"X-Host-Key": self.host_key}


class Player:
    """One key at one table. Without a key, a spectator."""

    def __init__(self, server, table, key=None):
        self.server = server
        self.table = table
        self.key = key
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}

    def ask(self, method, path="", body=None):
        url = f"/api/tables/{self.table}{path}"
        return self.server.request(method, url, json=body, headers=self.headers)

    def socket(self, path, **options):
        url = self.server.url.replace("http", "ws") + path.format(table=self.table)
        return connect(url, additional_headers=self.headers, max_size=None, proxy=None, **options)

    @contextlib.contextmanager
    def screen(self):
        """This player's table page, without a browser."""
        with self.socket("/tables/{table}/screen") as opened:
            yield Screen(opened)

    def do(self, method, path="", body=None):
        """The answer to a request that must succeed."""
        response = self.ask(method, path, body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def state(self):
        return self.do("GET")

    def move(self, choose=None):
        """Play one legal action, if this player owes one."""
        state = self.state()
        if not state["legal_actions"]:
            return None
        action = (choose or random.choice)(state["legal_actions"])
        return self.do("POST", "/moves", {"position": state["position"], "actions": [action]})

    def invite(self, seat, name):
        """A newcomer who takes a seat with this player's invite."""
        body = {"invite": self.state()["invite_url"].partition("#")[2], "name": name}
        return self.server.admitted(self.spectator().ask("POST", f"/seats/{seat}/join", body))

    def spectator(self):
        return Player(self.server, self.table)

    def through(self, server):
        """The same player, by way of another server process."""
        return Player(server, self.table, self.key)


class Screen:
    """Keeps what a table page would show, and every message that it got."""

    def __init__(self, opened):
        self.socket = opened
        self.messages, self.lines, self.regions, self.status = [], [], {}, None
        self.catch_up()

    def catch_up(self):
        """Read all that the server has sent so far."""
        self.socket.send("ping")
        self._read_until("pong")
        return self

    def send(self, kind, **fields):
        """The answer to a command."""
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self._read_until("answer")

    def _read_until(self, kind):
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] != kind:
            self.messages.append(message)
            if message["type"] != "update":
                continue
            self.lines = list(message["log"]["lines"]) if "log" in message else self.lines
            del self.lines[len(self.lines) - message.get("drop", 0) :]
            for frame in [*message["frames"], message]:
                self.regions |= frame["regions"]
                patch(self.lines, frame.get("lines", []))
            self.lines = [{key: line[key] for key in LogLine.model_fields} for line in self.lines]
            self.status = message["status"]
        return message


def owing(*players):
    """The player who owes a decision, or None."""
    return next((player for player in players if player.state()["legal_actions"]), None)
