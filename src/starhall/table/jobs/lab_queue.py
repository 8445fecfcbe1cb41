"""Works through the lab's queue, one run at a time among all of a server's processes."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator

from starhall.locale import N_
from starhall.system.idle import IdleProcess
from starhall.table import limits
from starhall.table.errors import Refusal, Unavailable
from starhall.table.keys import new_code
from starhall.table.storage import lab_runs
from starhall.table.storage.lab_runs import Finished
from starhall.table.storage.store import Store

WORK = f"{__package__}.experiments:run"
BEAT_SECONDS = 2.0
LOOK_SECONDS = 5.0
"""Between looks for a run that another process queued, or left behind."""

log = logging.getLogger(__name__)


class _Listener:
    """Keeps what a run's process last said."""

    def __init__(self) -> None:
        self.progress = (0, 0)
        self.end = Finished(N_("The lab's process ended before the run did."))

    def listen(self, process: IdleProcess, request: bytes) -> None:
        for message in process.messages(request):
            if isinstance(message, Finished):
                self.end = message
                return
            self.progress = message


class LabQueue:
    """Each run gets a new process at the lowest priority, and never one of the bots'."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._changed = asyncio.Event()

    def wake(self) -> None:
        """Look at the queue now, since a run was added or cancelled."""
        self._changed.set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Take runs for as long as the server runs. One under way then goes back in the queue."""
        task = asyncio.create_task(self._work())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _work(self) -> None:
        while True:
            claim = new_code()
            try:
                while await self._store.read(lab_runs.next_due):
                    if request := await self._store.write(lab_runs.take, claim):
                        await self._carry_out(claim, request)
            except asyncio.CancelledError:
                with contextlib.suppress(Refusal):
                    await self._store.write(lab_runs.give_back, claim)
                raise
            except Unavailable:
                pass
            except Exception as error:
                # The claim runs out, and the run is then tried again.
                log.warning("The lab could not go on: %s", error)
            await self._rest(LOOK_SECONDS)

    async def _carry_out(self, claim: str, request: bytes) -> None:
        process, heard = IdleProcess(WORK), _Listener()
        listening = asyncio.create_task(asyncio.to_thread(heard.listen, process, request))
        listening.add_done_callback(lambda _task: self.wake())
        deadline = time.monotonic() + limits.LAB_PATIENCE
        late = Finished(N_("The run took too long, and was stopped."))
        try:
            while True:
                # The work so far outlasts a database that is away for a while.
                with contextlib.suppress(Unavailable):
                    if listening.done() or time.monotonic() > deadline:
                        end = heard.end if listening.done() else late
                        await self._store.write(lab_runs.finish, claim, end)
                        return
                    if not await self._store.write(lab_runs.note_progress, claim, *heard.progress):
                        return
                await self._rest(BEAT_SECONDS)
        finally:
            process.end()
            await asyncio.to_thread(process.wait)

    async def _rest(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()
        self._changed.clear()
