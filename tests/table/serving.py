"""A real server on a free loopback port, and a small client of its API."""

import contextlib
import random
import threading
import time

import httpx

from starhall.table.server import prepared

PATIENCE = 60


def wait_for(condition, seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.01)
    return value


@contextlib.contextmanager
def serving(database, *, port=0, public_url=None, open_to_all=False):
    """Run a server on a thread of this process, and give a `Server`."""
    with prepared("127.0.0.1", port, public_url, str(database), open_to_all) as parts:
        server, listener, house = parts
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_for(lambda: server.started or not thread.is_alive())
            with Server(house.site.local_url, house.host_key) as running:
                running.house = house
                yield running
        finally:
            server.should_exit = True
            thread.join()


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
