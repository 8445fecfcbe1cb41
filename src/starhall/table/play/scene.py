"""A position with the events that led to it, and what each seat sees of it, worked out once."""

from collections.abc import Sequence
from typing import Any

from starhall.draw.board import Board, Names, Region, board_for
from starhall.draw.log import sentence
from starhall.draw.result import verdict
from starhall.engine.events import TURN, Event, events_seen_by
from starhall.engine.journal import Frame
from starhall.engine.perspective import Perspective
from starhall.engine.views import View
from starhall.records.match import Match
from starhall.records.moves import Move

Line = dict[str, Any]
"""A line of the log: its `text`, the `seat` that it is about, and whether it is a `heading`.

For a page it may also have the `stem` that it can share with its neighbours, the title of the
`routine` that it is part of, and the `places` on the board that it speaks of.
"""


class Scene:
    """All that leaves the server about a position passes through here, as some seat sees it."""

    def __init__(self, match: Match, frame: Frame, *, is_latest: bool) -> None:
        self.board = board_for(match.game)
        self.names: Names = [player.name for player in match.players]
        self._state = frame.state
        self._events = frame.events
        self._result = match.result() if is_latest else None
        self._closing = closing(match) if self._result else []
        self._seen: dict[int | None, Perspective] = {}
        self._regions: dict[int | None, list[Region]] = {}
        self._drawn: list[tuple[Region, str]] = []

    def seen(self, seat: int | None) -> Perspective:
        """The seat's perspective."""
        if seat not in self._seen:
            self._seen[seat] = self._state.seen_by(seat)
        return self._seen[seat]

    def view(self, seat: int | None) -> View:
        """The seat's view. The last of a finished game shows the result's winners."""
        view = self.seen(seat).view
        return self._result.shown_in(view) if self._result else view

    def lines(self, seat: int | None, for_page: bool = False) -> list[Line]:
        """What this scene adds to the seat's log."""
        return tell(self.board, self.names, self.events(seat), for_page) + self._closing

    def events(self, seat: int | None) -> list[Event]:
        """The events as the seat knows them."""
        return events_seen_by(self._events, seat)

    def regions(self, seat: int | None) -> list[Region]:
        """The seat's board."""
        if seat not in self._regions:
            self._regions[seat] = self.board.regions(self.view(seat), self.names)
        return self._regions[seat]

    def draw(self, region: Region) -> str:
        """A region as HTML, drawn once for all the screens that show the same slice."""
        for other, html in self._drawn:
            if other == region:
                return html
        html = self.board.draw(region)
        self._drawn.append((region, html))
        return html


def scenes_of(match: Match, frames: Sequence[Frame], *, is_latest: bool = True) -> list[Scene]:
    """Frames of a match, which by default lead up to its present position."""
    return [Scene(match, frame, is_latest=is_latest and frame is frames[-1]) for frame in frames]


def closing(match: Match) -> list[Line]:
    """The log's last line, once there is a result."""
    text = verdict(match)
    return [{"text": text, "seat": None, "heading": False}] if text else []


def tell(board: Board, names: Names, seen: Sequence[Event], for_page: bool = False) -> list[Line]:
    """The log's lines for events that have already been cut down to what the reader knows."""
    lines = []
    for event in seen:
        if text := sentence(board, event, names):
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
