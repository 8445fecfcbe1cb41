import pytest

from tests.games.crafting_the_cosmos.scene import Scene, load

GALAXY = {
    "hydrogen": [1, 2, 9, 19, 36],
    "helium": [10, 12, 21, 25],
    "oxygen": [23, 29, 32],
    "carbon": [13, 7],
    "supernova": [14],
    "life": [1, 2, 3, 21, 40, 47, 48],
    "stable": [4, 5, 30],
    "nebulae": {1: "wisp", 2: "moth", 3: "fern", 4: "fox", 5: "crown", 6: "stag"},
    "completed": [1, 2, 4, 5],
    "advanced": [5],
    "powers": ["echo", None, "fusion"],
    "discharges": 3,
    "charged": 1,
    "hand": {"light": 3, "time": 5},
    "tray": {"hydrogen": 2, "life": 2, "heron": 1},
}

COUNTS = {
    "first-light": 5,
    "noble-gas": 4,
    "fresh-air": 3,
    "diamond-sky": 2,
    "fireworks": 1,
    "starfield": 15,
    "river-of-stars": 6,
    "bright-heart": 6,
    "northern-lights": 7,
    "evening-arm": 4,
    "morning-arm": 4,
    "first-stirrings": 7,
    "deep-roots": 3,
    "awakening": 1,
    "web-of-life": 5,
    "finished-works": 4,
    "cloudscape": 6,
    "small-wonders": 2,
    "grand-designs": 2,
    "laws-of-nature": 2,
    "clockwork": 3,
    "potential": 8,
}


def proto_life_race(first, *others):
    rivals = [{"life": range(1, number + 1)} for number in others]
    players = 1 + len(others)
    return Scene(players=players, goal="first-stirrings", life=range(1, first + 1), rivals=rivals)


def test_every_goal_is_tested_here():
    assert set(COUNTS) == set(load().goal_source.names)


@pytest.mark.parametrize("goal", COUNTS)
def test_a_goal_counts_what_is_placed(goal):
    scene = Scene(goal=goal, **GALAXY)
    assert scene.view()["goal"] == {"id": goal, "counts": [COUNTS[goal], 0], "awards": [6, 0]}
    assert scene.end_round().scores() == [6, 0]


def test_example_two_players_with_seven_proto_life_score_six_and_the_third_nothing():
    scene = proto_life_race(7, 7, 3).end_round()
    assert scene.scores() == [6, 6, 0]
    assert scene.view()["past_goals"] == ["first-stirrings"]


@pytest.mark.parametrize(
    ("counts", "scores"),
    [
        ((1, 3, 2, 4), [0, 3, 0, 6]),
        ((5, 2, 2, 1), [6, 3, 3, 0]),
        ((2, 2, 2, 1), [6, 6, 6, 0]),
        ((1, 0), [6, 0]),
        ((0, 0), [0, 0]),
    ],
    ids=["places", "tie for second", "tie for first", "none is not second", "nobody has any"],
)
def test_a_goal_pays_six_and_three_and_is_then_discarded(counts, scores):
    scene = proto_life_race(*counts).end_round()
    assert scene.scores() == scores
    assert len(scene.events("goal-scored")) == len(scene.view()["past_goals"]) == 1
    assert scene.view()["goal"]["id"] != "first-stirrings"


@pytest.mark.parametrize(("goal", "count"), [("river-of-stars", 3), ("diamond-sky", 2)])
def test_example_a_supernova_joins_a_stream_but_is_not_carbon(goal, count):
    assert Scene(goal=goal, carbon=[9, 19], supernova=[14]).view()["goal"]["counts"][0] == count
