"""A process that gets the processor only when nothing else wants it."""

import ctypes
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pkgutil import resolve_name
from typing import Any

from starhall.system.processes import deferring_ctrl_c, end_with_parent

LOWEST_PRIORITY = 19
IDLE_PRIORITY_CLASS = 0x40


class IdleProcess:
    """Calls a function with an argument, and with a way to send messages back.

    The function is named as `module:name`, so that only the new process imports it. The process
    also ends with the thread that made it.
    """

    def __init__(self, work: str) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, name="idle", args=(work, theirs), daemon=True
        )
        with deferring_ctrl_c():
            self._process.start()
        theirs.close()
        _lower(self._process)

    def messages(self, argument: object) -> Iterator[Any]:
        """Begin the work, and wait for each message until the process has ended."""
        with suppress(EOFError, OSError):
            self._pipe.send(argument)
            while True:
                yield self._pipe.recv()

    def end(self) -> None:
        """Stop the work, wherever it is."""
        self._process.kill()

    def wait(self) -> None:
        """Wait until the process is gone."""
        self._process.join()


def _lower(process: BaseProcess) -> None:
    """The parent does it, so that it also holds while the process loads its modules."""
    assert process.pid is not None
    with suppress(OSError):
        if sys.platform == "win32":
            handle = ctypes.c_void_p(process.sentinel)
            ctypes.windll.kernel32.SetPriorityClass(handle, IDLE_PRIORITY_CLASS)
        else:
            os.setpriority(os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY)
        if sys.platform == "linux":
            os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))


def _serve(name: str, pipe: Connection) -> None:
    end_with_parent()
    work: Callable[[Any, Callable[[Any], None]], None] = resolve_name(name)
    with suppress(EOFError, ConnectionError):
        work(pipe.recv(), pipe.send)
