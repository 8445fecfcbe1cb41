"""How a game tells the lab which of its events offer, take and use a component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from starhall.engine.events import Event

Offers = Callable[[Any, Sequence[Event]], Iterable[str]]
"""A function from the checked pack and a game's events to the ids that were on offer."""


@dataclass(frozen=True)
class Tracked:
    """A section of the pack whose components the lab counts.

    An event is named with the fact that holds an id or a list of ids, as in `bought.card`. Ids
    from other sections are passed over, and so are events that no seat caused.
    """

    section: str
    taken: tuple[str, ...]
    offered: tuple[str, ...] | Offers | None = None
    """By default, every component is on offer in every game."""
    used: tuple[str, ...] = ()
    verb: str = "taken"
    """What the report calls taking one, such as `bought`."""
    repeated: bool = False
    """Whether every seat tends to take each again and again, as with a location. Its takers
    are then the seats that took it most often."""


def mentions(events: Iterable[Event], names: Iterable[str]) -> Iterator[tuple[int | None, str]]:
    """The seat and the id of each mention, in events named as in `Tracked`."""
    facts = dict(name.split(".", 1) for name in names)
    for event in events:
        if event.kind in facts:
            fact = facts[event.kind]
            found = event.facts.get(fact, event.secret.get(fact))
            for each in found if isinstance(found, list) else [found]:
                if each is not None:
                    yield event.seat, str(each)
