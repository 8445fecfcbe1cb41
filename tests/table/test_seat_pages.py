"""Taking, moving and losing a seat in a browser, and the shortcuts on any keyboard."""

import pytest

from starhall.table import limits
from tests.table import positions
from tests.table.browser import PHONE, settled, sit
from tests.table.positions import ANY_GAME

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_a_browser_that_keeps_no_cookies_is_told_and_takes_nothing(sqlite_server, new_page):
    host, page = sqlite_server.create(ANY_GAME, "person", "open"), new_page()
    posted = []

    def without_cookies(route):
        posted.append(route.request.url.removeprefix(sqlite_server.url))
        page.context.clear_cookies()
        route.fulfill(json=sqlite_server.post("/cookies", headers={"Cookie": ""}).json())

    page.route(
        lambda url: url.endswith(("/cookies", "/join", "/adopt", "/tables")), without_cookies
    )
    page.goto(host.state()["invite_url"])
    page.fill("#name", "Ben")
    page.keyboard.press("Enter")
    page.wait_for_selector("#problem:has-text('blocks cookies')")
    page.goto(host.do("POST", "/seats/0/link")["url"])
    page.wait_for_selector("#problem:has-text('blocks cookies')")
    page.goto(sqlite_server.url)
    page.locator("[data-play-now]").first.click()
    page.wait_for_selector("#toast:has-text('blocks cookies')")
    assert set(posted) == {"/cookies"}


def test_the_host_moves_to_a_phone_and_then_shuts_it_out(sqlite_server, new_page):
    host, _ = sqlite_server.pair(ANY_GAME)
    laptop, phone = new_page(), new_page(PHONE)
    sit(laptop, host)
    phone.goto(f"{sqlite_server.url}/seat/{host.table}#old")
    phone.wait_for_selector("#problem:has-text('replaced')")
    phone.problems.clear()
    laptop.click("[data-open=people]")
    laptop.click("[data-add-device]")
    laptop.wait_for_selector("#private-host")
    phone.goto(laptop.input_value("#private-link"))
    phone.wait_for_selector("[data-reissue]", state="attached")
    laptop.keyboard.press("Escape")
    laptop.click("[data-open=people]")
    laptop.click("[data-replace-link]")
    laptop.click("#confirm-yes")
    phone.wait_for_selector("#toast:has-text('no longer has a seat')")
    assert phone.locator(".watching").count() == 1


def test_a_lost_seat_is_reissued(sqlite_server, new_page, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTED_SECONDS", 0)
    host, guest = sqlite_server.pair(ANY_GAME)
    page, lost = new_page(), new_page(PHONE)
    sit(page, host)
    page.click("[data-open=people]")
    page.click("[data-reissue]")
    page.click("#confirm-yes")
    page.wait_for_selector("#reissued")
    lost.goto(page.input_value("#reissued-link"))
    lost.click("text=Continue")
    lost.wait_for_selector("#person-1 [data-resign]", state="attached")
    assert guest.state()["your_seats"] == []


def test_undo_and_the_rule_key_on_any_layout(sqlite_server, new_page):
    match, actions = positions.before_undoable()
    player, page = sqlite_server.upload(match.to_record()), new_page()
    link = player.do("POST", f"/seats/{match.state.current_seat}/link")
    page.goto(link["url"])
    settled(page)
    player.do("POST", "/moves", {"position": player.state()["position"], "actions": actions})
    page.wait_for_selector("#buttons >> text=Undo")
    settled(page)
    presses = [
        ({"key": "z", "code": "KeyY"}, True),  # German
        ({"key": "Z", "code": "KeyZ"}, True),  # Caps Lock
        ({"key": "\u044f", "code": "KeyZ"}, True),  # Russian
        ({"key": "y", "code": "KeyZ"}, False),  # German
        ({"key": ";", "code": "KeyZ"}, False),  # Dvorak
        ({"key": "Z", "code": "KeyZ", "shiftKey": True}, False),
        ({"key": "z", "code": "KeyZ", "altKey": True}, False),
    ]
    undoes = "async (press) => (await import('/static/table/shortcuts.js')).isUndo(press)"
    for press, expected in presses:
        assert page.evaluate(undoes, press | {"ctrlKey": True}) == expected, press
    page.dispatch_event("body", "keydown", presses[2][0] | {"ctrlKey": True})
    page.wait_for_selector("#buttons >> text=Undo", state="detached")
    page.dispatch_event("body", "keydown", {"key": "\u061f"})
    page.wait_for_selector("dialog[open]")
