"""The editor in a browser, as an owner uses it."""

import pytest

from starhall.table import limits
from tests.table.browser import PHONE

pytestmark = [pytest.mark.long, pytest.mark.browser]

GAME = "how-to-save-a-world"
AMBIGUOUS = "Gain 1 Energy and gain 1 Mineral or gain 2 VP."


@pytest.fixture
def page(sqlite_server, new_page, monkeypatch):
    monkeypatch.setattr(limits, "PACK_GAMES", 1)
    opened = new_page()
    opened.goto(f"{sqlite_server.url}/games/{GAME}/components?pack=house@1")
    opened.click("text=Enter my copy")
    opened.click("#parts >> text=Actions")
    at(opened, "Site Survey")
    return opened


def at(page, title):
    page.wait_for_selector(f"#component-title:has-text('{title}')")
    page.wait_for_load_state()  # The title shows before the script has placed the cursor.


def type_in(page, text):
    for letter in text:
        page.keyboard.press({"\t": "Tab", "\n": "Enter"}.get(letter, letter))


def refused(page):
    """The browser reports a refusal's status."""
    page.problems[:] = [each for each in page.problems if "Failed to load" not in each]


def test_a_deck_is_replaced_by_keyboard_and_played(page):
    page.click("[data-open=replace]")
    page.click("text=Take them out")
    at(page, "New card")
    assert "must be starters" in page.inner_text("#faults")
    type_in(page, "<i>Dig\tgain mineral 3")
    page.wait_for_selector("#picture:has-text('<i>Dig'):has-text('Gain 3 Mineral')")
    page.keyboard.press("Escape")
    type_in(page, "\tmoon + planet\t4\t \nSecond")  # Nothing waits for the next card.
    page.wait_for_selector("#picture:has-text('Second')")
    assert page.input_value("#field-name") == "Second"
    assert page.inner_text("#parts a:has-text('<i>Dig') small") == "\xd74"
    assert page.locator("#faults").count() == 0
    page.click("[data-play]")
    page.click("#start")
    page.wait_for_function("() => document.querySelector('#board')?.textContent.includes('<i>Dig')")


def test_a_wrong_line_is_marked_outlasts_a_reload_and_can_be_played_by_hand(page):
    page.goto(page.url.partition("/packs/")[0] + "/games/cosmos/components?pack=house@1")
    page.click("text=Enter my copy")
    at(page, "Attract")
    type_in(page, "\tscore 2 xyzzy")
    page.reload()
    assert page.inner_text("[data-field=effect] mark") == "xyzzy"
    page.press("#field-name", "Enter")
    page.wait_for_selector("#field-effect:focus")
    page.click("[data-field=effect] [data-by-hand]")
    assert page.input_value("#field-printed_text") == "score 2 xyzzy"
    page.keyboard.press("Enter")
    assert "Attract is played by hand" in page.inner_text(".hand-notice:not(#base)")
    page.click("text=Revisions")
    assert "xyzzy" in page.inner_text("table")
    page.click("text=Restore it")
    at(page, "Attract")
    assert page.input_value("#field-printed_text") == ""
    refused(page)


def test_a_page_that_was_drawn_before_its_draft_arrived_catches_up(page):
    outdated = page.request.get(page.url).text()
    page.fill("#field-name", "Half")
    page.wait_for_selector("#kept:has-text('Draft kept')")
    page.route(page.url, lambda route: route.fulfill(body=outdated, content_type="text/html"))
    page.reload()
    page.wait_for_function("() => document.querySelector('#field-name').value === 'Half'")
    page.fill("#field-name", "Whole")
    page.keyboard.press("Enter")
    page.wait_for_selector("#parts a:has-text('Whole')")


def test_a_draft_whose_answer_was_lost_is_no_conflict(page):
    def lose(route):
        route.fetch()
        route.abort()

    page.route("**/draft", lose, times=1)
    page.fill("#field-name", "Half")
    page.wait_for_selector("#toast:has-text('cannot be reached')")
    page.fill("#field-name", "Whole")
    page.wait_for_selector("#kept:has-text('Draft kept')")
    assert page.is_hidden("#conflict")
    refused(page)


