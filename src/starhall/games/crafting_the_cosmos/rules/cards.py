"""Energy cards: drawing them, spending them and the hand limit."""

from typing import TYPE_CHECKING, final

from starhall.engine.actions import Family
from starhall.engine.audience import EVERYONE, only
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import Card, copies, take_card
from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import emit
from starhall.games.crafting_the_cosmos.rules.names import CARD_POINTS, NONE, NUM_ENERGIES
from starhall.games.crafting_the_cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class DrawCards(Decision["CraftState"]):
    """Take `left` more cards, each from the display or the deck."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def actions(self, state: "CraftState") -> list[int]:
        do = state.rules.do
        actions = []
        for energy in range(NUM_ENERGIES):
            if _on_display(state, energy) != NONE:
                actions.append(do.draw.of(energy))
        if can_deal(state):
            actions.append(do.draw_deck)
        return actions

    def apply(self, state: "CraftState", action: int) -> None:
        do = state.rules.do
        hand = state.players[self.seat].hand
        if action == do.draw_deck:
            card = _deal(state, only(self.seat))
            hand.append(card)
            emit.drew_blind(state, self.seat, card.face)
        else:
            energy = do.draw.first(action)
            place = _on_display(state, energy)
            state.supply.display[place] = NONE
            hand.append(Card(energy))
            emit.drew_shown(state, self.seat, energy, place)
        if self.left > 1:
            state.push(DrawCards(self.seat, self.left - 1))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.left)


@final
class PayCards(Decision["CraftState"]):
    """Pay `left` more cards of any energy for a power."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def actions(self, state: "CraftState") -> list[int]:
        return _held(state.rules.do.pay, state.players[self.seat])

    def apply(self, state: "CraftState", action: int) -> None:
        spend(state, self.seat, state.rules.do.pay.first(action), 1, "power")
        if self.left > 1:
            state.push(PayCards(self.seat, self.left - 1))

    def waits(self, state: "CraftState") -> bool:
        player = state.players[self.seat]
        return len(player.hand) > self.left and _has_secret(player)

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.left)


@final
class Discard(Decision["CraftState"]):
    """Discard down to the hand limit, one card at a time."""

    def actions(self, state: "CraftState") -> list[int]:
        if excess(state, self.seat) <= 0:
            return []
        return _held(state.rules.do.discard, state.players[self.seat])

    def apply(self, state: "CraftState", action: int) -> None:
        spend(state, self.seat, state.rules.do.discard.first(action), 1, "limit")
        state.push(self)

    def waits(self, state: "CraftState") -> bool:
        return _has_secret(state.players[self.seat])


def spend(state: "CraftState", seat: int, energy: int, number: int, purpose: str) -> None:
    """Move matching cards from a hand to the discard pile."""
    for _ in range(number):
        take_card(state.players[seat].hand, energy)
    state.supply.discards[energy] += number
    emit.spent_cards(state, seat, energy, number, purpose)


def trade(state: "CraftState", seat: int, energy: int) -> None:
    """Give a matching set for points."""
    spend(state, seat, energy, state.rules.set_size, "set")
    score(state, seat, state.rules.set_points, "set")


def score(state: "CraftState", seat: int, points: int, reason: str) -> None:
    """Take the points of a `set` or a `power`."""
    state.players[seat].add_points(CARD_POINTS, points)
    emit.scored(state, seat, points, reason)


def excess(state: "CraftState", seat: int) -> int:
    """How far a hand is over the limit. It is negative while there is room."""
    return len(state.players[seat].hand) - state.rules.hand_limit


def can_deal(state: "CraftState") -> bool:
    """Whether the deck has a card, or can be rebuilt."""
    return not state.supply.deck.is_empty() or sum(state.supply.discards) > 0


def refill_display(state: "CraftState") -> None:
    """Fill the gaps in the display, as far as the cards last."""
    display = state.supply.display
    for place in range(len(display)):
        if display[place] == NONE and can_deal(state):
            display[place] = _deal(state, EVERYONE).face
            emit.refilled(state, display[place], place)


def _deal(state: "CraftState", audience: int) -> Card:
    _rebuild_if_empty(state)
    card = state.supply.deck.deal(state.chance, audience)
    _rebuild_if_empty(state)
    return card


def _rebuild_if_empty(state: "CraftState") -> None:
    supply = state.supply
    if supply.deck.is_empty() and sum(supply.discards) > 0:
        faces = copies(supply.discards)
        supply.deck.shuffle(faces)
        supply.discards = [0] * NUM_ENERGIES
        emit.reshuffled(state, len(faces))


def _on_display(state: "CraftState", energy: int) -> int:
    for place, shown in enumerate(state.supply.display):
        if shown == energy:
            return place
    return NONE


def _held(family: Family, player: Player) -> list[int]:
    return [family.of(energy) for energy in range(NUM_ENERGIES) if player.cards_of(energy)]


def _has_secret(player: Player) -> bool:
    """If so, a step taken without asking would tell the others that the hand is of one energy."""
    for card in player.hand:  # noqa: SIM110 - a generator is slow when compiled
        if card.known != EVERYONE:
            return True
    return False
