import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from starhall.engine.errors import SetupError
from starhall.lab.workers import WorkerLost, local_pool, results

PARENT = """
from starhall.lab.workers import results
from tests.lab.test_workers import Endless
list(results(Endless(), 2))
"""


@dataclass
class Numbers:
    games: int
    refused: int = -1
    fatal: int = -1

    def play(self, number):
        if number == self.refused:
            raise SetupError("Refused.")
        if number == self.fatal:
            os._exit(1)
        return number


class Endless:
    games = 2

    def play(self, number):
        os.write(1, b"playing\n")
        if sys.platform == "linux":
            sum(range(3 * 10**10))  # Like compiled search, this lets no other thread run.
        time.sleep(600)


def test_a_pool_outlasts_an_error_but_not_a_lost_worker():
    others = set(multiprocessing.active_children())
    with local_pool(2) as pool:
        with pytest.raises(SetupError, match="Refused"):
            list(pool.results(Numbers(10**9, refused=5)))
        assert sorted(pool.results(Numbers(9))) == list(range(9))
        with pytest.raises(WorkerLost):
            list(pool.results(Numbers(10**9, fatal=5)))
    assert set(multiprocessing.active_children()) == others


def test_closing_a_run_ends_its_workers():
    others = set(multiprocessing.active_children())
    with closing(results(Numbers(10**9), 2)) as finished:
        next(finished)
        workers = set(multiprocessing.active_children()) - others
    assert [worker.is_alive() for worker in workers] == [False, False]


@pytest.mark.long
def test_busy_workers_end_when_their_parent_is_killed():
    root = Path(__file__).parents[2]
    command = [sys.executable, "-c", f"import sys; sys.path.append({str(root)!r}){PARENT}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        started = [parent.stdout.readline().strip() for _ in range(2)]
        parent.kill()
        assert started == [b"playing"] * 2
        # The pipe ends only when the last process that holds it does.
        assert parent.communicate(timeout=60)[0] == b""
