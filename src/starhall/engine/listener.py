"""Whoever wants to know what happens in a state."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from starhall.engine.events import Event

if TYPE_CHECKING:
    from starhall.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens in a state. Clones have none, so searches pay nothing for events."""

    def hear(self, event: Event) -> None:
        """Something happened."""

    def beat(self, state: "State") -> None:
        """The state shows a moment worth a frame of animation."""

    def boundary(self, state: "State") -> None:
        """The state is between turns, or has just ended."""
