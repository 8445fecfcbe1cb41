"""Signing in and out, passwords, recovery, and the limits on guessing."""

import asyncio
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from starhall.table import limits
from starhall.table.club import guessing, passwords
from starhall.table.errors import TooMany
from starhall.table.storage import schema
from tests.table.club.people import (
    NEW_PASSWORD,
    PAGE,
    PASSWORD,
    Member,
    as_host,
    bearer,
    held,
    joined,
    public,
)
from tests.table.positions import ANY_GAME
from tests.table.serving import Player
from tests.table.test_seats import opened
from tests.table.test_sockets import closing_code

LIVE = "/api/tables/{table}/live"
WRONG = "not the password"


@pytest.fixture
def few_guesses(monkeypatch, club):
    for name, burst in [("BY_ONE", 2), ("AT_A_NAME", 4), ("FROM_AN_ADDRESS", 3)]:
        monkeypatch.setattr(limits, f"GUESSES_{name}", limits.Rate("guesses", burst, 1 / 900))
    yield
    with club.shared.hall.store.engine.begin() as db:
        db.execute(schema.guesses.delete())


def test_signing_one_device_out_closes_only_its_sockets(club):
    laptop = joined(club)
    phone, table = laptop.again(), laptop.create("person", "person")
    [other] = [each["id"] for each in laptop.do("GET", "/sessions") if not each["current"]]
    assert joined(club).ask("DELETE", f"/sessions/{other}").status_code == 404
    with phone.at(table).screen() as lost, table.screen() as kept:
        assert lost.status["belongs"]
        laptop.do("DELETE", f"/sessions/{other}")
        assert closing_code(lost.socket) == 1013
        assert kept.catch_up().status["belongs"]
    assert held(table, phone.at(table)) == [[0, 1], []]


def test_signing_out_everywhere_ends_ones_own_links_and_no_rivals(club):
    ann = joined(club)
    phone, host = ann.again(), ann.create("person", "open")
    rival = host.invite(1, "Guest")
    link = host.do("POST", "/seats/0/devices", {"host": True})
    lent, program = opened(host, link), Player(club, host.table, link["key"])
    rivals_phone = opened(rival, rival.do("POST", "/seats/1/devices"))
    pack = ann.do("POST", "/copies", {"game": ANY_GAME})["id"]
    keys = [ann.key]
    for _ in range(2):
        made = club.post(
            f"/api/packs/{pack}/link", headers=bearer(keys[-1]) | {"X-Host-Key": club.host_key}
        ).json()
        keys.append(club.post(f"/api/packs/{pack}/adopt", json={"key": made["key"]}).json()["key"])
    with phone.at(host).socket(LIVE) as feed:
        ann.do("DELETE", "/sessions")
        assert closing_code(feed) == 1013
    assert held(host, phone.at(host), lent, program, rival, rivals_phone) == [[]] * 4 + [[1]] * 2
    assert not lent.state()["you_host"]
    assert [club.get("/api/packs", headers=bearer(key)).json() for key in keys] == [[]] * 3
    back = ann.again()
    assert (held(back.at(host)), len(back.do("GET", "/packs"))) == ([[0]], 1)


def test_a_new_password_needs_the_old_and_ends_the_other_sessions(club):
    ann = joined(club)
    phone, body = ann.again(), {"password": PASSWORD, "new_password": NEW_PASSWORD}
    assert ann.ask("PUT", "/profile/password", body | {"password": WRONG}).status_code == 403
    ann.do("PUT", "/profile/password", body)
    assert (ann.is_signed_in(), phone.is_signed_in()) == (True, False)
    assert [ann.sign_in(password=each).status_code for each in body.values()] == [403, 201]


def test_only_the_latest_recovery_link_works_once_and_for_a_time(club):
    ann = joined(club)

    def link():
        return as_host(club, "POST", f"/api/members/{ann.id}/recovery")["url"].partition("#")[2]

    def recover(key, password=NEW_PASSWORD):
        return club.post("/api/recovery", json={"key": key, "password": password})

    older, key = link(), link()
    assert [recover(older).status_code, recover(key, "short").status_code] == [403, 400]
    assert ann.is_signed_in()
    assert Member(club, recover(key)).id == ann.id
    assert (ann.is_signed_in(), recover(key).status_code) == (False, 403)
    late = link()
    with club.shared.hall.store.engine.begin() as db:
        db.execute(schema.recoveries.update().values(expires=1))
    assert recover(late).status_code == 403
    assert ann.sign_in(password=NEW_PASSWORD).status_code == 201


