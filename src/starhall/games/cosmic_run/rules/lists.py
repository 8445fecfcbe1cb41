"""A position's lists that seldom change are replaced, never edited, so clones can share them."""

from typing import Final

NOTHING: Final[list[int]] = []


def without(items: list[int], item: int) -> list[int]:
    """A new list that lacks an item."""
    return [each for each in items if each != item]


def replaced(items: list[int], position: int, item: int) -> list[int]:
    """A new list with one item changed."""
    changed = items.copy()
    changed[position] = item
    return changed
