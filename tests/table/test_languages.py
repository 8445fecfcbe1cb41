"""The language belongs to the reader."""

import io
import json
import zipfile

import pytest

from starhall.locale import reading_in
from starhall.locale.negotiating import negotiated
from starhall.records.players import shown_name
from starhall.table.web.visitor import LANGUAGE_COOKIE
from tests import released
from tests.table.club.conftest import cheap_hashes  # noqa: F401
from tests.table.club.people import bearer, joined, sign_up
from tests.table.positions import ANY_GAME
from tests.table.serving import Player, serving

GERMAN = {"Accept-Language": "de-AT,de;q=0.9,en;q=0.8"}
TABLES = released.tables()


@pytest.fixture(scope="module")
def old_server(tmp_path_factory):
    with serving(released.write_database(tmp_path_factory.mktemp("old") / "db.sqlite")) as running:
        yield running


@pytest.fixture
def server(old_server):
    old_server.cookies.clear()
    return old_server


def in_german(player):
    reader = Player(player.server, player.table, player.key)
    reader.headers |= GERMAN
    return reader


def language_of_a_page(server, headers=None):
    page = server.get("/no-such-page", headers={"Accept": "text/html"} | (headers or {}))
    return page.text.split('<html lang="')[1].partition('"')[0]


def open_browser(server, member):
    server.cookies.clear()
    server.cookies.set(f"{server.shared.cookie}-session", member.key)


def choose(server, language, headers=None):
    return server.post("/language", json={"language": language}, headers=headers).status_code


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en_GB"),
        ("de-CH", "de"),
        ("pt-PT,pt;q=0.9", "pt_BR"),
        ("fr, en;q=0.5, de;q=0.7", "de"),
        ("en-US,de;q=0.9", "en_GB"),
        ("de;q=0, *", "en_GB"),
        ("en-XA", "en_GB"),
        (";q=,,\xff", "en_GB"),
    ],
)
def test_the_browsers_wishes_are_weighed(header, code):
    assert negotiated(header) == code


def test_a_guest_follows_the_browser_until_they_choose(server):
    assert (language_of_a_page(server), language_of_a_page(server, GERMAN)) == ("en-GB", "de")
    assert (choose(server, "en_GB"), language_of_a_page(server, GERMAN)) == (204, "en-GB")
    assert (choose(server, "../de"), server.cookies[LANGUAGE_COOKIE]) == (400, "en_GB")
    assert (choose(server, ""), language_of_a_page(server, GERMAN)) == (204, "de")


def test_the_menu_names_each_language_in_itself(server):
    page = server.get("/host", headers=GERMAN).text
    for words in (">English<", ">Deutsch<", ">Português (Brasil)<", "docs/translating.md"):
        assert words in page


def test_a_members_choice_follows_them_to_another_browser_and_into_their_export(server):
    ann = joined(server)
    open_browser(server, ann)
    choose(server, "de")
    open_browser(server, ann.again())
    assert language_of_a_page(server) == "de"
    archive = zipfile.ZipFile(io.BytesIO(ann.ask("GET", "/profile/export").content))
    assert json.loads(archive.read("profile.json"))["profile"]["language"] == "de"
    assert language_of_a_page(server, bearer(ann.key)) == "en-GB"
    choose(server, "")
    server.cookies.set(LANGUAGE_COOKIE, "de")
    assert language_of_a_page(server) == "en-GB"


def test_a_profile_keeps_the_choice_that_its_member_made_as_a_guest(server):
    ann = joined(server)
    open_browser(server, ann)
    server.cookies.set(LANGUAGE_COOKIE, "de")
    server.get("/profile", headers={"Accept": "text/html"})
    open_browser(server, ann)
    assert language_of_a_page(server) == "de"


@pytest.mark.parametrize("as_guest", [False, True])
def test_a_members_choice_does_not_pass_to_the_next_at_that_browser(server, as_guest):
    ann, bo, session = joined(server), joined(server), f"{server.shared.cookie}-session"
    server.cookies.clear()
    if as_guest:
        choose(server, "de")
    server.cookies.set(session, ann.key)
    if not as_guest:
        choose(server, "de")
    assert language_of_a_page(server) == "de"
    if as_guest:
        assert server.delete("/api/sessions/current").status_code == 204
    server.cookies.set(session, bo.key)
    assert language_of_a_page(server) == "en-GB"


