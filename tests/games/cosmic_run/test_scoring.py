import pytest

from tests.games.cosmic_run.scene import Scene

PAIR = ["assign 3 planet-2"] * 2
YELLOW = "assign yellow planet-6"
ALL_BUT_2 = [1, 3, 4, 5, 6]
COOP = {"mode": "co-op"}


def test_the_rulebooks_scoring_of_planet_2():
    scene = Scene("331111", players=4, ships={2: [5, 4, 3, 0]}).finish(*PAIR)
    assert scene.scores() == [10 + 15, 10 + 6, 10 + 4, 10 - 8]


def test_vp_stop_at_zero_and_planets_score_in_ascending_order():
    scene = Scene("331666", vp=[10, 1], ships={1: [6, 0], 2: [5, 4]})
    assert scene.finish(*PAIR, "assign 1 planet-1").scores() == [35, 0 + 6]


@pytest.mark.parametrize(
    ("spaces", "points"),
    [
        ([13, 7], [5 + 7, 0]),
        ([13, 3, 9], [10, 0, 5]),
        ([13, 9, 9, 12], [10, 0, -5, 5]),
    ],
)
def test_planet_6_pays_by_place(spaces, points):
    scene = Scene("111111", players=len(spaces), ships={6: spaces}).finish(YELLOW)
    assert scene.scores() == [10 + each for each in points]


def test_of_two_ships_on_a_space_the_earlier_leads():
    scene = Scene("111111", ships={6: [4, 5]}, hits={6: 2}, meteors=["6-1-4"]).finish(YELLOW)
    assert scene.scores() == [10, 15]


def test_the_last_discovery_scores_after_the_turn():
    scene = Scene("334111", scored=ALL_BUT_2, ships={2: [5, 0]}).finish(*PAIR, "assign 4 alien-1")
    assert (scene.scores(), scene.crystals(), len(scene.held())) == ([10, 10], [3, 0], 1)
    scene.play("end-turn")
    assert (scene.state.ending, scene.scores()) == ("last-discovered", [10 + 15 + 1 + 3, 2])


def test_when_the_last_planet_is_destroyed_no_dice_are_rolled():
    scene = Scene(scored=ALL_BUT_2, hits={2: 2}, meteors=["2-1-6"])
    assert (scene.state.ending, scene.events("rolled")) == ("last-destroyed", [])


def test_each_seat_may_retire_one_last_set_from_the_active_one():
    held = {0: ["daha-1", "daha-2"], 1: ["chronix-2", "chronix-3", "tolenite-1", "tolenite-2"]}
    scene = Scene(scored=ALL_BUT_2, hits={2: 2}, ships={2: [2, 2]}, meteors=["2-1-6"], used=held)
    assert (scene.state.current_seat, scene.legal()) == (0, ["retire two-same", "decline"])
    scene.play("decline", "retire two-same", "choose chronix-2", "choose chronix-3")
    assert scene.state.is_over
    assert scene.scores() == [11 + 2, 11 + 5 + 2]


def test_tokens_are_shown_and_scored_at_the_end():
    scene = Scene("333344", scored=ALL_BUT_2, hits={2: 2}, meteors=["2-1-6"])
    scene.finish(*PAIR, *PAIR, chance=["token 3"])
    assert scene.state.breakdown(0)["tokens"] == 3
    assert scene.view(1)["players"][0]["tokens"] == [3]


@pytest.mark.parametrize(("race", "winner"), [([9, 12], 1), ([12, 9], 0)])
def test_a_tie_goes_to_the_better_place_on_planet_6(race, winner):
    scene = Scene(scored=ALL_BUT_2, hits={2: 2}, ships={6: race}, meteors=["2-1-6"])
    assert (scene.scores(), scene.state.winners()) == ([2, 2], [winner])


@pytest.mark.parametrize(("hits", "planet_2", "planet_6"), [(0, 15, 10), (1, 10, 5), (2, 6, 0)])
def test_solo_scores_less_for_each_hit(hits, planet_2, planet_6):
    def near():
        return Scene("331111", mode="solo", ships={2: [5], 6: [13]}, hits={2: hits, 6: hits})

    assert near().finish(*PAIR).scores() == [10 + planet_2]
    assert near().finish(YELLOW).scores() == [10 + planet_6]


@pytest.mark.parametrize(
    ("hits", "penalty", "points"), [(0, True, 3), (1, True, 1), (2, True, -1), (2, False, 3)]
)
def test_coop_averages_the_two_ships(hits, penalty, points):
    scene = Scene("331111", **COOP, ships={2: [5, 0]}, hits={2: hits}, hit_penalty=penalty)
    assert scene.finish(*PAIR).scores() == [10 + points] * 2


def test_coop_rounds_a_negative_average_down_and_survives_it():
    scene = Scene("444441", **COOP, vp=[0], ships={5: [1, 0]}, hits={5: 2})
    scene.finish(*["assign 4 planet-5"] * 5)
    assert scene.events("discovered")[0].facts["points"] == [-1]
    assert not scene.state.is_over


@pytest.mark.parametrize(("vp", "ending"), [(3, ""), (2, "bankrupt")])
def test_coop_loses_if_it_cannot_pay_for_planet_6(vp, ending):
    scene = Scene("111111", **COOP, vp=[vp], ships={6: [13, 1]}, hits={6: 2}).finish(YELLOW)
    assert (scene.scores(), scene.state.ending) == ([0, 0], ending)


def test_bankruptcy_overrides_the_sixth_discovery():
    scene = Scene("111111", **COOP, vp=[0], ships={6: [13, 1]}, scored=[1, 2, 3, 4, 5])
    assert (scene.finish(YELLOW).state.ending, scene.state.winners()) == ("bankrupt", [])


def test_the_whole_team_wins():
    scene = Scene("331111", **COOP, players=3, scored=ALL_BUT_2, ships={2: [5, 0]})
    assert scene.finish(*PAIR).state.winners() == [0, 1, 2]
