"""A position with the events that led to it, and what each seat sees of it, worked out once."""

from collections.abc import Sequence

from starhall.draw.board import Names, Region, board_for
from starhall.draw.readers import for_reader
from starhall.draw.reuse import Memory
from starhall.engine.events import Event, events_seen_by
from starhall.engine.journal import Frame
from starhall.engine.perspective import Perspective
from starhall.engine.views import View
from starhall.locale import language
from starhall.records.match import Match
from starhall.records.players import shown_name


class Scene:
    """All that leaves the server about a position passes through here, as some seat sees it."""

    def __init__(self, match: Match, frame: Frame, *, is_latest: bool) -> None:
        self.board = board_for(match.game)
        self.names: Names = [player.name for player in match.players]
        self._state = frame.state
        self._events = frame.events
        self._result = match.result() if is_latest else None
        self._seen: dict[int | None, Perspective] = {}
        self._heard: dict[int | None, list[Event]] = {}
        self._regions: dict[tuple[int | None, str], list[Region]] = {}
        self._drawn: dict[tuple[str, str], list[tuple[object, str]]] = {}

    def seen(self, seat: int | None) -> Perspective:
        """The seat's perspective, which is the same in every language."""
        if seat not in self._seen:
            self._seen[seat] = self._state.seen_by(seat)
        return self._seen[seat]

    @property
    def ends_game(self) -> bool:
        """Whether it is the last scene of a finished game."""
        return self._result is not None

    def view(self, seat: int | None) -> View:
        """The seat's view. The last of a finished game shows the match's result."""
        view = self.seen(seat).view
        return self._result.shown_in(view) if self._result else view

    def events(self, seat: int | None) -> list[Event]:
        """The events as the seat knows them."""
        if seat not in self._heard:
            self._heard[seat] = events_seen_by(self._events, seat)
        return self._heard[seat]

    def regions(self, seat: int | None, memory: Memory) -> list[Region]:
        """The seat's board. The `memory` is that of an earlier scene for the same seat."""
        key = (seat, language())
        if key not in self._regions:
            view, names = self.view(seat), for_reader([*map(shown_name, self.names)], seat)
            self._regions[key] = memory.run(self.board.regions, view, names)
        return self._regions[key]

    def draw(self, region: Region) -> str:
        """A region as HTML, drawn once for all the screens that show the same slice."""
        drawn = self._drawn.setdefault((language(), region.template), [])
        for shown, html in drawn:
            if shown == region.slice:
                return html
        html = self.board.draw(region)
        drawn.append((region.slice, html))
        return html

    def forget_drawings(self) -> None:
        """Once every screen has them. They would be most of what a table keeps in memory."""
        self._drawn.clear()


def scenes_of(match: Match, frames: Sequence[Frame], *, is_latest: bool = True) -> list[Scene]:
    """Frames of a match, which by default lead up to its present position."""
    return [Scene(match, frame, is_latest=is_latest and frame is frames[-1]) for frame in frames]
