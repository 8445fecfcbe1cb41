"""Playing a card, and the effects that act on cards in hands and play areas."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.running import Offer
from starhall.effects.script import Node
from starhall.engine.ids import ids_of
from starhall.engine.lists import NOTHING, holds, with_item, without
from starhall.games.cosmos.rules import events, matter, notes, paying, scoring, traits, triggers
from starhall.games.cosmos.rules.names import ADVANCED, DISCARD, ENHANCEMENT, NONE, STARTING
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def cost_of(state: System, player: Player, card: int) -> tuple[int, ...]:
    """What the player pays to play a card."""
    cost = state.rules.cards[card].cost
    return () if cost and traits.amount(state, player, triggers.FREE_PLAY) > 0 else cost


def playable(state: System, player: Player, cards: list[int], cause: int = NONE) -> list[int]:
    """Those of the cards whose cost the player can pay, if the effect of `cause` asks for it."""
    if traits.amount(state, player, triggers.FREE_PLAY) > 0:
        return cards.copy()
    kinds = state.rules.cards
    return [card for card in cards if paying.can_afford(state, player, kinds[card].cost, cause)]


def play(state: System, player: Player, card: int, cause: int = NONE, scores: bool = True) -> None:
    """Lay a card down; then pay, score and resolve it."""
    kind = state.rules.cards[card]
    player.hand = without(player.hand, card)
    if kind.kind == ENHANCEMENT:
        player.enhancements = with_item(player.enhancements, card)
    elif kind.kind == DISCARD:
        player.boxed = with_item(player.boxed, card)
    else:
        player.played = with_item(player.played, card)
    state.playing = card
    if state.listener:
        zone = "enhancements" if kind.kind == ENHANCEMENT else "played"
        target = "box" if kind.kind == DISCARD else f"{zone}-{player.seat}"
        events.PLAYED.emit(state, player.seat, _named(state, card), f"hand-{player.seat}", target)
    traits.fire(state, player, triggers.ON_PLAY, kind.kind)
    points = kind.points + traits.amount(state, player, triggers.BONUS)
    state.push(Enact(player.seat, points if scores else 0, card))
    paying.charge(state, player.seat, cost_of(state, player, card), paying.FOR_CARD, card, cause)


def is_waived(state: System, player: Player, source: int, waiver: triggers.Waiver) -> bool:
    """Whether the card's extended effect is this waiver, and unlocked."""
    cards = state.rules.cards
    return (
        0 <= source < len(cards)
        and cards[source].extended.word is waiver
        and traits.is_extended(state, player)
    )


def recall_all(state: System, player: Player) -> None:
    """Take back the whole play area."""
    state.recalled = player.played
    player.hand = sorted(player.hand + player.played)
    player.played = NOTHING
    if state.listener:
        _emit_recalled(state, player.seat, state.recalled)
    traits.fire(state, player, triggers.ON_CYCLE, NONE)
    matter.unload(state, player)


def recallable(state: System, player: Player) -> list[int]:
    """The play area but for the card being played. So a Copy may take back what it copies."""
    return [card for card in player.played if card != state.playing]


def copyable(state: System, player: Player, source: int) -> list[int]:
    """The titles in all play areas that the player could copy."""
    found: list[int] = []
    for owner in state.players:
        for card in owner.played:
            if state.rules.cards[card].can_be_imitated() and not holds(found, card):
                found.append(card)
    is_free = is_waived(state, player, source, triggers.FREE_COPY)
    return found if is_free else playable(state, player, found, source)


def echoable(state: System, player: Player) -> list[int]:
    """The starting cards in the player's own play area."""
    kinds = state.rules.cards
    return [c for c in player.played if kinds[c].kind == STARTING and kinds[c].can_be_imitated()]


def encores(state: System, player: Player, source: int) -> list[int]:
    """The affordable cards that have just been taken back."""
    back = [card for card in state.recalled if holds(player.hand, card)]
    return replayable(state, player, back, source)


def replayable(state: System, player: Player, cards: list[int], source: int) -> list[int]:
    """Those of the cards that an effect may play: affordable, and leading to no more plays."""
    kinds = state.rules.cards
    plain = [card for card in cards if not (kinds[card].cycles or kinds[card].replays)]
    return playable(state, player, plain, source)


def spare(state: System, player: Player, for_the_box: bool) -> list[int]:
    """The cards in hand that can be given up, to the box or else to the play area."""
    kinds = state.rules.cards
    return [
        c for c in player.hand if (for_the_box or kinds[c].kind <= ADVANCED) and not kinds[c].cycles
    ]


