"""Moving ships by the dice on their planets, and the tokens that they land on."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.engine.audience import EVERYONE, only
from starhall.engine.lists import replaced, without
from starhall.engine.steps import Decision, Step
from starhall.games.cosmic_run.rules import events, names, scoring
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.tally import tallied

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.game import CosmicRun
    from starhall.games.cosmic_run.rules.state import Run


def steps_earned(state: Run, number: int) -> int:
    """How far the dice on a planet move a ship."""
    turn = state.turn
    tally = turn.tally(number)
    if tally == 0:
        return 0
    yellow = turn.faces[names.YELLOW] if turn.places[names.YELLOW] == number else 0
    return steps_for(state.rules, number, tally, yellow)


def steps_for(rules: CosmicRun, number: int, tally: i64, yellow: i64) -> int:
    """How far a tally of dice moves a ship. `yellow` is that die's face among them, or 0."""
    steps: i64 = 0
    if number != names.RACE_PLANET:
        for face in range(i64(1), names.SIDES + 1):
            steps += tallied(tally, face) // (number + 1)
        return steps
    for face in range(i64(1), names.SIDES + 1):
        whites = tallied(tally, face) - (1 if face == yellow else 0)
        steps += min(whites, 1) if rules.distinct_whites else whites
    return steps + yellow


def dice_short(number: int, tally: i64) -> int:
    """The fewest dice that would complete a set begun in a tally, or 0. Planet 6 takes no sets."""
    size = 1 if number == names.RACE_PLANET else number + 1
    begun = max([int(tallied(tally, face)) % size for face in range(1, names.SIDES + 1)])
    return size - begun if begun else 0


def has_ship_under_way(state: Run, seat: int) -> bool:
    """Whether a seat has a ship on the track of a planet that is not yet discovered."""
    for planet in state.planets:  # noqa: SIM110 - a generator is slow when compiled
        if not planet.scored and planet.lane_of(seat) != names.NONE:
            return True
    return False


def move(state: Run, planet: Planet, lane: int, steps: int) -> None:
    """Move a ship, stopping on the planet. The seat that moved it takes a token where it lands."""
    start = planet.spaces[lane]
    end = state.rules.tracks[planet.number].landing(start, steps)
    planet.spaces = replaced(planet.spaces, lane, end)
    if planet.number == names.RACE_PLANET:
        planet.order = [*without(planet.order, lane), lane]
    if state.listener:
        facts: events.Move = {"planet": planet.number + 1, "lane": lane, "from": start, "to": end}
        events.MOVED.emit(state, planet.owners[lane], facts, planet.place(start), planet.place(end))
    if end in planet.tokens:
        planet.tokens = without(planet.tokens, end)
        seat = planet.owners[lane] if state.active == names.NONE else state.active
        gain_token(state, seat, planet, end)


def gain_token(state: Run, seat: int, planet: Planet | None, space: int) -> None:
    """Take a token: a secret among rivals, and VP at once in solo and co-op."""
    rules = state.rules
    token = state.tokens.deal(state.chance, EVERYONE if rules.is_team else only(seat))
    state.players[seat].tokens.append(token)
    if rules.is_team:
        state.score(seat, rules.token_values[token.face], names.FROM_TOKENS)
    if state.listener:
        number = None if planet is None else planet.number + 1
        facts = events.Token(planet=number, value=rules.token_values[token.face])
        origin = "supply" if planet is None else planet.place(space)
        events.TOKEN.emit(state, seat, facts, origin, f"seat-{seat}", token.known)


def own_steps(state: Run, number: int) -> int:
    """The steps on a planet that are left once the Warp Drive has had its share of the dice."""
    steps = steps_earned(state, number)
    warped = state.turn.warped
    if warped == names.NONE or warped // names.COOP_LANES != number:
        return steps
    is_all_yellow = state.turn.places[names.YELLOW] == number and state.turn.count_at(number) == 1
    return 0 if number == names.RACE_PLANET and is_all_yellow else steps - 1


def own_lane(state: Run, planet: Planet) -> int:
    """The lane of the ship that the active seat moves on a track, or NONE."""
    for ship in state.turn.steered:
        if ship // names.COOP_LANES == planet.number:
            return ship % names.COOP_LANES
    return planet.lane_of(state.active)


def ask_which_ships(state: Run) -> None:
    """In co-op, ask about the Warp Drive and then about each track where a seat is helping."""
    seat = state.active
    if state.turn.helping:
        state.plan([ChooseShip(seat, number) for number in range(names.PLANETS)])
    state.tool(seat).before_moving(state)


@final
class ChooseShip(Decision["Run"]):
    """With no ship of one's own left, choose which ship the dice on a planet move."""

    def __init__(self, seat: int, planet: int) -> None:
        super().__init__(seat)
        self.planet = planet

    def actions(self, state: Run) -> list[int]:
        if own_steps(state, self.planet) == 0:
            return []
        both = range(self.planet * names.COOP_LANES, (self.planet + 1) * names.COOP_LANES)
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
            if steps > 0 and own_lane(state, planet) != names.NONE:
                move(state, planet, own_lane(state, planet), steps)
        if turn.warped != names.NONE:
            warped = state.planets[turn.warped // names.COOP_LANES]
            move(state, warped, turn.warped % names.COOP_LANES, 1)
        turn.resolved = True
        state.beat()
        scoring.score_discoveries(state, 1)
