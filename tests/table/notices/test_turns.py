"""Who is told of their turn, when, and how often."""

import time
from types import SimpleNamespace

import pytest
from py_vapid import jwt

from starhall.table import limits
from starhall.table.notices import turns
from starhall.table.storage import outbox, schema
from tests.table.club.people import PASSWORD, everything_stored, joined
from tests.table.notices.outside import SERVICE, Browser, sending
from tests.table.positions import ANY_GAME
from tests.table.serving import wait_for
from tests.table.timing import pass_turn


def awaited(outside, member=None):
    """A table at which the turn has just passed to an absent guest with a subscription."""
    host = outside.server.create(ANY_GAME, "person", "open")
    guest = member.join(host) if member else host.invite(1, "<b>Gus</b>")
    browser = outside.subscribed(guest.key)
    pass_turn(host)
    return host, guest, browser


@pytest.mark.parametrize(
    ("company", "moves", "until", "due"),
    [
        (True, 0, 0, 1020),  # Gone before the turn came.
        (True, 0, 1005, 1020),  # Gone just before it.
        (True, 0, 1100, 1700),  # Saw it, and left.
        (True, 2, 1005, 1605),  # Left in the middle of it.
        (True, 0, 9000, 4600),  # Left the tab open.
        (False, 0, 1005, 1020),  # Left while the bots played.
        (False, 0, 1100, None),  # Alone, and is there or saw it.
    ],
)
def test_when_a_notice_is_due(company, moves, until, due, monkeypatch):
    monkeypatch.setattr(limits, "NOTICE_SECONDS", 20)
    monkeypatch.setattr(limits, "CONNECTED_SECONDS", 12)
    wait = turns.Wait(
        SimpleNamespace(rated=False, updated=1000), frozenset(), -1, moves, company, not company
    )
    assert turns.due_at(wait, until) == due


def test_one_signed_and_encrypted_push_a_wait(outside, monkeypatch):
    host, guest, browser = awaited(outside)
    [message] = outside.pushed(browser)
    assert message["title"].startswith("Your turn in ")
    assert message | {"title": ""} == {
        "title": "",
        "body": "Your game with Player 1 is waiting for you.",
        "path": f"/tables/{host.table}",
        "tag": host.table,
    }
    headers, key = outside.pushes[-1][1], outside.server.get("/api/notices").json()["push_key"]
    token, _, shown = headers["authorization"].removeprefix("vapid t=").partition(",k=")
    assert (shown, jwt.decode(token, key)["aud"]) == (key, f"https://{SERVICE}")
    assert (headers["host"], headers["content-encoding"]) == (SERVICE, "aes128gcm")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "REMINDER_SECONDS", 0)
        host.do("POST", "/chat", {"text": "Hurry"})
        assert guest.move(lambda legal: legal[-1])["your_turn"]
        assert len(outside.pushed(browser)) == 1
    pass_turn(guest)
    pass_turn(host)
    assert len(outside.pushed(browser)) == 2


def test_one_who_is_at_the_table_is_reminded_only_after_leaving(outside, monkeypatch):
    host, _, browser = awaited(outside)
    seen = schema.presence.update().filter_by(table_id=host.table)
    outside.sql(seen.values(until=time.time() + 60))
    assert outside.pushed(browser) == []
    outside.sql(seen.values(until=time.time()))
    assert outside.pushed(browser) == []
    monkeypatch.setattr(limits, "REMINDER_SECONDS", 0)
    assert len(outside.pushed(browser)) == 1


@pytest.mark.parametrize("deed", ["move", "state", "resign", "delete"])
def test_a_queued_notice_that_no_longer_holds_is_dropped(outside, deed):
    host, guest, browser = awaited(outside)
    outside.sweep()
    assert outside.sql(schema.outbox.select())
    deeds = {
        "resign": lambda: host.do("POST", "/seats/1/resign"),
        "delete": lambda: host.do("DELETE"),
    }
    (deeds.get(deed) or getattr(guest, deed))()
    assert outside.pushed(browser) == outside.sql(schema.outbox.select()) == []


@pytest.mark.long
@pytest.mark.parametrize("stays", [False, True])
def test_alone_against_a_bot_only_one_who_missed_the_turn_is_told(outside, stays):
    player = outside.server.create(ANY_GAME, "person", "random")
    wait_for(lambda: player.state()["your_turn"])
    browser = outside.subscribed(player.key)
    while player.move(lambda legal: legal[-1])["your_turn"]:
        pass
    wait_for(lambda: outside.server.shared.hall.rooms[player.table].owes(0))
    if stays:
        player.state()
    assert len(outside.pushed(browser)) == (not stays)


