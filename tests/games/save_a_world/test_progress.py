"""The Progress phase, Round Start, the Arrival, final scoring and the odds."""

from collections import Counter

import pytest

from starhall.games.save_a_world.ai import odds
from starhall.games.save_a_world.rules import arrival
from starhall.games.save_a_world.rules.names import PROJECTS
from tests.games.save_a_world.scene import HOUSE, Scene, arriving, cubes


def test_progress_moves_the_asteroid_then_draws_then_fills_meters_then_moves_again():
    game = Scene(asteroid=5, bag="LSAA").end_round(chance=cubes("ALS"))
    kinds = ("asteroid", "drew", "metered", "rebagged")
    order = ["asteroid", "drew", "metered", "metered", "asteroid", "rebagged"]
    assert [event.kind for event in game.events(*kinds)] == order
    assert (game.state.asteroid, game.bag()) == (7, {"asteroid": 2})


@pytest.mark.parametrize(("round", "drawn"), [(1, 3), (6, 8), (7, 8)])
def test_ruling_threat_rises_each_round_and_stays_at_eight(round, drawn):
    game = Scene(round=round, bag="L" * 9).end_round()
    assert game.meters() == {"laser": drawn}


def test_ruling_a_short_bag_is_drawn_whole():
    assert Scene().end_round().facts("drew", "cubes") == [["asteroid", "asteroid"]]


def test_ruling_impact_before_the_draw_still_draws():
    game = Scene(asteroid=11, bag="EEE").end_round()
    assert (game.state.is_over, game.meters()) == (True, {"evac": 3})


def test_ruling_on_overshoot_the_asteroid_stops_and_surplus_cubes_are_set_aside():
    game = Scene(asteroid=11, bag="EEA", meters={"evac": 11}).end_round()
    assert (game.state.asteroid, game.meters()["evac"], game.state.aside) == (12, 12, [0, 0, 1, 0])


def test_ruling_cubes_added_by_the_path_count_for_later_draws_only():
    before = Scene(asteroid=3, bag="L").end_round()
    during = Scene(asteroid=2, bag="A").end_round()
    assert sorted(before.facts("drew", "cubes")[0]) == ["asteroid", "asteroid", "laser"]
    assert (during.facts("drew", "cubes"), during.bag()) == ([["asteroid"]], {"asteroid": 3})


def test_ruling_the_house_path_needs_no_more_than_the_24_asteroid_cubes():
    batches = 1 + sum("cubes" in space for space in HOUSE["progress"]["path"])
    assert 4 * batches <= HOUSE["progress"]["asteroid_cubes"] == 24


def test_ruling_several_symbols_resolve_as_cubes_facility_display():
    path = {"progress.path": [[], ["discard", "facility-a", "cubes"], [], [], [], [], []]}
    game = Scene(pack=path).end_round()
    kinds = [event.kind for event in game.events("bagged", "facility", "dropped")]
    assert kinds == ["bagged", "facility", "dropped", "dropped", "dropped"]


def test_ruling_a_facility_symbol_without_a_slot_or_a_tile_is_skipped():
    full = Scene(bag="", facilities=["helio-farm", "regolith-refinery"]).end_round()
    bare = Scene(bag="")
    bare.state.decks[4].shuffle([])
    assert full.events("facility") == bare.end_round().events("facility") == []


def test_ruling_each_facility_belongs_to_one_stack():
    game = Scene(bag="AA").end_round()
    stacks = [game.game.pack.facilities[key].stack for key in game.view()["facilities"]]
    assert stacks == ["a", "b"]


def test_round_start_moves_shuttle_landers_across_and_leaves_the_others():
    landers = {"high-canopy": 0, "steam-vents": 0, "supply-drop": 0}
    assert Scene(ready=(0, 0), landers=landers).end_round().me.ready == [1, 2]


def test_round_start_restores_tokens_and_cards_and_lifts_markers_without_lowering():
    game = Scene(
        energy=1,
        mineral=5,
        baselines={"energy": 3, "mineral": 2},
        spent={"moon": 2},
        discards=["quiblet"],
    ).end_round()
    assert (game.stock(), game.tokens()) == ({"energy": 3, "mineral": 5}, {"moon": 2})
    assert (game.mat()["hand"], game.mat()["discards"]) == (["quiblet"], [])


def test_a_full_meter_ends_the_game_without_making_its_project_pivotal():
    game = Scene(asteroid=5, bag="EEELL", meters={"evac": 9, "laser": 10}).end_round(
        chance=cubes("EEE")
    )
    assert game.state.ending == "laser"


