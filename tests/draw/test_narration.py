import pytest

from starhall.draw.log import summary, told
from starhall.draw.readers import for_reader, together
from starhall.engine.events import DAMAGED, Event
from tests.draw.narrated import LANDED, PAID, RESEARCHED, Narrated, gain, star, turn

NAMES = for_reader(["Ada", "Vega"], 0)


@pytest.fixture
def board(tmp_path):
    return Narrated(tmp_path)


def texts(board, events):
    return [line.text for line in told(board, events, NAMES)]


def test_one_line_says_what_a_player_did_and_what_came_of_it(board):
    events = [
        LANDED.event(0, {"what": "Lecture Hall"}),
        gain(0),
        RESEARCHED.event(0, {"what": "Modular Scaffolds"}),
        PAID.event(0, {"what": "Knowledge", "n": 4}),
        gain(1),
    ]
    assert texts(board, events) == [
        "You land at Lecture Hall (+1 Knowledge) and research Modular Scaffolds for 4.",
        "Vega gains 1 Knowledge.",
    ]
    assert board.tell(events[0], ["Ada", "Vega"]) == "Ada lands at Lecture Hall."


def test_repeated_steps_are_counted_and_keep_their_places(board):
    events = [star(1, "a"), star(1, "b"), gain(1), star(1, "c"), star(1, "d", "helium")]
    first, *rest = told(board, events, NAMES)
    assert (first.text, first.places) == ("Vega places 3 hydrogen stars.", ("a", "b", "c"))
    assert "<i>h</i></span>3 hydrogen stars" in first.text.html
    assert [line.text for line in rest] == ["Vega gains 1 Knowledge.", "Vega places a helium star."]


def test_no_line_reaches_across_a_turn_a_seat_or_a_gap(board):
    for between in (turn(1), star(0, "x"), Event(DAMAGED)):
        assert len(texts(board, [star(1, "a"), between, star(1, "b")])) == 3
    assert summary(board, [turn(1), star(1, "a")], NAMES) == "Vega placed 1 star."
    assert summary(board, [turn(1), star(1, "a"), Event(DAMAGED)], NAMES) == ""


def test_an_event_of_older_rules_costs_only_its_own_line(board):
    events = [star(1, "a"), Event("landed", 1, {"old": 1}), gain(0)]
    assert texts(board, events) == ["Vega places a hydrogen star.", "You gain 1 Knowledge."]


def test_the_reader_comes_first_in_a_group():
    assert together(for_reader(["Ada", "Bo", "Cy"], 2), [0, 1, 2]) == "You, Ada and Bo"
