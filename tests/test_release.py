"""What users stored with release 0.1 opens whole."""

import pytest

import starhall
from starhall.draw.result import verdict
from starhall.records import history
from tests import released
from tests.table.serving import Player, serving

TABLES = released.tables()
OVERRULED = "resigned, the leader of three"

UNRATED = {"places": None, "ratings": None}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(released.write_database(tmp_path_factory.mktemp("old") / "db.sqlite")) as running:
        yield running


def at(server, label, key="key"):
    return Player(server, TABLES[label]["id"], TABLES[label][key])


@pytest.mark.parametrize("label", TABLES)
def test_a_table_stands_as_it_did_and_tells_its_whole_game(server, label, caplog):
    was, player = TABLES[label]["table"], at(server, label)
    now = player.state()
    for key in ("position", "your_seats", "can_undo"):
        assert now[key] == was[key]
    assert now["view"]["scores"] == was["view"]["scores"]
    assert now["view"]["acting"] == was["view"]["acting"]
    lines = [line["text"] for line in player.do("GET", "/log")["lines"]]
    assert len(lines) >= len(TABLES[label]["log"]) // 5
    assert not any("corrected" in line or "damaged" in line for line in lines)
    assert "cannot be told" not in caplog.text
    if was["result"] is None:
        assert player.move(min) or label == "friends"
        return
    result = now["result"]
    assert result | {"verdict": ""} == was["result"] | {"verdict": "", **UNRATED}
    assert result["verdict"] == was["result"]["verdict"] or label == OVERRULED
    assert now["view"]["winners"] == result["winners"]
    again = server.upload(player.do("GET", "/record")).state()["result"]
    assert again == result | {"verdict": lines[-1]}


def test_a_stored_verdict_no_longer_crowns_the_player_who_resigned(server):
    verdict = at(server, OVERRULED).state()["result"]["verdict"]
    assert verdict == "Ann resigned. Ben wins with 34 points."


def test_an_upload_is_still_offered_to_everyone(server):
    (pack,) = server.get("/api/packs").json()
    assert (pack["name"], pack["shared"], pack["yours"]) == ("Première", True, False)
    body = {"game": pack["game"], "pack": pack["id"]}
    assert server.post("/api/copies", json=body).json()["stand_ins"] == pack["stand_ins"]


def test_stored_names_pass_the_check(server):
    assert [seat["name"] for seat in at(server, "odd names").state()["seats"]] == ["Ann", "ann 2"]


def test_keys_links_and_chat_are_kept(server):
    for key in ("guest", "link", "device"):
        assert at(server, "friends", key).state()["your_seats"] == [1]
    assert "Good luck" in [line["text"] for line in at(server, "friends").do("GET", "/chat")]


def test_a_seat_that_a_bot_once_played_is_marked(server):
    at(server, "friends").state()
    players = server.shared.hall.rooms[TABLES["friends"]["id"]].match.players
    assert [player.unmarked_bot_moves for player in players] == [False, True]


@pytest.mark.parametrize("game", released.GAMES)
def test_a_record_keeps_its_moves_and_its_result(game):
    record, was = released.record(game), TABLES[f"{game} finished"]["table"]["result"]
    match = starhall.Match.from_record(record)
    assert match.to_record()["moves"] == record["moves"]
    assert (match.result().scores, match.result().winners) == (was["scores"], was["winners"])
    assert all(match.players[seat].name in verdict(match) for seat in was["winners"])


def test_every_move_made_under_the_old_rule_for_paying_replays():
    match = starhall.Match.from_record(released.record("cosmos"))
    state, completed = match.game.blank_state(), 0
    for move in match.moves:
        played = history.repeat(state, move)
        state, completed = played.state, completed + (played.move.actions != move.actions)
    assert completed
    assert state.scores() == match.result().scores


@pytest.mark.parametrize("game", released.GAMES)
def test_an_exported_pack_plays_the_game_of_its_record(game, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(released.unpacked(f"packs/{game}.toml"))
    loaded = starhall.load(game, players=2, pack=path)
    recorded = starhall.Match.from_record(released.record(game)).game
    assert loaded.new_state(seed=1).to_dict() == recorded.new_state(seed=1).to_dict()
    assert loaded.actions.names == recorded.actions.names
