import json
import random
from functools import partial
from pathlib import Path

import pytest

import starhall
from starhall import Match
from starhall.cli import hints, screen
from starhall.cli.rules import topics_in
from starhall.coach.hints import hint
from starhall.draw.board import board_for
from starhall.draw.result import verdict
from starhall.engine.definition import definition
from starhall.table.web.rule_links import links_of
from tests.lab.games import shortest

GAME, _ = shortest()
START = ("play", GAME, "--people", "Ann", "--bots", "random", "--seed", 3, "--save", "game.json")
FIRST_ACTION = ["1", "y"]
"""The second line answers a warning, or else is refused harmlessly."""


def saved():
    return Match.load("game.json")


def test_a_whole_game_is_played_saved_and_replayed(run):
    played = run(*START, typed=FIRST_ACTION * definition(GAME).most_decisions)
    match = saved()
    assert (played.status, match.state.is_over) == (0, True)
    assert "Players: Ann and Vega (random bot)." in played.out
    assert verdict(match, 0) in played.out
    assert verdict(match) in run("replay", "game.json").out
    assert run("replay", "game.json", "--step", typed=["", "end"]).out.count("Enter shows") == 2


@pytest.mark.parametrize("name", starhall.game_names())
def test_every_game_lists_its_actions_and_takes_one_by_name(run, name):
    start = run(
        "play", name, "--bots", "random", "--seed", 1, "--save", "game.json", typed=["list"]
    )
    before = saved()
    actions = before.state.seen_by(0).legal_names()
    assert all(f"{n:>3}  {action}" in start.out for n, action in enumerate(actions, start=1))
    run("play", "--resume", "game.json", typed=[f"  {actions[-1].upper()} ", "y"])
    assert saved().moves[len(before.moves)].actions == [actions[-1]]


def test_input_that_is_not_an_action_changes_nothing(run):
    run(*START)
    before = Path("game.json").read_bytes()
    typed = ["0", "9999", "fly [red]", "undo", "help", "log", "board", "quit", "1"]
    ran = run("play", "--resume", "game.json", typed=typed)
    for message in (
        "numbers run from 1",
        "action 'fly [red]'",
        "Nothing can be undone",
        "save FILE",
    ):
        assert message in ran.out
    assert Path("game.json").read_bytes() == before


def test_a_hint_is_played_by_its_number(run, monkeypatch):
    monkeypatch.setattr(hints, "hint", partial(hint, seconds=0))
    run(*START)
    before = saved()
    best = hint(before.state.seen_by(0), ["Ann", "Vega"], seconds=0).choices[0]
    ran = run("play", "--resume", "game.json", typed=["hint 1", "hint", "hint 9", "hint 1", "y"])
    for message in ("Type `hint` first", "Hint 1, ", best.text[:20], "The hints run from 1"):
        assert message in ran.out
    assert saved().moves[len(before.moves)].actions == best.actions


@pytest.mark.parametrize("name", starhall.game_names())
def test_the_rules_are_shown_a_topic_at_a_time(run, name):
    typed = ["rules", "rules all", "rules zzz"]
    out = run("play", name, "--bots", "random", "--seed", 1, typed=typed).out
    _board, now, whole, missing, _end = out.split("Player 1> ")
    topic, more, _topics = now.partition("The topics are")
    assert topic.splitlines()[-2] in whole
    if links_of(board_for(starhall.load(name))).turn:
        assert more
        assert 100 < len(topic) < len(whole) / 2
    assert not any(markup in whole for markup in ("</", "&amp;", "&#"))
    assert "no topic 'zzz'" in missing


def test_a_rules_page_is_read_as_its_words():
    page = (
        '<h2 id="a">Dice</h2><p>Roll <svg aria-label="a 5"><text>x</text></svg> &amp; <b>go</b>.'
        "</p><ul><li><p>One <svg></svg>, or .5</p></li></ul><h3>Costs</h3>"
        "<table><tr><th>Ore</th>"
        "<td><div>2<i aria-hidden='true'><i>=</i>=</i></div></td></tr></table>"
    )
    assert [(topic.anchor, topic.paragraphs) for topic in topics_in(page)] == [
        ("a", ["Dice", "Roll a 5 & go.", "- One, or .5"]),
        ("", ["Costs", "Ore | 2"]),
    ]


