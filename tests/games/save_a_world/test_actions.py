"""Resources, tags, projects, research, cards and Boosts."""

from starhall.games.save_a_world.rules.names import BOOST
from tests.games.save_a_world.scene import Scene


def test_resources_and_baselines_stop_at_ten():
    game = Scene(energy=9, baselines={"energy": 9}, card="gain energy 3; raise energy 3")
    game.play_card()
    assert (game.stock(), game.baselines()) == ({"energy": 10}, {"energy": 10})
    assert game.facts("gained", "wasted") == [2]


def test_raising_a_baseline_leaves_the_marker_alone():
    assert Scene(card="raise mineral 3").play_card().stock() == {}


def test_a_spent_token_still_fills_one_of_the_five_slots():
    game = Scene(tokens={"moon": 1}, spent={"moon": 3}, card="token moon 2").play_card()
    assert (game.tokens(), game.facts("token", "wasted")) == ({"moon": 2}, [1])


def test_ruling_ingenuity_pays_any_basic_cost_in_the_share_that_the_player_chooses():
    game = Scene(mineral=2, ingenuity=3, card="pay spend mineral 3: vp 1").play_card()
    assert game.legal() == [f"pay with {count} ingenuity" for count in (1, 2, 3)]
    assert game.play("pay with 3 ingenuity").stock() == {"mineral": 2}


def test_ruling_ingenuity_is_not_basic_for_gains_or_counts():
    game = Scene(hand=["barter-network"], card="gain ingenuity 4; per held basic: vp 1")
    assert (game.play_card().legal(), game.state.scores()) == (["end turn"], [0, 0])


def test_science_tags_pay_knowledge_only_where_the_rule_is():
    game = Scene(tokens={"science": 5}, card="research").play_card()
    assert game.legal() == ["end turn"]


def test_ruling_all_matching_tags_on_a_card_count_and_the_surplus_is_lost():
    game = Scene(hand=["bumper-crop"], card="pay spend planet: vp 1; per spent planet: vp 5")
    assert (game.play_card().state.scores(), game.facts("discarded", "tags")) == ([1, 0], [2])


def test_a_card_gives_its_tags_or_its_effect_and_never_both():
    game = Scene(hand=["bumper-crop"]).play("place high-canopy", "discard bumper-crop")
    assert (game.stock(), game.legal()) == ({"organic": 4}, ["end turn"])


def test_tags_that_an_action_gains_cannot_extend_it():
    game = Scene(tokens={"moon": 1}, card="per spent moon: token moon").play_card("flip moon")
    assert (game.tokens(), game.legal()) == ({"moon": 1}, ["end turn"])


def test_the_thirteen_steps_cost_forty():
    assert Scene().game.tracks[0].totals == [0, 1, 2, 3, 5, 7, 9, 12, 15, 18, 22, 27, 33, 40]


def test_ruling_unaffordable_steps_and_the_tracks_end_mean_fewer_steps():
    game = Scene(organic=4, card="work evac 5").play_card()
    assert game.legal("work")[-1] == "work evac 3"
    game = Scene(organic=10, ingenuity=10, steps={"evac": [12]}, card="work evac 5").play_card()
    assert game.legal("work") == ["work evac 1"]


def test_ruling_no_steps_give_no_reward_and_no_trigger():
    game = Scene(energy=5, hand=["testfire-dynamo"], techs=["laser-prestige"], card="work laser")
    game.play_card("done")
    assert (game.tokens(), game.legal(), game.state.scores()) == ({}, ["end turn"], [0, 0])


def test_ruling_repeated_work_of_choice_is_on_one_project_for_one_reward():
    game = Scene(energy=5, organic=5, card="work any 3").play_card("work laser 2")
    assert (game.steps(), game.tokens()) == ({"laser": 2}, {"science": 1})
    assert game.legal() == ["end turn"]


def test_ruling_leader_bonuses_are_on_the_project_tracks_only():
    assert Scene(card="vp 60").play_card().state.scores() == [60, 0]


def test_a_leader_bonus_goes_to_the_first_player_whatever_the_dummies_did():
    first = Scene(energy=2, steps={"laser": [3, 3]}, card="work laser").play_card("work laser 1")
    second = Scene(energy=2, steps={"laser": [3, 4]}, card="work laser").play_card("work laser 1")
    assert (first.state.scores(), second.state.scores()) == ([3, 0], [0, 0])


def test_a_disc_that_arrives_later_ranks_behind_players_and_dummies():
    game = Scene(energy=2, steps={"laser": [3, 4]}, card="work laser").play_card("work laser 1")
    discs = [(disc["who"], disc["step"]) for disc in game.view()["projects"]["laser"]["discs"]]
    assert discs == [("dummy", 6), ("dummy", 4), (1, 4), (0, 4)]


def test_ruling_several_thresholds_resolve_after_one_reward_and_the_last_tile_stays():
    marks = {"projects.laser.removals": [5, 6, 9]}
    game = Scene(energy=10, ingenuity=5, steps={"laser": [3]}, card="work laser 6", pack=marks)
    game.play_card("work laser 6")
    assert (game.facts("rewarded", "reward"), game.state.scores()) == (["beam-data"], [6, 0])
    assert game.view()["projects"]["laser"]["rewards"] == ["firing-solution"]


def test_ruling_project_cubes_are_unlimited():
    game = Scene(energy=1, bag="L" * 40, card="work laser").play_card("work laser 1")
    assert game.bag() == {"laser": 41}


