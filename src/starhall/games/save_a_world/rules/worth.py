"""A rough worth for any line of the notation, in resources, so that bots can judge any pack."""

from typing import Final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.save_a_world.rules import names

VERBS: Final = {
    names.GAIN: 1.0,
    names.RAISE: 1.2,
    names.TOKEN: 2.5,
    names.VP: 2.0,
    names.BADGE: 0.5,
    names.WORK: 2.5,
    names.RESEARCH: 1.8,
    names.UPGRADE: 3.5,
    names.BUY: 1.0,
    names.BUY_FREE: 4.0,
    names.REFRESH: 1.0,
    names.CUBE: 0.4,
    names.FERRY: 0.5,
    names.RECALL: 5.5,
}
"""For each one of a verb's amount."""

MODIFIERS: Final = {
    names.SCIENCE_PAYS: 1.5,
    names.ANY_FUEL: 0.3,
    names.FOLLOW_UP: 0.4,
    names.SHARING: 1.5,
    names.CHEAPER_WORK: 2.2,
    names.CHEAPER_CARDS: 0.6,
    names.CHEAPER_UPGRADES: 1.0,
}
"""For each round, and each one of a modifier's amount."""

TIMES_A_ROUND: Final = {
    names.GAINED: 0.7,
    names.RAISED: 0.4,
    names.TOOK_TOKEN: 0.35,
    names.WORKED: 0.75,
    names.RESEARCHED: 0.5,
    names.UPGRADED: 0.35,
    names.BOUGHT: 0.2,
    names.TRASHED: 0.1,
    names.SHUTTLED: 0.4,
    names.SCORED: 0.6,
    names.PLACED: 1.2,
    names.PLAYED: 1.2,
}
"""How often a trigger that names one value tends to happen. A group happens more often."""
GROUP_FACTOR: Final = 2.2
TYPICAL_COUNT: Final = 1.7
TRASH_COST: Final = 3.5
WILD_FACTOR: Final = 1.2


def worth(node: Node) -> float:
    """What an effect gives once, or what a lasting one gives in a round."""
    parts = [worth(part) for part in node.parts]
    amount = float(node.args[-1]) if node.args else 1.0
    op = node.op
    if op == tree.VERB:
        is_wild = node.word.code == names.GAIN and node.args[0] >= names.INGENUITY
        return VERBS[node.word.code] * amount * (WILD_FACTOR if is_wild else 1.0)
    if op == tree.COST:
        return TRASH_COST if node.word.code == names.TRASH else amount
    if op == tree.MODIFIER:
        return MODIFIERS[node.word.code] * amount
    if op == tree.WHEN:
        return frequency(node.parts[0]) * parts[1]
    if op == tree.CHOICE:
        return max(parts)
    if op == tree.PAY:
        return max(parts[1] - parts[0], 0.0)
    if op == tree.PER:
        return TYPICAL_COUNT * parts[1]
    if op == tree.IF:
        return sum(parts) / 2.0
    if op == tree.REPEAT or op == tree.MAY:
        return amount * parts[0]
    return float(sum(parts))


def frequency(trigger: Node) -> float:
    """How often in a round a trigger tends to happen."""
    group = names.ANY_WORLD if trigger.word.code == names.PLACED else names.ANY
    if trigger.word.code in (names.GAINED, names.RAISED):
        group = names.BASIC
    is_group = len(trigger.args) > 0 and trigger.args[0] >= group
    return TIMES_A_ROUND[trigger.word.code] * (GROUP_FACTOR if is_group else 1.0)


def boost_worth(line: Node) -> float:
    """A Boost is played at most once a round."""
    return min(frequency(line.parts[0]), 1.0) * worth(line.parts[1])
