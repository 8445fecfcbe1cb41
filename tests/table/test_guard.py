import pytest
from websockets.exceptions import InvalidStatus

from starhall import StarhallError
from starhall.table import limits
from starhall.table.errors import TooMany
from starhall.table.site import Site, read_public_url
from tests.table import positions
from tests.table.positions import ANY_GAME, GAMES
from tests.table.serving import serving

PUBLIC = "https://games.example.org"
NEW_TABLE = {"game": ANY_GAME, "seats": [{"kind": "person"}, {"kind": "open"}]}


@pytest.mark.parametrize(
    ("site", "host", "accepted"),
    [
        (Site("127.0.0.1", 80), "localhost:8742", True),
        (Site("127.0.0.1", 80), "[::1]:8742", True),
        (Site("127.0.0.1", 80), "localhost.example.org", False),
        (Site("127.0.0.1", 80), "192.168.1.5", False),
        (Site("127.0.0.1", 80), "", False),
        (Site("127.0.0.1", 80), "[", False),
        (Site("0.0.0.0", 80), "192.168.1.5:80", True),
        (Site("0.0.0.0", 80), "example.org", False),
        (Site("127.0.0.1", 80, PUBLIC), "Games.Example.org", True),
    ],
)
def test_which_host_names_are_ours(site, host, accepted):
    assert site.accepts_host(host) == accepted


@pytest.mark.parametrize(
    ("origin", "accepted"),
    [
        ("http://localhost:8742", True),
        (PUBLIC, True),
        ("http://localhost:3000", False),
        ("http://games.example.org", False),
        ("null", False),
    ],
)
def test_which_origins_are_ours(origin, accepted):
    assert Site("127.0.0.1", 8742, PUBLIC).accepts_origin(origin, "localhost:8742") == accepted


def test_a_public_url_is_read_as_people_type_it():
    assert read_public_url(" HTTPS://Games.Example.org:443/ ") == PUBLIC
    for wrong in ("games.example.org", f"{PUBLIC}/starhall", "ftp://example.org", "https://a:b"):
        with pytest.raises(StarhallError, match="public URL"):
            read_public_url(wrong)


def test_the_invite_says_who_can_reach_it():
    assert "only on this computer" in Site("127.0.0.1", 80).reach
    assert "same network" in Site("0.0.0.0", 80).reach
    assert PUBLIC in Site("127.0.0.1", 80, PUBLIC).reach


def test_foreign_hosts_and_origins_are_refused(server):
    for headers in ({"Host": "example.org"}, {"Origin": "https://example.org"}):
        response = server.post("/api/tables", json=NEW_TABLE, headers=headers)
        assert response.status_code == 403
        assert "--public-url" in response.json()["message"]
    player = server.create(ANY_GAME, "person", "person")
    with pytest.raises(InvalidStatus, match="403"):
        player.socket("/tables/{table}/screen", origin="https://example.org").__enter__()


@pytest.mark.parametrize("name", GAMES)
def test_pages_keep_names_as_text_under_a_strict_policy(server, name):
    record = positions.finished(name).to_record()
    record["players"] = [{"name": '</script><img src=x onerror="a()">'}, {"name": "{{ 7 * 7 }}"}]
    player = server.upload(record)
    table = player.table
    pages = ["/", f"/games/{name}", f"/games/{name}/rules?table={table}", f"/join/{table}"]
    for path in [*pages, f"/tables/{table}", f"/watch/{table}", f"/tables/{table}/replay"]:
        response = server.get(path, headers=player.headers)
        assert response.status_code == 200
        assert "default-src 'self';" in response.headers["content-security-policy"]
        assert "<img src=x" not in response.text
    server.cookies.clear()
    with player.screen() as screen:
        html = "".join([*screen.regions.values(), *screen.messages[0]["panels"].values()])
    assert "&lt;img src=x" in html
    assert "<img src=x" not in html
    assert "{{ 7 * 7 }}" in html


def test_large_or_broken_bodies_are_refused(server):
    big = b" " * (limits.MESSAGE_BYTES + 1)
    headers = {"Content-Type": "application/json"}
    for content, status in [(big, 413), (iter([big]), 413), (b"[" * 9000, 400), (b"{", 400)]:
        assert server.post("/api/tables", content=content, headers=headers).status_code == status


def test_a_reachable_server_needs_the_hosts_key_to_create(tmp_path):
    with serving(tmp_path / "tables.sqlite", public_url=PUBLIC) as server:
        for path in ("/api/tables", "/api/records"):
            for headers in ({}, {"X-Host-Key": "guess"}):
                assert server.post(path, json=NEW_TABLE, headers=headers).status_code == 403
        host, guest = server.pair(ANY_GAME)
        alone = server.create(ANY_GAME, "person", "person")
        assert host.state()["spectator_url"] == f"{PUBLIC}/watch/{host.table}"
        assert guest.ask("DELETE").status_code == 403
        assert alone.table not in server.get("/").text
        assert "set-cookie" not in server.get(f"/tables/{alone.table}").headers
        assert server.post("/host", json={"key": "guess"}).status_code == 403
        cookie = server.post("/host", json={"key": server.host_key}).headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert server.post("/api/tables", json=NEW_TABLE).status_code == 201


def test_a_proxy_in_front_of_a_private_server_makes_nobody_its_owner(server):
    response = server.post("/api/tables", json=NEW_TABLE, headers={"X-Real-IP": "127.0.0.2"})
    assert response.status_code == 403


def test_an_open_server_limits_its_guests(tmp_path):
    rates = {
        "GUEST_TABLES": limits.Rate("new tables", 2, 0.001),
        "REQUESTS": limits.Rate("requests", 5, 0.001),
    }
    database = tmp_path / "tables.sqlite"
    with serving(database, public_url=PUBLIC, open_to_all=True, rates=rates) as server:
        made = [server.post("/api/tables", json=NEW_TABLE).status_code for _ in range(3)]
        asked = [server.get("/api/health") for _ in range(3)]
    assert made == [201, 201, 429]
    assert [each.status_code for each in asked] == [200, 200, 429]
    assert 900 < int(asked[-1].headers["retry-after"]) <= 1000


@pytest.mark.parametrize("limit", ["UNFINISHED_TABLES", "TABLES_WAITING_FOR_BOTS"])
def test_tables_and_bot_work_have_limits(server, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    seats = [{"kind": "person"}, {"kind": "bot"}]
    assert server.post("/api/tables", json=NEW_TABLE | {"seats": seats}).status_code == 429


def test_a_meter_refills_and_counts_each_caller_apart(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    meter = limits.Meter(limits.Rate("knocks", 1, 2))
    meter.spend("a")
    meter.spend("b")
    with pytest.raises(TooMany, match="Too many knocks"):
        meter.spend("a")
    now[0] = 0.5
    meter.spend("a")


def test_a_private_link_says_who_can_open_it(sqlite_server):
    player = sqlite_server.create("cosmic-run", "person", "person")
    page = sqlite_server.get(f"/tables/{player.table}", headers=player.headers).text
    for name in ("private", "reissued"):
        dialog = page.partition(f'<dialog id="{name}"')[2].partition("</dialog>")[0]
        assert "only on this computer" in dialog
