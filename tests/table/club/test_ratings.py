"""Rated games, the boards and members' histories."""

import io
import json
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy.exc import OperationalError

from starhall import load
from starhall.table.play.ratings import NEWCOMER, after_game, after_seat, places, yardstick
from starhall.table.play.terms import terms_of
from starhall.table.storage import results
from starhall.table.storage.ratings import Rating
from starhall.table.storage.rows import Seat
from tests.table import positions
from tests.table.club.games import (
    GAME,
    history,
    members,
    offer,
    played,
    rated,
    resign,
    standing,
    sweep,
    table,
)
from tests.table.club.people import PASSWORD, bearer, everything_stored, joined, public
from tests.table.timing import stopped


def test_a_tie_draws_ratings_together_and_a_bot_weighs_by_its_level():
    weak, strong = after_game([Rating(1400, 100), Rating(1600, 100)], [1, 1])
    assert 1400 < weak.mu < strong.mu < 1600
    gains = [after_game([NEWCOMER, yardstick(bot)], [1, 2])[0].mu for bot in ("easy", "hard")]
    assert 1500 < gains[0] < gains[1]
    four = [each.points for each in after_game([NEWCOMER] * 4, [2, 1, 4, 2])]
    assert four[1] > four[0] == four[3] == 1500 > four[2]


def test_who_forfeits_first_is_last_even_as_the_rules_winner():
    state = positions.finished().state
    [winner] = state.winners()
    seats = [Seat("A", "person", forfeit=number == winner) for number in range(2)]
    assert places(state, seats, [winner])[winner] == 2


def test_a_rated_game_counts_once_and_outlives_its_table(club):
    ann, ben, cy = members(club, 3)
    host, guest = played(rated(ann, ben))
    result = resign(guest)["result"]
    won, lost = result["ratings"]
    assert (result["places"], won["before"], won["provisional"]) == ([1, 2], 1500, True)
    assert won["after"] - 1500 == 1500 - lost["after"] > 0
    with host.screen() as screen:
        assert f"+{won['after'] - 1500}" in screen.messages[0]["panels"]["scores"]
    assert guest.ask("POST", "/seats/1/resign").status_code == 409
    assert [each["table"] for each in history(ann, ben)] == [host.table]
    assert (history(ann, cy), standing(ann, cy)["won"]) == ([], 0)
    assert host.table not in club.get(f"/players/{ann.id}", headers=bearer(cy.key)).text
    host.do("DELETE")
    [past] = history(ben)
    assert (past["table"], past["seats"][1]["forfeit"]) == (None, "resigned")
    assert standing(ann)["rating"] == {"rating": won["after"], "provisional": True, "games": 1}
    board = cy.do("GET", f"/ratings/{GAME}")
    assert [line["rating"] for line in board if line["bot"]] == [1700, 1500, 1300]
    assert [line["rank"] for line in board if line["profile"] == ann.id] == [None]
    archive = zipfile.ZipFile(io.BytesIO(ben.ask("GET", "/profile/export").content))
    exported = json.loads(archive.read("profile.json"))["results"]
    assert (exported["history"], exported["ratings"][GAME]["games"]) == ([past], 1)


def test_what_cannot_be_rated_is_refused_with_its_reason(club):
    [ann] = members(club, 1)
    for rival, terms, reason in [
        ("open", {"hints": True}, "It has hints."),
        ("open", {"options": {"mode": "co-op"}}, "no rivals"),
        ("person", {}, "one screen"),
        ("random", {}, "no rating"),
    ]:
        assert reason in offer(ann, rival, rated=True, **terms).json()["message"]
    host = table(ann, "open", rated=True, pack="house@1")
    invite = {"invite": host.state()["invite_url"].partition("#")[2], "name": "Twin"}
    assert host.spectator().ask("POST", "/seats/1/join", invite).status_code == 403
    assert host.ask("POST", "/seats/1/join", invite).status_code == 409
    assert "This game is rated" in club.get(f"/join/{host.table}").text


def test_a_changed_pack_cannot_be_rated():
    game = load(GAME, players=2)
    changed = game.setup.definition.build(game.options, game.setup.pack | {"name": "Mine"})
    seats = [Seat("Ann", "person", profile="a"), Seat("Vega", "bot", "hard")]
    assert [terms_of(each, seats, False).obstacles for each in (game, changed)] == [(), ("pack",)]


