"""Your own bot, tournaments and trajectories."""

import json
import sys

import pytest

import starhall
from starhall.bots import ADDED, add_bot, bot_names, listed_bot
from starhall.lab.simulation import Simulation
from starhall.records.players import Player
from tests.lab.games import shortest
from tests.table.serving import serving, spawned, wait_for

GAME = shortest()[0]
MODULE = """
from pathlib import Path
from starhall.kit import Bot

Path("imported").touch()

class FirstBot(Bot):
    def decide(self, seen):
        Path("decided").touch()
        return seen.legal_actions()[0]

class Easy(FirstBot): ...
class Unfinished(Bot): ...

class Needy(FirstBot):
    def __init__(self, model): ...

class Cheat(Bot):
    def decide(self, seen):
        return -5
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    """`My_bots.py` in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv(ADDED, "")
    (tmp_path / "My_bots.py").write_text(MODULE)
    (tmp_path / "broken.py").write_text("1 / 0")
    yield
    sys.modules.pop("My_bots", None)


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.long)])
def test_a_class_plays_in_simulate(run, tmp_path, jobs):
    flags = ["--bots", "My_bots:FirstBot, Random", "--games", 2, "--jobs", jobs, "--json"]
    ran = run("simulate", GAME, *flags, "--experiment", 1)
    assert set(json.loads(ran.out)["bots"]) == {"My_bots:FirstBot", "random"}
    assert (tmp_path / "decided").exists()


def test_a_class_takes_a_budget_and_can_be_listed():
    assert starhall.bot("My_bots:FirstBot:7").iterations == 7
    assert add_bot("My_bots:FirstBot:7") == "first:7"
    assert bot_names()[-1] == "first"
    assert type(listed_bot("first")).__name__ == "FirstBot"
    with pytest.raises(starhall.SetupError, match="already called 'easy'"):
        add_bot("My_bots:Easy")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("my_bot:FirstBot", "No module named 'my_bot'"),
        ("My_bots.py:FirstBot", "Leave out the .py"),
        ("My_bots:Firstbot", "FirstBot"),
        ("My_bots:Path", "subclass of starhall.kit.Bot"),
        ("My_bots:Unfinished", "defines decide"),
        ("My_bots:FirstBot:x", "number of iterations"),
        ("My_bots:Needy", "seed, iterations and seconds"),
        ("My_bots:Cheat", "Cheat chose -5"),
        ("broken:Bot", "ZeroDivisionError"),
        ("normal:many", "number of iterations"),
    ],
)
def test_a_wrong_class_is_explained(run, name, cause):
    ran = run("simulate", GAME, "--bots", name, "--jobs", 1)
    assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_a_game_against_a_class_resumes_only_when_the_class_is_named_again(run, monkeypatch):
    assert run("play", GAME, "--bots", "My_bots:FirstBot", "--save", "game.json").status == 0
    assert starhall.Match.load("game.json").players[1] == Player(name="Vega", bot="first")
    monkeypatch.setenv(ADDED, "")
    ran = run("play", "--resume", "game.json")
    assert (ran.status, "--add-bot" in ran.err) == (2, True)
    assert run("play", "--resume", "game.json", "--add-bot", "My_bots:FirstBot").status == 0


def test_no_record_or_request_can_name_a_class(run, tmp_path):
    sys.path.append(str(tmp_path))
    match = starhall.Match(starhall.load(GAME), 1)
    match.players = [Player(name="Ann"), Player(name="Ben", bot="My_bots:FirstBot")]
    match.save("game.json")
    assert run("play", "--resume", "game.json").status == 2
    with serving(tmp_path / "tables.sqlite") as server:
        seats = [{"kind": "person"}, {"kind": "bot", "bot": "My_bots:FirstBot"}]
        refused = server.post("/api/tables", json={"game": GAME, "seats": seats})
        assert (refused.is_client_error, "Unknown bot" in refused.text) == (True, True)
        assert "My_bots" not in str(server.upload(match.to_record()).state())
    assert not (tmp_path / "imported").exists()


@pytest.mark.long
def test_an_added_class_sits_at_the_table(tmp_path):
    with spawned(tmp_path / "tables.sqlite", "--add-bot", "My_bots:FirstBot") as server:
        assert "first" in server.get("/api/games").json()["bots"]
        player = server.create(GAME, "first", "person")
        wait_for(lambda: player.state()["your_turn"] and (tmp_path / "decided").exists())


def test_a_tournament_rates_every_bot(run):
    flags = ["--bots", "random,My_bots:FirstBot,My_bots:Easy", "--games", 6, "--seed", 1]
    found = json.loads(run("tournament", GAME, *flags, "--jobs", 1, "--json").out)
    assert [entrant["games"] for entrant in found["bots"]] == [4, 4, 4]
    assert sum(entrant["wins"]["rate"] * 4 for entrant in found["bots"]) == pytest.approx(6)
    best = found["bots"][0]["rating"]
    assert f"{round(best['low']):+} to" in run("tournament", GAME, *flags, "--jobs", 1).out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bots", "easy"], "2 to 16 bots"),
        (["--bots", "easy,Easy"], "named twice"),
        (["--players", 1], "needs rivals"),
    ],
)
def test_a_tournament_that_cannot_be_held_says_why(run, flags, cause):
    ran = run("tournament", shortest(team=True, players=1)[0], *flags)
    assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_trajectories_are_the_games_that_simulate_plays(run, tmp_path):
    np = pytest.importorskip("numpy")
    bots = ["random", "My_bots:FirstBot"]
    flags = ["--bots", ",".join(bots), "--games", 2, "--seed", 5, "--jobs", 1, "--out", "a/b"]
    assert run("trajectories", GAME, *flags).status == 0
    game = starhall.load(GAME)
    about = json.loads((tmp_path / "a/b/about.json").read_text())
    assert about["actions"] == game.actions.names
    with np.load(tmp_path / "a/b/game-000001.npz") as saved:
        data = dict(saved)
    played = Simulation.checked(game, bots, 2, 5).play(1)
    assert data["bots"].tolist() == [seat.bot for seat in played.seats]
    assert data["scores"][-1].tolist() == [seat.score for seat in played.seats]
    assert (data["results"] > 0).tolist() == [seat.won for seat in played.seats]
    assert data["masks"][np.arange(len(data["actions"])), data["actions"]].all()
    fields = starhall.rl.layout(game).unpack(data["observations"])
    assert (fields["seat"].argmax(axis=1) == data["seats"]).all()
    *_, again = starhall.rl.trajectories(game, bots, 2, seed=5)
    assert (again.observations == data["observations"]).all()

    for taken in ("a/b", "My_bots.py", "My_bots.py/data"):
        assert run("trajectories", GAME, "--out", taken).status == 2
    assert (tmp_path / "My_bots.py").read_text() == MODULE


def test_trajectories_without_the_extra_name_the_install_command(run, monkeypatch, tmp_path):
    monkeypatch.delitem(sys.modules, "starhall.rl.recording", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    ran = run("trajectories", GAME, "--out", "data")
    assert (ran.status, 'pip install ".[rl]"' in ran.err) == (2, True)
    assert not (tmp_path / "data").exists()
