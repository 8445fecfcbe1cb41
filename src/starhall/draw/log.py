"""Events as lines of the log, for one reader. They have been cut down to what that reader knows."""

import logging
from collections.abc import Iterable, Sequence
from itertools import groupby

from starhall.draw.board import Board, Line, Names
from starhall.draw.readers import who
from starhall.engine.events import DAMAGED, RESUMED, TURN, Event
from starhall.locale import N_, _
from starhall.records.match import RESUMED_NOTICE
from starhall.records.moves import TIMED_OUT

NOTICES = {
    RESUMED: RESUMED_NOTICE,
    DAMAGED: N_("A move here is damaged in the database, so it cannot be told."),
    TIMED_OUT: N_("[You|{name}] ran out of time, and the seat was handed to a bot."),
}
LONGEST_RUN = 300
"""A run is told again as it grows, so its length bounds the work of a move."""
UNTELLABLE = (LookupError, TypeError, ValueError, AttributeError)
"""What a board may raise for an event stored under older rules, which must not lock its game."""

log = logging.getLogger(__name__)


def extend_runs(runs: list[list[Event]], events: Iterable[Event]) -> None:
    """Add events to a list of runs. A run is a turn or a phase, as far as it has got."""
    for event in events:
        if not runs or event.kind == TURN or len(runs[-1]) == LONGEST_RUN:
            runs.append([])
        runs[-1].append(event)


def told(board: Board, events: Iterable[Event], names: Names) -> list[Line]:
    """The lines for any events. No line reaches across the start of a turn, or across a gap."""
    runs: list[list[Event]] = []
    extend_runs(runs, events)
    lines: list[Line] = []
    for run in runs:
        for is_notice, part in groupby(run, lambda event: event.kind in NOTICES):
            if is_notice:
                lines += [_notice(event, names) for event in part]
            else:
                lines += _lines(board, list(part), names)
    return lines


def _notice(event: Event, names: Names) -> Line:
    if event.seat is None:
        return Line(_(NOTICES[event.kind]))
    return Line(who(names, event.seat).says(NOTICES[event.kind]), event.seat)


def _lines(board: Board, events: Sequence[Event], names: Names) -> list[Line]:
    try:
        return board.log_lines(events, names)
    except UNTELLABLE as error:
        if len(events) > 1:
            return [line for event in events for line in _lines(board, [event], names)]
        log.warning("A stored %r event cannot be told: %r", events[0].kind, error)
        return []


def summary(board: Board, run: Sequence[Event], names: Names) -> str:
    """One line for a finished turn, if the board has one and all of the turn is known."""
    is_whole = run[0].kind == TURN and 1 < len(run) < LONGEST_RUN
    if not is_whole or any(event.kind in NOTICES for event in run):
        return ""
    try:
        return board.turn_summary(run, names)
    except UNTELLABLE as error:
        log.warning("A stored turn cannot be summed up: %r", error)
        return ""
