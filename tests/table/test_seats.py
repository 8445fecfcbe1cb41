"""Private links, reissues, and going on without someone who is away."""

import contextlib
import json
import sqlite3
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from starhall.table import limits
from starhall.table.keys import digest
from starhall.table.people import links, presence
from tests.table.positions import ANY_GAME
from tests.table.serving import PATIENCE, Player, serving, wait_for
from tests.table.test_sockets import closing_code

GONE = limits.CONNECTED_SECONDS + 1
AWAY = GONE + limits.AWAY_SECONDS


@pytest.fixture
def clock(monkeypatch):
    """Moves on the time that presence sees, through which the given server runs."""
    ahead = [0.0]
    monkeypatch.setattr(presence, "time", SimpleNamespace(time=lambda: time.time() + ahead[0]))

    def wait(seconds, server=None):
        if server:
            monkeypatch.setattr(server.shared.presence, "_is_beating", lambda _: True)
        ahead[0] += seconds

    return wait


def as_key(player, link):
    return Player(player.server, player.table, link["key"])


def opened(player, link):
    """A new device that opens a link."""
    return player.server.admitted(adopt(player.spectator(), link))


def adopt(player, link):
    return player.ask("POST", "/adopt", {"key": link["url"].partition("#")[2]})


def held(*players):
    return [(state["your_seats"], state["you_host"]) for state in map(Player.state, players)]


def last_said(player):
    return player.spectator().do("GET", "/chat")[-1]["text"]


def test_adding_a_device_cancels_nothing(server):
    host, guest = server.pair(ANY_GAME)
    first = guest.do("POST", "/seats/1/link")
    assert first["url"] == f"{server.url}/seat/{guest.table}#{first['key']}"
    phone = opened(guest, first)
    tablet = opened(guest, phone.do("POST", "/seats/1/devices"))
    assert held(guest, phone, tablet, opened(guest, first)) == [([1], False)] * 4
    for path in ("/seats/1/link", "/seats/1/devices"):
        assert host.ask("POST", path).status_code == 403
    assert host.ask("POST", "/seats/-1/devices").status_code == 404


def test_replacing_the_link_shuts_out_all_that_came_by_it_but_the_caller(server):
    _, guest = server.pair(ANY_GAME)
    old = guest.do("POST", "/seats/1/link")
    phone, stranger = opened(guest, old), opened(guest, old)
    passed_on = stranger.do("POST", "/seats/1/devices")
    friend = opened(guest, passed_on)
    with stranger.screen() as screen, friend.socket("/api/tables/{table}/live") as feed:
        assert json.loads(feed.recv(PATIENCE))["table"]["seat"] == 1
        feed.recv(PATIENCE)
        new = phone.do("POST", "/seats/1/link")
        assert closing_code(screen.socket) == 1013
        assert json.loads(feed.recv(PATIENCE))["table"] == guest.spectator().state()
    assert held(stranger, friend, as_key(guest, old), as_key(guest, passed_on)) == [([], False)] * 4
    assert held(guest, phone, opened(guest, new)) == [([1], False)] * 3
    assert adopt(stranger, old).status_code == 403
    assert last_said(guest) == "Guest replaced their private link."


def test_links_have_a_limit_that_replacing_clears(server, monkeypatch):
    monkeypatch.setattr(links, "DEVICES_A_SEAT", 2)
    _, guest = server.pair(ANY_GAME)
    assert [guest.ask("POST", "/seats/1/devices").status_code for _ in range(3)] == [200, 200, 429]
    assert held(opened(guest, guest.do("POST", "/seats/1/link"))) == [([1], False)]


def test_the_hosts_role_goes_only_where_it_is_sent_and_ends_with_its_link(server):
    host, guest = server.pair(ANY_GAME)
    plain = host.do("POST", "/seats/0/link")
    program = as_key(host, plain)
    assert held(program, opened(host, plain)) == [([0], False)] * 2
    for player, seat in ((program, 0), (guest, 1)):
        assert player.ask("POST", f"/seats/{seat}/devices", {"host": True}).status_code == 403
        assert player.ask("POST", "/host/devices").status_code == 403
    phone = opened(host, host.do("POST", "/seats/0/devices", {"host": True}))
    spare = opened(host, phone.do("POST", "/host/devices"))
    assert held(phone, spare) == [([0], True), ([], True)]
    host.do("POST", "/seats/0/link")
    assert held(host, phone, spare) == [([0], True), ([], False), ([], False)]


