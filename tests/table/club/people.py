"""Members of a club, for tests that share one server."""

import itertools

from tests.table.positions import ANY_GAME
from tests.table.serving import Player, serving

PASSWORD = "seven quiet comets"
NEW_PASSWORD = "eight louder moons"
PAGE = {"X-Starhall-Page": "1"}
NUMBERS = itertools.count(100)


def public(database, **options):
    return serving(database, public_url="http://games.example.org", **options)


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


def as_host(server, method, path, body=None):
    response = server.request(method, path, json=body, headers={"X-Host-Key": server.host_key})
    assert response.is_success, response.text
    return response.json() if response.content else None


def invitation(server, **body):
    return as_host(server, "POST", "/api/invitations", body)["url"].partition("#")[2]


def sign_up(server, guest=None, headers=None, **body):
    body = {"name": f"Ann {next(NUMBERS)}", "password": PASSWORD} | body
    return server.post("/api/profile", json=body, headers=bearer(guest) | (headers or {}))


def joined(server, guest=None, **body):
    return Member(server, sign_up(server, guest, invitation=invitation(server), **body))


class Member:
    """One session of a profile."""

    def __init__(self, server, response):
        assert response.status_code == 201, response.text
        entry = response.json()
        self.server, self.key, self.device = server, entry["key"], entry["device"]
        self.id, self.name = entry["profile"]["id"], entry["profile"]["name"]
        self.taken = entry["taken"]

    def ask(self, method, path, body=None):
        return self.server.request(method, f"/api{path}", json=body, headers=bearer(self.key))

    def do(self, method, path, body=None):
        response = self.ask(method, path, body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def sign_in(self, guest=None, address="192.0.2.1", **body):
        """The address is only a header, as a proxy would set it."""
        headers = bearer(guest) | {"X-Forwarded-For": address}
        body = {"name": self.name, "password": PASSWORD} | body
        return self.server.post("/api/sessions", json=body, headers=headers)

    def again(self, guest=None, **body):
        return Member(self.server, self.sign_in(guest, **body))

    def is_signed_in(self):
        return self.do("GET", "/profile")["profile"] is not None

    def at(self, player):
        return Player(self.server, player.table, self.key)

    def create(self, *kinds, game=ANY_GAME):
        body = {"game": game, "seats": [{"kind": kind} for kind in kinds]}
        return self.server.admitted(self.ask("POST", "/tables", body))

    def join(self, host, seat=1):
        invite = host.state()["invite_url"].partition("#")[2]
        self.at(host).do("POST", f"/seats/{seat}/join", {"invite": invite})
        return self.at(host)


def seats(player):
    return [(seat["name"], seat["profile"]) for seat in player.state()["seats"]]


def held(*players):
    return [player.state()["your_seats"] for player in players]


def everything_stored(server):
    from starhall.table.storage.schema import metadata

    with server.shared.hall.store.engine.connect() as db:
        return "".join(str(db.execute(each.select()).all()) for each in metadata.sorted_tables)
