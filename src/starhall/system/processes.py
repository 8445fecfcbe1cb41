"""Pools of spawned processes, which end when the process that started them does."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import Any

from pebble import ProcessPool

PR_SET_PDEATHSIG = 1


def spawned_pool(size: int) -> ProcessPool:
    """A pool whose processes start with its first task. They also end with the thread that
    schedules that task."""
    context: Any = multiprocessing.get_context("spawn")
    return ProcessPool(size, initializer=end_with_parent, context=context)


@contextmanager
def deferring_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile does not hear it. While loading, it would print a trace."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its own start would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_pools(*pools: Any) -> None:
    """End the pools' processes, whatever they are doing, and wait until they are gone."""
    for pool in pools:
        pool.stop()
    for pool in pools:
        pool.join()


def end_with_parent() -> None:
    """Have this process end when its parent does.

    Compiled search lets no Python handler or thread run, so the system is asked first.
    """
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    threading.Thread(target=_watch_parent, daemon=True).start()


def _watch_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