def test_a_page_keeps_its_session_in_a_cookie_that_no_answer_shows(club):
    ann = joined(club)
    body = {"name": ann.name, "password": PASSWORD}
    shared = club.post("/api/sessions", json=body | {"shared": True}, headers=PAGE)
    [cookie] = shared.headers.get_list("set-cookie")
    assert ("HttpOnly" in cookie, "Max-Age" in cookie, shared.json()["key"]) == (True, False, None)
    made = club.post("/api/tables", json={"game": ANY_GAME, "seats": [{"kind": "person"}] * 2})
    assert made.json()["key"] is None
    assert "set-cookie" not in club.get(f"/tables/{made.json()['table']['id']}").headers
    assert ann.name in club.get("/profile").text
    club.post("/api/sessions", json=body, headers=PAGE)
    assert [each["shared"] for each in ann.do("GET", "/sessions")] == [False, False]
    club.delete("/api/sessions/current")
    assert club.get("/profile").status_code == 303


def test_signing_in_leads_on_only_within_the_site(club):
    for then, wanted in [("/join/0a", "/join/0a"), ("//example.org", "/"), ("/games/a\\b", "/")]:
        assert f'data-then="{wanted}"' in club.get("/sign-in", params={"then": then}).text


def test_sessions_are_few_and_end_unless_they_are_used(club, monkeypatch):
    monkeypatch.setattr(limits, "SESSIONS_A_PROFILE", 2)
    oldest = joined(club)
    own, shared = oldest.again(), oldest.again(shared=True)
    assert not oldest.is_signed_in()
    mine = schema.sessions.update().filter_by(profile_id=own.id)
    with club.shared.hall.store.engine.begin() as db:
        db.execute(mine.values(used=1, expires=2**32))
    assert shared.is_signed_in()
    renewed = {each["shared"]: each["expires"] != 2**32 for each in own.do("GET", "/sessions")}
    assert renewed == {False: True, True: False}
    with club.shared.hall.store.engine.begin() as db:
        db.execute(mine.values(expires=1))
    assert not own.is_signed_in()


@pytest.mark.usefixtures("few_guesses")
def test_one_address_cannot_lock_a_member_out_and_many_cannot_lock_out_their_device(club):
    ann = joined(club)

    def guesses(address, **body):
        return [ann.sign_in(address=address, password=WRONG, **body).status_code for _ in range(3)]

    assert guesses("192.0.2.7") == guesses("192.0.2.9", name="Nobody") == [403, 403, 429]
    assert 800 < int(ann.sign_in(address="192.0.2.7").headers["retry-after"]) <= 900
    assert [ann.sign_in().status_code for _ in range(3)] == [201] * 3
    assert guesses("192.0.2.7", name="Another") == [403, 429, 429]
    assert guesses("192.0.2.8") == [403, 403, 429]
    assert ann.sign_in().status_code == ann.sign_in(device=joined(club).device).status_code == 429
    assert ann.sign_in(address="192.0.2.7", device=ann.device).status_code == 201
    assert guesses("192.0.2.1", device=ann.device) == [403, 403, 429]


@pytest.mark.usefixtures("few_guesses")
def test_a_session_cannot_be_used_to_guess_the_password(club):
    ann = joined(club)
    tries = [ann.ask("POST", "/profile/deletion", {"password": WRONG}) for _ in range(3)]
    assert [each.status_code for each in tries] == [403, 403, 429]


def test_a_household_on_ipv6_is_one_address():
    assert guessing.by_stranger("a", "2001:db8::1") == guessing.by_stranger("a", "2001:db8::2:3")
    assert guessing.by_stranger("a", "::ffff:192.0.2.1") == guessing.by_stranger("a", "192.0.2.1")


def test_hashes_leave_the_event_loop_free_and_only_so_many_wait(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(passwords, "_matches", lambda *_: release.wait(60))
    monkeypatch.setattr(limits, "HASHES_WAITING", 1)

    async def crowd(hashing):
        tries = [asyncio.create_task(hashing.matches("a", "b")) for _ in range(3)]
        await asyncio.sleep(0)
        with pytest.raises(TooMany):
            await hashing.hash("one more")
        release.set()
        return await asyncio.gather(*tries)

    hashing = passwords.Passwords()
    assert asyncio.run(crowd(hashing)) == [True] * 3
    hashing.close()


@pytest.mark.long
@pytest.mark.usefixtures("few_guesses")
def test_another_server_on_the_database_knows_the_guesses_and_the_sessions(club, database):
    ann = joined(club)
    table = ann.create("person", "person")
    with public(database) as other:
        for _ in range(2):
            ann.sign_in(password=WRONG)
        ann.server = other
        assert (ann.sign_in().status_code, ann.is_signed_in()) == (429, True)
        if club.shared.hall.store.is_shared:
            with table.socket(LIVE) as feed:
                feed.recv(10)
                ann.do("DELETE", "/sessions")
                with pytest.raises(ConnectionClosed, match="1013"):
                    feed.recv(10)
