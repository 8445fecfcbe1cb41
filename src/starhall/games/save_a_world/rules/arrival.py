"""The Arrival: the Laser fires, then the Shield rises, and failing both the Evac is pivotal."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.audience import EVERYONE
from starhall.engine.steps import Step
from starhall.games.save_a_world.rules import bag, events, names, scoring
from starhall.games.save_a_world.rules.names import (
    ASTEROID,
    CUBES,
    EVAC,
    LASER,
    NONE,
    PROJECTS,
    SHIELD,
)

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


@final
class Arrive(Step["WorldState"]):
    """Find the pivotal project. Cards that score by hand do so next."""

    def run(self, state: WorldState) -> None:
        state.tidy()
        state.phase = names.ARRIVAL
        if state.listener:
            facts = events.Turn(phase=names.PHASES[state.phase], round=state.round)
            events.TURN.emit(state, NONE, facts)
        state.pivotal = _find_pivotal(state)
        ending = PROJECTS[state.pivotal]
        if state.listener:
            events.PIVOTAL.emit(state, NONE, {"project": ending}, "", f"track-{ending}")
        state.beat()
        state.push(Finish())
        if state.rules.has_extras:
            _score_by_hand(state)


@final
class Finish(Step["WorldState"]):
    """End the game."""

    def run(self, state: WorldState) -> None:
        state.finish(PROJECTS[state.pivotal])
        if state.listener:
            scoring.announce(state)


def _score_by_hand(state: WorldState) -> None:
    rules = state.rules
    for seat in range(rules.num_seats - 1, -1, -1):
        state.reveal(state.players[seat].hand, EVERYONE)
        species = [rules.designs[face].source for face in scoring.owned_species(state, seat)]
        for source in species + scoring.end_sources(state, seat):
            state.end_by_hand(seat, rules.lines[source], source)


def _find_pivotal(state: WorldState) -> int:
    if _attempt(state, LASER):
        return LASER
    bag.return_tray(state)
    for spot, hole in state.fractures(state.filled(LASER)):
        cube = state.meters[LASER][spot]
        state.set_spot(LASER, spot, NONE)
        state.set_spot(SHIELD, hole, cube)
        if state.listener:
            facts = events.Fracture(cube=CUBES[cube], spot=spot + 1, to=hole + 1)
            events.FRACTURE.emit(state, NONE, facts, "meter-laser", "meter-shield")
    state.beat()
    return SHIELD if _attempt(state, SHIELD) else EVAC


def _attempt(state: WorldState, project: int) -> bool:
    """Draw cube by cube. The project's own colour and the Asteroid cubes fill its meter."""
    if state.listener:
        events.ATTEMPT.emit(state, NONE, _meter(state, project), "", f"meter-{PROJECTS[project]}")
    state.beat()
    for number in range(min(state.rules.arrival_draws, sum(state.bag))):
        cube = bag.draw(state)
        helps = cube in (project, ASTEROID)
        spot = bag.fill(state, project, cube) if helps else NONE
        if spot == NONE:
            state.tray = [*state.tray, cube]
        if state.listener:
            facts: events.ArrivalCube = {
                "cube": CUBES[cube],
                "project": PROJECTS[project],
                "spot": spot + 1,
                "number": number + 1,
                "needs": state.holes(project),
            }
            target = "tray" if spot == NONE else f"meter-{PROJECTS[project]}"
            events.ARRIVAL_CUBE.emit(state, NONE, facts, "bag", target)
        state.beat()
    if state.listener and state.holes(project):
        events.FELL_SHORT.emit(state, NONE, _meter(state, project))
        state.beat()
    return state.holes(project) == 0


def _meter(state: WorldState, project: int) -> events.Meter:
    return {"project": PROJECTS[project], "needs": state.holes(project)}
