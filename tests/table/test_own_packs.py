"""Packs that belong to keys: their privacy, revisions, drafts, limits and trials."""

import gc
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import starhall
from starhall.draw.board import Board
from starhall.engine.definition import definition
from starhall.locale.pseudo import stretched
from starhall.packs.editing.fields import typed_of
from starhall.packs.editing.places import Place
from starhall.packs.formats.reading import house_pack
from starhall.packs.versions import first_version
from starhall.table import limits
from starhall.table.jobs import trials
from starhall.table.web import previews
from tests.table.serving import serving

GAME = "cosmic-run"
ALIEN, OTHER = "aliens.tolenite-1", "aliens.daha-1"
LOOP = "pay spend knowledge: recall and gain knowledge and vp 2"
SEATS = [{"kind": "person"}, {"kind": "person"}]


@pytest.fixture(autouse=True)
def _one_game_a_check(monkeypatch):
    monkeypatch.setattr(limits, "PACK_GAMES", 1)


class Editor:
    """One key with a new pack."""

    def __init__(self, server, game=GAME, pack="house@1", **headers):
        made = server.post("/api/copies", json={"game": game, "pack": pack}, headers=headers).json()
        self.server, self.game, self.id = server, game, made["id"]
        self.headers = headers | {"Authorization": f"Bearer {made['key']}"}

    def ask(self, method, path="", body=None):
        url = f"/api/packs/{self.id}{path}"
        return self.server.request(method, url, json=body, headers=self.headers)

    def do(self, *request):
        response = self.ask(*request)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, address):
        response = self.server.get(address, headers=self.headers)
        self.server.cookies.clear()  # Other tests share the client, and must not get this key.
        return response

    def seen(self, component):
        return self.do("GET", f"/components/{component}")

    def save(self, component, stamp=None, then="", **values):
        body = {"values": values, "stamp": stamp or self.seen(component)["stamp"]}
        return self.ask("PUT", f"/components/{component}{then}", body)

    def start(self):
        body = {"game": self.game, "pack": self.id, "seats": SEATS}
        return self.server.post("/api/tables", json=body, headers=self.headers)


def test_a_pack_is_private_on_every_route_until_it_is_shared(server):
    mine, stranger = Editor(server), Editor(server)
    assert mine.headers != stranger.headers
    mine.do("PATCH", "", {"name": "<i>Secret"})
    mine.save(ALIEN, name="Hidden", then="/draft")
    stranger.id, gallery = mine.id, f"/games/{GAME}/components"
    lists = ["/", "/api/packs", f"/games/{GAME}", f"/games/{GAME}?pack={mine.id}", gallery]
    views = [f"{gallery}?pack={mine.id}", f"{gallery}/whole.toml?pack={mine.id}"]
    editing = [f"/packs/{mine.id}", f"/packs/{mine.id}/revisions", f"{views[1]}&revision=1"]
    editing.append(f"/packs/{mine.id}/lab")
    paths = server.get("/api/openapi.json").json()["paths"]
    bodies = {"restore": {"revision": 2}, "clear": {"revision": 2, "section": "aliens"}}
    bodies |= {"preview": {"values": {}}, "adopt": {"key": "no"}, "{pack}": {}}
    bodies |= {"move": {"revision": 2, "to": "house"}, "lab": {}}

    def statuses():
        found = {stranger.get(address).status_code for address in editing}
        for path in (path for path in paths if "{pack}/" in path):
            rest = path.split("{pack}")[1].format(component=ALIEN, number=1) + "?stamp=1"
            body = bodies.get(path.split("/")[-1], {"values": {}, "stamp": "1"})
            found |= {stranger.ask(method, rest, body).status_code for method in paths[path]}
        return found | {stranger.ask("PATCH", "", {"shared": True}).status_code}

    assert [each for each in lists if "Secret" in stranger.get(each).text] == []
    assert [stranger.get(each).status_code for each in views] == [404, 404]
    assert statuses() == {403, 404}
    copy = server.post("/api/copies", json={"game": GAME, "pack": mine.id})
    assert [each.status_code for each in (stranger.start(), stranger.ask("DELETE"), copy)] == [
        404
    ] * 3
    assert "Hidden" in mine.get(editing[0]).text
    for address in [*lists[2:], *editing[:2]]:
        assert re.findall("(<|&lt;)i.{1,4}Secret", mine.get(address).text)[:1] == ["&lt;"]

    mine.do("PATCH", "", {"shared": True})
    shown = [stranger.get(each).text for each in [*lists[1:], *views]]
    assert {("Secret" in text, "Hidden" in text) for text in shown} == {(True, False)}
    assert statuses() == {403, 404}
    stranger.do("DELETE")  # The server's host can only end the sharing.
    assert [each.get(views[1]).status_code for each in (mine, stranger)] == [200, 404]


