"""Completing nebulae, and creating advanced life on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.games.crafting_the_cosmos.rules import events, modifiers, powers, triggers
from starhall.games.crafting_the_cosmos.rules.chart import Hexagon, count, names
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import (
    NEBULA_POINTS,
    NONE,
    NUM_COLOURS,
    PROTO,
    STARS,
    place,
)
from starhall.games.crafting_the_cosmos.rules.parts import Nebula
from starhall.games.crafting_the_cosmos.rules.placing import corners
from starhall.games.crafting_the_cosmos.rules.shaping import Remove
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
        eased = eased_points(state, self.seat, hexagon) if rules.modified else None
        points = nebula.points if eased is None else eased
        player.add_points(NEBULA_POINTS, points)
        star = player.galaxy.take_star(corner.bit)
        player.galaxy.completed |= hexagon.bit
        if state.listener:
            facts: events.Complete = {
                "nebula": nebula.name,
                "space": hexagon.name,
                "points": points,
                "star": STARS[star],
                "corner": corner.name,
            }
            origin, target = place(self.seat, hexagon.name), place(self.seat, "score")
            events.COMPLETE.emit(state, self.seat, facts, origin, target)
        state.latest = self.hexagon
        state.touch(self.seat, star, corner.index)
        powers.trigger(state, self.seat, triggers.COMPLETE_LEVEL, nebula.level)
        powers.trigger(state, self.seat, triggers.COMPLETE)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(-2 - self.hexagon)


def can_complete(rules: CraftGame, galaxy: Galaxy, hexagon: Hexagon) -> bool:
    """Whether the hexagon holds an unscored nebula with all the stars that it asks for."""
    nebula = galaxy.nebulae[hexagon.index]
    if nebula == NONE or galaxy.completed & hexagon.bit:
        return False
    return galaxy.missing(rules.nebulae[nebula], hexagon) == 0


def eased_points(state: CraftState, seat: int, hexagon: Hexagon) -> int | None:
    """What an unscored nebula would score with the help of the seat's powers, if it can."""
    galaxy = state.players[seat].galaxy
    placed = galaxy.nebulae[hexagon.index]
    if placed == NONE or galaxy.completed & hexagon.bit or not galaxy.stars() & hexagon.corners:
        return None
    nebula = state.rules.nebulae[placed]
    swaps = modifiers.in_force(state, seat, modifiers.COUNTS_AS)
    missing = shortfall(galaxy, nebula, hexagon, swaps, 0)
    losses = sorted([args[0] for args in modifiers.in_force(state, seat, modifiers.MISSING_STAR)])
    return max(nebula.points - sum(losses[:missing]), 0) if missing <= len(losses) else None


def shortfall(
    galaxy: Galaxy, nebula: Nebula, hexagon: Hexagon, swaps: list[list[int]], waived: int
) -> int:
    """The stars still needed, if each swap's first colour counts as its second.

    So many may be `waived`, but never the one that completing discards.
    """
    spare = [
        int(count(galaxy.stars_of(colour) & hexagon.corners)) - nebula.needs[colour]
        for colour in range(NUM_COLOURS)
    ]
    for swap in swaps:
        lent = max(min(spare[swap[0]], -spare[swap[1]]), 0)
        spare[swap[0]] -= lent
        spare[swap[1]] += lent
    missing = -sum([min(each, 0) for each in spare]) - waived
    least = 0 if galaxy.stars() & hexagon.corners else 1
    return max(missing - int(count(galaxy.supernovae & hexagon.corners)), least)


def eased_advance(state: CraftState, seat: int, hexagon: Hexagon) -> bool:
    """Whether the seat's powers make up for the life that a completed nebula lacks."""
    galaxy = state.players[seat].galaxy
    bare = int(count(hexagon.sides & ~galaxy.life()))
    ready = galaxy.completed & ~galaxy.advanced & hexagon.bit != 0
    return ready and bare <= modifiers.change(state, seat, modifiers.FEWER_SIDES)


def advance(state: CraftState, seat: int, hexagon: Hexagon) -> None:
    """Create advanced life.

    Nobody sees the token's value until the game ends, so it is not drawn until then.
    """
    galaxy = state.players[seat].galaxy
    consumed = galaxy.consumed(hexagon)
    kept = modifiers.change(state, seat, modifiers.KEEP_LIFE)
    to_pick = int(count(consumed)) - kept if kept else 0
    if kept:
        consumed = 0
    galaxy.proto &= ~consumed
    galaxy.advanced |= hexagon.bit
    if more := modifiers.change(state, seat, modifiers.LIFE_DRAWS):
        state.players[seat].life_draws = [*state.players[seat].life_draws, 1 + more]
    if state.listener:
        nebula = state.rules.nebula_names[galaxy.nebulae[hexagon.index]]
        sides = names(state.rules.chart.sides, consumed)
        facts = events.Advance(nebula=nebula, space=hexagon.name, consumed=sides)
        events.ADVANCE.emit(state, seat, facts, "life-supply", place(seat, hexagon.name))
    state.latest = hexagon.index
    powers.trigger(state, seat, triggers.ADVANCE)
    if to_pick > 0:
        state.push(Remove(seat, PROTO, to_pick, NONE, hexagon.index))
