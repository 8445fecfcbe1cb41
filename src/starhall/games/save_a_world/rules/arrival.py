"""The Arrival: the Laser fires, then the Shield rises, and failing both the Evac is pivotal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.games.save_a_world.rules import bag, emit, names, scoring
from starhall.games.save_a_world.rules.names import ASTEROID, EVAC, LASER, NONE, SHIELD

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def arrive(state: WorldState) -> None:
    """Find the pivotal project, and end the game."""
    state.phase = names.ARRIVAL
    emit.opened(state, NONE)
    state.pivotal = _find_pivotal(state)
    emit.pivotal(state)
    state.beat()
    state.finish(names.PROJECTS[state.pivotal])
    if state.listener is not None:
        scoring.announce(state)


def _find_pivotal(state: WorldState) -> int:
    if _attempt(state, LASER):
        return LASER
    bag.return_tray(state)
    for spot, hole in state.fractures(state.filled(LASER)):
        cube = state.meters[LASER][spot]
        state.set_spot(LASER, spot, NONE)
        state.set_spot(SHIELD, hole, cube)
        emit.fracture(state, cube, spot, hole)
    state.beat()
    return SHIELD if _attempt(state, SHIELD) else EVAC


def _attempt(state: WorldState, project: int) -> bool:
    """Draw cube by cube. The project's own colour and the Asteroid cubes fill its meter."""
    emit.attempt(state, project)
    state.beat()
    for number in range(min(state.rules.arrival_draws, sum(state.bag))):
        cube = bag.draw(state)
        helps = cube in (project, ASTEROID)
        spot = bag.fill(state, project, cube) if helps else NONE
        if spot == NONE:
            state.tray = [*state.tray, cube]
        emit.arrival_cube(state, cube, project, spot, number + 1)
        state.beat()
    if state.holes(project):
        emit.fell_short(state, project)
        state.beat()
    return state.holes(project) == 0
