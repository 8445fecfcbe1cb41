"""The lab's queue, which all processes share. A pack has one run, and keeps its last report."""

import json
import time
import zlib
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, func, select, update

from starhall.locale import N_, _
from starhall.table import limits
from starhall.table.errors import Conflict, NotFound, TooMany
from starhall.table.storage.columns import compact
from starhall.table.storage.queries import insert_if_new, lock
from starhall.table.storage.schema import lab_runs, own_packs

WAITING, RUNNING, DONE, FAILED, CANCELLED = "waiting", "running", "done", "failed", "cancelled"
LOCK = "lab"

_of = lab_runs.c
_ACTIVE = _of.status.in_([WAITING, RUNNING])
_ENDED = {"asker": "", "claim": "", "request": None}


@dataclass(frozen=True)
class Run:
    """A pack's latest run. The `result` is that of the last one that finished."""

    status: str
    revision: int
    done: int
    total: int
    problem: str
    ahead: int
    result: dict[str, Any] | None


@dataclass(frozen=True)
class Finished:
    """What a run's process leaves: a problem, or else a result and a compressed report."""

    problem: str = ""
    result: str = ""
    report: bytes = b""


def _lock(db: Connection) -> None:
    """Until the transaction ends, no other process adds a run or begins one."""
    lock(db, LOCK)


def add(db: Connection, pack_id: str, revision: int, asker: str, request: bytes) -> None:
    """Queue a run. Each that its asker already has there puts it further back."""
    _lock(db)
    if not db.scalar(select(own_packs.c.id).filter_by(id=pack_id)):
        raise NotFound(_("The pack has been deleted."))
    askers = {row.pack_id: row.asker for row in db.execute(_active(_of.pack_id, _of.asker))}
    own = [*askers.values()].count(asker)
    if pack_id in askers:
        raise Conflict(_("The lab already has a run for this pack. Wait for it, or cancel it."))
    if own >= limits.LAB_RUNS_AN_ADDRESS:
        raise TooMany(_("You have {n} {n:run|runs} in the lab. Wait for one, or cancel it.", n=own))
    if len(askers) >= limits.LAB_RUNS:
        raise TooMany(_("The lab has all the runs that it can take. Try again in a few minutes."))
    values: dict[str, object] = dict.fromkeys(("starts", "done", "total", "until"), 0)
    values |= {"status": WAITING, "revision": revision, "asker": asker, "request": request}
    values |= {"claim": "", "problem": "", "turn": time.time() + own * limits.LAB_TURN_SECONDS}
    insert_if_new(db, lab_runs, pack_id=pack_id, **values)
    db.execute(update(lab_runs).filter_by(pack_id=pack_id).values(values))


def _active(*columns: Any) -> Any:
    return select(*columns).where(_ACTIVE).order_by(_of.turn, _of.pack_id)


def next_due(db: Connection) -> tuple[str, int] | None:
    """The pack whose run may begin now, and how often it was lost with its server process."""
    rows = db.execute(_active(_of.pack_id, _of.starts, _of.status, _of.until)).all()
    running = [row for row in rows if row.status == RUNNING]
    if not rows or any(row.until > time.time() for row in running):
        return None
    first = (running or rows)[0]
    return first.pack_id, first.starts


def take(db: Connection, claim: str) -> bytes | None:
    """Begin the next run under this claim, and give its request, unless one is running."""
    _lock(db)
    while due := next_due(db):
        pack_id, starts = due
        change = update(lab_runs).where(_of.pack_id == pack_id, _ACTIVE)
        if starts >= limits.LAB_STARTS:
            problem = N_("The server stopped during this run, more than once.")
            db.execute(change.values(status=FAILED, problem=problem, **_ENDED))
            continue
        begun = {"status": RUNNING, "claim": claim, "starts": starts + 1, "done": 0}
        if db.execute(change.values(**begun, until=_lease())).rowcount:
            request: bytes | None = db.scalar(select(_of.request).filter_by(pack_id=pack_id))
            return request
    return None


def _lease() -> float:
    return time.time() + limits.LAB_LEASE_SECONDS


def note_progress(db: Connection, claim: str, done: int, total: int) -> bool:
    """Renew a claim, and say whether its run is still wanted."""
    change = update(lab_runs).filter_by(claim=claim)
    return bool(db.execute(change.values(done=done, total=total, until=_lease())).rowcount)


def finish(db: Connection, claim: str, end: Finished) -> None:
    """Store how a run ended. One that failed leaves the earlier report."""
    made = {"status": DONE, "result": end.result, "report": end.report, "done": _of.total}
    values = {"status": FAILED, "problem": end.problem} if end.problem else made
    db.execute(update(lab_runs).filter_by(claim=claim).values(**values, **_ENDED))


def give_back(db: Connection, claim: str) -> None:
    """Leave a run to another process, or to the next start."""
    waiting = {"status": WAITING, "claim": "", "done": 0, "starts": _of.starts - 1}
    db.execute(update(lab_runs).filter_by(claim=claim).values(waiting))


def cancel(db: Connection, pack_id: str) -> None:
    """End a pack's run, if it has one that waits or runs."""
    change = update(lab_runs).where(_of.pack_id == pack_id, _ACTIVE)
    db.execute(change.values(status=CANCELLED, **_ENDED))


def load(db: Connection, pack_id: str) -> Run | None:
    """A pack's run, if it ever had one."""
    wanted = select(_of.status, _of.revision, _of.done, _of.total, _of.problem)
    row = db.execute(wanted.add_columns(_of.turn, _of.result).filter_by(pack_id=pack_id)).first()
    if row is None:
        return None
    before = (_of.status == RUNNING) | ((_of.status == WAITING) & (_of.turn < row.turn))
    ahead = db.scalar(select(func.count()).where(before)) if row.status == WAITING else 0
    result = json.loads(row.result) if row.result else None
    return Run(row.status, row.revision, row.done, row.total, row.problem, ahead or 0, result)


def report(db: Connection, pack_id: str) -> bytes | None:
    """The page of a pack's last finished run, in UTF-8."""
    packed = db.scalar(select(_of.report).filter_by(pack_id=pack_id))
    return zlib.decompress(packed) if packed else None


def packed(request: dict[str, Any]) -> bytes:
    """A request as it is stored."""
    return zlib.compress(compact(request).encode())
