"""PostgreSQL and nginx of the tests' own, on free loopback ports and in scratch folders."""

import contextlib
import itertools
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from tests.table.serving import free_port, wait_for

DEPLOY = Path(__file__).parents[2] / "examples" / "deploy"


def program(name):
    folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join([*folders, os.environ["PATH"]]))
    assert found, f"The tests marked `services` need {name}."
    return found


class Service:
    """A process that can be stopped and started again."""

    def __init__(self, command, is_ready, stop_signal, **options):
        self.command, self.is_ready, self.stop_signal = command, is_ready, stop_signal
        self.options = options

    def start(self):
        self.process = subprocess.Popen(self.command, **self.options)
        wait_for(lambda: self.is_ready() or self.process.poll() is not None)
        assert self.process.poll() is None, f"{self.command[0]} did not start"

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


@contextlib.contextmanager
def postgres():
    """A cluster, whose `stop` is as abrupt as a crash, with `new_database()` for a URL."""
    port, numbers = free_port(), itertools.count()
    address = ["--host", "127.0.0.1", "--port", str(port), "--username", "starhall"]
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, "postgres")
            options["user"] = "postgres"
        create = ["-D", folder, "-U", "starhall", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([program("initdb"), *create], check=True, **options)

        def is_ready():
            return subprocess.run([program("pg_isready"), "-q", *address]).returncode == 0

        def new_database(*flags, stem="tables"):
            name = f"{stem}{next(numbers)}"
            subprocess.run([program("createdb"), *address, *flags, name], check=True)
            return f"postgresql://starhall@127.0.0.1:{port}/{quote(name, safe='')}"

        command = [program("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with Service(command, is_ready, signal.SIGQUIT, **options) as cluster:
            cluster.new_database = new_database
            yield cluster


def deployed(name, places):
    """The text of a file of the worked deployment, with our ports and paths in place of its own."""
    text = (DEPLOY / name).read_text(encoding="utf-8")
    return re.sub("|".join(map(re.escape, places)), lambda found: str(places[found[0]]), text)


def nginx(folder, port, upstream, plain_port=None, second=None):
    """The deployment's TLS proxy on loopback, with a self-signed certificate for localhost."""
    key, certificate = folder / "privkey.pem", folder / "fullchain.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
    command = [program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    places = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain_port or free_port()}",
        "listen [::]": "# listen [::]",
        ":8742": f":{upstream}",
        "#server 127.0.0.1:8743;": f"server 127.0.0.1:{second};" if second else "",
        "/etc/letsencrypt/live/games.example.org": folder,
        "/var/www/html": folder / "html",
        "games.example.org": "localhost",
    }
    server = deployed("nginx.conf", places)
    listening = re.findall(r"^\s*listen (\S+)", server, re.MULTILINE)
    assert all(address.startswith("127.0.0.1:") for address in listening)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; events {{}}\n"
        f"http {{ access_log {folder / 'access.log'}; {paths}\n{server}}}\n"
    )

    def is_ready():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = [program("nginx"), "-e", folder / "error.log", "-c", folder / "nginx.conf"]
    return Service(command, is_ready, signal.SIGKILL)
