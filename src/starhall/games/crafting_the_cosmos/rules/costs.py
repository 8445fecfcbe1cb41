"""The costs of powers."""

from typing import TYPE_CHECKING, cast, final

from starhall.effects.script import Node
from starhall.effects.words import Args, Cost
from starhall.games.crafting_the_cosmos.rules import cards, events, names
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.verbs import STEPS

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


class CraftCost(Cost["CraftState"]):
    """So many of one good. Its last argument is the number, and one before it picks the kind."""

    def good(self, args: Args) -> int:
        """Which of `GOODS` it takes."""
        raise NotImplementedError

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        """How many the seat has that would do."""
        raise NotImplementedError

    def worth(self, prices: Prices, args: Args) -> float:
        """The points that a bot gives up with it."""
        return prices.goods[self.good(args)] * args[-1]


@final
class PayEnergy(CraftCost):
    pattern = "card {energy} {n=1}"
    text = "{n:a|#} {energy} {n:card|cards}"
    icons = "{n} {energy}-card"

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
        state.players[seat].sliders[args[0]] -= args[1]
        if state.listener:
            facts = events.Amount(what=names.SLIDERS[args[0]], amount=args[1])
            events.PAY.emit(state, seat, facts, names.place(seat, facts["what"]))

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
        return state.tray.stars[args[0]]

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.tray.stars[args[0]] -= args[1]
        if state.listener:
            facts = events.Amount(what=names.COLOURS[args[0]], amount=args[1])
            events.PAY.emit(state, seat, facts, names.place(seat, "tray"))


def can_pay(state: "CraftState", seat: int, costs: list[Node]) -> bool:
    """Whether the seat can meet all of the costs together."""
    hand = len(state.players[seat].hand)
    for cost in costs:
        word, args = cast(CraftCost, cost.word), cost.args
        left = word.held(state, seat, args)
        for alike in costs:
            if alike.word is word and (len(args) == 1 or alike.args[0] == args[0]):
                left -= alike.args[-1]
        if word.good(args) == names.CARD:
            hand -= args[-1]
        if left < 0 or hand < 0:
            return False
    return True
