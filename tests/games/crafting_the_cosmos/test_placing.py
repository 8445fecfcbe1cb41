from starhall.engine.audience import EVERYONE
from tests.games.crafting_the_cosmos.scene import EVERY_CORNER, EVERY_SIDE, Scene


def test_a_star_goes_on_any_empty_corner():
    scene = Scene(tray={"helium": 2}, hydrogen=[19]).play("place helium")
    assert scene.picks() == [corner for corner in EVERY_CORNER if corner != 19]
    assert scene.play("pick corner-1").stars() == {1: "helium", 19: "hydrogen"}
    assert scene.goods() == {"helium": 1}


def test_a_nebula_goes_in_any_empty_hexagon():
    scene = Scene(tray={"fox": 1}, nebulae={5: "wisp", 6: "moth"}, completed=[6])
    assert scene.play("place nebula fox").picks() == [1, 2, 3, 4, 7, 8, 9, 10, 11, 12]
    assert scene.play("pick hexagon-12").pieces("nebulae")[12]["id"] == "fox"
    assert scene.legal() == ["end"]


def test_life_must_go_on_a_side_that_shares_a_corner_with_life():
    assert Scene(tray={"life": 1}, life=[21]).play("place life").picks() == [14, 15, 27, 28]


def test_stable_life_anchors_new_life():
    assert Scene(tray={"life": 1}, stable=[1]).play("place life").picks() == [2, 7]


def test_with_no_life_left_it_goes_on_the_starting_space_even_beside_advanced_life():
    scene = Scene(tray={"life": 1}, nebulae={1: "wisp"}, completed=[1], advanced=[1])
    assert scene.play("place life").life() == {21: "life"}


def test_a_full_galaxy_takes_nothing_and_the_turn_can_still_end():
    tiles = dict(enumerate(Scene().game.nebula_names[:12], 1))
    scene = Scene(
        tray={"helium": 1, "life": 1, "fox": 1},
        sliders={"graviton": 1},
        carbon=EVERY_CORNER,
        life=EVERY_SIDE,
        nebulae=tiles,
    )
    assert scene.legal() == ["end"]


def test_what_is_unplaced_is_lost_and_a_nebula_goes_under_its_stack():
    scene = Scene(tray={"helium": 2, "life": 1, "fox": 1}).play("end")
    assert scene.goods() == {}
    assert scene.events("end-turn")[0].facts == {"lost": {"helium": 2, "life": 1, "nebula": 1}}
    bottom = scene.state.supply.stacks[1].layers[0]
    assert (bottom.faces, bottom.known) == ([scene.game.nebula_names.index("fox")], EVERYONE)


def test_a_supernova_costs_a_step_and_replaces_a_placed_ordinary_star():
    scene = Scene(sliders={"supernova": 2}, hydrogen=[1], carbon=[2], supernova=[3])
    assert scene.play("supernova").picks() == [1, 2]
    assert scene.play("pick corner-2").stars() == {1: "hydrogen", 2: "supernova", 3: "supernova"}
    assert scene.goods() == {"supernova": 1}


def test_dna_costs_a_step_and_makes_placed_proto_life_stable():
    scene = Scene(sliders={"dna": 1}, life=[1, 2], stable=[3])
    assert scene.play("stabilise").picks() == [1, 2]
    assert scene.play("pick side-2").life() == {1: "life", 2: "stable-life", 3: "stable-life"}
    assert scene.legal() == ["end"]


def test_unplaced_pieces_cannot_be_upgraded():
    scene = Scene(sliders={"supernova": 1, "dna": 1}, tray={"helium": 1, "life": 1})
    assert scene.legal() == ["place helium", "place life", "end"]


def test_a_graviton_carries_a_star_to_a_neighbouring_corner():
    scene = Scene(sliders={"graviton": 2}, oxygen=[19]).play("move")
    assert scene.picks() == [14, 23, 24]
    assert scene.play("pick corner-23").stars() == {23: "oxygen"}
    assert scene.goods() == {"graviton": 1}


def test_a_graviton_hops_along_any_chain_of_stars_supernovae_included():
    scene = Scene(sliders={"graviton": 1}, oxygen=[19], supernova=[14], helium=[9])
    assert scene.view()["asking"]["reach"]["corner-19"] == [
        f"corner-{n}" for n in (5, 10, 13, 23, 24)
    ]
    assert scene.play("move", "pick corner-19").picks() == [5, 10, 13, 23, 24]
    assert scene.play("pick corner-5").stars() == {5: "oxygen", 9: "helium", 14: "supernova"}


def test_a_supernova_cannot_be_moved():
    assert Scene(sliders={"graviton": 1}, supernova=[14]).legal() == ["end"]
    scene = Scene(sliders={"graviton": 1}, supernova=[14], helium=[9], life=[1])
    assert scene.play("move").legal() == ["pick corner-9", "pick side-1"]


def test_life_hops_over_life_and_stays_what_it_is():
    scene = Scene(sliders={"graviton": 1}, stable=[1], life=[2]).play("move", "pick side-1")
    assert scene.picks() == [3, 7, 8]
    assert scene.play("pick side-8").life() == {2: "life", 8: "stable-life"}


def test_a_move_may_split_a_group_of_life():
    scene = Scene(sliders={"graviton": 1}, life=[1, 2]).play("move", "pick side-1", "pick side-7")
    assert scene.life() == {2: "life", 7: "life"}
