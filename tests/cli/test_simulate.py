import csv
import json
import os
import re
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.lab.experiment.tossing import Wave
from starhall.lab.simulation import Simulation
from starhall.lab.tally import Tally
from tests.lab.games import shortest, some_number

GAME, _ = shortest()
SEEDED = ("--bots", "random", "--seed", 5)
NONE = ("--experiment", 0)
QUICK = (*SEEDED, *NONE)


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8").splitlines()))


def test_results_are_the_same_for_any_number_of_jobs(run):
    flags = (GAME, *SEEDED, "--games", 7, "--experiment", 5, "--json")
    one, two = (
        run("simulate", *flags, "--jobs", n, "--out", f"{n}.csv", "--report", f"{n}.html")
        for n in (1, 2)
    )
    assert (one.status, one.out) == (0, two.out)
    for suffix in ("csv", "html"):
        assert Path(f"1.{suffix}").read_bytes() == Path(f"2.{suffix}").read_bytes()
    scores = [int(row["seat1_score"]) for row in rows_of("2.csv")]
    assert sum(scores) / 7 == json.loads(one.out)["seats"][0]["mean_score"]
    report = json.loads(one.out)
    assert (report["games"], report["seed"], report["game"]) == (7, 5, GAME)
    assert sum(seat["wins"]["rate"] for seat in report["seats"]) == pytest.approx(1)
    for seat in report["seats"]:
        assert sum(seat["breakdown"].values()) == pytest.approx(seat["mean_score"])
    assert "12 of 12" in two.err
    assert "CPU milliseconds a decision: random" in two.err


@pytest.mark.parametrize("name", starhall.game_names())
def test_every_mode_gets_its_kind_of_report(run, name):
    page = ("--report", "report.html")
    for mode in definition(name).modes:
        ran = run("simulate", name, *QUICK, "--mode", mode.name, "--games", 1, *page)
        assert ran.status == 0
        assert ("Won:" in ran.out, "Fair share" in ran.out) == (mode.team, not mode.team)
        html = Path("report.html").read_text(encoding="utf-8")
        assert ("Games won" in html, "Lead changes" in html) == (mode.team, not mode.team)
        assert re.findall(r'<script|(?:src|href)="(?!#|data:)|url\((?!#)', html) == []


def test_a_list_of_bots_sets_the_player_count(run):
    name, mode = shortest(players=3)
    bots = "random, random,random"
    ran = run("simulate", name, "--mode", mode, "--bots", bots, "--games", 1, "--json", *NONE)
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


def test_a_stopped_run_resumes_by_the_same_command_even_without_a_seed(run, monkeypatch):
    flags = ("simulate", GAME, "--bots", "random", "--games", 2, "--experiment", 4, "--jobs", 1)
    flags += ("--json", "--out", "rows.csv")
    play, played = Wave.play, []

    def stop_at_the_third(wave, number):
        played.append(wave.first + number)
        if played == [0, 1, 2]:
            raise KeyboardInterrupt
        return play(wave, number)

    monkeypatch.setattr(Wave, "play", stop_at_the_third)
    cut = run(*flags)
    assert (cut.status, "4 of 6 games. The same command resumes" in cut.err) == (130, True)
    resumed, rows = run(*flags), rows_of("rows.csv")
    assert (resumed.status, played, Path("runs").exists()) == (0, [0, 1, 2, 2, 3], False)
    unbroken = run(*flags, "--seed", json.loads(cut.out)["seed"])
    assert (resumed.out, rows) == (unbroken.out, rows_of("rows.csv"))


def test_ctrl_c_in_the_middle_of_counting_a_game_splits_no_output(run, monkeypatch):
    add = Tally.add

    def interrupted(tally, result):
        if result.number == 1:
            signal.raise_signal(signal.SIGINT)
        add(tally, result)

    monkeypatch.setattr(Tally, "add", interrupted)
    files = ("--out", "rows.csv", "--report", "report.html")
    cut = run("simulate", GAME, *QUICK, "--jobs", 1, "--json", *files)
    assert (cut.status, json.loads(cut.out)["games"], len(rows_of("rows.csv"))) == (130, 2, 2)
    assert "stopped before its 200 games" in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_real_signal_leaves_a_whole_parquet_file(tmp_path, number):
    import pyarrow.parquet

    flags = [*map(str, QUICK), "--fresh", "--games", "300", "--jobs", "2", "--json"]
    command = [sys.executable, "-m", "starhall", "simulate", GAME, *flags]
    command += ["--out", str(tmp_path / "rows.parquet")]
    # A shell starts a background job with Ctrl-C ignored, and its children inherit that.
    own_data = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=PIPE, stderr=PIPE, preexec_fn=heed, env=own_data
    ) as process:
        assert b"Played 30 of 300 games, time left" in process.stderr.readline()
        process.send_signal(number)
        out, err = process.communicate()
    assert (process.returncode, b"Traceback" in err) == (130, False)
    games = pyarrow.parquet.read_metadata(tmp_path / "rows.parquet").num_rows
    assert 30 <= games == json.loads(out)["games"]


