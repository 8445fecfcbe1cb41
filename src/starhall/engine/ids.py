"""Rules number their components. Views, events and snapshots show them by their ids."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

T = TypeVar("T")

NONE: Final = -1
"""The number in an empty place."""


def id_of(ids: Sequence[str], number: int) -> str | None:
    """The id of what a place holds, or None if it is empty."""
    return None if number == NONE else ids[number]


def number_of(ids: Sequence[str], key: str | None) -> int:
    """What `id_of` was given."""
    return NONE if key is None else ids.index(key)


def ids_of(ids: Sequence[str], numbers: Iterable[int]) -> list[str]:
    """The ids of several components."""
    return [ids[number] for number in numbers]


def by_id(ids: Sequence[str], values: Iterable[T]) -> dict[str, T]:
    """A list with one value for each id, as a dictionary."""
    return dict(zip(ids, values, strict=True))