def lay_down(state: System, player: Player, card: int) -> None:
    """Put a card into the play area, without its effect."""
    player.hand = without(player.hand, card)
    player.played = with_item(player.played, card)
    if state.listener:
        origin, target = f"hand-{player.seat}", f"played-{player.seat}"
        events.LAID_DOWN.emit(state, player.seat, _named(state, card), origin, target)


def trash(state: System, player: Player, card: int) -> None:
    """Return a card from the hand to the box."""
    player.hand = without(player.hand, card)
    player.boxed = with_item(player.boxed, card)
    notes.add(player, notes.TRASHED_POINTS, max(state.rules.cards[card].end_points, 0))
    if state.listener:
        events.TRASHED.emit(state, player.seat, _named(state, card), f"hand-{player.seat}", "box")


def force_play(state: System, seat: int, verb: Node, source: int) -> None:
    """Every rival, clockwise, lays a card down."""
    seats = len(state.players)
    for offset in range(seats - 1, 0, -1):
        state.push(LayDown((seat + offset) % seats, source, seat, verb.number))


def card_actions(state: System, cards: list[int]) -> list[int]:
    """The actions that name these cards."""
    return [state.do.card.of(card) for card in cards]


def _named(state: System, card: int) -> events.Card:
    return {"card": state.rules.card_names[card]}


def _emit_recalled(state: System, seat: int, cards: list[int]) -> None:
    facts = events.Cards(cards=ids_of(state.rules.card_names, cards))
    events.RECALLED.emit(state, seat, facts, f"played-{seat}", f"hand-{seat}")


@final
class Enact(Task):
    """The card that is the source scores the subject in points, and then has its effects."""

    def run(self, state: System) -> None:
        player = state.players[self.seat]
        kind = state.rules.cards[self.source]
        if kind.kind == ENHANCEMENT:
            traits.refresh(state, player)
        scoring.score(state, player, self.subject)
        if kind.has_extension:
            state.push(Extend(self.seat, NONE, self.source))
        state.resolve(self.seat, kind.effect, self.source)


@final
class Extend(Task):
    """Offer a card's extended effect, if Gravity has unlocked it."""

    def run(self, state: System) -> None:
        player = state.players[self.seat]
        if traits.is_extended(state, player):
            extended = state.rules.cards[self.source].extended
            times = 2 if traits.of(state, player).twice else 1
            state.push(Offer(self.seat, extended.number, self.source, times))


@final
class Recall(Ask):
    """Take one card back."""

    def actions(self, state: System) -> list[int]:
        return card_actions(state, recallable(state, state.players[self.seat]))

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        card = state.do.card.first(action)
        player.played = without(player.played, card)
        player.hand = with_item(player.hand, card)
        if state.listener:
            _emit_recalled(state, self.seat, [card])
        matter.unload(state, player)


@final
class Copy(Ask):
    """Copy the points and effects of a played card."""

    def actions(self, state: System) -> list[int]:
        return card_actions(state, copyable(state, state.players[self.seat], self.source))

    def apply(self, state: System, action: int) -> None:
        card = state.do.card.first(action)
        kind = state.rules.cards[card]
        if state.listener:
            events.COPIED.emit(state, self.seat, _named(state, card))
        state.push(Enact(self.seat, kind.points, card))
        if not is_waived(state, state.players[self.seat], self.source, triggers.FREE_COPY):
            paying.charge(state, self.seat, kind.cost, paying.FOR_CARD, card, self.source)


@final
class Echo(Ask):
    """Repeat the effects, but not the points, of a played starting card."""

    def actions(self, state: System) -> list[int]:
        return card_actions(state, echoable(state, state.players[self.seat]))

    def apply(self, state: System, action: int) -> None:
        card = state.do.card.first(action)
        if state.listener:
            events.COPIED.emit(state, self.seat, _named(state, card))
        state.push(Enact(self.seat, 0, card))


@final
class Encore(Ask):
    """Play again a card that has just come back."""

    def actions(self, state: System) -> list[int]:
        return card_actions(state, encores(state, state.players[self.seat], self.source))

    def apply(self, state: System, action: int) -> None:
        play(state, state.players[self.seat], state.do.card.first(action), self.source)


@final
class LayDown(Ask):
    """Give up a card to the play area. The seat `left` scores as the verb at `subject` says."""

    def actions(self, state: System) -> list[int]:
        return card_actions(state, spare(state, state.players[self.seat], False))

    def apply(self, state: System, action: int) -> None:
        card = state.do.card.first(action)
        lay_down(state, state.players[self.seat], card)
        points = state.script.nodes[self.subject].args[state.rules.cards[card].kind]
        scoring.score(state, state.players[self.left], points)
