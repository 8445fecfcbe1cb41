"""Buying, activating and setting off power cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.running import Use
from starhall.effects.script import Node
from starhall.engine.actions import Family
from starhall.engine.audience import only
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import replaced
from starhall.engine.piles import Card, take_card
from starhall.engine.steps import Decision, Step
from starhall.games.crafting_the_cosmos.rules import cards, events, modifiers, triggers
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, NONE, place
from starhall.games.crafting_the_cosmos.rules.triggers import Happening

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
        powers = state.rules.powers
        trigger(state, self.seat, triggers.BUY, powers[power].energy)
        player.slots = replaced(player.slots, self.slot, power)
        _answer(state, self.seat, self.slot, triggers.KEPT, NONE, False)
        if state.listener:
            kept, target = powers[power], place(self.seat, f"slot-{self.slot}")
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
        if state.is_available(self.seat, effect, self.slot) and not _is_spent(
            state, self.seat, self.slot
        ):
            _act(state, self.seat, self.slot, effect, "triggered")

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.node)


def open_slot(state: CraftState, seat: int, price: int) -> int:
    """The first empty slot with this price, or `NONE`."""
    for slot, power in enumerate(state.players[seat].slots):
        if power == NONE and state.rules.slot_prices[slot] == price:
            return slot
    return NONE


def draws(state: CraftState, seat: int, energy: int, price: int) -> int:
    """How many powers a purchase draws: one a card, as far as the deck lasts."""
    more = modifiers.change(state, seat, modifiers.POWER_DRAWS)
    return min(price + more, state.supply.power_decks[energy].size())


def buy(state: CraftState, seat: int, energy: int, price: int) -> None:
    """Pay matching cards, and draw powers to keep one."""
    cards.spend(state, seat, energy, modifiers.slot_cost(state, seat, price), "slot")
    offer(state, seat, energy, price, open_slot(state, seat, price))


def free_slot(state: CraftState, seat: int) -> int:
    """The dearest empty slot, which a power that costs nothing fills, or `NONE`."""
    for price in reversed(state.rules.prices):
        if open_slot(state, seat, price) != NONE:
            return open_slot(state, seat, price)
    return NONE


def offer(state: CraftState, seat: int, energy: int, number: int, slot: int) -> None:
    """Draw powers, to keep one in a slot."""
    deck = state.supply.power_decks[energy]
    for _ in range(draws(state, seat, energy, number)):
        state.offer.append(deck.deal(state.chance, only(seat)))
    if state.listener:
        name, drawn = ENERGIES[energy], [state.rules.power_names[card.face] for card in state.offer]
        facts = events.DrawPowers(energy=name, amount=len(drawn), powers=drawn)
        origin, target = f"powers-{name}", place(seat, "hand")
        events.DRAW_POWERS.emit(state, seat, facts, origin, target, only(seat))
    state.push(KeepPower(seat, slot))


def usable_slot(state: CraftState, seat: int, power: int) -> int:
    """The first slot in which this power can be activated now, or `NONE`."""
    effect = state.rules.powers[power].effect
    for slot, held in enumerate(state.players[seat].slots):
        if (
            held == power
            and state.is_available(seat, effect, slot)
            and not _is_spent(state, seat, slot)
        ):
            return slot
    return NONE


def use(state: CraftState, seat: int, power: int) -> None:
    """Activate a power."""
    slot = usable_slot(state, seat, power)
    trigger(state, seat, triggers.USE)
    _act(state, seat, slot, state.rules.powers[power].effect, "used")


def trigger(state: CraftState, seat: int, happening: Happening, detail: int = NONE) -> None:
    """Make the powers' answers the next things to happen: the seat's first, in slot order."""
    if not state.rules.heard & (1 << happening.code):
        return
    tally(state, seat, happening)
    if state.script.is_watched(happening):
        for rival in reversed(state.rivals_of(seat)):
            for slot in range(len(state.rules.slot_prices) - 1, -1, -1):
                _answer(state, rival, slot, happening, detail, True)
    for slot in range(len(state.rules.slot_prices) - 1, -1, -1):
        _answer(state, seat, slot, happening, detail, False)


def tally(state: CraftState, seat: int, happening: Happening) -> None:
    """Note a deed of this turn, if any line counts them."""
    if state.rules.tallied and seat == state.turn_of():
        state.deeds = [*state.deeds, happening.code]


def _answer(
    state: CraftState, seat: int, slot: int, happening: Happening, detail: int, by_rival: bool
) -> None:
    power = state.players[seat].slots[slot]
    if power != NONE and state.rules.powers[power].effect.lasts:
        effect = state.rules.powers[power].effect
        for body in reversed(state.reactions(seat, effect, happening, [detail], slot, by_rival)):
            state.push(React(seat, slot, body.number))


def _is_spent(state: CraftState, seat: int, slot: int) -> bool:
    cap = state.rules.powers[state.players[seat].slots[slot]].cap
    return cap is not None and state.uses_left(seat, cap, slot) <= 0


def _act(state: CraftState, seat: int, slot: int, effect: Node, how: str) -> None:
    power = state.rules.powers[state.players[seat].slots[slot]]
    if power.cap is not None:
        state.uses = [*state.uses, Use(seat, power.cap, slot)]
    if state.listener:
        facts = events.Power(power=power.name, slot=slot, how=how)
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
