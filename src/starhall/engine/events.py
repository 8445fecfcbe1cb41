"""What happened, for the log, animation and statistics."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from starhall.engine.audience import EVERYONE, knows
from starhall.engine.ids import NONE

if TYPE_CHECKING:
    from starhall.engine.state import State

Facts = dict[str, Any]
"""JSON-ready values by name. Components appear as their pack ids, never as display text."""

F = TypeVar("F", bound=Mapping[str, object])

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


@dataclass(frozen=True)
class Kind(Generic[F]):
    """A kind of event, with the `TypedDict` of its facts.

    Rules emit events through it and boards read them through it, so mypy checks both ends.
    """

    name: str
    facts: type[F]
    secret: tuple[str, ...] = ()
    """The facts that only an event's audience gets. Declare them `NotRequired`."""

    def __post_init__(self) -> None:
        if unknown := set(self.secret) - set(self.facts.__annotations__):
            raise ValueError(f"A {self.name!r} event has no fact {unknown.pop()!r}.")

    def event(
        self,
        seat: int | None,
        facts: F,
        origin: str = "",
        target: str = "",
        audience: int | None = None,
    ) -> Event:
        """An event of this kind. With an `audience`, its secret facts are kept from the others."""
        public: Facts = dict(facts)
        if audience is None:
            return Event(self.name, seat, public, origin, target)
        secret = {key: public.pop(key) for key in self.secret if key in public}
        return Event(self.name, seat, public, origin, target, secret, audience)

    def emit(
        self,
        state: "State",
        seat: int | None,
        facts: F,
        origin: str = "",
        target: str = "",
        audience: int | None = None,
    ) -> None:
        """Tell the state's listener of such an event, with None or `NONE` for no seat.

        Under `if state.listener:`, a search does not even pay for making the facts.
        """
        if state.listener:
            whose = None if seat == NONE else seat
            state.listener.hear(self.event(whose, facts, origin, target, audience))

    def of(self, event: Event) -> F | None:
        """An event's facts, if it is of this kind."""
        return cast("F", event.facts) if event.kind == self.name else None

    def among(self, events: Iterable[Event]) -> list[F]:
        """The facts of those events that are of this kind."""
        return [cast("F", event.facts) for event in events if event.kind == self.name]


def events_seen_by(events: list[Event], seat: int | None) -> list[Event]:
    """What a seat, or a spectator, may know of these events."""
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]