def test_a_failed_push_backs_off_and_expires(outside):
    *_, browser = awaited(outside)
    outside.push_answer, pauses = "503 Busy\r\nRetry-After: 45", []
    for tries in (1, 2, 3):
        assert len(outside.pushed(browser)) == tries
        pauses += [row.due - time.time() for row in outside.sql(schema.outbox.select())]
        outside.sql(schema.outbox.update().values(due=0))
    assert pauses == pytest.approx([45, 60, 120], abs=7)
    outside.sql(schema.outbox.update().values(expires=1))
    assert len(outside.pushed(browser)) == 3


@pytest.mark.parametrize("fault", ["410 Gone", "302 Found", "private", "failing"])
def test_a_dead_subscription_is_dropped(outside, fault):
    _, guest, browser = awaited(outside)
    outside.push_answer = "403 No" if fault == "failing" else fault
    if fault == "failing":
        outside.sql(schema.subscriptions.update().values(failing_since=1))
    if fault == "private":
        outside.addresses = ["10.0.0.1"]
    assert len(outside.pushed(browser)) == (fault != "private")
    assert outside.server.get("/api/notices", headers=guest.headers).json()["subscriptions"] == []


def test_subscribing_checks_the_caller_the_keys_and_the_address(outside):
    server, good = outside.server, Browser().json
    headers = server.create(ANY_GAME, "person", "open").headers
    assert server.put("/api/notices/push", json=good).status_code == 403
    bad = [{"keys": good["keys"] | {"p256dh": "B" * 87}}, {"endpoint": "http://a.test/"}, {}]
    for change in bad:
        outside.addresses = outside.addresses if change else ["100.64.0.1"]
        response = server.put("/api/notices/push", json=good | change, headers=headers)
        assert response.status_code == 400


def test_a_lease_keeps_others_off_until_it_is_over(outside):
    *_, browser = awaited(outside)
    outside.sweep()
    store = outside.server.shared.hall.store
    assert len(outside.run(store.write(outbox.claim, "push", 5))) == 1
    assert outside.pushed(browser) == []
    outside.sql(schema.outbox.update().values(due=0))
    assert len(outside.pushed(browser)) == 1


@pytest.mark.long
def test_waits_and_queued_notices_survive_a_restart(tmp_path):
    with sending(tmp_path / "tables.sqlite") as before:
        *_, queued = awaited(before)
        before.sweep()
        *_, unnoticed = awaited(before)
        key = before.server.shared.push_key
    with sending(tmp_path / "tables.sqlite") as after:
        assert [len(after.pushed(each)) for each in (queued, unnoticed)] == [1, 1]
        assert after.server.shared.push_key == key


@pytest.mark.services
def test_two_servers_send_each_notice_once(postgres):
    from concurrent.futures import ThreadPoolExecutor

    database = postgres.new_database()
    with sending(database) as one, sending(database) as two, ThreadPoolExecutor(2) as pool:
        browsers = [awaited(one)[2] for _ in range(8)]
        list(pool.map(lambda each: each.pushed(browsers[0]), (one, two)))
        assert [len(one.pushed(each) + two.pushed(each)) for each in browsers] == [1] * 8


def test_a_subscription_follows_a_guest_into_a_profile_and_ends_with_the_session(outside):
    _, guest, browser = awaited(outside)
    member = joined(outside.server, guest.key)
    other = member.again()
    [listed] = other.do("GET", "/notices")["subscriptions"]
    assert listed["service"] == SERVICE
    second = outside.subscribed(other.key)
    other.do("POST", "/notices/push/removal", {"endpoint": second.json["endpoint"]})
    assert second.path not in everything_stored(outside.server)
    member.do("DELETE", "/sessions/current")
    assert browser.path not in everything_stored(outside.server)
    last = outside.subscribed(other.key)
    other.do("POST", "/profile/deletion", {"password": PASSWORD})
    assert last.path not in everything_stored(outside.server)


def test_the_next_table_is_the_longest_wait_with_friends(outside):
    server, member = outside.server, joined(outside.server)
    alone = member.create("person", "person")
    first, second = (awaited(outside, member)[1] for _ in range(2))

    def next_after(table=""):
        return server.get(f"/next?after={table}", headers=first.headers).headers["location"]

    order = [each["id"] for each in member.do("GET", "/awaited")]
    assert order == [first.table, second.table, alone.table]
    assert next_after() == next_after(second.table) == f"/tables/{first.table}"
    assert next_after(first.table) == f"/tables/{second.table}"
    pass_turn(first)
    assert next_after() == f"/tables/{second.table}"
    assert server.get("/next").headers["location"] == "/"
