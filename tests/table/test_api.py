import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import starhall
from starhall.records.record import MOST_BYTES
from tests.table import positions
from tests.table.positions import ANY_GAME, GAMES
from tests.table.serving import Player, owing, wait_for

PEOPLE = [{"kind": "person"}, {"kind": "person"}]


def refusal(response):
    return response.status_code, response.json()["error"]


def first_move(player):
    state = player.state()
    return {"position": state["position"], "actions": state["legal_actions"][:1]}


def count_tables(server):
    with server.shared.hall.store.engine.connect() as db:
        return db.exec_driver_sql("SELECT count(*) FROM tables").scalar()


def test_health_and_catalogue(server):
    assert server.get("/api/health").json() == {"status": "ok", "compiled": starhall.COMPILED}
    catalogue = server.get("/api/games").json()
    assert [game["name"] for game in catalogue["games"]] == GAMES
    assert catalogue["bots"][:3] == ["random", "easy", "normal"]


def test_the_manual_names_every_route(server):
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    paths = server.get("/api/openapi.json").json()["paths"]
    served = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert served == set(re.findall(r"^\| `([A-Z]+ /api/\S+)`", manual, re.MULTILINE))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess", "seats": PEOPLE}, "Unknown game 'chess'"),
        ({"game": ANY_GAME, "seats": PEOPLE * 4}, "not 8"),
        ({"game": ANY_GAME, "seats": PEOPLE, "options": {"players": 3}}, "3 players need"),
        ({"game": ANY_GAME, "seats": PEOPLE, "options": {"colour": 1}}, "Unknown option"),
        ({"game": ANY_GAME, "seats": PEOPLE, "options": {"pack": "a.toml"}}, "Unknown option"),
        ({"game": ANY_GAME, "seats": [{"kind": "bot", "bot": "normal:99999"}] * 2}, "Unknown bot"),
        ({"game": ANY_GAME, "seats": [{"kind": "person", "name": " \u200b "}] * 2}, "blank"),
        ({"game": ANY_GAME, "seats": [{"kind": "person", "name": "Al"}] * 2}, "Two seats"),
        ({"game": ANY_GAME}, "seats: Field required"),
    ],
)
def test_a_bad_table_is_refused_by_its_cause(server, body, cause):
    before = count_tables(server)
    response = server.post("/api/tables", json=body)
    assert refusal(response) == (400, "invalid")
    assert cause in response.json()["message"]
    assert count_tables(server) == before


def test_a_submission_plays_once_however_often_it_is_sent(server):
    player = server.create(ANY_GAME, "person", "person")
    body = first_move(player)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: player.ask("POST", "/moves", body), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    stale = [answer.json() for answer in answers if answer.status_code == 409]
    assert [(each["error"], each["table"]) for each in stale] == [("stale", player.state())] * 3
    assert server.shared.hall.rooms[player.table].row.length == 2


def test_a_gesture_with_a_bad_action_changes_nothing(server):
    player = server.create(ANY_GAME, "person", "person")
    before, body = player.state(), first_move(player)
    body["actions"].append("juggle")
    assert "Unknown action 'juggle'" in player.ask("POST", "/moves", body).json()["message"]
    assert player.state() == before


def test_only_the_seat_that_owes_a_decision_can_play_it(server):
    players = server.pair(ANY_GAME)
    mover = owing(*players)
    other, body = players[players[0] is mover], first_move(mover)
    stranger = server.create(ANY_GAME, "person", "person")
    assert refusal(other.ask("POST", "/moves", body)) == (409, "conflict")
    for outsider in (mover.spectator(), Player(server, mover.table, stranger.key)):
        assert refusal(outsider.ask("POST", "/moves", body)) == (403, "forbidden")
    assert mover.state()["position"] == body["position"]


def test_undo_restores_the_position_under_a_new_name(server):
    match, actions = positions.before_undoable()
    player = server.upload(match.to_record())
    before, log = player.state(), player.do("GET", "/log")["lines"]
    body = {"position": before["position"], "actions": actions}
    after = player.do("POST", "/moves", body)
    undone = player.do("POST", "/undo", {"position": after["position"]})
    assert (undone["view"], player.do("GET", "/log")["lines"]) == (before["view"], log)
    assert refusal(player.ask("POST", "/moves", body)) == (409, "stale")


def test_undo_stops_at_a_reveal(server):
    match, actions = positions.before(lambda _, following: following.moves[-1].outcomes)
    player = server.upload(match.to_record())
    after = player.do(
        "POST", "/moves", {"position": player.state()["position"], "actions": actions}
    )
    assert not after["can_undo"]
    response = player.ask("POST", "/undo", {"position": after["position"]})
    assert "Nothing can be undone" in response.json()["message"]


def test_joining_needs_the_invite_a_free_seat_and_a_name_of_ones_own(server):
    host = server.create(ANY_GAME, "person", "open")
    invite, newcomer = host.state()["invite_url"].partition("#")[2], host.spectator()
    assert newcomer.state()["invite_url"] is None

    def join(seat, code=invite, name="Zoe"):
        return newcomer.ask("POST", f"/seats/{seat}/join", {"invite": code, "name": name})

    assert [join(1, "").status_code, join(0).status_code, join(2).status_code] == [403, 409, 404]
    assert "already called" in join(1, name="player 1").json()["message"]
    guest = server.admitted(join(1, name=" Zoe\u0308\n\u202eQ "))
    assert guest.state()["seats"][1]["name"] == "Zo\xeb Q"
    assert (guest.state()["your_seats"], host.state()["your_seats"]) == ([1], [0])
    assert (join(1).status_code, host.state()["invite_url"]) == (409, None)


