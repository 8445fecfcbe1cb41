"""What an owner's cards can say, each kind with its numbers."""

import gzip
import json
from pathlib import Path

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.effects import wording
from starhall.effects.parsing import parse
from starhall.games.save_a_world import GAME
from starhall.games.save_a_world.rules.vocabulary import WORDS
from tests.effects.random_cards import check_random_cards
from tests.games.save_a_world.scene import Scene, arriving, changed, cubes

HALF_PAID = Path(__file__).with_name("half-paid")


def rival(game, cards=(), **stock):
    """Give seat 1 these resources, and these of seat 0's cards."""
    other, keys = game.state.players[1], list(game.game.pack.cards())
    other.stock = [stock.get(name, 0) for name in game.mat()["stock"]]
    other.hand = [card for card in game.me.hand if keys[card.face] in cards]
    game.me.hand = [card for card in game.me.hand if card not in other.hand]
    return game


def boost(line, **position):
    return Scene(pack={"boosts.eureka.effect": line}, hand=["eureka"], **position)


def test_each_rival_loses_what_they_have_of_it():
    game = rival(Scene(card="each rival: lose energy 2", energy=3), energy=1).play_card()
    assert (game.stock(), game.stock(1)) == ({"energy": 3}, {})
    assert game.facts("lost", "amount") == [1]


def test_a_rival_picks_their_own_loss():
    game = rival(Scene(card="each rival: lose basic"), energy=1, organic=1, ingenuity=1).play_card()
    assert (game.state.current_seat, game.legal()) == (1, ["choose energy", "choose organic"])
    assert game.play("choose organic").stock(1) == {"energy": 1, "ingenuity": 1}


def test_the_taker_picks_what_they_take():
    game = rival(Scene(card="take basic 2"), energy=1, mineral=3).play_card("choose energy")
    assert (game.stock(), game.stock(1)) == ({"energy": 1, "mineral": 1}, {"mineral": 2})


@pytest.mark.parametrize("joint", [" and", ": pay"])
@pytest.mark.parametrize(
    ("stock", "left", "vp"),
    [
        ({"energy": 2, "mineral": 1}, {}, 4),
        ({"energy": 2}, {"energy": 2}, 0),
        ({"energy": 1, "ingenuity": 1}, {"energy": 1, "ingenuity": 1}, 0),
        ({"energy": 2, "ingenuity": 1}, {}, 4),
    ],
)
def test_a_price_in_parts_is_all_or_nothing(joint, stock, left, vp):
    game = Scene(card=f"pay spend energy 2{joint} spend mineral: vp 4", **stock).play_card()
    assert (game.stock(), game.mat()["vp"]) == (left, vp)


def test_a_card_pays_towards_one_part_of_a_price():
    line, pack = (
        "pay spend planet and spend moon: vp 4",
        {"species.quiblet.tags": ["planet", "moon"]},
    )
    short = Scene(card=line, pack=pack, hand=["quiblet"]).play_card()
    assert (short.mat()["hand"], short.mat()["vp"]) == (["quiblet"], 0)
    enough = Scene(card=line, pack=pack, hand=["quiblet"], tokens={"planet": 1}).play_card()
    assert (enough.mat()["hand"], enough.tokens(), enough.mat()["vp"]) == ([], {}, 4)


def test_no_reaction_spends_what_is_still_owed():
    pack = {"upgrades.flex-fuel.effect": "when spend energy: lose mineral 5"}
    line = "pay spend energy and spend mineral: vp 4"
    game = Scene(card=line, pack=pack, techs=["flex-fuel"], energy=1, mineral=3).play_card()
    assert (game.facts("paid", "amount"), game.facts("lost", "amount")) == ([1, 1], [2])


def released(name):
    return json.loads(gzip.decompress((HALF_PAID / f"{name}.json.gz").read_bytes()))


def test_a_finished_game_that_half_paid_keeps_its_result():
    record = released("finished")
    result = starhall.Match.from_record(record["record"]).result()
    assert (record["record"]["rules_version"], list(result.scores)) == (1, record["scores"])


def test_a_game_in_progress_that_half_paid_goes_on():
    record = released("in-progress")
    match = starhall.Match.from_record(record["record"], seed=1)
    assert match.state.scores() == record["scores"]
    while not match.state.is_over:
        match.play(match.state.legal_actions()[0])
    assert starhall.Match.from_record(match.to_record()).result() == match.result()


def test_the_house_pack_keeps_its_gymnasium_id():
    assert (
        pytest.importorskip("starhall.rl.seat_env").env_id(GAME.name, "house@1").endswith("-v101")
    )