def test_a_host_without_a_seat_moves_to_another_device(server):
    host = server.create(ANY_GAME, "open", "open")
    phone = opened(host, host.do("POST", "/host/devices"))
    assert held(phone) == [([], True)]
    host.do("POST", "/host/link")
    assert held(host, phone) == [([], True), ([], False)]


def test_a_rematch_keeps_every_key_and_refuses_one_that_came_later(server):
    host, guest = server.pair(ANY_GAME)
    link = guest.do("POST", "/seats/1/link")
    program, phone = as_key(guest, link), opened(guest, link)
    host.do("POST", "/seats/0/resign")
    seats = [each.do("POST", "/rematch")["your_seats"] for each in (host, program, phone, guest)]
    assert seats == [[0], [1], [1], [1]]
    late = opened(guest, guest.do("POST", "/seats/1/devices"))
    assert late.ask("POST", "/rematch").status_code == 403
    Player(server, host.state()["rematch"], guest.key).do("POST", "/seats/1/link")
    assert phone.ask("POST", "/rematch").status_code == 403


def test_a_reissue_is_announced_shows_no_hand_and_works_once(server, clock):
    host, guest = server.pair(ANY_GAME)
    assert "is connected" in host.ask("POST", "/seats/1/reissue").json()["message"]
    clock(GONE, server)
    assert host.spectator().ask("POST", "/seats/1/reissue").status_code == 403
    older, link = (host.do("POST", "/seats/1/reissue") for _ in range(2))
    assert "reissued Guest's seat" in last_said(host)
    secret = link["url"].partition("#")[2]
    for key in (secret, f"reissued {secret}", f"reissued {digest(secret)}"):
        assert held(Player(server, host.table, key)) == [([], False)]
    assert adopt(host, link).status_code == adopt(host.spectator(), older).status_code == 403
    back = opened(host, link)
    assert held(back, guest, host) == [([1], False), ([], False), ([0], True)]
    assert "taken up" in last_said(host)
    assert adopt(host.spectator(), link).status_code == 403
    assert back.ask("POST", "/seats/0/reissue").status_code == 403


def test_a_player_who_is_there_can_stop_a_reissue(server, clock):
    host, guest = server.pair(ANY_GAME)
    clock(GONE, server)
    link = host.do("POST", "/seats/1/reissue")
    guest.state()
    assert adopt(host.spectator(), link).status_code == 409
    guest.do("POST", "/seats/1/link")
    clock(GONE, server)
    assert adopt(host.spectator(), link).status_code == 403


def test_the_servers_host_gets_back_a_lost_seat_with_its_role(server, clock):
    host, _ = server.pair(ANY_GAME)
    clock(GONE, server)
    owner = host.spectator()
    owner.headers = {"X-Host-Key": server.host_key}
    assert held(opened(host, owner.do("POST", "/seats/0/reissue")), host) == [
        ([0], True),
        ([], False),
    ]


def test_players_go_on_without_a_host_who_is_away(server, clock):
    host = server.create(ANY_GAME, "person", "open", "open")
    guest = host.invite(1, "Guest")
    host.state()

    def hand_over(seat, **body):
        return guest.ask("PUT", f"/seats/{seat}/bot", body).status_code

    clock(limits.AWAY_SECONDS - 20, server)
    assert guest.do("GET", "/presence")["seats"][:2] == [
        {"connected": False, "away": False, "host": True},
        {"connected": True, "away": False, "host": False},
    ]
    assert (hand_over(0), hand_over(2)) == (403, 403)
    clock(20 + GONE, server)
    assert host.spectator().ask("PUT", "/seats/0/bot", {}).status_code == 403
    assert guest.ask("POST", "/seats/0/resign").status_code == hand_over(0, level="random") == 403
    assert (hand_over(2), hand_over(0)) == (200, 200)
    assert last_said(guest).startswith("Guest handed Player 1's seat to the normal bot")
    wait_for(lambda: guest.state()["your_turn"])
    assert host.do("DELETE", "/seats/0/bot")["seats"][0]["bot"] is None
    assert hand_over(0) == 403
    assert host.invite(2, "Late").state()["seats"][2]["bot"] is None


