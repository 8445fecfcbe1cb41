"""From an invitation to leaving the club, by keyboard, on pages that pass axe."""

import os

import pytest

from tests.accessibility.test_axe import violations
from tests.table import browser as chrome
from tests.table.club.people import PASSWORD, public

pytestmark = [pytest.mark.browser, pytest.mark.long]


def check(page):
    assert violations(page) == []
    for size in ("phone", "laptop"):
        chrome.resize(page, chrome.SIZES[size])
        assert not chrome.scrolls_sideways(page)
        if folder := os.environ.get("STARHALL_SHOTS"):
            name = page.url.rpartition("/")[2] or "home"
            page.screenshot(path=f"{folder}/{size}-{name}.png", full_page=name != "home")


def test_a_guest_joins_by_invitation_and_leaves(tmp_path, browser):
    page = chrome.new_page(browser, reduced_motion="reduce")
    page.set_default_timeout(20_000)
    with public(tmp_path / "tables.sqlite") as server:
        _, guest = server.pair("cosmos")
        cookies = {server.shared.cookie: guest.key, f"{server.shared.cookie}-host": server.host_key}
        page.context.add_cookies(
            [{"name": name, "value": value, "url": server.url} for name, value in cookies.items()]
        )
        page.goto(f"{server.url}/members")
        page.press("[name=uses]", "ArrowUp")
        page.keyboard.press("Enter")
        page.wait_for_selector("[data-cancel]")
        secret = page.input_value("#made-link").partition("#")[2]
        page.goto(f"{server.url}/sign-up#{secret}")
        assert "#" not in page.url
        check(page)
        page.fill("[name=name]", "Ann")
        page.keyboard.press("Tab")
        page.keyboard.insert_text(PASSWORD)
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#table-{guest.table} .member-mark")
        for path in ("members", "profile"):
            page.goto(f"{server.url}/{path}")
            check(page)
        page.fill("#leave [name=password]", PASSWORD)
        page.keyboard.press("Enter")
        page.press("#confirm-yes", "Enter")
        page.wait_for_selector("#sign-in")
        assert guest.state()["seats"][1]["name"] == "Former member"
        problems = list(page.problems)
        page.context.close()
    assert problems == []
