"""What the evaluation takes things to be worth."""

from typing import Final, final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.effects.words import Word
from starhall.games.cosmos.rules import triggers
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.costs import CosmosCost
from starhall.games.cosmos.rules.parts import CardKind
from starhall.games.cosmos.rules.verbs import CosmosVerb

TYPICAL_COUNT = 1.2
SPITE = 0.6
"""How much a rival's loss counts as a gain."""
TYPICAL_REACTIONS = 0.25
"""How often a `when` clause goes off for each action."""
TYPICAL_RIVALS = 1.5
MOST_DISCOUNT = 4
"""A larger one makes a thing free, and saves no more than its price."""
REACTIONS: Final[dict[Word, float]] = {
    triggers.ON_TURN_START: 1.0,
    triggers.ON_TURN_END: 1.0,
    triggers.ON_PLAY: 0.8,
    triggers.ON_MOVE: 0.5,
    triggers.ON_SCORE: 0.5,
    triggers.ON_BURN: 0.5,
    triggers.ON_ORBIT: 0.05,
    triggers.ON_OVERTAKE: 0.05,
    triggers.ON_COMPLETE: 0.08,
    triggers.ON_FORFEIT: 0.05,
}
"""The triggers that are far from typical."""
MODIFIERS: Final[dict[Word, float]] = {
    triggers.BONUS: 0.8,
    triggers.ACTIONS: 0.6,
    triggers.THRIFT: 0.15,
    triggers.FREE_PLAY: 0.15,
    triggers.UNLOCKED: 0.2,
    triggers.STRIDE: 0.05,
    triggers.GUARD: 0.05,
    triggers.CUSHION: 0.03,
    triggers.RESERVE: 0.02,
    triggers.LIMIT: 0.03,
    triggers.FILTERS: 0.02,
    triggers.SLOW: -0.08,
    triggers.SCARCE: -0.12,
    triggers.SURCHARGE: -0.25,
    triggers.EMBARGO: -0.4,
    triggers.FROZEN: -0.6,
}
"""What each unit of a modifier brings for each action in drawn elements, beyond `lasting`."""


@final
class Weights:
    """In points against rivals. In solo, in about the worth of one element put to use."""

    def __init__(self, solo: bool, cards: list[CardKind]) -> None:
        self.point = 0.3 if solo else 1.0
        self.token = 0.15 if solo else 0.3
        """Any token in Matter, apart from what it could pay for."""
        self.asteroid = 0.6 if solo else 0.7
        self.incoming = 0.4 if solo else 0.6
        self.missing = 1.5 if solo else 2.5
        """With this many actions left, each missing element halves the hope of a step."""
        self.unspent = 0.6 if solo else 0.8
        """The same for an element that is in Matter and still has to be spent."""
        self.progress = 1.0
        """In solo, the gain from each element of a step or layer."""
        self.action = 0.8 if solo else 2.0
        self.reach = 0.05 if solo else 0.1
        """For each g and each action left; so are the next two."""
        self.extension = 0.1 if solo else 0.2
        self.lasting = 0.03 if solo else 0.06
        self.waste = 0.1 if solo else 0.5
        self.pace = 0.7
        """The points that an action is expected to bring, filters aside."""
        self.climate = 0.6 if solo else 0.5
        """How much temperature counts in the first round. In the last, it counts in full."""
        self.degree = 2.0
        """In solo, the loss for each space from the ideal temperature."""
        self.deck = 0.6
        self.hand = 0.8
        self.unplayed = 0.7

        prices = Prices()
        prices.point = self.point
        prices.pace = self.pace
        prices.take = 0.9 if solo else 1.4
        prices.draw = 0.55 if solo else 0.9
        prices.absorb = 0.7 if solo else 1.1
        prices.step = 0.15 if solo else 0.3
        prices.improve = 1.2 if solo else 2.0
        prices.other = 0.4 if solo else 0.7
        prices.spite = 0.0 if solo else SPITE
        self.cards = [Worth(card, prices) for card in cards]


@final
class Worth:
    """What one play of a card is expected to bring, without and with its extended effect."""

    def __init__(self, card: CardKind, prices: Prices) -> None:
        printed = card.points * prices.point * prices.pace - len(card.cost) * prices.draw
        self.plain: float = printed + _of(card.effect, prices)
        self.extended: float = self.plain + _of(card.extended, prices)
        self.reactions: float = _reactions(card.effect, prices)
        """What its lasting clauses bring for each action, once it is in play."""


def _reactions(node: Node, prices: Prices) -> float:
    if node.op == tree.WHEN:
        often = REACTIONS.get(node.parts[0].word, TYPICAL_REACTIONS)
        if node.args:
            often *= _rivals(prices) + (1.0 if node.args[0] == tree.PLAYERS else 0.0)
        return often * _of(node.parts[1], prices)
    if node.op == tree.MODIFIER:
        word = node.word
        if word is triggers.DISCOUNT:  # `lasting` stands for the first element.
            further = min(node.args[0], MOST_DISCOUNT) - 1
            return -MODIFIERS[triggers.SURCHARGE] * further * prices.draw
        has_amount = node.args and word is not triggers.SCARCE and word is not triggers.FROZEN
        return MODIFIERS.get(word, 0.0) * (node.args[-1] if has_amount else 1) * prices.draw
    return sum([_reactions(part, prices) for part in node.parts])


def _rivals(prices: Prices) -> float:
    return TYPICAL_RIVALS if prices.spite > 0 else 0.0


def _of(node: Node, prices: Prices) -> float:
    word = node.word
    if isinstance(word, CosmosVerb):
        return word.worth(prices, node.args)
    if isinstance(word, CosmosCost):
        return word.worth(prices, node.args)
    if node.op == tree.WHEN or node.op == tree.END or not node.parts:
        return 0.0
    parts = [_of(part, prices) for part in node.parts]
    if node.op == tree.OTHERS:
        theirs = -prices.spite * (_rivals(prices) if node.args[1] == tree.EACH else 1.0)
        if node.args[0] == tree.RIVALS:
            return theirs * parts[-1]
        if node.args[1] == tree.EACH or prices.spite == 0:
            return (1.0 + theirs) * parts[-1]
        return abs(parts[-1]) / 4  # Such a card is played when it suits.
    if node.op == tree.FROM:
        return parts[-1] * (
            _rivals(prices) if node.args[1] == tree.EACH else min(_rivals(prices), 1.0)
        )
    if node.op == tree.CHOICE:
        return max(parts)
    if node.op == tree.IF:
        return sum(parts) / 2
    if node.op == tree.REPEAT or node.op == tree.MAY:
        return max(parts[0], 0.0) * node.args[0]
    return sum(parts) * (TYPICAL_COUNT / node.args[0] if node.op == tree.PER else 1.0)
