"""Spawned processes for slow or untrusted work. One that crashes or hangs is replaced."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from starhall.engine.errors import StarhallError

T = TypeVar("T")

START_SECONDS = 60.0


class WorkerFailed(Exception):
    """The work raised, took too long, or ended its process."""


class Workers:
    """A pool whose processes start when they are first needed."""

    def __init__(self, count: int) -> None:
        self._all = [_Worker() for _ in range(count)]
        # The worker that ran last is warm, so a quiet server needs only one process.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        self._threads = ThreadPoolExecutor(count, "worker")
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def run(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        """Call a module's function in a worker. A `StarhallError` passes through."""
        worker = await self._idle.get()
        loop = asyncio.get_running_loop()
        call = loop.run_in_executor(self._threads, worker.call, seconds, work, arguments)

        def release(done: asyncio.Future[Any]) -> None:
            if not done.cancelled():
                done.exception()
            self._idle.put_nowait(worker)

        call.add_done_callback(release)
        answer: T = await asyncio.shield(call)
        return answer

    def close(self) -> None:
        """End every process."""
        for worker in self._all:
            worker.retire()
        self._threads.shutdown()


class _Worker:
    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._retired = False
        self._lock = threading.Lock()

    def call(self, seconds: float, work: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        try:
            self._start()
            self._pipe.send((work, arguments))
            # The clock starts once the worker has imported all that the work needs.
            self._receive(START_SECONDS)
            failure, answer = self._receive(seconds)
        except (EOFError, OSError) as error:
            self._stop()
            reason = "it took too long" if isinstance(error, TimeoutError) else "its process ended"
            raise WorkerFailed(reason) from error
        if failure is not None:
            raise failure
        return answer

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def _start(self) -> None:
        with self._lock:
            if self._retired:
                raise EOFError
            if self._process is None or not self._process.is_alive():
                context = multiprocessing.get_context("spawn")
                self._pipe, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
                self._process = process
                theirs.close()

    def _stop(self) -> None:
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._process = None

    def retire(self) -> None:
        self._retired = True
        self._stop()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        try:
            work, arguments = pipe.recv()
            pipe.send("started")
            pipe.send(_outcome(work, arguments))
        except (EOFError, OSError):
            return


def _outcome(work: Callable[..., Any], arguments: tuple[object, ...]) -> tuple[Any, Any]:
    try:
        return None, work(*arguments)
    except StarhallError as error:
        return error, None
    except Exception as error:
        return WorkerFailed(f"it raised {error!r}"), None


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(0)
