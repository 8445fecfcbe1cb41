"""The Progress phase, and the start of the next round."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.engine.piles import Card
from starhall.engine.steps import Step
from starhall.games.save_a_world.rules import (
    arrival,
    bag,
    events,
    favours,
    gains,
    landers,
    market,
    marks,
    memory,
    names,
    triggers,
)
from starhall.games.save_a_world.rules.boosts import befall
from starhall.games.save_a_world.rules.names import ASTEROID, CUBES, NONE
from starhall.games.save_a_world.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


@final
class Progress(Step["WorldState"]):
    """The asteroid moves and cubes are drawn."""

    def run(self, state: WorldState) -> None:
        state.push(Outcome())
        state.beat()
        move_asteroid(state, NONE)
        draw_threat(state, state.rules.threat(state.round), NONE)


@final
class Outcome(Step["WorldState"]):
    """The game ends, or a new round starts."""

    def run(self, state: WorldState) -> None:
        if has_arrived(state):
            state.push(arrival.Arrive())
            befall(state, triggers.ARRIVED, 0, NONE)
        else:
            _start_round(state)
            befall(state, triggers.ROUND_STARTED, 0, NONE)
            if state.marks:
                _expire_marks(state)


def has_arrived(state: WorldState) -> bool:
    """Whether the asteroid or any meter has reached its impact point."""
    for project in range(len(names.PROJECTS)):
        if state.holes(project) == 0:
            return True
    return state.asteroid == state.rules.impact


def spare_debris(state: WorldState) -> int:
    """How many Asteroid cubes are in the supply."""
    metered = sum([meter.count(ASTEROID) for meter in state.meters])
    return state.rules.asteroid_cubes - state.bag[ASTEROID] - state.tray.count(ASTEROID) - metered


def add_debris(state: WorldState, seat: int, count: int, source: int) -> None:
    """Put Asteroid cubes in the bag, as far as the supply goes."""
    count = min(count, spare_debris(state))
    if count > 0:
        gains.add_cubes(state, seat, ASTEROID, count, source)


def move_asteroid(state: WorldState, source: int) -> None:
    """Advance one space and resolve its symbols. At the impact point the asteroid stays."""
    rules = state.rules
    if state.asteroid == rules.impact:
        return
    state.asteroid += 1
    if state.listener:
        facts = events.Asteroid(space=state.asteroid, left=rules.impact - state.asteroid)
        events.ASTEROID.emit(state, NONE, facts, "", "path")
    symbols = rules.path[state.asteroid]
    if "cubes" in symbols:
        add_debris(state, NONE, len(state.players), source)
    if "facility-a" in symbols:
        open_facility(state, 0)
    if "facility-b" in symbols:
        open_facility(state, 1)
    if "discard" in symbols:
        market.cycle(state)
    befall(state, triggers.ASTEROID_MOVED, 0, source)
    state.beat()


def open_facility(state: WorldState, stack: int) -> None:
    """Turn up the top tile of a stack, if a slot is left for it."""
    rules, deck = state.rules, state.decks[names.FIRST_STACK + stack]
    used = len([tile for tile in state.facilities if rules.facility_stacks[tile] == stack])
    if used < rules.slots[stack] and not deck.is_empty():
        tile = deck.draw(state.chance)
        state.facilities = [*state.facilities, tile]
        state.open = state.open + rules.facility_locations[tile]
        if state.listener:
            key = rules.facility_keys[tile]
            events.FACILITY.emit(state, NONE, {"facility": key}, "supply", f"site-{key}")
        befall(state, triggers.FACILITY_OPENED, 0, NONE)


def draw_threat(state: WorldState, threat: int, source: int) -> None:
    """Draw so many cubes. A project's goes onto its meter, and an Asteroid cube moves it."""
    drawn = [bag.draw(state) for _ in range(min(threat, sum(state.bag)))]
    state.tray = state.tray + drawn
    if state.listener:
        facts = events.Drew(cubes=[CUBES[cube] for cube in drawn], threat=threat)
        events.DREW.emit(state, NONE, facts, "bag", "tray")
    state.beat()
    if source == NONE and state.rules.extra_triggers >> triggers.THREAT_DRAWN.code & 1:
        state.push(EmptyTray())
        befall(state, triggers.THREAT_DRAWN, 0, NONE)
    else:
        _empty_tray(state, source)


@final
class EmptyTray(Step["WorldState"]):
    """The drawn cubes take effect, now that the players have answered the draw."""

    def run(self, state: WorldState) -> None:
        _empty_tray(state, NONE)


def _empty_tray(state: WorldState, source: int) -> None:
    drawn = state.tray
    state.tray = [cube for cube in drawn if cube == ASTEROID]
    for cube in drawn:
        if cube != ASTEROID:
            bag.meter(state, cube, "tray")
        befall(state, triggers.DRAWN, cube, source)
    state.beat()
    for _ in range(len(state.tray)):
        move_asteroid(state, source)
    bag.return_tray(state)
    state.beat()


def _start_round(state: WorldState) -> None:
    state.round += 1
    if state.listener:
        threat = state.rules.threat(state.round)
        facts = events.Turn(phase="round-start", round=state.round, threat=threat)
        events.TURN.emit(state, NONE, facts, "", "threat")
    for player in state.players:
        _bring_back_landers(state, player)
    state.survey()
    for player in state.players:
        player.passed = False
        if not state.is_simu(player.seat):
            _recover(state, player)
    state.renew(tree.ROUND)
    if state.rules.remembers:
        memory.start_round(state)
    state.upcoming = state.badge
    state.beat()


def _expire_marks(state: WorldState) -> None:
    due = [mark for mark in state.marks if mark[0] == marks.DUE]
    regroups = {mark[1]: mark[4] for mark in state.marks if mark[0] == marks.REGROUP}
    state.marks = []
    for seat, source in regroups.items():
        favours.regroup(state, seat, source)
    for _, seat, resource, amount, source in due:
        gains.gain(state, seat, resource, amount, source)


def _bring_back_landers(state: WorldState, player: Player) -> None:
    stranded: list[int] = []
    for number in player.placed:
        location = state.rules.locations[number]
        if state.marks and marks.remove(state, marks.STRANDED, player.seat, number):
            stranded.append(number)
        else:
            world = marks.destination(state, player.seat, location)
            landers.bring_back(state, player.seat, location, world, "round")
    player.placed = stranded
    if state.is_simu(player.seat):
        player.ready = [state.rules.simu_turns, 0]


def _recover(state: WorldState, player: Player) -> None:
    cards, tokens = len(player.discards), sum(player.spent)
    for tag in range(len(names.TAGS)):
        player.active[tag] += player.spent[tag]
        player.spent[tag] = 0
    for face in player.discards:
        player.hand.append(Card(face))
    player.discards = []
    income: list[int] = []
    for resource, baseline in enumerate(player.baselines):
        income.append(max(baseline - player.stock[resource], 0))
        player.stock[resource] += income[resource]
    if state.listener:
        seat, lifted = player.seat, {names.RESOURCES[at]: n for at, n in enumerate(income) if n}
        facts = events.Recovered(cards=cards, tokens=tokens, income=lifted)
        origin = f"discards-{seat}" if cards else ""
        events.RECOVERED.emit(state, seat, facts, origin, f"hand-{seat}")
