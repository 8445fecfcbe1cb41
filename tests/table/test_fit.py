"""Each board can be read and played, without scrolling, on a laptop and on a phone."""

import pytest

from starhall.locale.languages import PSEUDO
from tests.table.browser import LAPTOP, PHONE, read_in, resize, settled, sit
from tests.table.measure import english_on, measure, misfits
from tests.table.positions import GAMES, against_bots, midway

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.long
def test_four_players_in_mid_game_fit_a_laptop_and_a_phone(sqlite_server, new_page, name):
    page = new_page(LAPTOP)
    sit(page, against_bots(sqlite_server, midway(name)))
    assert measure(page).faults(by_touch=False) == {}
    resize(page, PHONE)
    assert measure(page).faults(by_touch=True) == {}
    read_in(page, sqlite_server, PSEUDO)
    page.reload()
    settled(page)
    assert (measure(page).faults(by_touch=True), english_on(page)) == ({}, [])


def test_the_measure_finds_each_kind_of_fault(new_page):
    page = new_page(PHONE)
    page.set_content("""<!doctype html>
        <div id="board" style="position: relative; font: 16px sans-serif">
          <p>Readable</p>
          <p style="scale: .5">Scaled</p>
          <svg viewBox="0 0 200 40" width="100"><text y="20">Drawn</text></svg>
          <p style="font-size: 8px" hidden>Unseen</p>
          <p style="width: 20px; overflow: hidden">Truncated</p>
          <p><span style="position: absolute">Over</span><span>Under</span></p>
          <div class="is-legal" data-key="tiny" style="width: 30px; height: 50px"></div>
          <div class="is-legal" data-key="covered" style="width: 50px; height: 50px"></div>
          <div style="position: relative; height: 50px; margin-top: -50px"></div>
          <div class="is-legal" data-key="far" style="height: 50px; margin-top: 900px"></div>
        </div>""")
    assert misfits(page, "body") == {
        "clipped text": ["Truncated"],
        "overlapping text": ["Over | Under"],
    }
    faults = measure(page).faults(by_touch=True)
    assert faults.pop("scrolling")
    assert faults == {
        "text under 12 px": ["Scaled (8.0)", "Drawn (8.0)"],
        "clipped text": ["Truncated"],
        "overlapping text": ["Over | Under"],
        "out of reach": ["covered", "far"],
        "targets under 40 px": ["tiny (30x50)"],
    }
