"""What the evaluation makes the bots do."""

import starhall
from tests.games.cosmos.positions import Position


def play_on(game, level, until):
    bot, state = starhall.bot(level, seed=1), game.state
    while not until(state):
        state.apply(bot.choose(state.seen_by(state.current_seat)))
    return game


def first_action(game, level):
    return play_on(game, level, lambda state: state.current_seat != 0)


def test_easy_completes_a_layer():
    game = Position(hand="develop orbit", matter="c c c", score=8)
    assert first_action(game, "easy").me("ceiling") == 15


def test_normal_buys_a_card_with_what_it_cannot_use():
    game = Position(matter="n n n n n n n", layers=(5, 0, 0), tops={"thriving": "bombard"})
    assert "bombard" in first_action(game, "normal:50").me("hand")


def test_a_bot_discards_what_it_needs_least():
    game = Position(matter="h h fe fe c c c n", layers=(5, 0, 0), rotation=5)
    assert first_action(game, "easy").matter() == "c c c fe fe h h"


def test_normal_takes_its_cards_back_in_time_to_win_solo():
    done = {"gravity": 5, "rotation": 5, "layers": (5, 4, 2)}
    game = Position(
        options={"players": 1}, round=7, hand="bombard", played="develop", matter="c", **done
    )
    game.state.action = 4
    assert play_on(game, "normal:100", lambda state: state.is_over).state.winners() == [0]
