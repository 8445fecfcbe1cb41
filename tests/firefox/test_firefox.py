"""Whole games in Firefox, by real clicks. It needs Firefox, geckodriver and the `firefox` extra.

Run it as `pytest -m long tests/firefox`, with both programs on the PATH.
"""

import contextlib
import shutil
from types import SimpleNamespace

import pytest

from starhall import Match
from tests.table import positions
from tests.table.browser import LAPTOP, PATIENCE_MS, PHONE, tap_through
from tests.table.measure import measure
from tests.table.positions import GAMES, against_bots
from tests.table.serving import serving, wait_for

pytestmark = pytest.mark.long

_CALL = """
const done = arguments[1];
Promise.resolve(arguments[0]).then(%s).then(
  (value) => done({ value }), (error) => done({ error: String(error) })
);
"""


class Page:
    """As much of Playwright's page as the table's helpers use, on Selenium."""

    def __init__(self, driver):
        self.driver = driver
        self.mouse = SimpleNamespace(click=self._click)
        self.problems = []
        driver.set_script_timeout(2 * PATIENCE_MS / 1000)
        driver.script.add_javascript_error_handler(self.problems.append)
        driver.script.add_console_message_handler(self._note)

    def _note(self, line):
        if line.level in ("warn", "error"):
            self.problems.append(line.text)

    def _click(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def evaluate(self, function, argument=None):
        answer = self.driver.execute_async_script(_CALL % function, argument)
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def sit(self, player, size):
        driver, server = self.driver, player.server
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        driver.get(server.url)
        driver.add_cookie({"name": server.shared.cookie, "value": player.key})
        self.evaluate("""() => { localStorage["starhall.pace"] = '"instant"' }""")
        driver.get(f"{server.url}/tables/{player.table}")
        wait_for(lambda: self.evaluate("() => document.body.dataset.state") == "ready")
        assert self.evaluate("() => [innerWidth, innerHeight]") == [size["width"], size["height"]]


@contextlib.contextmanager
def launched():
    from selenium import webdriver

    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), "geckodriver"
    if not program or not shutil.which(driver):
        pytest.skip("Firefox and geckodriver must be on the PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which(driver))) as firefox:
        yield Page(firefox)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("firefox") / "tables.sqlite") as running:
        yield running


@pytest.fixture
def page():
    with launched() as opened:
        yield opened
        assert opened.problems == []


def test_an_error_in_the_page_would_be_noticed(server, page):
    page.driver.get(server.url)
    page.evaluate("() => { console.error('Wrong'); }")
    assert wait_for(lambda: page.problems).pop() == "Wrong"


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played(server, page, name, size):
    player = against_bots(server, positions.stages(name)[0])
    page.sit(player, size)
    assert tap_through(page, by_mouse=True) > 10
    match = Match.from_record(player.do("GET", "/record"))
    totals = (
        "() => [...document.querySelectorAll('#scores[open] tfoot td')].map((td) => td.innerText)"
    )
    assert page.evaluate(totals) == [str(score) for score in match.state.scores()]


@pytest.mark.parametrize("name", GAMES)
def test_four_players_in_mid_game_fit(server, page, name):
    player = against_bots(server, positions.midway(name))
    for size in (LAPTOP, PHONE):
        page.sit(player, size)
        assert measure(page).faults(by_touch=size is PHONE) == {}
