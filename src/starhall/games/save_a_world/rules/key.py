"""A position as a digest for the search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.audience import knows
from starhall.engine.fingerprint import Fingerprint
from starhall.games.save_a_world.rules.names import NONE, PROJECTS

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def mark(state: WorldState, digest: Fingerprint) -> None:
    """All that can still matter and that the current seat knows. Cards count in any order."""
    viewer = None if state.current_seat == NONE else state.current_seat
    for player in state.players:
        digest.add_all(player.stock)
        digest.add_all(player.baselines)
        digest.add_all(player.active)
        digest.add_all(player.spent)
        digest.add_all(player.ready)
        digest.add_all(player.placed)
        digest.add_all(player.techs)
        digest.add_all(player.steps)
        digest.add_all(sorted(player.discards))
        seen = [card.face for card in player.hand if knows(card.known, viewer)]
        digest.add_all(sorted(seen))
        digest.add(len(player.hand))
        digest.add(player.vp())
        digest.add(int(player.passed))
    for rows in (state.displays, state.orders):
        for row in rows:
            digest.add_all(row)
    for project in range(len(PROJECTS)):
        digest.add(state.holes(project))
    digest.add_all(state.bag)
    digest.add_all(state.tiles)
    digest.add_all(state.facilities)
    digest.add_all(state.simu_played)
    digest.add_all(sorted(state.fresh))
    digest.add(state.asteroid)
    digest.add(state.round)
    digest.add(state.badge)
    happenings = state.occurred | state.standing
    digest.add(happenings >> 30)
    digest.add(happenings & (1 << 30) - 1)
    state.mark_uses(digest)
