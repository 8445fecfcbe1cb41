"""What the evaluation takes things to be worth."""

from typing import final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.cosmos.rules import codes
from starhall.games.cosmos.rules.parts import CardKind

TYPICAL_COUNT = 1.2


@final
class Weights:
    """In points against rivals. In solo, in about the worth of one element put to use."""

    def __init__(self, solo: bool) -> None:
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
        self.take = 0.9 if solo else 1.4
        self.draw = 0.55 if solo else 0.9
        self.absorb = 0.7 if solo else 1.1
        self.step = 0.15 if solo else 0.3
        self.improve = 1.2 if solo else 2.0
        self.other = 0.4 if solo else 0.7


@final
class Worth:
    """What one play of a card is expected to bring, without and with its extended effect."""

    def __init__(self, card: CardKind, weights: Weights) -> None:
        printed = card.points * weights.point * weights.pace - len(card.cost) * weights.draw
        self.plain: float = printed + _of(card.effect, weights)
        self.extended: float = self.plain + _of(card.extended, weights)


def _of(node: Node, weights: Weights) -> float:
    if node.op == tree.VERB:
        return _of_verb(node, weights)
    if node.op == tree.COST:
        return -weights.draw * node.args[1]
    if node.op == tree.WHEN or not node.parts:
        return 0.0
    parts = [_of(part, weights) for part in node.parts]
    if node.op == tree.CHOICE:
        return max(parts)
    if node.op == tree.IF:
        return sum(parts) / 2
    if node.op == tree.REPEAT or node.op == tree.MAY:
        return max(parts[0], 0.0) * node.args[0]
    return sum(parts) * (TYPICAL_COUNT / node.args[0] if node.op == tree.PER else 1.0)


def _of_verb(verb: Node, weights: Weights) -> float:
    amount = verb.args[-1] if verb.args else 1
    match verb.word.code:
        case codes.SCORE:
            return amount * weights.point * weights.pace
        case codes.FORFEIT:
            return -amount * weights.point
        case codes.TAKE:
            return amount * weights.take
        case codes.DRAW | codes.GAIN:
            return amount * weights.draw
        case codes.LOSE:
            return -amount * weights.draw
        case codes.ABSORB | codes.NUDGE | codes.LAUNCH_SATELLITE:
            return amount * weights.absorb
        case codes.SIFT:
            return weights.absorb
        case codes.SWEEP | codes.COPY | codes.ECHO:
            return 1.5 * weights.absorb
        case codes.MOVE:
            return amount * weights.step
        case codes.IMPROVE:
            return weights.improve * (1.0 if amount == tree.ANY else 0.5)
        case codes.ADVANCE:
            return weights.improve + weights.take
        case codes.RECALL_ALL | codes.WARM | codes.COOL | codes.SCATTER:
            return 0.0
    return weights.other