@pytest.mark.parametrize(("baseline", "left", "vp"), [(2, {"energy": 1}, 3), (0, {}, 0)])
def test_a_baseline_is_a_cost(baseline, left, vp):
    game = Scene(card="pay lower energy: vp 3", baselines={"energy": baseline}).play_card()
    assert (game.baselines(), game.mat()["vp"]) == (left, vp)


def test_an_asteroid_cube_leaves_the_bag():
    assert Scene(card="remove asteroid", bag="AAL").play_card().bag() == {"asteroid": 1, "laser": 1}


def test_a_gain_equals_a_baseline():
    game = Scene(card="gain energy equal to baseline energy", baselines={"energy": 3})
    assert game.play_card().stock() == {"energy": 3}


def test_a_card_changes_with_the_round():
    line = "if round >= 4: vp 2 else gain basic 2"
    assert Scene(card=line, round=4).play_card().mat()["vp"] == 2
    early = Scene(card=line, round=3).play_card("gain energy", "gain organic")
    assert (early.stock(), early.mat()["vp"]) == ({"energy": 1, "organic": 1}, 0)


def test_a_rivals_location_is_used_without_a_lander():
    pack = {"locations.archives.effect": "gain knowledge 4"}
    game = Scene(card="use rival", pack=pack, landers={"archives": 1, "kelp-beds": 1}).play_card()
    assert game.legal() == ["choose kelp-beds", "choose archives"]
    assert game.play("choose archives").stock() == {"knowledge": 4}
    assert game.mat()["ready"] == {"planet": 2, "moon": 2}


def test_locations_that_use_each_other_stop_after_six_repeats():
    line = "vp 1; use rival"
    pack = {"locations.archives.effect": line, "locations.kelp-beds.effect": line}
    game = Scene(card="use rival", pack=pack, landers={"archives": 1, "kelp-beds": 1})
    assert game.play_card("choose archives").mat()["vp"] == 6


@pytest.mark.parametrize(("theirs", "vp"), [(1, 5), (3, 0)])
def test_a_species_scores_for_the_most_tokens(theirs, vp):
    pack = {"species.quiblet.effect": "if you have the most tokens: vp 5"}
    game = Scene(pack=pack, hand=["quiblet"], tokens={"moon": 2})
    game.state.players[1].active[0] = theirs
    assert game.mat()["species_vp"] == {"quiblet": vp}


def test_a_boost_answers_a_rivals_work_and_not_its_owners():
    line = "when a rival work: gain basic"
    game = rival(boost(line, card="work laser", ingenuity=5), ["eureka"]).play_card("work laser 1")
    while game.state.current_seat == 0:
        game.play(game.legal()[0])
    assert (game.asked(), game.legal()) == ("interject", ["boost eureka", "continue"])
    assert game.play("boost eureka", "gain organic").stock(1) == {"organic": 1}
    assert game.legal() == ["end turn"]
    own = boost(line, card="work laser", ingenuity=5).play_card("work laser 1")
    while own.legal() != ["end turn"]:
        assert own.legal("boost") == []
        own.play(own.legal()[0])


def test_a_boost_answers_a_pass():
    game = boost("when pass: vp 1").play("pass", "boost eureka")
    assert (game.mat()["vp"], game.state.current_seat) == (1, 1)


def test_a_boost_plays_the_clause_that_is_met():
    game = boost("when gain energy: vp 1; when gain organic: vp 2", card="gain organic")
    assert game.play_card("boost eureka").mat()["vp"] == 2


def test_a_tech_acts_at_once_with_its_own_rule_in_force():
    pack = {"upgrades.flex-fuel.effect": "always more-slots planet 2; token planet 9"}
    game = Scene(card="upgrade any", pack=pack).play_card("upgrade flex-fuel")
    assert game.tokens() == {"planet": game.game.token_slots + 2}


def test_work_at_half_price_rounds_up_and_toil_gives_no_reward():
    pack = {"projects.laser.step_costs": [5] * 13, "projects.laser.resource": "energy"}
    half = Scene(card="always half-work; work laser 2", pack=pack, energy=5).play_card()
    assert half.view()["asking"]["prices"] == {"work laser 1": 3, "work laser 2": 5}
    toil = Scene(card="toil laser", pack=pack, energy=5).play_card()
    assert (toil.steps(), toil.stock(), toil.events("rewarded")) == ({"laser": 1}, {}, [])


def test_a_tech_answers_the_round_start():
    pack = {"upgrades.flex-fuel.effect": "when round-start: per leads: vp 1"}
    game = Scene(pack=pack, techs=["flex-fuel"], steps={"laser": [2, 1], "evac": [1]}, bag="")
    assert game.end_round().mat()["vp"] == 2


