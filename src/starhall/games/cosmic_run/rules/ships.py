"""Moving ships by the dice on their planets, and the tokens that they land on."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.engine.audience import EVERYONE, only
from starhall.engine.steps import Decision, Step
from starhall.games.cosmic_run.rules import (
    events,
    scoring,
)
from starhall.games.cosmic_run.rules.parts import (
    COOP_LANES,
    FROM_TOKENS,
    NONE,
    PLANETS,
    RACE_PLANET,
    SIDES,
    WARP_DRIVE,
    YELLOW,
)
from starhall.games.cosmic_run.rules.pieces import (
    Planet,
    replaced,
    without,
)
from starhall.games.cosmic_run.rules.tally import one_die, tallied

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def steps_earned(state: Run, number: int) -> int:
    """How far the dice on a planet move a ship."""
    turn = state.turn
    tally = turn.tally(number)
    if tally == 0:
        return 0
    if number == RACE_PLANET:
        return white_steps(state) + (turn.faces[YELLOW] if turn.places[YELLOW] == number else 0)
    steps: i64 = 0
    for face in range(i64(1), SIDES + 1):
        steps += tallied(tally, face) // (number + 1)
    return steps


def white_steps(state: Run) -> int:
    """The steps on Planet 6 from all dice but the yellow."""
    turn = state.turn
    whites = turn.tally(RACE_PLANET)
    if turn.places[YELLOW] == RACE_PLANET:
        whites -= one_die(turn.faces[YELLOW])
    steps: i64 = 0
    for face in range(i64(1), SIDES + 1):
        count = tallied(whites, face)
        steps += min(count, 1) if state.rules.distinct_whites else count
    return steps


def has_ship_under_way(state: Run, seat: int) -> bool:
    """Whether a seat has a ship on the track of a planet that is not yet discovered."""
    for planet in state.planets:  # noqa: SIM110 - a generator is slow when compiled
        if not planet.scored and planet.lane_of(seat) != NONE:
            return True
    return False


def move(state: Run, planet: Planet, lane: int, steps: int) -> None:
    """Move a ship, stopping on the planet. The seat that moved it takes a token where it lands."""
    start = planet.spaces[lane]
    end = min(start + steps, state.rules.tracks[planet.number].goal)
    planet.spaces = replaced(planet.spaces, lane, end)
    if planet.number == RACE_PLANET:
        planet.order = [*without(planet.order, lane), lane]
    events.moved(state, planet, lane, start)
    if end in planet.tokens:
        planet.tokens = without(planet.tokens, end)
        gain_token(
            state, planet.owners[lane] if state.active == NONE else state.active, planet, end
        )


def gain_token(state: Run, seat: int, planet: Planet | None, space: int) -> None:
    """Take a token: a secret among rivals, and VP at once in solo and co-op."""
    rules = state.rules
    token = state.tokens.deal(state.chance, EVERYONE if rules.is_team else only(seat))
    state.players[seat].tokens.append(token)
    if rules.is_team:
        state.score(seat, rules.token_values[token.face], FROM_TOKENS)
    events.token_gained(state, seat, token, planet, space)


def own_steps(state: Run, number: int) -> int:
    """The steps on a planet that are left once the Warp Drive has had its share of the dice."""
    steps = steps_earned(state, number)
    warped = state.turn.warped
    if warped == NONE or warped // COOP_LANES != number:
        return steps
    return 0 if number == RACE_PLANET and white_steps(state) == 0 else steps - 1


def own_lane(state: Run, planet: Planet) -> int:
    """The lane of the ship that the active seat moves on a track, or NONE."""
    for ship in state.turn.steered:
        if ship // COOP_LANES == planet.number:
            return ship % COOP_LANES
    return planet.lane_of(state.active)


def ask_which_ships(state: Run) -> None:
    """In co-op, ask about the Warp Drive and then about each track where a seat is helping."""
    seat = state.active
    if state.turn.helping:
        state.plan([ChooseShip(seat, number) for number in range(PLANETS)])
    if state.players[seat].tool == WARP_DRIVE:
        state.push(ChooseWarp(seat))


@final
class ChooseWarp(Decision["Run"]):
    """Spend one step's worth of dice on another seat's ship, or decline."""

    def actions(self, state: Run) -> list[int]:
        do = state.rules.do
        legal = [do.decline]
        for planet in state.planets:
            if steps_earned(state, planet.number) > 0:
                for lane, owner in enumerate(planet.owners):
                    if owner != self.seat:
                        legal.append(do.warp.of(planet.number * COOP_LANES + lane))
        return legal

    def apply(self, state: Run, action: int) -> None:
        if action != state.rules.do.decline:
            state.turn.warped = state.rules.do.warp.first(action)

    def is_partial(self) -> bool:
        return True


@final
class ChooseShip(Decision["Run"]):
    """With no ship of one's own left, choose which ship the dice on a planet move."""

    def __init__(self, seat: int, planet: int) -> None:
        super().__init__(seat)
        self.planet = planet

    def actions(self, state: Run) -> list[int]:
        if own_steps(state, self.planet) == 0:
            return []
        both = range(self.planet * COOP_LANES, (self.planet + 1) * COOP_LANES)
        return [state.rules.do.move.of(ship) for ship in both if ship != state.turn.warped]

    def apply(self, state: Run, action: int) -> None:
        state.turn.steered = [*state.turn.steered, state.rules.do.move.first(action)]

    def is_partial(self) -> bool:
        return True


@final
class MoveShips(Step["Run"]):
    """Move on every track, then score the planets reached. The game's last waits for the end
    of the turn."""

    def run(self, state: Run) -> None:
        turn = state.turn
        for planet in state.planets:
            steps = own_steps(state, planet.number) if turn.is_used(planet.number) else 0
            if steps > 0 and own_lane(state, planet) != NONE:
                move(state, planet, own_lane(state, planet), steps)
        if turn.warped != NONE:
            move(state, state.planets[turn.warped // COOP_LANES], turn.warped % COOP_LANES, 1)
        turn.resolved = True
        state.beat()
        scoring.score_discoveries(state, 1)
