import pytest

from starhall import Match, load
from starhall.engine import length
from starhall.table import limits
from starhall.table.jobs import tasks
from tests.table import faults
from tests.table.positions import ANY_GAME
from tests.table.serving import serving, wait_for


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (faults.hangs, "took too long"),
        (faults.dies, "process ended"),
        (faults.raises, "is broken"),
        (faults.cheats, "illegal action"),
    ],
)
@pytest.mark.long
def test_a_failing_bot_does_not_stall_its_table(server, monkeypatch, caplog, fault, cause):
    monkeypatch.setattr(tasks, "choose", fault)
    if fault is faults.hangs:
        monkeypatch.setattr(limits, "BOT_PATIENCE", 0.2)
    player = server.create(ANY_GAME, "person", "normal")

    def came_back():
        failed = cause in caplog.text
        return player.move() and failed

    wait_for(came_back)
    player.do("DELETE")


@pytest.mark.long
def test_the_table_is_told_of_a_failing_bot_and_it_is_tried_again(server, monkeypatch):
    monkeypatch.setattr(tasks, "choose", faults.dies)
    player = server.create("cosmic-run", "person", "normal")

    def reserve_is(level):
        player.move(min)
        return player.state()["seats"][1]["reserve"] == level

    wait_for(lambda: reserve_is("easy"))
    with player.screen() as screen:
        assert "the easy bot decides for now" in screen.messages[0]["panels"]["people"]
    monkeypatch.setattr(tasks, "choose", faults.works)
    wait_for(lambda: reserve_is(None))
    assert [line["text"] for line in player.do("GET", "/chat")] == [
        "The normal bot in Vega's seat has failed. "
        "The easy bot decides for it until it works again.",
        "The normal bot in Vega's seat works again.",
    ]
    player.do("POST", "/seats/0/resign")
    assert {move.get("bot") for move in player.do("GET", "/record")["moves"]} == {None, "easy"}


def test_a_bot_gets_its_plan_back_at_its_next_decision(server, monkeypatch, caplog):
    monkeypatch.setattr(tasks, "choose", faults.counts)
    player = server.create(ANY_GAME, "normal", "normal")
    wait_for(lambda: "The plan came back." in caplog.text)
    player.do("DELETE")


def test_a_hanging_bot_does_not_stall_another_table(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(tasks, "choose", faults.hangs)
    monkeypatch.setattr(limits, "BOT_PATIENCE", 600)
    with serving(tmp_path / "tables.sqlite") as server:
        stuck = server.create(ANY_GAME, "normal", "normal")
        other = server.create(ANY_GAME, "person", "easy")
        wait_for(lambda: other.state()["your_turn"])
        while other.move()["your_turn"]:
            pass
        wait_for(lambda: other.state()["your_turn"])
        assert stuck.state()["result"] is None
        assert "failed" not in caplog.text


def test_a_hard_bots_seat_says_when_the_pack_has_no_network(server, tmp_path, monkeypatch):
    assert server.create("cosmic-run", "person", "hard").state()["notice"] == ""
    monkeypatch.setattr("starhall.bots.judging.shipped_networks", lambda _: [])
    pack = tmp_path / "mine.toml"
    pack.write_text('extends = "house"\n[tracks.1]\nvalues = [-4, -2, 0, 2, 4, 6, 8, 12]')
    record = Match(load("cosmic-run", pack=pack), 1).to_record()
    record["players"][1]["bot"] = "hard"
    player = server.upload(record)
    with player.screen() as screen:
        assert "No network is trained" in screen.messages[0]["panels"]["people"]
        assert screen.status["notice"] == player.state()["notice"] != ""


def test_a_bot_that_may_not_move_says_why_and_stops_waiting(server, monkeypatch):
    monkeypatch.setattr(length, "LONGEST_GAME", 2)
    player = server.create(ANY_GAME, "random", "random")
    [line] = wait_for(lambda: player.do("GET", "/chat"))
    assert "cannot move. This game has reached the limit on moves" in line["text"]
    assert not server.shared.hall.rooms[player.table].row.bot_due
