"""The rules of a table's clock. `now` is always a reading of the server's uptime."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from starhall.engine.events import TURN
from starhall.records.moves import Move
from starhall.records.players import TimeOut
from starhall.table import limits
from starhall.table.storage.clock_rows import Clock, TimeControl, Times
from starhall.table.storage.rows import HOST, Seat, TableRow, Write


def new_clock(
    control: TimeControl, seats: int, moves: Sequence[Move], expected: Collection[int] = ()
) -> Clock:
    """A clock that has not started, for a game with these moves."""
    *_, turn_of = None, *_turns_opened(moves)
    times = Times((control.seconds,) * seats, turn_of=turn_of)
    return Clock(control, times, expected=tuple(sorted(expected)))


def is_timed(seat: Seat) -> bool:
    """Whether a person plays the seat now."""
    return seat.kind == "person" and not seat.bot


def left_of(times: Times, seat: int, now: float) -> float:
    """A seat's seconds, which stop at 0."""
    spent = max(0.0, now - times.since - times.free) if seat == times.running else 0.0
    return max(0.0, times.left[seat] - spent)


def late_seat(row: TableRow, now: float) -> int | None:
    """The seat that the table waits for although its time has run out."""
    if row.clock is None or (seat := _running(row, row.clock)) is None:
        return None
    times = row.clock.times
    return seat if now >= times.since + times.free + times.left[seat] else None


def protects(row: TableRow, number: int) -> bool:
    """Whether only a time-out, and no absence or host, lets others act for the seat's player."""
    if row.clock is None or not row.clock.started or number == HOST:
        return False
    return row.seats[number].kind == "person" and not row.seats[number].vacated


def may_claim(row: TableRow, held: Collection[int], late: int) -> bool:
    """Whether the holder of some seats, and perhaps of `HOST`, may act on a seat's time-out."""
    if any(seat not in (HOST, late) and not row.seats[seat].resigned for seat in held):
        return True
    return set(held) == {HOST}


def outcomes(row: TableRow) -> list[TimeOut]:
    """What others may make of a time-out. A rated game is never decided by interim scores."""
    if not row.rated:
        return ["replaced", "lost"]
    if is_left_to_bots(row):
        return []
    return ["lost" if sum(not seat.resigned for seat in row.seats) <= 2 else "replaced"]


def is_left_to_bots(row: TableRow) -> bool:
    """Whether no other person plays on, who could act on the time-out of the seat to act."""
    others = [seat for number, seat in enumerate(row.seats) if number != row.acting]
    return row.acting is not None and not any(map(is_timed, others))


def timed(write: Write, now: float) -> TableRow:
    """The row of a change, with its clock brought up to that change."""
    row, clock = write.row, write.row.clock
    if clock is None:
        return row
    started = clock.started or not any(
        not seat.bot and (seat.kind == "open" or number in clock.expected)
        for number, seat in enumerate(row.seats)
    )
    owes = started and row.acting is not None and is_timed(row.seats[row.acting])
    running = row.acting if owes else None
    if write.undo:
        clock = _undone(clock, row, now)
    elif write.moves:
        clock = _moved(clock, row, write.moves, running, now)
    if running != clock.times.running:
        free = 0.0 if clock.started else limits.START_SECONDS
        clock = replace(clock, times=_switched(clock.times, running, now, free))
    return replace(row, clock=replace(clock, started=started))


def after_hand_over(clock: Clock, seat: int, now: float) -> Clock:
    """A late seat goes to a bot. Its player gets time, or coming back would only be late again."""
    seconds = clock.control.seconds if clock.control.days else limits.RETURN_SECONDS
    times = _with_left(_switched(clock.times, None, now), seat, seconds)
    return replace(clock, times=times, unnoted=tuple({*clock.unnoted, seat}))


def reading(row: TableRow, held: Collection[int], now: float, is_running: bool) -> dict[str, Any]:
    """The API's `Clocks` of a table that has a clock, for the holder of some seats."""
    clock = row.clock
    assert clock is not None
    times, running = clock.times, _running(row, clock) if is_running else None
    low = min(limits.LOW_SECONDS, clock.control.seconds / 4)
    return vars(clock.control) | {
        "started": clock.started,
        "running": running,
        "free": 0.0 if running is None else round(max(0.0, times.since + times.free - now), 3),
        "late": late_seat(row, now),
        "low": limits.LOW_SECONDS_OF_DAYS if clock.control.days else low,
        "you_may_claim": running is not None and may_claim(row, held, running),
        "outcomes": outcomes(row),
        "seats": [
            {
                "name": seat.shown_name,
                "left": None if seat.bot else round(left_of(times, number, now), 3),
                "yours": number in held,
            }
            for number, seat in enumerate(row.seats)
        ],
    }


def _running(row: TableRow, clock: Clock) -> int | None:
    # A deleted member's seat goes to a bot in a write that knows no uptime.
    seat = clock.times.running
    return seat if seat is not None and is_timed(row.seats[seat]) else None


def _turns_opened(moves: Sequence[Move]) -> list[int | None]:
    events = (event for move in moves for event in move.events)
    return [event.seat for event in events if event.kind == TURN and not event.hidden]


def _switched(times: Times, running: int | None, now: float, free: float = 0.0) -> Times:
    left = tuple(left_of(times, seat, now) for seat in range(len(times.left)))
    return replace(times, left=left, running=running, since=now, free=free)


def _with_left(times: Times, seat: int, seconds: float) -> Times:
    return replace(times, left=(*times.left[:seat], seconds, *times.left[seat + 1 :]))


def _moved(
    clock: Clock, row: TableRow, moves: Sequence[Move], running: int | None, now: float
) -> Clock:
    times, earlier, opened = clock.times, clock.earlier, _turns_opened(moves)
    # Any other decision leaves the times just as they are, so that they cannot give it away.
    if opened or running != times.running:
        earlier += ((row.length, times),)
        times = _switched(times, running, now)
        if clock.control.days:
            times = replace(times, left=(clock.control.seconds,) * len(row.seats))
        for seat in opened:
            ended = times.turn_of
            if clock.started and ended is not None and is_timed(row.seats[ended]):
                times = _with_left(times, ended, times.left[ended] + clock.control.increment)
            times = replace(times, turn_of=seat, unwatched=times.unwatched + (seat != running))
        if running is not None:
            free = min(limits.WATCH_SECONDS * (1 + times.unwatched), limits.MOST_WATCH_SECONDS)
            times = replace(times, free=free, unwatched=0)
    movers = {move.seat for move in moves}
    return replace(
        clock,
        times=times,
        earlier=() if any(move.final for move in moves) else earlier,
        unnoted=tuple(seat for seat in clock.unnoted if seat not in movers),
    )


def _undone(clock: Clock, row: TableRow, now: float) -> Clock:
    """As if the move had never been made: its maker's clock has run on, and nobody else's."""
    if not clock.earlier or clock.earlier[-1][0] <= row.length or row.acting is None:
        return clock
    times, seat = clock.earlier[-1][1], row.acting
    if times.running != seat:
        # The move was a bot's, or came before the start. What was spent since then stays spent.
        times = _with_left(times, seat, min(times.left[seat], left_of(clock.times, seat, now)))
    return replace(clock, times=times, earlier=clock.earlier[:-1])
