"""From a challenge to a new rating, on pages that pass axe."""

import os

import pytest

from tests.accessibility.test_axe import violations
from tests.table import browser as chrome
from tests.table.club.games import GAME, members, played, rated, resign, table
from tests.table.club.people import public
from tests.table.serving import Player

pytestmark = [pytest.mark.browser, pytest.mark.long]


def check(page, name, within=None):
    assert violations(page, within) == []
    for size in ("phone", "laptop"):
        chrome.resize(page, chrome.SIZES[size])
        assert not chrome.scrolls_sideways(page)
        if folder := os.environ.get("STARHALL_SHOTS"):
            page.evaluate("document.adoptedStyleSheets = []")
            page.screenshot(path=f"{folder}/{size}-{name}.png")


def test_a_member_challenges_from_the_board_and_sees_the_new_rating(tmp_path, browser):
    page = chrome.new_page(browser, painted=False, reduced_motion="reduce")
    page.set_default_timeout(15_000)
    with public(tmp_path / "tables.sqlite") as server:
        ann, ben, cy = members(server, 3)
        resign(played(rated(ben, ann, listed=True))[0])
        table(cy, ann, rated=True)
        table(cy, "open", "easy", listed=True, hints=True, options={"open_discards": True})
        session = {"name": f"{server.shared.cookie}-session", "value": ann.key, "url": server.url}
        page.context.add_cookies([session])
        for name, path in [
            ("lobby", "lobby"),
            ("player", f"players/{ben.id}"),
            ("board", "ratings"),
        ]:
            page.goto(f"{server.url}/{path}")
            check(page, name)
        page.press(f"[href='/games/{GAME}?challenge={ben.id}']", "Enter")
        page.check("#hints")
        assert "will be unrated. It has hints." in page.inner_text("#rating-terms")
        page.uncheck("#hints")
        assert page.is_checked("#rated")
        check(page, "setup", "#setup")
        page.press("#start", "Enter")
        page.wait_for_url("**/tables/*")
        chrome.settled(page)
        rival = Player(server, page.url.rpartition("/")[2], ben.key)
        ben.do("POST", f"/challenges/{rival.table}/accept")
        played([ann.at(rival), rival])
        gain = resign(rival)["result"]["ratings"][0]
        page.wait_for_selector("#scores[open] #rating-changes")
        assert f"+{gain['after'] - gain['before']}" in page.inner_text("#rating-changes")
        check(page, "ending", "#scores")
        page.goto(f"{server.url}/lobby")
        page.press("[data-join]", "Enter")
        page.wait_for_url("**/tables/*")
        problems = list(page.problems)
        page.context.close()
    assert problems == []
