"""Buying, activating and setting off power cards."""

from typing import TYPE_CHECKING, final

from starhall.effects.words import Trigger
from starhall.engine.actions import Family
from starhall.engine.audience import only
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import Card, take_card
from starhall.engine.steps import Decision, Step
from starhall.games.crafting_the_cosmos.rules import cards, emit
from starhall.games.crafting_the_cosmos.rules.names import NONE

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class KeepPower(Decision["CraftState"]):
    """Keep one of the drawn powers, in `slot`."""

    def __init__(self, seat: int, slot: int) -> None:
        self.seat = seat
        self.slot = slot

    def actions(self, state: "CraftState") -> list[int]:
        return _offered(state.rules.do.keep, state.offer)

    def apply(self, state: "CraftState", action: int) -> None:
        power = take_card(state.offer, state.rules.do.keep.first(action)).face
        player = state.players[self.seat]
        player.slots = player.slots.copy()
        player.slots[self.slot] = power
        emit.kept_power(state, self.seat, power, self.slot)
        if len(state.offer) > 1:
            # Whoever had seen one of these before cannot follow it through a secret order.
            state.offer = [Card(card.face, only(self.seat), card.pool) for card in state.offer]
        _bury_or_ask(state, self.seat)

    def waits(self, state: "CraftState") -> bool:
        return len(state.offer) > 1

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.slot)


@final
class BuryPowers(Decision["CraftState"]):
    """Put the other powers under their deck one by one, or all in the order drawn."""

    def actions(self, state: "CraftState") -> list[int]:
        do = state.rules.do
        return [*_offered(do.bury, state.offer), do.bury_rest]

    def apply(self, state: "CraftState", action: int) -> None:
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

    def run(self, state: "CraftState") -> None:
        effect = state.script.nodes[self.node]
        if state.is_available(self.seat, effect, self.slot):
            emit.power_acted(state, self.seat, self.slot, "triggered")
            state.resolve(self.seat, effect, self.slot)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.node)


def open_slot(state: "CraftState", seat: int, price: int) -> int:
    """The first empty slot with this price, or `NONE`."""
    for slot, power in enumerate(state.players[seat].slots):
        if power == NONE and state.rules.slot_prices[slot] == price:
            return slot
    return NONE


def draws(state: "CraftState", energy: int, price: int) -> int:
    """How many powers a purchase draws: one a card, as far as the deck lasts."""
    return min(price, state.supply.power_decks[energy].size())


def buy(state: "CraftState", seat: int, energy: int, price: int) -> None:
    """Pay matching cards, and draw powers to keep one."""
    cards.spend(state, seat, energy, price, "slot")
    deck = state.supply.power_decks[energy]
    for _ in range(draws(state, energy, price)):
        state.offer.append(deck.deal(state.chance, only(seat)))
    emit.drew_powers(state, seat, energy)
    state.push(KeepPower(seat, open_slot(state, seat, price)))


def usable_slot(state: "CraftState", seat: int, power: int) -> int:
    """The first slot in which this power can be activated now, or `NONE`."""
    effect = state.rules.powers[power].effect
    for slot, held in enumerate(state.players[seat].slots):
        if held == power and state.is_available(seat, effect, slot):
            return slot
    return NONE


def use(state: "CraftState", seat: int, power: int) -> None:
    """Activate a power."""
    slot = usable_slot(state, seat, power)
    emit.power_acted(state, seat, slot, "used")
    state.resolve(seat, state.rules.powers[power].effect, slot)


def trigger(state: "CraftState", seat: int, happening: Trigger, detail: int = NONE) -> None:
    """Make the answers of the seat's powers the next things to happen, in slot order."""
    slots = state.players[seat].slots
    for slot in range(len(slots) - 1, -1, -1):
        if slots[slot] == NONE:
            continue
        effect = state.rules.powers[slots[slot]].effect
        if effect.lasts:
            for body in reversed(state.reactions(seat, effect, happening, [detail], slot)):
                state.push(React(seat, slot, body.number))


def _offered(family: Family, offer: list[Card]) -> list[int]:
    return list({family.of(card.face) for card in offer})


def _bury_or_ask(state: "CraftState", seat: int) -> None:
    if len(state.offer) > 1:
        state.push(BuryPowers(seat))
    else:
        _bury_all(state, seat)


def _bury_all(state: "CraftState", seat: int) -> None:
    while state.offer:
        _bury(state, seat, state.offer.pop(0))


def _bury(state: "CraftState", seat: int, card: Card) -> None:
    state.supply.power_decks[state.rules.powers[card.face].energy].bury(card)
    emit.buried_power(state, seat, card.face)
