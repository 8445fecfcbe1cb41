"""Buying, activating and setting off power cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.script import Node
from starhall.effects.words import Trigger
from starhall.engine.actions import Family
from starhall.engine.audience import only
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import replaced
from starhall.engine.piles import Card, take_card
from starhall.engine.steps import Decision, Step
from starhall.games.crafting_the_cosmos.rules import cards, events
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, NONE, place

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class KeepPower(Decision["CraftState"]):
    """Keep one of the drawn powers, in `slot`."""

    def __init__(self, seat: int, slot: int) -> None:
        self.seat = seat
        self.slot = slot

    def actions(self, state: CraftState) -> list[int]:
        return _offered(state.rules.do.keep, state.offer)

    def apply(self, state: CraftState, action: int) -> None:
        power = take_card(state.offer, state.rules.do.keep.first(action)).face
        player = state.players[self.seat]
        player.slots = replaced(player.slots, self.slot, power)
        if state.listener:
            kept, target = state.rules.powers[power], place(self.seat, f"slot-{self.slot}")
            facts = events.Keep(power=kept.name, energy=ENERGIES[kept.energy], slot=self.slot)
            events.KEEP.emit(state, self.seat, facts, f"powers-{facts['energy']}", target)
        if len(state.offer) > 1:
            # Whoever had seen one of these before cannot follow it through a secret order.
            state.offer = [Card(card.face, only(self.seat), card.pool) for card in state.offer]
        _bury_or_ask(state, self.seat)

    def waits(self, state: CraftState) -> bool:
        return len(state.offer) > 1

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.slot)


@final
class BuryPowers(Decision["CraftState"]):
    """Put the other powers under their deck one by one, or all in the order drawn."""

    def actions(self, state: CraftState) -> list[int]:
        do = state.rules.do
        return [*_offered(do.bury, state.offer), do.bury_rest]

    def apply(self, state: CraftState, action: int) -> None:
        do = state.rules.do
        if action == do.bury_rest:
            _bury_all(state, self.seat)
        else:
            _bury(state, self.seat, take_card(state.offer, do.bury.first(action)))
            _bury_or_ask(state, self.seat)

    def is_secret(self) -> bool:
        return True


@final
class React(Step["CraftState"]):
    """The power in `slot` answers what has just happened, with the effect at `node`."""

    def __init__(self, seat: int, slot: int, node: int) -> None:
        self.seat = seat
        self.slot = slot
        self.node = node

    def run(self, state: CraftState) -> None:
        effect = state.script.nodes[self.node]
        if state.is_available(self.seat, effect, self.slot):
            _act(state, self.seat, self.slot, effect, "triggered")

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.node)


def open_slot(state: CraftState, seat: int, price: int) -> int:
    """The first empty slot with this price, or `NONE`."""
    for slot, power in enumerate(state.players[seat].slots):
        if power == NONE and state.rules.slot_prices[slot] == price:
            return slot
    return NONE


def draws(state: CraftState, energy: int, price: int) -> int:
    """How many powers a purchase draws: one a card, as far as the deck lasts."""
    return min(price, state.supply.power_decks[energy].size())


def buy(state: CraftState, seat: int, energy: int, price: int) -> None:
    """Pay matching cards, and draw powers to keep one."""
    cards.spend(state, seat, energy, price, "slot")
    deck = state.supply.power_decks[energy]
    for _ in range(draws(state, energy, price)):
        state.offer.append(deck.deal(state.chance, only(seat)))
    if state.listener:
        name, drawn = ENERGIES[energy], [state.rules.power_names[card.face] for card in state.offer]
        facts = events.DrawPowers(energy=name, amount=len(drawn), powers=drawn)
        origin, target = f"powers-{name}", place(seat, "hand")
        events.DRAW_POWERS.emit(state, seat, facts, origin, target, only(seat))
    state.push(KeepPower(seat, open_slot(state, seat, price)))


def usable_slot(state: CraftState, seat: int, power: int) -> int:
    """The first slot in which this power can be activated now, or `NONE`."""
    effect = state.rules.powers[power].effect
    for slot, held in enumerate(state.players[seat].slots):
        if held == power and state.is_available(seat, effect, slot):
            return slot
    return NONE


def use(state: CraftState, seat: int, power: int) -> None:
    """Activate a power."""
    _act(state, seat, usable_slot(state, seat, power), state.rules.powers[power].effect, "used")


def trigger(state: CraftState, seat: int, happening: Trigger, detail: int = NONE) -> None:
    """Make the answers of the seat's powers the next things to happen, in slot order."""
    slots = state.players[seat].slots
    for slot in range(len(slots) - 1, -1, -1):
        if slots[slot] == NONE:
            continue
        effect = state.rules.powers[slots[slot]].effect
        if effect.lasts:
            for body in reversed(state.reactions(seat, effect, happening, [detail], slot)):
                state.push(React(seat, slot, body.number))


def _act(state: CraftState, seat: int, slot: int, effect: Node, how: str) -> None:
    if state.listener:
        power = state.rules.power_names[state.players[seat].slots[slot]]
        facts = events.Power(power=power, slot=slot, how=how)
        events.POWER.emit(state, seat, facts, place(seat, f"slot-{slot}"))
    state.resolve(seat, effect, slot)


def _offered(family: Family, offer: list[Card]) -> list[int]:
    return list({family.of(card.face) for card in offer})


def _bury_or_ask(state: CraftState, seat: int) -> None:
    if len(state.offer) > 1:
        state.push(BuryPowers(seat))
    else:
        _bury_all(state, seat)


def _bury_all(state: CraftState, seat: int) -> None:
    while state.offer:
        _bury(state, seat, state.offer.pop(0))


def _bury(state: CraftState, seat: int, card: Card) -> None:
    power = state.rules.powers[card.face]
    state.supply.power_decks[power.energy].bury(card)
    if state.listener:
        energy = ENERGIES[power.energy]
        facts = events.Bury(energy=energy, power=power.name)
        events.BURY.emit(state, seat, facts, place(seat, "hand"), f"powers-{energy}", only(seat))