def test_ruling_a_meter_that_is_already_full_succeeds_on_its_step():
    assert arriving(bag="E", meters={"laser": 12, "shield": 12}).end_round().state.ending == "laser"
    assert arriving(bag="E", meters={"shield": 12}).end_round().state.ending == "shield"


def test_asteroid_cubes_on_the_laser_meter_stay_out_of_the_bag():
    game = arriving(bag="EAA", meters={"shield": 11}).end_round(chance=cubes("E"))
    assert (game.state.ending, game.meters()["laser"]) == ("evac", 2)


def test_ruling_only_the_laser_meter_has_fractures_and_it_has_several():
    game = arriving(bag="E", meters={"laser": 11, "shield": 10}).end_round()
    assert [(e.facts["spot"], e.facts["to"]) for e in game.events("fracture")] == [(7, 11), (9, 12)]
    assert game.state.ending == "shield"


def test_ruling_fractures_move_either_colour_and_draws_fill_the_holes_before_them():
    game = arriving(bag="EAS", meters={"laser": 6, "shield": 9}).end_round(chance=cubes("E"))
    assert game.view()["projects"]["shield"]["meter"][9:] == ["shield", "asteroid", None]


def test_ruling_a_fracture_into_an_occupied_spot_gains_nothing():
    game = arriving(bag="E", meters={"laser": 7, "shield": 11}).end_round()
    assert (game.events("fracture"), game.state.ending) == ([], "evac")


def test_the_arrival_shows_one_frame_for_each_cube():
    game = arriving(bag="E" * 20).end_round()
    counts = [sum(e.kind == "arrival-cube" for e in frame.events) for frame in game.journal.frames]
    assert (sum(counts), max(counts)) == (20, 1)


def test_a_disc_at_the_start_scores_nothing():
    game = arriving(players=4, bag="E", steps={"evac": [1]}).end_round()
    assert game.state.scores() == [18, 0, 0, 0]


def test_ruling_discarded_species_and_spent_tokens_count_at_the_end():
    game = arriving(discards=["quiblet"], spent={"science": 2}).end_round()
    assert game.state.scores() == [2, 0]


def test_species_and_places_are_not_public_points_before_the_end():
    game = Scene(hand=["ravenous-riverhorse"], steps={"laser": [9]})
    assert game.state.scores() == [0, 0]


def test_a_tie_goes_to_the_better_place_on_the_pivotal_track():
    game = arriving(bag="E", steps={"evac": [7, 8]}, vp=[8, 0]).end_round()
    assert (game.state.scores(), game.state.winners()) == ([18, 18], [1])


def test_ruling_tied_winners_outside_the_pivotal_places_compare_that_tracks_order():
    game = arriving(bag="E", steps={"evac": [1, 2]}, vp=[9, 9], pack={"scoring.pivotal": [18, 10]})
    assert (game.end_round().state.scores(), game.state.winners()) == ([9, 9], [1])


def test_ruling_tied_winners_who_never_moved_on_the_pivotal_track_share_the_victory():
    assert arriving(bag="E", vp=[5, 5]).end_round().state.winners() == [0, 1]


def test_the_odds_of_an_arrival_now_match_arrivals_played_out():
    start = Scene(bag="L" * 5 + "S" * 6 + "E" * 5 + "A" * 6, meters={"laser": 6, "shield": 5}).state
    endings = Counter()
    for seed in range(2000):
        state = start.clone()
        state.chance.seed(seed)
        arrival.Arrive().run(state)
        endings[PROJECTS[state.pivotal]] += 1
    exact = odds.arrival_odds(start)
    assert min(exact) > 0.1
    assert exact == pytest.approx([endings[name] / 2000 for name in PROJECTS], abs=0.035)


def test_the_forecast_favours_the_project_that_fills_the_bag():
    def favourite(letter):
        chances = Scene(asteroid=9, round=4, bag=letter * 20 + "AAAA").view()["odds"]["forecast"]
        return max(chances, key=chances.get)

    assert [favourite(letter) for letter in "LSE"] == ["laser", "shield", "evac"]


def test_the_forecast_leaves_more_open_while_rivals_have_rounds_to_play():
    def evac(**position):
        return Scene(bag="L" * 20 + "AA", **position).view()["odds"]["forecast"]["evac"]

    assert evac(asteroid=0, round=1) > evac(asteroid=9, round=4) > 0.03
