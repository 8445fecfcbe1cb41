from pathlib import Path

import pytest

from tests.bots.networks import ship_none

TOLD = "No network is trained for this pack"
SOLO = ("cosmos", "--mode", "solo", "--games", 1, "--jobs", 1)


@pytest.fixture(autouse=True)
def _pack(run, monkeypatch):
    Path("mine.toml").write_text('extends = "house"\nnumbers.rounds = 1')
    yield from ship_none(monkeypatch)


def test_a_simulation_and_its_report_say_that_hard_has_no_network(run):
    ran = run(
        "simulate", *SOLO, "--pack", "mine.toml", "--bots", "hard:1", "--report", "report.html"
    )
    assert (ran.status, ran.err.count(TOLD), f"mine@1: {TOLD}" in ran.err) == (0, 1, True)
    assert Path("report.html").read_text(encoding="utf-8").count(TOLD) == 1
    ran = run("simulate", *SOLO, "--pack", "house@1", "--compare", "mine.toml", "--bots", "random")
    assert (ran.status, TOLD in ran.err) == (0, False)


def test_a_game_in_the_terminal_and_its_review_say_so(run):
    flags = ("--pack", "mine.toml", "--bots", "hard:1", "--save", "game.json")
    assert TOLD in run("play", "cosmos", *flags, typed=["quit"]).err
    assert TOLD in run("review", "game.json", "--seconds", 1).err
