"""Rough prices in points, by which the evaluation compares powers that it has never seen.

They are fitted to what each power gained for bots that kept theirs at random.
"""

from typing import Final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.crafting_the_cosmos.rules import words

CARD: Final = 1.4
STAR: Final = 1.7
ANY_STAR: Final = 3.5
LIFE: Final = 0.8
CRYSTAL: Final = 1.7
NEBULA: Final = 3.5
RECOLOURING: Final = 2.9
SLIDER_STEPS: Final[tuple[float, ...]] = (0.9, 1.3, 0.2)
TRIGGERS_PER_TURN: Final[tuple[float, ...]] = (1.0, 1.0, 0.45, 0.6, 0.45, 0.4)
"""In the order of the trigger codes."""
USES_PER_TURN: Final = 0.85
TYPICAL_COUNT: Final = 3.0


def yield_per_turn(effect: Node) -> float:
    """The points that a power adds in a turn."""
    if effect.op == tree.WHEN:
        head = effect.parts[0]
        at_one_control = head.word.code == words.ON_COLLECT and head.args[0] != tree.ANY
        often = TRIGGERS_PER_TURN[head.word.code] * (0.3 if at_one_control else 1.0)
        return often * price(effect.parts[1])
    if effect.op == tree.SEQUENCE or effect.op == tree.IF:
        parts = effect.parts[1:] if effect.op == tree.IF else effect.parts
        return sum([yield_per_turn(part) for part in parts], 0.0)
    return USES_PER_TURN * max(price(effect), 0.0)


def price(effect: Node) -> float:
    """What an effect gives when it happens once, less what it costs."""
    op = effect.op
    if op == tree.VERB:
        return _verb(effect)
    if op == tree.COST:
        return -_cost(effect)
    parts = [price(part) for part in effect.parts]
    if op == tree.CHOICE:
        return max(parts)
    if op == tree.REPEAT or op == tree.MAY:
        return effect.args[0] * parts[0]
    if op == tree.PER:
        return TYPICAL_COUNT / effect.args[0] * parts[1]
    return sum(parts, 0.0)


def _verb(verb: Node) -> float:
    if verb.word.code == words.RECOLOUR:
        return RECOLOURING
    if verb.word.code == words.GAIN_SLIDER:
        return SLIDER_STEPS[verb.args[0]] * verb.args[1]
    each = {
        words.GAIN_COLOUR: STAR,
        words.GAIN_STAR: ANY_STAR,
        words.GAIN_LIFE: LIFE,
        words.GAIN_CRYSTAL: CRYSTAL,
        words.GAIN_NEBULA: NEBULA,
        words.GAIN_CARD: CARD,
        words.SCORE: 1.0,
    }
    return each[verb.word.code] * verb.args[-1]


def _cost(cost: Node) -> float:
    if cost.word.code == words.PAY_SLIDER:
        return SLIDER_STEPS[cost.args[0]] * cost.args[1]
    return (STAR if cost.word.code == words.PAY_STARS else CARD) * cost.args[-1]
