"""Set-up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.audience import only
from starhall.games.crafting_the_cosmos.rules import cards, events
from starhall.games.crafting_the_cosmos.rules.names import GOAL_POINTS, NONE, NUM_ENERGIES, place

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def set_up(state: CraftState) -> None:
    """Deal the marbles, galaxies and cards."""
    rules = state.rules
    state.first = state.chance.roll(rules.first_source)
    _deal_marbles(state)
    for seat, player in enumerate(state.players):
        galaxy = player.galaxy
        for level, hexagon in enumerate(rules.start_hexagons):
            galaxy.put_nebula(state.supply.stacks[level].draw(state.chance), hexagon)
        galaxy.put_star(rules.start_star, rules.start_corner.bit)
        galaxy.proto = rules.start_side.bit
        for _ in range(rules.starting_hand):
            player.hand.append(state.supply.deck.deal(state.chance, only(seat)))
    if state.listener:
        events.TURN.emit(state, NONE, {"phase": "set-up", "round": state.round})
        events.FIRST.emit(state, state.first, {})
    _give_head_starts(state)
    cards.refill_display(state)


def _give_head_starts(state: CraftState) -> None:
    """They count with the goals, which they make up for."""
    for position, points in enumerate(state.rules.head_starts):
        seat = state.seat_at(position)
        state.players[seat].add_points(GOAL_POINTS, points)
        if points and state.listener:
            facts = events.HeadStart(points=points)
            events.HEAD_START.emit(state, seat, facts, "", place(seat, "score"))


def _deal_marbles(state: CraftState) -> None:
    rules = state.rules
    black = rules.num_seats
    bag = list(range(rules.num_seats)) + [black] * rules.black_marbles
    for dealt in range(len(bag)):
        control = rules.ring[dealt % NUM_ENERGIES]
        marble = bag.pop(state.chance.pick(rules.marble_source, bag))
        if marble == black:
            state.black[control] += 1
        else:
            state.players[marble].marble = control
