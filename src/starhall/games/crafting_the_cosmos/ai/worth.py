"""Rough prices in points, by which the evaluation compares powers that it has never seen."""

from typing import Final, cast

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.effects.words import amount_at
from starhall.games.crafting_the_cosmos.rules.costs import CraftCost
from starhall.games.crafting_the_cosmos.rules.modifiers import Rule
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, GOODS
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.triggers import Happening
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb

GOOD_PRICES: Final = dict.fromkeys(COLOURS, 1.7) | {
    "supernova": 0.9,
    "dna": 1.3,
    "graviton": 0.2,
    "star": 2.4,
    "life": 1.5,
    "crystal": 2.2,
    "nebula": 3.5,
    "card": 1.4,
    "point": 1.0,
}
PRICES: Final = Prices([GOOD_PRICES[good] for good in GOODS], recolouring=2.9)
USES_PER_TURN: Final = 0.85
TYPICAL_COUNT: Final = 3.0
TYPICAL_TURNS: Final = 3.0
"""For how many turns a power is held."""
END_GROWTH: Final = 0.15
"""The share of its end score that a power gains in each turn. The rest is counted as it stands."""
TYPICAL_YIELD: Final = 1.5
MOST_YIELD: Final = 6.0
TRUST: Final = 0.3
"""The share of a yield's distance from the typical one that is believed. A bot that believes all
of it picks the powers that are most overpriced."""


def believed(priced: float) -> float:
    """What to expect in a turn from a power whose `yield_per_turn` this is."""
    return TYPICAL_YIELD + TRUST * (min(priced, MOST_YIELD) - TYPICAL_YIELD)


def yield_per_turn(effect: Node, rivals: int) -> float:
    """The points that a power adds in a turn."""
    if effect.op == tree.WHEN:
        head = effect.parts[0]
        seats = rivals + int(effect.args[0] == tree.PLAYERS) if effect.args else 1
        rate = seats * cast(Happening, head.word).per_turn(head.args)
        return rate * price(effect.parts[1], rivals)
    if effect.op == tree.MODIFIER:
        at = amount_at(effect.word)
        return cast(Rule, effect.word).worth * (effect.args[at] if at >= 0 else 1)
    if effect.op == tree.END:
        return END_GROWTH * price(effect.parts[0], rivals)
    if effect.op == tree.SEQUENCE or effect.op == tree.IF:
        parts = effect.parts[1:] if effect.op == tree.IF else effect.parts
        return sum([yield_per_turn(part, rivals) for part in parts], 0.0)
    return USES_PER_TURN * max(price(effect, rivals), 0.0)


def price(effect: Node, rivals: int) -> float:
    """What an effect gives when it happens once, less what it costs and gives to rivals."""
    op = effect.op
    if op == tree.VERB:
        return cast(CraftVerb, effect.word).worth(PRICES, effect.args)
    if op == tree.COST:
        return -cast(CraftCost, effect.word).worth(PRICES, effect.args)
    parts = [price(part, rivals) for part in effect.parts]
    if op == tree.CHOICE:
        return max(parts)
    if op == tree.REPEAT:
        return effect.args[0] * parts[0]
    if op == tree.MAY:
        return effect.args[0] * max(parts[0], 0.0)
    if op == tree.PER:
        return TYPICAL_COUNT / effect.args[0] * parts[1]
    if op == tree.LIMIT and effect.args[1] == tree.GAME:
        return parts[0] * min(effect.args[0] / TYPICAL_TURNS, 1.0)
    if op == tree.OTHERS or op == tree.FROM:
        # What the average rival gains is lost to the card's player.
        share = 1.0 if effect.args[1] == tree.EACH else 1.0 / rivals
        if op == tree.FROM:
            return parts[-1] * share * (rivals + 1)
        return -parts[-1] * share if effect.args[0] == tree.RIVALS else 0.0
    return sum(parts, 0.0)
