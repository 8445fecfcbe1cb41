"""How a game tells the lab which of its events offer, take and use a component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from starhall.engine.events import Event

Offers = Callable[[Any, Sequence[Event]], Iterable[str]]
"""A function from the checked pack and a game's events to the ids that were on offer."""
Aim = Callable[[Any, list[str]], str | None]
"""A function from a state and the words of a legal action to the id that it goes for, if any."""
Opening = Callable[[Any], Iterable[tuple[int, str, str]]]
"""A function from the state after set-up to the seat, the pile and the id of each deal."""


@dataclass(frozen=True)
class Choice:
    """Actions by which a seat goes for a component. The lab's experiment forces or forbids them."""

    actions: tuple[str, ...] = ("",)
    """How their names begin. `*` stands for the component's id, as in `keep *`."""
    aim: Aim | None = None
    """For names without the id. By default the lab tries the action, and listens for `taken`."""
    verb: str = ""
    """What the report calls it, if not the section's verb."""
    recurs: bool = False
    """Whether a seat meets it turn after turn, so that it goes without for one turn only."""
    steps: bool = False
    """Whether it takes several such actions, as with dice. All of one turn are then forced."""
    vital: bool = False
    """Whether going without it for good spoils a game, as with a whole track. The lab then does
    that seldom, and to a team for one turn only."""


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
    needs_use: bool = False
    """Whether each is meant to be `used`, so that one that is taken and left unused is dead."""
    choices: tuple[Choice, ...] | None = None
    """By default, any action that leads straight to `taken` is one, and any `taken` during
    set-up is a deal. Naming the actions is quicker."""
    dealt: tuple[str, ...] = ()
    """Events in which chance hands a seat one. Their `origin` tells the piles apart."""
    opening: Opening | None = None
    """The deals of set-up that no event tells of."""
    options: Callable[[Any, list[str]], dict[str, object]] | None = None
    """From the pack's components and some ids, the game's options that bring those into play.
    Each must exist in every mode."""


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
