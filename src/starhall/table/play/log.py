"""The log of a table: as the API lists it, and as a page keeps it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from starhall.draw.board import Board, Line, Names
from starhall.draw.log import extend_runs, summary, told
from starhall.draw.readers import reader_of, who
from starhall.draw.result import verdict
from starhall.draw.reuse import Memory, reused
from starhall.engine.errors import StarhallError
from starhall.engine.events import TURN, Event, events_seen_by
from starhall.locale import Pictured, _, listed, signed
from starhall.records import history
from starhall.records.match import Match
from starhall.records.moves import Move

MOST_NEWS = 7

Sent = dict[str, Any]
"""A line as it is sent: its `text`, the `seat` that it is about, and whether it is a `heading`.

For a page it may also have `html` with icons, the `places` on the board that it speaks of, how many
of the last lines it `replaces`, and on a heading the `summary` of the turn that has just ended.
One without text only takes lines away.
"""


def closing(match: Match, reader: int | None = None) -> list[Sent]:
    """The log's last line, once there is a result."""
    text = verdict(match, reader)
    return [_plain(Line(text))] if text else []


def api_lines(board: Board, names: Names, moves: Iterable[Move], seat: int | None) -> list[Sent]:
    """Each move is told by itself, so that a line that a program has had never changes."""
    return [
        _plain(line)
        for move in moves
        for line in told(board, events_seen_by(move.events, seat), names)
    ]


def after_last_move(moves: Sequence[Move], seats: Sequence[int]) -> int:
    """How many moves there are up to the last by any of these seats."""
    return next((at + 1 for at in reversed(range(len(moves))) if moves[at].seat in seats), 0)


def seen_in(moves: Iterable[Move], seat: int | None) -> list[Event]:
    """What a seat or a spectator knows of some moves."""
    return [event for move in moves for event in events_seen_by(move.events, seat)]


def missed(moves: Sequence[Move], count: int, seat: int | None) -> list[Event]:
    """What followed the first `count` moves, from the start of a turn that the last one opened."""
    before, since = seen_in(moves[count - 1 : count], seat), seen_in(moves[count:], seat)
    opened = [at for at, event in enumerate(before) if event.kind == TURN]
    return before[opened[-1] :] + since if opened and since else since


def patch(lines: list[Sent], new: Iterable[Sent]) -> list[Sent]:
    """Add lines to a list as a page would, and return the list."""
    for line in new:
        del lines[len(lines) - line.get("replaces", 0) :]
        if line["text"]:
            lines.append({key: value for key, value in line.items() if key != "replaces"})
    return lines


class PageLog:
    """Follows what one page shows. A turn's lines change as it goes on, and when it is undone."""

    def __init__(self, board: Board, names: Names, past: Iterable[Event] = ()) -> None:
        """`past` is what the page has been told already."""
        self._board = board
        self._names = names
        self._runs: list[list[Event]] = []
        self._memory = Memory()
        self._said: list[tuple[Line, Sent]] = []
        extend_runs(self._runs, past)
        self._open = self._tell(len(self._runs) - 1) if self._runs else []

    def add(self, events: Sequence[Event]) -> list[Sent]:
        """The lines that these events add to the page, or put in the place of others."""
        if not events:
            return []
        shown, first = self._open, max(len(self._runs) - 1, 0)
        extend_runs(self._runs, events)
        runs = [self._tell(at) for at in range(first, len(self._runs))]
        self._open = runs[-1]
        lines = [line for run in runs for line in run]
        kept = _alike(shown, lines)
        if kept == len(shown):
            return lines[kept:]
        first_new, *rest = lines[kept:] or [_plain(Line(""))]
        return [first_new | {"replaces": len(shown) - kept}, *rest]

    def undo(self, count: int) -> tuple[int, list[Sent]]:
        """Take back the last events. Returns how many lines go, and those that come instead."""
        shown = self._open
        while count and count >= len(self._runs[-1]):
            count -= len(self._runs.pop())
            shown = (self._tell(len(self._runs) - 1) if self._runs else []) + shown
        if count:
            del self._runs[-1][-count:]
        self._open = self._tell(len(self._runs) - 1) if self._runs else []
        kept = _alike(shown, self._open)
        return len(shown) - kept, self._open[kept:]

    def forget(self, undoable: int) -> None:
        """Keep only the turns that undoing so many events could reach, and the one before them."""
        at = len(self._runs) - 1
        while at > 0 and undoable >= len(self._runs[at]):
            undoable -= len(self._runs[at])
            at -= 1
        del self._runs[: max(at - 1, 0)]

    def _tell(self, at: int) -> list[Sent]:
        return self._memory.run(self._lines, at)

    def _lines(self, at: int) -> list[Sent]:
        said = told(self._board, self._runs[at], self._names)
        # The finished lines of a turn are the same objects each time that it is told.
        lines = [
            was[1] if was and was[0] is line else _for_page(line)
            for line, was in zip_longest(said, self._said[: len(said)])
        ]
        self._said = list(zip(said, lines, strict=True))
        if at and lines and lines[0]["heading"]:
            gist = _gist(self._board, tuple(self._runs[at - 1]), self._names)
            if gist:
                lines[0] = lines[0] | {"summary": gist}
        return lines


@reused
def _gist(board: Board, run: Sequence[Event], names: Names) -> Sent | None:
    is_own = run[0].seat is not None and run[0].seat == reader_of(names)
    text = "" if is_own else summary(board, run, names)
    return _for_page(Line(text)) if text else None


def news(board: Board, names: Names, events: Iterable[Event]) -> list[Sent]:
    """A short account of some events: a line for each whole turn, where the board has one.

    Of a long account only the end is kept. The log has the rest.
    """
    runs: list[list[Event]] = []
    extend_runs(runs, events)
    lines: list[Line] = []
    for run in runs:
        gist = "" if run is runs[-1] else summary(board, run, names)
        said = [Line(gist, run[0].seat)] if gist else told(board, run, names)
        lines += [line for line in said if not line.heading]
    if len(lines) > MOST_NEWS:
        left_out = len(lines) - MOST_NEWS + 1
        lines[:left_out] = [Line(_("The log has {n} earlier {n:line|lines}.", n=left_out))]
    return [_for_page(line) for line in lines]


def score_news(match: Match, moves: list[Move], count: int, names: Names) -> list[Sent]:
    """How the public scores have changed since the first `count` of a match's moves."""
    try:
        before = history.state_after(match.game, moves, count).scores()
    except StarhallError:
        return []
    now = match.state.scores()
    changed = [seat for seat, score in enumerate(now) if score != before[seat]]
    if not changed:
        return []
    if match.game.is_team:
        text = _("Your score went from {was} to {now}.", was=before[0], now=now[0])
        return [_plain(Line(text))]
    changes = (
        _("{change} for {player}", change=signed(now[seat] - before[seat]), player=who(names, seat))
        for seat in changed
    )
    return [_plain(Line(_("Scores changed by {changes}.", changes=listed(changes))))]


def _alike(old: Sequence[Sent], new: Sequence[Sent]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (was, now) in pairs if was != now), min(len(old), len(new)))


def _plain(line: Line) -> Sent:
    return {"text": str(line.text), "seat": line.seat, "heading": line.heading}


def _for_page(line: Line) -> Sent:
    sent = _plain(line)
    if isinstance(line.text, Pictured):
        sent["html"] = str(line.text.html)
    if line.places:
        sent["places"] = list(line.places)
    return sent