def test_initials_are_completed_however_fast_they_are_typed(page):
    type_in(page, "\tg2e\t\tmoon\n")
    at(page, "Seed Drive")
    page.keyboard.press("PageUp")
    at(page, "Site Survey")
    saved = [page.input_value(f"#field-{name}") for name in ("effect", "tags")]
    assert saved == ["Gain 2 Energy.", "moon"]
    type_in(page, "\tgain 3 ")
    second = page.locator(".line li").nth(1)
    page.keyboard.press("ArrowDown")
    page.wait_for_selector(".line li:nth-child(2)[aria-selected=true]")
    label = second.evaluate("option => option.firstChild.textContent")
    page.keyboard.press("Enter")
    assert page.input_value("#field-effect").strip().endswith(label)


def test_a_line_with_two_meanings_offers_both(page):
    page.fill("#field-effect", AMBIGUOUS)
    page.keyboard.press("Escape")
    page.wait_for_selector("[data-reading]")
    readings = page.locator("[data-reading]").all_inner_texts()
    assert len(readings) == 2
    page.locator("[data-reading]").last.click()
    page.wait_for_selector("#field-effect[aria-invalid=false]")
    assert page.input_value("#field-effect") == readings[-1]


def test_a_second_device_gets_the_pack_by_its_link_and_is_shown_a_conflict(page, new_page):
    page.click("[data-open=pack]")
    page.click("[data-link]")
    page.wait_for_selector("#link:focus")
    phone = new_page(PHONE, has_touch=True)
    phone.goto(page.input_value("#link"))
    phone.tap("[data-list]")
    phone.tap("#parts >> text=Actions")
    phone.tap("#parts >> text=Site Survey")
    at(phone, "Site Survey")
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    phone.fill("#field-name", "Theirs")
    phone.tap("text=As printed")
    at(phone, "Seed Drive")
    page.keyboard.press("Escape")
    page.fill("#field-name", "Mine")
    assert page.inner_text("#conflict li") == "Name: Theirs"
    page.click("[data-keep-mine]")
    page.click("[data-save-changes]")
    at(page, "Mine")
    refused(page)


def test_a_track_grows_in_its_grid_and_on_the_board(page):
    page.click("#parts >> text=Projects")
    cells = page.locator("[data-field=step_costs] input")
    cells.nth(13).fill("29")
    page.wait_for_selector("#region-projects:has-text('29')")
    assert cells.count() == 15
    cells.nth(2).fill("x")
    page.wait_for_selector("[data-cell='2'][aria-invalid=true]")


def test_a_card_is_duplicated_tried_and_removed(page):
    page.click("[data-duplicate]")
    at(page, "New card")
    type_in(page, "Twin")
    page.click("[data-try]")
    assert "Twin can take effect" in page.inner_text("#toast:has-text('Twin')")
    page.go_back()
    at(page, "Twin")
    page.click("[data-remove]")
    page.click("#confirm-yes")
    page.wait_for_selector("#parts a:has-text('Twin')", state="detached")


def test_enter_confirms_no_stand_in_that_a_renamed_card_has_left_behind(page):
    page.fill("#field-name", "Dig")
    with page.expect_request(lambda sent: '"confirm"' in (sent.post_data or "")) as saving:
        page.press("#field-name", "Enter")
    assert saving.value.post_data_json["confirm"] is False
    at(page, "Seed Drive")


def test_a_form_that_is_being_saved_takes_no_text(page):
    held = []
    page.route("**/components/actions.*", lambda route: held.append(route))
    with page.expect_request(lambda request: request.method == "PUT"):
        page.click("text=As printed, and next")
    page.focus("#field-name")
    page.keyboard.insert_text("Next")  # As a phone's keyboard does.
    assert page.input_value("#field-name") == "Site Survey"
    page.unroute("**/components/actions.*")
    page.wait_for_selector("#component:not([aria-busy])")
