import pytest

from starhall.engine.audience import NOBODY
from tests.games.crafting_the_cosmos.scene import Scene


def marbles(scene):
    return {c["energy"]: (c["marbles"], c["black"]) for c in scene.view()["controls"]}


def test_a_shift_begins_with_the_own_marble_or_a_black_one():
    scene = Scene(shift=True, black={"time": 1, "chemistry": 2})
    assert scene.legal() == ["shift own", "shift time", "shift chemistry"]


def test_collecting_needs_a_move_of_the_own_marble():
    scene = Scene(shift=True, black={"time": 1}).play("shift time")
    assert "collect" not in scene.legal()
    assert "collect" in scene.play("shift own").legal()


def test_the_third_move_is_the_own_marble_if_it_has_not_moved():
    scene = Scene(shift=True, black={"gravity": 2}).play("shift gravity", "shift gravity")
    assert [event.facts["own"] for event in scene.events("shift")] == [False, False, True]
    assert scene.events("collect")[0].facts == {"control": "time"}


def test_a_shift_is_three_moves_in_all():
    scene = Scene(shift=True, black={"time": 1}).play("shift own", "shift time", "shift own")
    assert scene.asking() == "craft"
    assert scene.player()["marble"] == "gravity"


def test_a_marble_skips_a_full_control_in_one_move():
    scene = Scene(shift=True, black={"time": 2}).play("shift own")
    assert scene.player()["marble"] == "gravity"
    assert scene.view()["asking"]["left"] == 2


def test_a_black_marble_skips_any_number_of_full_controls():
    scene = Scene(
        shift=True, marbles=("time", "gravity"), black={"light": 1, "time": 2, "gravity": 2}
    )
    assert marbles(scene.play("shift light"))["chemistry"] == ([], 1)


def test_a_marble_may_end_where_it_began_and_earns_the_reward():
    scene = Scene(shift=True, black={"time": 2, "gravity": 3}).collect("shift own", "shift own")
    assert scene.player()["marble"] == "light"
    assert scene.goods()["hydrogen"] == 3


@pytest.mark.parametrize(
    ("start", "goods"),
    [
        ("chemistry", {"hydrogen": 3, "card": 2}),
        ("light", {"oxygen": 1, "dna": 2, "crystal": 1, "card": 1}),
        ("time", {"helium": 2, "supernova": 1, "graviton": 1, "card": 1}),
        ("gravity", {"carbon": 1, "nebula": 1, "life": 1, "card": 1}),
    ],
    ids=["light", "time", "gravity", "chemistry"],
)
def test_each_control_pays_its_rewards(start, goods):
    assert Scene(shift=True, marbles=(start, "light")).collect("shift own").goods() == goods


def test_only_the_final_control_gives_an_active_reward():
    goods = Scene(shift=True).collect("shift own", "shift own").goods()
    assert goods == {"helium": 2, "supernova": 1, "graviton": 1, "crystal": 1}


def test_example_four_players_collect_seven_passives():
    scene = Scene(players=4, shift=True, black={"light": 2, "chemistry": 1}).collect("shift own")
    goods = scene.goods()
    assert [goods[what] for what in ("card", "crystal", "graviton", "life")] == [2, 2, 1, 2]


def test_passives_follow_the_active_reward_clockwise_from_the_own_control():
    scene = Scene(shift=True, marbles=("time", "time"), black={"light": 1, "chemistry": 1})
    scene.collect("shift own")
    order = [event.facts.get("what", "card") for event in scene.events("gain", "draw")]
    assert order == ["helium", "supernova", "graviton", "life", "card", "crystal"]


def test_example_a_power_token_pays_in_an_empty_control():
    scene = Scene(shift=True, marbles=("time", "gravity"), powers=["resonance"])
    assert marbles(scene.collect("shift own"))["time"] == ([], 0)
    assert scene.goods()["crystal"] == 1


def test_a_power_token_pays_only_its_owner_and_takes_no_room():
    scene = Scene(shift=True, black={"time": 1}, rivals=[{"powers": ["resonance", "echo"]}])
    assert scene.collect("shift own").player()["marble"] == "time"
    assert scene.goods()["crystal"] == 3


def three_cards(**given):
    return Scene(shift=True, black={"light": 3}, marbles=("time", "time"), **given)


def test_everything_is_collected_before_crafting():
    scene = three_cards().play("shift own", "collect")
    assert scene.legal() == scene.legal("draw")
    assert scene.view()["phase"] == "energy"


def test_the_display_refills_after_the_energy_phase_and_not_after_each_card():
    scene = three_cards().play("shift own", "collect", "draw light", "draw gravity")
    assert scene.view()["display"] == [None, "time", None, "chemistry"]
    assert scene.legal() == ["draw time", "draw chemistry", "draw deck"]
    scene.play("draw deck", chance=["energy light", "energy time", "energy time"])
    assert scene.view()["display"] == ["time", "time", "time", "chemistry"]
    assert scene.hand() == {"light": 2, "gravity": 1}


def test_rivals_see_cards_from_the_display_but_not_from_the_deck():
    scene = three_cards().play("shift own", "collect", "draw time", "draw deck")
    seen = scene.view(1)["players"][0]
    assert (seen["hand"]["time"], seen["hidden"]) == (1, 1)
    assert scene.events("draw")[1].seen_by(1).facts == {"from": "deck"}


def test_a_depleted_deck_is_rebuilt_from_the_discards():
    scene = three_cards()
    scene.state.supply.deck.shuffle([0])
    scene.state.supply.discards = [0, 5, 0, 0]
    scene.play("shift own", "collect", "draw deck")
    assert (scene.view()["deck"], scene.view()["discards"]["time"]) == (5, 0)
    assert scene.state.supply.deck.layers[0].known == NOBODY
    assert scene.play("draw deck").hand() == {"light": 1, "time": 1}


def test_without_deck_or_discards_cards_come_from_the_display_and_then_not_at_all():
    scene = three_cards(display=["light", "time"])
    scene.state.supply.deck.shuffle([])
    assert scene.play("shift own", "collect").legal() == ["draw light", "draw time"]
    assert scene.play("draw time").asking() == "craft"
    assert scene.hand() == {"light": 1, "time": 1}


def test_a_nebula_comes_from_any_stack_that_is_not_empty():
    scene = Scene(shift=True, marbles=("gravity", "time"))
    scene.state.supply.stacks[0].shuffle([])
    assert scene.play("shift own", "collect").legal() == ["draw level-2", "draw level-3"]
    scene.play("draw level-3", chance=["level-3 crown"])
    assert scene.view(1)["tray"]["nebulae"] == ["crown"]


def test_with_every_stack_empty_the_nebula_is_forgone():
    scene = Scene(shift=True, marbles=("gravity", "time"))
    for stack in scene.state.supply.stacks:
        stack.shuffle([])
    assert scene.play("shift own", "collect").goods() == {"carbon": 1, "life": 1, "crystal": 1}


def test_steps_past_the_top_of_a_slider_are_lost():
    scene = Scene(shift=True, sliders={"dna": 5}).collect("shift own")
    assert scene.goods()["dna"] == 6
    assert scene.events("gain")[1].facts == {"what": "dna", "amount": 1, "lost": 1}


@pytest.mark.parametrize(("expire", "left"), [(False, 2), (True, 0)])
def test_close_call_sliders_last_from_turn_to_turn(expire, left):
    scene = Scene(sliders={"supernova": 2, "dna": 3, "graviton": 4}, supernovae_expire=expire)
    assert scene.play("end").player()["sliders"] == {"supernova": left, "dna": 3, "graviton": 4}
