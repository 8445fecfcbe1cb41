"""Set-up, and the order of turns and rounds."""

from typing import TYPE_CHECKING

from starhall.engine.audience import only
from starhall.games.crafting_the_cosmos.rules import cards, ending, events
from starhall.games.crafting_the_cosmos.rules.craft import Craft
from starhall.games.crafting_the_cosmos.rules.energy import Shift
from starhall.games.crafting_the_cosmos.rules.kinds import NUM_ENERGIES

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def begin(state: "CraftState") -> None:
    """Set up, give the next seat its turn, or hold the end phase."""
    if state.round == 0:
        set_up(state)
    elif state.played < len(state.players):
        seat = state.seat_at(state.played)
        state.played += 1
        state.active = seat
        events.turn_began(state, seat)
        state.push(Craft(seat))
        state.push(Shift(seat, 0, False))
    else:
        ending.begin_end_phase(state)


def set_up(state: "CraftState") -> None:
    """Deal the marbles, galaxies and cards, and reveal the first goal."""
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
    events.game_set_up(state)
    cards.refill_display(state)
    ending.begin_round(state)


def _deal_marbles(state: "CraftState") -> None:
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
