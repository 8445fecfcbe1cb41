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
    "last-absorbed",
    "last-feature",
    "barred-feature",
    "rebate",
    "completed",
    "placed",
    "last-cell",
    "last-deck",
    "taken-kinds",
    "spent-h",
    "spent-c",
    "spent-o",
    "spent-n",
    "spent-fe",
    "spent-asteroid",
    "extra-actions",
    "extra-actions-taken",
    "lost-actions",
    "stays",
    "goes-first",
    "borrowed",
    "claimed",
    "second-event",
    "phase-temperature",
    "purchases",
    "shielded",
    "anticlockwise",
    "banked",
    "reserve",
    "kept-h",
    "kept-c",
    "kept-o",
    "kept-n",
    "kept-fe",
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
LAST_ABSORBED: Final = 18
LAST_FEATURE: Final = 19
BARRED_FEATURE: Final = 20
REBATE: Final = 21
"""Set while the improvement under way may still leave out an element."""
COMPLETED: Final = 22
PLACED: Final = 23
LAST_CELL: Final = 24
LAST_DECK: Final = 25
"""Names the deck whose card the last purchase, by anyone, turned up."""
TAKEN_KINDS: Final = 26
"""One bit for each token that `take-different` has taken."""
SPENT_KINDS: Final = 27
"""The first of six notes: each token that was paid for the last improvement."""
EXTRA: Final = 33
"""The notes before this one last for a turn, and the others for a round."""
EXTRA_TAKEN: Final = 34
LOST: Final = 35
STAYS: Final = 36
GOES_FIRST: Final = 37
BORROWED: Final = 38
"""Names the microorganism whose power is on loan."""
CLAIMED: Final = 39
SECOND_EVENT: Final = 40
PHASE_TEMPERATURE: Final = 41
"""Names where the marker stood as the phase began, once it has moved."""
PURCHASES: Final = 42
SHIELDED: Final = 43
ANTICLOCKWISE: Final = 44
BANKED: Final = 45
"""Points for the end. This note and those after it last for the game."""
RESERVE: Final = 46
KEPT_KINDS: Final = 47
"""The first of five notes: each element that lies in the player's collection."""


def read(player: Player, note: int) -> int:
    """A note's value."""
    return player.notes[note] if player.notes else 0


def write(player: Player, note: int, value: int) -> None:
    """Set a note."""
    if player.notes and player.notes[note] != value:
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
            if not player.notes or _has_any(player.notes, count):
                player.notes = [0] * count + player.notes[count:]


def _has_any(notes: list[int], count: int) -> bool:
    for note in range(count):  # noqa: SIM110 (a generator is slow when compiled)
        if notes[note]:
            return True
    return False
