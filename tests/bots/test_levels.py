import gc
import subprocess
import sys

import pytest

import starhall
from tests.games.cosmic_run.scene import Scene

THINKERS = ["easy", "normal:30"]


def choice(scene, level):
    state = scene.state
    return state.action_name(starhall.bot(level, seed=1).choose(state.seen_by(state.current_seat)))


def play_turn(scene, level):
    turn = scene.state.turns
    while scene.state.turns == turn and not scene.state.is_over:
        scene.play(choice(scene, level))
    return scene


@pytest.mark.parametrize(
    ("name", "message"),
    [("nromal", "Did you mean 'normal'"), ("normal:x", "must follow"), ("normal:0", "from 1 to")],
)
def test_a_bad_bot_name_names_its_cause(name, message):
    with pytest.raises(starhall.SetupError, match=message):
        starhall.bot(name)


def test_a_bot_cannot_choose_for_a_seat_that_is_not_to_act():
    with pytest.raises(starhall.IllegalAction, match="no decision"):
        starhall.bot("easy").choose(Scene("123456").state.seen_by(1))


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_looks_through_a_power_to_finish_a_set(level):
    scene = Scene("444426", aliens={0: ["tolenite-1"]}, ships={5: [1, 0]})
    scene.play(*["assign 4 planet-5"] * 4, "assign yellow tech")
    assert play_turn(scene, level).spaces(5) == [2, 0]


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_retires_a_good_set(level):
    scene = Scene("123456", used={0: ["daha-1", "daha-2", "daha-3"]}).finish()
    assert choice(scene, level) == "retire three-same"


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_wastes_nothing_to_put_off_a_useless_die(level):
    scene = Scene("555552", scored=[6], used={0: ["daha-1"]}).play(*["assign 5 tech"] * 5)
    scene.play("reroll", chance=["yellow 2"])
    assert choice(scene, level).startswith("assign yellow")


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_buys_the_cheap_forcefield_that_saves_the_game(level):
    scene = Scene(mode="solo", hits={3: 2}, meteors=["3-1-4", "miss", "miss"])
    assert choice(scene, level) == "shield planet-3"


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_does_not_dither_over_the_ship_layout(level):
    match = starhall.Match(starhall.load("cosmic-run", mode="co-op", players=3, pack="house@1"), 1)
    for tool in ("telescope", "storage", "warp-drive"):
        match.play(f"tool {tool}")
    assert choice(match, level) == "launch"


def test_a_search_that_is_out_of_time_still_answers():
    state = Scene("123456", crystals={0: 5}).state
    hurried = starhall.bot("normal", seed=1, iterations=1_000_000, seconds=0)
    assert hurried.choose(state.seen_by(0)) in state.legal_actions()


INTERRUPTED = """
import signal, starhall

signal.signal(signal.SIGALRM, signal.default_int_handler)
for name in starhall.game_names():
    state, stopped = starhall.load(name).new_state(1), 0
    for seed in range(40):
        seen = state.seen_by(state.current_seat)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.002)
            starhall.bot("hard", seed, 100).choose(seen)
            signal.setitimer(signal.ITIMER_REAL, 0)
        except KeyboardInterrupt:
            stopped += 1
        state.apply(starhall.bot("random", seed).choose(seen))
    assert stopped, name
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer that sends signals.")
def test_ctrl_c_during_a_search_raises_and_does_not_abort():
    run = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_a_search_leaves_the_collector_as_it_was():
    for switch, running in [(gc.disable, False), (gc.enable, True)]:
        switch()
        choice(Scene("123456"), "normal:5")
        assert gc.isenabled() is running
