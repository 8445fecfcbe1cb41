"""Completing nebulae, and creating advanced life on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.games.crafting_the_cosmos.rules import events, powers, triggers
from starhall.games.crafting_the_cosmos.rules.chart import Hexagon, names
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import NEBULA_POINTS, NONE, STARS, place
from starhall.games.crafting_the_cosmos.rules.placing import corners
from starhall.games.crafting_the_cosmos.rules.steps import Pick

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class Complete(Pick):
    """Score the nebula in `hexagon`, and discard any one star on its corners."""

    def __init__(self, seat: int, hexagon: int) -> None:
        self.seat = seat
        self.hexagon = hexagon

    def actions(self, state: CraftState) -> list[int]:
        around = state.rules.chart.hexagons[self.hexagon].corners
        return corners(state, state.players[self.seat].galaxy.stars() & around)

    def apply(self, state: CraftState, action: int) -> None:
        rules = state.rules
        hexagon = rules.chart.hexagons[self.hexagon]
        corner = rules.chart.corners[rules.do.corner.first(action)]
        player = state.players[self.seat]
        nebula = rules.nebulae[player.galaxy.nebulae[self.hexagon]]
        player.add_points(NEBULA_POINTS, nebula.points)
        star = player.galaxy.take_star(corner.bit)
        player.galaxy.completed |= hexagon.bit
        if state.listener:
            facts: events.Complete = {
                "nebula": nebula.name,
                "space": hexagon.name,
                "points": nebula.points,
                "star": STARS[star],
                "corner": corner.name,
            }
            origin, target = place(self.seat, hexagon.name), place(self.seat, "score")
            events.COMPLETE.emit(state, self.seat, facts, origin, target)
        powers.trigger(state, self.seat, triggers.COMPLETE)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(-2 - self.hexagon)


def can_complete(rules: CraftGame, galaxy: Galaxy, hexagon: Hexagon) -> bool:
    """Whether the hexagon holds an unscored nebula with all the stars that it asks for."""
    nebula = galaxy.nebulae[hexagon.index]
    if nebula == NONE or galaxy.completed & hexagon.bit:
        return False
    return galaxy.missing(rules.nebulae[nebula], hexagon) == 0


def advance(state: CraftState, seat: int, hexagon: Hexagon) -> None:
    """Create advanced life.

    Nobody sees the token's value until the game ends, so it is not drawn until then.
    """
    galaxy = state.players[seat].galaxy
    consumed = galaxy.consumed(hexagon)
    galaxy.proto &= ~consumed
    galaxy.advanced |= hexagon.bit
    if state.listener:
        nebula = state.rules.nebula_names[galaxy.nebulae[hexagon.index]]
        sides = names(state.rules.chart.sides, consumed)
        facts = events.Advance(nebula=nebula, space=hexagon.name, consumed=sides)
        events.ADVANCE.emit(state, seat, facts, "life-supply", place(seat, hexagon.name))
    powers.trigger(state, seat, triggers.ADVANCE)
