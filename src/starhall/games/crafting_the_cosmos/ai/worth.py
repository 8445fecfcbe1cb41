"""Rough prices in points, by which the evaluation compares powers that it has never seen.

They are fitted to what each power gained for bots that kept theirs at random.
"""

from typing import Final, cast

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.crafting_the_cosmos.rules.costs import CraftCost
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, GOODS
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.triggers import Happening
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb

GOOD_PRICES: Final = dict.fromkeys(COLOURS, 1.7) | {
    "supernova": 0.9,
    "dna": 1.3,
    "graviton": 0.2,
    "star": 3.5,
    "life": 0.8,
    "crystal": 1.7,
    "nebula": 3.5,
    "card": 1.4,
    "point": 1.0,
}
PRICES: Final = Prices([GOOD_PRICES[good] for good in GOODS], recolouring=2.9)
USES_PER_TURN: Final = 0.85
TYPICAL_COUNT: Final = 3.0


def yield_per_turn(effect: Node) -> float:
    """The points that a power adds in a turn."""
    if effect.op == tree.WHEN:
        head = effect.parts[0]
        return cast(Happening, head.word).per_turn(head.args) * price(effect.parts[1])
    if effect.op == tree.SEQUENCE or effect.op == tree.IF:
        parts = effect.parts[1:] if effect.op == tree.IF else effect.parts
        return sum([yield_per_turn(part) for part in parts], 0.0)
    return USES_PER_TURN * max(price(effect), 0.0)


def price(effect: Node) -> float:
    """What an effect gives when it happens once, less what it costs."""
    op = effect.op
    if op == tree.VERB:
        return cast(CraftVerb, effect.word).worth(PRICES, effect.args)
    if op == tree.COST:
        return -cast(CraftCost, effect.word).worth(PRICES, effect.args)
    parts = [price(part) for part in effect.parts]
    if op == tree.CHOICE:
        return max(parts)
    if op == tree.REPEAT or op == tree.MAY:
        return effect.args[0] * parts[0]
    if op == tree.PER:
        return TYPICAL_COUNT / effect.args[0] * parts[1]
    return sum(parts, 0.0)
