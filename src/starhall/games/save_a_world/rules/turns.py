"""Whose turn it is, and the three ways to take one."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.steps import Decision, Step
from starhall.games.save_a_world.rules import (
    boosts,
    events,
    landers,
    names,
    payments,
    progress,
    setup,
    simu,
    triggers,
)
from starhall.games.save_a_world.rules.names import ENERGY, NONE
from starhall.games.save_a_world.rules.parts import Location

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def begin(state: WorldState) -> None:
    """Start the next player's turn; when all have passed, the final turn and then Progress."""
    if state.turns == 0:
        setup.set_up(state)
        return
    if state.rules.has_extras:
        state.push(Tidy())
    seat = _next_player(state)
    if seat != NONE:
        _open(state, names.TURNS, seat)
        state.upcoming = (seat + 1) % len(state.players)
        state.push(simu.SimuTurn() if state.is_simu(seat) else TakeTurn(seat))
        return
    seat = _accelerated_player(state)
    if seat != NONE:
        _open(state, names.FINAL_TURN, seat)
        landers.lift(state, seat, state.rules.accelerated, "accelerated")
        state.push(FinalTurn(seat))
    else:
        _open(state, names.PROGRESS, NONE)
        state.push(progress.Progress())
        boosts.befall(state, triggers.ROUND_ENDED, 0, NONE)


def is_round_over(state: WorldState) -> bool:
    """Whether the Progress phase comes next."""
    return _next_player(state) == NONE and _accelerated_player(state) == NONE


def _open(state: WorldState, phase: int, seat: int) -> None:
    state.phase = phase
    state.active = seat
    if state.listener:
        events.TURN.emit(state, seat, {"phase": names.PHASES[phase], "round": state.round})


def _next_player(state: WorldState) -> int:
    count = len(state.players)
    for offset in range(count):
        seat = (state.upcoming + offset) % count
        if not state.players[seat].passed:
            return seat
    return NONE


def _accelerated_player(state: WorldState) -> int:
    for seat in range(state.rules.num_seats):
        if state.rules.accelerated in state.players[seat].placed:
            return seat
    return NONE


def fuel(state: WorldState, seat: int) -> int:
    """The resource in which this player pays for the Express Shuttle."""
    return names.BASIC if state.modifier(seat, triggers.ANY_FUEL) else ENERGY


def shuttle_cost(state: WorldState, seat: int) -> int:
    """Never nothing, or a player could shuttle for ever."""
    if not state.rules.has_extras:
        return state.rules.shuttle_cost
    return max(state.rules.shuttle_cost - state.modifier(seat, triggers.CHEAPER_SHUTTLE), 1)


def action_cost(state: WorldState, seat: int) -> int:
    """The Energy that this player pays to play an Action card."""
    if not state.rules.has_extras:
        return state.rules.action_cost
    return max(state.rules.action_cost - state.modifier(seat, triggers.CHEAPER_ACTIONS), 0)


def has_fuel(state: WorldState, seat: int) -> bool:
    """Whether this player can pay for the Express Shuttle."""
    return payments.budget(state, seat, fuel(state, seat), NONE) >= shuttle_cost(state, seat)


def suits_final_turn(location: Location) -> bool:
    """Whether the Accelerated lander may move on to a location."""
    return location.world == names.MOON and location.border != names.ACCELERATED


def _main_actions(state: WorldState, seat: int) -> list[int]:
    """Every placement, and every Action card that the player can pay to play."""
    rules = state.rules
    actions = landers.place_actions(state, seat)
    if payments.budget(state, seat, ENERGY, NONE) >= action_cost(state, seat):
        for card in state.players[seat].hand:
            if rules.designs[card.face].kind == names.ACTION and card.face not in state.fresh:
                actions.append(rules.do.play.of(card.face))
    return actions


def _place_or_play(state: WorldState, seat: int, action: int) -> None:
    rules = state.rules
    state.push(EndTurn(seat, False))
    if rules.do.place.has(action):
        landers.place(state, seat, action)
        return
    face = rules.do.play.first(action)
    cost = action_cost(state, seat)
    boosts.play_action(state, seat, face)
    payments.charge(state, seat, ENERGY, cost, rules.designs[face].source, names.FOR_ACTION)


@final
class Tidy(Step["WorldState"]):
    """Clear up after effects that followed a pass, SiMu's turn or the Progress phase."""

    def run(self, state: WorldState) -> None:
        state.tidy()


@final
class TakeTurn(Decision["WorldState"]):
    """Place a lander, play an Action card, use the Express Shuttle, or pass for the round."""

    def actions(self, state: WorldState) -> list[int]:
        seat, rules = self.seat, state.rules
        actions = _main_actions(state, seat)
        if has_fuel(state, seat):
            actions.extend(landers.shuttle_actions(state, seat))
        actions.append(rules.do.pass_round)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        seat, rules = self.seat, state.rules
        if action == rules.do.pass_round:
            state.players[seat].passed = True
            if state.listener:
                events.PASSED.emit(state, seat, {})
            if rules.has_extras:
                state.active = NONE  # The turn is over, so a Boost is offered at once.
                boosts.happen(state, seat, triggers.PASSED, 0, NONE)
        elif rules.do.shuttle.has(action):
            state.push(EndTurn(seat, state.modifier(seat, triggers.FOLLOW_UP) > 0))
            resource, cost = fuel(state, seat), shuttle_cost(state, seat)
            landers.shuttle(state, seat, action, NONE)
            payments.charge(state, seat, resource, cost, NONE, names.FOR_SHUTTLE)
        else:
            _place_or_play(state, seat, action)

    def waits(self, state: WorldState) -> bool:
        return True


@final
class FinalTurn(Decision["WorldState"]):
    """Place the Accelerated lander elsewhere on the Moon. With nowhere to go, it stays ready."""

    def actions(self, state: WorldState) -> list[int]:
        rules = state.rules
        actions: list[int] = []
        for action in landers.place_actions(state, self.seat):
            if suits_final_turn(rules.locations[rules.do.place.first(action)]):
                actions.append(action)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        _place_or_play(state, self.seat, action)

    def waits(self, state: WorldState) -> bool:
        return True


@final
class EndTurn(boosts.BoostMoment):
    """Play any last Boosts and end the turn. With `follow_up`, a Tech allows one more action."""

    def __init__(self, seat: int, follow_up: bool) -> None:
        self.seat = seat
        self.follow_up = follow_up

    def actions(self, state: WorldState) -> list[int]:
        actions = boosts.boost_actions(state, self.seat)
        if self.follow_up:
            actions.extend(_main_actions(state, self.seat))
        actions.append(state.rules.do.end_turn)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        do = state.rules.do
        if do.boost.has(action):
            state.push(self)
            boosts.play_boost(state, self.seat, action)
            return
        state.occurred = 0
        if action != do.end_turn:
            _place_or_play(state, self.seat, action)
            return
        state.tidy()
