"""axe-core finds no serious violation on any page, and the browser's console stays clean."""

from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe

from starhall.table import limits
from starhall.table.play import coaching
from tests.table import browser as chrome
from tests.table import positions
from tests.table.browser import PHONE, resize, sit, use_tool
from tests.table.learning.clicks import LESSONS, begin
from tests.table.positions import ANY_GAME, GAMES, against_bots
from tests.table.serving import serving

pytestmark = [pytest.mark.browser, pytest.mark.long]

GRAVE = ("serious", "critical")
OPTIONS = {"resultTypes": ["violations"], "preload": False}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("axe") / "tables.sqlite") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chrome.launched() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """It is painted, since axe skips what is transparent."""
    opened = chrome.new_page(browser, reduced_motion="reduce")
    yield opened
    problems = list(opened.problems)
    opened.context.close()
    assert problems == []


def violations(page, within=None):
    found = Axe().run(page, within, OPTIONS).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"][:200], each["nodes"][0]["failureSummary"])
        for each in found
        if each["impact"] in GRAVE
    ]


def test_a_fault_would_be_found(server, page):
    page.goto(f"{server.url}/host")
    assert violations(page) == []
    page.evaluate("document.body.append(document.createElement('button'))")
    assert [rule for rule, *_ in violations(page)] == ["button-name"]


def test_the_pages_round_the_table(server, page):
    host = server.create(ANY_GAME, "person", "open")
    for address in (host.state()["invite_url"], f"{server.url}/games/{ANY_GAME}"):
        page.goto(address)
        assert violations(page) == [], address
    page.goto(f"{server.url}/no-such-page")
    page.problems.pop()  # The browser reports the refusal's status.
    assert violations(page) == []
    sit(page, host)
    page.wait_for_selector("#people[open]")
    assert violations(page) == []
    page.goto(server.url)
    assert violations(page) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_table_in_mid_game(server, page, name):
    sit(page, against_bots(server, positions.midway(name)))
    assert violations(page) == []


@pytest.mark.parametrize("name", GAMES)
def test_each_games_own_tabs(server, page, name):
    page.set_viewport_size(PHONE)
    sit(page, against_bots(server, positions.midway(name)))
    assert violations(page) == []
    for tab in page.locator("#tabs > *").all():
        tab.click()
        assert violations(page, "#stage") == []


def test_the_dialogs_and_hints(server, page, monkeypatch):
    monkeypatch.setattr(limits, "HINT_SECONDS", 0)
    page.set_viewport_size(PHONE)
    sit(page, against_bots(server, positions.stages(ANY_GAME)[0]))
    for opener, dialog in (("[data-open=settings]", "#settings"), ("#aid", "#help")):
        use_tool(page, opener)
        page.wait_for_selector(f"{dialog}[open]")
        assert violations(page, dialog) == []
        page.keyboard.press("Escape")
    use_tool(page, "#hint")
    page.wait_for_selector(".coach-choice")
    assert violations(page) == []


def test_the_end_and_the_replay(server, page):
    player = server.upload(positions.finished().to_record())
    sit(page, player)
    assert violations(page, "#scores") == []
    page.goto(f"{server.url}/tables/{player.table}/replay#9")
    page.wait_for_selector("#counter:has-text('Step 9')")
    assert violations(page) == []


def test_the_review(server, page, monkeypatch):
    monkeypatch.setattr(coaching, "Reviewer", partial(coaching.Reviewer, worlds=1))
    player = against_bots(server, match := positions.stages(ANY_GAME)[8])
    player.do("POST", f"/seats/{match.state.current_seat}/resign")
    sit(page, player)
    page.goto(f"{server.url}/tables/{player.table}/review")
    page.wait_for_selector("#findings table", state="attached")
    page.wait_for_selector("#board .region", state="attached")
    assert violations(page) == []


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("part", ["", "/rules", "/aid", "/components"])
def test_each_games_own_pages(server, page, name, part):
    page.set_viewport_size(PHONE)
    page.goto(f"{server.url}/games/{name}{part}")
    assert violations(page) == []


@pytest.mark.parametrize(("name", "which"), LESSONS)
def test_each_games_own_lesson(server, page, name, which):
    begin(page, server, name, which)
    assert violations(page) == []
    resize(page, PHONE)
    assert violations(page) == []


@pytest.mark.long
@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize("name", GAMES)
def test_the_editor(server, page, name, size):
    page.set_viewport_size(chrome.SIZES[size])
    page.goto(f"{server.url}/games/{name}/components")
    page.click("text=Enter my copy")
    for field in ("#field-name", ".is-line input"):
        page.wait_for_selector("#component")
        for each in page.locator(field).all()[:1]:
            each.fill("" if field == "#field-name" else "g")
    page.wait_for_selector("[aria-invalid=true]")
    assert violations(page) == []
    for dialog in ("pack", "replace"):
        page.locator(f"[data-open={dialog}]").dispatch_event("click")
        assert violations(page, f"#{dialog}") == []
        page.keyboard.press("Escape")
    page.goto(page.locator(".part").last.evaluate("link => link.href"))
    assert violations(page) == []
    page.click("text=As printed")
    page.wait_for_selector("#parts .items", state="attached")
    page.click("a[href$=revisions]")
    assert violations(page) == []
