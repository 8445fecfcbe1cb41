"""Time passes only while some process can take a move."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from starhall.table.errors import Unavailable
from starhall.table.play.uptime import Uptime
from starhall.table.storage import schema, timekeeping
from starhall.table.storage.backups.backup import back_up
from starhall.table.storage.backups.restore import restore
from starhall.table.storage.database import database_url, open_database
from starhall.table.storage.store import Store
from tests.table.serving import serving
from tests.table.timing import Stopwatch, clocks, left, pass_turn, seated, stopped

KINDS = ["sqlite", pytest.param("postgresql", marks=pytest.mark.services)]


def new_database(request, folder):
    if request.param == "sqlite":
        return str(folder / "tables.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module", params=KINDS)
def store(request, tmp_path_factory):
    url = database_url(new_database(request, tmp_path_factory.mktemp("uptime")))
    with contextlib.closing(Store(open_database(url))) as opened:
        yield opened


@pytest.fixture
def start(store):
    """Starts a process. One that is killed just never beats again."""
    with store.engine.begin() as db:
        db.execute(schema.uptime.delete())

    def started(ticks=0.0):
        process = Uptime(store, mock.Mock())
        process.ticks = Stopwatch(ticks)
        run(process.catch_up())
        process._jumped.reset_mock()
        return process

    return started


def run(work):
    # On a thread of its own, since a browser's test may have left a loop on this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def live(seconds, *processes):
    for _beat in range(seconds // 3):
        for process in processes:
            process.ticks.seconds += 3
        for process in processes:
            process.now()
            run(process.beat())


def test_a_restart_goes_on_from_the_last_beat(start):
    first = start()
    live(9, first)
    first.ticks.seconds += 2
    assert first.now() == 11
    assert start(ticks=5000).now() == 9


def test_two_processes_count_each_second_once_and_either_is_enough(start):
    one, other = start(), start(ticks=-700)
    live(6, one, other)
    live(6, other)
    again = start(ticks=42)
    live(6, again)
    assert again.now() == 18


def test_a_process_that_lags_learns_from_a_move_that_the_other_timed(start):
    process = start()
    assert (process.now(at_least=2), process.now(at_least=1)) == (2, 2)


def test_a_suspended_machine_charges_nothing_and_corrects_its_pages(start):
    laptop = start()
    live(6, laptop)
    laptop.ticks.seconds += 3600
    assert (laptop.now(), laptop.is_running) == (6, False)
    live(6, laptop)
    assert (laptop.now(), laptop._jumped.call_count) == (9, 1)


@pytest.mark.parametrize(("others", "after"), [(0, 3), (1, 9)])
def test_a_lost_database_is_an_outage_unless_another_process_has_it(start, store, others, after):
    cut_off, rest = start(), [start() for _each in range(others)]
    live(3, cut_off, *rest)
    for _beat in range(2):
        with (
            mock.patch.object(store, "read", side_effect=Unavailable("")),
            pytest.raises(Unavailable),
        ):
            live(3, cut_off)
        live(3, *rest)
    run(cut_off.catch_up())
    assert (cut_off.now(), cut_off._jumped.call_count) == (after, 2)


def test_a_server_without_clocks_writes_nothing(start, store):
    idle = start()
    idle.ticks.seconds += 3
    with mock.patch.object(store, "write", side_effect=AssertionError):
        run(idle.beat())
    assert run(store.read(timekeeping.seconds)) == 0


@pytest.mark.long
@pytest.mark.parametrize("database", KINDS, indirect=True)
def test_a_restored_table_has_the_time_that_it_had_at_the_backup(database, tmp_path):
    with serving(database) as server, stopped(server) as elapse:
        host, _guest = seated(server, "Gus")
        elapse(110)
        back_up(database_url(database), tmp_path / "backup.sqlite")
        elapse(9000)
        assert clocks(host)["late"] == 0
    restore(tmp_path / "backup.sqlite", database_url(str(tmp_path / "new.sqlite")), False, print)
    with serving(tmp_path / "new.sqlite") as server:
        assert 0 < left(host.through(server))[0] <= 200


@pytest.mark.services
def test_two_servers_show_one_clock(postgres):
    database = postgres.new_database()
    with serving(database) as one, serving(database) as two, stopped(one) as elapse, stopped(two):
        host, guest = seated(one, "Gus")
        elapse(110)
        pass_turn(host)
        assert left(guest.through(two)) == left(host) == [220, 300]
        elapse(304)
        assert host.do("POST", "/seats/1/forfeit")["result"]["winners"] == [0]
        assert guest.through(two).state()["seats"][1]["timed_out"] == "lost"


@pytest.fixture
def database(request, tmp_path):
    return new_database(request, tmp_path)
