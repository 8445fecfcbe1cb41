"""Every microorganism by name."""

import pytest

from tests.games.cosmos.positions import Position


def test_tassellis_has_no_power():
    game = Position(matter="h c o n fe", played="attract heat")
    assert game.legal() == ["play new-cycle"]


def test_edandrae_absorbs_asteroids_from_space():
    game = Position(microorganism="edandrae", hand="transmute bombard", matter="h")
    game.play("play transmute", "element asteroid", "warm", "element n", "end").idle()
    game.play("play bombard", "warm", chance=["space h", "space asteroid", "space h"])
    assert (game.matter(), game.me("temperature")) == ("asteroid asteroid h h n", 7)


def test_suricoensis_spends_fe_and_o_as_each_other():
    game = Position(microorganism="suricoensis", hand="satellite develop", matter="o")
    assert "play satellite" in game.legal()
    game = Position(microorganism="suricoensis", hand="develop", matter="fe")
    assert game.play("play develop", "deposit oxygen").me("layers")["oxygen"] == 1


def test_suricoensis_does_not_help_with_events():
    game = Position(microorganism="suricoensis", matter="fe", event="great-rusting", last=True)
    assert (game.idle().view()["round"], game.matter()) == (2, "fe")


def test_vabros_moves_backwards_in_translation_too():
    game = Position(microorganism="vabros", hand="orbit", last=True).play("play orbit", "move 2")
    assert game.me("cell") == "blue-11"
    assert game.play("end").me("cell") == "blue-10"


def test_vabros_trades_no_asteroid():
    rivals = [{"matter": "n fe asteroid"}]
    game = Position(microorganism="vabros", matter="h asteroid", rivals=rivals).play("power")
    assert game.legal() == ["trade seat-1 fe", "trade seat-1 n"]
    game.play("trade seat-1 fe")
    assert (game.matter(), game.matter(1)) == ("asteroid fe", "asteroid h n")


def test_tapiformes_scores_the_extremes():
    points = [
        Position(microorganism="tapiformes", temperature=position).me("projection")["temperature"]
        for position in range(11)
    ]
    assert points == [20, 10, 0, -5, -10, -15, -10, -5, 0, 10, 20]


def test_formicialis_crowns_a_finished_gravity_track_once_for_end_points():
    given = {"microorganism": "formicialis", "matter": "fe " * 6, "score": 8}
    assert Position(gravity=4, **given).legal("power") == []
    game = Position(gravity=5, last=True, **given).play("power").idle().idle()
    assert (game.me("score"), game.me("projection")["microorganism"]) == (8, 8)
    assert (game.state.current_seat, game.legal("power")) == (0, [])


def test_kristetto_stores_absorbed_o_outside_matter():
    game = Position(microorganism="kristetto", hand="assimilate", matter="h " * 7)
    game.play("play assimilate", "element o", "accept", "end")
    assert (game.me("stored"), game.events("discarded")) == (1, [])
    assert (game.me("projection")["microorganism"], game.me("projection")["matter"]) == (2, 3)


def test_kristetto_spends_stored_o():
    game = Position(microorganism="kristetto", hand="develop", matter="o stored-o")
    assert game.play("play develop", "deposit oxygen").legal() == ["pay o", "pay stored-o"]
    assert (game.play("pay stored-o").me("stored"), game.matter()) == (0, "o")
    assert game.play("deposit oxygen").me("layers")["oxygen"] == 2


def test_kristettos_o_breaks_no_tie():
    rivals = [{"score": 2, "matter": "h"}]
    game = Position(microorganism="kristetto", matter="stored-o", rivals=rivals, round=7, last=True)
    assert (game.idle().state.scores(), game.state.winners()) == ([17, 17], [1])


def test_ephrine_searches_a_deck_in_place_of_the_purchase():
    game = Position(microorganism="ephrine", matter="h h h", tops={"gathering": "oscillate"})
    assert game.legal("power") == []
    game.play("play new-cycle", "power", "deck gathering", "card transmute")
    assert (game.me("hand"), game.matter()) == (["new-cycle", "transmute"], "h h")
    assert (game.legal(), game.view()["market"][0]["top"]) == (["end"], "oscillate")


def test_crejine_replays_a_card_that_it_can_afford():
    game = Position(microorganism="crejine", played="heat transmute orbit").play(
        "play new-cycle", "accept"
    )
    assert game.legal() == ["card heat", "card orbit"]
    assert (game.play("card heat").me("played"), game.me("score")) == (["heat"], 2)
    game = Position(microorganism="crejine", played="transmute", matter="h")
    assert game.play("play new-cycle", "accept").matter() == ""


def test_crejine_buys_a_discard_again():
    given = {"options": {"deck": "spiral"}, "tops": {"spiral": "facet"}, "boxed": "facet"}
    game = Position(microorganism="crejine", matter="h h", **given).play("play new-cycle")
    assert game.legal("buy") == ["buy spiral"]


@pytest.mark.parametrize(("cell", "steps"), [("blue-1", [1, 2, 3]), ("yellow-1", [2, 3, 4])])
def test_suspos_may_hurry_in_translation(cell, steps):
    game = Position(microorganism="suspos", at=cell, last=True).idle()
    assert game.legal() == [f"move {count}" for count in steps]


def test_mephiscus_gains_matter_once_a_round():
    game = Position(microorganism="mephiscus", matter="h", last=True)
    game.play("power", chance=["space n", "space n"])
    assert (game.matter(), game.legal("power"), game.me("power_used")) == ("n n", [], True)
    assert game.idle().legal("power") == []
    assert game.idle().legal("power") == ["power"]


def test_ornatus_swaps_cards_but_no_enhancement_or_twin_title():
    tops = {"gathering": "assimilate", "shaping": "heat", "thriving": "recur", "ring": "rings"}
    game = Position(
        microorganism="ornatus", played="heat orbit", enhancements="greenhouse", tops=tops
    )
    assert game.play("power").legal() == ["deck gathering", "deck thriving"]
    game.play("deck thriving")
    assert (game.me("hand"), game.view()["market"][2]["top"]) == (["new-cycle", "recur"], "heat")


def test_pygmalus_repeats_a_starting_card_without_an_action():
    game = Position(microorganism="pygmalus", played="orbit heat", matter="h").play(
        "power", "move 2"
    )
    assert (game.me("cell"), game.step(), game.view()["active"]) == ("blue-3", "play", 0)


def test_aureus_has_a_longer_track():
    reaches = [Position(microorganism="aureus", gravity=step).me("reach") for step in range(6)]
    assert reaches == [2, 2, 3, 3, 4, 4]


def test_aureus_buys_reach_for_one_action():
    game = Position(microorganism="aureus", matter="h h").play("power")
    assert (game.me("reach"), game.matter()) == (3, "h")
    assert game.idle().idle().me("reach") == 2


def test_varozoa_scores_mixed_elements_through_the_filter_that_they_open():
    game = Position(
        microorganism="varozoa", hand="develop", score=8, layers=(0, 0, 2), matter="c n o"
    )
    game.play("play develop", "deposit carbon", "deposit nitrogen")
    assert game.play("deposit oxygen").me("score") == 10
    game = Position(microorganism="varozoa", hand="develop", matter="c n")
    assert game.play("play develop", "deposit carbon", "deposit nitrogen").me("score") == 0
