"""A position with the events that led to it, and what each seat sees of it, worked out once."""

import logging
from collections.abc import Sequence
from typing import Any

from starhall.draw.board import Board, Names, Region
from starhall.engine.events import RESUMED, TURN, Event, events_seen_by
from starhall.engine.match import RESUMED_NOTICE
from starhall.engine.moves import Move
from starhall.engine.perspective import Perspective
from starhall.engine.state import State

Line = dict[str, Any]
"""A line of the log: its `text`, the `seat` that it is about, and whether it is a `heading`.

For a page it may also have the `stem` that it can share with its neighbours, the title of the
`routine` that it is part of, and the `places` on the board that it speaks of.
"""

log = logging.getLogger(__name__)


class Scene:
    """All that leaves the server about a position passes through here, as some seat sees it."""

    def __init__(self, board: Board, names: Names, state: State, events: list[Event]) -> None:
        self.board = board
        self.names = names
        self._state = state
        self._events = events
        self._seen: dict[int | None, Perspective] = {}
        self._regions: dict[int | None, list[Region]] = {}
        self._drawn: list[tuple[Region, str]] = []

    def seen(self, seat: int | None) -> Perspective:
        """The seat's perspective."""
        if seat not in self._seen:
            self._seen[seat] = self._state.seen_by(seat)
        return self._seen[seat]

    def events(self, seat: int | None) -> list[Event]:
        """The events as the seat knows them."""
        return events_seen_by(self._events, seat)

    def regions(self, seat: int | None) -> list[Region]:
        """The seat's board."""
        if seat not in self._regions:
            self._regions[seat] = self.board.regions(self.seen(seat).view, self.names)
        return self._regions[seat]

    def draw(self, region: Region) -> str:
        """A region as HTML, drawn once for all the screens that show the same slice."""
        for other, html in self._drawn:
            if other == region:
                return html
        html = self.board.draw(region)
        self._drawn.append((region, html))
        return html


def tell(board: Board, names: Names, seen: Sequence[Event], for_page: bool = False) -> list[Line]:
    """The log's lines for events that have already been cut down to what the reader knows."""
    lines = []
    for event in seen:
        if text := _sentence(board, names, event):
            line = {"text": text, "seat": event.seat, "heading": event.kind == TURN}
            lines.append(line | _page_marks(board, names, event, text) if for_page else line)
    return lines


def _page_marks(board: Board, names: Names, event: Event, text: str) -> Line:
    marks: Line = {}
    if event.origin or event.target:
        marks["places"] = [event.origin, event.target]
    if event.kind in board.routine_events:
        marks["routine"] = board.routine_events[event.kind]
    elif event.kind in board.listed_events and event.seat is not None:
        name = f"{names[event.seat]} "
        verb, _, thing = text.removeprefix(name).partition(" ")
        if text.startswith(name) and "," not in thing and " and " not in thing:
            marks["stem"] = f"{name}{verb} "
    return marks


def story(
    board: Board,
    names: Names,
    moves: Sequence[Move],
    reader: int | None,
    seats: Sequence[int] = (),
    for_page: bool = False,
) -> tuple[list[Line], int]:
    """The whole log, and where the lines begin that follow the last move of any of `seats`."""
    lines: list[Line] = []
    since = 0
    for move in moves:
        lines += tell(board, names, events_seen_by(move.events, reader), for_page)
        if move.seat in seats:
            since = len(lines)
    return lines, since


def _sentence(board: Board, names: Names, event: Event) -> str:
    if event.kind == RESUMED:
        return RESUMED_NOTICE
    try:
        return board.tell(event, names)
    except (LookupError, TypeError, ValueError):
        # An event stored under older rules must not lock its table for good.
        log.exception("The board cannot tell a %r event.", event.kind)
        return ""
