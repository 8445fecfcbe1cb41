"""What each kind of line may not say, and which powers need a cap on their uses."""

from typing import Final, cast

from starhall.effects import tree
from starhall.effects.outline import has, nodes
from starhall.effects.script import Node
from starhall.effects.tree import Effect
from starhall.games.crafting_the_cosmos.rules import (
    costs,
    follow_ups,
    moments,
    patterns,
    table_verbs,
    triggers,
    verbs,
)
from starhall.games.crafting_the_cosmos.rules.counts import CraftCount
from starhall.games.crafting_the_cosmos.rules.names import CARD, CRYSTAL
from starhall.locale import _

MOST_USES: Final = 20
"""How often in a turn a power acts, if it could take part in a loop."""
MOST_FREE_USES: Final = 5
"""The same, for one that is played by hand at no stated cost."""


def check_power(power: Effect) -> None:
    """Refuse a power that could be used again and again for nothing."""
    _check_words(power, False, False)
    for node in nodes(power):
        if node.op == tree.IF and has(node, tree.MODIFIER) and _is_secret(node.parts[0]):
            raise ValueError(_("'always' cannot depend on the cards in hand, which are secret"))
    if not _has_price(power):
        raise ValueError(
            _(
                "this power could be used for ever: make it cost something that it does not give "
                "back, or begin it with a limit such as 'once per turn:'"
            )
        )


def check_reward(reward: Effect) -> None:
    """Refuse a control's reward that pays a reward, which could be itself."""
    _check_words(reward, False, False)
    if _has_counters(reward):
        raise ValueError(_("only a power holds counters"))
    for node in nodes(reward):
        if isinstance(node.word, table_verbs.Reward | table_verbs.ShiftForReward):
            raise ValueError(_("a control's reward cannot pay a control's reward"))


def check_goal(most: Effect) -> None:
    """Refuse a count that is not of a player's own things."""
    if not isinstance(most.word, CraftCount):
        raise ValueError(_("a goal counts what a player has in their galaxy, hand or sliders"))


def is_finite(line: Effect) -> bool:
    """Whether a line is of the plain sort of which no combination can go on without end.

    It only gives things to its own player, each of its triggers uses up something finite, and
    it frees nothing that those use up.
    """
    plain = (costs.PayEnergy, costs.PayAnyCards, costs.PaySlider, costs.PayStars)
    for node in nodes(line):
        if node.op in (tree.OTHERS, tree.BY_HAND) or (node.op == tree.WHEN and node.args):
            return False
        if node.op == tree.VERB and not isinstance(node.word, verbs.Gain | verbs.Recolour):
            return False
        if node.op == tree.COST and not isinstance(node.word, plain):
            return False
        if node.op == tree.TRIGGER and node.word not in triggers.FINITE:
            return False
    return True


def cap_of(power: Effect) -> int:
    """How often a power may act in a turn, or 0 if it needs no cap.

    A plain power needs none if each activation has a limit, or costs cards and gives none.
    """
    ways = _activations(power)
    if any(way.op != tree.PAY for way in ways):
        return MOST_FREE_USES
    uses_up_cards = all(_paid(way, CARD) > 0 and _given(way, CARD) == 0 for way in ways)
    return 0 if uses_up_cards and is_finite(power) else MOST_USES


def lent_part(power: Node) -> Node | None:
    """A power's first activation without its cost or limit, unless that needs the card itself."""
    if power.op == tree.SEQUENCE and power.lasts:
        return next(filter(None, [lent_part(part) for part in power.parts]), None)
    if power.op == tree.PAY or power.op == tree.LIMIT:
        return lent_part(power.parts[-1])
    borrows = any(isinstance(node.word, table_verbs.BorrowPower) for node in nodes(power.effect))
    return None if power.lasts or borrows or _has_counters(power.effect) else power


def _check_words(node: Effect, has_nebula: bool, at_end: bool) -> None:
    word = node.word
    if isinstance(word, patterns.Unlisted):
        raise ValueError(_("'by-hand' is for a goal. Here, write 'by hand'"))
    if isinstance(word, moments.OfThatNebula) and not has_nebula:
        raise ValueError(
            _("this counts around a nebula, so it follows 'when complete' or 'when advance'")
        )
    if isinstance(word, moments.Token) and not at_end:
        raise ValueError(_("advanced life tokens lie face down, so they count only 'at the end'"))
    if node.op == tree.PAY:
        cards = [cost for cost in _costs(node) if _good(cost) == CARD]
        if len(cards) > 1 and any(isinstance(each.word, costs.PayMatching) for each in cards):
            raise ValueError(_("'matching' cannot share a price with other cards"))
        goods = [_good(cost) for cost in _costs(node)]
        for cost in _costs(node):
            if isinstance(cost.word, follow_ups.PayPair) and goods.count(_good(cost)) > 1:
                raise ValueError(_("a pair cannot share a price with other pieces of its sort"))
    if node.op in (tree.OTHERS, tree.FROM, tree.RANK, tree.ACROSS) and _has_counters(node):
        raise ValueError(_("the counters on this card are its owner's alone"))
    if node.op == tree.WHEN:
        about = (triggers.COMPLETE, triggers.COMPLETE_LEVEL, triggers.ADVANCE)
        has_nebula = node.parts[0].word in about and not node.args
    for part in node.parts:
        _check_words(part, has_nebula, at_end or node.op == tree.END)


def _has_counters(effect: Effect) -> bool:
    words = (follow_ups.Store, follow_ups.PayStored, follow_ups.Stored)
    return any(isinstance(node.word, words) for node in nodes(effect))


def _is_secret(test: Effect) -> bool:
    return any(node.word.is_secret(list(node.args)) for node in nodes(test))


def _activations(power: Effect) -> list[Effect]:
    """The parts that a player can set off at will."""
    if power.op in tree.LASTING or power.op == tree.LIMIT:
        return []
    if power.op in (tree.SEQUENCE, tree.CHOICE, tree.IF):
        return [way for part in power.parts[power.op == tree.IF :] for way in _activations(part)]
    return [power]


def _has_price(power: Effect) -> bool:
    return all(way.op == tree.BY_HAND or _is_loss(way) for way in _activations(power))


def _is_loss(way: Effect) -> bool:
    """Whether it gives back less of some good than it costs. Crystal tokens run out anyway."""
    goods = [_good(cost) for cost in way.parts[:-1] if cost.op == tree.COST]
    return way.op == tree.PAY and any(
        good == CRYSTAL or _given(way, good) < _paid(way, good) for good in goods
    )


def _costs(pay: Effect) -> list[Effect]:
    return [cost if cost.op == tree.COST else cost.parts[1] for cost in pay.parts[:-1]]


def _good(leaf: Effect) -> int:
    if leaf.op == tree.COST:
        return cast(costs.CraftCost, leaf.word).good(list(leaf.args))
    return cast(verbs.CraftVerb, leaf.word).good(list(leaf.args))


def _paid(pay: Effect, good: int) -> int:
    return sum(
        [
            cast(costs.CraftCost, c.word).amount(list(c.args))
            for c in pay.parts[:-1]
            if c.op == tree.COST and _good(c) == good
        ]
    )


def _given(effect: Effect, good: int) -> int:
    """What it gives of a good, with each repeat taken once."""
    if effect.op == tree.VERB:
        return effect.args[-1] if _good(effect) == good else 0
    amounts = [_given(part, good) for part in effect.parts]
    return max(amounts) if effect.op == tree.CHOICE else sum(amounts)
