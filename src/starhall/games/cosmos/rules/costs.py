"""The words that follow `pay`. Paying one sets off no trigger."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from starhall.effects.costs import Owed
from starhall.effects.script import Node
from starhall.effects.words import Args, Claim, Cost
from starhall.games.cosmos.rules import (
    card_verbs,
    cards,
    events,
    improving,
    matter,
    notes,
    paying,
    scoring,
    turns,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import ANY_ELEMENT, ASTEROID, TOKENS
from starhall.games.cosmos.rules.player import Player
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


POINTS: Final = 2
ASTEROIDS: Final = 3
WARMTH: Final = 4
COLD: Final = 5
ACTIONS: Final = 6
HAND: Final = 7
"""The stocks that costs claim. The first two are the tracks."""


class CosmosCost(Cost["System"]):
    """A cost with a worth. Its last argument is its amount."""

    remembers: bool = False

    def worth(self, prices: Prices, args: Args) -> float:
        """What a bot expects of it."""
        return -prices.other * args[-1]


@final
class Spend(CosmosCost):
    """All of an effect's `spend` words draw on Matter, so `pay` takes them as one cost."""

    pattern = "spend {need} {n:few=1}"
    text = "{n} {need}"
    also: tuple[str, ...] = (
        "discard {n} {need}",
        "need=any: pay {n} element",
        "need=any: discard {n} element",
    )
    icons = "{n} {need}"

    def text_for(self, args: Args) -> str:
        return N_("{n:any element|any # elements}") if args[0] == ANY_ELEMENT else self.text

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.draw * args[1]


@final
class SpendAsteroid(CosmosCost):
    pattern = "spend asteroid {n:few=1}"
    text = "{n:an Asteroid|# Asteroids}"
    also: tuple[str, ...] = ("discard {n} asteroid", "pay {n} asteroid")
    icons = "{n} asteroid"

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [ASTEROIDS])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        state.players[seat].matter[ASTEROID] -= args[0]
        state.bag[ASTEROID] += args[0]
        if state.listener:
            facts = events.Paid(token=TOKENS[ASTEROID], count=args[0], need=TOKENS[ASTEROID])
            events.PAID.emit(state, seat, facts, f"matter-{seat}", "space")

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.take * args[0]


@final
class SpendPoints(CosmosCost):
    pattern = "forfeit {n}"
    text = "{n} {n:point|points}"
    also: tuple[str, ...] = ("lose {n} point",)
    icons = "{n} point"

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [POINTS])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        scoring.move_marker(state, state.players[seat], -args[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.point * args[0]


@final
class SpendSteps(CosmosCost):
    pattern = "lower {track} {n=1}"
    lead = ""
    text = "[lower|lowers] {track} by {n} {n:step|steps}"
    also: tuple[str, ...] = ("move back {n} space on your {track} track",)
    icons = "-{n} {track}"

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[1], [args[0]])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        improving.lower(state, state.players[seat], args[0], args[1])

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[1] * (prices.improve + prices.take)


@final
class SpendWarmth(CosmosCost):
    pattern = "cool {n=1}"
    lead = ""
    text = "[cool|cools] by {n}"
    icons = "{n} cool"

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [WARMTH])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        matter.move_marker(state, state.players[seat], -args[0])


@final
class SpendCold(CosmosCost):
    pattern = "warm {n=1}"
    lead = ""
    text = "[warm|warms] by {n}"
    icons = "{n} warm"

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [COLD])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        matter.move_marker(state, state.players[seat], args[0])


@final
class SpendActions(CosmosCost):
    pattern = "lose-action {n:few=1}"
    lead = ""
    text = "[skip|skips] [your|their] next {n:action|# actions} this round"
    icons = "-{n} action"
    remembers = True

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [ACTIONS])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        notes.grant(state, state.players[seat], notes.LOST, args[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.improve


@final
class SpendCards(CosmosCost):
    """One of the verbs that give up cards, as a cost."""

    lead = ""
    remembers = True

    def __init__(self, verb: card_verbs.Shed) -> None:
        super().__init__(verb.pattern, verb.text, verb.icons)
        self.verb = verb

    def claim(self, state: System, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [HAND + int(self.verb is card_verbs.TRASH)])

    def pay(self, state: System, seat: int, args: Args, source: int) -> None:
        self.verb.perform(state, seat, args, 1, source)


TRASH: Final = SpendCards(card_verbs.TRASH)
LAY_DOWN: Final = SpendCards(card_verbs.LAY_DOWN)


def in_stock(state: System, player: Player, stock: int) -> int:
    """How much of a stock the player could give up."""
    if stock >= HAND:
        return len(cards.spare(state, player, stock > HAND))
    if stock == ACTIONS:
        return turns.left(state, player)
    cold = state.rules.hottest - player.temperature
    asteroids = player.matter[ASTEROID]
    return [player.gravity, player.rotation, player.score, asteroids, player.temperature, cold][
        stock
    ]


def can_pay(state: System, seat: int, costs: list[Node], source: int) -> bool:
    """Whether all parts can be paid. An Asteroid that is named cannot also stand for an element."""
    player = state.players[seat]
    claimed = [0] * (HAND + 2)
    for cost in costs:
        claim = cast(CosmosCost, cost.word).claim(state, seat, cost.args, source)
        if claim is not None:
            stock = claim.stocks[0]
            claimed[stock] += claim.amount
            if claimed[stock] > in_stock(state, player, stock):
                return False
    both = claimed[HAND] + claimed[HAND + 1]
    if both > 0 and both > in_stock(state, player, HAND + 1):
        return False
    if claimed[ASTEROIDS] > 0:
        player = player.clone()
        player.matter[ASTEROID] -= claimed[ASTEROIDS]
    return paying.can_afford(state, player, _needs(costs), source)


def pay(state: System, seat: int, costs: list[Node], source: int) -> None:
    """Named Asteroids go first, then elements, and last the cards for the box, which may be any."""
    for cost in costs:
        if cost.word is TRASH:
            state.push(Owed(seat, cost.number, tuple(cost.args), source))
    for cost in costs:
        word = cost.word
        if isinstance(word, SpendAsteroid):
            word.pay(state, seat, cost.args, source)
        elif word is not TRASH and not isinstance(word, Spend):
            state.push(Owed(seat, cost.number, tuple(cost.args), source))
    paying.charge(state, seat, _needs(costs), paying.FOR_EFFECT, source, source)


def _needs(costs: list[Node]) -> tuple[int, ...]:
    needs: list[int] = []
    for cost in costs:
        if isinstance(cost.word, Spend):
            needs.extend([cost.args[0]] * cost.args[1])
    return tuple(sorted(needs))