@pytest.mark.long
def test_the_last_move_of_three_players_rates_them_all(club):
    trio = members(club, 3)
    players = rated(*trio)
    while moves := [state for player in players if (state := player.move())]:
        result = moves[-1]["result"]
    assert [seat for seat in range(3) if result["places"][seat] == 1] == result["winners"]
    found = [standing(member)["rating"]["rating"] for member in trio]
    assert found == [change["after"] for change in result["ratings"]]


def test_a_rated_game_gives_no_help_and_no_way_out(club):
    ann, ben = members(club, 2)
    host, guest = rated(ann, ben)
    at = {"position": host.state()["position"]}
    assert (
        host.ask("POST", "/hint", at).status_code == host.ask("GET", "/record").status_code == 403
    )
    for path in ("/review", "/seats/0/devices", "/leave"):
        assert host.ask("POST", path).status_code == 409
    assert host.ask("DELETE").status_code == 409
    as_host = {"X-Host-Key": club.host_key}
    assert club.delete(f"/api/tables/{host.table}", headers=as_host).status_code == 409
    assert host.ask("POST", "/seats/1/resign").status_code == 403
    assert host.ask("PUT", "/seats/1/bot", {}).status_code == 409
    assert guest.ask("PUT", "/seats/1/bot", {"level": "random"}).status_code == 409
    result = resign(host)["result"]
    assert (result["winners"], result["places"]) == ([1], [2, 1])
    assert host.ask("POST", "/undo", at).status_code == 409


def test_a_game_that_ends_before_all_have_moved_costs_its_leaver_and_pays_nobody(club):
    ann, ben = members(club, 2)
    lost, won = resign(rated(ann, ben)[0])["result"]["ratings"]
    assert (lost["after"] < 1500, won, standing(ben)["rating"]) == (True, None, None)


def test_a_bot_that_failed_counts_only_if_it_came_out_ahead():
    before, tested = [NEWCOMER, yardstick("hard")], [True, False]
    assert after_seat(before, [1, 2], 0, tested) is None
    assert after_seat(before, [2, 1], 0, tested) == after_game(before, [2, 1])[0]


def test_a_rated_game_of_three_goes_on_without_a_late_player_who_cannot_win(club):
    with stopped(club) as elapse:
        first, second, third = rated(*members(club, 3), clock={"days": 1})
        elapse(2 * 24 * 3600)
        assert third.do("GET", "/clocks")["outcomes"] == ["replaced"]
        assert third.ask("POST", "/seats/0/forfeit").status_code == 409
        third.do("PUT", "/seats/0/bot", {})
        assert first.ask("DELETE", "/seats/0/bot").status_code == 409
        assert third.do("GET", "/clocks")["outcomes"] == ["lost"]
    result = resign(second)["result"]
    assert (result["winners"], result["places"]) == ([2], [3, 2, 1])


def test_a_late_move_against_bots_is_not_played(club):
    [ann] = members(club, 1)
    with stopped(club) as elapse:
        alone = table(ann, "easy", rated=True, clock={"minutes": 1})
        state = alone.state()
        elapse(71)
        move = {"position": state["position"], "actions": state["legal_actions"][:1]}
        assert alone.ask("POST", "/moves", move).status_code == 409
    assert alone.state()["result"]["places"] == [2, 1]


def test_a_host_cannot_write_losses_into_a_members_history(club):
    ann, ben = members(club, 2)
    host = table(ann, "open", listed=True)
    guest = ben.join(host)
    for _game in range(2):
        assert host.ask("POST", "/seats/1/resign").status_code == 403
        resign(host)
        asked = host.do("POST", "/rematch")
        assert (asked["seats"][1]["kept_for"], asked["rated"]) == (ben.id, False)
        assert not guest.do("POST", "/rematch")["gathering"]
        host.table = guest.table = asked["id"]


def test_a_copy_of_a_game_is_in_no_history(club):
    [ann] = members(club, 1)
    record = table(ann, options={"mode": "solo"}).do("GET", "/record")
    copy = club.admitted(ann.ask("POST", "/records", record))
    assert resign(copy)["seats"][0]["profile"] == ann.id
    assert history(ann) == []


