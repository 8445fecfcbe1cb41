import contextlib
import hashlib
import json
import sqlite3
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import starhall.table
from starhall import Match, StarhallError, load
from starhall.records.match import RESUMED_NOTICE
from starhall.table.storage import schema
from starhall.table.storage.database import database_url, describe, open_database
from starhall.table.storage.revisions import MIGRATIONS
from tests.table import positions
from tests.table.serving import Player, free_port, serving

FIXTURE = Path(__file__).parent / "fixtures" / "database-0001.sql"
MOVES = "SELECT content FROM moves WHERE table_id = ? ORDER BY number"


def sql(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def test_the_migrations_lead_to_the_declared_schema(server):
    assert ScriptDirectory(MIGRATIONS).get_current_head() == schema.REVISION
    with server.shared.hall.store.engine.connect() as db:
        context = MigrationContext.configure(db, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def test_a_database_of_the_first_release_still_plays(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
    with serving(tmp_path / "old.sqlite") as server:
        ann = {"Authorization": "Bearer ann"}
        [live] = server.get("/api/tables", headers=ann).json()
        [over] = server.get("/api/tables?finished=true", headers=ann).json()
        assert over["result"]["verdict"] == "Ben resigned. Ann wins."
        players = [Player(server, live["id"], key) for key in ("ann", "ben")]
        assert players[0].do("GET", "/chat")[-1]["text"] == "Good luck"
        assert len(players[0].do("GET", "/log")["lines"]) > 10
        assert players[0].move() or players[1].move()
        record = Player(server, over["id"], "ann").do("GET", "/record")
        stored = sql(tmp_path / "old.sqlite", MOVES, over["id"])
        assert record["moves"] == [json.loads(move) for (move,) in stored]
        [pack] = server.get("/api/packs").json()
        assert pack["name"] == "Première"
        seats = [{"kind": "person"}] * 2
        wanted = {"game": pack["game"], "pack": pack["id"], "seats": seats}
        assert server.admitted(server.post("/api/tables", json=wanted)).move()


def test_a_database_is_named_as_people_name_it(tmp_path, monkeypatch):
    path = tmp_path / "my 100% games #1.sqlite"
    monkeypatch.setenv("STARHALL_DATABASE", str(path))
    open_database(database_url(None)).dispose()
    assert list(tmp_path.iterdir()) == [path]
    assert describe(database_url("sqlite:///a.sqlite")) == "a.sqlite"
    assert database_url(r"C:\games\a.sqlite").database == r"C:\games\a.sqlite"
    assert (
        describe(database_url("postgres://me:pw@localhost/db"))
        == "postgresql://me:***@localhost/db"
    )
    monkeypatch.delenv("STARHALL_DATABASE")
    assert Path(database_url(None).database).parts[-2:] == ("starhall", "tables.sqlite")


def newer(path):
    open_database(database_url(str(path))).dispose()
    sql(path, "UPDATE starhall_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("my diary " * 100), "not a database"),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "another program's tables"),
        (newer, "a newer Starhall wrote it"),
    ],
)
def test_a_bad_database_is_named_and_left_alone(tmp_path, make, cause):
    path = tmp_path / "tables.sqlite"
    make(path)
    before = hashlib.sha256(path.read_bytes()).digest()
    with pytest.raises(StarhallError, match=cause):
        starhall.table.serve(port=0, database=str(path), open_browser=False)
    assert hashlib.sha256(path.read_bytes()).digest() == before


def test_a_database_that_cannot_be_reached_is_named_without_its_password(tmp_path):
    closed = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/db"
    for url, cause in [(closed, "refused"), ("mysql://x/y", "not 'mysql'"), (tmp_path, "open")]:
        with pytest.raises(StarhallError, match=cause) as raised:
            starhall.table.serve(port=0, database=str(url), open_browser=False)
        assert "hunter2" not in str(raised.value)


def test_a_port_in_use_is_named_before_any_database_is_made(server, tmp_path):
    port = server.shared.site.port
    with pytest.raises(StarhallError, match=f"Port {port} is in use"):
        starhall.table.serve(port=port, database=str(tmp_path / "new.sqlite"), open_browser=False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", positions.GAMES)
def test_a_table_that_is_read_again_stands_as_it_did_and_needs_only_its_last_turns(server, name):
    stages = positions.stages(name)
    player = server.upload(stages[len(stages) * 2 // 3].to_record())
    rooms = server.shared.hall.rooms
    for _ in range(8):
        state = player.move(min) or player.state()
        assert len(rooms.pop(player.table).match.moves) < len(stages) // 2
        assert player.state() == state


def test_a_corrected_rule_resumes_play_from_the_last_snapshot(server):
    match = Match(load("cosmos", players=2), 1)
    while match.state.turns < 3 or match.moves[-1].snapshot:
        match.play(match.state.legal_actions()[0])
    record = match.to_record() | {"rules_version": 1}
    record["moves"][-1]["events"].append({"kind": "abolished"})
    player = server.upload(record)
    for _ in range(2):
        lines = [line["text"] for line in player.do("GET", "/log")["lines"]]
        assert lines.count(RESUMED_NOTICE) == 1
        del server.shared.hall.rooms[player.table]
    assert player.move()