def test_a_simple_upgrade_repeats_and_a_tech_does_not():
    game = Scene(knowledge=10, card="research 4").play_card("upgrade flex-fuel")
    assert "upgrade flex-fuel" not in game.legal()
    game.play("upgrade supply-lines", "upgrade supply-lines")
    assert game.baselines() == {"mineral": 2, "organic": 2}


def test_ruling_a_new_tech_is_active_at_once_and_never_retroactive():
    game = Scene(knowledge=6, card="research 2").play_card("upgrade science-prize")
    assert game.state.scores() == [0, 0]
    assert game.play("upgrade supply-lines").state.scores() == [2, 0]


def test_ruling_a_free_upgrade_that_is_unavailable_lapses():
    upgrades = Scene().game.pack.upgrades
    owned = [key for key, upgrade in upgrades.items() if upgrade.level == "tech-2"]
    game = Scene(techs=owned, card="upgrade tech-2").play_card()
    assert (game.legal(), game.events("upgraded")) == (["end turn"], [])


def test_ruling_the_laser_tech_gives_at_most_one_vp_a_turn():
    game = Scene(energy=9, techs=["laser-prestige"], card="work laser; work laser")
    assert game.play_card("work laser 1", "work laser 1").state.scores() == [1, 0]
    game.play("end turn", "pass", "place lens-works", "work laser 1")
    assert game.state.scores() == [2, 0]


def test_ruling_one_tech_never_sets_off_another_so_nothing_loops():
    loop = {"upgrades.field-reports.effect": "when vp: vp 1"}
    assert Scene(techs=["field-reports"], card="vp 1", pack=loop).play_card().state.scores()[0] == 2


def test_each_kind_of_card_costs_its_own_resource():
    rows = {"knowledge": "action", "mineral": "boost", "organic": "species"}
    for resource, kind in rows.items():
        game = Scene(card="buy", **{resource: 1}).play_card()
        assert set(game.legal("buy")) == {f"buy {key}" for key in game.row(kind)}


def test_a_card_gives_neither_effect_nor_tags_on_the_turn_it_is_bought():
    game = Scene(mineral=1, card="buy; gain mineral; per spent moon: vp 1")
    assert game.play_card("buy rich-seam").legal() == ["end turn"]
    game.play("end turn", "pass", "place open-quarry")
    assert game.legal("boost") == ["boost rich-seam"]


def test_ruling_the_display_slides_right_and_refills_at_the_end_of_the_turn():
    game = Scene(card="buy free").play_card("buy stowaway")
    assert game.row("boost") == ["eureka", None, "rich-seam"]
    game.play("end turn", chance=["boost seed-bank"])
    assert game.row("boost") == ["seed-bank", "eureka", "rich-seam"]


def test_ruling_an_empty_deck_reshuffles_its_discards_and_then_leaves_gaps():
    game = Scene(card="buy free 2")
    game.state.decks[BOOST].shuffle([])
    game.state.dropped = [[], [list(game.game.pack.cards()).index("seed-bank")], []]
    game.play_card("buy stowaway", "buy rich-seam", "end turn")
    assert game.row("boost") == [None, "seed-bank", "eureka"]


def test_ruling_any_owned_card_can_be_trashed_for_all_to_see():
    game = Scene(hand=["quiblet"], card="buy free; pay trash: vp 1").play_card("buy eureka")
    assert set(game.legal()) == {"trash quiblet", "trash eureka", "trash council-vote"}
    assert game.play("trash eureka").view(1)["trashed"] == ["eureka"]


def test_ruling_the_last_card_can_be_trashed_and_without_one_there_is_no_follow_up():
    game = Scene(card="repeat 2: pay trash: vp 1").play_card()
    assert (game.me.card_count(), game.state.scores()) == (0, [1, 0])


def test_a_boost_is_never_a_turn_of_its_own():
    assert Scene(hand=["barter-network"]).legal("boost") == []


def test_ruling_a_boost_waits_until_its_action_is_complete():
    game = Scene(energy=2, steps={"laser": [3]}, hand=["signal-flare"], card="work laser; vp 1")
    game.play_card("work laser 1")
    assert (game.legal(), game.state.scores()) == (["boost signal-flare", "continue"], [3, 0])


def test_ruling_a_boost_between_two_actions_can_pay_for_the_second():
    game = Scene(hand=["bumper-crop"], card="gain organic; work evac 3")
    assert game.play_card("boost bumper-crop").legal("work")[-1] == "work evac 3"


def test_ruling_a_boost_that_was_passed_over_is_not_offered_again():
    game = Scene(hand=["bumper-crop"], card="gain organic; gain energy").play_card("continue")
    assert game.legal() == ["end turn"]


def test_ruling_one_occurrence_satisfies_several_boosts_in_any_order():
    boosts = ["boost bumper-crop", "boost barter-network"]
    for order in (boosts, boosts[::-1]):
        game = Scene(hand=["bumper-crop", "barter-network"], card="gain organic").play_card(*order)
        assert game.stock() == {"organic": 4, "ingenuity": 2}


def test_ruling_round_start_triggers_no_boost():
    game = Scene(baselines={"organic": 3}, hand=["bumper-crop"]).end_round()
    assert (game.stock(), game.legal("boost")) == ({"organic": 3}, [])


def test_ruling_a_wholly_wasted_gain_triggers_nothing():
    def boosts(organic):
        game = Scene(organic=organic, hand=["barter-network"], card="gain organic 2")
        return game.play_card().legal("boost")

    assert (boosts(10), boosts(9)) == ([], ["boost barter-network"])
