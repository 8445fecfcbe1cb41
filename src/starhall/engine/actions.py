"""A game declares its actions once, by name; the ids are derived."""

from collections.abc import Sequence
from typing import final

from starhall.engine.errors import IllegalAction, quote, unknown


@final
class Family:
    """The actions of one verb, with one or two arguments, each a position in a list of words."""

    def __init__(self, start: int, end: int, width: int) -> None:
        self.start = start
        self.end = end
        self.width = width

    def of(self, first: int) -> int:
        """The id of an action with one argument."""
        return self.start + first

    def pair(self, first: int, second: int) -> int:
        """The id of an action with two arguments."""
        return self.start + first * self.width + second

    def has(self, action: int) -> bool:
        """Whether the action is of this verb."""
        return self.start <= action < self.end

    def first(self, action: int) -> int:
        """The action's first, or only, argument."""
        return (action - self.start) // self.width

    def second(self, action: int) -> int:
        """The action's second argument."""
        return (action - self.start) % self.width


@final
class ActionSpace:
    """Every action of a game, with the stable names that records store."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.ids: dict[str, int] = {}

    def single(self, name: str) -> int:
        """Declare an action without arguments."""
        if name in self.ids:
            raise ValueError(f"The action {name!r} is declared twice.")
        self.ids[name] = len(self.names)
        self.names.append(name)
        return self.ids[name]

    def family(self, verb: str, first: Sequence[str], second: Sequence[str] = ()) -> Family:
        """Declare `verb A`, or `verb A B`, for every word A in `first` and B in `second`."""
        start = len(self.names)
        endings = [f" {word}" for word in second] or [""]
        for word in first:
            for ending in endings:
                self.single(f"{verb} {word}{ending}")
        return Family(start, len(self.names), len(endings))

    def name(self, action: int) -> str:
        """The name of an id."""
        if not 0 <= action < len(self.names):
            last = len(self.names) - 1
            raise IllegalAction(f"Unknown action {quote(action)}. Ids run from 0 to {last}.")
        return self.names[action]

    def parse(self, name: str) -> int:
        """The id of a name, whatever its letter case and spacing."""
        action = self.ids.get(name)
        if action is None:
            action = self.ids.get(" ".join(name.lower().split()))
        if action is None:
            raise IllegalAction(unknown("action", name, self.names))
        return action