def test_a_leader_bonus_is_not_scored_again_after_a_retreat():
    pack = {"projects.laser.leader_bonuses": [[2, 3]]}
    game = Scene(card="advance laser 2; retreat laser 2; advance laser 2", pack=pack).play_card()
    assert (game.steps(), game.mat()["vp"]) == ({"laser": 2}, 3)


def test_the_asteroid_keeps_a_space_for_each_past_round():
    assert Scene(card="delay 9", asteroid=5, round=3).play_card().view()["asteroid"] == 2


@pytest.mark.parametrize(("start", "end", "vp"), [(10, 11, 4), (11, 11, 0)])
def test_the_asteroid_is_not_paid_to_its_impact_point(start, end, vp):
    game = Scene(card="pay hasten: vp 4", asteroid=start).play_card()
    assert (game.view()["asteroid"], game.mat()["vp"]) == (end, vp)


def test_a_location_keeps_a_player_out():
    pack = {"locations.archives.effect": "if not you have the fewest points: always closed; vp 1"}
    assert Scene(pack=pack, vp=[0, 1]).legal("place archives") == ["place archives"]
    assert Scene(pack=pack, vp=[2, 1]).legal("place archives") == []


def test_a_card_lowers_its_own_price():
    game = Scene(card="always cheaper-cards 1; buy action", hand=["quiblet"], ingenuity=3)
    assert game.play_card().view()["asking"]["price"] == 1


def test_a_tech_and_a_species_score_at_the_end():
    pack = {
        "upgrades.flex-fuel.effect": "at the end: per tokens: vp 2",
        "species.quiblet.effect": "vp 5; per tokens: lose vp 1",
    }
    game = arriving(pack=pack, techs=["flex-fuel"], hand=["quiblet"], tokens={"moon": 3}, bag="L")
    assert game.state.breakdown(0)["end_scoring"] == 0
    parts = game.end_round(chance=cubes("L")).state.breakdown(0)
    assert (parts["end_scoring"], parts["species"], game.facts("end-scored", "vp")) == (6, 2, [6])


def test_an_objection_puts_a_disc_back_in_its_place():
    game = Scene(card="by hand", steps={"laser": [2, 2]}).play_card()
    game.play("by-hand laser-steps seat-0 -1", "by-hand points seat-0 +5", "by-hand done")
    assert (game.state.orders[0], game.mat()["vp"]) == ([1, 0], 5)
    game.play("by-hand object")
    assert (game.state.orders[0], game.state.records, game.mat()["vp"]) == ([0, 1], [0, 0, 0], 0)


def test_a_species_is_scored_by_hand_once_the_pivotal_project_is_known():
    game = arriving(pack={"species.quiblet.effect": "by hand"}, hand=["quiblet"], bag="L")
    assert game.end_round(chance=cubes("L")).view()["pivotal"] == "evac"
    game.play("by-hand points seat-0 +5", "by-hand done", "by-hand accept")
    assert (game.state.is_over, game.state.scores()) == (True, [5, 0])


def test_copies_fill_the_deck_and_show_their_printed_text():
    changes = {"species.quiblet.copies": 3, "species.quiblet.printed_text": "Five <VP>."}
    house, game = (GAME.build({"players": 2}, changed(each)) for each in ({}, changes))
    assert game.decks[2].size() == house.decks[2].size() + 2
    assert board_for(game).labels.cards["quiblet-copy-3"].aside == "Printed text: Five <VP>."


def test_a_bot_takes_from_the_rival_who_has_it():
    game = Scene(card="take vp 5", players=3, vp=[0, 1, 9]).play_card()
    action = starhall.bot("normal", seed=1, iterations=12).choose(game.state.seen_by(0))
    assert game.state.action_name(action) == "pick-rival seat-2"


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("each rival: lose energy", "Each rival loses 1 Energy."),
        ("pay lower energy: vp 3", "Lower your Energy baseline by 1 to gain 3 VP."),
        ("remove asteroid", "Remove 1 Asteroid cube from the bag."),
        ("use rival", "Use the effect of a location where a rival's lander stands."),
        ("if you have the most tokens: vp 5", "If you have the most tokens, gain 5 VP."),
        ("when a rival work: vp", "When a rival works on a project, gain 1 VP."),
    ],
)
def test_a_line_reads_as_a_card_would(line, text):
    assert wording.describe(WORDS, parse(WORDS, line)) == text


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_random_cards_conform(seed):
    check_random_cards(GAME.name, seed)
