import pytest

from tests.games.crafting_the_cosmos.scene import EVERY_CORNER, Scene


def gaining_three(**given):
    return Scene(shift=True, black={"time": 1}, **given).collect("shift own")


def chamber(scene):
    return scene.player()["charged"], scene.player()["crystal"], scene.view()["crystals"]


def test_example_three_steps_from_four_leave_tokens_on_six_and_one():
    assert chamber(gaining_three(crystal=4, discharges=1, supply=3)) == (1, 1, 2)


def test_example_the_second_discharge_pays_six_points_and_a_star():
    scene = gaining_three(crystal=4, discharges=1, supply=3)
    scene.play("discharge", "pick carbon", "pick corner-1")
    assert (scene.scores(), scene.stars(), chamber(scene)) == ([6, 0], {1: "carbon"}, (0, 1, 2))


def test_a_new_token_is_taken_only_on_reaching_six():
    scene = gaining_three(crystal=2, supply=3)
    assert (chamber(scene), scene.legal("discharge")) == ((0, 5, 3), [])
    assert chamber(gaining_three(crystal=3, supply=3)) == (1, 0, 2)


@pytest.mark.parametrize(("earlier", "points"), list(enumerate([3, 6, 10, 15, 21, 0, 0])))
def test_each_discharge_pays_the_next_scoring_space_and_always_a_star(earlier, points):
    scene = Scene(charged=1, discharges=earlier, supply=2)
    scene.play("discharge", "pick helium", "pick corner-2")
    assert (scene.scores()[0], scene.stars(), chamber(scene)) == (points, {2: "helium"}, (0, 0, 2))


def test_the_star_is_of_any_ordinary_colour_and_is_placed_at_once():
    scene = Scene(charged=1).play("discharge")
    assert scene.legal() == ["pick hydrogen", "pick oxygen", "pick helium", "pick carbon"]
    assert len(scene.play("pick oxygen").legal()) == len(scene.picks()) == 37


def test_the_star_is_forfeited_in_a_full_galaxy():
    scene = Scene(charged=1, carbon=EVERY_CORNER).play("discharge")
    assert (scene.goods(), scene.asking()) == ({"point": 3}, "craft")


def test_charged_tokens_queue_from_turn_to_turn():
    scene = gaining_three(crystal=5, charged=1, supply=3).play("end")
    assert chamber(scene) == (2, 2, 2)


def test_with_the_supply_empty_a_token_still_reaches_six_and_further_steps_are_lost():
    scene = gaining_three(crystal=5, supply=0)
    assert (chamber(scene), scene.legal("discharge")) == ((1, None, 0), ["discharge"])
    assert scene.events("gain")[-1].facts == {"what": "crystal", "amount": 1, "lost": 2}