@pytest.mark.parametrize("there", ["host", "seat"])
def test_a_seat_is_safe_while_its_player_or_the_host_is_there(server, clock, there):
    host = server.create(ANY_GAME, "person", "open", "open")
    guest, other = host.invite(1, "Guest"), host.invite(2, "Other")
    clock(AWAY, server)
    (host if there == "host" else other).state()
    assert guest.ask("PUT", "/seats/2/bot", {}).status_code == 403


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.services)])
def two_servers(request, tmp_path, monkeypatch):
    """Two servers on one database, which beat quickly."""
    monkeypatch.setattr(presence, "BEAT_SECONDS", 0.05)
    database = tmp_path / "tables.sqlite"
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres").new_database()
    with serving(database) as near, serving(database) as far:
        yield near, far


def test_an_open_socket_counts_in_every_process_until_it_closes(two_servers, monkeypatch):
    near, far = two_servers
    monkeypatch.setattr(limits, "CONNECTED_SECONDS", 0.3)
    monkeypatch.setattr(presence.Presence, "_is_beating", lambda *_: True)
    host, guest = near.pair(ANY_GAME)
    guest = guest.through(far)

    def stored():
        with far.shared.hall.store.engine.connect() as db:
            return presence.sightings.load(db, [host.table])[host.table][0]

    with guest.screen() as screen:
        with host.socket("/api/tables/{table}/live") as feed:
            feed.recv(PATIENCE)
            first = stored()
            wait_for(lambda: stored() > first + limits.CONNECTED_SECONDS)
            wait_for(lambda: guest.do("GET", "/presence")["host"]["connected"])
            assert guest.ask("PUT", "/seats/0/bot", {}).status_code == 403
        monkeypatch.setattr(limits, "AWAY_SECONDS", 0.1)
        wait_for(lambda: "Hand to the normal bot" in str(screen.catch_up().messages))
    assert guest.ask("PUT", "/seats/0/bot", {}).status_code == 200


def test_time_that_the_server_slept_through_makes_nobody_away(tmp_path, clock):
    with serving(tmp_path / "tables.sqlite") as server:
        _, guest = server.pair(ANY_GAME)
        clock(AWAY)
        assert guest.do("GET", "/presence")["host"] == {"connected": False, "away": False}


def test_a_restart_makes_nobody_away(tmp_path, clock):
    with serving(tmp_path / "tables.sqlite") as server:
        _, guest = server.pair(ANY_GAME)
    clock(AWAY)
    with serving(tmp_path / "tables.sqlite") as server:
        assert guest.through(server).ask("PUT", "/seats/0/bot", {}).status_code == 403
        clock(AWAY, server)
        assert guest.through(server).ask("PUT", "/seats/0/bot", {}).status_code == 200


def test_devices_and_links_of_the_first_schema_work_until_they_are_replaced(tmp_path):
    fixture = Path(__file__).parent / "fixtures" / "database-0001.sql"
    with contextlib.closing(sqlite3.connect(tmp_path / "old.sqlite")) as db, db:
        db.executescript(fixture.read_text(encoding="utf-8"))
        [(table,)] = db.execute("SELECT id FROM tables WHERE NOT finished")
        more = [("ann's phone", 0, False), ("ben's phone", 1, False), ("ben's link", 1, True)]
        rows = [(table, digest(key), seat, link) for key, seat, link in more]
        db.executemany("INSERT INTO grants VALUES (?, ?, ?, ?)", rows)
    with serving(tmp_path / "old.sqlite") as server:
        keys = ("ann", "ann's phone", "ben", "ben's phone", "ben's link")
        players = [Player(server, table, key) for key in keys]
        assert [seats for seats, _ in held(*players)] == [[0], [0], [1], [1], [1]]
        players[1].do("POST", "/seats/0/link")
        players[2].do("POST", "/seats/1/link")
        assert [seats for seats, _ in held(*players)] == [[0], [0], [1], [], []]
