"""Starts real server processes cheaply, by forking one that has already imported everything.

They inherit no database, connection or table. Unlike `starhall serve`, they start no coach in
advance, hash passwords cheaply and allow any rate of play.
"""

import contextlib
import gc
import os
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from importlib import import_module
from multiprocessing import resource_tracker
from pathlib import Path

from argon2 import PasswordHasher

from starhall.table import limits
from starhall.table.club import passwords
from starhall.table.web.server import prepared
from tests.table.positions import GAMES
from tests.table.serving import UNMETERED, Server, serving


@contextlib.contextmanager
def forking(database):
    """Gives `start`, a context that runs a new process and gives a `Server` that can `kill` it."""
    # A killed server leaves its semaphores to the tracker, which would warn of them.
    command = [sys.executable, "-W", "ignore:resource_tracker", "-m", __name__, str(database)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as parent:

        @contextlib.contextmanager
        def start():
            print("start", file=parent.stdin, flush=True)
            try:
                pid, url = parent.stdout.readline().split()
                with Server(url) as server:
                    server.kill = lambda: os.kill(int(pid), signal.SIGKILL)
                    yield server
            finally:
                print("end", file=parent.stdin, flush=True)
                ended = parent.stdout.readline()
            assert int(ended) == -signal.SIGKILL

        yield start


def _warm_up(database):
    passwords.HASHER = PasswordHasher(1, 8, 1)
    vars(limits).update(UNMETERED)
    resource_tracker.ensure_running()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder) / "warm.sqlite") as server:
        for game in GAMES:
            server.create(game, "person", "person").move()
    if database.startswith("postgresql:"):
        import_module("sqlalchemy.dialects.postgresql.psycopg")
        import_module("starhall.table.storage.listener")
    assert threading.active_count() == 1
    gc.freeze()
    gc.disable()


def _serve(database):
    try:
        with prepared("127.0.0.1", 0, None, database, False) as (server, listener, shared):
            print(os.getpid(), shared.site.local_url, flush=True)
            server.run([listener])
    except BaseException:
        traceback.print_exc()
        print("failed", flush=True)
    finally:
        os._exit(1)


def main(database):
    _warm_up(database)
    while sys.stdin.readline():
        pid = os.fork() or _serve(database)
        # Until it is waited for, no other process can get its id.
        sys.stdin.readline()
        os.kill(pid, signal.SIGKILL)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
