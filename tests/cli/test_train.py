import pytest

import starhall
from starhall.bots import judging, networks
from starhall.bots.search.judge import BY_HAND


@pytest.mark.long
def test_training_gives_a_pack_its_network_whatever_the_number_of_jobs(run, tmp_path):
    pytest.importorskip("numpy")
    (tmp_path / "pack.toml").write_text('extends = "house"\n[numbers]\nstarting_vp = 7\n')
    command = ("train", "cosmic-run", "--pack", "pack.toml", "--mode", "solo", "--games", 100)
    assert run(*command, "--jobs", 1, "--out", "alone.json").status == 0
    ran = run(*command, "--jobs", 2)
    assert (ran.status, "100 games to play" in ran.err) == (0, True)
    game = starhall.load("cosmic-run", mode="solo", pack=tmp_path / "pack.toml")
    assert networks.own_network(game).read_bytes() == (tmp_path / "alone.json").read_bytes()
    assert judging.judge_for(game) is not BY_HAND
    assert ": 0 games to play" in run(*command, "--jobs", 1).err


def test_training_never_overwrites_another_file(run, tmp_path):
    pytest.importorskip("numpy")
    (tmp_path / "notes.json").write_text("mine")
    ran = run("train", "cosmos", "--out", "notes.json", "--jobs", 1)
    assert (ran.status, "cannot be used" in ran.err) == (2, True)
    assert (tmp_path / "notes.json").read_text() == "mine"
