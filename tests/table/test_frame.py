"""What surrounds every board: tabs, close-ups, the buttons' places and the pace."""

import pytest

from tests.table import positions
from tests.table.browser import LAPTOP, PHONE, SIZES, resize, sit
from tests.table.positions import ANY_GAME, against_bots

pytestmark = [pytest.mark.browser, pytest.mark.long]

OPEN_TAB = "#tabs > [aria-selected=true]"
OFFER = """async (buttons) => {
  const { showPrompt } = await import("/static/table/controls.js");
  window.used ??= [];
  showPrompt({ text: "Decide." }, buttons.map((each) => (
    { ...each, control: { hint: each.label, run: () => used.push(each.label) } }
  )));
}"""
SKIP, PASS = {"label": "Skip", "corner": True}, {"label": "Pass", "final": True}


@pytest.fixture
def phone(sqlite_server, new_page):
    page = new_page(PHONE, has_touch=True)
    sit(page, against_bots(sqlite_server, positions.stages(ANY_GAME)[0]))
    return page


def call(page, module, function, *arguments):
    script = f"async (all) => (await import('/static/table/{module}.js')).{function}(...all)"
    return page.evaluate(script, list(arguments))


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_decision_opens_its_area_and_a_happening_does_until_a_tab_is_chosen(phone):
    assert phone.locator("#board .is-legal:visible").count()
    first = phone.inner_text(OPEN_TAB)
    closed = phone.locator(".region.is-closed:not(:empty)").evaluate_all(
        "all => all.map((each) => each.id.replace('region-', ''))"
    )
    call(phone, "areas", "follow", [], closed)
    assert phone.inner_text(OPEN_TAB) != first
    phone.tap(f"#tabs >> text={first}")
    call(phone, "areas", "follow", [], closed)
    assert phone.inner_text(OPEN_TAB) == first
    phone.keyboard.press("PageDown")
    assert phone.inner_text(OPEN_TAB) != first
    resize(phone, LAPTOP)
    assert phone.is_hidden("#tabs")


def test_a_small_card_is_read_before_a_finger_plays_it(phone):
    spot = phone.locator("#board .is-legal:visible").last
    spot.evaluate("""(spot) => {
      Object.assign(spot.dataset, { closeup: "large", readFirst: "" });
      const large = '<template data-closeup-of="large">In full</template>';
      spot.closest(".region").insertAdjacentHTML("beforeend", large);
      window.sent = 0;
      WebSocket.prototype.send = (text) => { sent += text !== "ping"; };
    }""")
    spot.tap()
    assert (phone.inner_text("#tip .closeup"), phone.evaluate("sent")) == ("In full", 0)
    phone.tap(".tip-play")
    if phone.is_visible("#confirm"):
        phone.tap("#confirm-yes")
    phone.wait_for_function("() => sent === 1")


def test_nothing_takes_the_place_of_skip(phone):
    for size in SIZES.values():
        resize(phone, size)
        phone.evaluate(OFFER, [SKIP])
        point = middle(phone, "#buttons .in-corner")
        for buttons in ([PASS], [{"label": "Build a wonder"}, {"label": "Cancel"}, PASS]):
            phone.evaluate(OFFER, buttons)
            phone.touchscreen.tap(*point)
            assert phone.evaluate("used") == [], size


def test_a_button_that_slides_under_a_finger_is_not_pressed(phone):
    phone.evaluate(OFFER, [{"label": "Collect"}])
    # Both presses bear one time, however slow the machine is.
    phone.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 }); 0")
    point = middle(phone, "#buttons > *")
    phone.mouse.click(*point)
    phone.evaluate(OFFER, [PASS])
    phone.mouse.click(*point)
    assert phone.evaluate("used") == ["Collect"]
    phone.mouse.click(*point)
    assert phone.evaluate("used") == ["Collect", "Pass"]


@pytest.mark.parametrize("count", [5, 40])
def test_a_turn_of_any_length_is_given_three_seconds(phone, count):
    frames = [{"opens_turn": at % count == 0} for at in range(2 * count)]
    times = [
        call(phone, "pacing", "timeFor", frame, frames[at + 1 :], False, 650)
        for at, frame in enumerate(frames)
    ]
    assert [round(sum(turn), -2) for turn in (times[:count], times[count:])] == [3000, 3000]


def test_a_rivals_summary_shows_where_the_log_does_not(phone):
    lines = [{"text": "Your turn", "summary": {"text": "<b> scored 7."}}]
    phone.evaluate("window.setTimeout = () => 0")
    call(phone, "recap", "showRecap", lines)
    assert phone.inner_text("#recap:visible") == "<b> scored 7."
    resize(phone, LAPTOP)
    assert phone.is_hidden("#recap")
    assert "random bot" in phone.inner_text("#side .seats")
