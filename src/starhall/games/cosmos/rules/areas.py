"""The parts of the disk that a card can name."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.effects.tree import ANY
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import tokens, traits
from starhall.games.cosmos.rules.names import NONE
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


REACH: Final = 0
ADJACENT: Final = 1
NEAR: Final = 2
"""Like `ADJACENT`, its number is its distance."""
SAME_ORBIT: Final = 3
NEXT_ORBIT: Final = 4
DISK: Final = 5
"""The named orbits follow. From here on, an area is the same for every player."""


def cells(state: System, player: Player, area: int) -> list[int]:
    """The cells of an area."""
    disk = state.disk
    if area <= NEAR:
        return disk.within[player.cell][traits.reach(state, player) if area == REACH else area]
    home = disk.orbit_of[player.cell].number
    if area < DISK:
        wanted = [home] if area == SAME_ORBIT else [home - 1, home + 1]
    elif area == DISK:
        wanted = [orbit.number for orbit in disk.orbits]
    else:
        wanted = [state.rules.named_orbits[area - DISK - 1]]
    return [cell for cell, orbit in enumerate(disk.orbit_of) if holds(wanted, orbit.number)]


def holding(state: System, player: Player, area: int, token: int) -> list[int]:
    """Those with a token of a kind, or of `ANY`, that no rival guards."""
    lying = state.cells
    found = [c for c in cells(state, player, area) if lying[c] != NONE and token in (ANY, lying[c])]
    return tokens.unguarded(state, player, found)


def empty(state: System, player: Player, area: int) -> list[int]:
    """Those with neither a token nor a body."""
    bare = [cell for cell in cells(state, player, area) if state.cells[cell] == NONE]
    return [cell for cell in bare if tokens.owner_at(state, cell) == NONE]
