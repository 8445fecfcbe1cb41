"""Set-up, with the choices that open a co-op game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import replaced
from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import aliens, events, ships
from starhall.games.cosmic_run.rules.names import COOP_LANES, FROM_START, NONE, RACE_PLANET, TOOLS

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


MOST_SWAPS: Final = 12
"""Enough to reach any layout, and a limit so that set-up ends."""


def set_up(state: Run) -> None:
    """Hand out VP, crystals and head starts, and deal the alien row."""
    rules = state.rules
    aliens.refill_row(state)
    if rules.is_coop:
        state.score(0, rules.starting_vp, FROM_START)
        for planet in state.planets:
            first = planet.number * COOP_LANES
            planet.owners = [(first + lane) % rules.num_seats for lane in range(COOP_LANES)]
        if rules.num_seats > COOP_LANES:
            state.push(LayOutShips(0, 0))
        state.plan([ChooseTool(seat) for seat in range(rules.num_seats)])
        return
    state.planets[RACE_PLANET].spaces = [seat + 1 for seat in range(rules.num_seats)]
    for seat, player in enumerate(state.players):
        state.score(seat, rules.starting_vp + rules.seat_vp[seat], FROM_START)
        player.crystals = seat + 1
        if seat > 0:
            ships.move(state, state.planets[seat - 1], seat, 1)


@final
class ChooseTool(Decision["Run"]):
    """Take one of the Tool cards that are left."""

    def actions(self, state: Run) -> list[int]:
        taken = [player.tool for player in state.players]
        return [state.rules.do.tool.of(tool) for tool in range(len(TOOLS)) if tool not in taken]

    def apply(self, state: Run, action: int) -> None:
        tool = state.rules.do.tool.first(action)
        state.players[self.seat].tool = tool
        if state.listener:
            facts = events.ToolChosen(tool=TOOLS[tool])
            events.TOOL_CHOSEN.emit(state, self.seat, facts, "supply", f"seat-{self.seat}")


@final
class LayOutShips(Decision["Run"]):
    """Swap ships between tracks, always keeping two colours on each, and then launch."""

    def __init__(self, seat: int, swaps: int) -> None:
        super().__init__(seat)
        self.swaps = swaps

    def actions(self, state: Run) -> list[int]:
        do = state.rules.do
        legal = [do.launch]
        owners = [owner for planet in state.planets for owner in planet.owners]
        if self.swaps < MOST_SWAPS:
            for ship, owner in enumerate(owners):
                here = state.planets[ship // COOP_LANES].owners
                for other in range(ship + 1, len(owners)):
                    there = state.planets[other // COOP_LANES].owners
                    if owner not in there and owners[other] not in here:
                        legal.append(do.swap.pair(ship, other))
        return legal

    def apply(self, state: Run, action: int) -> None:
        do = state.rules.do
        if action == do.launch:
            if state.listener:
                owners = [planet.owners.copy() for planet in state.planets]
                events.LAUNCHED.emit(state, NONE, {"owners": owners})
            return
        first, lane = divmod(do.swap.first(action), COOP_LANES)
        second, other_lane = divmod(do.swap.second(action), COOP_LANES)
        here, there = state.planets[first], state.planets[second]
        owner = here.owners[lane]
        here.owners = replaced(here.owners, lane, there.owners[other_lane])
        there.owners = replaced(there.owners, other_lane, owner)
        state.push(LayOutShips(self.seat, self.swaps + 1))

    def waits(self, state: Run) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.swaps)
