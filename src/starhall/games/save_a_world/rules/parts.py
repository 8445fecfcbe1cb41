"""The pack's components, in the form that compiled rules read quickly."""

from typing import Final, final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.save_a_world.rules import names, worth

VALUES_PER_TRIGGER: Final = 5


@final
class Location:
    """`blockers` has a bit for each location in which a lander makes this one unavailable."""

    def __init__(self, number: int, key: str, site: str, world: int, border: int, effect: Node):
        self.number = number
        self.key = key
        self.site = site
        self.world = world
        self.border = border
        self.effect = effect
        self.bit = 1 << number
        self.blockers = 0
        self.modifies = modifier_bits(effect)


@final
class Design:
    """What is printed on a card. `condition` has a bit for each happening that lets it boost."""

    def __init__(self, key: str, kind: int, tags: list[int], effect: Node, source: int) -> None:
        self.key = key
        self.kind = kind
        self.effect = effect
        self.source = source
        self.condition = trigger_bits(effect)
        self.worth = 0.0
        if kind != names.SPECIES:
            self.worth = worth.boost_worth(effect) if kind == names.BOOST else worth.worth(effect)
        self.hangs_on_pivotal = _asks_pivotal(effect)
        self.tags = [*tags, tags[names.PLANET_TAG] + tags[names.MOON_TAG], sum(tags)]
        """How many tags it shows of each type, and then of each group."""


@final
class Upgrade:
    """A slot in the Tech Lab."""

    def __init__(self, key: str, level: int, cost: int, effect: Node, source: int) -> None:
        self.key = key
        self.level = level
        self.cost = cost
        self.effect = effect
        self.source = source
        self.worth = worth.worth(effect)
        self.listens = trigger_bits(effect)
        self.modifies = modifier_bits(effect)


@final
class Tile:
    """A Reward tile, or one of SiMu's cards with the locations of the site that it blocks."""

    def __init__(self, key: str, effect: Node, source: int, locations: list[int]) -> None:
        self.key = key
        self.effect = effect
        self.source = source
        self.locations = locations


@final
class Track:
    """A project's track. `totals[n]` is the price of the first n steps."""

    def __init__(
        self,
        resource: int,
        costs: list[int],
        bonuses: list[tuple[int, int]],
        removals: list[int],
        dummies: list[int],
        rewards: list[Tile],
    ) -> None:
        self.resource = resource
        self.length = len(costs)
        self.totals = [sum(costs[:steps]) for steps in range(len(costs) + 1)]
        self.bonuses = bonuses
        self.removals = removals
        self.dummies = dummies
        self.rewards = rewards


def happening(trigger: int, value: int) -> int:
    """The bit for one thing that can happen, such as gaining Energy."""
    return 1 << (trigger * VALUES_PER_TRIGGER + value)


def in_tag_group(group: int, tag: int) -> bool:
    """Whether a tag is the one named, or in the group named."""
    if group == names.WORLD_TAG:
        return tag != names.SCIENCE_TAG
    return group == names.ANY_TAG or group == tag


def fits(trigger: Node, value: int) -> bool:
    """Whether a trigger's argument names this value, or a group that holds it."""
    if not trigger.args or trigger.args[0] == value:
        return True
    wanted = trigger.args[0]
    if trigger.word.code == names.GAINED or trigger.word.code == names.RAISED:
        return wanted == names.BASIC and value < names.BASICS
    if trigger.word.code == names.TOOK_TOKEN:
        return in_tag_group(wanted, value)
    return wanted == (names.ANY_WORLD if trigger.word.code == names.PLACED else names.ANY)


def trigger_bits(node: Node) -> int:
    """Every happening that a line's `when` clauses wait for."""
    bits = 0
    if node.op == tree.TRIGGER:
        for value in range(VALUES_PER_TRIGGER):
            if fits(node, value):
                bits |= happening(node.word.code, value)
    for part in node.parts:
        bits |= trigger_bits(part)
    return bits


def modifier_bits(node: Node) -> int:
    """A bit for each `always` word in a line."""
    bits = 1 << node.word.code if node.op == tree.MODIFIER else 0
    for part in node.parts:
        bits |= modifier_bits(part)
    return bits


def _asks_pivotal(node: Node) -> bool:
    is_question = node.op == tree.CONDITION and node.word.code == names.PIVOTAL
    return is_question or any(_asks_pivotal(part) for part in node.parts)
