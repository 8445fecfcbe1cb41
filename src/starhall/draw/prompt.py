"""What a seat can click now. The page's script knows no game: it only follows these.

A *spot* is an element of the board with `data-spot="NAME"`; no two share a name. A *selection*
is what a seat has picked on the way to a gesture. The page keeps it and hands it back, so a
board must ignore any word in it that no longer fits.

A move makes dozens of controls, and a frozen dataclass is several times slower to make. Treat them
as frozen all the same.
"""

from dataclasses import dataclass, field

Selection = tuple[str, ...]


@dataclass(unsafe_hash=True)
class Control:
    """What a click does: play a gesture or, with no actions, change the selection."""

    hint: str
    """What the click would yield. It is the tooltip, and joins the control's accessible name."""
    actions: tuple[str, ...] = ()
    select: Selection = ()
    warning: str = ""
    """What would be wasted. The page asks before it plays the gesture."""
    badge: str = ""
    """A few characters shown on the spot, such as `+2`."""
    marks: tuple[str, ...] = ()
    """Other spots that light up on hover or focus, such as where a move would end."""


@dataclass(unsafe_hash=True)
class Button:
    """A control in the prompt bar. `picture` is trusted markup shown beside or for the label."""

    label: str
    control: Control
    primary: bool = False
    picture: str = ""
    final: bool = False
    """It gives something up for good, as Pass does. It stands last, and ignores a stray tap."""


@dataclass(frozen=True)
class Prompt:
    """One sentence on whose decision it is and what it is, and all the ways to answer it."""

    text: str
    buttons: list[Button] = field(default_factory=list)
    """About four at most. The table adds Undo."""
    choices: list[Button] = field(default_factory=list)
    """A tray of pictures, for picking something that is not on the board, such as a die's face."""
    spots: dict[str, Control] = field(default_factory=dict)
    selected: tuple[str, ...] = ()
    """The spots that show as picked."""
    why_not: dict[str, str] = field(default_factory=dict)
    """For spots that a player may try and cannot use now, the reason."""
    area: str = ""
    """The area that the decision is about. With none, one that holds its spots is opened."""

    def controls(self) -> list[Control]:
        """Everything that can be clicked."""
        return [*self.spots.values(), *(each.control for each in self.buttons + self.choices)]
