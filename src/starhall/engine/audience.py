"""An audience is the set of seats that know something, as one bit a seat."""

from typing import Final

NOBODY: Final = 0
EVERYONE: Final = -1
"""Every seat, and spectators too."""


def only(seat: int) -> int:
    """The audience of one seat. Join audiences with `|`."""
    return 1 << seat


def knows(audience: int, seat: int | None) -> bool:
    """Whether a seat, or a spectator (`None`), belongs to the audience."""
    if seat is None:
        return audience == EVERYONE
    return audience & only(seat) != 0
