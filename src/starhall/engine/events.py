"""What happened, for the log, animation and statistics."""

from dataclasses import dataclass, field, replace
from typing import Any

from starhall.engine.audience import EVERYONE, knows

Facts = dict[str, Any]
"""JSON-ready values by name. Components appear as their pack ids, never as display text."""

TURN = "turn"
"""The kind of event that opens a turn or a phase. The log starts a new group at each."""

RESUMED = "resumed"
"""The kind of event that says that play went back to a snapshot after a rule was corrected."""

DAMAGED = "damaged"
"""The kind of event that stands in a log for a stored move that cannot be read."""


@dataclass(frozen=True)
class Event:
    """One thing that happened.

    `origin` and `target` name the places on the board between which something moved. Only the
    `audience` gets `secret`; with `hidden`, the others do not learn of the event at all.
    """

    kind: str
    seat: int | None = None
    facts: Facts = field(default_factory=dict)
    origin: str = ""
    target: str = ""
    secret: Facts = field(default_factory=dict)
    audience: int = EVERYONE
    hidden: bool = False

    def seen_by(self, seat: int | None) -> "Event | None":
        """The event with all that the seat may know in `facts`, and nothing else."""
        if knows(self.audience, seat):
            return self.disclosed()
        return None if self.hidden else replace(self, secret={}).disclosed()

    def disclosed(self) -> "Event":
        """The event with its secret in the open."""
        if self.audience == EVERYONE and not self.secret and not self.hidden:
            return self
        return Event(self.kind, self.seat, self.facts | self.secret, self.origin, self.target)


def events_seen_by(events: list[Event], seat: int | None) -> list[Event]:
    """What a seat, or a spectator, may know of these events."""
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]
