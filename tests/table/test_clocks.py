"""A table with a clock, through the API."""

import gzip
import json
from pathlib import Path

import pytest

from starhall import Match
from starhall.records.moves import TIMED_OUT
from starhall.table import limits
from tests.table.serving import wait_for
from tests.table.timing import GAME, clocks, create, left, pass_turn, seated, stopped

RECORD_3 = Path(__file__).parent.parent / "fixtures" / "record-3.json.gz"


@pytest.fixture
def elapse(server):
    with stopped(server) as function:
        yield function


def row_of(player):
    return player.server.shared.hall.rooms[player.table].row


@pytest.mark.parametrize(
    "clock",
    [{}, {"minutes": 5, "days": 1}, {"days": 1, "increment": 5}, {"days": 15}, {"minutes": True}],
)
def test_a_clock_is_of_one_kind_and_within_limits(server, clock):
    body = {"game": GAME, "seats": [{"kind": "person"}] * 2, "clock": clock}
    answer = server.post("/api/tables", json=body)
    assert (answer.status_code, "body.clock" in answer.json()["message"]) == (400, True)


def test_a_table_has_no_clock_unless_it_asks(server):
    host, guest = server.pair(GAME)
    assert (host.state()["clock"], host.ask("GET", "/clocks").status_code) == (None, 404)
    assert "no clock" in guest.ask("POST", "/seats/0/forfeit").json()["message"]


def test_nothing_runs_until_every_seat_is_taken(server, elapse):
    host = create(server, "person", "open")
    elapse(1000)
    assert (clocks(host)["started"], left(host)) == (False, [300, 300])
    invitation = server.get(f"/join/{host.table}").text
    assert "5 minutes, and gains 20 seconds with every turn" in invitation
    host.invite(1, "Gus")
    elapse(limits.START_SECONDS + 69.5)
    assert "You have 3 minutes and 50 seconds left." in server.get("/", headers=host.headers).text
    pass_turn(host)
    assert (left(host.spectator()), clocks(host)["running"]) == ([250.5, 300], 1)
    assert "Gus has 5 minutes left." in server.get("/", headers=host.headers).text


def test_a_player_with_time_left_cannot_be_pushed_out(server, elapse, monkeypatch):
    monkeypatch.setattr(limits, "AWAY_SECONDS", -1e9)
    host, gus, hal = seated(server, "Gus", "Hal")
    pass_turn(host)
    elapse(302)
    assert not host.do("GET", "/presence")["seats"][1]["away"]
    for other in (host, hal):
        assert other.ask("PUT", "/seats/1/bot", {}).status_code == 409
        assert other.ask("POST", "/seats/1/forfeit").status_code == 409
        assert other.ask("POST", "/seats/1/resign").status_code == 403
    gus.do("PUT", "/seats/1/bot", {"level": "random"})
    assert host.ask("DELETE", "/seats/1/bot").status_code == 403


def test_nothing_happens_by_itself_and_a_late_player_may_still_move(server, elapse):
    host, guest = seated(server, "Gus")
    elapse(5000)
    assert (clocks(guest)["late"], clocks(guest)["you_may_claim"]) == (0, True)
    for nobody in (host, host.spectator()):
        assert nobody.ask("POST", "/seats/0/forfeit").status_code == 403
    pass_turn(host)
    assert guest.ask("POST", "/seats/0/forfeit").status_code == 409
    assert (left(host), host.do("GET", "/record")["version"]) == ([20, 300], 2)


def test_ending_the_game_on_time_is_in_the_result_and_the_record(server, elapse):
    host, guest = seated(server, "Gus")
    elapse(311)
    table = guest.do("POST", "/seats/0/forfeit")
    assert (table["result"]["winners"], table["seats"][0]["timed_out"]) == ([1], "lost")
    stored = row_of(host).result
    assert (stored.timed_out, stored.resigned, stored.replaced) == ([0], [], [])
    verdict = table["result"]["verdict"]
    assert verdict == "Player 1 ran out of time. Gus wins."
    assert host.do("GET", "/log")["lines"][-1]["text"] == verdict
    assert host.do("GET", "/replay/0")["lines"][-1]["text"] == verdict
    assert "had run out" in host.do("GET", "/chat")[-1]["text"]
    record = host.do("GET", "/record")
    assert (record["version"], record["players"][0]["timed_out"]) == (3, "lost")
    assert server.upload(record).state()["result"] == table["result"]
    onward = guest.do("POST", "/play-on", {"moment": 0})["table"]
    assert (onward["result"], onward["seats"][0]["timed_out"]) == (None, None)


def test_a_late_seat_goes_to_a_bot_and_its_player_can_come_back(server, elapse):
    host, guest = seated(server, "Gus")
    elapse(311)
    assert guest.ask("PUT", "/seats/0/bot", {"level": "random"}).status_code == 403
    guest.do("PUT", "/seats/0/bot", {})
    wait_for(lambda: guest.state()["your_turn"])
    news = "Player 1 ran out of time, and the seat was handed to a bot."
    assert guest.do("GET", "/replay/1")["lines"][0]["text"] == news
    with guest.screen() as screen:
        assert news in [line["text"] for line in screen.lines]
    host.do("DELETE", "/seats/0/bot")
    assert left(host)[0] == limits.RETURN_SECONDS
    guest.do("POST", "/seats/1/resign")
    stored = row_of(host).result
    assert (stored.timed_out, stored.resigned, stored.replaced) == ([0], [1], [0])
    match = Match.from_record(host.do("GET", "/record"))
    assert [move.follows_time_out() for move in match.moves[:3]] == [False, True, False]
    assert match.result().replaced_on_time == [0]


def test_a_rematch_keeps_the_clock_and_waits_for_everyone(server, elapse):
    host, guest = seated(server, "Gus", clock={"days": 2})
    host.do("POST", "/seats/0/resign")
    host.table = guest.table = guest.do("POST", "/rematch")["id"]
    elapse(3 * limits.DAY)
    assert (clocks(guest)["started"], guest.state()["clock"]["days"]) == (False, 2)
    assert (clocks(host)["running"], left(host)) == (0, [2 * limits.DAY] * 2)


def test_a_decision_that_keeps_the_turn_changes_no_clock_and_sends_no_reading(server, elapse):
    host, guest = seated(server, "Gus")
    with guest.screen() as screen:
        before = row_of(host).clock.times
        assert host.move(lambda legal: legal[0])["your_turn"]
        assert row_of(host).clock.times == before
        assert [each["type"] for each in screen.catch_up().messages].count("clocks") == 1
        pass_turn(host)
        assert screen.catch_up().messages[-1] == {"type": "clocks", "clocks": clocks(guest)}


def test_a_record_of_version_3_opens_whole():
    record = json.loads(gzip.decompress(RECORD_3.read_bytes()))
    match = Match.from_record(record)
    result = match.result()
    assert (result.replaced_on_time, result.lost_on_time, result.winners) == ([0], [1], [2])
    assert [event.seat for event in match.events() if event.kind == TIMED_OUT] == [0]
    assert match.frames(1)[0].events[0].kind == TIMED_OUT
    assert match.to_record()["players"] == record["players"]
