"""What cards need remembered about a player. A pack without such cards keeps no notes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.lists import replaced
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


NAMES: Final[tuple[str, ...]] = (
    "absorbed",
    "discarded",
    "moved",
    "improved",
    "bought",
    "trashed-points",
    "cheaper",
    "no-purchase",
    "that-token",
    "extra-actions",
    "extra-actions-taken",
    "lost-actions",
    "stays",
    "goes-first",
    "borrowed",
)
ABSORBED: Final = 0
DISCARDED: Final = 1
MOVED: Final = 2
IMPROVED: Final = 3
BOUGHT: Final = 4
TRASHED_POINTS: Final = 5
CHEAPER: Final = 6
NO_PURCHASE: Final = 7
THAT_TOKEN: Final = 8
"""One more than the token that the last trigger was about."""
EXTRA: Final = 9
"""The notes before this one last for a turn, and the others for a round."""
EXTRA_TAKEN: Final = 10
LOST: Final = 11
STAYS: Final = 12
GOES_FIRST: Final = 13
BORROWED: Final = 14
"""One more than the microorganism whose power is on loan."""


def read(player: Player, note: int) -> int:
    """A note's value."""
    return player.notes[note] if player.notes else 0


def write(player: Player, note: int, value: int) -> None:
    """Set a note."""
    if player.notes:
        player.notes = replaced(player.notes, note, value)


def add(player: Player, note: int, amount: int) -> None:
    """Add to a note."""
    if player.notes:
        write(player, note, player.notes[note] + amount)


def grant(state: System, player: Player, note: int, amount: int) -> None:
    """Add to a note that changes what the player may do, and say so."""
    add(player, note, amount)
    if state.listener and amount > 0:
        events.NOTED.emit(state, player.seat, {"note": NAMES[note], "amount": amount})


def forget(state: System, count: int) -> None:
    """Clear everyone's first so many notes."""
    if state.rules.remembers:
        for player in state.players:
            player.notes = [0] * count + player.notes[count:]
