import pytest

import starhall
from starhall.games.crafting_the_cosmos.ai.worth import believed
from tests.games.crafting_the_cosmos.scene import SIDES_OF_5, Scene

THINKERS = ["easy", "normal:100"]


def play_turn(scene, level):
    bot, state = starhall.bot(level, seed=1), scene.state
    while not scene.events("end-turn"):
        state.apply(bot.choose(state.seen_by(0)))
    return scene


def test_steps_in_another_order_give_the_same_key():
    def key(*corners):
        steps = [name for n in corners for name in ("place helium", f"pick corner-{n}")]
        return Scene(tray={"helium": 2}).play(*steps).state.key()

    assert key(1, 37) == key(37, 1) != key(1, 36)


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_chains_nebulae_through_shared_stars(level):
    scene = Scene(
        round=6,
        nebulae={5: "wisp", 6: "ember"},
        tray={"hydrogen": 1},
        hydrogen=[9, 19],
        helium=[10],
    )
    assert len(play_turn(scene, level).events("complete")) == 2


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_uses_a_power_to_create_advanced_life(level):
    scene = Scene(
        nebulae={5: "wisp"},
        completed=[5],
        life=SIDES_OF_5[:4],
        powers=["primordial-soup"],
        hand={"chemistry": 1},
    )
    assert len(play_turn(scene, level).events("power", "advance")) == 2


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_shifts_to_the_stars_that_it_needs(level):
    scene = Scene(shift=True, round=6, nebulae={5: "phoenix"}, hydrogen=[9, 13, 14])
    assert play_turn(scene, level).scores()[0] == 10


def test_a_bot_pays_to_choose_among_nebulae():
    pack = {"powers": {"dust-lanes": {"effect": "pay slider graviton: gain nebula of 2"}}}
    scene = Scene(pack=pack, powers=["dust-lanes"], sliders={"graviton": 1})
    assert len(play_turn(scene, "easy").events("place-nebula")) == 1


def test_normal_finds_two_moves_of_which_the_first_gains_nothing():
    def points(level):
        scene = Scene(round=6, nebulae={5: "wisp"}, hydrogen=[1, 18, 23], sliders={"graviton": 2})
        return play_turn(scene, level).scores()[0]

    assert (points("easy"), points("normal")) == (0, 3)


def test_a_plan_that_is_out_of_time_still_answers():
    state = Scene(shift=True, black={"time": 2}).state
    hurried = starhall.bot("normal", seed=1, iterations=1_000_000, seconds=0)
    assert hurried.choose(state.seen_by(0)) in state.legal_actions()


def test_a_powers_price_is_believed_in_part_and_up_to_a_limit():
    assert 0 < believed(0) < believed(3) < 3
    assert believed(30) == believed(300) < 3
