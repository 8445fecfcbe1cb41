"""The pack's components, in the form that compiled rules read quickly."""

from typing import final

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.save_a_world.components import Project
from starhall.games.save_a_world.rules import events, names, triggers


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


@final
class Design:
    """What is printed on a card. `condition` has a bit for each happening that lets it boost."""

    def __init__(self, key: str, kind: int, tags: list[int], effect: Node, source: int) -> None:
        self.key = key
        self.original: str = key.partition("-copy-")[0]
        self.kind = kind
        self.effect = effect
        self.source = source
        self.condition = trigger_bits(effect, False) if kind == names.BOOST else 0
        self.watches = trigger_bits(effect, True) if kind == names.BOOST else 0
        """The same for what happens to a rival."""
        clauses = effect.parts if effect.op == tree.SEQUENCE else [effect]
        self.whens = [clause for clause in clauses if clause.op == tree.WHEN]
        """A Boost is played for the first of these whose condition is met."""
        self.worth = 0.0
        """In resources. The evaluator fills it in."""
        self.hangs_on_pivotal = False
        """Whether its score depends on the pivotal project. The evaluator fills it in too."""
        self.tags: list[int] = [*tags, tags[names.PLANET_TAG] + tags[names.MOON_TAG], sum(tags)]
        """How many tags it shows of each type, and then of each group."""

    def shown(self) -> events.Card:
        """The card as events name it."""
        return {"card": self.key, "kind": names.CARD_KINDS[self.kind]}


@final
class Upgrade:
    """A slot in the Tech Lab."""

    def __init__(self, key: str, level: int, cost: int, effect: Node, source: int) -> None:
        self.key = key
        self.level = level
        self.cost = cost
        self.effect = effect
        self.source = source
        self.worth = 0.0
        """In resources a round. The evaluator fills it in."""
        self.listens = trigger_bits(effect, False)
        self.watches = trigger_bits(effect, True)
        self.modifies = modifier_bits(effect)
        self.acts = _acts(effect)
        """Whether some of it happens at once."""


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

    def __init__(self, project: Project, rewards: list[Tile], task_forces: int) -> None:
        costs: list[int] = list(project.step_costs)
        self.resource: int = names.RESOURCES.index(project.resource)
        self.length = len(costs)
        self.totals = [sum(costs[:steps]) for steps in range(len(costs) + 1)]
        self.bonuses: list[tuple[int, int]] = sorted(project.leader_bonuses)
        self.removals: list[int] = sorted(project.removals)
        self.dummies: list[int] = list(project.dummies)[: 4 - task_forces]
        self.rewards = rewards


def trigger_bits(node: Node, of_rivals: bool) -> int:
    """Every happening, of the player's own or of a rival's, that a line's clauses wait for."""
    bits, word = 0, node.word
    if node.op == tree.WHEN and node.args in ([[]] if of_rivals else [[tree.RIVALS]]):
        return 0
    if isinstance(word, triggers.Trigger):
        for value in range(triggers.MOST_VALUES):
            if word.fits(node.args, value):
                bits |= word.bit(value)
    for part in node.parts:
        bits |= trigger_bits(part, of_rivals)
    return bits


def _acts(node: Node) -> bool:
    if node.op == tree.SEQUENCE or node.op == tree.IF:
        return any(_acts(part) for part in node.parts[int(node.op == tree.IF) :])
    return node.op not in tree.LASTING


def modifier_bits(node: Node) -> int:
    """A bit for each `always` word in a line."""
    bits = 1 << node.word.code if node.op == tree.MODIFIER else 0
    for part in node.parts:
        bits |= modifier_bits(part)
    return bits