def test_a_private_link_carries_a_pack_until_the_other_devices_are_shut_out(server):
    mine, phone = Editor(server), Editor(server)
    phone.id = mine.id
    old, link = mine.do("POST", "/link"), mine.do("POST", "/link")
    assert link["url"].endswith(f"/packs/{mine.id}/link#{link['key']}")
    assert phone.ask("POST", "/adopt", {"key": old["key"]}).status_code == 403
    phone.do("POST", "/adopt", {"key": link["key"]})
    assert phone.save(ALIEN, name="Zed").json()["pack"]["revision"] == 2
    mine.do("DELETE", "/link")
    assert phone.ask("POST", "/adopt", {"key": link["key"]}).status_code == 403
    assert [each.ask("GET", "/revisions").status_code for each in (mine, phone)] == [200, 404]


def test_editors_conflict_over_one_card_and_never_over_two(server):
    mine = Editor(server)
    names = [f"tracks.{number}" for number in range(1, 6)]
    stamps = {name: mine.seen(name)["stamp"] for name in [*names, OTHER]}
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda at: mine.save(at, stamps[at], name=at), [*names, names[0]])
        assert sorted(each.status_code for each in answers) == [200] * 5 + [409]
    assert [mine.seen(name)["values"]["name"] for name in names] == names
    mine.save(OTHER, name="Half typ", then="/draft")
    assert mine.save(OTHER, stamps[OTHER], name="Mine").json()["error"] == "stale"
    assert mine.ask("DELETE", f"/components/{OTHER}?stamp={stamps[OTHER]}").status_code == 409
    assert mine.ask("POST", "/revisions/1/restore", {"revision": 5}).status_code == 409
    assert mine.ask("POST", "/clear", {"section": "aliens", "revision": 5}).status_code == 409


@pytest.mark.long
def test_a_table_keeps_its_revision_and_an_earlier_one_is_restored(server):
    mine = Editor(server)
    mine.save(ALIEN, name="First")
    wrong = mine.save(ALIEN, name="Never", cost="9").json()
    assert ([m["field"] for m in wrong["mistakes"]], wrong["pack"]["revision"]) == (["cost"], 2)
    player = server.admitted(mine.start())
    assert mine.seen(ALIEN)["values"]["cost"] == "9"
    mine.save(ALIEN, name="Second")
    everything = {"section": "meteors", "everything": True, "revision": 3}
    assert not mine.do("POST", "/clear", everything)["pack"]["playable"]
    assert "cannot be played yet. meteors: set-up needs" in mine.start().json()["message"]
    assert "set-up needs" in mine.get(f"/packs/{mine.id}").text
    assert mine.do("POST", "/revisions/2/restore", {"revision": 4})["playable"]
    kinds = [each["change"]["kind"] for each in mine.do("GET", "/revisions")]
    assert kinds == ["restored", "cleared", "changed", "changed", "copied"]
    assert mine.do("GET", "/revisions/5") == mine.do("GET", "/revisions/2")
    mine.do("DELETE")
    del server.shared.hall.rooms[player.table]
    assert player.do("GET", "/record")["pack"]["aliens"]["tolenite-1"]["name"] == "First"


@pytest.mark.long
def test_a_pack_that_allows_endless_play_is_saved_and_starts_no_table(sqlite_server, monkeypatch):
    monkeypatch.setattr(limits, "PACK_GAMES", 100)
    mine = Editor(sqlite_server, "how-to-save-a-world")
    assert mine.save("locations.lecture-hall", effect=LOOP).json()["mistakes"] == []
    assert "endless" in mine.do("POST", "/check")["problems"][0]
    assert "cannot be played yet" in mine.start().json()["message"]


def test_packs_revisions_and_drafts_are_bounded(server, monkeypatch):
    monkeypatch.setattr(limits, "REVISIONS", 3)
    monkeypatch.setattr(limits, "OWN_PACKS_A_KEY", 1)
    mine = Editor(server)
    for name in "ABCD":
        mine.save(ALIEN, name=name)
    assert [each["number"] for each in mine.do("GET", "/revisions")] == [5, 4, 1]
    assert server.post("/api/copies", json={"game": GAME}, headers=mine.headers).status_code == 429
    monkeypatch.setattr(limits, "OWN_PACK_BYTES", 1000)
    assert mine.save(ALIEN, name="E").status_code == 413
    assert mine.save(ALIEN, name="E" * 1000, then="/draft").status_code == 413
    assert mine.seen(ALIEN)["values"]["name"] == "D"


def test_only_those_who_may_upload_may_edit(tmp_path):
    rates = {"EDITS": limits.Rate("changes", 3, 0)}
    with serving(tmp_path / "t.sqlite", public_url="http://127.0.0.1:1", rates=rates) as server:
        assert server.post("/api/copies", json={"game": GAME}).status_code == 403
        assert server.post("/api/imports", files={"file": ("a.toml", "")}).status_code == 403
        assert "data-enter" not in server.get(f"/games/{GAME}/components").text
        mine = Editor(server, **{"X-Host-Key": server.host_key})
        stamp, key = mine.seen(ALIEN)["stamp"], mine.headers.pop("X-Host-Key")
        assert mine.save(ALIEN, stamp, name="A").status_code == 403
        mine.headers["X-Host-Key"] = key
        assert [mine.save(ALIEN, name=name).status_code for name in "AB"] == [200, 429]


