"""Export and deletion."""

import io
import json
import zipfile

import pytest

from starhall import Match
from starhall.table.club.personal_data import SUBJECTS
from starhall.table.keys import digest
from starhall.table.storage import schema
from tests.table.club.people import PASSWORD, as_host, bearer, everything_stored, joined, seats
from tests.table.positions import ANY_GAME
from tests.table.serving import Player
from tests.table.test_seats import opened
from tests.table.test_sockets import closing_code


def test_every_table_that_names_a_person_has_a_subject():
    personal = {
        table
        for table in schema.metadata.sorted_tables
        if {"profile_id", "holder"} & {*table.c.keys()}
    }
    assert personal <= {table for subject in SUBJECTS for table in subject.tables}


def test_an_export_has_ones_own_data_and_no_secret(club):
    ann = joined(club)
    live, over = (
        ann.create("person", "open", game="how-to-save-a-world"),
        ann.create("person", "person"),
    )
    invite = live.state()["invite_url"].partition("#")[2]
    rival = live.invite(1, "Guest")
    live.do("POST", "/chat", {"text": "Mine"})
    rival.do("POST", "/chat", {"text": "A rival's words"})
    assert live.ask("GET", "/record").status_code == 403
    over.do("POST", "/seats/1/resign")
    ann.do("POST", "/copies", {"game": ANY_GAME, "name": "Mine too"})
    archive = zipfile.ZipFile(io.BytesIO(ann.ask("GET", "/profile/export").content))
    text = archive.read("profile.json").decode()
    data = json.loads(text)
    tables = {each["id"]: each for each in data["tables"]}
    assert (tables[live.table]["your_chat"], tables[live.table]["record"]) == (["Mine"], None)
    assert archive.namelist() == [tables[over.table]["record"], "profile.json"]
    record = json.loads(archive.read(tables[over.table]["record"]))
    assert record == over.do("GET", "/record")
    assert Match.from_record(record).result().winners == [0]
    assert (data["profile"]["name"], data["packs"][0]["content"]["name"]) == (ann.name, "Mine too")
    secrets = ("argon2", digest(ann.key), digest(rival.key), invite, "rival's words")
    assert [each for each in secrets if each in text] == []


@pytest.mark.parametrize("by_host", [False, True])
def test_deletion_leaves_no_name_and_the_others_games_whole(club, by_host):
    ann, ben = joined(club), joined(club)
    alone, live, over = (ann.create("person", kind) for kind in ("person", "open", "open"))
    for table in (live, over):
        ben.join(table).do("POST", "/chat", {"text": "Hello"})
        table.do("POST", "/chat", {"text": f"I am {ann.name}"})
    over.do("POST", "/seats/0/resign")
    lent = opened(live, live.do("POST", "/seats/0/devices"))
    own, common = (ann.do("POST", "/copies", {"game": ANY_GAME})["id"] for _ in range(2))
    link = ann.do("POST", f"/packs/{common}/link")
    ben.do("POST", f"/packs/{common}/adopt", {"key": link["key"]})
    moves = over.do("GET", "/record")["moves"]
    with live.socket("/api/tables/{table}/live") as feed:
        if by_host:
            as_host(club, "DELETE", f"/api/members/{ann.id}")
        else:
            ann.do("POST", "/profile/deletion", {"password": PASSWORD})
        assert closing_code(feed) == 1013
    stored = everything_stored(club)
    assert [each for each in (ann.name, ann.id, alone.table, own) if each in stored] == []
    assert (ann.sign_in().status_code, lent.state()["your_seats"]) == (403, [])
    going_on = ben.at(live).state()
    assert (going_on["you_host"], going_on["seats"][0]["bot"]) == (True, "normal")
    assert seats(ben.at(over)) == [("Former member", None), (ben.name, ben.id)]
    assert ben.at(over).do("GET", "/record")["moves"] == moves
    said = [line["text"] for line in ben.at(over).do("GET", "/chat")]
    assert said[1:] == ["Hello", "Former member resigned.", "Former member left the club."]
    assert ben.at(over).do("POST", "/rematch")["seats"][0]["kind"] == "open"
    assert [each["id"] for each in ben.do("GET", "/packs")] == [common]
    assert club.get("/api/packs", headers=bearer(link["key"])).json() == []
    ben.at(live).do("DELETE")


def test_a_friend_who_got_a_seat_by_a_link_keeps_the_game(club):
    ann = joined(club)
    shared = ann.create("person", "person")
    shared.do("POST", "/seats/0/resign")
    friend = Player(club, shared.table, shared.do("POST", "/seats/1/devices")["key"])
    ann.do("POST", "/profile/deletion", {"password": PASSWORD})
    assert seats(friend) == [("Former member", None), ("Player 2", None)]
    assert friend.state()["your_seats"] == [1]
