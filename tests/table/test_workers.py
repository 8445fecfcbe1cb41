"""Whenever a worker dies, its caller hears of it and the next caller gets a new one."""

import asyncio
import multiprocessing
import os
import signal
import time

import pytest

from starhall.engine.definition import definition
from starhall.engine.errors import SetupError
from starhall.locale import reading_in
from starhall.table.errors import TooMany
from starhall.table.jobs.turns import Turns
from starhall.table.jobs.workers import WorkerFailed, Workers
from tests.table.serving import wait_for


class Fatal:
    """Ends the process that unpickles it, which is before a worker acknowledges its task."""

    def __reduce__(self):
        return os._exit, (1,)


def with_a_worker(use):
    async def run():
        workers = Workers(1)
        try:
            await use(workers)
        finally:
            workers.close()

    before = set(multiprocessing.active_children())
    asyncio.run(run())
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_as_it_takes_its_task_is_reported_and_replaced():
    async def use(workers):
        with reading_in("de"), pytest.raises(WorkerFailed, match="Its process ended"):
            await workers.run(60, print, Fatal(), bytes(2**22))
        with pytest.raises(SetupError, match="Unknown game"):
            await workers.run(60, definition, "chess")

    with_a_worker(use)


def test_a_worker_that_dies_at_rest_costs_no_task():
    async def use(workers):
        first = await workers.run(60, os.getpid)
        assert await workers.run(60, os.getpid) == first
        os.kill(first, signal.SIGTERM)
        wait_for(lambda: not workers._pools[0].active)
        assert await workers.run(60, os.getpid) != first

    with_a_worker(use)


def test_the_editors_work_is_done_one_at_a_time_and_callers_take_turns():
    turns, done = Turns(3), []

    def work(name):
        done.append(name)
        time.sleep(0.002)
        done.append(name)

    async def ask():
        calls = [turns.run(name[0], work, name) for name in ("a1", "a2", "a3", "a4", "b1")]
        return await asyncio.gather(*calls, return_exceptions=True)

    assert [isinstance(each, TooMany) for each in asyncio.run(ask())] == [0, 0, 0, 1, 0]
    assert done == ["a1", "a1", "b1", "b1", "a2", "a2", "a3", "a3"]
