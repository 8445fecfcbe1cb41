"""The notice "your turn": when it is due, and what it says.

A move does nothing for it. Every few seconds, each process looks for stored tables that have stood
still, so a wait is found whichever process took the move, and after any crash.
"""

import time
from dataclasses import dataclass

from sqlalchemy import Connection

from starhall import game_names
from starhall.engine.definition import definition
from starhall.locale import _, listed, sentences
from starhall.table import limits
from starhall.table.notices.message import Message, Recipient
from starhall.table.people.presence import Presence
from starhall.table.play.clock_words import time_left
from starhall.table.storage import outbox, queries, sightings, timekeeping, waits
from starhall.table.storage.outbox import Notice
from starhall.table.storage.rows import TableRow
from starhall.table.storage.store import Store
from starhall.table.storage.waits import Pause

KIND = "turn"


@dataclass(frozen=True)
class Wait:
    """A table's wait for one seat, over all the decisions that the seat makes in a row."""

    row: TableRow
    holders: frozenset[str]
    turn: int
    """The seat's last move before this wait, or -1. No undo by a rival changes it."""
    moves: int
    """Those that the seat has made in this wait."""
    has_company: bool
    """Somebody at another screen is waiting."""
    follows_bot: bool


def read_wait(db: Connection, table_id: str, seat: int) -> Wait | None:
    """The wait for a seat, if the table is waiting for it."""
    row = waits.waiting_row(db, table_id, seat)
    if row is None:
        return None
    grants = [each for each in queries.grants_at(db, table_id) if not each.is_reissue]
    held = [frozenset(g.holder for g in grants if g.seat == at) for at in range(len(row.seats))]
    screens = {held[at] for at, each in enumerate(row.seats) if held[at] and not each.bot}
    turn, moves, others = -1, 0, list[int | None]()
    for number, mover in waits.movers(db, row) if len(row.seats) > 1 else ():
        if mover != seat:
            others.append(mover)
        elif others:
            turn = number
            break
        else:
            moves += 1
    follows_bot = any(at is not None and row.seats[at].bot for at in others[:1])
    return Wait(row, held[seat], turn, moves, len(screens) > 1, follows_bot)


def due_at(wait: Wait, until: float) -> float | None:
    """When to tell a person who counts as connected `until` a time. None means never."""
    since = wait.row.updated
    soonest = max(since + limits.NOTICE_SECONDS, until)
    has_seen = wait.moves > 0 or until - limits.CONNECTED_SECONDS >= since
    if not wait.has_company and not wait.row.rated:
        return soonest if wait.follows_bot and not has_seen else None
    if has_seen:
        soonest = max(since, until) + limits.REMINDER_SECONDS
    # A tab that was left open at home must not hold a game up for good.
    return min(soonest, since + limits.IDLE_SECONDS)


class Turns:
    """Finds the waits that are due a notice, and queues one for each."""

    def __init__(self, store: Store, presence: Presence) -> None:
        self._store = store
        self._presence = presence
        self._known: dict[Pause, Wait | None] = {}

    async def sweep(self) -> None:
        """Look once."""
        now = time.time()
        # Pauses are found early, so that every process has said who is there before one decides.
        pauses, queued = await self._store.read(_watched, now - limits.NOTICE_SECONDS / 2)
        await self._presence.vouch({pause.table_id for pause in pauses} | queued)
        self._known = {pause: self._known[pause] for pause in pauses if pause in self._known}
        ripe = [pause for pause in pauses if pause.updated + limits.NOTICE_SECONDS <= now]
        if not ripe or self._presence.awake_for() < limits.NOTICE_SECONDS:
            return
        seen = await self._store.read(sightings.load, [pause.table_id for pause in ripe])
        for pause in ripe:
            until = seen.get(pause.table_id, {}).get(pause.seat, 0.0)
            if until > now and now < pause.updated + limits.IDLE_SECONDS:
                continue
            if pause not in self._known:
                self._known[pause] = await self._store.read(read_wait, pause.table_id, pause.seat)
            wait = self._known[pause]
            if wait is None or (due_at(wait, until) or now) <= now:
                await self._store.write(_decide, pause, wait)


def _watched(db: Connection, before: float) -> tuple[list[Pause], set[str]]:
    return waits.undecided(db, before), outbox.table_ids(db)


def _decide(db: Connection, pause: Pause, wait: Wait | None) -> None:
    now, until = time.time(), waits.connected_until(db, pause.table_id, pause.seat)
    due = due_at(wait, until) if wait and wait.row.updated == pause.updated else None
    if (due is not None and due > now) or not waits.decide(db, pause):
        return
    if wait is None or due is None or waits.told(db, pause) == wait.turn:
        return
    facts = {"seat": pause.seat, "turn": wait.turn, "moves": wait.moves}
    notice = Notice(KIND, pause.table_id, facts | {"until": None if until > now else until})
    if outbox.post(db, notice, wait.holders, mail_after=limits.MAIL_DELAY_SECONDS, happened=due):
        waits.mark_told(db, pause, wait.turn)


def word(db: Connection, notice: Notice, recipient: Recipient) -> Message | None:
    """Nothing, if the person has moved or come to the table meanwhile, or has lost the seat."""
    facts, table_id = notice.facts, notice.table_id or ""
    seat = facts["seat"]
    wait = read_wait(db, table_id, seat)
    if wait is None or recipient.holder not in wait.holders or wait.row.game not in game_names():
        return None
    has_come = (
        facts["until"] is not None and waits.connected_until(db, table_id, seat) > facts["until"]
    )
    if has_come or (wait.turn, wait.moves) != (facts["turn"], facts["moves"]):
        return None
    rivals = [name for at, name in enumerate(wait.row.shown_names) if at != seat]
    left = time_left(wait.row, True, timekeeping.seconds(db)) if wait.row.clock else ""
    return Message(
        _("Your turn in {game}", game=definition(wait.row.game).title),
        sentences(_("Your game with {names} is waiting for you.", names=listed(rivals)), left),
        f"/tables/{table_id}",
        tag=table_id,
    )