def test_two_packs_play_the_same_seeds_and_a_name_stays_text(run):
    Path("same.toml").write_text('extends = "house"\nname = "=1+<b>"')
    files = ("--out", "rows.csv", "--report", "report.html")
    flags = ("--games", 3, "--jobs", 1, "--pack", "same.toml", "--compare", "house@1")
    both = json.loads(run("simulate", GAME, *QUICK, *flags, "--json", *files).out)
    assert both["seats"] == both["compared"]["seats"]
    assert {(each["low"], each["high"]) for each in both["differences"]} == {(0, 0)}
    assert [row["pack"] for row in rows_of("rows.csv")] == [
        "'=1+<b>@1",
        both["compared"]["pack"],
    ] * 3
    html = Path("report.html").read_text(encoding="utf-8")
    assert "It takes 30 pairs" in html
    assert ("=1+&lt;b&gt;" in html, "=1+<b>" in html) == (True, False)


def test_a_comparison_names_what_was_changed(run):
    key, now = some_number(starhall.load(GAME, pack="house@1"))
    Path("other.toml").write_text(f'extends = "house"\n{key} = {now + 1}')
    flags = ("simulate", GAME, *QUICK, "--games", 1, "--pack", "house@1", "--compare", "other.toml")
    changes = json.loads(run(*flags, "--json").out)["changes"]
    assert changes == [{"key": key, "first": now, "second": now + 1}]
    assert "On the same seeds" in run(*flags).out
    for sides in (["--compare", "other.toml"], ["--pack", "other.toml", "--compare", "house"]):
        ran = run("simulate", GAME, *QUICK, "--games", 1, *sides, "--json")
        assert [each["key"] for each in json.loads(ran.out)["changes"]] == [key]


def test_a_stopped_run_says_what_was_changed_and_ends_on_its_stop(run, monkeypatch):
    def stop(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(Wave, "play", stop)
    Path("mine.toml").write_text('extends = "house@2"\naliens.daha-1.name = "<Bob>"')
    flags = ("--pack", "mine.toml", "--only", "daha-1", "--games", 1, "--jobs", 1)
    ran = run("simulate", "cosmic-run", *SEEDED, *flags, "--report", "report.html")
    assert "Stopped after 1 of 4 games" in ran.err.partition("Took")[2]
    assert "<Bob> has had too few trials" in ran.out
    html = Path("report.html").read_text(encoding="utf-8")
    for words in ("rests on house@2", "&lt;Bob&gt;:</b> name from", "--pack mine.toml"):
        assert words in html
    assert html.index('id="effects"') < html.index('id="wins"')


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--report", "pack.toml"], "ends in .html"),
        (["--report", "missing/report.html"], "Cannot write"),
        (["--only", "no-such-card"], "Unknown component"),
        (["--only", "anything", "--experiment", 0], "no experiment"),
        (["--compare", "missing.toml"], "missing.toml"),
        (["--scheduler", "nonsense"], "address is like"),
        (["--scheduler", "nonsense", "--jobs", 2], "not both"),
    ],
)
def test_a_mistake_is_found_before_play_and_costs_no_earlier_file(run, flags, message):
    Path("rows.csv").write_text("earlier")
    ran = run("simulate", GAME, "--games", 10**9, "--out", "rows.csv", *flags)
    assert (ran.status, ran.out, message in ran.err) == (2, "", True)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("rows.csv", "earlier")]


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setattr("starhall.system.extras.find_spec", lambda _: None)
    ran = run("simulate", GAME, "--out", "rows.parquet")
    assert (ran.status, '".[parquet]"' in ran.err, list(Path().iterdir())) == (2, True, [])
