"""A rough worth for any line of the notation, in resources, so that bots can judge any pack."""

from typing import Final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.save_a_world.rules import counts, debts, names, triggers, verbs
from starhall.games.save_a_world.rules.game import SaveAWorld

TYPICAL_COUNT: Final = 1.7
TYPICAL_RIVALS: Final = 1.8
ALL_RIVALS: Final = -0.8
ONE_RIVAL: Final = -0.45
EVERYONE: Final = 0.1
"""What it is worth to a player that these others gain one resource."""
MOST_UNITS: Final = 3.0
"""Of a modifier. A discount of 30 makes a thing free, and saves no more than its price."""
MOST_WORTH: Final = 6.0
"""Of a card or upgrade. A higher figure is more likely a misreading than a bargain."""


def appraise(rules: SaveAWorld) -> None:
    """Give each upgrade, Action and Boost its worth. A Boost is played at most once a round."""
    for upgrade in rules.upgrades:
        upgrade.worth = min(worth(upgrade.effect), MOST_WORTH)
    for design in rules.designs:
        line = design.effect
        design.hangs_on_pivotal = _asks_pivotal(line)
        if design.kind == names.ACTION:
            design.worth = min(worth(line), MOST_WORTH)
        elif design.kind == names.BOOST:
            often = sum([_frequency(when) for when in design.whens])
            effects = [worth(when.parts[1]) for when in design.whens]
            design.worth = min(min(often, 1.0) * max(effects), MOST_WORTH)


def _asks_pivotal(node: Node) -> bool:
    return isinstance(node.word, counts.Pivotal) or any(map(_asks_pivotal, node.parts))


def _frequency(when: Node) -> float:
    own = 0.0 if when.args == [tree.RIVALS] else 1.0
    return worth(when.parts[0]) * (own + (TYPICAL_RIVALS if when.args else 0.0))


def _share(others: Node) -> float:
    if others.args[1] != tree.EACH:
        return ONE_RIVAL if others.args[0] == tree.RIVALS else EVERYONE * ONE_RIVAL
    return ALL_RIVALS if others.args[0] == tree.RIVALS else EVERYONE


def lasting(node: Node) -> float:
    """What only the `when` and `always` clauses of a line give in a round."""
    if node.op == tree.WHEN or node.op == tree.MODIFIER:
        return worth(node)
    return float(sum([lasting(part) for part in node.parts]))


def worth(node: Node) -> float:
    """What an effect gives once, or a lasting one in a round. For a trigger, how often."""
    parts = [worth(part) for part in node.parts]
    amount = float(node.args[-1]) if node.args else 1.0
    op, word = node.op, node.word
    if isinstance(word, verbs.Verb):
        return word.worth(node.args)
    if isinstance(word, debts.Cost):
        return word.worth(node.args)
    if isinstance(word, triggers.Modifier):
        return word.rate * (1.0 / amount if word is triggers.STEP_CAP else min(amount, MOST_UNITS))
    if isinstance(word, triggers.Trigger):
        return word.frequency(node.args)
    if op == tree.WHEN:
        return _frequency(node) * parts[1]
    if op == tree.OTHERS:
        return _share(node) * parts[-1]
    if op == tree.FROM:
        return parts[-1] * (TYPICAL_RIVALS if node.args[1] == tree.EACH else 1.0)
    if op == tree.END:
        return 0.0  # The evaluation counts what it would score.
    if op == tree.CHOICE:
        return max(parts)
    if op == tree.PAY:
        return max(parts[-1] - sum(parts[:-1]), 0.0)
    if op == tree.PER:
        return TYPICAL_COUNT * parts[1]
    if op == tree.IF:
        return sum(parts) / 2.0
    if op == tree.REPEAT or op == tree.MAY:
        return amount * parts[0]
    return float(sum(parts))
