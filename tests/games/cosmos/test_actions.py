"""The Player phase: playing, buying, improving, paying and scoring."""

import pytest

from tests.games.cosmos.positions import Position


def test_playing_is_compulsory_and_a_useless_card_may_be_played():
    game = Position(hand="attract transmute")
    assert game.legal() == ["play attract", "play new-cycle"]
    assert game.play("play attract").legal() == ["end"]


def test_an_action_is_cost_then_points_then_effect():
    game = Position(hand="satellite", matter="fe").play("play satellite", "cell blue-2")
    kinds = [event.kind for event in game.events("paid", "scored", "satellite")]
    assert kinds == ["paid", "scored", "satellite"]


def test_matter_is_trimmed_to_seven_after_the_purchase():
    game = Position(matter="h h h c c c n n n").play("play new-cycle", "end")
    assert game.view()["asking"]["left"] == 2
    assert game.play("discard h", "discard n").matter() == "c c c h h n n"


def test_one_card_is_bought_an_action_and_the_next_is_shown():
    game = Position(matter="h h h h", tops={"gathering": "assimilate", "shaping": "heat"})
    game.play("play new-cycle", "buy gathering", chance=["deck-1 oscillate"])
    assert (game.legal(), game.matter()) == (["end"], "h h h")
    assert game.view()["market"][0]["top"] == "oscillate"


@pytest.mark.parametrize("zone", ["hand", "played", "enhancements", "boxed"])
def test_no_title_is_bought_twice(zone):
    given = {"hand": "attract"} | {zone: "rings attract" if zone == "hand" else "rings"}
    game = Position(matter="h h", tops={"ring": "rings", "shaping": "heat"}, **given)
    assert game.play("play attract").legal("buy") == ["buy shaping"]


def test_an_empty_deck_stays_empty():
    game = Position(matter="h", tops={"gathering": "assimilate"}, last=True)
    game.state.market[0].pile.shuffle([])
    game.play("play new-cycle", "buy gathering", "end")
    assert (game.view()["round"], game.view()["market"][0]["top"]) == (2, None)


def test_one_improvement_buys_several_steps_of_one_feature():
    game = Position(hand="develop", matter="h fe fe n").play("play develop")
    assert game.legal() == ["deposit nitrogen", "done", "improve gravity", "improve rotation"]
    game.play("improve gravity")
    assert game.legal() == ["done", "improve gravity"]
    game.play("improve gravity")
    assert (game.me("gravity"), game.me("reach"), game.matter()) == (2, 2, "fe n")


def test_layers_take_deposits_in_any_order_and_return_them_when_complete():
    game = Position(hand="develop", matter="c c c n").play("play develop", "deposit nitrogen")
    game.play("deposit carbon", "deposit carbon", "deposit carbon")
    assert game.me("layers") == {"nitrogen": 1, "oxygen": 0, "carbon": 3}
    assert (game.view()["space"]["c"], game.view()["space"]["n"]) == (20, 19)
    assert game.me("projection")["atmosphere"] == 4


@pytest.mark.parametrize(
    ("layers", "top"), [((4, 3, 2), 8), ((0, 4, 0), 15), ((5, 0, 3), 21), ((5, 4, 3), 23)]
)
def test_the_filters_count_complete_layers_of_any_kind(layers, top):
    assert (
        Position(hand="heat", layers=layers, score=min(top, 21)).play("play heat").me("score")
        == top
    )


def test_a_cards_points_are_lost_before_its_effect_opens_the_filter():
    game = Position(hand="settle", score=8, layers=(0, 0, 2), matter="c")
    game.play("play settle", "deposit carbon")
    assert (game.me("score"), game.me("ceiling")) == (8, 15)


def test_rotation_gained_in_a_round_counts_at_once():
    game = Position(hand="develop", rotation=2, matter="h n o").play(
        "play develop", "improve rotation", "end"
    )
    for _ in range(5):
        game.idle()
    assert (game.view()["round"], game.view()["action"], game.view()["active"]) == (1, 4, 0)


def test_extended_effects_need_the_penultimate_gravity_step():
    assert Position(hand="orbit", gravity=3).play("play orbit", "move 1").step() == "finish"
    game = Position(hand="orbit", gravity=4).play("play orbit", "move 1")
    assert game.legal() == ["accept", "decline"]
    assert game.play("decline").me("cell") == "blue-2"


