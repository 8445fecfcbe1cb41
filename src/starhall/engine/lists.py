"""Lists that clones share, and that are therefore replaced instead of changed."""

from typing import Final, TypeVar

T = TypeVar("T")

NOTHING: Final[list[int]] = []
"""Stands for every such list that is empty."""


def with_item(items: list[int], item: int) -> list[int]:
    """A new sorted list with one more item."""
    longer = items.copy()
    position = len(items)
    while position > 0 and items[position - 1] > item:
        position -= 1
    longer.insert(position, item)
    return longer


def without(items: list[int], item: int) -> list[int]:
    """A new list with one item fewer."""
    shorter = items.copy()
    shorter.remove(item)
    return shorter


def replaced(items: list[T], position: int, item: T) -> list[T]:
    """A new list with one item changed."""
    changed = items.copy()
    changed[position] = item
    return changed


def holds(items: list[int], item: int) -> bool:
    """`in`, for which compiled code would first make an object of the item."""
    for each in items:  # noqa: SIM110
        if each == item:
            return True
    return False
