"""Drawing cubes, and placing them on the meters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.lists import replaced
from starhall.engine.piles import copies
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.rules.names import CUBES, NONE

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def draw(state: WorldState) -> int:
    """Take one cube from a bag that is not empty."""
    cubes = copies(state.bag)
    cube = cubes[state.chance.pick(state.rules.cube_source, cubes)]
    state.add_to_bag(cube, -1)
    return cube


def fill(state: WorldState, project: int, cube: int) -> int:
    """Put a cube in a meter's leftmost empty spot, and return it; `NONE` if the meter is full."""
    for spot, held in enumerate(state.meters[project]):
        if held == NONE:
            state.set_spot(project, spot, cube)
            return spot
    return NONE


def set_aside(state: WorldState, cube: int) -> None:
    """Take a drawn cube out of the game."""
    state.aside = replaced(state.aside, cube, state.aside[cube] + 1)


def meter(state: WorldState, cube: int, origin: str) -> None:
    """Put a project's cube on its meter, or out of the game if that is full."""
    spot = fill(state, cube, cube)
    if spot == NONE:
        set_aside(state, cube)
    if state.listener:
        name, needs = CUBES[cube], state.holes(cube)
        facts = events.Metered(cube=name, project=name, spot=spot + 1, needs=needs)
        events.METERED.emit(state, NONE, facts, origin, f"meter-{name}")


def return_tray(state: WorldState) -> None:
    """Put the cubes that were drawn and not placed back in the bag."""
    cubes = state.tray
    state.tray = []
    for cube in range(len(CUBES)):
        put_back(state, cube, cubes.count(cube))


def put_back(state: WorldState, cube: int, count: int) -> None:
    """Return drawn cubes of one colour to the bag."""
    if count:
        state.add_to_bag(cube, count)
        if state.listener:
            facts = events.Cubes(cube=CUBES[cube], count=count)
            events.REBAGGED.emit(state, NONE, facts, "tray", "bag")