@pytest.mark.long
def test_files_are_imported_as_a_private_pack_or_as_a_revision(sqlite_server):
    mine = Editor(sqlite_server)

    def send(**fields):
        files = {"file": ("tracks.csv", "id,name\n1,Kepler")}
        return sqlite_server.post("/api/imports", files=files, data=fields, headers=mine.headers)

    assert send().json().items() >= {"yours": True, "shared": False, "revision": 1}.items()
    assert send(pack=mine.id).status_code == 409
    assert send(pack=mine.id, revision="1").json()["name"] == "My copy"
    assert mine.seen("tracks.1")["values"]["name"] == "Kepler"


@pytest.mark.long
@pytest.mark.parametrize("name", starhall.game_names())
def test_a_preview_draws_the_typed_name_as_text_even_in_an_empty_deck(name):
    game = definition(name)
    house, section = house_pack(game), game.hook("tracked")[0].section
    has_pictures = game.hook("board").find("templates/exhibit.html") is not None
    place = Place(game, section, next(iter(house[section])))
    shown = previews.preview(place, house | {section: {}}, typed_of(place, house)).html
    assert ("exhibit-picture" in shown) == has_pictures
    shown = previews.preview(place, house, {"name": "<b>Zed"}).html
    assert ("&lt;b&gt;Zed" in shown, "<b>Zed" in shown) == (True, False)


@pytest.mark.long
@pytest.mark.parametrize("name", starhall.game_names())
def test_every_section_has_its_page_and_its_previews_keep_no_board(sqlite_server, name):
    mine, game = Editor(sqlite_server, name, "house"), definition(name)
    page = mine.get(f"/packs/{mine.id}").text

    def boards():
        gc.collect()
        return sum(isinstance(each, Board) for each in gc.get_objects())

    before = boards()
    for section in re.findall(r'class="part [^>]*at=(\w+)', page):
        for at in [section, *[f"{section}._new"] * Place(game, section).is_deck]:
            answer = mine.get(f"/packs/{mine.id}?at={at}&part=true")
            assert re.search('class="(drawn|board-window)"', answer.text), at
    assert boards() <= before


@pytest.mark.long
@pytest.mark.parametrize("name", starhall.game_names())
def test_a_trial_stops_where_the_card_can_be_used(sqlite_server, name):
    game = definition(name)
    section = max(game.hook("tracked"), key=lambda each: bool(each.used)).section
    key = list(first_version(game)[section])[-1 if name == "how-to-save-a-world" else 0]
    mine = Editor(sqlite_server, name)
    tried = mine.do("POST", f"/components/{section}.{key}/trial")
    assert tried["stage"] == trials.PLAYABLE
    assert [seat["kind"] for seat in tried["table"]["seats"]].count("person") == 1
    assert tried["table"]["legal_actions"]
    assert tried["table"]["id"] not in sqlite_server.get("/").text


@pytest.mark.long
def test_the_export_of_a_half_entered_pack_can_be_imported_but_not_played(server):
    mine = Editor(server, "cosmos")
    mine.do("POST", "/clear", {"revision": 1, "section": "events", "everything": True})
    exported = mine.get(f"/games/cosmos/components/changes.toml?pack={mine.id}").content
    kept = server.post("/api/imports", files={"file": ("a.toml", exported)}, headers=mine.headers)
    assert kept.json()["notices"] == ["events: expected at least 7, one a round"]
    mine.id = kept.json()["id"]
    assert mine.do("GET", "/revisions/1")["events"] == {}
    assert mine.start().status_code == 400
    assert server.post("/api/packs", files={"file": ("a.toml", exported)}).status_code == 400
    wrong = {"file": ("a.toml", exported + b"\n[numbers]\nrounds = 'many'\n")}
    assert server.post("/api/imports", files=wrong, headers=mine.headers).status_code == 400


def test_the_editors_pages_are_translated_and_its_fields_are_not(server):
    mine = Editor(server, "cosmos", Cookie="starhall-language=en_XA")
    mine.save("cards.orbit", names={"en": "<i>Circle"})
    page = mine.get(f"/packs/{mine.id}?at=cards.attract").text
    assert re.search(r'id="field-name" value="Attract"', page)
    assert re.search(r'id="field-effect" value="Absorb[ -~]*"', page)
    assert stretched("Attract") in page
    assert stretched("End points") in page
    for address in (f"/packs/{mine.id}/revisions", f"/games/cosmos/components?pack={mine.id}"):
        page = mine.get(address).text
        assert "&lt;i&gt;Circle" in page
        assert "<i>Circle" not in page
