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
    "other-token",
    "that-rival",
    "scattered",
    "discarded-h",
    "discarded-c",
    "discarded-o",
    "discarded-n",
    "discarded-fe",
    "discarded-asteroid",
    "extra-actions",
    "extra-actions-taken",
    "lost-actions",
    "stays",
    "goes-first",
    "borrowed",
    "claimed",
    "second-event",
    "phase-temperature",
    "banked",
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
"""The token that the last trigger was about. Such a note is one more than what it names."""
OTHER_TOKEN: Final = 9
THAT_RIVAL: Final = 10
SCATTERED: Final = 11
DISCARDED_KINDS: Final = 12
"""The first of six notes, one for each token: discarded, and not yet taken back."""
EXTRA: Final = 18
"""The notes before this one last for a turn, and the others for a round."""
EXTRA_TAKEN: Final = 19
LOST: Final = 20
STAYS: Final = 21
GOES_FIRST: Final = 22
BORROWED: Final = 23
"""Names the microorganism whose power is on loan."""
CLAIMED: Final = 24
SECOND_EVENT: Final = 25
PHASE_TEMPERATURE: Final = 26
"""Names where the marker stood as the phase began, once it has moved."""
BANKED: Final = 27
"""Points for the end. This note lasts for the game."""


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
