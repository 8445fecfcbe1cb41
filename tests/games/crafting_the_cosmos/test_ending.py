import pytest

from tests.games.crafting_the_cosmos.scene import Scene

TWO_ADVANCED = {"nebulae": {5: "wisp", 6: "moth"}, "completed": [5, 6], "advanced": [5, 6]}


def test_the_hand_limit_waits_for_the_end_phase():
    scene = Scene(hand={"light": 12}).play("end")
    assert (scene.asking(), scene.state.current_seat, scene.hand()) == ("shift", 1, {"light": 12})


def test_the_goal_is_scored_and_then_each_player_discards_to_ten():
    scene = Scene(goal="potential", hand={"light": 6, "time": 6}, rivals=[{"hand": {"time": 11}}])
    scene.end_round()
    assert (scene.scores(), scene.legal()) == ([6, 3], ["discard light", "discard time"])
    assert scene.play("discard time", "discard light").state.current_seat == 1
    scene.play("discard time")
    assert (scene.hand(0), scene.hand(1)) == ({"light": 5, "time": 5}, {"time": 10})
    assert scene.view()["round"] == 2


def test_the_game_ends_when_the_sixth_goal_is_scored():
    assert not Scene(round=5).end_round().state.is_over
    scene = Scene(round=6, supernova=[1]).end_round()
    assert (scene.state.ending, scene.scores(), scene.state.winners()) == ("last-goal", [6, 0], [0])


def test_taking_the_last_crystal_token_ends_the_game_after_the_round():
    scene = Scene(shift=True, crystal=5, supply=1, supernova=[1]).collect("shift own").play("end")
    assert (scene.view()["last_round"], scene.state.current_seat) == (True, 1)
    scene.collect("shift own").play("end")
    assert (scene.state.ending, scene.scores()) == ("no-crystals", [6, 0])


def test_advanced_life_is_turned_over_and_added_at_the_end():
    scene = Scene(round=6, rivals=[{"points": 16}], **TWO_ADVANCED)
    scene.end_round(chance=["life 7", "life 10"])
    assert (scene.scores(), scene.state.winners()) == ([17, 16], [0])
    assert (scene.player()["life_values"], scene.state.breakdown(0)["life"]) == ([7, 10], 17)


def test_each_advanced_life_token_is_drawn_only_once():
    scene = Scene(round=6, pack={"advanced_life": {"tokens": [1, 20]}}, **TWO_ADVANCED)
    assert sorted(scene.end_round().player()["life_values"]) == [1, 20]


def test_leftovers_are_worth_nothing():
    scene = Scene(round=6, charged=2, crystal=5, hand={"time": 5}, sliders={"dna": 6})
    assert scene.end_round().scores() == [0, 0]


@pytest.mark.parametrize(("cards", "winners"), [(2, [0]), (4, [1]), (3, [0, 1])])
def test_a_tie_goes_to_the_most_cards_and_is_then_shared(cards, winners):
    rivals = [{"points": 9, "hand": {"time": cards}}, {"points": 8, "hand": {"gravity": 9}}]
    scene = Scene(players=3, round=6, points=9, hand={"light": 3}, rivals=rivals)
    assert scene.end_round().state.winners() == winners


def test_the_hand_limit_comes_before_the_tie_break():
    scene = Scene(round=6, hand={"light": 11}, rivals=[{"hand": {"time": 10}}])
    assert scene.end_round().play("discard light").state.winners() == [0, 1]
