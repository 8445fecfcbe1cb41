"""Each version of a built-in pack can be chosen at the table, and an owner's pack moved to it."""

import pytest

from starhall.engine.definition import definition
from starhall.packs.versions import name_of, released
from tests.table.test_own_packs import ALIEN, GAME, SEATS, Editor

VERSIONS = {name_of(pack): pack for pack in released(definition(GAME)).values()}
NEWEST = list(VERSIONS)[-1]


def start(server, pack):
    return server.post("/api/tables", json={"game": GAME, "pack": pack, "seats": SEATS})


@pytest.mark.parametrize("asked", [None, "house", *VERSIONS])
def test_a_table_plays_and_names_the_version_that_was_asked_for(server, asked):
    name, player = asked if asked in VERSIONS else NEWEST, server.admitted(start(server, asked))
    assert player.state()["pack"] == name
    assert server.shared.hall.rooms[player.table].match.game.setup.pack == VERSIONS[name]
    assert f">{name}</a>" in server.get(f"/watch/{player.table}").text


def test_an_unknown_version_is_refused(sqlite_server):
    assert "no pack 'house@99'" in start(sqlite_server, "house@99").json()["message"]


def test_a_move_is_a_revision_that_keeps_what_was_typed(server):
    mine = Editor(server)
    mine.save(ALIEN, name="Kept")
    assert mine.ask("POST", "/move", {"to": NEWEST, "revision": 1}).status_code == 409
    revision = mine.do("POST", "/move", {"to": NEWEST, "revision": 2})["revision"]
    pack = mine.do("GET", f"/revisions/{revision}")
    assert (pack["tracks"], pack["name"]) == (VERSIONS[NEWEST]["tracks"], "My copy")
    assert mine.seen(ALIEN)["values"]["name"] == "Kept"
