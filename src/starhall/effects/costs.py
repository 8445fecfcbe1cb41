"""Costs in several parts, which are paid in full or not at all."""

from typing import TYPE_CHECKING, Any, cast, final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.effects.words import Claim, Cost
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Step

if TYPE_CHECKING:
    from starhall.effects.running import EffectState


@final
class Owed(Step["EffectState"]):
    """A part of a cost that waits until those with fewer ways to pay them are paid."""

    def __init__(self, seat: int, node: int, args: tuple[int, ...], source: int) -> None:
        self.seat = seat
        self.node = node
        self.args = args
        self.source = source

    def run(self, state: "EffectState") -> None:
        _word(state.script.nodes[self.node]).pay(state, self.seat, list(self.args), self.source)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.node)
        digest.add_all(list(self.args))


def counted(state: "EffectState", seat: int, costs: list[Node], source: int) -> list[Node]:
    """The costs with each `equal to` worked out. One that comes to nothing is left out."""
    found: list[Node] = []
    for cost in costs:
        if cost.op == tree.COST:
            found.append(cost)
        elif (amount := state.count(seat, cost.parts[0], source)) > 0:
            found.append(cost.parts[1].with_amount(amount))
    return found


def can_pay_together(state: "EffectState", seat: int, costs: list[Node], source: int) -> bool:
    """Whether the seat's stocks cover what all these costs claim."""
    claims = [_word(cost).claim(state, seat, cost.args, source) for cost in costs]
    return covers(state, seat, [claim for claim in claims if claim is not None], source)


def pay_together(state: "EffectState", seat: int, costs: list[Node], source: int) -> None:
    """Pay the narrowest costs first, so that a free choice cannot take what they need."""
    widths = [_width(state, seat, cost, source) for cost in costs]
    for width, at in sorted([(width, at) for at, width in enumerate(widths)], reverse=True):
        if width > 1:
            state.push(Owed(seat, costs[at].number, tuple(costs[at].args), source))
    for at, cost in enumerate(costs):
        if widths[at] <= 1:
            _word(cost).pay(state, seat, cost.args, source)


def can_spare(state: "EffectState", seat: int, stock: int, rest: Claim, source: int) -> bool:
    """For a decision that pays: whether one of a stock may go, with `rest` and all else owed."""
    claims = [Claim(1, [stock]), rest]
    for step in state.pending:
        if isinstance(step, Owed):
            word = _word(state.script.nodes[step.node])
            claim = word.claim(state, seat, list(step.args), source)
            if claim is not None:
                claims.append(claim)
    return covers(state, seat, claims, source)


def settle_first(state: "EffectState") -> None:
    """After a payment has set off reactions: put what is still owed ahead of them."""
    owed = [step for step in state.pending if isinstance(step, Owed)]
    for step in owed:
        state.pending.remove(step)
        state.push(step)


def covers(state: "EffectState", seat: int, claims: list[Claim], source: int) -> bool:
    """Whether each unit of each claim can be given a unit of stock of its own."""
    left = {each: state.in_stock(seat, each, source) for claim in claims for each in claim.stocks}
    takers: dict[int, list[Claim]] = {stock: [] for stock in left}
    for claim in claims:
        for _ in range(claim.amount):
            if not _place(claim, left, takers, set()):
                return False
    return True


def _place(
    claim: Claim, left: dict[int, int], takers: dict[int, list[Claim]], tried: set[int]
) -> bool:
    """Find a unit for the claim, if need be by moving an earlier claim to another stock."""
    for stock in claim.stocks:
        if left[stock] > 0:
            left[stock] -= 1
            takers[stock].append(claim)
            return True
    for stock in claim.stocks:
        if stock not in tried:
            tried.add(stock)
            for at, other in enumerate(takers[stock]):
                if _place(other, left, takers, tried):
                    takers[stock][at] = claim
                    return True
    return False


def _width(state: "EffectState", seat: int, cost: Node, source: int) -> int:
    claim = _word(cost).claim(state, seat, cost.args, source)
    return 0 if claim is None else len(claim.stocks)


def _word(cost: Node) -> Cost[Any]:
    return cast("Cost[Any]", cost.word)
