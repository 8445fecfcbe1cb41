"""The language menu, and every page in the pseudo-language."""

from functools import partial

import pytest

from starhall.locale.languages import PSEUDO
from starhall.table import limits
from starhall.table.play import coaching
from tests.table.browser import PHONE, log_of, read_in, scrolls_sideways, settled, sit
from tests.table.club.conftest import cheap_hashes  # noqa: F401
from tests.table.measure import english_on, misfits
from tests.table.notices.outside import sending
from tests.table.positions import ANY_GAME, against_bots, stages
from tests.table.tour import tour

pytestmark = [pytest.mark.browser, pytest.mark.long]


def test_no_page_has_english_or_text_that_does_not_fit_a_phone(tmp_path, new_page, monkeypatch):
    monkeypatch.setattr(limits, "HINT_SECONDS", 0)
    monkeypatch.setattr(coaching, "Reviewer", partial(coaching.Reviewer, worlds=1))
    page, faults, english = new_page(PHONE), {}, set()
    with sending(tmp_path / "tables.sqlite") as outside:
        read_in(page, outside.server, PSEUDO)
        for name, shown in tour(outside.server, page):
            found = misfits(page, shown) | ({"sideways": True} if scrolls_sideways(page) else {})
            faults |= {name: found} if found else {}
            english |= set(english_on(page))
        page.goto("about:blank")
    assert (faults, sorted(english)) == ({}, [])


def test_a_language_is_chosen_at_the_table_by_keyboard(sqlite_server, new_page):
    page, player = new_page(PHONE), against_bots(sqlite_server, stages(ANY_GAME)[8])
    sit(page, player)
    before, english = player.state()["position"], log_of(page)
    page.press("#menu-toggle", "Enter")
    page.press("#language", "Enter")
    with page.expect_navigation():
        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
    settled(page)
    assert (page.get_attribute("html", "lang"), page.inner_text("#menu-toggle")) == ("de", "Menü")
    assert (player.state()["position"], len(log_of(page))) == (before, len(english))
    assert log_of(page) != english
