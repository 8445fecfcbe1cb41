"""A lesson at a running table. Its own script keeps these tests apart from the house pack."""

import dataclasses
import re

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.table.play import guide, lesson_script
from starhall.table.play.lesson import Rehearsal, rehearse
from starhall.table.play.lesson_script import LessonError, Script
from starhall.table.web import learning, pages
from tests.table.learning.onward import played_out
from tests.table.serving import Player, serving, wait_for

GAME = "cosmic-run"
ONES = [*["die 1"] * 5, "yellow 1"]
TO_TECH = [*["assign 1 tech"] * 5, "assign yellow tech", "finish"]


def step(title, **parts):
    return {"title": title, "text": title, "rule": "turn", **parts}


def written(first_roll=ONES):
    steps = [
        step("Read"),
        step("Assign", play=["assign 1 tech"]),
        step("Reroll", play=["reroll"], chance=ONES[1:]),
        step("Finish", play=TO_TECH[1:], rival=TO_TECH, chance=ONES),
        step("Last"),
    ]
    return rehearse(GAME, Script(options={"players": 2}, chance=first_roll, steps=steps))


@pytest.fixture(autouse=True)
def teach(monkeypatch):
    def teach(lesson):
        monkeypatch.setattr(learning, "lesson_for", lambda name, which: lesson)
        monkeypatch.setattr(guide, "lesson_with", lambda name, options: lesson)

    teach(written())
    return teach


def start(server, **body):
    answer = server.post(f"/games/{GAME}/lesson", json=body).json()
    return Player(server, answer["table"], answer["key"])


def steer(player, to, at):
    url, body = f"/tables/{player.table}/lesson", {"to": to, "number": at + 1}
    return player.server.post(url, json=body, headers=player.headers)


def play(player, *actions):
    body = {"position": player.state()["position"], "actions": actions}
    return player.ask("POST", "/moves", body)


def panel(player):
    with player.screen() as screen:
        return screen.status["lesson"]


def faces(player):
    return [die["face"] for die in player.state()["view"]["dice"]]


def test_a_lesson_scripts_chance_and_the_rival_and_then_lets_go(sqlite_server):
    learner = start(sqlite_server, name="vega")
    assert [seat["name"] for seat in learner.state()["seats"]] == ["vega", "Rigel"]
    steer(learner, "next", 0)
    assert play(learner, "assign 1 tech", "reroll").is_success
    assert faces(learner) == [1] * 6
    assert play(learner, *TO_TECH[1:]).is_success
    wait_for(lambda: learner.state()["legal_actions"])
    assert learner.state()["view"]["players"][1]["crystals"] == 5
    last = panel(learner)
    assert (last["title"], last["number"], last["pages"]) == ("Last", 5, 5)
    steer(learner, "next", 4)
    assert panel(learner) is None
    assert learner.move()


def test_a_move_off_the_script_is_refused_until_the_lesson_is_left(sqlite_server):
    learner = start(sqlite_server)
    assert play(learner, "assign 1 tech").json()["message"] == guide.OFF_SCRIPT
    steer(learner, "next", 0)
    assert play(learner, "assign 1 planet-1").json()["message"] == guide.OFF_SCRIPT
    assert steer(learner, "next", 1).status_code == 409
    steer(learner, "leave", 1)
    assert play(learner, "assign 1 planet-1").is_success


def test_a_step_is_played_in_any_order_and_all_its_ways_are_lit(sqlite_server, teach):
    asked = ["assign 1 planet-1", "assign 2 tech", "reroll"]
    steps = [step("Assign", play=asked, chance=ONES[2:]), step("Last")]
    roll = [*ONES[:4], "die 2", "yellow 6"]
    teach(rehearse(GAME, Script(options={"players": 2}, chance=roll, steps=steps)))
    learner = start(sqlite_server)
    assert play(learner, "assign 1 tech").status_code == 409
    assert play(learner, "assign 2 tech").is_success
    assert play(learner, "reroll").status_code == 409
    with learner.screen() as screen:
        prompt, shut = screen.status["prompt"], screen.status["lesson"]["shut"]
    offered = [*prompt["spots"].values()] + [
        each["control"]
        for row in shut
        for at, each in enumerate(prompt[row])
        if at not in shut[row]
    ]
    assert {action for each in offered for action in each.get("actions", [])} <= {asked[0]}
    assert play(learner, "assign 1 planet-1", "reroll").is_success
    assert panel(learner)["title"] == "Last"


