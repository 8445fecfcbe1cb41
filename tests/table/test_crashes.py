"""No acknowledged move, result or rating is lost to a kill of the server, or to a full disk.

For the full measure:
STARHALL_TEST_KILLS=300 pytest tests/table/test_crashes.py -m "long or services" -k kills_lose -s
"""

import contextlib
import os
import sqlite3
import subprocess
import sys

import pytest
from sqlalchemy import event

from starhall.table.play.sync import first_row
from starhall.table.storage import queries
from starhall.table.storage.database import database_url, open_database
from starhall.table.storage.rows import Seat
from tests.table import positions
from tests.table.mishaps import check_refusal_and_recovery, kill_under_play
from tests.table.positions import ANY_GAME
from tests.table.rated_kills import kill_under_rated_play
from tests.table.serving import serving, spawned, wait_for

KILLS = int(os.environ.get("STARHALL_TEST_KILLS", "3"))
forks = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks a server safely.")


def test_a_kill_under_play_loses_no_acknowledged_move(tmp_path):
    kill_under_play(tmp_path / "tables.sqlite", 1)


@forks
@pytest.mark.long
def test_kills_lose_no_result_or_rating_on_sqlite(tmp_path):
    print(kill_under_rated_play(tmp_path / "tables.sqlite", KILLS))


@forks
@pytest.mark.services
def test_kills_lose_no_result_or_rating_on_postgresql(postgres):
    print(kill_under_rated_play(postgres.new_database(), KILLS))


def test_bots_play_on_after_a_restart_with_nobody_watching(tmp_path):
    database = tmp_path / "tables.sqlite"
    match, engine = positions.stages(ANY_GAME)[-2], open_database(database_url(str(database)))
    row = first_row(match, (Seat("Bot", "bot", "random"),) * 2, online=False, owned=True)
    with engine.begin() as db:
        queries.create(db, row, match.game.setup.pack, match.moves, frozenset())
    engine.dispose()

    def finished():
        with contextlib.closing(sqlite3.connect(database)) as db:
            return db.execute("SELECT finished FROM tables").fetchone()[0]

    assert not finished()
    with serving(database):
        wait_for(finished)


def test_a_full_database_refuses_the_move_and_play_resumes(tmp_path):
    with serving(tmp_path / "tables.sqlite") as server:
        pages = [2**30]

        @event.listens_for(server.shared.hall.store.engine, "begin")
        def hold_size(db):
            db.connection.cursor().execute(f"PRAGMA max_page_count = {pages[-1]}")

        player = server.create(ANY_GAME, "person", "person")
        # Without this, a small move could still fit in a page that has room.
        with server.shared.hall.store.engine.begin() as db:
            grow = "INSERT INTO settings VALUES ('ballast', zeroblob(100000))"
            db.exec_driver_sql(f"CREATE TRIGGER grow AFTER INSERT ON moves BEGIN {grow}; END")
        check_refusal_and_recovery(player, lambda: pages.append(1), pages.pop, "may be full")


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux sets another process's limits.")
def test_a_disk_that_takes_no_more_bytes_refuses_the_move_and_play_resumes(tmp_path):
    import resource

    with spawned(tmp_path / "tables.sqlite", stderr=subprocess.DEVNULL) as server:

        def limit(size):
            limits = (size, resource.RLIM_INFINITY)
            return lambda: resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)

        player = server.create(ANY_GAME, "person", "person")
        check_refusal_and_recovery(player, limit(0), limit(resource.RLIM_INFINITY), "may be full")
