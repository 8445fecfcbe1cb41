"""Spending resources. Ingenuity stands in for any basic one, at the player's choice."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, final

from starhall.effects.costs import Owed, covers
from starhall.effects.words import Claim, Cost
from starhall.games.save_a_world.rules import events, memory, tags, triggers
from starhall.games.save_a_world.rules.boosts import happen
from starhall.games.save_a_world.rules.names import (
    BASIC,
    FOR_CARD,
    FOR_RESEARCH,
    FOR_WORK,
    INGENUITY,
    KNOWLEDGE,
    NONE,
    RESOURCES,
    SCIENCE_TAG,
)
from starhall.games.save_a_world.rules.steps import Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def budget(state: WorldState, seat: int, resource: int, source: int) -> int:
    """The highest price in a resource that the player could pay."""
    stock = state.players[seat].stock
    if resource == BASIC:
        return sum(stock)
    if resource == INGENUITY:
        return stock[INGENUITY]
    science = (
        tags.spendable(state, seat, SCIENCE_TAG)
        if science_pays(state, seat, resource, source)
        else 0
    )
    return stock[resource] + stock[INGENUITY] + science


def charge(
    state: WorldState, seat: int, resource: int, amount: int, source: int, purchase: int
) -> None:
    """Take an affordable price, or ask how it is paid. Push what follows it first."""
    if state.rules.remembers:
        memory.begin_purchase(state, seat, purchase)
        if purchase in (FOR_RESEARCH, FOR_WORK, FOR_CARD) and memory.discount(state, seat, source):
            memory.put(state, seat, memory.DISCOUNT, 0)
    _collect(state, seat, resource, amount, source)


def _collect(state: WorldState, seat: int, resource: int, amount: int, source: int) -> None:
    if amount <= 0:
        return
    if resource == BASIC:
        state.push(PayAny(seat, resource, amount, source))
    elif resource == INGENUITY or (
        state.players[seat].stock[INGENUITY] == 0
        and not science_pays(state, seat, resource, source)
    ):
        _spend(state, seat, resource, amount, source)
    else:
        state.push(Pay(seat, resource, amount, source))


def science_pays(state: WorldState, seat: int, resource: int, source: int) -> bool:
    """Whether Science tags may pay this resource."""
    return resource == KNOWLEDGE and state.modifier_at(seat, triggers.SCIENCE_PAYS, source) > 0


def _spend(state: WorldState, seat: int, resource: int, amount: int, source: int) -> None:
    if amount:
        state.players[seat].stock[resource] -= amount
        if state.listener:
            facts = events.Paid(resource=RESOURCES[resource], amount=amount)
            events.PAID.emit(state, seat, facts, f"mat-{seat}", "supply")
        happen(state, seat, triggers.PAID, resource, source)
        if state.rules.remembers:
            memory.pay(state, seat, resource, amount)
            purchase = memory.named(state, seat, memory.BUYING)
            if resource == INGENUITY and purchase != NONE:
                happen(state, seat, triggers.IMPROVISED, purchase, source)


def _still_owed(state: WorldState, seat: int) -> list[Claim]:
    """What the other parts of the price claim."""
    claims: list[Claim] = []
    for step in state.pending:
        if isinstance(step, Owed):
            word = cast("Cost[WorldState]", state.script.nodes[step.node].word)
            claim = word.claim(state, seat, list(step.args), step.source)
            if claim is not None:
                claims.append(claim)
    return claims


@final
class Pay(Detail):
    """How much of a price in the resource `what` is paid with Ingenuity?

    Where Science tags pay Knowledge, each one spent first lowers the price.
    """

    def actions(self, state: WorldState) -> list[int]:
        stock = state.players[self.seat].stock
        fewest = max(self.amount - stock[self.what], 0)
        most = min(self.amount, stock[INGENUITY])
        actions: list[int] = []
        owed = _still_owed(state, self.seat) if state.rules.joins_prices else []
        for count in range(fewest, most + 1):
            if not owed or self._leaves(state, count, owed):
                actions.append(state.rules.do.pay.of(count))
        if science_pays(state, self.seat, self.what, self.source):
            actions.extend(tags.tag_actions(state, self.seat, SCIENCE_TAG))
        return actions

    def _leaves(self, state: WorldState, wild: int, owed: list[Claim]) -> bool:
        split = [Claim(self.amount - wild, [self.what]), Claim(wild, [INGENUITY])]
        return covers(state, self.seat, split + owed, self.source)

    def apply(self, state: WorldState, action: int) -> None:
        family = state.rules.do.pay
        if family.has(action):
            _spend(state, self.seat, self.what, self.amount - family.first(action), self.source)
            _spend(state, self.seat, INGENUITY, family.first(action), self.source)
        else:
            owed = self.amount - tags.spend_tags(state, self.seat, SCIENCE_TAG, action, self.source)
            _collect(state, self.seat, self.what, owed, self.source)

    def shortlist(self, state: WorldState, legal: list[int]) -> list[int]:
        """Keep Ingenuity, unless a baseline will bring it back."""
        splits = [action for action in legal if state.rules.do.pay.has(action)]
        returns = state.players[self.seat].baselines[INGENUITY] > 0
        ends = [splits[0], splits[-1]] if returns and len(splits) > 1 else splits[:1]
        return ends + tags.cheapest_tags(state, legal)


@final
class PayAny(Detail):
    """Which resource pays the next unit of a wild price?"""

    def actions(self, state: WorldState) -> list[int]:
        stock = state.players[self.seat].stock
        return [state.rules.do.spend.of(each) for each in range(len(stock)) if stock[each]]

    def apply(self, state: WorldState, action: int) -> None:
        _spend(state, self.seat, state.rules.do.spend.first(action), 1, self.source)
        _collect(state, self.seat, BASIC, self.amount - 1, self.source)
