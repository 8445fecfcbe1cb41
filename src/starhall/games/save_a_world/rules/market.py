"""The card display: buying, refilling and cycling it; and trashing."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.piles import Card, take_card
from starhall.games.save_a_world.rules import events, names, payments, scoring
from starhall.games.save_a_world.rules.boosts import note
from starhall.games.save_a_world.rules.names import NONE
from starhall.games.save_a_world.rules.steps import Detail, Purchase

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def price(state: WorldState, seat: int, source: int) -> int:
    """A card costs as much as the number of cards that its buyer owns."""
    discount = state.modifier_at(seat, names.CHEAPER_CARDS, source)
    return max(state.players[seat].card_count() - discount, 0)


def buy_actions(state: WorldState, seat: int, wanted: int, cost: int, source: int) -> list[int]:
    """Every displayed card of the kind, or of any, that the player can pay this much for."""
    rules = state.rules
    actions: list[int] = []
    for kind, row in enumerate(state.displays):
        if wanted != kind and wanted != names.ANY:
            continue
        if payments.budget(state, seat, rules.card_resource[kind], source) >= cost:
            for face in row:
                if face != NONE:
                    actions.append(rules.act.buy.of(face))
    return actions


def refill(state: WorldState) -> None:
    """Slide each row to the right, and fill its gaps from the deck."""
    for kind in range(len(names.CARD_KINDS)):
        if NONE in state.displays[kind]:
            row = [face for face in state.displays[kind] if face != NONE]
            while len(row) < state.rules.display_size:
                row.insert(0, _turn_up(state, kind))
            _set_row(state, kind, row)


def cycle(state: WorldState) -> None:
    """Discard the rightmost card of each row, and refill."""
    for kind in range(len(names.CARD_KINDS)):
        row = state.displays[kind]
        if row[-1] != NONE:
            _set_dropped(state, kind, [*state.dropped[kind], row[-1]])
            _set_row(state, kind, [*row[:-1], NONE])
            events.dropped(state, row[-1])
    refill(state)


def _turn_up(state: WorldState, kind: int) -> int:
    deck = state.decks[kind]
    if deck.is_empty():
        if not state.dropped[kind]:
            return NONE
        deck.shuffle(state.dropped[kind])
        _set_dropped(state, kind, [])
        events.reshuffled(state, kind)
    face = deck.draw(state.chance)
    events.revealed(state, face)
    return face


def _set_row(state: WorldState, kind: int, row: list[int]) -> None:
    state.displays = state.displays.copy()
    state.displays[kind] = row


def _set_dropped(state: WorldState, kind: int, faces: list[int]) -> None:
    state.dropped = state.dropped.copy()
    state.dropped[kind] = faces


def _take(state: WorldState, seat: int, action: int, cost: int, source: int) -> None:
    face = state.rules.act.buy.first(action)
    kind = state.rules.designs[face].kind
    _set_row(state, kind, [NONE if each == face else each for each in state.displays[kind]])
    state.players[seat].hand.append(Card(face))
    state.fresh = [*state.fresh, face]
    events.bought(state, seat, face, cost)
    note(state, seat, names.BOUGHT, kind, source)
    payments.charge(state, seat, state.rules.card_resource[kind], cost, source)


@final
class Buy(Purchase):
    """Which card of the kind `what` is the next of `amount` purchases?"""

    def actions(self, state: WorldState) -> list[int]:
        cost = price(state, self.seat, self.source)
        actions = buy_actions(state, self.seat, self.what, cost, self.source)
        actions.append(state.rules.act.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        if action != state.rules.act.done:
            if self.amount > 1:
                state.push(Buy(self.seat, self.what, self.amount - 1, self.source, False))
            _take(state, self.seat, action, price(state, self.seat, self.source), self.source)


@final
class BuyFree(Detail):
    """The same at no cost. It can be declined, as each card owned raises the price of the next."""

    def actions(self, state: WorldState) -> list[int]:
        actions = buy_actions(state, self.seat, self.what, 0, self.source)
        actions.append(state.rules.act.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        if action != state.rules.act.done:
            if self.amount > 1:
                state.push(BuyFree(self.seat, self.what, self.amount - 1, self.source))
            _take(state, self.seat, action, 0, self.source)


@final
class Trash(Detail):
    """Which card, from the hand or the discards, leaves the game for all to see?"""

    def actions(self, state: WorldState) -> list[int]:
        return [state.rules.act.trash.of(face) for face in state.players[self.seat].cards()]

    def apply(self, state: WorldState, action: int) -> None:
        player, face = state.players[self.seat], state.rules.act.trash.first(action)
        if face in player.discards:
            player.discards = [each for each in player.discards if each != face]
            events.trashed(state, self.seat, face, "discards")
        else:
            take_card(player.hand, face)
            events.trashed(state, self.seat, face, "hand")
        state.trashed = [*state.trashed, face]
        note(state, self.seat, names.TRASHED, 0, self.source)

    def shortlist(self, state: WorldState, legal: list[int]) -> list[int]:
        """The weakest card of each kind."""
        weakest: dict[int, tuple[float, int]] = {}
        for action in legal:
            face = state.rules.act.trash.first(action)
            design = state.rules.designs[face]
            value = design.worth
            if design.kind == names.SPECIES:
                value = float(scoring.species_vp(state, self.seat, face, NONE))
            if design.kind not in weakest or value < weakest[design.kind][0]:
                weakest[design.kind] = (value, action)
        return [action for _, action in weakest.values()]
