"""Whatever can be played is within easy reach: by keyboard, on a phone and in a low window."""

import pytest

from starhall.draw.board import Board, board_for
from tests.table import positions
from tests.table.browser import PHONE, in_sight, sit
from tests.table.positions import ANY_GAME, GAMES, against_bots

pytestmark = [pytest.mark.browser, pytest.mark.long]

LAPTOP = {"width": 1280, "height": 720}
MOST_TAB_STOPS = 12
FOCUSED = "document.activeElement.dataset.key"
TALL_BOARD = """async (tops) => {
  const { showPrompt } = await import("/static/table/controls.js");
  board.style = "display: block; height: 3000px";
  board.innerHTML = Object.entries(tops).map(([name, top]) => (
    `<p data-spot="${name}" style="position: absolute; top: ${top}px">${name}</p>`
  )).join("");
  const spots = Object.fromEntries(Object.keys(tops).map((name) => [name, { hint: name }]));
  showPrompt({ text: "Decide.", spots });
}"""


def prompt_of(match):
    seen = match.state.seen_by(match.state.current_seat)
    return board_for(match.game).prompt(seen, "AB", ())


def busiest(name):
    """The early position with the most to click."""
    return max(
        positions.stages(name, pack="house")[:30],
        key=lambda match: len(prompt_of(match).controls()),
    )


@pytest.mark.parametrize("name", GAMES)
def test_few_tabs_cross_the_board_and_arrows_miss_nothing(sqlite_server, new_page, name):
    page = new_page(LAPTOP)
    sit(page, against_bots(sqlite_server, busiest(name)))
    assert page.evaluate("stage.scrollHeight <= stage.clientHeight && board.clientWidth > 1000")
    stops = page.eval_on_selector_all("[data-key]", "all => all.map((each) => each.tabIndex)")
    assert 0 < stops.count(0) <= MOST_TAB_STOPS
    page.keyboard.press("Home")
    page.evaluate(f"window.met = [{FOCUSED}]")
    page.evaluate(f"addEventListener('focusin', () => met.push({FOCUSED}))")
    for _ in stops[1:]:
        page.keyboard.press("ArrowRight")
    assert len(set(page.evaluate("met"))) == len(stops)
    for _ in range(3):
        page.keyboard.press("Home")
        page.keyboard.press("Enter")
        if page.is_visible("#confirm"):
            break
        page.wait_for_selector("body.is-owed[data-state=ready]")
        assert page.evaluate(FOCUSED), "the focus goes to the next thing to play"


def test_the_end_key_goes_to_the_main_button(sqlite_server, new_page):
    def fits(match, _):
        prompt = prompt_of(match)
        return prompt.spots and any(button.primary for button in prompt.buttons)

    page = new_page()
    sit(page, against_bots(sqlite_server, positions.before(fits)[0]))
    page.keyboard.press("Home")
    assert page.locator("#board .is-legal:focus").count() == 1
    page.keyboard.press("End")
    assert page.locator("#buttons .primary:focus").count() == 1


def test_without_a_button_the_end_key_goes_to_the_last_spot(sqlite_server, new_page):
    def fits(match, _):
        return not (prompt_of(match).buttons or prompt_of(match).choices or match.can_undo())

    page = new_page()
    sit(page, against_bots(sqlite_server, positions.before(fits)[0]))
    page.keyboard.press("End")
    assert page.evaluate(FOCUSED) == page.locator("#board .is-legal").last.get_attribute("data-key")


def test_a_board_without_tabs_scrolls_to_what_glows_and_points_to_the_rest(
    sqlite_server, new_page, monkeypatch
):
    match = positions.stages(ANY_GAME)[0]
    monkeypatch.setattr(type(board_for(match.game)), "layout", Board.layout)
    page = new_page(PHONE, has_touch=True, reduced_motion="reduce")
    sit(page, against_bots(sqlite_server, match))
    page.evaluate(TALL_BOARD, {"near-1": 1000, "near-2": 1100, "far": 2500})
    assert in_sight(page, "[data-spot^=near]")
    assert (page.is_visible("#more-above"), page.inner_text("#more-below:visible")[0]) == (
        False,
        "1",
    )
    page.tap("#more-below")
    assert in_sight(page, "[data-spot=far]")
    assert page.inner_text("#more-above:visible")[0] == "2"
    assert page.is_hidden("#more-below")
