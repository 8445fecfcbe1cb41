"""The costs of powers."""

from typing import TYPE_CHECKING, Final, cast, final

from starhall.effects.script import Node
from starhall.effects.words import Args, Cost
from starhall.games.crafting_the_cosmos.rules import cards, events, names, shaping, tracks
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.galaxy_verbs import PIECES
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.verbs import STEPS

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

PLACED_STARS: Final = 100
"""Pieces in a galaxy are goods of their own, numbered from here."""
COUNTERS: Final = 99


class CraftCost(Cost["CraftState"]):
    """So many of one good. Its last argument is the number, and one before it picks the kind."""

    def good(self, args: Args) -> int:
        """Which of `GOODS` it takes."""
        raise NotImplementedError

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        """How many the seat has that would do."""
        raise NotImplementedError

    def held_at(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        """The same, for a cost that depends on the card."""
        return self.held(state, seat, args)

    def amount(self, args: Args) -> int:
        """How many it takes."""
        return args[-1]

    def is_open(self, args: Args) -> bool:
        """Whether any of its good will do, so that it competes with all costs in that good."""
        return False

    def worth(self, prices: Prices, args: Args) -> float:
        """The points that a bot gives up with it."""
        return prices.goods[self.good(args)] * args[-1]


@final
class PayEnergy(CraftCost):
    pattern = "card {energy} {n=1}"
    text = "{n:a|#} {energy} {n:card|cards}"
    icons = "{n} {energy}-card"
    also: tuple[str, ...] = ("discard {n} {energy} card",)
    secret: bool = True

    def good(self, args: Args) -> int:
        return names.CARD

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return state.players[seat].cards_of(args[0])

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        cards.spend(state, seat, args[0], args[1], "power")


@final
class PayAnyCards(CraftCost):
    pattern = "card {n=1}"
    text = "{n:a card|# cards}"
    icons = "{n} card"
    also: tuple[str, ...] = ("discard {n} card", "discard {n} card of any type")

    def is_open(self, args: Args) -> bool:
        return True

    def good(self, args: Args) -> int:
        return names.CARD

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return len(state.players[seat].hand)

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        number, top = args[0], state.pending[-1]
        if isinstance(top, cards.PayCards):  # Two such costs of one power are asked as one.
            state.pending.pop()
            number += top.left
        state.push(cards.PayCards(seat, number))


@final
class PaySlider(CraftCost):
    pattern = "slider {slider} {n=1}"
    icons = "{n} {slider}"

    def good(self, args: Args) -> int:
        return names.FIRST_SLIDER + args[0]

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return state.players[seat].sliders[args[0]]

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        tracks.lose(state, seat, args[0], args[1], True)

    def text_for(self, args: Args) -> str:
        return STEPS[args[0]]


@final
class PayStars(CraftCost):
    pattern = "unplaced {colour} {n=1}"
    text = "{n} unplaced {colour}"
    icons = "{n} {colour}"

    def good(self, args: Args) -> int:
        return args[0]

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return state.tray.stars[args[0]] if seat == state.active else 0

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.tray.stars[args[0]] -= args[1]
        if state.listener:
            facts = events.Amount(what=names.COLOURS[args[0]], amount=args[1])
            events.PAY.emit(state, seat, facts, names.place(seat, "tray"))


@final
class PayLife(CraftCost):
    pattern = "unplaced life {n=1}"
    text = "{n} unplaced proto {n:life|life}"
    icons = "{n} life"

    def good(self, args: Args) -> int:
        return names.LIFE

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return state.tray.life if seat == state.active else 0

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.tray.life -= args[0]
        if state.listener:
            facts = events.Amount(what="life", amount=args[0])
            events.PAY.emit(state, seat, facts, names.place(seat, "tray"))


@final
class PayCrystals(CraftCost):
    pattern = "crystal {n=1}"
    text = "{n} time {n:crystal|crystals}"
    icons = "{n} crystal"
    also: tuple[str, ...] = ("slide your time crystal down {n} space",)

    def good(self, args: Args) -> int:
        return names.CRYSTAL

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return tracks.held(state.players[seat], names.CRYSTAL_TRACK)

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        tracks.lose(state, seat, names.CRYSTAL_TRACK, args[0], True)


@final
class PayPoints(CraftCost):
    pattern = "points {n=1}"
    text = "{n} {n:point|points}"
    icons = "{n} point"
    also: tuple[str, ...] = ("lose {n} point",)

    def good(self, args: Args) -> int:
        return names.POINT

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return tracks.held(state.players[seat], names.POINT_TRACK)

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        tracks.lose(state, seat, names.POINT_TRACK, args[0], True)


@final
class PayMatching(CraftCost):
    pattern = "matching {n}"
    text = "{n} matching {n:card|cards}"
    icons = "{n} card ="
    also: tuple[str, ...] = ("discard {n} matching card", "discard {n} card of the same type")

    def good(self, args: Args) -> int:
        return names.CARD

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return max([state.players[seat].cards_of(each) for each in range(names.NUM_ENERGIES)])

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.push(cards.PayMatching(seat, args[0]))


@final
class PayPlaced(CraftCost):
    pattern = "discard {piece} {n=1}"
    lead = "[discard|discards] {things}"
    icons = "discard {n} {piece}"
    also: tuple[str, ...] = ("remove {n} {piece}",)

    def good(self, args: Args) -> int:
        return PLACED_STARS if args[0] < names.PROTO else PLACED_STARS + args[0]

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return int(count(state.players[seat].galaxy.spaces_of(args[0])))

    def is_open(self, args: Args) -> bool:
        return args[0] == names.SOME_STAR

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.push(shaping.Remove(seat, args[0], args[1], names.NONE, names.NONE))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.placed(args[0]) * args[1]

    def text_for(self, args: Args) -> str:
        return PIECES[args[0]]


@final
class PayStability(CraftCost):
    pattern = "destabilise {n=1}"
    lead = ""
    text = "[turn|turns] {n:a|#} stable life back into proto life"
    icons = "{n} stable-life"

    def good(self, args: Args) -> int:
        return PLACED_STARS + names.STABLE

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return int(count(state.players[seat].galaxy.stable))

    def is_open(self, args: Args) -> bool:
        return True

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.push(shaping.Convert(seat, names.STABLE, names.PROTO, args[0]))

    def worth(self, prices: Prices, args: Args) -> float:
        return (prices.piece(names.STABLE) - prices.piece(names.PROTO)) * args[0]


def can_pay(state: "CraftState", seat: int, costs: list[Node], source: int) -> bool:
    """Whether the seat can meet all of the costs together.

    Each must be covered beside those just like it, and an open one beside all of its good.
    """
    for cost in costs:
        word, args = cast(CraftCost, cost.word), cost.args
        left, is_open = word.held_at(state, seat, args, source), word.is_open(args)
        for other in costs:
            if (other.word is word and (len(args) == 1 or other.args[0] == args[0])) or (
                is_open and cast(CraftCost, other.word).good(other.args) == word.good(args)
            ):
                left -= cast(CraftCost, other.word).amount(other.args)
        if left < 0:
            return False
    return True


def pay(state: "CraftState", seat: int, costs: list[Node], source: int) -> None:
    """Open costs are pushed first and so asked last, when they cannot take what others need."""
    for is_open in (True, False):
        for cost in costs:
            word = cast(CraftCost, cost.word)
            if word.is_open(cost.args) == is_open:
                word.pay(state, seat, cost.args, source)
