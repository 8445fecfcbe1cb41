"""Whenever a worker dies, its caller hears of it and the next caller gets a new one."""

import asyncio
import multiprocessing
import os
import signal

import pytest

from starhall.engine.definition import definition
from starhall.engine.errors import SetupError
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
        with pytest.raises(WorkerFailed, match="Its process ended"):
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
