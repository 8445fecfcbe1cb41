import pytest

from starhall.draw.board import board_for
from starhall.draw.readers import for_reader
from starhall.engine.events import Event
from starhall.games.cosmos.board import captions
from starhall.games.cosmos.rules import events
from starhall.locale import reading_in
from tests.games.cosmos.positions import Position, game_with
from tests.games.cosmos.test_log import NAMES, log


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("de", "Du spielst Anziehen und absorbierst einen Asteroiden."),
        ("pt_BR", "Você joga Atrair e absorve um Asteroide."),
    ],
)
def test_the_log_names_cards_and_tokens_in_the_readers_grammar(language, line):
    position = Position(hand="attract", cells={"blue-2": "asteroid", "blue-12": "h"})
    position.play("play attract", "cell blue-2")
    with reading_in(language):
        assert log(position) == [line]


def test_a_rival_who_reads_the_line_is_addressed():
    board = board_for(game_with(players=2))
    handed = Event(events.HANDED.name, 0, {"token": "fe", "rival": 1})
    with reading_in("de"):
        told = [board.tell(handed, for_reader(NAMES[:2], seat)) for seat in (0, 1)]
    assert told == ["Du bekommst 1 Fe von Bo.", "Ada bekommt 1 Fe von dir."]


def test_an_owners_names_are_shown_as_typed():
    game = game_with({"cards.attract": {"name": "Puxão"}, "orbits.red": {"name": "Rubi"}})
    labels = board_for(game).labels
    with reading_in("de"):
        assert labels.cards(["attract", "orbit"]) == "Puxão und Kreisen"
        assert labels.speeds().startswith("1 auf der Bahn Rubi, 1 auf der blauen Bahn")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Zu Beginn der Spielerphase: Du darfst 1 O zahlen, um einen Asteroiden abzuwerfen."),
        ("pt_BR", "No início da Fase dos Jogadores, você pode pagar 1 O para descartar um "),
    ],
)
def test_a_cards_clauses_take_the_forms_that_join_them(language, text):
    with reading_in(language):
        assert captions.text("when phase player: may pay spend o: lose asteroid").startswith(text)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("gain h or gain o", "Nimm 1 H"),
        ("may gain h", "1 H aus dem All nehmen"),
        ("a rival: gain h", "1 H"),
    ],
)
def test_the_view_is_english_and_the_prompt_is_the_readers(effect, words):
    position = Position(
        rivals=[{}, {}], hand="attract", changes={"cards.attract": {"effect": effect}}
    )
    position.play("play attract")
    state, english = position.state, position.state.seen_by(0).view
    with reading_in("de"):
        seen = state.seen_by(0)
        assert seen.view == english
        prompt = board_for(state.game).prompt(seen, NAMES[:3], ())
    said = " ".join([prompt.text, *(each.label for each in prompt.choices)])
    assert words in said
    assert "Space" not in said