def test_undo_takes_back_a_move_that_showed_nothing(run):
    match, chooser = Match(starhall.load(GAME, players=2), seed=1), random.Random(1)
    while not match.can_undo(match.state.current_seat):
        match.play(chooser.choice(match.state.legal_actions()))
    match.players[1 - match.state.current_seat].bot = "random"
    match.save("game.json")
    run("play", "--resume", "game.json", typed=["undo"])
    assert saved().to_record()["moves"] == match.to_record()["moves"][:-1]


def test_ctrl_c_loses_nothing_and_neither_would_a_closed_terminal(run, monkeypatch):
    run(*START[:-1], "whole.json", typed=FIRST_ACTION * 3)
    lines, at_the_prompt = FIRST_ACTION * 3, []

    def type_then_interrupt(question):
        if lines:
            return lines.pop(0)
        at_the_prompt.append(saved().to_record())
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", type_then_interrupt)
    assert run(*START).status == 130
    assert at_the_prompt[0] == saved().to_record() == Match.load("whole.json").to_record()


def test_no_file_is_overwritten(run):
    Path("game.json").write_text("precious")
    assert run(*START).status == 2
    for _ in range(2):
        assert "already exists" in run(*START[:-2], typed=["save game.json"]).out
    assert Path("game.json").read_text() == "precious"
    assert len(list(Path("records").iterdir())) == 2


def test_save_moves_the_game_to_another_file(run):
    run(*START, typed=['save "My Game.json"', *FIRST_ACTION])
    assert len(Match.load("My Game.json").moves) > len(saved().moves)


def test_a_name_in_a_record_stays_text(run):
    run(*START)
    record = json.loads(Path("game.json").read_text())
    record["players"][0]["name"] = "[red]:star:\x1b[2J\n\u202e"
    Path("game.json").write_text(json.dumps(record))
    for ran in (run("replay", "game.json"), run("play", "--resume", "game.json")):
        assert "[red]:star:[2J and" in ran.out
        assert "\x1b" not in ran.out


def test_a_cut_record_is_refused(run):
    run(*START)
    Path("game.json").write_text(Path("game.json").read_text()[:-200])
    ran = run("replay", "game.json")
    assert (ran.status, ran.out) == (2, "")
    assert "cut short" in ran.err


def test_no_secret_is_on_screen_when_the_next_person_looks(monkeypatch):
    showing, cleared = set(), []
    monkeypatch.setattr(screen, "ask", lambda question: "")
    monkeypatch.setattr(screen, "clear_screen", lambda: (cleared.append(1), showing.clear()))
    monkeypatch.setattr(screen.Story, "position", lambda story, view: None)
    monkeypatch.setattr(screen.Story, "events", lambda story, events: None)
    for name in starhall.game_names():
        match, chooser = Match(starhall.load(name, players=2), seed=1), random.Random(1)
        shared = screen.Screen(match)
        showing.clear()
        while not match.state.is_over and len(match.moves) < 200:
            seen = match.state.seen_by(match.state.current_seat)
            shared.show(seen)
            assert showing <= {seen.seat}
            move = match.play(chooser.choice(seen.legal_actions()))
            shared.catch_up()
            told = any(event.seen_by(seen.seat) != event.seen_by(None) for event in move.events)
            if told or shared.story.board.has_secret(seen.view):
                showing.add(seen.seat)
    assert cleared


def test_the_terminal_follows_the_locale_and_takes_the_same_commands(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    ran = run("play", GAME, "--bots", "random", "--save", "game.json", typed=["fly", "quit"])
    for words in ("Spieler 1> ", "Unbekannte Aktion 'fly'", "Gespeichert."):
        assert words in ran.out
    assert saved().players[0].name == "Player 1"
    assert run("replay", "none.json").err.startswith("Fehler: ")
    assert run("review", "none.json", "--json").err.startswith("Error: ")
    monkeypatch.setenv("LANGUAGE", "fr:en")
    assert "The game is not over." in run("replay", "game.json").out
