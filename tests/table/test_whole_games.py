"""Every game, from the home page to its end screen, in a real browser."""

import pytest

from starhall import Match
from tests.table.browser import (
    LAPTOP,
    PHONE,
    click_through,
    device,
    key_through,
    log_of,
    resize,
    scrolls_sideways,
    settled,
    tap_through,
)
from tests.table.positions import GAMES

pytestmark = pytest.mark.browser

QUICKEST = "how-to-save-a-world"


def begin(page, server, name):
    page.goto(server.url)
    page.click(f"a.button[href='/games/{name}']")
    page.check("[name=players][value='2']")
    page.select_option("[data-seat='1'] select", "bot:random")
    page.click("#start")
    settled(page)


@pytest.mark.long
@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played_by_hand(sqlite_server, new_page, name, size, by):
    page = new_page(**device(size, by))
    begin(page, sqlite_server, name)
    assert (key_through(page) if by == "keyboard" else tap_through(page, by == "mouse")) > 10
    assert page.is_visible("#scores")
    assert not scrolls_sideways(page)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.long] * (name != QUICKEST)) for name in GAMES]
)
def test_a_whole_game_is_played_by_clicks(sqlite_server, new_page, name):
    page = new_page()
    begin(page, sqlite_server, name)
    resize(page, PHONE)
    assert not scrolls_sideways(page)
    click_through(page, most=10)
    resize(page, LAPTOP)
    assert click_through(page) > 10
    table = page.url.rpartition("/")[2]
    match = Match.from_record(sqlite_server.get(f"/api/tables/{table}/record").json())
    assert match.state.is_over
    totals = page.locator("#scores tfoot td").all_inner_texts()
    assert totals == [str(score) for score in match.state.scores()]
    lived_through = log_of(page), page.inner_text("#board")
    page.reload()
    settled(page)
    assert (log_of(page), page.inner_text("#board")) == lived_through
