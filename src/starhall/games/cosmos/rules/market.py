"""The decks: buying from them, turning them over, searching and swapping."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, final

from starhall.engine.ids import id_of
from starhall.engine.lists import holds, with_item, without
from starhall.engine.piles import Card, Pile, new_pile
from starhall.games.cosmos.rules import cards, events, matter, notes, paying, traits, triggers
from starhall.games.cosmos.rules.names import ADVANCED, ANY_ELEMENT, ENHANCEMENT, NONE
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Stall:
    """A deck of the market with its face-up card. A change makes a new one, so clones share it."""

    def __init__(self, deck: int, top: int, pile: Pile) -> None:
        self.deck = deck
        self.top = top
        self.pile = pile


class Refusal(Enum):
    """Why a player cannot buy a deck's face-up card."""

    EMPTY = auto()
    OWNED = auto()
    USED = auto()
    NO_PURCHASE = auto()
    TOO_DEAR = auto()
    FORBIDDEN = auto()


def open_market(state: System, variable: int) -> None:
    """Shuffle the decks. No card is face up yet."""
    rules = state.rules
    state.market = [
        Stall(deck, NONE, new_pile(rules.deck_sources[slot], rules.deck_cards[deck]))
        for slot, deck in enumerate([*rules.fixed_decks, variable])
    ]


def show_next(state: System, stall: Stall, buried: int) -> None:
    """Turn up a deck's next card, after putting `buried`, unless NONE, underneath."""
    pile = stall.pile.clone()
    if buried != NONE:
        pile.bury(Card(buried))
    fresh = Stall(stall.deck, NONE if pile.is_empty() else pile.draw(state.chance), pile)
    _replace(state, fresh)
    if state.listener and (fresh.top != NONE or stall.top != NONE):
        deck, names = state.rules.deck_names[stall.deck], state.rules.card_names
        facts = events.CardShown(
            deck=deck, card=id_of(names, fresh.top), buried=id_of(names, buried)
        )
        events.CARD_SHOWN.emit(state, NONE, facts, "", _place(state, stall.deck))


def turn_over(state: System) -> None:
    """Turn every deck to its next card."""
    for stall in state.market:
        show_next(state, stall, stall.top)


def stall_of(state: System, deck: int) -> Stall:
    """The stall of a deck that is in play."""
    for stall in state.market:
        if stall.deck == deck:
            return stall
    raise ValueError("That deck is not in play.")


def may_own(state: System, player: Player, card: int) -> bool:
    """Nobody takes a title that they have, or have used up."""
    return _bar(state, player, card) is None


def _bar(state: System, player: Player, card: int) -> Refusal | None:
    if card == NONE:
        return Refusal.EMPTY
    if holds(player.hand, card) or holds(player.played, card) or holds(player.enhancements, card):
        return Refusal.OWNED
    if holds(player.boxed, card) and not traits.of(state, player).rebuy:
        return Refusal.USED
    if state.rules.has_rare:
        bought = len([each for each in player.owned() if state.rules.cards[each].deck != NONE])
        if bought >= traits.least(state, player, triggers.CARD_CAP, bought + 1):
            return Refusal.FORBIDDEN
    return None


def _is_forbidden(state: System, player: Player) -> bool:
    return (
        notes.read(player, notes.NO_PURCHASE) + traits.amount(state, player, triggers.EMBARGO) > 0
    )


def price(state: System, player: Player, deck: int) -> tuple[int, ...]:
    """What a deck's cards cost the player."""
    printed = state.rules.prices[deck]
    discount = traits.of(state, player).discount + notes.read(player, notes.CHEAPER)
    discount -= traits.amount(state, player, triggers.SURCHARGE)
    if discount < 0:
        return printed + tuple([ANY_ELEMENT] * -discount)
    return printed[: max(len(printed) - discount, 0)] if discount > 0 else printed


def bonus_price(state: System) -> tuple[int, ...]:
    """What the cheapest of this turn's additional purchases costs."""
    return tuple([ANY_ELEMENT] * state.bonuses[0])


def purchases(state: System, player: Player) -> list[int]:
    """The actions that buy a face-up card."""
    found: list[int] = []
    has_bonus = len(state.bonuses) > 0 and paying.can_afford(state, player, bonus_price(state))
    if (state.may_buy or has_bonus) and not _is_forbidden(state, player):
        for stall in state.market:
            can_buy = state.may_buy and paying.can_afford(
                state, player, price(state, player, stall.deck)
            )
            if (can_buy or has_bonus) and may_own(state, player, stall.top):
                if can_buy:
                    found.append(state.do.buy.of(stall.deck))
                if has_bonus:
                    found.append(state.do.bonus_buy.of(stall.deck))
    return found


def refusal(state: System, player: Player, stall: Stall) -> Refusal:
    """Why `purchases` has no action for a stall."""
    bar = _bar(state, player, stall.top)
    if bar is Refusal.EMPTY or bar is Refusal.OWNED:
        return bar
    if _is_forbidden(state, player):
        return Refusal.FORBIDDEN
    if not state.may_buy and not state.bonuses:
        return Refusal.NO_PURCHASE
    if bar is not None and paying.can_afford(state, player, price(state, player, stall.deck)):
        return bar
    return Refusal.TOO_DEAR


