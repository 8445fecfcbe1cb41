import pytest

from tests.games.crafting_the_cosmos.scene import SIDES_OF_5, SIDES_OF_6, Scene


@pytest.mark.parametrize(
    ("stars", "missing"),
    [
        ({"hydrogen": [9, 19], "helium": [13]}, 0),
        ({"hydrogen": [13, 18], "helium": [23]}, 0),
        ({"hydrogen": [9, 14, 19], "helium": [13], "carbon": [18]}, 0),
        ({"hydrogen": [9], "supernova": [14, 19]}, 0),
        ({"hydrogen": [9], "helium": [13, 14]}, 1),
        ({"hydrogen": [9], "supernova": [14]}, 1),
        ({"hydrogen": [9, 10], "helium": [13]}, 1),
    ],
    ids=[
        "as asked",
        "positions do not matter",
        "extras are allowed",
        "supernovae are wild",
        "one star for each symbol",
        "a supernova is one star",
        "only its own corners count",
    ],
)
def test_a_nebula_of_two_hydrogen_and_a_helium(stars, missing):
    scene = Scene(nebulae={5: "ember"}, **stars)
    assert scene.pieces("nebulae")[5]["missing"] == missing
    assert ("complete hexagon-5" in scene.legal()) == (missing == 0)


def test_completing_scores_once_and_discards_any_adjacent_star():
    scene = Scene(nebulae={5: "ember"}, hydrogen=[1, 9, 19], helium=[13], carbon=[18], life=[21])
    assert scene.play("complete hexagon-5").picks() == [9, 13, 18, 19]
    scene.play("pick corner-18")
    assert (scene.scores(), scene.legal()) == ([4, 0], ["end"])
    assert (list(scene.stars()), scene.life()) == ([1, 9, 13, 19], {21: "life"})


def test_the_discarded_star_may_be_a_supernova():
    scene = Scene(nebulae={5: "wisp"}, supernova=[9, 14, 19])
    assert list(scene.play("complete hexagon-5", "pick corner-14").stars()) == [9, 19]


def test_completing_is_optional():
    assert Scene(nebulae={5: "wisp"}, hydrogen=[9, 14, 19]).play("end").scores() == [0, 0]


@pytest.mark.parametrize(("discard", "still_ready"), [(9, True), (14, False)])
def test_shared_stars_serve_both_nebulae_until_one_is_discarded(discard, still_ready):
    scene = Scene(nebulae={5: "wisp", 6: "ember"}, hydrogen=[9, 14, 19], helium=[10])
    assert scene.legal("complete") == ["complete hexagon-5", "complete hexagon-6"]
    scene.play("complete hexagon-5", f"pick corner-{discard}")
    assert ("complete hexagon-6" in scene.legal()) == still_ready


def test_advanced_life_needs_all_six_sides():
    assert Scene(nebulae={5: "wisp"}, completed=[5], life=SIDES_OF_5[1:]).legal() == ["end"]


def test_advanced_life_needs_a_completed_nebula():
    assert Scene(nebulae={5: "wisp"}, life=SIDES_OF_5 + SIDES_OF_6[:2]).legal() == ["end"]


def test_advanced_life_consumes_the_proto_life_round_it_and_keeps_the_stable():
    scene = Scene(nebulae={5: "wisp"}, completed=[5], life=[1, 13, 14, 20, 21], stable=[26, 27])
    scene.play("advance hexagon-5")
    assert scene.life() == {1: "life", 26: "stable-life", 27: "stable-life"}
    assert scene.pieces("nebulae")[5]["advanced"]


def test_advanced_life_is_unseen_and_unscored_until_the_end():
    scene = Scene(nebulae={5: "wisp"}, completed=[5], life=SIDES_OF_5).play("advance hexagon-5")
    assert (scene.scores(), scene.state.surprises()) == ([0, 0], 0)
    assert (scene.player()["life_values"], scene.view()["advanced_life"]) == ([], 27)


def test_a_nebula_gets_advanced_life_only_once():
    scene = Scene(nebulae={5: "wisp"}, completed=[5], stable=SIDES_OF_5)
    assert scene.play("advance hexagon-5").legal() == ["end"]


@pytest.mark.parametrize(("shared", "still_ready"), [([], False), ([21], True)])
def test_a_neighbour_loses_shared_proto_life_but_not_shared_stable_life(shared, still_ready):
    life = {*SIDES_OF_5, *SIDES_OF_6} - {*shared}
    scene = Scene(nebulae={5: "wisp", 6: "moth"}, completed=[5, 6], life=life, stable=shared)
    assert ("advance hexagon-6" in scene.play("advance hexagon-5").legal()) == still_ready


def test_advanced_life_needs_a_token_in_the_supply():
    scene = Scene(
        nebulae={5: "wisp", 6: "moth"},
        completed=[5, 6],
        advanced=[6],
        life=SIDES_OF_5,
        pack={"advanced_life": {"tokens": [7]}},
    )
    assert scene.legal() == ["end"]
