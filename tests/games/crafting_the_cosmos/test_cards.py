import pytest

import starhall
from starhall.engine.audience import only
from tests.games.crafting_the_cosmos.scene import Scene

THREE_LIGHT = ["light solar-wind", "light relativity-delta", "light fusion"]


def bottom(scene, count):
    layers = scene.state.supply.power_decks[0].layers[:count]
    return [scene.game.power_names[face] for layer in layers for face in layer.faces]


def test_five_matching_cards_buy_six_points_as_often_as_they_last():
    scene = Scene(hand={"time": 11, "light": 4})
    assert scene.legal("trade") == ["trade time"]
    scene.play("trade time", "trade time")
    assert (scene.scores(), scene.hand()) == ([12, 0], {"light": 4, "time": 1})
    assert (scene.view()["discards"]["time"], scene.legal("trade")) == (10, [])


def test_example_three_light_cards_fill_the_second_slot():
    scene = Scene(hand={"light": 3}, powers=["echo"]).play("buy light 3", chance=THREE_LIGHT)
    assert scene.legal() == ["keep relativity-delta", "keep solar-wind", "keep fusion"]
    scene.play("keep relativity-delta", "bury the rest")
    assert scene.player()["powers"] == ["echo", "relativity-delta", None, None]
    assert (scene.hand(), bottom(scene, 2)) == ({}, ["fusion", "solar-wind"])
    assert scene.view()["controls"][0]["tokens"] == [0]


def test_slots_fill_in_any_order_with_matching_cards():
    scene = Scene(hand={"light": 4, "time": 2, "gravity": 1})
    assert scene.legal("buy") == ["buy light 2", "buy light 3", "buy light 4", "buy time 2"]
    assert len(scene.play("buy light 4").view()["offer"]) == 4
    scene.play(scene.legal()[0], "bury the rest")
    assert [power is None for power in scene.player()["powers"]] == [True, True, True, False]
    assert scene.legal("buy") == ["buy time 2"]


def test_with_no_open_slot_nothing_can_be_bought():
    full = ["echo", "epoch", "resonance", "afterglow"]
    assert Scene(hand={"light": 4}, powers=full).legal("buy") == []
    assert Scene(hand={"light": 4}, powers=full[:2]).legal("buy") == ["buy light 3", "buy light 4"]


def test_the_other_powers_go_underneath_in_a_chosen_and_secret_order():
    scene = Scene(hand={"light": 3}).play(
        "buy light 3", "keep relativity-delta", chance=THREE_LIGHT
    )
    assert (scene.view(1)["offer"], scene.state.decision().is_secret()) == ([None, None], True)
    assert bottom(scene.play("bury fusion"), 2) == ["solar-wind", "fusion"]
    assert [event.seen_by(1).facts for event in scene.events("bury")] == [{"energy": "light"}] * 2
    assert scene.state.supply.power_decks[0].layers[0].known == only(0)


def test_a_short_deck_costs_the_full_price_and_an_empty_one_cannot_be_bought_from():
    scene = Scene(hand={"light": 6})
    scene.state.supply.power_decks[0].shuffle([scene.game.power_names.index("fusion")])
    scene.play("buy light 3")
    assert (scene.player()["powers"][1], scene.hand()) == ("fusion", {"light": 3})
    assert scene.legal("buy") == []


def test_a_new_power_works_at_once_but_its_token_pays_from_the_next_turn():
    scene = Scene(hand={"light": 3}).play("buy light 2", "keep solar-wind", chance=THREE_LIGHT[:2])
    assert scene.goods() == {"card": 1}
    assert scene.play("use solar-wind").goods() == {"hydrogen": 2}


def test_a_power_is_used_as_often_as_it_is_paid_for_and_only_when_crafting():
    scene = Scene(shift=True, hand={"light": 2}, powers=["solar-wind"])
    assert scene.legal("use") == []
    scene.play("shift own", "collect", "draw time", "use solar-wind", "use solar-wind")
    assert (scene.goods()["hydrogen"], scene.legal("use")) == (4, [])


def test_a_power_is_paid_for_one_card_at_a_time():
    scene = Scene(hand={"time": 1, "gravity": 2}, powers=["speed-of-light"])
    assert scene.play("use speed-of-light").legal() == ["pay time", "pay gravity"]
    assert scene.play("pay time").legal() == ["pay gravity"]
    assert scene.play("pay gravity").hand() == {"gravity": 1}


def test_duplicate_powers_stack():
    pack = {"powers": {"resonance": {"copies": 2}, "dust-lanes": {"copies": 2}}}
    held = ["resonance", "resonance", "dust-lanes", "dust-lanes"]
    scene = Scene(pack=pack, powers=held, charged=1, sliders={"graviton": 2})
    scene.play("discharge", "pick helium", "pick corner-1")
    scene.play(*["use dust-lanes", "draw level-1"] * 2)
    assert scene.goods() == {"point": 3 + 2 * 2 + 2 * 1, "nebula": 2}


def test_a_limited_power_is_ready_again_in_the_next_turn():
    scene = Scene(powers=["time-dilation"], hand={"time": 2})
    assert scene.play("use time-dilation").legal("use") == []
    scene.end_round().collect("shift own")
    assert scene.legal("use") == ["use time-dilation"]


@pytest.mark.parametrize(
    ("actions", "can_undo"),
    [
        (["shift own"], True),
        (["shift own", "collect", "draw light"], True),
        (["shift own", "collect", "draw deck"], False),
        (["shift own", "collect", "draw light", "draw time"], False),
        (["shift own", "collect", "draw light", "draw time", "place helium"], True),
        (["shift own", "collect", "draw light", "draw time", "discharge"], True),
        (["shift own", "collect", "draw light", "draw time", "buy light 2"], False),
    ],
    ids=["shift", "display", "deck", "refill", "place", "discharge", "buy"],
)
def test_undo_ends_at_whatever_shows_something_new(actions, can_undo):
    scene = Scene(
        shift=True, marbles=("time", "light"), black={"light": 1}, hand={"light": 1}, charged=1
    )
    match = starhall.Match(scene.game, 1)
    match.state = scene.state.clone()
    for action in actions:
        match.play(action)
    assert match.can_undo() == can_undo
