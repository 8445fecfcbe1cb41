"""Rolling, turning and placing dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from starhall.games.cosmic_run.rules import events, names
from starhall.games.cosmic_run.rules.actions import PLACE_SETS, THE_YELLOW
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.tally import tallied
from starhall.games.cosmic_run.rules.this_turn import Turn

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run

PLANET_1: Final = 1
"""Its bit in a set of places. It takes only dice that show 1."""
EXTRA_COLOURS: Final[dict[int, events.Colour]] = {names.YELLOW: "yellow", names.RED: "red"}


def first_roll(state: Run) -> None:
    """Roll the five white dice and the yellow one."""
    for die in range(names.YELLOW + 1):
        state.turn.places[die] = names.LOOSE
    survey(state)
    roll(state, loose_dice(state.turn))


def loose_dice(turn: Turn) -> list[int]:
    """The dice that are not yet assigned."""
    return [die for die, place in enumerate(turn.places) if place == names.LOOSE]


def shown(turn: Turn, die: int) -> events.Die:
    """A die as events and views show it."""
    colour: events.Colour = "white" if die < names.YELLOW else EXTRA_COLOURS.get(die, "virtual")
    return {"colour": colour, "face": turn.faces[die]}


def roll(state: Run, numbers: list[int]) -> None:
    """Give these dice new faces."""
    for die in numbers:
        source = (
            names.YELLOW_DIE
            if die == names.YELLOW
            else names.RED_DIE
            if die == names.RED
            else names.WHITE_DIE
        )
        state.turn.faces[die] = state.chance.roll(source) + 1
    state.turn.recount()
    if state.listener:
        dice = [shown(state.turn, die) for die in numbers]
        events.ROLLED.emit(state, state.active, {"dice": dice}, "", "dice")


def turn_to(state: Run, die: int, face: int) -> None:
    """Turn a die to another face."""
    before = state.turn.faces[die]
    state.turn.faces[die] = face
    state.turn.recount()
    if state.listener:
        events.CHANGED.emit(state, state.active, {**shown(state.turn, die), "before": before})


def needs_warp(owners: list[int], seat: int, helping: bool) -> bool:
    """Whether only the Warp Drive can use a seat's dice on a track with these ships."""
    return not helping and seat not in owners


def refusal(state: Run, planet: Planet) -> names.Refusal | None:
    """Why a planet takes no dice from the active seat, if so."""
    if planet.scored:
        return names.Refusal.SCORED
    if not state.rules.is_coop or state.tool(state.active).warps:
        return None
    has_none = needs_warp(planet.owners, state.active, state.turn.helping)
    return names.Refusal.NO_SHIP if has_none else None


def survey(state: Run) -> None:
    """Note which places take each face. Only a die on an alien changes that within a turn."""
    turn = state.turn
    planets: i64 = 0
    for planet in state.planets:
        if refusal(state, planet) is None:
            planets |= 1 << i64(planet.number)
    turn.takers = planets
    for face in range(i64(2), names.SIDES + 1):
        turn.takers |= _for_face(planets & ~PLANET_1, face)
    for slot, alien in enumerate(state.row):
        if alien != names.NONE:
            for pips in state.rules.aliens[alien].cost:
                turn.takers |= _for_face(1 << i64(names.FIRST_SLOT + slot), pips)


def _for_face(places: i64, face: i64) -> i64:
    return places << ((face - 1) * names.TECH)


def add_assignments(state: Run, whites: i64, yellow: i64, legal: list[int]) -> None:
    """Add every place for each face in the tally `whites`, and for the yellow die's face."""
    takers, ready_made = state.turn.takers, state.rules.do.assignments
    for word in range(i64(THE_YELLOW + 1)):
        face = yellow if word == THE_YELLOW else word + 1
        if face > 0 and (word == THE_YELLOW or tallied(whites, face) > 0):
            places = (takers >> ((face - 1) * names.TECH)) & (PLACE_SETS - 1)
            legal.extend(ready_made[word * PLACE_SETS + places])


def assign(state: Run, die: int, place: int) -> None:
    """Put a die down for good. The yellow one on Planet 6 ends the rolling."""
    turn = state.turn
    turn.put(die, place)
    turn.may_reroll = True
    if state.listener:
        _emit_assigned(state, die, place)
    if names.FIRST_SLOT <= place < names.TECH:
        face, alien = turn.faces[die], state.rules.aliens[state.row[place - names.FIRST_SLOT]]
        if alien.wants(face, turn.tally(place)) == 0:
            turn.takers &= ~_for_face(1 << i64(place), face)
    if die == names.YELLOW and place == names.RACE_PLANET:
        turn.closed = True
        left = loose_dice(turn)
        for other in left:
            turn.places[other] = names.ASIDE
        turn.loose = 0
        if left and state.listener:
            events.STRANDED.emit(state, state.active, {"count": len(left)})


def _emit_assigned(state: Run, die: int, place: int) -> None:
    lying, target = shown(state.turn, die), names.PLACE_NAMES[place]
    facts = events.Assignment(colour=lying["colour"], face=lying["face"], place=target)
    if names.FIRST_SLOT <= place < names.TECH:
        facts["alien"] = state.rules.alien_names[state.row[place - names.FIRST_SLOT]]
    events.ASSIGNED.emit(state, state.active, facts, "dice", target)
