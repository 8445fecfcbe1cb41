"""A profile takes over what was held as a guest, and never a rival's hand."""

import contextlib
import sqlite3

import pytest

from tests.table.club.people import as_host, bearer, everything_stored, held, joined, public, seats
from tests.table.positions import ANY_GAME
from tests.table.serving import Player
from tests.table.test_seats import adopt, last_said, opened
from tests.table.test_storage import FIXTURE


def test_a_guests_seat_and_pack_move_to_every_device_of_the_profile(club):
    host, guest = club.pair(ANY_GAME)
    headers = bearer(guest.key) | {"X-Host-Key": club.host_key}
    pack = club.post("/api/copies", json={"game": ANY_GAME}, headers=headers).json()["id"]
    assert "as Guest" in club.get("/sign-up", headers=bearer(guest.key)).text
    with guest.screen() as screen:
        ann = joined(club, guest.key)
        assert not screen.catch_up().status["belongs"]
    assert ann.taken == {"tables": [host.table], "packs": [pack], "left": []}
    phone = ann.again()
    assert held(phone.at(host), guest) == [[1], []]
    assert seats(host) == [("Player 1", None), (ann.name, ann.id)]
    assert last_said(host) == f"{ann.name} now plays from their profile."
    assert [each["yours"] for each in phone.do("GET", "/packs")] == [True]
    assert club.get("/api/packs", headers=bearer(guest.key)).json() == []
    assert host.move() or phone.at(host).move()


def test_at_a_shared_computer_nothing_moves_until_it_is_asked_for(club):
    _, guest = club.pair(ANY_GAME)
    ann = joined(club, guest.key, take_over=False)
    assert held(guest, ann.at(guest)) == [[1], []]
    assert ann.do("POST", "/profile/takeover", {"key": guest.key})["tables"] == [guest.table]
    assert held(guest, ann.at(guest)) == [[], [1]]


def test_of_several_seats_only_the_one_in_the_members_name_is_marked(club):
    def shared(*names):
        body = {"game": ANY_GAME, "seats": [{"kind": "person", "name": name} for name in names]}
        made = as_host(club, "POST", "/api/tables", body)
        return Player(club, made["table"]["id"], made["key"])

    named, unnamed = shared("Kim", "carla"), shared("Kim", "Lou")
    carla = joined(club, named.key, name="Carla").again(unnamed.key)
    assert held(carla.at(named), carla.at(unnamed)) == [[0, 1]] * 2
    assert seats(named) == [("Kim", None), ("Carla", carla.id)]
    assert seats(unnamed) == [("Kim", None), ("Lou", None)]
    as_owner = club.get(f"/tables/{named.table}", headers={"X-Host-Key": club.host_key})
    assert "set-cookie" not in as_owner.headers


def test_a_rivals_seat_reaches_the_profile_neither_by_signing_in_nor_by_a_link(club):
    ann = joined(club)
    host = ann.create("person", "open")
    rival = host.invite(1, "Guest")
    assert ann.again(rival.key).taken == {"tables": [], "packs": [], "left": [host.table]}
    assert adopt(host, rival.do("POST", "/seats/1/devices")).status_code == 409
    assert held(host, rival) == [[0], [1]]


def test_a_lent_seat_stays_its_owners_to_take_back(club):
    _, guest = club.pair(ANY_GAME)
    link = guest.do("POST", "/seats/1/devices")
    ann = joined(club, opened(guest, link).key)
    assert ann.again(link["key"]).taken["left"] == [guest.table]
    assert (held(ann.at(guest)), seats(guest)[1]) == ([[1]], ("Guest", None))
    guest.do("POST", "/seats/1/link")
    assert held(ann.at(guest), guest) == [[], [1]]


def test_a_tables_host_cannot_reissue_a_members_seat(club):
    host = club.create(ANY_GAME, "person", "open")
    joined(club).join(host)
    assert "signing in" in host.ask("POST", "/seats/1/reissue").json()["message"]


def test_a_damaged_table_moves_and_is_not_written_over(club):
    _, guest = club.pair(ANY_GAME)
    with club.shared.hall.store.engine.begin() as db:
        db.exec_driver_sql(f"UPDATE tables SET seats = '[\"rubble\"]' WHERE id = '{guest.table}'")
    assert joined(club, guest.key).taken["tables"] == [guest.table]
    assert "rubble" in everything_stored(club)


@pytest.mark.long
def test_a_key_of_the_first_release_is_taken_over_and_its_name_can_go(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
    with public(tmp_path / "old.sqlite") as server:
        ben = joined(server, "ben", name="Benedict")
        tables = [Player(server, table, "ann") for table in ben.taken["tables"]]
        assert held(*tables, *map(ben.at, tables)) == [[0], [0], [1], [1]]
        as_host(server, "DELETE", f"/api/members/{ben.id}")
        assert tables[1].state()["result"]["verdict"] == "Former member resigned. Ann wins."
        assert "Ben" not in str([each.do("GET", "/chat") for each in tables])
