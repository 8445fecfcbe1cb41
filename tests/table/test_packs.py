import io
import tomllib

import openpyxl
import pytest

import starhall
from starhall.table import limits
from starhall.table.storage import uploaded_packs
from tests.table import positions
from tests.table.serving import serving

GAME = "cosmic-run"
MINE = (
    'extends = "house"\nname = "<i>Mine</i>"\n[tracks.1]\nname = "<b>Café</b>"\nsource = "printed"'
)
BAD = 'extends = "house"\n[tracks.1]\nnmae = "A"\n[aliens.daha-1]\ncost = [7]'


@pytest.fixture(autouse=True)
def _one_game_a_check(monkeypatch):
    monkeypatch.setattr(limits, "PACK_GAMES", 1)


def upload(server, files, **options):
    sent = [("file", (name, content)) for name, content in files.items()]
    return server.post("/api/packs", files=sent, **options)


def start(server, pack, game=GAME):
    seats = [{"kind": "person"}, {"kind": "person"}]
    return server.post("/api/tables", json={"game": game, "pack": pack, "seats": seats})


def test_a_pack_is_offered_until_it_is_deleted_and_its_tables_keep_it(server):
    pack = upload(server, {"mine.toml": MINE}).json()
    assert upload(server, {"again.toml": MINE}).json() == pack
    assert pack.pop("notices") == []
    assert server.get(f"/api/packs?game={GAME}").json().count(pack) == 1
    for address in (f"/games/{GAME}", f"/games/{GAME}/components?pack={pack['id']}"):
        page = server.get(address).text
        assert ("&lt;i&gt;Mine" in page, "<i>Mine" in page, "<b>Café" in page) == (1, 0, 0)
    assert "is for cosmic-run" in start(server, pack["id"], "cosmos").json()["message"]
    player = server.admitted(start(server, pack["id"]))
    assert server.delete(f"/api/packs/{pack['id']}").status_code == 204
    assert start(server, pack["id"]).status_code == 404
    assert "Mine" not in server.get(f"/games/{GAME}").text
    del server.shared.hall.rooms[player.table]
    assert player.move()
    assert player.do("GET", "/record")["pack"]["tracks"]["1"]["name"] == "<b>Café</b>"
    assert "&lt;b&gt;Café" in server.get(f"/games/{GAME}/components?table={player.table}").text


def test_an_upload_that_is_not_unicode_is_told(sqlite_server):
    sheet = "id,name\n1,Żółw".encode("cp1250")
    (notice,) = upload(sqlite_server, {"tracks.csv": sheet}).json()["notices"]
    assert "taken as Windows-1252, in which it reads '¯ó³w'" in notice
    assert upload(sqlite_server, {"tracks.csv": sheet + b"\n1,A"}).json()["problems"][-1] == notice


def test_a_bad_pack_is_not_kept_and_lists_its_problems(server):
    before = server.get("/api/packs").json()
    answer = upload(server, {"bad.toml": BAD})
    assert answer.status_code == 400
    assert [line[:15] for line in answer.json()["problems"]] == [
        "bad.toml line 3",
        "bad.toml line 5",
    ]
    assert upload(server, {"big.toml": "#" * 2**21}).status_code == 413
    assert "as a form" in server.post("/api/packs", content=MINE).json()["message"]
    torn = {"Content-Type": "multipart/form-data; boundary=a"}
    assert server.post("/api/packs", content=b"--a\r\n\0\r\n", headers=torn).status_code == 400
    assert server.get("/api/packs").json() == before


@pytest.mark.long
def test_a_server_at_its_limit_of_packs_says_so(server, monkeypatch):
    monkeypatch.setattr(limits, "PACKS", 0)
    answer = upload(server, {"numbers.csv": "crystals\n30", "tools.csv": "id;holds\nstorage;9"})
    assert (answer.status_code, "limit of 0 packs" in answer.text) == (429, True)


def test_on_a_public_server_only_the_host_uploads_and_deletes(tmp_path):
    with serving(tmp_path / "tables.sqlite", public_url="http://127.0.0.1:1") as server:
        assert upload(server, {"mine.toml": MINE}).status_code == 403
        assert server.delete(f"/api/packs/{'0' * 64}").status_code == 403
        assert 'id="upload"' not in server.get(f"/games/{GAME}/components").text
        host = {"X-Host-Key": server.host_key}
        assert "as a form" in server.post("/api/packs", headers=host).json()["message"]
        with server.shared.hall.store.engine.connect() as db:
            assert uploaded_packs.listing(db, None) == []


@pytest.mark.parametrize("name", positions.GAMES)
def test_the_gallery_shows_every_component(sqlite_server, name):
    page = sqlite_server.get(f"/games/{name}/components").text
    entries = list(starhall.load(name).setup.components.entries())
    assert page.count('<article class="exhibit') == len(entries)


@pytest.mark.long
@pytest.mark.browser
def test_the_owner_of_a_box_fills_in_a_sheet_and_plays_with_it(sqlite_server, new_page):
    page = new_page()
    page.goto(f"{sqlite_server.url}/games/{GAME}/components?pack=house@1")
    with page.expect_download() as download:
        page.click("text=Stand-ins to fill in")
    book = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))

    def send(cell, printed):
        book["tracks"][cell] = printed
        book.save(saved := io.BytesIO())
        sent = {"name": "My box.xlsx", "mimeType": "", "buffer": saved.getvalue()}
        page.set_input_files("#files", sent)

    send("E4", "none at all")
    assert "tracks row" in page.inner_text("#verdict li")
    page.problems[:] = [each for each in page.problems if "status of 400" not in each]
    book["tracks"]["E4"] = "~3"
    send("E2", "Kepler")
    page.wait_for_url(lambda url: "house" not in url)
    assert "Kepler" in page.text_content(".board")
    page.select_option("#origin", "printed")
    assert page.locator(".exhibit:visible h3").all_inner_texts() == ["Kepler"]
    page.click("text=Play with this pack")
    page.click("#start")
    page.wait_for_function("() => document.querySelector('#board')?.textContent.includes('Kepler')")


def test_a_visitor_downloads_packs_only_at_their_own_rate(tmp_path):
    rates = {"GALLERIES": limits.Rate("downloads", 1, 0)}
    with serving(tmp_path / "tables.sqlite", rates=rates) as server:
        address = f"/games/{GAME}/components"
        answer = server.get(f"{address}/whole.toml")
        assert answer.headers["content-disposition"] == f'attachment; filename="{GAME}.toml"'
        assert tomllib.loads(answer.text) == starhall.load(GAME).setup.pack
        later = [server.get(each).status_code for each in (address, f"{address}/whole.xlsx", "/")]
        assert later == [429, 429, 200]
