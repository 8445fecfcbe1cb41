import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.lab.games import shortest

GAME, _ = shortest()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulat"], "simulate"),
        (["simulate", GAME[:-1]], f"Did you mean '{GAME}'"),
        (["simulate", GAME, "--players", "9"], "not 9"),
        (["simulate", GAME, "--players", "two"], "--players"),
        (["simulate", GAME, "--mode", "duel"], "Unknown mode 'duel'"),
        (["simulate", GAME, "--option", "colour=red"], "Unknown option 'colour'"),
        (["simulate", GAME, "--option", "colour"], "KEY=VALUE"),
        (["simulate", GAME, "--option", "players=2", "--players", "3"], "twice"),
        (["simulate", GAME, "--option", "pack=x"], "--pack"),
        (["simulate", GAME, "--pack", "absent.toml"], "absent.toml"),
        (["simulate", GAME, "--bots", "randon"], "Did you mean 'random'"),
        (["simulate", GAME, "--bots", "random,,random"], "empty entry"),
        (["simulate", GAME, "--bots", "random,random,random", "--players", "2"], "seats 2"),
        (["simulate", GAME, "--games", "0"], "--games"),
        (["simulate", GAME, "[red]\x1b[2J"], "[red]"),
        (["play"], "Name a game"),
        (["play", GAME, "--people", "Ann,Ann"], "both called"),
        (["play", GAME, "--people", "A" * 41], "at most 40"),
        (["play", GAME, "--people", "A,B,C", "--players", "2"], "seats 2"),
        (["play", GAME, "--bots", "hrad"], "Unknown bot"),
        (["play", GAME, "--save", "absent/game.json"], "Cannot write"),
        (["play", "--resume", "absent.json"], "Cannot read absent.json"),
        (["replay", "[bold]\x1b[2J.json"], "[bold]?[2J.json"),
        (["--port", "70000"], "--port"),
    ],
)
def test_a_mistake_gets_one_message_and_changes_nothing(run, tmp_path, arguments, cause):
    ran = run(*arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err
    assert "\x1b" not in ran.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["", "serve", "simulate", "replay", "pack", "pack export"])
def test_the_help_shows_no_value_for_a_flag(run, command):
    ran = run(*command.split(), "--help")
    assert (ran.status, "--help" in ran.out, "bool" in ran.out.lower()) == (0, True, False)


def test_serve_is_the_default_and_keeps_to_this_computer(run, monkeypatch):
    calls = []
    table = SimpleNamespace(serve=lambda **given: calls.append(given))
    monkeypatch.setattr("starhall.table", table, raising=False)
    assert run().status == run("--no-browser", "--port", 1234).status == 0
    assert [(call["host"], call["port"], call["open_browser"]) for call in calls] == [
        ("127.0.0.1", None, True),
        ("127.0.0.1", 1234, False),
    ]


def test_the_version_needs_neither_the_server_nor_a_game():
    command = [sys.executable, "-X", "importtime", "-m", "starhall", "--version"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ran.stdout.startswith("starhall ")
    assert "typer" in ran.stderr
    assert not [name for name in ("fastapi", "sqlalchemy", "starhall.games.") if name in ran.stderr]


def test_a_cp1252_console_shows_what_it_can(tmp_path):
    flags = [
        "--people",
        "Zo\u00eb\u661f",
        "--bots",
        "random",
        "--save",
        str(tmp_path / "game.json"),
    ]
    ran = subprocess.run(
        [sys.executable, "-m", "starhall", "play", GAME, *flags],
        input=b"\x81\nquit\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"Zo\xeb?> " in ran.stdout
