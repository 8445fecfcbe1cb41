"""The digest by which a search merges craft phases that differ only in the order of their steps."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from starhall.engine.audience import knows
from starhall.engine.fingerprint import Fingerprint
from starhall.games.crafting_the_cosmos.rules.names import NONE
from starhall.games.crafting_the_cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

HALF: Final = 30


def mark(state: "CraftState", digest: Fingerprint) -> None:
    """Add the position as the current seat knows it. The order of buried cards is left out."""
    viewer = state.current_seat
    for player in state.players:
        _mark_player(player, digest)
        digest.add(len(player.hand))
        seen = 0
        for card in player.hand:
            if viewer != NONE and knows(card.known, viewer):
                seen += 1 << (7 * card.face)
        digest.add(seen)
    tray, supply = state.tray, state.supply
    digest.add_all(state.black)
    digest.add_all(tray.stars)
    digest.add(tray.life)
    digest.add_all(tray.nebulae)
    digest.add_all(supply.display)
    digest.add_all(supply.discards)
    digest.add(len(state.offer))
    digest.add(state.crystals)
    digest.add(state.goal)
    digest.add(state.active)
    state.mark_uses(digest)


def _mark_player(player: Player, digest: Fingerprint) -> None:
    galaxy = player.galaxy
    _mark_spaces(galaxy.hydrogen, digest)
    _mark_spaces(galaxy.oxygen, digest)
    _mark_spaces(galaxy.helium, digest)
    _mark_spaces(galaxy.carbon, digest)
    _mark_spaces(galaxy.supernovae, digest)
    _mark_spaces(galaxy.proto, digest)
    _mark_spaces(galaxy.stable, digest)
    digest.add(galaxy.completed)
    digest.add(galaxy.advanced)
    digest.add_all(galaxy.nebulae)
    digest.add_all(player.sliders)
    digest.add_all(player.slots)
    digest.add(player.marble)
    digest.add(player.crystal)
    digest.add(player.charged)
    digest.add(player.discharges)
    digest.add(player.score())


def _mark_spaces(members: i64, digest: Fingerprint) -> None:
    digest.add(members & ((1 << HALF) - 1))
    digest.add(members >> HALF)
