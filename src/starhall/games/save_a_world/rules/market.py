"""The card display: buying, refilling and cycling it."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.lists import NOTHING, replaced
from starhall.engine.piles import Card
from starhall.games.save_a_world.rules import events, memory, names, payments, triggers
from starhall.games.save_a_world.rules.boosts import note
from starhall.games.save_a_world.rules.names import NONE, Refusal
from starhall.games.save_a_world.rules.steps import Detail, Purchase

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def price(state: WorldState, seat: int, source: int) -> int:
    """A card costs as much as the number of cards that its buyer owns."""
    discount = state.modifier_at(seat, triggers.CHEAPER_CARDS, source)
    if state.rules.has_extras:
        discount += memory.discount(state, seat, source)
        if state.modifier_at(seat, triggers.HAND_PRICE, source):
            discount += len(state.players[seat].discards)
    return max(state.players[seat].card_count() - discount, 0)


def currency(state: WorldState, seat: int, kind: int, source: int) -> int:
    """The resource in which this player pays for a kind of card."""
    if state.rules.has_extras and state.modifier_at(seat, triggers.ANY_CURRENCY, source):
        return names.BASIC
    return state.rules.card_resource[kind]


def refusal(
    state: WorldState, seat: int, kind: int, wanted: int, cost: int, source: int
) -> Refusal | None:
    """Why a purchase of the kind `wanted`, at this cost, cannot take a card from a row."""
    if not names.covers(wanted, kind):
        return Refusal.OTHER_KIND
    funds = payments.budget(state, seat, currency(state, seat, kind, source), source)
    return Refusal.TOO_DEAR if funds < cost else None


def buy_actions(state: WorldState, seat: int, wanted: int, cost: int, source: int) -> list[int]:
    """Every displayed card of the kind, or of any, that the player can pay this much for."""
    rules = state.rules
    actions: list[int] = []
    for kind, row in enumerate(state.displays):
        if refusal(state, seat, kind, wanted, cost, source) is None:
            for face in row:
                if face != NONE:
                    actions.append(rules.do.buy.of(face))
    return actions


def refill(state: WorldState) -> None:
    """Slide each row to the right, and fill its gaps from the deck."""
    for kind in range(len(names.CARD_KINDS)):
        if NONE in state.displays[kind]:
            row = [face for face in state.displays[kind] if face != NONE]
            while len(row) < state.rules.display_size:
                row.insert(0, _turn_up(state, kind))
            state.displays = replaced(state.displays, kind, row)


def cycle(state: WorldState, wanted: int = names.ANY, count: int = 1) -> None:
    """Discard the rightmost cards of one row or of each, and refill."""
    for kind in range(len(names.CARD_KINDS)):
        row = state.displays[kind]
        gone = [face for face in row[-count:] if face != NONE]
        if gone and names.covers(wanted, kind):
            state.dropped = replaced(state.dropped, kind, state.dropped[kind] + gone)
            state.displays = replaced(state.displays, kind, row[:-count] + [NONE] * count)
            for face in gone if state.listener else NOTHING:
                card = state.rules.designs[face].shown()
                events.DROPPED.emit(state, NONE, card, f"display-{card['kind']}", "supply")
    refill(state)


def reveal(state: WorldState, seat: int, kind: int, count: int) -> None:
    """Turn up the top cards of a deck. They go to its discards, where an effect can find them."""
    state.revealed = [face for face in [_top(state, kind) for _ in range(count)] if face != NONE]
    state.dropped = replaced(state.dropped, kind, state.dropped[kind] + state.revealed)
    for face in state.revealed if state.listener else NOTHING:
        card = state.rules.designs[face].shown()
        events.SHOWN.emit(state, seat, card, f"deck-{card['kind']}", "supply")


def draw(state: WorldState, seat: int, kind: int) -> None:
    """Take the top card of a deck that has one left, face up."""
    face = _top(state, kind)
    state.players[seat].hand.append(Card(face))
    state.fresh = [*state.fresh, face]
    if state.listener:
        card = state.rules.designs[face].shown()
        events.DRAWN.emit(state, seat, card, f"deck-{card['kind']}", f"hand-{seat}")


def _top(state: WorldState, kind: int) -> int:
    deck = state.decks[kind]
    if deck.is_empty():
        if not state.dropped[kind]:
            return NONE
        deck.shuffle(state.dropped[kind])
        state.dropped = replaced(state.dropped, kind, NOTHING)
        if state.listener:
            events.RESHUFFLED.emit(state, NONE, {"deck": names.DECKS[kind]})
    return deck.draw(state.chance)


def _turn_up(state: WorldState, kind: int) -> int:
    face = _top(state, kind)
    if state.listener and face != NONE:
        card = state.rules.designs[face].shown()
        events.REVEALED.emit(state, NONE, card, f"deck-{card['kind']}", f"display-{card['kind']}")
    return face


def _take(state: WorldState, seat: int, action: int, cost: int, source: int) -> None:
    face = state.rules.do.buy.first(action)
    vacate(state, face)
    acquire(state, seat, face, cost, source)


def vacate(state: WorldState, face: int) -> None:
    """Leave a gap where a card was on display."""
    kind = state.rules.designs[face].kind
    row = [NONE if each == face else each for each in state.displays[kind]]
    state.displays = replaced(state.displays, kind, row)


def acquire(state: WorldState, seat: int, face: int, cost: int, source: int) -> None:
    """Buy a card that has left the market."""
    kind = state.rules.designs[face].kind
    state.players[seat].hand.append(Card(face))
    state.fresh = [*state.fresh, face]
    if state.listener:
        facts: events.Bought = {**state.rules.designs[face].shown(), "price": cost}
        events.BOUGHT.emit(state, seat, facts, f"display-{facts['kind']}", f"hand-{seat}")
    note(state, seat, triggers.BOUGHT, kind, source)
    payments.charge(state, seat, currency(state, seat, kind, source), cost, source, names.FOR_CARD)


@final
class Buy(Purchase):
    """Which card of the kind `what` is the next of `amount` purchases?"""

    def actions(self, state: WorldState) -> list[int]:
        cost = price(state, self.seat, self.source)
        actions = buy_actions(state, self.seat, self.what, cost, self.source)
        actions.append(state.rules.do.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        if action != state.rules.do.done:
            if self.amount > 1:
                state.push(Buy(self.seat, self.what, self.amount - 1, self.source, False))
            _take(state, self.seat, action, price(state, self.seat, self.source), self.source)


@final
class BuyFree(Detail):
    """The same at no cost. It can be declined, as each card owned raises the price of the next."""

    def actions(self, state: WorldState) -> list[int]:
        actions = buy_actions(state, self.seat, self.what, 0, self.source)
        actions.append(state.rules.do.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        if action != state.rules.do.done:
            if self.amount > 1:
                state.push(BuyFree(self.seat, self.what, self.amount - 1, self.source))
            _take(state, self.seat, action, 0, self.source)