def test_a_lesson_jumps_to_the_last_move_and_explains_the_finished_game(sqlite_server, teach):
    script = Script(options={"mode": "solo", "players": 1}, steps=[step("Read")])
    moves = played_out(Rehearsal(GAME, script), starhall.bot("random", 1))
    *skipped, last = [action for _, action in moves]
    steps = [step("Jump", skip=skipped), step("End it", play=[last]), step("Scored")]
    steps[-1]["text"] = "{{ view.over }}"
    teach(rehearse(GAME, Script(options=script.options, steps=steps)))
    learner = start(sqlite_server)
    with learner.screen() as screen:
        assert screen.status["lesson"]["onward"] == "Jump ahead"
        steer(learner, "next", 0)
        assert screen.catch_up().status["lesson"]["title"] == "End it"
        with learner.screen() as reloaded:
            assert screen.lines == reloaded.lines
    assert steer(learner, "back", 1).status_code == 409
    assert play(learner, last).is_success
    assert (panel(learner)["html"], panel(learner)["onward"]) == ("True", "See the result")
    steer(learner, "next", 2)
    assert panel(learner) is None
    match = starhall.Match.from_record(learner.do("GET", "/record"))
    assert [move.bot for move in match.moves[1:]] == [*["easy"] * len(skipped), None]


def test_further_lessons_lie_beside_the_first_and_need_options_of_their_own(tmp_path, monkeypatch):
    steps = '[[steps]]\ntitle = "Hi"\nrule = "turn"\ntext = "Hi"\n'
    (tmp_path / "lesson.toml").write_text(steps)
    (tmp_path / "lesson-solo.toml").write_text('options = { mode = "solo", players = 1 }\n' + steps)
    moved = dataclasses.replace(definition(GAME), lesson=tmp_path / "lesson.toml")
    monkeypatch.setattr(lesson_script, "definition", lambda name: moved)
    assert list(lesson_script.scripts_of.__wrapped__(GAME)) == ["main", "solo"]
    (tmp_path / "lesson-again.toml").write_text(steps)
    with pytest.raises(LessonError, match="same options"):
        lesson_script.scripts_of.__wrapped__(GAME)


def test_pages_turn_once_for_a_double_click_and_back_as_far_as_a_move(sqlite_server):
    learner = start(sqlite_server)
    for _ in range(2):
        assert steer(learner, "next", 0).is_success
    assert panel(learner)["title"] == "Assign"
    steer(learner, "back", 1)
    assert panel(learner)["title"] == "Read"
    steer(learner, "next", 0)
    play(learner, "assign 1 tech")
    assert steer(learner, "back", 2).status_code == 409
    learner.do("POST", "/undo", {"position": learner.state()["position"]})
    assert panel(learner)["title"] == "Assign"


def test_a_spectator_neither_sees_nor_steers_the_lesson(sqlite_server):
    learner = start(sqlite_server)
    assert steer(learner.spectator(), "leave", 0).status_code == 403
    assert panel(learner.spectator()) is None
    assert panel(learner)["title"] == "Read"


def test_a_bot_that_takes_the_learners_seat_plays_freely(sqlite_server):
    learner = start(sqlite_server)
    learner.do("PUT", "/seats/0/bot", {"level": "random"})
    wait_for(lambda: learner.state()["view"]["turn_number"] > 1)
    assert panel(learner) is None
    learner.do("DELETE")


def test_a_lesson_survives_a_restart_and_yields_if_it_has_been_rewritten(tmp_path, teach):
    with serving(tmp_path / "tables.sqlite") as server:
        learner = start(server)
        steer(learner, "next", 0)
        play(learner, "assign 1 tech")
    with serving(tmp_path / "tables.sqlite") as server:
        learner = learner.through(server)
        assert panel(learner)["title"] == "Reroll"
        teach(written([*ONES[:-1], "yellow 2"]))
        assert panel(learner) is None
        assert play(learner, "assign 1 planet-1").is_success


def test_a_game_may_have_no_lesson(sqlite_server, teach, monkeypatch):
    teach(None)
    shelf = pages._shelf
    untaught = shelf(GAME) | {"lessons": {}}
    monkeypatch.setattr(pages, "_shelf", lambda name: untaught if name == GAME else shelf(name))
    home = sqlite_server.get("/").text
    assert GAME in re.findall('data-play-now="([^"]+)"', home)
    assert GAME not in re.findall('data-learn="([^"]+)"', home)
    assert sqlite_server.post(f"/games/{GAME}/lesson", json={}).status_code == 404
