"""What the server stores is data, which is worded for each reader."""

from dataclasses import replace

import pytest

from starhall.table.people.chat import ANNOUNCEMENTS, worded
from starhall.table.storage.rows import HOST, SERVER, Announcement, ChatLine, Seat, TableRow
from tests.table.positions import ANY_GAME
from tests.table.test_storage import sql

SEATS = (Seat("Ann", "person"), Seat("{Ben}", "person"))
ROW = TableRow("id", ANY_GAME, 1, {}, "", SEATS, "", owned=False)


def said(facts, reader):
    return worded(ChatLine(1, None, announcement=facts), ROW, reader)["text"]


def test_an_announcement_speaks_to_its_reader():
    handed = Announcement("handed", 0, 1, "easy")
    assert [said(handed, reader) for reader in (0, 1, None)] == [
        "You handed {Ben}'s seat to the easy bot.",
        "Ann handed your seat to the easy bot.",
        "Ann handed {Ben}'s seat to the easy bot.",
    ]
    assert said(replace(handed, seat=0), 1) == "Ann handed their seat to the easy bot."
    assert said(replace(handed, by=HOST), 1) == "The host handed your seat to the easy bot."
    assert said(Announcement("reissued", SERVER, 0), 0).startswith(
        "The server's host reissued your"
    )


@pytest.mark.parametrize("kind", ANNOUNCEMENTS)
def test_every_announcement_has_both_forms(kind):
    own, other = (said(Announcement(kind, 0, 0, "hard", "easy"), reader) for reader in (0, 1))
    assert ("Ann" in own, "Ann" in other) == (False, True)


def test_no_sentence_is_stored(sqlite_server):
    server, path = sqlite_server, sqlite_server.shared.hall.store.engine.url.database
    player = server.create(ANY_GAME, "person", "easy")
    with player.screen() as screen:
        table = player.do("POST", "/seats/0/resign")
        screen.catch_up()
    [chat] = [message for message in screen.messages if message["type"] == "chat"]
    assert [line["text"] for line in chat["lines"]] == ["You resigned."]
    assert screen.status["prompt"]["text"] == "You resigned. Vega wins."
    [listed] = [
        each
        for each in server.get("/api/tables?finished=true", headers=player.headers).json()
        if each["id"] == player.table
    ]
    assert listed["result"] == table["result"]
    assert table["result"]["verdict"] == "Player 1 resigned. Vega wins."
    assert sql(path, "SELECT text FROM chat WHERE table_id = ?", player.table) == [("",)]
    assert "wins" not in sql(path, "SELECT result FROM tables WHERE id = ?", player.table)[0][0]

    for damage in ("{", '{"kind": "nothing", "by": 9, "seat": 9}'):
        sql(path, "UPDATE chat SET announcement = ? WHERE table_id = ?", damage, player.table)
        del server.shared.hall.rooms[player.table]
        assert [line["text"] for line in player.do("GET", "/chat")] == [""]


def test_a_bot_takes_no_name_that_a_person_has(sqlite_server):
    seats = [{"kind": "bot"}, {"kind": "person", "name": "VEGA"}, {"kind": "bot", "bot": "easy"}]
    made = sqlite_server.post("/api/tables", json={"game": "cosmic-run", "seats": seats})
    table = sqlite_server.admitted(made).state()
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [
        ("Rigel", "normal"),
        ("VEGA", None),
        ("Altair", "easy"),
    ]
