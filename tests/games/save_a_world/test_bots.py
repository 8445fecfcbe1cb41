"""What the evaluation and the shortlists make the bots do."""

import pytest

import starhall
from tests.games.save_a_world.scene import Scene

THINKERS = ["easy", "normal:25"]


def play_turn(game, level):
    turn = game.state.turns
    while game.state.turns == turn and not game.state.is_over:
        game.play(game.state.action_name(starhall.bot(level, seed=1).choose(game.state.seen_by(0))))
    return game


def alone(**position):
    """The rival has passed, so that a play-out is short."""
    game = Scene(**position)
    game.state.players[1].passed = True
    return game


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_chains_its_boosts(level):
    hand = ["testfire-dynamo", "rapid-extraction-team"]
    game = alone(energy=1, ready=(0, 0), hand=hand, card="work laser").play_card("work laser 1")
    assert play_turn(game, level).facts("played", "card")[1:] == hand


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_spends_its_last_lander_to_take_the_lead_on_the_sure_project(level):
    game = alone(
        asteroid=11,
        round=5,
        ready=(0, 1),
        energy=10,
        mineral=10,
        tokens={"moon": 2},
        steps={"laser": [7, 8], "shield": [7, 8]},
        meters={"shield": 12},
        bag="EEEE",
    )
    assert play_turn(game, level).steps() == {"laser": 7, "shield": 9}


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_researches_and_buys_early_in_the_game(level):
    game = alone(knowledge=2, ready=(0, 0), card="research; buy free action").play_card()
    play_turn(game, level)
    assert (len(game.events("upgraded")), len(game.events("bought"))) == (1, 1)


def test_normal_looks_past_its_turn_to_shuttle_for_a_better_placement():
    def first_action(level):
        game = alone(
            asteroid=11,
            round=5,
            ready=(1, 0),
            energy=10,
            tokens={"moon": 2},
            steps={"laser": [7, 8]},
            meters={"laser": 12},
        )
        return game.state.action_name(starhall.bot(level, seed=1).choose(game.state.seen_by(0)))

    assert first_action("normal:500") == "shuttle to moon"


def test_the_shortlist_tries_tokens_before_cards_and_one_of_like_species():
    def shortlist(game):
        state = game.state
        return [state.action_name(a) for a in state.decision().shortlist(state, state.legal)]

    game = Scene(energy=2, tokens={"moon": 1}, hand=["quiblet", "grue-moss"])
    assert shortlist(game.play("place firing-deck")) == ["flip moon", "done"]
    assert shortlist(game.play("flip moon")) == ["discard quiblet", "done"]
    assert shortlist(game.play("discard quiblet")) == ["done"]


@pytest.mark.parametrize("effect", ["always cheaper-work 30; work any", "vp 30"])
def test_one_outlandish_card_does_not_settle_the_prospects(effect):
    assert Scene(card=effect).state.evaluate()[0] < 0.8
