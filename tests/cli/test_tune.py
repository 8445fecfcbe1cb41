import json
import re
from pathlib import Path

import pytest

import starhall
from starhall.lab.simulation import Simulation
from tests.lab.games import shortest, some_number

GAME, _ = shortest()
KEY, NOW = some_number(starhall.load(GAME))
QUICK = (GAME, "--bots", "random", "--games", 3, "--jobs", 1)
SEARCH = ("--seed", 1, "--vary", f"{KEY}={NOW}..{NOW + 9}", "--target", "scores=500", "--trials", 2)


def test_the_tuned_pack_plays_as_the_fresh_check_says(run):
    pytest.importorskip("optuna")
    ran = run("tune", *QUICK, *SEARCH)
    assert (ran.status, "Trials: 2." in ran.out) == (0, True)
    (value,) = re.findall(rf"{KEY} +{NOW} +(\d+)", ran.out)
    assert some_number(starhall.load(GAME, pack="tuned.toml")) == (KEY, int(value))
    flags = ("--seed", 2, "--pack", "tuned.toml", "--json", "--experiment", 0)
    again = json.loads(run("simulate", *QUICK, *flags).out)
    assert re.search(rf"scores +500.00 +\S+ +{again['scores']['mean']:.2f} .* no", ran.out)
    refused = run("tune", *QUICK, *SEARCH)
    assert (refused.status, "never overwritten" in refused.err) == (2, True)


def test_ctrl_c_writes_the_best_so_far(run, monkeypatch):
    pytest.importorskip("optuna")
    play, budget = Simulation.play, iter(range(8))

    def play_a_few(simulation, number):
        if next(budget, None) is None:
            raise KeyboardInterrupt
        return play(simulation, number)

    monkeypatch.setattr(Simulation, "play", play_a_few)
    ran = run("tune", *QUICK, *SEARCH)
    assert (ran.status, "Trials: 1." in ran.out, "cut short" in ran.out) == (130, True, True)
    assert [path.name for path in Path().iterdir()] == ["tuned.toml"]
