"""One result, on every page and in every export."""

import pytest

from starhall import Match
from tests import released
from tests.table.serving import wait_for


def without_last_move(game):
    record = released.record(game)
    return record | {"moves": record["moves"][:-1]}


@pytest.mark.parametrize("game", released.GAMES)
def test_a_resignation_decides_the_result_everywhere(server, game):
    player = server.upload(without_last_move(game))
    leader = Match.from_record(released.record(game)).result().winners[0]
    with player.screen() as screen:
        table = player.do("POST", f"/seats/{leader}/resign")
        result, last = table["result"], screen.catch_up().lines[-1]
    assert result["winners"] == table["view"]["winners"] == [1 - leader]
    assert last == player.do("GET", "/log")["lines"][-1]
    assert last["text"] == result["verdict"]
    steps = player.do("GET", "/replay/0")["steps"]
    end = player.do("GET", f"/replay/{steps - 1}")
    assert (end["lines"][-1], end["view"]["winners"]) == (last, [1 - leader])
    record = player.do("GET", "/record")
    assert record["result"] == {"scores": result["scores"], "winners": result["winners"]}
    assert server.upload(record).state()["result"] == result


def test_a_game_that_goes_on_after_a_resignation_opens_with_the_seat_resigned(server):
    player = server.create("cosmic-run", "person", "person", "person")
    player.do("PUT", "/seats/0/bot", {"level": "easy"})
    player.do("POST", "/seats/0/resign")
    wait_for(lambda: player.state()["your_turn"])
    player.do("POST", "/seats/2/resign")
    record = player.do("GET", "/record")
    record["players"][2]["resigned"] = False
    assert {move["bot"] for move in record["moves"][1:]} == {"easy"}
    again = server.upload(record).state()
    assert [seat["resigned"] for seat in again["seats"]] == [True, False, False]
    assert (again["result"], again["seat"]) == (None, 1)


def test_a_result_does_not_depend_on_which_bots_are_installed(server):
    player = server.create("cosmic-run", "person", "easy", "easy")
    result = player.do("POST", "/seats/0/resign")["result"]
    record = player.do("GET", "/record")
    record["players"][1]["bot"] = "greedy"
    assert server.upload(record).state()["result"] == result