def buy(state: System, player: Player, action: int) -> None:
    """Pay, and only then take the card, so that the next one stays unseen until then."""
    if state.do.buy.has(action):
        deck = state.do.buy.first(action)
        cost = price(state, player, deck)
        state.may_buy = False
    else:
        deck = state.do.bonus_buy.first(action)
        cost = bonus_price(state)
        state.bonuses = state.bonuses[1:]
    state.push(TakeTop(player.seat, deck))
    paying.charge(state, player.seat, cost, paying.FOR_PURCHASE, stall_of(state, deck).top, NONE)


def next_price(state: System, player: Player, less: int, source: int) -> tuple[int, ...] | None:
    """The reduced price of the card that the last purchase turned up, if the player can buy it."""
    deck = notes.read(player, notes.LAST_DECK) - 1
    if deck == NONE or _is_forbidden(state, player):
        return None
    cost = price(state, player, deck)
    cost = cost[: max(len(cost) - less, 0)]
    is_open = may_own(state, player, stall_of(state, deck).top)
    return cost if is_open and paying.can_afford(state, player, cost, source) else None


def findable(state: System, player: Player, stall: Stall) -> list[int]:
    """The titles among a deck's face-down cards that the player may take."""
    return [card for card in sorted(set(stall.pile.faces())) if may_own(state, player, card)]


def searchable(state: System, player: Player, source: int) -> list[int]:
    """The decks that the player could search in place of this turn's purchase."""
    if player.seat != state.active or not state.may_buy or _is_forbidden(state, player):
        return []
    return [
        stall.deck
        for stall in state.market
        if paying.can_afford(state, player, price(state, player, stall.deck), source)
        and findable(state, player, stall)
    ]


def swap_decks(state: System, player: Player) -> list[int]:
    """The decks whose face-up card the player may swap for."""
    return [
        stall.deck
        for stall in state.market
        if may_own(state, player, stall.top) and state.rules.cards[stall.top].kind != ENHANCEMENT
    ]


def swappable(state: System, player: Player) -> list[int]:
    """The cards that the player may give in a swap."""
    if not swap_decks(state, player):
        return []
    return [card for card in player.played if state.rules.cards[card].kind == ADVANCED]


def _place(state: System, deck: int) -> str:
    return f"deck-{state.rules.deck_names[deck]}"


def _replace(state: System, stall: Stall) -> None:
    state.market = [stall if each.deck == stall.deck else each for each in state.market]


def _acquire(state: System, player: Player, card: int, deck: int, searched: bool) -> None:
    player.hand = with_item(player.hand, card)
    if state.listener:
        facts = events.Bought(card=state.rules.card_names[card], searched=searched)
        events.BOUGHT.emit(state, player.seat, facts, _place(state, deck), f"hand-{player.seat}")
    if player.notes:
        notes.add(player, notes.BOUGHT, 1)
        notes.add(player, notes.PURCHASES, 1)
        for each in state.players:
            notes.write(each, notes.LAST_DECK, 0 if searched else deck + 1)
    traits.fire(state, player, triggers.ON_BUY, NONE)


@final
class TakeTop(Task):
    """The face-up card of the subject has been paid for."""

    def run(self, state: System) -> None:
        stall = stall_of(state, self.subject)
        _acquire(state, state.players[self.seat], stall.top, stall.deck, False)
        show_next(state, stall, NONE)


@final
class SearchDeck(Ask):
    """Choose the deck to search."""

    def actions(self, state: System) -> list[int]:
        decks = searchable(state, state.players[self.seat], self.source)
        return [state.do.deck.of(deck) for deck in decks]

    def apply(self, state: System, action: int) -> None:
        state.push(SearchCard(self.seat, self.source, 1, state.do.deck.first(action)))


@final
class SearchCard(Ask):
    """Buy a face-down card of the subject, whose other face-down cards are then shuffled."""

    def actions(self, state: System) -> list[int]:
        stall = stall_of(state, self.subject)
        return cards.card_actions(state, findable(state, state.players[self.seat], stall))

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        card = state.do.card.first(action)
        stall = stall_of(state, self.subject)
        cost = price(state, player, stall.deck)
        pile = stall.pile.clone()
        pile.shuffle(without(pile.faces(), card))
        _replace(state, Stall(stall.deck, stall.top, pile))
        state.may_buy = False
        _acquire(state, player, card, stall.deck, True)
        paying.charge(state, self.seat, cost, paying.FOR_PURCHASE, card, self.source)


@final
class SwapAway(Ask):
    """Choose the played card to give."""

    def actions(self, state: System) -> list[int]:
        return cards.card_actions(state, swappable(state, state.players[self.seat]))

    def apply(self, state: System, action: int) -> None:
        state.push(SwapFor(self.seat, self.source, 1, state.do.card.first(action)))


@final
class SwapFor(Ask):
    """Choose the face-up card to take into the hand. The subject takes its place."""

    def actions(self, state: System) -> list[int]:
        return [state.do.deck.of(deck) for deck in swap_decks(state, state.players[self.seat])]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        stall = stall_of(state, state.do.deck.first(action))
        player.played = without(player.played, self.subject)
        player.hand = with_item(player.hand, stall.top)
        _replace(state, Stall(stall.deck, self.subject, stall.pile))
        if state.listener:
            names, origin = state.rules.card_names, _place(state, stall.deck)
            facts = events.Swapped(card=names[stall.top], given=names[self.subject])
            events.SWAPPED.emit(state, self.seat, facts, origin, f"hand-{self.seat}")
        matter.unload(state, player)
