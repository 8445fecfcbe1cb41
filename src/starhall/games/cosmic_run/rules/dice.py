"""Step 2: rolling and assigning dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import (
    events,
    powers,
    tools,
)
from starhall.games.cosmic_run.rules.actions import THE_YELLOW
from starhall.games.cosmic_run.rules.parts import (
    ASIDE,
    FIRST_SLOT,
    LOOSE,
    NONE,
    RACE_PLANET,
    RED,
    RED_DIE,
    ROW,
    SIDES,
    TECH,
    WARP_DRIVE,
    WHITE_DIE,
    YELLOW,
    YELLOW_DIE,
)
from starhall.games.cosmic_run.rules.pieces import (
    Planet,
    Turn,
)

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def first_roll(state: Run) -> None:
    """Roll the five white dice and the yellow one."""
    for die in range(YELLOW + 1):
        state.turn.places[die] = LOOSE
    roll(state, loose_dice(state.turn))


def loose_dice(turn: Turn) -> list[int]:
    """The dice that are not yet assigned."""
    return [die for die, place in enumerate(turn.places) if place == LOOSE]


def roll(state: Run, numbers: list[int]) -> None:
    """Give these dice new faces."""
    for die in numbers:
        source = YELLOW_DIE if die == YELLOW else RED_DIE if die == RED else WHITE_DIE
        state.turn.faces[die] = state.chance.roll(source) + 1
    events.rolled(state, numbers)


def is_open(state: Run, planet: Planet) -> bool:
    """Whether dice on a planet could move a ship for the active seat."""
    if planet.scored:
        return False
    if not state.rules.is_coop or state.turn.helping:
        return True
    return planet.lane_of(state.active) != NONE or state.players[state.active].tool == WARP_DRIVE


def alien_wants(state: Run, slot: int, face: int) -> bool:
    """Whether the alien in a slot shows a face that no die has met yet."""
    alien = state.row[slot]
    if alien == NONE:
        return False
    needed = 0
    for each in state.rules.aliens[alien].cost:
        if each == face:
            needed += 1
    return needed > 0 and needed > state.turn.showing(face, FIRST_SLOT + slot)


def add_assignments(state: Run, word: int, face: int, legal: list[int]) -> None:
    """Add every place that takes a die, which actions call by the given word."""
    first = state.rules.do.assign.pair(word, 0)
    for planet in state.planets:
        if (face == 1 or planet.number > 0) and is_open(state, planet):
            legal.append(first + planet.number)
    for slot in range(ROW):
        if alien_wants(state, slot, face):
            legal.append(first + FIRST_SLOT + slot)
    legal.append(first + TECH)


def assign(state: Run, die: int, place: int) -> None:
    """Put a die down for good. The yellow one on Planet 6 ends the rolling."""
    turn = state.turn
    turn.places[die] = place
    turn.may_reroll = True
    events.assigned(state, die, place)
    if die == YELLOW and place == RACE_PLANET:
        turn.closed = True
        left = loose_dice(turn)
        for other in left:
            turn.places[other] = ASIDE
        if left:
            events.stranded(state, len(left))


@final
class AssignDice(Decision["Run"]):
    """Assign a die or use a power; reroll once one is assigned; finish when none is left."""

    def actions(self, state: Run) -> list[int]:
        turn, do = state.turn, state.rules.do
        legal: list[int] = []
        for face in range(1, SIDES + 1):
            if turn.loose_white(face) != NONE:
                add_assignments(state, face - 1, face, legal)
        if turn.places[YELLOW] == LOOSE:
            add_assignments(state, THE_YELLOW, turn.faces[YELLOW], legal)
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
