"""The verbs that reuse played cards, or get a card or an element by exchange."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.words import Args
from starhall.engine.lists import with_item
from starhall.games.cosmos.rules import (
    cards,
    market,
    matter,
    triggers,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.verbs import CosmosVerb

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class RecallAll(CosmosVerb):
    pattern = "recall-all"
    text = "[take|takes] back all [your|their] played cards"
    also: tuple[str, ...] = ("return all your played card to your hand",)
    cycles = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        cards.recall_all(state, state.players[seat])

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Recall(CosmosVerb):
    pattern = "recall"
    text = "[take|takes] back another played card"
    also: tuple[str, ...] = (
        "return a card from your play area to your hand",
        "take back a played card",
    )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Recall(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.recallable(state, state.players[seat])) > 0


@final
class Copy(CosmosVerb):
    pattern = "copy"
    text = "copy the points and effects of anyone's played card, paying its cost"
    imitates = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Copy(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.copyable(state, state.players[seat], source)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * prices.absorb


@final
class Echo(CosmosVerb):
    pattern = "echo"
    text = "repeat the effects of a starting card that you have played"
    imitates = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Echo(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.echoable(state, state.players[seat])) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * prices.absorb


@final
class Encore(CosmosVerb):
    pattern = "encore"
    text = "play one of those cards again, paying its cost"
    replays = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Encore(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.encores(state, state.players[seat], source)) > 0


@final
class ForcePlay(CosmosVerb):
    pattern = "force-play {starting:n} {advanced:n}"
    text = (
        "make each rival lay down a card for nothing, and "
        "score {starting} for each starting card and {advanced} for each advanced one"
    )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        # A step holds only numbers, so it finds the points again through this verb's node.
        for node in state.script.nodes:
            if node.args is args:
                cards.force_play(state, seat, node, source)
                return


@final
class BonusPurchase(CosmosVerb):
    pattern = "bonus-purchase {n:few}"
    text = "[get|gets] an extra purchase this turn, for {n} {n:element|elements}"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if seat == state.active:
            is_free = cards.is_waived(state, state.players[seat], source, triggers.FREE_PURCHASE)
            state.bonuses = with_item(state.bonuses, 0 if is_free else args[0])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return seat == state.active


@final
class Search(CosmosVerb):
    pattern = "search"
    text = "[buy|buys] a face-down card instead of a face-up one"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(market.SearchDeck(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(market.searchable(state, state.players[seat], source)) > 0


@final
class Swap(CosmosVerb):
    pattern = "swap"
    text = "[swap|swaps] a played advanced card for any face-up card but an Enhancement"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(market.SwapAway(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(market.swappable(state, state.players[seat])) > 0


@final
class Trade(CosmosVerb):
    pattern = "trade"
    text = "[trade|trades] an element (not an Asteroid) with a rival"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(matter.TradeFor(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(matter.trades(state, state.players[seat])) > 0
