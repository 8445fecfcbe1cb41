"""The stand-in solo rules."""

import pytest

import starhall
from starhall.games.save_a_world.rules.names import SIMU, SIMU_DECK
from tests.games.save_a_world.scene import HOUSE, Scene, arriving


def simu_plays(card, level="trainee", **position):
    game = Scene(level=level, **position).play("place relief-camp", *["gain energy"] * 3)
    return game.play("end turn", chance=[f"simu {card}"])


def simu_steps(game):
    return {name: steps for name, steps in game.view()["simu"]["steps"].items() if steps}


CARDS = {
    "charge-the-lenses": ("lens-works", {"laser": 2}, 0),
    "raise-the-lattice": ("plate-mill", {"shield": 2}, 0),
    "board-the-arks": ("muster-point", {"evac": 2}, 0),
    "tap-the-rift": ("steam-vents", {"laser": 1}, 1),
    "strip-the-canyon": ("open-quarry", {"shield": 1}, 1),
    "harvest-the-coast": ("kelp-beds", {"evac": 1}, 1),
    "run-the-numbers": ("clean-room", {"shield": 2}, 0),
    "shadow-the-rival": ("archives", {"evac": 1}, 1),
    "patch-the-gaps": ("teardown-shop", {"laser": 1}, 2),
    "corner-the-market": ("night-market", {}, 3),
    "seize-the-agenda": ("command-post", {"shield": 1}, 0),
}


@pytest.mark.parametrize("card", HOUSE["simu"])
def test_each_of_simus_cards_takes_effect(card):
    location, steps, points = CARDS[card]
    game = simu_plays(card, bag="SSS", steps={"evac": [2]})
    assert game.view()["locations"][location] == {"landers": ["simu"], "blocked": True}
    assert (simu_steps(game), game.view()["simu"]["score"]) == (steps, points)
    assert sum(game.bag().values()) == 3 + sum(steps.values())
    assert game.view()["badge"] == ("simu" if card == "seize-the-agenda" else 0)
    assert len(game.events("dropped")) == (3 if card == "corner-the-market" else 0)


def test_simu_still_acts_when_its_site_is_taken():
    game = simu_plays("charge-the-lenses", landers={"firing-deck": 0})
    assert (game.view()["locations"]["lens-works"]["landers"], simu_steps(game)) == (
        [],
        {"laser": 2},
    )


def test_simu_claims_bonuses_and_removes_tiles_but_gets_no_reward():
    game = simu_plays("charge-the-lenses", steps={"laser": [0, 3]})
    assert (game.view()["simu"]["score"], game.events("rewarded")) == (3, [])
    assert game.facts("tile-removed", "reward") == ["beam-data"]


def test_simu_stops_at_the_end_of_a_track():
    assert simu_steps(simu_plays("board-the-arks", steps={"evac": [0, 12]})) == {"evac": 13}


@pytest.mark.parametrize("level", HOUSE["levels"])
def test_a_level_sets_simus_turns_and_head_start(level):
    game = Scene(level=level, pack={f"levels.{level}": HOUSE["levels"][level]})
    assert game.view()["simu"]["score"] == HOUSE["levels"][level]["head_start"]
    game.end_round().end_round()
    rounds = [e.facts["round"] for e in game.events("turn") if e.facts.get("simu")]
    assert rounds.count(1) == rounds.count(2) == HOUSE["levels"][level]["turns"]


def test_simu_reshuffles_its_cards_when_they_run_out():
    game = Scene(level="trainee")
    game.state.simu_played = game.state.decks[SIMU_DECK].faces()
    game.state.decks[SIMU_DECK].shuffle([])
    game.play("place steam-vents", "end turn")
    assert (game.facts("reshuffled", "deck"), game.view()["simu"]["deck"]) == (["simu"], 10)


def test_solo_uses_the_set_up_for_two():
    view = (
        starhall.load("how-to-save-a-world", mode="solo", pack="house@1")
        .new_state(1)
        .seen_by(0)
        .view
    )
    assert (view["bag"]["asteroid"], len(view["projects"]["laser"]["discs"])) == (2, 2)


@pytest.mark.parametrize(("points", "winners"), [(9, [0]), (8, []), (7, [])])
def test_the_player_must_outscore_simu_or_beat_it_on_the_pivotal_track(points, winners):
    game = arriving(level="trainee", bag="E", steps={"evac": [0, 7]}, vp=[points + 10])
    game.state.players[SIMU].passed = True
    game.end_round()
    assert (game.view()["simu"]["score"], game.state.winners()) == (18, winners)
