"""The files in examples/deploy, with their commands run as systemd would spell them."""

import contextlib
import re
import shlex
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from tests.table import services
from tests.table.positions import ANY_GAME
from tests.table.serving import Server, free_port

pytestmark = pytest.mark.services


def test_a_club_plays_backs_up_and_restores(tmp_path, monkeypatch):
    port, upstream, key = free_port(), free_port(), "k" * 48
    places = {
        "games.example.org": f"localhost:{port}",
        "CHANGE ME": key,
        "--port 8742": f"--port {upstream}",
        "/opt/starhall/bin/starhall": shlex.join([sys.executable, "-m", "starhall"]),
        "/etc/starhall.env": tmp_path / "starhall.env",
        "/var/": f"{tmp_path}/",
        "runuser -u starhall -- ": "",
    }
    monkeypatch.delenv("STARHALL_DATABASE", raising=False)
    for name in ("starhall.env", "starhall"):
        (tmp_path / name).write_text(services.deployed(name, places))
    words = shlex.split((tmp_path / "starhall.env").read_text(), comments=True)
    settings = dict(word.split("=", 1) for word in words)
    environment = ["env", *words]

    def command_of(unit):
        [line] = re.findall("^ExecStart=(.*)", services.deployed(unit, places), re.MULTILINE)
        return environment + shlex.split(re.sub(r"\${(\w+)}", lambda name: settings[name[1]], line))

    def is_ready():
        with contextlib.suppress(httpx.TransportError):
            return site.get("/api/health").is_success

    with (
        services.nginx(tmp_path, port, upstream),
        Server(settings["PUBLIC_URL"], key) as site,
        (tmp_path / "journal").open("w") as journal,
    ):
        start = command_of("starhall.service")
        service = services.Service(start, is_ready, signal.SIGTERM, stdout=journal, stderr=journal)
        with service:
            player = site.create(ANY_GAME, "person", "person")
            backed_up = player.move()
            subprocess.run(command_of("starhall-backup.service"), check=True)
            player.move()
        assert service.process.returncode == 0
        [backup] = (tmp_path / "backups" / "starhall").iterdir()
        subprocess.run(["sh", tmp_path / "starhall", "restore", backup, "--replace"], check=True)
        with service:
            assert player.state()["position"] == backed_up["position"]
            assert player.move()
    assert (tmp_path / "lib" / "starhall" / "tables.before-restore-1.sqlite").exists()
    assert key not in (tmp_path / "journal").read_text()


def test_plain_http_serves_only_certbot_and_the_way_to_https(tmp_path):
    port, plain_port = free_port(), free_port()
    challenge = ".well-known/acme-challenge/token"
    (tmp_path / "html" / challenge).parent.mkdir(parents=True)
    (tmp_path / "html" / challenge).write_text("proof")
    with (
        services.nginx(tmp_path, port, free_port(), plain_port),
        Server(f"http://127.0.0.1:{plain_port}") as plain,
    ):
        assert plain.get(challenge).text == "proof"
        assert plain.get("/join/a?b").headers["location"] == "https://localhost/join/a?b"


@contextlib.contextmanager
def answering_its_port():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("X-Port", self.server.server_port)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def test_two_processes_share_the_tables_and_each_table_stays_with_one(tmp_path):
    port, paths = free_port(), ("tables/{}", "tables/{}/screen", "watch/{}", "api/tables/{}/live")
    with (
        answering_its_port() as first,
        answering_its_port() as second,
        services.nginx(tmp_path, port, first, second=second),
        Server(f"https://localhost:{port}") as site,
    ):
        places = {
            frozenset(int(site.get(path.format(table)).headers["x-port"]) for path in paths)
            for table in range(40)
        }
    assert places == {frozenset({first}), frozenset({second})}
