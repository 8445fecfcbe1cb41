"""Damage stays with its table, is named as damage, and is never overwritten."""

import json

import pytest
from sqlalchemy import text

from tests import released
from tests.table import positions
from tests.table.serving import Player, serving, wait_for
from tests.table.test_storage import sql

LAST = "table_id = :id AND number = (SELECT length - 1 FROM tables WHERE id = :id)"
MISSPELL = """content = replace(content, 'actions":["', 'actions":["x')"""
HARMS = {
    "cut short": f"UPDATE moves SET content = substr(content, 1, 20) WHERE {LAST}",
    "one letter": f"UPDATE moves SET content = replace(content, 'kind', 'mind') WHERE {LAST}",
    "lost": f"DELETE FROM moves WHERE {LAST}",
    "unchecked": f"UPDATE moves SET checksum = NULL, {MISSPELL} WHERE {LAST}",
    "seats": "UPDATE tables SET seats = '[7]' WHERE id = :id",
    "options": "UPDATE tables SET options = '[]' WHERE id = :id",
}


def run(server, statement, player):
    with server.shared.hall.store.engine.begin() as db:
        found = db.execute(text(statement), {"id": player.table})
        return found.all() if found.returns_rows else None


def stored(server, player):
    return run(server, "SELECT * FROM moves WHERE table_id = :id ORDER BY number", player)


def in_mid_turn(server):
    match, _ = positions.before(
        lambda match, _: match.state.turns > 4 and match.can_undo() and match.moves[-1].events
    )
    player = server.upload(match.to_record())
    del server.shared.hall.rooms[player.table]
    return player


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_table_says_so_stays_as_it_is_and_can_be_deleted(server, harm):
    player = in_mid_turn(server)
    run(server, HARMS[harm], player)
    before = stored(server, player)
    for method, path in [("GET", ""), ("GET", "/log"), ("POST", "/seats/0/resign")]:
        refusal = player.ask(method, path)
        assert (refusal.status_code, refusal.json()["error"]) == (409, "damaged")
    assert stored(server, player) == before
    listed = server.get("/api/tables", headers=player.headers).json()
    assert [(table["id"], table["your_turn"]) for table in listed] == [(player.table, False)]
    home = server.get("/", headers=player.headers).text
    row = home.split(f'id="table-{player.table}"')[1].split("</li>")[0]
    assert ("Damaged, " in row, "Your turn" in row) == (True, False)
    player.do("DELETE")
    assert stored(server, player) == []


def test_a_list_finds_the_damage_that_no_visit_has_met_since_a_restart(server):
    player, hall = in_mid_turn(server), server.shared.hall

    def after_a_restart():
        hall._is_damaged.clear()
        listed = server.get("/api/tables", headers=player.headers).json()
        return [table["your_turn"] for table in listed]

    assert (after_a_restart(), player.table in hall.rooms) == ([True], False)
    run(server, HARMS["unchecked"], player)
    assert after_a_restart() == [False]
    player.do("DELETE")


def test_play_goes_on_past_an_early_damaged_move_but_no_false_record_is_given(server):
    player = in_mid_turn(server)
    run(server, "UPDATE moves SET content = '{' WHERE table_id = :id AND number = 1", player)
    with player.screen() as screen:
        assert sum("damaged" in line["text"] for line in screen.lines) == 1
    assert player.move()
    player.do("POST", "/seats/0/resign")
    assert "Move 1 is not as it was stored" in player.ask("GET", "/record").json()["message"]


def test_one_damaged_table_stops_no_other_tables_bots(tmp_path):
    path = tmp_path / "tables.sqlite"
    with serving(path) as server:
        tables = [server.create("cosmic-run", "person", "person").table for _ in range(6)]
    bots = json.dumps([{"name": name, "kind": "bot", "bot": "random"} for name in "AB"])
    sql(path, "UPDATE tables SET bot_due = 1, seats = ?", bots)
    sql(path, "UPDATE moves SET content = '{' WHERE table_id IN (?, ?)", *tables[:2])
    sql(path, "UPDATE moves SET content = CAST(x'ff' AS TEXT) WHERE table_id = ?", tables[2])
    with serving(path):
        wait_for(lambda: sql(path, "SELECT count(*) FROM tables WHERE length > 1") == [(3,)])


def test_damage_from_before_an_upgrade_is_not_blamed_on_a_corrected_rule(tmp_path):
    path, table = (
        released.write_database(tmp_path / "old.sqlite"),
        released.tables()["cosmos running"],
    )
    harm = f"UPDATE moves SET {MISSPELL} WHERE {LAST}"
    sql(path, harm.replace(":id", "?1"), table["id"])
    with serving(path) as server:
        assert Player(server, table["id"], table["key"]).ask("GET").json()["error"] == "damaged"
