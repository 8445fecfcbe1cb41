"""The lessons, the rule links and the home page's short cuts, by clicks."""

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.table.play.lesson import lesson_for
from starhall.table.web.rule_links import has_aid, links_of
from tests.conformance.players import GAMES
from tests.table.browser import PHONE, click_through, device, log_of, settled
from tests.table.learning.clicks import LESSONS, begin, follow

pytestmark = [pytest.mark.browser, pytest.mark.long]

LINKED = [name for name in GAMES if links_of(board_for(starhall.load(name))).board]

_WITHOUT_A_RULE = """
async () => {
  const { ruleFor } = await import("/static/table/help.js");
  const pieces = [...document.querySelectorAll("#board :is([data-tip], [data-spot])")];
  return pieces.filter((each) => !ruleFor(each)).map((each) => each.outerHTML.slice(0, 99));
}
"""


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize(("name", "which"), LESSONS)
def test_a_lesson_is_played_to_its_end_across_a_reload(
    sqlite_server, new_page, name, which, size, by
):
    lesson = lesson_for(name, which)
    pages = len(lesson.pages)
    page = begin(new_page(**device(size, by)), sqlite_server, name, which)
    steps = []
    for until in (pages // 2, None):
        if by == "keyboard":
            page.keyboard.press("Shift")
            page.focus("[data-pointed]")
        steps += follow(page, by, until)
        assert page.evaluate(_WITHOUT_A_RULE) == []
        page.reload()
        settled(page)
    assert sorted(set(steps)) == list(range(1, pages + 1))
    assert page.is_hidden("#lesson")
    if lesson.pages[-1].start.is_over:
        assert page.is_visible("#scores .ending")
    else:
        assert click_through(page, most=3) == 3


@pytest.mark.parametrize("name", LINKED)
def test_play_now_seats_a_bot_and_the_aid_fits_a_phone(sqlite_server, new_page, name):
    page = new_page(PHONE, has_touch=True)
    page.goto(sqlite_server.url)
    page.click(f"[data-play-now={name}]")
    page.wait_for_selector("body.is-owed[data-state=ready]", state="attached")
    assert "normal bot" in page.text_content("#panel-people")
    page.tap("#rule")
    page.wait_for_selector("#help[open] .rules :is(h2, h3)")
    assert page.locator("#help .rules h1").count() == 0
    if has_aid(board_for(starhall.load(name))):
        page.tap("#help-aid")
        page.wait_for_selector("#help .aid section")
        assert page.eval_on_selector("#help-body", "e => e.scrollHeight <= e.clientHeight")


def test_one_click_opens_the_rule_of_a_piece_and_plays_nothing(sqlite_server, new_page):
    page = begin(new_page(), sqlite_server, "cosmic-run")
    follow(page, "mouse", until=3)
    before = log_of(page)

    def heading():
        found = page.text_content("#help[open] .rules :is(h2, h3)")
        page.keyboard.press("Escape")
        return found

    page.click("[data-spot=planet-1]", button="right")
    assert heading() == "2. Roll and assign"
    page.click(".cr-find")
    assert heading() == "3. Collect"
    page.focus("[data-spot=planet-1]")
    page.keyboard.press("?")
    page.click("#help[open] a[href='#crystals']")
    page.wait_for_selector("#help h2:text-is('Crystals')")
    assert log_of(page) == before


def test_a_tip_offers_the_rule_to_a_finger(sqlite_server, new_page):
    page = begin(new_page(PHONE, has_touch=True), sqlite_server, "cosmic-run")
    follow(page, "touch", until=3)
    page.tap("[data-spot=planet-2]", force=True)
    page.wait_for_selector("#tip:has-text('not what this step asks for')")
    page.tap("#tip button")
    assert page.text_content("#help[open] .rules h3") == "2. Roll and assign"
