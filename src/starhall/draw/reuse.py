"""Saves working out again what a move has left as it was.

A `Memory` belongs to one reader of one table. It holds the last result of each
call, so it passes nothing between seats and does not grow.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextvars import ContextVar
from functools import wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar

from starhall.locale import language

P = ParamSpec("P")
T = TypeVar("T")

PLAYERS = "players"
"""The field of a view whose entries are followed field by field too."""
_ABSENT = object()

_memory: ContextVar["Memory | None"] = ContextVar("memory", default=None)


class Memory:
    """What the functions that ran for one reader left for their next run."""

    def __init__(self) -> None:
        self.notes: dict[Hashable, Any] = {}
        self.calls: dict[Hashable, int] = {}
        self._language = language()

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Call a function with this memory."""
        self.calls.clear()
        if self._language != language():
            self._language, self.notes = language(), {}
        token = _memory.set(self)
        try:
            return work(*arguments)
        finally:
            _memory.reset(token)


def notes() -> dict[Hashable, Any]:
    """Where to leave something for the same reader's next time. Without a memory, it is lost."""
    memory = _memory.get()
    return {} if memory is None else memory.notes


def reused(function: Callable[P, T]) -> Callable[P, T]:
    """Give a pure function's last result again while its arguments are equal.

    Of an argument called `view`, only the fields that the function read must be. Nobody may change
    an argument or the result, and the result may not hold the view or a whole player.
    """
    names = list(signature(function).parameters)
    at = names.index("view") if "view" in names else None
    call: Callable[..., T] = function

    @wraps(function)
    def reusing(*arguments: Any, **named: Any) -> T:
        memory = _memory.get()
        if memory is None or named:
            return call(*arguments, **named)
        # The third call of one run is compared with the third of the last.
        number = memory.calls[function] = memory.calls.get(function, 0) + 1
        given = arguments if at is None else arguments[:at] + arguments[at + 1 :]
        last: tuple[object, _Reading | None, T] | None = memory.notes.get((function, number))
        if last and last[0] == given and (at is None or last[1].holds_for(arguments[at])):  # type: ignore[union-attr]
            return last[2]
        if at is None:
            reading, result = None, call(*arguments)
        else:
            reading = _Reading(arguments[at])
            result = call(*given[:at], reading, *given[at:])
            reading.close()
        memory.notes[function, number] = given, reading, result
        return result

    return reusing


class _Reading(Mapping[str, Any]):
    """Stands for a view or a player in it, and notes the fields that are read."""

    __slots__ = ("_players", "_read", "_source", "_whole")

    def __init__(self, source: Mapping[str, Any]) -> None:
        self._source = source
        self._read: dict[str, Any] = {}
        self._players: list[_Reading] | None = None
        self._whole: Mapping[str, Any] | None = None

    def __getitem__(self, key: str) -> Any:
        if key == PLAYERS:
            self._players = self._players or [_Reading(each) for each in self._source[key]]
            return self._players
        value = self._read[key] = self._source.get(key, _ABSENT)
        if value is _ABSENT:
            raise KeyError(key)
        return value

    def get(self, key: str, default: Any = None) -> Any:
        if key == PLAYERS:
            return self[key]
        value = self._read[key] = self._source.get(key, _ABSENT)
        return default if value is _ABSENT else value

    def __iter__(self) -> Iterator[str]:
        self._whole = self._source
        return iter(self._source)

    def __len__(self) -> int:
        self._whole = self._source
        return len(self._source)

    def __bool__(self) -> bool:
        return True

    def close(self) -> None:
        """Let go of the view. If a result has kept this, reading it fails and is never stale."""
        del self._source
        for player in self._players or ():
            player.close()

    def holds_for(self, view: Mapping[str, Any]) -> bool:
        """Whether all that was read is the same in another view."""
        if self._whole is not None:
            return view == self._whole
        for key, value in self._read.items():
            if view.get(key, _ABSENT) != value:
                return False
        return not self._players or all(map(_Reading.holds_for, self._players, view[PLAYERS]))
