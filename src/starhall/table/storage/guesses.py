"""Rates that are counted in the database, and so hold across processes and restarts."""

import time
from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert, select, update

from starhall.table.keys import digest
from starhall.table.limits import Rate
from starhall.table.storage import queries
from starhall.table.storage.schema import guesses

LOCK = "guesses"

Counts = Mapping[str, Rate]
"""What a try is counted against, such as an address, each with its rate."""


def spend(db: Connection, counts: Counts) -> float:
    """Count a try against all, and give 0. Or count nothing, and give the seconds to wait."""
    queries.lock(db, LOCK)
    now = time.time()
    db.execute(delete(guesses).where(guesses.c.until <= now))
    rows, wait = [], 0.0
    for subject, rate in counts.items():
        until = db.scalar(select(guesses.c.until).filter_by(subject=digest(subject))) or now
        wait = max(wait, until - now - (rate.burst - 1) / rate.per_second)
        rows.append({"subject": digest(subject), "until": until + 1 / rate.per_second})
    if not wait:
        db.execute(delete(guesses).where(guesses.c.subject.in_(map(digest, counts))))
        db.execute(insert(guesses), rows)
    return wait


def refund(db: Connection, counts: Counts) -> None:
    """Take back a try that was no wrong guess."""
    queries.lock(db, LOCK)
    for subject, rate in counts.items():
        counted = update(guesses).filter_by(subject=digest(subject))
        db.execute(counted.values(until=guesses.c.until - 1 / rate.per_second))
