"""Set-up: the display, the starting hands, the first player and the seat bonuses."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.audience import only
from starhall.engine.piles import Card, take_card
from starhall.engine.steps import Decision, Step
from starhall.games.save_a_world.components import SPECIES_DRAWN
from starhall.games.save_a_world.rules import events, market, names

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def set_up(state: WorldState) -> None:
    """Turn up the display and deal the hands. Each player then keeps one of two Species."""
    if state.listener:
        events.TURN.emit(state, names.NONE, {"phase": "set-up", "round": state.round})
    market.refill(state)
    seats = state.rules.num_seats
    for seat in range(seats):
        hand = state.players[seat].hand
        hand.append(Card(state.rules.starter_boost))
        hand.append(state.decks[names.STARTER_DECK].deal(state.chance, only(seat)))
        for _ in range(SPECIES_DRAWN):
            hand.append(state.decks[names.SPECIES].deal(state.chance, only(seat)))
        if state.listener:
            facts = events.Dealt(cards=[state.rules.designs[card.face].key for card in hand])
            events.DEALT.emit(state, seat, facts, "deck-species", f"hand-{seat}", only(seat))
    state.push(ChooseFirstPlayer())
    for seat in range(seats - 1, -1, -1):
        state.push(KeepSpecies(seat))


def _species(state: WorldState, seat: int) -> list[int]:
    cards = state.players[seat].cards()
    return [face for face in cards if state.rules.designs[face].kind == names.SPECIES]


@final
class KeepSpecies(Decision["WorldState"]):
    """Which Species stays? The other goes under the deck."""

    def actions(self, state: WorldState) -> list[int]:
        return [state.rules.do.keep.of(face) for face in _species(state, self.seat)]

    def apply(self, state: WorldState, action: int) -> None:
        kept = state.rules.do.keep.first(action)
        for face in _species(state, self.seat):
            if face != kept:
                state.decks[names.SPECIES].bury(take_card(state.players[self.seat].hand, face))
                if state.listener:
                    seat, designs = self.seat, state.rules.designs
                    facts = events.Kept(card=designs[kept].key, returned=designs[face].key)
                    events.KEPT.emit(state, seat, facts, f"hand-{seat}", "deck-species", only(seat))

    def is_secret(self) -> bool:
        return True


@final
class ChooseFirstPlayer(Step["WorldState"]):
    """Hand out the Start Badge at random. Those who go later start with more."""

    def run(self, state: WorldState) -> None:
        rules = state.rules
        first = 0 if rules.is_solo else state.chance.roll(rules.first_source)
        state.badge = first
        state.upcoming = first
        if state.listener:
            events.FIRST_PLAYER.emit(state, first, {}, "supply", f"mat-{first}")
        for position in range(rules.num_seats):
            seat = (first + position) % rules.num_seats
            for resource in rules.seat_bonuses[position]:
                state.players[seat].stock[resource] += 1
                if state.listener:
                    facts = events.Gained(resource=names.RESOURCES[resource], amount=1, wasted=0)
                    events.GAINED.emit(state, seat, facts, "supply", f"mat-{seat}")
