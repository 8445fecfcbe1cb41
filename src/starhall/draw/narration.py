"""Tells a run of events as lines, each of which says what somebody did and what came of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Generic

from markupsafe import Markup
from typing_extensions import TypeVar

from starhall.draw.board import Board, Line, W, places_of
from starhall.draw.readers import Names, who
from starhall.draw.reuse import notes
from starhall.draw.templates import environment
from starhall.engine.events import TURN, Event, Kind
from starhall.locale import Pictured, Who, _, derived, language
from starhall.locale.markup import escaped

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
        self._rest = list(events[1:])
        self.is_final = True
        """No event that is added to the run could change the line, which never saw its end."""
        self.places = places_of([self.event])
        """What lights up when the line is pointed at."""
        self._folder = board.folder

    @property
    def rest(self) -> list[Event]:
        """The events of the run that no line has taken yet."""
        self.is_final = False
        return self._rest

    @rest.setter
    def rest(self, events: list[Event]) -> None:
        self._rest = events

    def coming(self) -> Iterator[Event]:
        """The same one by one, for a line that may not need to look at them all."""
        yield from self._rest
        self.is_final = False

    def _has(self, at: int) -> bool:
        self.is_final = self.is_final and at < len(self._rest)
        return at < len(self._rest)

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
        is_next = self._has(0) and self._rest[0].seat == self.event.seat
        return kind.of(self._rest[0]) if is_next else None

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
        while self._has(at):
            event = self._rest[at]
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
        while self._has(0) and self._rest[0].kind in wanted:
            if not anyone and self._rest[0].seat != self.event.seat:
                break
            taken.append(self._take(0))
        return taken

    def pictured(self, text: str, macro: str, *arguments: str | int) -> str:
        """Words with an icon before them in the page, from a macro in `templates/log.html`."""
        icon = _icon(self._folder, language(), macro, arguments)
        return derived(partial(_with_icon, icon), text)

    def _take(self, at: int) -> Event:
        event = self._rest.pop(at)
        self.places += places_of([event])
        return event


def _with_icon(icon: Markup, text: str) -> str:
    html = f'<span class="named"><span aria-hidden="true">{icon}</span>{escaped(text)}</span>'
    return Pictured(text, html)


@lru_cache(maxsize=4096)
def _icon(folder: Path, _language: str, macro: str, arguments: tuple[str | int, ...]) -> Markup:
    module = environment((folder / "templates",)).get_template("log.html").module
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
        whole, kept = list(events), notes()
        # A run is told again as it grows. The lines that could not change are still good.
        begun, final, untold = kept.get(NarratedBoard, ([], [], []))
        if whole[: len(begun)] != begun:
            begun, final, untold = [], [], []
        lines, events, is_final = list(final), untold + whole[len(begun) :], True
        while events:
            telling = Telling(self, names, events)
            event, handler = telling.event, self.narrator.handlers.get(telling.event.kind)
            if handler and (text := handler(telling, event.facts)):
                places = tuple(dict.fromkeys(telling.places))
                lines.append(Line(text, event.seat, event.kind == TURN, places))
            events, is_final = telling._rest, is_final and telling.is_final
            if is_final:
                kept[NarratedBoard] = whole, list(lines), events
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
