import pytest

import starhall
from starhall.records.players import Player
from tests.table import browser
from tests.table.serving import serving

pytestmark = pytest.mark.browser

NAME = "how-to-save-a-world"
CLIPPED = """() => [
  ...document.querySelectorAll("#stage, .sw-sites, .sw-lab, .sw-location, .sw-card, .sw-hand"),
].filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => each.className)"""
SMALL = """() => [...document.querySelectorAll("#board [data-spot]")].filter((each) => {
  const box = each.getBoundingClientRect();
  return Math.min(box.width, box.height) < 32;
}).map((each) => each.dataset.spot)"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    database = tmp_path_factory.mktemp("table") / "games.sqlite"
    with serving(database) as server, browser.launched() as chrome:
        yield server, chrome


def test_a_late_game_of_four_fits_both_screens(table):
    server, chrome = table
    match = starhall.Match(starhall.load(NAME, players=4), 1)
    match.players = [Player(name=f"Task force {n}", bot="easy" if n else None) for n in range(4)]
    bot, state = starhall.bot("random", seed=1), match.state
    while state.current_seat or len(state.facilities) < 3:
        match.play(bot.choose(state.seen_by(state.current_seat)))
        state = match.state
    page = browser.new_page(chrome)
    browser.sit(page, server.upload(match.to_record()))
    assert page.evaluate(CLIPPED) == []
    page.set_viewport_size(browser.PHONE)
    assert not browser.scrolls_sideways(page)
    assert page.evaluate(SMALL) == []
    page.context.close()
