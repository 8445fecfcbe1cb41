"""A rough worth for any line of the notation, in resources, so that bots can judge any pack."""

from typing import Final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.save_a_world.rules import costs, counts, names, triggers, verbs
from starhall.games.save_a_world.rules.game import SaveAWorld

TYPICAL_COUNT: Final = 1.7


def appraise(rules: SaveAWorld) -> None:
    """Give each upgrade, Action and Boost its worth. A Boost is played at most once a round."""
    for upgrade in rules.upgrades:
        upgrade.worth = worth(upgrade.effect)
    for design in rules.designs:
        line = design.effect
        design.hangs_on_pivotal = _asks_pivotal(line)
        if design.kind == names.ACTION:
            design.worth = worth(line)
        elif design.kind == names.BOOST:
            design.worth = min(worth(line.parts[0]), 1.0) * worth(line.parts[1])


def _asks_pivotal(node: Node) -> bool:
    return isinstance(node.word, counts.Pivotal) or any(map(_asks_pivotal, node.parts))


def worth(node: Node) -> float:
    """What an effect gives once, or a lasting one in a round. For a trigger, how often."""
    parts = [worth(part) for part in node.parts]
    amount = float(node.args[-1]) if node.args else 1.0
    op, word = node.op, node.word
    if isinstance(word, verbs.Verb):
        return word.worth(node.args)
    if isinstance(word, costs.Cost):
        return word.worth(node.args)
    if isinstance(word, triggers.Modifier):
        return word.rate * amount
    if isinstance(word, triggers.Trigger):
        return word.frequency(node.args)
    if op == tree.WHEN:
        return parts[0] * parts[1]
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