def test_nobody_chooses_their_own_key(server):
    body, weak = {"game": ANY_GAME, "seats": PEOPLE}, {"Authorization": "Bearer 1234"}
    first = server.admitted(server.post("/api/tables", json=body, headers=weak))
    second = server.admitted(server.post("/api/tables", json=body, headers=first.headers))
    assert len(first.key) >= 43
    assert second.key == first.key


def test_my_tables_show_whose_turn_it_is(server):
    players = server.pair(ANY_GAME)
    for player in players:
        [listed] = server.get("/api/tables", headers=player.headers).json()
        assert (listed["id"], listed["your_turn"]) == (player.table, player is owing(*players))
    assert server.get("/api/tables").json() == []


def test_a_bot_stands_in_until_the_seat_is_taken_back(server):
    host, guest = server.pair(ANY_GAME)
    assert refusal(guest.ask("PUT", "/seats/0/bot", {})) == (403, "forbidden")
    while host.move():
        pass
    host.do("PUT", "/seats/1/bot", {"level": "random"})
    wait_for(lambda: owing(host))
    assert guest.do("DELETE", "/seats/1/bot")["seats"][1]["bot"] is None
    while host.move():
        pass
    assert owing(host, guest) is guest
    assert "handed Guest's seat to the random bot" in guest.do("GET", "/chat")[1]["text"]


def test_resigning_ends_a_game_for_two_and_the_rematch_is_shared(server):
    host, guest = server.pair(ANY_GAME)
    assert refusal(host.ask("POST", "/rematch")) == (409, "conflict")
    result = guest.do("POST", "/seats/1/resign")["result"]
    assert (result["winners"], result["verdict"]) == ([0], "Guest resigned. Player 1 wins.")
    assert owing(host, guest) is None
    assert refusal(host.spectator().ask("POST", "/rematch")) == (403, "forbidden")
    with ThreadPoolExecutor(2) as pool:
        ours, theirs = pool.map(lambda player: player.do("POST", "/rematch"), (host, guest))
    assert ours["id"] == theirs["id"] != host.table
    assert (ours["your_seats"], theirs["your_seats"], theirs["result"]) == ([0], [1], None)
    assert not theirs["seats"][1]["resigned"]


def test_a_game_for_three_goes_on_after_one_resigns(server):
    host = server.create(ANY_GAME, "person", "person", "open")
    guest = host.invite(2, "Guest")
    state = host.do("POST", "/seats/2/resign")
    assert (state["result"], state["seats"][2]["bot"]) == (None, "normal")
    assert refusal(guest.ask("DELETE", "/seats/2/bot")) == (409, "conflict")


def test_chat_is_written_by_players_and_read_by_all(server):
    host, guest = server.pair(ANY_GAME)
    guest.do("POST", "/chat", {"text": "'); DROP TABLE chat; <b>hi</b>"})
    line = {"number": 2, "seat": 1, "name": "Guest", "text": "'); DROP TABLE chat; <b>hi</b>"}
    assert host.spectator().do("GET", "/chat")[-1] == line
    assert host.spectator().ask("POST", "/chat", {"text": "psst"}).status_code == 403
    assert host.ask("POST", "/chat", {"text": "x" * 501}).status_code == 400
    answers = [host.ask("POST", "/chat", {"text": "spam"}).status_code for _ in range(40)]
    assert answers[:10] == [204] * 10
    assert 429 in answers


def test_a_deleted_table_is_gone(server):
    host, _ = server.pair(ANY_GAME)
    host.do("DELETE")
    assert refusal(host.ask("GET")) == (404, "not-found")
    assert server.get("/api/tables", headers=host.headers).json() == []


@pytest.mark.parametrize("name", GAMES)
def test_a_record_comes_back_as_it_was_uploaded(server, name):
    match = positions.finished(name)
    content = json.dumps(match.to_record(), indent=1).replace("\n", "\r\n").encode("utf-16")
    player = server.admitted(server.post("/api/records", content=content))
    assert player.state()["result"]["scores"] == match.state.scores()
    assert player.spectator().do("GET", "/record") == json.loads(json.dumps(match.to_record()))


def damaged_records():
    record = positions.stages(ANY_GAME)[9].to_record()
    whole = json.dumps(record)
    yield b"", "empty"
    yield b"\x89PNG\r\n", "not a Starhall record"
    yield whole[: len(whole) // 2], "cut short"
    yield json.dumps(record | {"version": 99}), "newer Starhall"
    yield json.dumps(record | {"game": "chess"}), "Unknown game"
    yield json.dumps(record | {"moves": record["moves"][1:]}), "inconsistent at move 0"
    yield '{"a":' * 100_000 + "1" + "}" * 100_000, "nests too deeply"
    yield iter([b" " * 2**20] * (MOST_BYTES // 2**20) + [b" "]), "limit of 16 MB"


def test_a_bad_upload_is_refused_by_its_cause(server):
    before = count_tables(server)
    for content, cause in damaged_records():
        response = server.post("/api/records", content=content)
        assert response.is_client_error
        assert cause in response.json()["message"]
    assert count_tables(server) == before


@pytest.mark.long
def test_the_example_client_plays_a_seat_to_the_end(server):
    host = server.create(ANY_GAME, "random", "open")
    example = Path(__file__).parents[2] / "examples/play_a_seat.py"
    command = [sys.executable, example, host.state()["invite_url"]]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == host.state()["result"]["verdict"]