def test_an_asteroid_is_wild_and_goes_into_space_when_spent():
    game = Position(hand="develop", matter="asteroid", supply=19)
    game.play("play develop", "improve rotation")
    assert (game.me("rotation"), game.view()["space"]["asteroid"]) == (1, 1)


def test_a_payment_keeps_what_the_rest_of_the_cost_needs():
    game = Position(hand="develop", gravity=2, matter="c c asteroid", options={"fusion": True})
    game.play("play develop", "improve gravity")
    assert game.legal() == ["fuse c", "pay asteroid"]
    game = Position(hand="develop", gravity=2, matter="c c n n", options={"fusion": True})
    game.play("play develop", "improve gravity")
    assert game.legal() == ["fuse c", "fuse n"]
    game = Position(hand="develop", gravity=2, matter="h h c", options={"fusion": True})
    assert game.play("play develop", "improve gravity").matter() == "h"
    game = Position(hand="develop", gravity=3, matter="fe c h h", options={"fusion": True})
    assert game.play("play develop", "improve gravity").matter() == ""


def test_fusion_only_pays_and_never_swaps():
    game = Position(matter="h h", options={"fusion": True})
    assert game.legal("fuse") == game.play("play new-cycle").legal("fuse") == []


def test_taking_from_space_is_a_choice_among_what_is_there_and_no_asteroid():
    game = Position(hand="assimilate", space={"fe": 0}).play("play assimilate")
    assert game.legal() == ["element c", "element h", "element n", "element o"]


def test_the_close_call_that_space_is_always_drawn_blind():
    game = Position(hand="assimilate", options={"choose_from_space": False})
    assert game.play("play assimilate", chance=["space n"]).matter() == "n"


def test_a_short_bag_gives_what_it_has_but_no_asteroid():
    space = {"h": 1, "c": 0, "o": 0, "n": 0, "fe": 0}
    assert Position(hand="bombard", space=space).play("play bombard").matter() == "h"


def test_up_to_allows_none_but_a_move_is_at_least_one_space():
    assert (
        "done"
        in Position(hand="incorporate", cells={"blue-2": "h"}).play("play incorporate").legal()
    )
    assert Position(hand="orbit").play("play orbit").legal() == ["move 1", "move 2", "move 3"]


def test_final_scoring_ignores_the_filters_and_boxed_cards():
    game = Position(
        round=7,
        last=True,
        score=15,
        gravity=3,
        rotation=5,
        temperature=6,
        layers=(5, 3, 0),
        matter="h h h h h",
        hand="attract recur",
        played="heat",
        enhancements="twin",
        boxed="facet",
        changes={"cards.facet": {"end_points": 9}},
    ).play("play attract", "end")
    assert game.state.breakdown(0) == {
        "track": 15,
        "atmosphere": 7,
        "gravity": 5,
        "rotation": 10,
        "temperature": 10,
        "cards": 5,
        "microorganism": 0,
        "matter": 2,
    }
    assert (game.state.scores()[0], game.state.winners()) == (54, [0])


@pytest.mark.parametrize(("theirs", "winners"), [("h h", [0, 1]), ("h h h", [1])])
def test_a_tie_goes_to_the_most_matter_and_then_is_shared(theirs, winners):
    game = Position(round=7, last=True, matter="n n", rivals=[{"matter": theirs}]).idle()
    assert len(set(game.state.scores())) == 1
    assert game.state.winners() == winners


def test_overflow_after_the_last_action_counts():
    game = Position(round=7, last=True, matter="h " * 7, cells={"green-1": "n"}).idle()
    assert game.state.breakdown(0)["matter"] == 4


def test_solo_buys_actions_for_five_points_without_moving_the_token():
    game = Position(options={"players": 1}, score=14, layers=(0, 0, 3))
    game.play("play new-cycle", "extra-action", "play new-cycle", "extra-action", "play new-cycle")
    assert (game.me("score"), game.view()["action"], game.legal()) == (4, 1, ["end"])
    assert game.play("end").view()["action"] == 2
    assert Position(score=8).play("play new-cycle").legal() == ["end"]


@pytest.mark.parametrize(
    "short", [{}, {"gravity": 4}, {"rotation": 4}, {"layers": (5, 4, 2)}, {"temperature": 6}]
)
def test_solo_is_won_only_with_all_four_features(short):
    complete = {"gravity": 5, "rotation": 5, "layers": (5, 4, 3), "temperature": 5}
    state = Position(options={"players": 1}, round=7, last=True, **complete | short).idle().state
    won = ("planet-complete", [0])
    assert (state.ending, state.winners()) == (("planet-incomplete", []) if short else won)
