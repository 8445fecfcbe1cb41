import dataclasses
import json
from functools import partial

import pytest

import starhall
from starhall.cli import review
from starhall.records.players import Player
from tests.coach.games import blundered


@pytest.fixture
def saved(tmp_path, monkeypatch):
    made = partial(review.Reviewer, seconds=float("inf"), worlds=1, hint_seconds=0)
    monkeypatch.setattr(review, "Reviewer", lambda match, seconds: made(match))
    match = blundered()
    match.players = [Player(name="Ada\x1b[2J"), Player(name="Bo\x1b[2J")]
    match.save(tmp_path / "game.json")
    return match


def test_a_review_shows_the_chart_the_mistake_and_the_luck(run, saved):
    status, out, err = run("review", "game.json")
    assert (status, "\x1b" in out) == (0, False)
    assert "Reviewed 100% of the game." in err
    for part in ("A = Ada[2J, B = Bo", "Their cost", "Moment 0, Turn 1", "--play-on MOMENT"):
        assert part in out
    assert out.index("to win: Put the yellow die on Planet 6") < out.index("Better, ")


def test_an_unfinished_game_shows_no_decision_of_a_bot(run, saved, tmp_path):
    seat = saved.moves[1].seat
    saved.players[seat] = Player(name="Bot", bot="easy")
    saved.save(tmp_path / "game.json")
    found = json.loads(run("review", "game.json", "--json").out)
    assert (found["mistakes"], found["seats"][seat]["mistakes"]) == ([], 1)


def test_a_resigned_game_is_over_and_a_stand_in_is_named(run, saved, tmp_path):
    seat = saved.moves[1].seat
    saved.moves[1] = dataclasses.replace(saved.moves[1], bot="easy")
    saved.players[seat] = Player(name="Ada", resigned=True)
    saved.players[1 - seat] = Player(name="Bo", unmarked_bot_moves=True)
    saved.save(tmp_path / "game.json")
    out = " ".join(run("review", "game.json").out.split())
    for part in ("Ada resigned. Bo wins.", "1 move that a bot made for Ada"):
        assert part in out
    assert "A bot stood in for Bo. The coach cannot tell" in out
    assert [part for part in ("not over", "Better, ", "decisions: Bo") if part in out] == []


def test_playing_on_starts_a_new_record(run, saved, tmp_path):
    before = (tmp_path / "game.json").read_bytes()
    assert run("review", "game.json", "--play-on", 0, typed=["assign 5 planet-5"]).status == 0
    (path,) = (tmp_path / "records").iterdir()
    assert [move.actions for move in starhall.Match.load(path).moves[1:]] == [["assign 5 planet-5"]]
    assert (tmp_path / "game.json").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["game.json", "--play-on", 3], "Moments run from 0 to 2"),
        (["game.json", "--seconds", 0], "--seconds"),
        (["none.json"], "none.json"),
    ],
)
def test_bad_input_gets_one_message(run, saved, words, cause):
    status, out, err = run("review", *words)
    assert (status, out, cause in err) == (2, "", True)


def test_the_chart_puts_each_chance_on_its_row():
    lines = review.chart([[0.5, 0.5], [0.8, 0.2], [0.0, 1.0]], ["Ada", "Bo"])
    drawn = [line for line in lines[:11] if not line.endswith("|")]
    assert drawn == ["100% |  B", " 80% | A", " 50% |*", " 20% | B", "  0% |  A"]