def test_two_people_at_one_table_each_read_their_own_language(server):
    made = {"game": ANY_GAME, "seats": [{"kind": "person"}, {"kind": "open"}]}
    host = in_german(server.admitted(server.post("/api/tables", json=made, headers=GERMAN)))
    guest = host.invite(1, "Gus")
    with host.screen() as german, guest.screen() as english:
        host.do("POST", "/chat", {"text": "Sorry"})
        host.do("POST", "/seats/0/resign")
        screens = (german.catch_up(), english.catch_up())
    chats = [
        [
            line["name"] or line["text"]
            for message in screen.messages
            for line in (message["lines"] if message["type"] == "chat" else ())
        ]
        for screen in screens
    ]
    assert chats == [
        ["Gus ist dabei.", "Spieler 1", "Du gibst auf."],
        ["You joined.", "Player 1", "Player 1 resigned."],
    ]
    assert [screen.lines[-1]["text"] for screen in screens] == [
        "Du gibst auf. Gus gewinnt.",
        "Player 1 resigned. You win.",
    ]
    assert in_german(guest).state()["result"]["verdict"] == "Spieler 1 gibt auf. Gus gewinnt."


def test_an_old_game_is_told_afresh_and_its_chat_stays(server):
    old = TABLES["resigned, two players"]
    english = Player(server, old["id"], old["key"])
    german = in_german(english)
    assert german.state()["result"]["verdict"] == "Ben gibt auf. Ann gewinnt."
    assert german.do("GET", "/log")["lines"][-1]["text"] == "Ben gibt auf. Ann gewinnt."
    listed = server.get("/api/tables?finished=true", headers=german.headers).json()
    assert "resigned." not in str([each["result"]["verdict"] for each in listed])
    assert [line["text"] for line in german.do("GET", "/chat")] == ["Ben resigned."]
    assert english.state()["result"]["verdict"] == old["table"]["result"]["verdict"]


def test_a_refusal_keeps_its_code(server):
    body = {"game": ANY_GAME, "seats": [{"kind": "person", "name": "x" * 41}]}
    english, german = (
        server.post("/api/tables", json=body, headers=h).json() for h in ({}, GERMAN)
    )
    assert (english["error"], german["error"]) == ("invalid", "invalid")
    assert english["message"].endswith("seats.0.name: String should have at most 40 characters.")
    assert german["message"].endswith("Hier sind höchstens 40 Zeichen erlaubt.")


def test_only_the_names_that_starhall_gives_are_translated(server):
    stored = ["Player 2", "Former member 3", "Ann (guest)", "Player", "Players 2", "Vega"]
    with reading_in("de"):
        shown = [*map(shown_name, stored)]
    assert shown == ["Spieler 2", "Ex-Mitglied 3", "Ann (Gast)", *stored[3:]]
    assert [sign_up(server, name=n).status_code for n in ("Spieler 7", "Jogador 2")] == [400, 400]


def test_names_are_compared_for_every_reader(server):
    made = {"game": ANY_GAME, "seats": [{"kind": "person"}, {"kind": "open"}]}
    host = server.admitted(server.post("/api/tables", json=made))
    invite = host.state()["invite_url"].partition("#")[2]

    def join(name, headers):
        body = {"invite": invite, "name": name}
        return server.post(f"/api/tables/{host.table}/seats/1/join", json=body, headers=headers)

    server.cookies.clear()
    assert join("Spieler 1", {}).status_code == 409
    with host.screen() as screen:
        assert join("Spieler 2", GERMAN).is_success
        assert "Player 2" not in str(screen.catch_up().regions)
    made["seats"][0]["name"] = "Jogador 2"
    seats = server.post("/api/tables", json=made).json()["table"]["seats"]
    assert [seat["name"] for seat in seats] == ["Jogador 2", "Player 3"]
