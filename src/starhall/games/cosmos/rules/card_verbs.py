"""The verbs that change a player's actions, purchases and hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.games.cosmos.rules import cards, market, notes, paying, turns
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import NONE
from starhall.games.cosmos.rules.picking import Pick, Picking
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


class Granting(CosmosVerb):
    """A verb that leaves a note for later in the turn or the round."""

    remembers: bool = True


@final
class Act(Granting):
    pattern = "extra-action {n:few=1}"
    text = "[take|takes] {n:one more action|# more actions} this round"
    also: tuple[str, ...] = (
        "take {n} more action this round",
        "take {n} extra action",
        "take {n} extra action this round",
        "gain {n} action",
        "take {n} extra action after everyone else has finished theirs",
    )
    icons = "+{n} action"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(
            state,
            state.players[seat],
            notes.EXTRA,
            min(args[0], turns.room(state, state.players[seat])),
        )

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return turns.room(state, state.players[seat]) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.improve


@final
class LoseAction(Granting):
    pattern = "lose-action {n:few=1}"
    text = "[skip|skips] [your|their] next {n:action|# actions} this round"
    also: tuple[str, ...] = ("lose {n} action", "take {n} fewer action this round")
    icons = "-{n} action"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(
            state,
            state.players[seat],
            notes.LOST,
            min(args[0], turns.left(state, state.players[seat])),
        )

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return turns.left(state, state.players[seat]) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.improve


@final
class Cheapen(Granting):
    pattern = "cheapen {n:few=1}"
    text = "[pay|pays] {n} {n:element|elements} less for this turn's purchase"
    also: tuple[str, ...] = ("your purchase this turn costs {n} element fewer",)
    icons = "-{n} price"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            notes.grant(state, state.players[seat], notes.CHEAPER, args[0])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return seat == state.active and (state.may_buy or state.playing == NONE)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.draw / 2


@final
class NoPurchase(Granting):
    pattern = "no-purchase"
    text = "[buy|buys] no card this turn"
    also: tuple[str, ...] = ("you cannot buy a card this turn",)

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(state, state.players[seat], notes.NO_PURCHASE, 1)

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.other


@final
class Stay(Granting):
    pattern = "stay"
    text = "[skip|skips] [your|their] move in this round's Translation"
    also: tuple[str, ...] = ("skip your movement in the translation phase",)

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(state, state.players[seat], notes.STAYS, 1)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class GoFirst(Granting):
    pattern = "go-first"
    text = "[take|takes] the Beta Eva token for the next round"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for player in state.players:
            notes.write(player, notes.GOES_FIRST, 0)
        notes.grant(state, state.players[seat], notes.GOES_FIRST, 1)


@final
class TurnMarket(CosmosVerb):
    pattern = "turn-market"
    text = "[turn|turns] every deck to its next card"
    also: tuple[str, ...] = (
        "put the revealed card of each deck on the bottom and reveal a new one",
    )
    is_shared = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        market.turn_over(state)


@final
class BuyNext(Granting):
    pattern = "buy-next {n:times}"
    text = "[buy|buys] the card that the last purchase turned up, for {n} {n:element|elements} less"
    icons = "-{n} price"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        cost = market.next_price(state, state.players[seat], args[0], source)
        if cost is not None:
            stall = market.stall_of(state, notes.read(state.players[seat], notes.LAST_DECK) - 1)
            state.push(market.TakeTop(seat, stall.deck))
            paying.charge(state, seat, cost, paying.FOR_PURCHASE, stall.top, source)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return market.next_price(state, state.players[seat], args[0], source) is not None

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.other + args[0] * prices.draw / 2


@final
class GainCard(Picking):
    pattern = "gain-card {kind=any}"
    text = "[take|takes] a face-up {kind} card for free"
    step = "gain-card"

    def text_for(self, args: Args) -> str:
        return N_("[take|takes] a face-up card for free") if args[0] == ANY else self.text

    def targets(self, state: System, pick: Pick) -> list[int]:
        return [
            state.do.deck.of(stall.deck)
            for stall in state.market
            if market.may_own(state, state.players[pick.seat], stall.top)
            and pick.args[0] in (ANY, state.rules.cards[stall.top].kind)
        ]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        state.push(market.TakeTop(pick.seat, state.do.deck.first(action)))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve


@final
class GainByPrice(Picking):
    """Takes from a deck with the lowest printed price, or the highest, of those that it can."""

    step = "gain-card"

    def targets(self, state: System, pick: Pick) -> list[int]:
        player, prices = state.players[pick.seat], state.rules.prices
        decks = [stall.deck for stall in state.market if market.may_own(state, player, stall.top)]
        sizes = sorted([len(prices[deck]) for deck in decks], reverse=self is not GAIN_CHEAPEST)
        return [state.do.deck.of(deck) for deck in decks if len(prices[deck]) == sizes[0]]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        state.push(market.TakeTop(pick.seat, state.do.deck.first(action)))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve


@final
class TrashKind(Picking):
    pattern = "trash {kind}"
    text = "[return|returns] one {kind} card from [your|their] hand to the box"
    step = "trash"

    def targets(self, state: System, pick: Pick) -> list[int]:
        spare = cards.spare(state, state.players[pick.seat], True)
        return cards.card_actions(
            state, [c for c in spare if state.rules.cards[c].kind == pick.args[0]]
        )

    def hit(self, state: System, pick: Pick, action: int) -> None:
        cards.trash(state, state.players[pick.seat], state.do.card.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.other


@final
class PlayAnother(Picking):
    step = "play-another"
    replays = True

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        return cards.card_actions(state, cards.replayable(state, player, player.hand, pick.source))

    def hit(self, state: System, pick: Pick, action: int) -> None:
        card = state.do.card.first(action)
        cards.play(state, state.players[pick.seat], card, pick.source, self is PLAY)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve


@final
class Shed(Picking):
    """Gives up cards from the hand. A card that takes back the play area always stays."""

    scales = True

    def picks(self, args: Args) -> int:
        return args[0]

    def step_for(self, pick: Pick) -> str:
        return "trash" if self is TRASH else "shed"

    def targets(self, state: System, pick: Pick) -> list[int]:
        return cards.card_actions(
            state, cards.spare(state, state.players[pick.seat], self is TRASH)
        )

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        card = state.do.card.first(action)
        if self is TRASH:
            cards.trash(state, state.players[pick.seat], card)
        else:
            cards.lay_down(state, state.players[pick.seat], card)

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.other


GAIN_CHEAPEST: Final[GainByPrice] = GainByPrice(
    "gain-cheapest", N_("[take|takes] the top card of the cheapest deck"), "gain-card"
)
GAIN_DEAREST: Final[GainByPrice] = GainByPrice(
    "gain-dearest", N_("[take|takes] the top card of the dearest deck"), "gain-card"
)
PLAY: Final = PlayAnother("play", N_("[play|plays] another card, paying its cost"), "copy")
PLAY_UNSCORED: Final = PlayAnother(
    "play-unscored",
    N_("[play|plays] another card without its points, paying its cost"),
    "copy",
    also=("play another card from your hand at once , without scoring its point",),
)
TRASH: Final[Shed] = Shed(
    "trash {n:few=1}",
    N_("[return|returns] {n:a card|# cards} from [your|their] hand to the box"),
    "{n} trash",
)
LAY_DOWN: Final[Shed] = Shed(
    "lay-down {n:few=1}", N_("[lay|lays] down {n:a card|# cards} without effect"), "{n} force-play"
)
