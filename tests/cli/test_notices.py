from pathlib import Path

import pytest

TOLD = "No network is trained for this pack"
SOLO = ("cosmic-run", "--mode", "solo", "--games", 1, "--jobs", 1)


@pytest.fixture(autouse=True)
def _pack(run):
    Path("mine.toml").write_text('extends = "house"\nnumbers.starting_vp = 6')


def test_a_simulation_and_its_report_say_on_which_pack_hard_has_no_network(run):
    packs = ("--pack", "house@1", "--compare", "mine.toml")
    ran = run("simulate", *SOLO, *packs, "--bots", "hard:1", "--report", "report.html")
    assert (ran.status, ran.err.count(TOLD), f"mine@1: {TOLD}" in ran.err) == (0, 1, True)
    assert Path("report.html").read_text(encoding="utf-8").count(TOLD) == 1
    assert TOLD not in run("simulate", *SOLO, *packs, "--bots", "random").err


def test_a_game_in_the_terminal_and_its_review_say_so(run):
    flags = ("--pack", "mine.toml", "--bots", "hard:1", "--save", "game.json")
    assert TOLD in run("play", "cosmic-run", *flags, typed=["quit"]).err
    assert TOLD in run("review", "game.json").err
