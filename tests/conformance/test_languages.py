"""A game that has catalogues leaves no English in any of them."""

import pytest

from starhall.engine.definition import definition
from starhall.locale import reading_in
from starhall.locale.catalogues import languages_in
from starhall.locale.languages import PSEUDO
from tests.conformance import texts
from tests.conformance.players import GAMES

TRANSLATED = [name for name in GAMES if definition(name).catalogues]


def test_english_would_be_noticed():
    html = '<p title="Tip">Cárdsé <b>of</b> 2Fe <code translate="no">gain<br></code> 3rd</p>'
    assert [texts.english_in(text) for text in texts.read_out(html)] == [["Tip"], ["of"], ["rd"]]


@pytest.mark.long
@pytest.mark.parametrize("source", texts.SOURCES)
@pytest.mark.parametrize("name", TRANSLATED)
def test_the_pseudo_language_leaves_no_english(name, source):
    game = definition(name)
    with reading_in(PSEUDO):
        said = set(texts.SOURCES[source](name))
    allowed = (game.title, game.designers, game.publisher)
    assert sorted(text for text in said if texts.english_in(text, allowed)) == []


@pytest.mark.long
@pytest.mark.parametrize("name", TRANSLATED)
def test_no_mark_of_a_translation_reaches_a_card_or_a_page(name):
    for code in languages_in(definition(name).catalogues):
        with reading_in(code):
            said = {*texts.of_cards(name, 1), *texts.of_pages(name)}
        assert [text for text in said if set(text) & set("{}[]|")] == []
