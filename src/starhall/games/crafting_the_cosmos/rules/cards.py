"""Energy cards: drawing them, spending them and the hand limit."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.actions import Family
from starhall.engine.audience import EVERYONE, only
from starhall.engine.ids import by_id
from starhall.engine.piles import Card, copies, take_card
from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import events, modifiers
from starhall.games.crafting_the_cosmos.rules.names import (
    CARD_POINTS,
    CATEGORIES,
    ENERGIES,
    NONE,
    NUM_ENERGIES,
    place,
)
from starhall.games.crafting_the_cosmos.rules.player import Player
from starhall.games.crafting_the_cosmos.rules.steps import Chore, Repeated

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class DrawCards(Repeated):
    """Take `left` more cards, each from the display or the deck."""

    def actions(self, state: CraftState) -> list[int]:
        do = state.rules.do
        actions = []
        for energy in range(NUM_ENERGIES):
            if _on_display(state, energy) != NONE:
                actions.append(do.draw.of(energy))
        if can_deal(state):
            actions.append(do.draw_deck)
        return actions

    def apply(self, state: CraftState, action: int) -> None:
        if action == state.rules.do.draw_deck:
            _draw_blind(state, self.seat)
        else:
            _draw_shown(state, self.seat, state.rules.do.draw.first(action))
            if modifiers.change(state, self.seat, modifiers.REFILL):
                refill_display(state)
        if self.left > 1:
            state.push(DrawCards(self.seat, self.left - 1))


@final
class PayCards(Repeated):
    """Pay `left` more cards of any energy for a power."""

    def actions(self, state: CraftState) -> list[int]:
        return _held(state.rules.do.pay, state.players[self.seat])

    def apply(self, state: CraftState, action: int) -> None:
        spend(state, self.seat, state.rules.do.pay.first(action), 1, "power")
        if self.left > 1:
            state.push(PayCards(self.seat, self.left - 1))

    def waits(self, state: CraftState) -> bool:
        player = state.players[self.seat]
        return len(player.hand) > self.left and has_secret(player)

    def is_partial(self) -> bool:
        return True


@final
class Discard(Decision["CraftState"]):
    """Discard down to the hand limit, one card at a time."""

    def actions(self, state: CraftState) -> list[int]:
        if excess(state, self.seat) <= 0:
            return []
        return _held(state.rules.do.discard, state.players[self.seat])

    def apply(self, state: CraftState, action: int) -> None:
        spend(state, self.seat, state.rules.do.discard.first(action), 1, "limit")
        state.push(self)

    def waits(self, state: CraftState) -> bool:
        return has_secret(state.players[self.seat])


@final
class GiveUp(Chore):
    """Discard `left` more cards of any energy, or hand them face up to a `taker`."""

    def __init__(self, seat: int, left: int, taker: int) -> None:
        self.seat = seat
        self.left = left
        self.taker = taker

    def actions(self, state: CraftState) -> list[int]:
        return _held(state.rules.do.discard, state.players[self.seat])

    def apply(self, state: CraftState, action: int) -> None:
        seat, taker, energy = self.seat, self.taker, state.rules.do.discard.first(action)
        if taker == NONE:
            spend(state, seat, energy, 1, "effect")
        else:
            take_card(state.players[seat].hand, energy)
            state.players[taker].hand.append(Card(energy))
            if state.listener:
                facts = events.Give(energy=ENERGIES[energy], to=taker)
                events.GIVE.emit(state, seat, facts, place(seat, "hand"), place(taker, "hand"))
        if self.left > 1:
            state.push(GiveUp(seat, self.left - 1, taker))

    def waits(self, state: CraftState) -> bool:
        return has_secret(state.players[self.seat])

    def job(self) -> str:
        return "drop-card" if self.taker == NONE else "give-card"

    def details(self) -> list[int]:
        return [NONE, self.left, NONE]


@final
class PayMatching(Chore):
    """Pay `number` cards, all of one energy."""

    def __init__(self, seat: int, number: int) -> None:
        self.seat = seat
        self.number = number

    def actions(self, state: CraftState) -> list[int]:
        player, pay = state.players[self.seat], state.rules.do.pay
        return [
            pay.of(each) for each in range(NUM_ENERGIES) if player.cards_of(each) >= self.number
        ]

    def apply(self, state: CraftState, action: int) -> None:
        spend(state, self.seat, state.rules.do.pay.first(action), self.number, "power")

    def waits(self, state: CraftState) -> bool:
        return has_secret(state.players[self.seat])

    def job(self) -> str:
        return "pay-matching"

    def details(self) -> list[int]:
        return [NONE, self.number, NONE]


def discard_hand(state: CraftState, seat: int) -> None:
    """Discard every card."""
    for energy in range(NUM_ENERGIES):
        if held := state.players[seat].cards_of(energy):
            spend(state, seat, energy, held, "effect")


def turn_up(state: CraftState, seat: int, number: int) -> list[int]:
    """Discard cards from the top of the deck, and say how many there were of each energy."""
    faces = [_deal(state, EVERYONE).face for _ in range(number) if can_deal(state)]
    found = [faces.count(energy) for energy in range(NUM_ENERGIES)]
    for face in faces:
        state.supply.discards[face] += 1
    if faces and state.listener:
        events.TURN_UP.emit(state, seat, {"cards": by_id(ENERGIES, found)}, "deck", "discards")
    return found


def recover(state: CraftState, seat: int, energy: int, number: int) -> None:
    """Take cards of one energy from the discards, as far as there are any."""
    for _ in range(min(number, state.supply.discards[energy])):
        state.supply.discards[energy] -= 1
        state.players[seat].hand.append(Card(energy))
        if state.listener:
            facts: events.Draw = {"from": "discards", "energy": ENERGIES[energy]}
            events.DRAW.emit(state, seat, facts, "discards", place(seat, "hand"))


def fetch(state: CraftState, seat: int, energy: int, number: int) -> None:
    """Take cards of one energy from the display, and the rest from the discards."""
    while number and _on_display(state, energy) != NONE:
        _draw_shown(state, seat, energy)
        number -= 1
    recover(state, seat, energy, number)


def spend(state: CraftState, seat: int, energy: int, number: int, purpose: str) -> None:
    """Move matching cards from a hand to the discard pile."""
    for _ in range(number):
        take_card(state.players[seat].hand, energy)
    state.supply.discards[energy] += number
    if state.listener:
        facts: events.Spend = {"energy": ENERGIES[energy], "amount": number, "for": purpose}
        events.SPEND.emit(state, seat, facts, place(seat, "hand"), "discards")


def trade(state: CraftState, seat: int, energy: int) -> None:
    """Give a matching set for points."""
    spend(state, seat, energy, modifiers.set_size(state, seat), "set")
    score(state, seat, modifiers.set_points(state, seat), "set")


def score(state: CraftState, seat: int, points: int, reason: str) -> None:
    """Take the points of a `set` or a `power`."""
    state.players[seat].add_points(CARD_POINTS, points)
    if state.listener:
        facts: events.Score = {"points": points, "category": CATEGORIES[CARD_POINTS], "for": reason}
        events.SCORE.emit(state, seat, facts, "", place(seat, "score"))


def excess(state: CraftState, seat: int) -> int:
    """How far a hand is over the limit. It is negative while there is room."""
    return len(state.players[seat].hand) - modifiers.hand_limit(state, seat)


def can_deal(state: CraftState) -> bool:
    """Whether the deck has a card, or can be rebuilt."""
    return not state.supply.deck.is_empty() or sum(state.supply.discards) > 0


def refill_display(state: CraftState) -> None:
    """Fill the gaps in the display, as far as the cards last."""
    display = state.supply.display
    for at in range(len(display)):
        if display[at] == NONE and can_deal(state):
            display[at] = _deal(state, EVERYONE).face
            if state.listener:
                facts = events.Energy(energy=ENERGIES[display[at]])
                events.REFILL.emit(state, NONE, facts, "deck", f"display-{at}")


def _draw_blind(state: CraftState, seat: int) -> None:
    card = _deal(state, only(seat))
    state.players[seat].hand.append(card)
    if state.listener:
        facts: events.Draw = {"from": "deck", "energy": ENERGIES[card.face]}
        events.DRAW.emit(state, seat, facts, "deck", place(seat, "hand"), only(seat))


def _draw_shown(state: CraftState, seat: int, energy: int) -> None:
    at = _on_display(state, energy)
    state.supply.display[at] = NONE
    state.players[seat].hand.append(Card(energy))
    if state.listener:
        facts: events.Draw = {"from": "display", "energy": ENERGIES[energy]}
        events.DRAW.emit(state, seat, facts, f"display-{at}", place(seat, "hand"))


def _deal(state: CraftState, audience: int) -> Card:
    _rebuild_if_empty(state)
    card = state.supply.deck.deal(state.chance, audience)
    _rebuild_if_empty(state)
    return card


def _rebuild_if_empty(state: CraftState) -> None:
    supply = state.supply
    if supply.deck.is_empty() and sum(supply.discards) > 0:
        faces = copies(supply.discards)
        supply.deck.shuffle(faces)
        supply.discards = [0] * NUM_ENERGIES
        if state.listener:
            events.RESHUFFLE.emit(state, NONE, {"cards": len(faces)}, "discards", "deck")


def _on_display(state: CraftState, energy: int) -> int:
    for at, shown in enumerate(state.supply.display):
        if shown == energy:
            return at
    return NONE


def _held(family: Family, player: Player) -> list[int]:
    return [family.of(energy) for energy in range(NUM_ENERGIES) if player.cards_of(energy)]


def has_secret(player: Player) -> bool:
    """If so, a step taken without asking would tell the others that the hand is of one energy."""
    for card in player.hand:  # noqa: SIM110 - a generator is slow when compiled
        if card.known != EVERYONE:
            return True
    return False
