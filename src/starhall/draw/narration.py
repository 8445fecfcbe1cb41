"""Tells a run of events as lines, each of which says what somebody did and what came of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic

from markupsafe import Markup
from typing_extensions import TypeVar

from starhall.draw.board import Board, Line, W, places_of
from starhall.draw.readers import Names, who
from starhall.draw.templates import environment
from starhall.engine.events import TURN, Event, Kind
from starhall.locale import Pictured, Who, _

F = TypeVar("F", bound=Mapping[str, object])
L = TypeVar("L", default=None)
"""The board's labels: whatever gives its components their names."""


class Telling(Generic[L]):
    """A line in the making. It begins with one `event`, and takes in those that belong with it."""

    def __init__(
        self, board: "NarratedBoard[Any, L]", names: Names, events: Sequence[Event]
    ) -> None:
        self.labels = board.labels
        self.names = names
        self.event = events[0]
        self.rest = list(events[1:])
        """The events of the run that no line has taken yet."""
        self.places = places_of([self.event])
        """What lights up when the line is pointed at."""
        self._templates = board.folder / "templates"

    def who(self, seat: int | None = None) -> Who:
        """A player: by default the one whom the line is about."""
        seat = self.event.seat if seat is None else seat
        if seat is None:
            raise ValueError(f"This {self.event.kind!r} event is about no player.")
        return who(self.names, seat)

    def says(self, message: str, /, **values: object) -> str:
        """A message about that player or, if the event has none, about nobody."""
        if self.event.seat is None:
            return _(message, **values)
        return self.who().says(message, **values)

    def peek(self, kind: Kind[F]) -> F | None:
        """The next event's facts, if it is of this kind and about the same seat."""
        is_next = self.rest and self.rest[0].seat == self.event.seat
        return kind.of(self.rest[0]) if is_next else None

    def take(self, kind: Kind[F], where: Callable[[F], object] | None = None) -> F | None:
        """The same, and the event is then part of this line."""
        facts = self.peek(kind)
        if facts is None or (where and not where(facts)):
            return None
        self._take(0)
        return facts

    def take_all(
        self,
        kind: Kind[F],
        where: Callable[[F], object] | None = None,
        *,
        past: Iterable[Kind[Any]] = (),
    ) -> list[F]:
        """Take all such events that come next. Those of the kinds in `past` may lie between."""
        skipped, taken, at = {each.name for each in past}, [], 0
        while at < len(self.rest):
            event = self.rest[at]
            facts = kind.of(event) if event.seat == self.event.seat else None
            if facts is not None and (not where or where(facts)):
                taken.append(facts)
                self._take(at)
            elif event.kind in skipped:
                at += 1
            else:
                break
        return taken

    def gather(self, *kinds: Kind[Any], anyone: bool = False) -> list[Event]:
        """Take the next events while they are of these kinds. Read them with `Kind.among`."""
        wanted, taken = {kind.name for kind in kinds}, []
        while self.rest and self.rest[0].kind in wanted:
            if not anyone and self.rest[0].seat != self.event.seat:
                break
            taken.append(self._take(0))
        return taken

    def pictured(self, text: str, macro: str, *arguments: str | int) -> str:
        """Words with an icon before them in the page, from a macro in `templates/log.html`."""
        icon = _icon(self._templates, macro, arguments)
        html = Markup('<span class="named"><span aria-hidden="true">{}</span>{}</span>')
        return Pictured(text, html.format(icon, text))

    def _take(self, at: int) -> Event:
        event = self.rest.pop(at)
        self.places += places_of([event])
        return event


@lru_cache(maxsize=4096)
def _icon(folder: Path, macro: str, arguments: tuple[str | int, ...]) -> Markup:
    module = environment((folder,)).get_template("log.html").module
    return Markup(getattr(module, macro)(*arguments)).strip()


class Narrator(Generic[L]):
    """A game's ways of telling its events."""

    def __init__(self) -> None:
        self.handlers: dict[str, Callable[[Telling[L], Any], str]] = {}

    def on(
        self, kind: Kind[F]
    ) -> Callable[[Callable[[Telling[L], F], str]], Callable[[Telling[L], F], str]]:
        """Declare the function that makes a line beginning with this kind of event."""

        def declare(handler: Callable[[Telling[L], F], str]) -> Callable[[Telling[L], F], str]:
            if kind.name in self.handlers:
                raise ValueError(f"A {kind.name!r} event is told twice.")
            self.handlers[kind.name] = handler
            return handler

        return declare


class NarratedBoard(Board[W], Generic[W, L]):
    """A board whose log is told by a `Narrator`."""

    narrator: Narrator[L]
    labels: L

    def log_lines(self, events: Sequence[Event], names: Names) -> list[Line]:
        """A line for each event that no earlier line has taken."""
        lines = []
        while events:
            telling = Telling(self, names, events)
            event, handler = telling.event, self.narrator.handlers.get(telling.event.kind)
            if handler and (text := handler(telling, event.facts)):
                places = tuple(dict.fromkeys(telling.places))
                lines.append(Line(text, event.seat, event.kind == TURN, places))
            events = telling.rest
        return lines

    def tell(self, event: Event, names: Names) -> str:
        """The line that the event makes by itself."""
        return next((line.text for line in self.log_lines([event], names)), "")

    def turn_summary(self, events: Sequence[Event], names: Names) -> str:
        """Hand a whole turn to `sum_up`."""
        return self.sum_up(Telling(self, names, events))

    def sum_up(self, turn: Telling[L]) -> str:
        """One line for a finished turn or phase: `turn.event` opens it, `turn.rest` follows."""
        return ""
