"""Clocks in the browser. Both the server's time and the page's move only when a test says so."""

import pytest
from playwright.sync_api import expect

from tests.accessibility.test_axe import violations
from tests.table.browser import LAPTOP, PHONE, in_sight, resize, settled, sit
from tests.table.measure import measure
from tests.table.timing import GAME, clocks, seated, stopped

pytestmark = [pytest.mark.browser, pytest.mark.long]

OWN_STOPWATCH = "window.passed = 0; performance.now = () => window.passed * 1000"


def test_a_clock_is_chosen_at_set_up(sqlite_server, new_page):
    page = new_page()
    page.goto(f"{sqlite_server.url}/games/{GAME}")
    page.check("[name=players][value='2']")
    assert not page.is_visible("#clock")
    page.select_option(".seat-row[data-seat='1'] select", "open")
    page.select_option("#clock", "slow")
    page.fill("[name=days]", "5")
    page.click("#start")
    settled(page)
    expect(page.locator("#clock-terms")).to_contain_text("Each player has 5 days a turn.")
    expect(page.locator("#clocks > p")).to_be_visible()


def test_four_clocks_fit_tick_warn_and_let_the_others_end_the_game(sqlite_server, new_page):
    with stopped(sqlite_server) as elapse:
        host, guest, *_ = seated(sqlite_server, "Bo", "Cleo", "Dmitri")
        page = new_page(LAPTOP)
        page.add_init_script(f"{OWN_STOPWATCH}; Date.now = () => 1 + window.passed * 1000")
        sit(page, host)
        figures = page.locator("#clocks .figures")
        expect(figures).to_have_text(["5:00"] * 4)
        assert measure(page).faults(by_touch=False) == {}
        resize(page, PHONE)
        assert measure(page).faults(by_touch=True) == {}
        assert in_sight(page, "#clocks .figures")
        page.evaluate("window.passed = 265")
        expect(figures).to_have_text(["0:45", "5:00", "5:00", "5:00"])
        expect(page.get_by_role("alert")).to_contain_text("you have 45 seconds left")
        elapse(311)
        expect(page.get_by_role("alert")).to_contain_text("you can still move")
        assert not page.is_visible("#late")

        sit(page, guest)
        expect(page.get_by_role("status")).to_contain_text("Player 1 is out of time.")
        page.evaluate("document.adoptedStyleSheets = []")
        assert violations(page, "#clocks") == []
        page.click("[data-forfeit]")
        page.click("#confirm-yes")
        expect(page.locator("#scores")).to_contain_text("out of time")
        assert clocks(host)["running"] is None
