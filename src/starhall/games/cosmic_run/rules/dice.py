"""Step 2: rolling and assigning dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import (
    events,
    powers,
    tools,
)
from starhall.games.cosmic_run.rules.actions import PLACE_SETS, THE_YELLOW
from starhall.games.cosmic_run.rules.parts import (
    ASIDE,
    FIRST_SLOT,
    LOOSE,
    NONE,
    RACE_PLANET,
    RED,
    RED_DIE,
    SIDES,
    TECH,
    WARP_DRIVE,
    WHITE_DIE,
    YELLOW,
    YELLOW_DIE,
)
from starhall.games.cosmic_run.rules.pieces import (
    Turn,
)
from starhall.games.cosmic_run.rules.tally import one_die, tallied

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run

PLANET_1: Final = 1
"""Its bit in a set of places. It takes only dice that show 1."""


def first_roll(state: Run) -> None:
    """Roll the five white dice and the yellow one."""
    for die in range(YELLOW + 1):
        state.turn.places[die] = LOOSE
    survey(state)
    roll(state, loose_dice(state.turn))


def loose_dice(turn: Turn) -> list[int]:
    """The dice that are not yet assigned."""
    return [die for die, place in enumerate(turn.places) if place == LOOSE]


def roll(state: Run, numbers: list[int]) -> None:
    """Give these dice new faces."""
    for die in numbers:
        source = YELLOW_DIE if die == YELLOW else RED_DIE if die == RED else WHITE_DIE
        state.turn.faces[die] = state.chance.roll(source) + 1
    state.turn.recount()
    events.rolled(state, numbers)


def survey(state: Run) -> None:
    """Note which places take each face. Only a die on an alien changes that within a turn."""
    turn, seat = state.turn, state.active
    anywhere = not state.rules.is_coop or turn.helping or state.players[seat].tool == WARP_DRIVE
    planets: i64 = 0
    for planet in state.planets:
        if not planet.scored and (anywhere or planet.lane_of(seat) != NONE):
            planets |= 1 << i64(planet.number)
    turn.takers = planets
    for face in range(i64(2), SIDES + 1):
        turn.takers |= _for_face(planets & ~PLANET_1, face)
    for slot, alien in enumerate(state.row):
        if alien != NONE:
            for pips in state.rules.aliens[alien].cost:
                turn.takers |= _for_face(1 << i64(FIRST_SLOT + slot), pips)


def _for_face(places: i64, face: i64) -> i64:
    return places << ((face - 1) * TECH)


def add_assignments(state: Run, whites: i64, yellow: i64, legal: list[int]) -> None:
    """Add every place for each face in the tally `whites`, and for the yellow die's face."""
    takers, ready_made = state.turn.takers, state.rules.do.assignments
    for word in range(i64(THE_YELLOW + 1)):
        face = yellow if word == THE_YELLOW else word + 1
        if face > 0 and (word == THE_YELLOW or tallied(whites, face) > 0):
            places = (takers >> ((face - 1) * TECH)) & (PLACE_SETS - 1)
            legal.extend(ready_made[word * PLACE_SETS + places])


def assign(state: Run, die: int, place: int) -> None:
    """Put a die down for good. The yellow one on Planet 6 ends the rolling."""
    turn = state.turn
    turn.put(die, place)
    turn.may_reroll = True
    events.assigned(state, die, place)
    if FIRST_SLOT <= place < TECH:
        face, alien = turn.faces[die], state.rules.aliens[state.row[place - FIRST_SLOT]]
        if turn.showing(face, place) == tallied(alien.price, face):
            turn.takers &= ~_for_face(1 << i64(place), face)
    if die == YELLOW and place == RACE_PLANET:
        turn.closed = True
        left = loose_dice(turn)
        for other in left:
            turn.places[other] = ASIDE
        turn.loose = 0
        if left:
            events.stranded(state, len(left))


@final
class AssignDice(Decision["Run"]):
    """Assign a die or use a power; reroll once one is assigned; finish when none is left."""

    def actions(self, state: Run) -> list[int]:
        turn, do = state.turn, state.rules.do
        legal: list[int] = []
        yellow = turn.faces[YELLOW] if turn.places[YELLOW] == LOOSE else 0
        whites = turn.loose - (one_die(yellow) if yellow else 0)
        add_assignments(state, whites, yellow, legal)
        if not legal:
            legal.append(do.finish)
        elif turn.may_reroll:
            legal.append(do.reroll)
        if not turn.closed:
            powers.add_power_actions(state, legal)
        tools.add_any_time_actions(state, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        turn, do = state.turn, state.rules.do
        if action == do.finish:
            turn.closed = True
            return
        state.push(self)
        if do.assign.has(action):
            word = do.assign.first(action)
            die = YELLOW if word == THE_YELLOW else turn.loose_white(word + 1)
            assign(state, die, do.assign.second(action))
        elif action == do.reroll:
            turn.may_reroll = False
            roll(state, loose_dice(turn))
        elif do.spend.has(action):
            powers.spend_crystals(state, do.spend.first(action))
        elif do.use.has(action):
            powers.use_alien(state, do.use.first(action))
        else:
            tools.apply_any_time_action(state, action)

    def waits(self, state: Run) -> bool:
        return True
