"""No command destroys a user's file."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest

import starhall
from starhall import Match
from starhall.engine.errors import RecordError, SetupError
from starhall.lab.simulation import Simulation
from starhall.lab.workers import WorkerLost
from tests.cli.test_play import FIRST_ACTION, START
from tests.cli.test_tune import QUICK, SEARCH
from tests.lab.games import shortest

GAME, _ = shortest()
SIMULATE = (
    "simulate",
    GAME,
    "--bots",
    "random",
    "--seed",
    5,
    "--jobs",
    1,
    "--experiment",
    0,
    "--games",
)
BOTH = ("--out", "rows.csv", "--report", "report.html")


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def link(name, target):
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("This account may not make symbolic links.")


def before_game(monkeypatch, wanted, act):
    play = Simulation.play

    def played(simulation, number):
        if number == wanted:
            act()
        return play(simulation, number)

    monkeypatch.setattr(Simulation, "play", played)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, SetupError, WorkerLost])
def test_a_run_that_is_cut_short_writes_beside_the_earlier_results(run, monkeypatch, stop):
    def cut_short():
        if isinstance(stop, type):
            raise stop("No.")
        if stop == signal.SIGINT:
            raise KeyboardInterrupt
        signal.raise_signal(stop)

    run(*SIMULATE, 2, *BOTH)
    earlier = files()
    before_game(monkeypatch, 1, cut_short)
    for number in (1, 2):
        ran = run(*SIMULATE, 2, *BOTH)
        rows, page = f"rows.partial-{number}.csv", f"report.partial-{number}.html"
        now = files()
        assert (ran.status != 0, rows in ran.err, page in ran.err) == (True, True, True)
        (journal,) = (name for name in now if name.endswith(".run"))
        assert now == earlier | {name: now[name] for name in (rows, page, journal)}
        assert now[rows].splitlines() == earlier["rows.csv"].splitlines()[:2]
        earlier = now


@pytest.mark.parametrize("name", ["rows.csv", "rows.parquet", "report.html"])
def test_a_whole_run_replaces_a_result_and_keeps_anything_else(run, name):
    if name.endswith("parquet"):
        pytest.importorskip("pyarrow")
    flags = ("--report" if name.endswith("html") else "--out", name)
    backup = name.replace(".", ".backup-1.")
    Path(name).write_bytes(b"id,cost\n\xff")
    assert backup in run(*SIMULATE, 1, *flags).err
    first = files()
    assert run(*SIMULATE, 2, *flags).status == 0
    assert files()[name] != first[name] != first[backup] == b"id,cost\n\xff"
    assert sorted(files()) == sorted([name, backup])


def test_rows_with_a_column_of_the_users_are_kept(run):
    run(*SIMULATE, 1, "--out", "rows.csv")
    noted = "".join(f"{line},note\n" for line in Path("rows.csv").read_text().splitlines())
    Path("rows.csv").write_text(noted)
    run(*SIMULATE, 1, "--out", "rows.csv")
    assert Path("rows.backup-1.csv").read_text() == noted


@pytest.mark.parametrize("flag", ["--pack", "--compare"])
def test_no_output_may_change_a_pack_that_is_played(run, flag):
    run("pack", "export", GAME, "sheets")
    Path("mine.toml").write_text('extends = "house"')
    sheet = max(Path("sheets").iterdir())
    os.link(sheet, "twin.csv")
    link("link.csv", "mine.toml")
    before = files()
    cases = [("sheets", sheet), ("sheets", "sheets/../sheets/new.csv"), ("sheets", "twin.csv")]
    for pack, out in [*cases, ("mine.toml", "link.csv")]:
        ran = run(*SIMULATE, 1, flag, pack, "--out", out)
        assert (ran.status, "would change the pack" in ran.err) == (2, True)
    assert files() == before
    assert run(*SIMULATE, 1, flag, "sheets", "--report", "sheets/report.html").status == 0


def test_two_outputs_may_not_be_one_file(run):
    link("report.html", "rows.csv")
    ran = run(*SIMULATE, 1, *BOTH)
    assert (ran.status, "the same file" in ran.err, files()) == (2, True, {})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_replaced_file_keeps_its_link_and_its_permissions(run):
    run(*START[:-1], "real.json")
    run(*SIMULATE, 1, "--out", "real.csv")
    before = files()
    for name, real in [("game.json", "real.json"), ("rows.csv", "real.csv")]:
        link(name, real)
        Path(real).chmod(0o640)
    run("play", "--resume", "game.json", typed=FIRST_ACTION)
    run(*SIMULATE, 2, "--out", "rows.csv")
    for name in ("game.json", "rows.csv"):
        real = Path(name).readlink()
        assert real.read_bytes() != before[str(real)]
        assert real.stat().st_mode & 0o777 == 0o640


def test_a_write_protected_file_is_refused(run):
    run(*START)
    run(*SIMULATE, 1, "--out", "rows.csv")
    before = files()
    for name in before:
        Path(name).chmod(0o444)
    for arguments in [("play", "--resume", "game.json"), (*SIMULATE, 2, "--out", "rows.csv")]:
        ran = run(*arguments, typed=FIRST_ACTION)
        assert (ran.status, "write-protected" in ran.err, files()) == (2, True, before)
    assert run("play", "--resume", "game.json", "--save", "copy.json").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes")
def test_what_is_no_ordinary_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RecordError, match="not a file"):
        Match(starhall.load(GAME)).save(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


def test_a_name_of_the_greatest_length_can_be_saved(tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows limits the whole path.")
    path = tmp_path / f"{'a' * 250}.json"
    Match(starhall.load(GAME)).save(path)
    assert list(tmp_path.iterdir()) == [path]


def test_tune_spares_a_pack_that_appears_during_the_search(run, monkeypatch):
    pytest.importorskip("optuna")
    before_game(monkeypatch, 1, lambda: Path("tuned.toml").write_text("mine"))
    ran = run("tune", *QUICK, *SEARCH)
    assert (Path("tuned.toml").read_text(), "tuned.new-1.toml" in ran.err) == ("mine", True)
    assert starhall.load(GAME, pack="tuned.new-1.toml").setup.components.name == "tuned"


def test_two_terminals_on_one_record_keep_both_games(run, monkeypatch):
    run(*START)
    start, lines = len(Match.load("game.json").moves), FIRST_ACTION * 2

    def type_while_the_other_saves(question):
        Path("game.json").write_text("the other terminal's moves")
        return lines.pop(0) if lines else "quit"

    monkeypatch.setattr("builtins.input", type_while_the_other_saves)
    ran = run("play", "--resume", "game.json")
    assert sorted(files()) == ["game.json", "game.other-1.json"]
    assert Path("game.json").read_text() == "the other terminal's moves"
    assert len(Match.load("game.other-1.json").moves) > start
    assert '--resume "game.other-1.json"' in ran.out


def test_opening_a_record_does_not_rewrite_it(run):
    run(*START)
    Path("game.json").write_text(json.dumps(json.loads(Path("game.json").read_text()), indent=1))
    before = files()
    assert (run("play", "--resume", "game.json").status, files()) == (0, before)


def test_a_record_that_had_to_go_back_is_kept_as_it_was(run, monkeypatch):
    run(*START)
    before, load = Path("game.json").read_bytes(), Match.load

    def gone_back(path, seed):
        match = load(path, seed)
        match.notice = "Some moves were taken back."
        return match

    monkeypatch.setattr(Match, "load", gone_back)
    run("play", "--resume", "game.json", typed=FIRST_ACTION * 3)
    assert sorted(files()) == ["game.backup-1.json", "game.json"]
    assert files()["game.backup-1.json"] == before != files()["game.json"]
