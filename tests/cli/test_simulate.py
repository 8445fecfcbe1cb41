import json

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.lab.simulation import Simulation
from tests.lab.games import shortest

GAME, _ = shortest()
QUICK = ("--bots", "random", "--seed", 5)


def test_results_are_the_same_for_any_number_of_jobs(run):
    one, two = (run("simulate", GAME, *QUICK, "--games", 7, "--json", "--jobs", n) for n in (1, 2))
    assert (one.status, one.out) == (0, two.out)
    report = json.loads(one.out)
    assert (report["games"], report["seed"], report["game"]) == (7, 5, GAME)
    assert sum(seat["wins"]["rate"] for seat in report["seats"]) == pytest.approx(1)
    for seat in report["seats"]:
        assert sum(seat["breakdown"].values()) == pytest.approx(seat["mean_score"])
    assert "7 of 7" in two.err
    assert "CPU milliseconds a decision: random" in two.err


@pytest.mark.parametrize("name", starhall.game_names())
def test_every_mode_gets_its_kind_of_report(run, name):
    for mode in definition(name).modes:
        ran = run("simulate", name, *QUICK, "--mode", mode.name, "--games", 1)
        assert ran.status == 0
        assert ("Won:" in ran.out, "Fair share" in ran.out) == (mode.team, not mode.team)


def test_a_list_of_bots_sets_the_player_count(run):
    name, mode = shortest(players=3)
    bots = "random, random,random"
    ran = run("simulate", name, "--mode", mode, "--bots", bots, "--games", 1, "--json")
    assert json.loads(ran.out)["options"]["players"] == 3


def test_ctrl_c_keeps_the_finished_games(run, monkeypatch):
    whole = json.loads(run("simulate", GAME, *QUICK, "--games", 3, "--jobs", 1, "--json").out)
    play = Simulation.play

    def play_three(simulation, number):
        if number == 3:
            raise KeyboardInterrupt
        return play(simulation, number)

    monkeypatch.setattr(Simulation, "play", play_three)
    cut = run("simulate", GAME, *QUICK, "--games", 50, "--jobs", 1, "--json")
    assert (cut.status, json.loads(cut.out)) == (130, whole | {"games_requested": 50})
    assert "Stopped after 3 of 50 games" in cut.err
