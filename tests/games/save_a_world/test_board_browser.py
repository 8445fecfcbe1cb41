"""Beyond the one position of tests/table/test_fit.py: every card and Facility, and the Arrival."""

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.games.save_a_world import GAME
from starhall.packs.formats.reading import house_pack
from tests.games.save_a_world.scene import HOUSE, Scene
from tests.table import browser, positions
from tests.table.measure import measure
from tests.table.serving import serving

pytestmark = [pytest.mark.browser, pytest.mark.long]

NAME = "how-to-save-a-world"
NAMES = ["Ada", "Bo", "Cy", "Di"]
WIDEST = ["regolith-refinery", "infra-con-structor", "skunkworks", "gene-vault"]
PUT = """([name, html, lit]) => {
  const region = document.getElementById(`region-${name}`);
  region.innerHTML = html;
  for (const spot of lit ? region.querySelectorAll("[data-spot]") : []) {
    spot.classList.add("is-legal");
    spot.dataset.key = spot.dataset.spot;
  }
}"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    database = tmp_path_factory.mktemp("table") / "games.sqlite"
    with serving(database) as server, browser.launched() as chrome:
        yield server, chrome


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_every_card_and_the_widest_facilities_fit(table, size):
    server, chrome = table
    page = browser.new_page(chrome, browser.SIZES[size])
    browser.sit(page, positions.against_bots(server, positions.midway(NAME)))
    newest = house_pack(GAME)
    pack = {kind: HOUSE[kind] | newest[kind] for kind in ("actions", "boosts", "species")}
    scene = Scene(players=4, facilities=WIDEST, pack=pack | {"locations": newest["locations"]})
    board, view = board_for(scene.game), scene.view()

    def faults(name, lit):
        (region,) = (each for each in board.regions(view, NAMES) if each.name == name)
        page.evaluate(PUT, [name, board.draw(region), lit])
        return measure(page).faults(by_touch=size == "phone")

    assert faults("moon", lit=True) == {}
    cards = list(board.labels.cards)
    for at in range(0, len(cards), 9):
        nine = (cards * 2)[at : at + 9]
        for number, row in enumerate(view["display"].values()):
            row["cards"] = nine[number::3]
        assert faults("market", lit=True) == faults("market", lit=False) == {}
        view["players"][0] |= {"hand": nine, "backs": {"action": 9}}
        assert faults("hand", lit=True) == {}
    page.context.close()


def test_a_phone_shows_the_arrival(table):
    server, chrome = table
    match = starhall.Match(starhall.load(NAME, mode="solo", pack="house@1"), 2)
    while not match.state.is_over:
        before = match.to_record()
        match.play(match.state.legal_actions()[0] if len(match.moves) == 1 else "pass")
    page = browser.new_page(chrome, browser.PHONE, pace="fast")
    browser.sit(page, server.upload(before))
    page.evaluate("""new MutationObserver(() => {
      if (board.querySelector(".is-arriving .sw-clock") && board.querySelector(".sw-tray .sw-i"))
        (window.areas ??= new Set()).add(board.dataset.area);
    }).observe(board, { childList: true, subtree: true })""")
    page.get_by_role("button", name="Pass:").click()
    page.click("#confirm-yes")
    page.wait_for_selector(".is-pivotal", state="attached")
    assert page.evaluate("[...areas]") == ["projects"]
    page.context.close()
