"""Every game, from the home page to its end screen, in a real browser."""

import pytest

from starhall import Match
from tests.table.browser import (
    DESKTOP,
    PHONE,
    click_through,
    log_of,
    scrolls_sideways,
    settled,
    tap_through,
)
from tests.table.positions import GAMES

pytestmark = pytest.mark.browser


def begin(page, server, name):
    page.goto(server.url)
    page.click(f"a.button[href='/games/{name}']")
    page.check("[name=players][value='2']")
    page.select_option("[data-seat='1'] select", "bot:random")
    page.click("#start")
    settled(page)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played_by_touch_on_a_phone(sqlite_server, new_page, name):
    page = new_page(PHONE, has_touch=True)
    begin(page, sqlite_server, name)
    assert tap_through(page) > 10
    assert page.is_visible("#scores")
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played_by_clicks(sqlite_server, new_page, name):
    page = new_page()
    begin(page, sqlite_server, name)
    assert page.evaluate("stage.scrollHeight <= stage.clientHeight"), "the board must fit"
    page.set_viewport_size(PHONE)
    assert not scrolls_sideways(page)
    click_through(page, most=5)
    page.set_viewport_size(DESKTOP)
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