def test_leaving_a_game_against_bots_loses_it(club):
    [ann] = members(club, 1)
    with stopped(club) as elapse:
        alone = table(ann, "easy", rated=True)
        assert (alone.state()["hints"], alone.state()["clock"]["days"]) == (False, 7)
        assert offer(ann, "hard", rated=True).status_code == 409
        elapse(8 * 24 * 3600)
        sweep(club)
    assert (standing(ann)["lost"], history(ann)[0]["seats"][0]["forfeit"]) == (1, "timed-out")
    assert alone.state()["result"]["ratings"][1] is None


def test_deleting_a_profile_gives_the_rival_the_win(club):
    ann, ben = members(club, 2)
    resign(rated(ann, ben, listed=True)[0])
    before = standing(ann)["rating"]["rating"]
    host, _guest = played(rated(ann, ben))
    del club.shared.hall.rooms[host.table]
    ben.do("POST", "/profile/deletion", {"password": PASSWORD})
    assert standing(ann)["won"] == 1
    row = club.shared.hall.rooms[host.table].row
    assert [seat.last_rating for seat in row.seats] == [None, None]
    gain, nothing = host.state()["result"]["ratings"]
    assert (gain["after"] > 1500 > before, nothing) == (True, None)
    assert [each["seats"][1]["name"] for each in history(ann)] == ["Former member"] * 2
    assert [each["listed"] for each in history(ann, joined(club))] == [True]
    assert [each for each in (ben.id, ben.name) if each in everything_stored(club)] == []


def test_a_rated_rematch_waits_for_the_rivals_consent(club):
    ann, ben = members(club, 2)
    host, guest = rated(ann, ben)
    resign(host)
    asked = guest.do("POST", "/rematch")
    assert (asked["gathering"], asked["seats"][0]["kept_for"]) == (True, ann.id)
    agreed = host.do("POST", "/rematch")
    assert (agreed["id"], agreed["gathering"], agreed["rated"]) == (asked["id"], False, True)


def test_solo_games_and_those_played_as_a_guest_are_in_the_history(club):
    _host, guest = club.pair(GAME)
    resign(guest)
    ann = joined(club, guest.key)
    resign(table(ann, options={"mode": "solo"}))
    assert [each["mode"] for each in history(ann)] == ["solo", "competitive"]
    assert (standing(ann)["lost"], standing(ann)["rating"]) == (2, None)


def test_an_ending_that_fails_midway_leaves_nothing_and_can_be_repeated(club, monkeypatch):
    ann, ben = members(club, 2)
    host, guest = played(rated(ann, ben))

    def fail(_db, _result):
        raise OperationalError("", None, Exception("gone"))

    with monkeypatch.context() as patch:
        patch.setattr(results, "add", fail)
        assert guest.ask("POST", "/seats/1/resign").status_code == 503
    assert (host.state()["result"], standing(ann)["rating"]) == (None, None)
    resign(guest)
    assert standing(ann)["rating"]["games"] == 1


@pytest.mark.services
def test_endings_at_once_on_two_servers_each_count_once(postgres):
    database = postgres.new_database()
    with public(database) as first, public(database) as second:
        trio = members(first, 3)
        pairs = [(a, b) for a in trio for b in trio if a is not b] * 3
        games = [played(rated(*pair)) for pair in pairs]
        # Both players of every game resign, each through another server.
        tries = [(one.through(first), 0) for one, _other in games]
        tries += [(other.through(second), 1) for _one, other in games]
        for player, _seat in tries:
            player.state()
        start = threading.Barrier(len(tries))

        def give_up(player, seat):
            start.wait()
            return player.ask("POST", f"/seats/{seat}/resign").status_code

        with ThreadPoolExecutor(len(tries)) as pool:
            answers = list(pool.map(give_up, *zip(*tries, strict=True)))
        assert sorted(answers) == [200] * len(games) + [409] * len(games)
        for member in trio:
            now, own = standing(member)["rating"], [g["seats"][g["seat"]] for g in history(member)]
            assert (now["games"], len(own), now["provisional"]) == (12, 12, False)
            # Each game began from the rating that another had left, so none was overwritten.
            befores = sorted([now["rating"], *(seat["rating_before"] for seat in own)])
            assert befores == sorted([1500, *(seat["rating_after"] for seat in own)])
        assert first.get(f"/api/ratings/{GAME}", headers=bearer(trio[0].key)).text.count('"rank":1')
