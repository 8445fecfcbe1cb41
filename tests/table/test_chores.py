"""Repeated work outlives its faults."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starhall.table.chores import repeating


def test_a_fault_is_logged_and_the_work_goes_on(caplog):
    async def run():
        tries = asyncio.Queue()

        async def fail():
            tries.put_nowait(None)
            raise ValueError

        async with repeating("Sweeping", 0, fail):
            for _try in range(2):
                await asyncio.wait_for(tries.get(), 60)

    # A browser's fixture may have a loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, run()).result()
    assert caplog.text.count("Sweeping failed") >= 2
