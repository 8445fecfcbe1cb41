"""Spending tags, from active tokens and from cards in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Step
from starhall.games.save_a_world.rules import debts, events, memory, names, triggers
from starhall.games.save_a_world.rules.boosts import discard, happen
from starhall.games.save_a_world.rules.steps import Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def spendable(state: WorldState, seat: int, group: int) -> int:
    """How many tags of a type or group the player could spend now."""
    player = state.players[seat]
    count = 0
    for tag in range(len(names.TAGS)):
        if names.in_tag_group(group, tag):
            count += player.active[tag]
    for card in player.hand:
        if card.face not in state.fresh:
            count += state.rules.designs[card.face].tags[group]
    return count


def tag_actions(state: WorldState, seat: int, group: int) -> list[int]:
    """Each token and card that could give such a tag."""
    player, rules = state.players[seat], state.rules
    actions: list[int] = []
    for tag in range(len(names.TAGS)):
        if player.active[tag] and names.in_tag_group(group, tag):
            actions.append(rules.do.flip.of(tag))
    for card in player.hand:
        if rules.designs[card.face].tags[group] and card.face not in state.fresh:
            actions.append(rules.do.discard.of(card.face))
    return actions


def supply(state: WorldState, seat: int, group: int, action: int) -> list[int]:
    """The tags that one of `tag_actions` gives, for each time that it could be taken."""
    rules = state.rules
    if rules.do.flip.has(action):
        return [1] * state.players[seat].active[rules.do.flip.first(action)]
    return [rules.designs[rules.do.discard.first(action)].tags[group]]


def spend_tags(state: WorldState, seat: int, group: int, action: int, source: int) -> int:
    """Flip the token or discard the card. Returns how many tags that gave."""
    do = state.rules.do
    if do.flip.has(action):
        player, tag = state.players[seat], do.flip.first(action)
        player.active[tag] -= 1
        player.spent[tag] += 1
        if state.listener:
            events.FLIPPED.emit(state, seat, {"tag": names.TAGS[tag]})
        happen(state, seat, triggers.SPENT_TAG, tag, source)
        return 1
    face = do.discard.first(action)
    count = state.rules.designs[face].tags[group]
    discard(state, seat, face)
    if state.listener:
        facts: events.Discarded = {**state.rules.designs[face].shown(), "tags": count}
        events.DISCARDED.emit(state, seat, facts, f"hand-{seat}", f"discards-{seat}")
    if state.rules.has_extras:
        design = state.rules.designs[face]
        memory.cash(state, seat, design.kind, source)
        shown = [
            t for t in range(len(names.TAGS)) if design.tags[t] and names.in_tag_group(group, t)
        ]
        happen(state, seat, triggers.SPENT_TAG, shown[0], source)
        happen(state, seat, triggers.DISCARDED, design.kind, source)
        happen(state, seat, triggers.CASHED, design.kind, source)
    return count


def cheapest_tags(state: WorldState, legal: list[int]) -> list[int]:
    """Of these actions, the tags worth trying: tokens before cards, and one of like Species."""
    rules = state.rules
    flips = [action for action in legal if rules.do.flip.has(action)]
    if flips:
        return flips
    cards: list[int] = []
    species: list[list[int]] = []
    for action in legal:
        if rules.do.discard.has(action):
            design = rules.designs[rules.do.discard.first(action)]
            if design.kind == names.SPECIES:
                if design.tags in species:
                    continue
                species.append(design.tags)
            cards.append(action)
    return cards


@final
class PowerAction(Detail):
    """Spend tags for the `per` at node `what`; `amount` are spent so far.

    All are spent before the action, so none that it gains can extend it.
    """

    def actions(self, state: WorldState) -> list[int]:
        per = state.script.nodes[self.what]
        full = per.args[1] > 0 and self.amount >= per.args[0] * per.args[1]
        actions = [] if full else tag_actions(state, self.seat, per.parts[0].args[0])
        actions.append(state.rules.do.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        per = state.script.nodes[self.what]
        if action == state.rules.do.done:
            extra = self._extra(state, per.parts[0].args[0]) if state.rules.has_extras else 0
            memory.put(state, self.seat, memory.POWER, self.amount)
            if self.amount and state.rules.extra_triggers >> triggers.POWERED.code & 1:
                memory.put(state, self.seat, memory.EXTRA_TAGS, 0)
                state.push(Powered(self.seat, self.what, self.amount + extra, self.source))
                value = min(self.amount, triggers.MOST_VALUES) - 1
                happen(state, self.seat, triggers.POWERED, value, self.source)
            else:
                state.resolve_per(self.seat, per, self.amount + extra, self.source)
        else:
            spent = self.amount + spend_tags(
                state, self.seat, per.parts[0].args[0], action, self.source
            )
            state.push(PowerAction(self.seat, self.what, spent, self.source))

    def _extra(self, state: WorldState, group: int) -> int:
        """The tags that a modifier adds, once any are spent."""
        most = 0
        for tag in range(len(names.TAGS) if self.amount else 0):
            if names.in_tag_group(group, tag):
                most = max(
                    most, state.modifier_at(self.seat, triggers.EXTRA_TAGS, self.source, tag)
                )
        return most

    def shortlist(self, state: WorldState, legal: list[int]) -> list[int]:
        per = state.script.nodes[self.what]
        times = self.amount // per.args[0] + 1
        useful = state.could_repeat(self.seat, per.parts[1], times, self.source)
        actions = cheapest_tags(state, legal) if useful else []
        actions.append(state.rules.do.done)
        return actions


@final
class Powered(Step["WorldState"]):
    """The action at `node`, once the answers to its `spent` tags have added theirs."""

    def __init__(self, seat: int, node: int, spent: int, source: int) -> None:
        self.seat = seat
        self.node = node
        self.spent = spent
        self.source = source

    def run(self, state: WorldState) -> None:
        count = self.spent + memory.get(state, self.seat, memory.EXTRA_TAGS)
        memory.put(state, self.seat, memory.EXTRA_TAGS, 0)
        state.resolve_per(self.seat, state.script.nodes[self.node], count, self.source)

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.node, self.spent, self.source])


@final
class PayTags(Detail):
    """Spend `amount` more tags of the group `what`, as a cost."""

    def actions(self, state: WorldState) -> list[int]:
        actions = tag_actions(state, self.seat, self.what)
        if state.rules.joins_prices and (owed := debts.pending(state)):
            return [action for action in actions if self._leaves(state, action, owed)]
        return actions

    def _leaves(self, state: WorldState, action: int, owed: list[debts.Debt]) -> bool:
        do, means = state.rules.do, debts.Means(state, self.seat)
        if do.flip.has(action):
            means.tokens[do.flip.first(action)] -= 1
        else:
            means.faces.remove(do.discard.first(action))
        left = self.amount - supply(state, self.seat, self.what, action)[0]
        return means.covers([debts.Debt(self.what, left, False), *owed])

    def apply(self, state: WorldState, action: int) -> None:
        owed = self.amount - spend_tags(state, self.seat, self.what, action, self.source)
        if owed > 0:
            state.push(PayTags(self.seat, self.what, owed, self.source))

    def shortlist(self, state: WorldState, legal: list[int]) -> list[int]:
        return cheapest_tags(state, legal)
