import random
import re

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.draw.log import extend_runs
from starhall.draw.readers import for_reader
from tests.games.cosmos.positions import Position

NAMES = ["Ada", "Bo", "Cy", "Di"]
SOLO = {"mode": "solo", "players": 1}


def runs_of(events):
    runs = []
    extend_runs(runs, events)
    return runs


def lines(position, reader=0):
    board, names = board_for(position.game), for_reader(NAMES[: position.game.num_seats], reader)
    told = (
        line for run in runs_of(position.journal.events) for line in board.log_lines(run, names)
    )
    return [line for line in told if not line.heading]


def log(position, reader=0):
    return [line.text for line in lines(position, reader)]


def test_a_card_its_points_and_its_effect_are_one_line_that_lights_the_path():
    position = Position(hand="translate", cells={"blue-2": "fe", "blue-3": "asteroid"})
    (line,) = lines(position.play("play translate", "move 3", "cool"))
    assert line.text == (
        "You play Translate (+1 point) and move 3 spaces (+1 Fe and +1 Asteroid). "
        "The impact cools you to -5 degrees."
    )
    assert {"blue-2", "blue-3", "blue-4"} <= set(line.places)
    assert log(position, 1)[0].startswith("Ada plays Translate (+1 point) and moves 3 spaces")
    assert 'href="#cm-fe"' in line.text.html


def test_each_cost_comes_with_what_it_bought():
    position = Position(hand="develop", matter="h fe n", tops={"gathering": "assimilate"})
    position.play("play develop", "improve gravity", "improve gravity")
    assert log(position.play("buy gathering", chance=["deck-1 oscillate"])) == [
        "You play Develop and raise Gravity to step 2 for 1 H and 1 Fe.",
        "You buy Assimilate for 1 N. Oscillate is turned up.",
    ]


def test_a_card_without_effect_does_not_claim_the_purchase():
    position = Position(hand="attract", matter="n", tops={"gathering": "assimilate"})
    assert log(position.play("play attract", "buy gathering"))[0] == "You play Attract."


def test_a_filter_is_named_where_it_stops_points():
    position = Position(hand="greenhouse", matter="c", score=7).play("play greenhouse")
    assert log(position) == ["You play Greenhouse (+1 point) for 1 C. A filter stops 1 point."]


def test_an_event_is_named_where_it_changes_a_score():
    position = Position(event="magnetic-storm", last=True, matter="fe", rivals=[{"score": 3}])
    assert log(position.idle("option 1"))[1:3] == [
        "You pay 1 Fe for Magnetic Storm. You score 1 point.",
        "Magnetic Storm costs Bo 2 points.",
    ]


def test_a_declined_event_does_not_claim_the_move_that_follows():
    told = log(Position(options=SOLO, event="migration", last=True).idle("decline"))
    assert "You move 1 space." in told
    assert not any("Migration" in text for text in told)


def test_an_extra_action_explains_its_price():
    position = Position(options=SOLO, score=6).play("play new-cycle", "extra-action")
    assert log(position)[-1] == "You spend 5 points on an extra action."


def test_the_stellar_phase_is_counted():
    cells = {"red-2": "h", "red-3": "h", "blue-4": "c", "blue-5": "o", "green-1": "fe"}
    assert log(Position(cells=cells, last=True).idle())[1:3] == [
        "3 tokens fall inward. 2 tokens burn up in the star. A collision makes an Asteroid.",
        "You absorb 1 Fe.",
    ]


def test_a_temperature_phase_says_so_if_it_changes_nothing():
    still = "No planet has warmed or cooled."
    assert still in log(Position(last=True).idle())
    assert still not in log(Position(last=True, event="solar-flare").idle())


def test_a_carried_token_is_said_to_be_carried():
    position = Position(hand="orbit", enhancements="rings", cells={"blue-2": "h"})
    told = log(position.play("play orbit", "cell blue-2", "move 3", "cell blue-5"))
    assert "You pick up 1 H to carry along on the move." in told
    assert "You set down 1 H, carried along on the move." in told


def test_a_turn_is_summed_up_in_a_line():
    position = Position(hand="settle", cells={"blue-2": "h"}, tops={"gathering": "assimilate"})
    position.play("play settle", "cell blue-2", "buy gathering", "end")
    summary = board_for(position.game).turn_summary(runs_of(position.journal.events)[0], NAMES[:2])
    assert summary == "Ada played Settle (+1 H and +1 point) and bought Assimilate."


@pytest.mark.parametrize("deck", ["ring", "two-circle", "spiral", "atom"])
def test_a_whole_game_is_told_in_sentences_that_add_up_to_the_scores(deck):
    game = starhall.load("cosmos", players=2, deck=deck, microorganisms="advanced", promos=True)
    match, chooser, board = starhall.Match(game, 3), random.Random(3), board_for(game)
    while not match.state.is_over:
        match.play(chooser.choice(match.state.legal_actions()))
    told = 0
    for run in runs_of(event.seen_by(0) for move in match.moves for event in move.events):
        for line in board.log_lines(run, for_reader(NAMES[:2], 0))[1:]:
            assert line.text.isascii()
            assert re.fullmatch(r"[A-Z0-9][^{}\[\]]+\.", line.text)
            if line.seat is not None:
                gains = re.findall(
                    r"(?:You play \S+ \(\+|You repeat \S+ \(\+|You score )(\d+)", line.text
                )
                losses = re.findall(r"costs you (\d+)", line.text)
                told += sum(map(int, gains)) - sum(map(int, losses))
    assert told == match.state.breakdown(0)["track"]
