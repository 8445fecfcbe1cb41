import pytest

import starhall
from starhall.bots import judging, networks, weights


@pytest.mark.long
def test_training_gives_a_pack_its_network_whatever_the_number_of_jobs(run, tmp_path):
    import optax  # noqa: F401 - without it, the test is skipped

    (tmp_path / "pack.toml").write_text('extends = "house"\n[numbers]\nrounds = 2\n')
    command = ("train", "cosmos", "--pack", "pack.toml", "--mode", "solo", "--games", 20)
    assert run(*command, "--jobs", 1, "--out", "alone.json").status == 0
    ran = run(*command, "--jobs", 2)
    assert (ran.status, "20 games to play" in ran.err) == (0, True)
    game = starhall.load("cosmos", mode="solo", pack=tmp_path / "pack.toml")
    assert networks.own_network(game).read_bytes() == (tmp_path / "alone.json").read_bytes()
    assert weights.read(networks.own_network(game))[1]["solo"] != judging.shipped_weights(game)
    assert "too few games to show" in ran.out
    assert "A larger --games" in run(*command, "--jobs", 1).err


def test_training_never_overwrites_another_file(run, tmp_path):
    import optax  # noqa: F401 - without it, the test is skipped

    (tmp_path / "notes.json").write_text("mine")
    ran = run("train", "cosmos", "--out", "notes.json", "--jobs", 1)
    assert (ran.status, "cannot be used" in ran.err) == (2, True)
    assert (tmp_path / "notes.json").read_text() == "mine"
