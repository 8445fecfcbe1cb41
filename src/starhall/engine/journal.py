"""Listens to one move: its events, its frames of animation and its last turn boundary."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from starhall.engine.events import Event
from starhall.engine.length import too_heavy
from starhall.engine.listener import Listener

if TYPE_CHECKING:
    from starhall.engine.state import State

MOST_FRAMES = 80
"""Each is a whole drawing for every screen. The last shows all that remains of the move."""


@dataclass(frozen=True)
class Frame:
    """A position to show, with the events that led to it from the frame before."""

    state: "State"
    events: list[Event]


@dataclass(frozen=True)
class Snapshot:
    """A position between turns, reached after `drawn` of its move's outcomes."""

    state: dict[str, Any]
    drawn: int


class Journal(Listener):
    """Collects the events of a state, and its frames and snapshots where asked."""

    def __init__(
        self,
        state: "State",
        *,
        frames: bool = False,
        snapshots: bool = False,
        most_events: int | None = None,
    ) -> None:
        self.events: list[Event] = []
        self.frames: list[Frame] = []
        self.snapshot: Snapshot | None = None
        self._state = state
        self._wants_frames = frames
        self._wants_snapshots = snapshots
        self._most_events = most_events
        self._framed = 0
        self._certain = 0

    def hear(self, event: Event) -> None:
        """Note an event."""
        if len(self.events) == self._most_events:
            raise too_heavy()
        self.events.append(event)
        if not self._state.surprises() and not self._state.is_over:
            self._certain = len(self.events)

    def beat(self, state: "State") -> None:
        """Keep a frame, if anything has happened since the last."""
        has_room = len(self.frames) < MOST_FRAMES - 1
        if self._wants_frames and has_room and self._framed < len(self.events):
            self.close_frame(state.clone())

    def close_frame(self, state: "State") -> None:
        """Add a frame of this state with the events that no frame has yet."""
        self.frames.append(Frame(state, self.events[self._framed :]))
        self._framed = len(self.events)

    def boundary(self, state: "State") -> None:
        """Keep the latest position between turns."""
        if self._wants_snapshots and state.turns > 0:
            self.snapshot = Snapshot(state.snapshot(), state.chance.draws)

    def events_before_surprise(self) -> list[Event]:
        """The events up to the first roll, draw or reveal, or the end of the game."""
        return self.events[: self._certain]
