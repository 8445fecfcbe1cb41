"""The type of a view: all that one seat may know, as JSON-ready data."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict, TypeVar

View = dict[str, Any]
"""Any game's view, for code that knows no game."""

V = TypeVar("V", bound=Mapping[str, Any], default=View, covariant=True)
"""One game's view: a `TypedDict` that extends `CommonView` by what its `view` function gives."""


class CommonView(TypedDict):
    """What the engine puts into every game's view."""

    seat: int | None
    """Whose view it is. None for a spectator."""
    acting: int | None
    """The seat that owes a decision."""
    over: bool
    ending: str
    winners: list[int]
    scores: list[int]
    breakdown: list[dict[str, int]]
    """Each seat's score by category."""
