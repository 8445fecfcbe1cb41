"""The server as a process on someone's computer: its files, its signals and its addresses."""

import contextlib
import os
import re
import shutil
import signal
import socket
import sqlite3
import stat
import subprocess
import sys
from unittest import mock

import pytest

from starhall import StarhallError
from starhall.system import privacy
from starhall.table import limits
from starhall.table.errors import TooMany
from starhall.table.site import Site, read_public_url
from starhall.table.storage.database import close_database, database_url, open_database
from starhall.table.web import server as server_module
from tests.table.positions import ANY_GAME
from tests.table.serving import UNMETERED, serving, spawned

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals or modes")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def rows(path, table):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute(f"SELECT * FROM {table}").fetchall()


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.long
def test_a_stopped_server_leaves_every_game_in_the_one_file(tmp_path, name):
    path, number = tmp_path / "tables.sqlite", signal.Signals[name]
    with spawned(path, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as server:
        server.create(ANY_GAME, "person", "person").move()
        server.process.send_signal(number)
        assert server.process.wait(60) == 0
    assert list(tmp_path.iterdir()) == [path]
    assert len(rows(path, "moves")) == 2


@posix
@pytest.mark.long
def test_ctrl_c_is_quiet_while_the_coach_is_still_starting(tmp_path):
    with spawned(
        tmp_path / "tables.sqlite",
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        server.get("/api/games")
        os.killpg(server.process.pid, signal.SIGINT)
        assert "Traceback" not in server.process.communicate(timeout=60)[1]


def test_the_file_is_whole_even_while_another_program_has_it_open(tmp_path):
    path = tmp_path / "tables.sqlite"
    with contextlib.ExitStack() as stack:
        with serving(path) as server:
            other = stack.enter_context(contextlib.closing(sqlite3.connect(path)))
            other.execute("SELECT * FROM moves").fetchall()
            server.create(ANY_GAME, "person", "person")
        assert len(rows(shutil.copy(path, tmp_path / "copy"), "moves")) == 1


@posix
def test_only_the_owner_can_read_a_new_database_or_an_old_one(tmp_path, monkeypatch):
    folder = tmp_path / "starhall"
    monkeypatch.setattr(privacy, "data_folder", lambda: folder)
    url = database_url(str(folder / "tables.sqlite"))
    with contextlib.ExitStack() as stack:
        for _ in ("new", "as an older version left it"):
            engine = open_database(url)
            stack.callback(close_database, engine)
            with engine.connect() as db:
                assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
            assert [mode(each) for each in [folder, *folder.iterdir()]] == [0o700, *[0o600] * 3]
            for each in [folder, *folder.iterdir()]:
                each.chmod(0o755 if each.is_dir() else 0o644)


@posix
def test_another_programs_file_and_folder_keep_their_modes(tmp_path):
    path = tmp_path / "theirs.sqlite"
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")
    path.chmod(0o644)
    tmp_path.chmod(0o755)
    with pytest.raises(StarhallError, match="another program"):
        open_database(database_url(str(path)))
    assert (mode(tmp_path), mode(path)) == (0o755, 0o644)


def test_a_postgresql_url_is_read_as_libpq_reads_it():
    url = database_url("postgresql://ada:a%40b%20c@%2Frun%2Fmy%20sockets/tables")
    assert (url.password, url.host) == ("a@b c", "/run/my sockets")
    with pytest.raises(StarhallError, match="%40") as refusal:
        database_url("postgresql://ada:top@secret@localhost/tables")
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Würfel.example", "xn--wrfel-kva.example"),
        ("wu\u0308rfel.example:8443", "xn--wrfel-kva.example:8443"),
        ("w%C3%BCrfel.example", "xn--wrfel-kva.example"),
        ("straße.example", "xn--strae-oqa.example"),
        ("my_games.example", "my_games.example"),
        ("[2001:db8:0:0::1]:8443", "[2001:db8::1]:8443"),
    ],
)
def test_a_public_url_is_answered_as_a_browser_sends_it(typed, sent):
    site = Site("127.0.0.1", 80, read_public_url(f"https://{typed}"))
    assert site.url == f"https://{sent}"
    assert site.accepts_host(sent)
    assert site.accepts_origin(f"https://{sent}", "localhost")


def test_a_name_that_no_browser_can_send_is_refused():
    with pytest.raises(StarhallError, match="cannot be a host name"):
        read_public_url("https://wür fel.example")


def test_the_ipv6_wildcard_also_takes_ipv4():
    with mock.patch.object(socket, "socket"):
        calls = server_module._listen("::", 8742).mock_calls
    cleared = mock.call.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
    assert calls.index(cleared) < calls.index(mock.call.bind(("::", 8742)))


def test_a_meter_gives_the_wait_after_which_it_allows_one_more(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    meter = limits.Meter(limits.Rate("knocks", 1, 1 / 60))
    meter.spend()
    for now[0], wait in [(0.5, 60), (20.5, 40), (59.5, 1)]:
        with pytest.raises(TooMany, match=f"in {wait} second") as refusal:
            meter.spend()
        assert refusal.value.retry_after == wait
    now[0] += 1
    meter.spend()


@pytest.mark.parametrize("accept", ["text/html", "application/json"])
def test_a_page_says_how_long_to_wait_too(tmp_path, accept):
    rates = UNMETERED | {"GALLERIES": limits.Rate("galleries", 0, 1 / 32)}
    with serving(tmp_path / "tables.sqlite", rates=rates) as server:
        answer = server.get(f"/games/{ANY_GAME}/components", headers={"Accept": accept})
    assert (answer.status_code, answer.headers["retry-after"]) == (429, "32")


def test_head_is_answered_like_get_and_changes_nothing(tmp_path):
    path = tmp_path / "tables.sqlite"
    with serving(path) as server:
        host = server.create(ANY_GAME, "person", "open")
        words = {"table": host.table, "name": ANY_GAME, "file": "board.css"}
        words |= {"part": "changes", "ending": "toml"}
        before = [rows(path, table) for table in ("tables", "moves", "grants")]
        routes = [
            route.path
            for module in list(sys.modules.values())
            if module.__name__.startswith("starhall.table.web.")
            for name in ("router", "page_router")
            for route in getattr(vars(module).get(name), "routes", ())
            if "GET" in getattr(route, "methods", ())
        ]
        assert {"/", "/api/health"} < set(routes)
        for route in [*routes, "/api/openapi.json"]:
            url = re.sub(r"{(\w+)}", lambda found: words.get(found[1], "0"), route)
            head, get = (server.request(how, url, headers=host.headers) for how in ("HEAD", "GET"))
            assert head.status_code == get.status_code != 405, url
            assert head.headers.get("content-type") == get.headers.get("content-type")
        assert before == [rows(path, table) for table in ("tables", "moves", "grants")]
