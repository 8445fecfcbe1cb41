"""A game's table of effect nodes. Pending steps point into it by number."""

from typing import Any, Final, final

from starhall.effects.tree import MODIFIER, MOST_OPTIONS, PAY, TRIGGER, Effect
from starhall.effects.words import Count, Verb, Word
from starhall.engine.actions import ActionSpace

NO_SOURCE: Final = -1
_NO_VERB: Final[Verb[Any]] = Verb()
_NO_COUNT: Final[Count[Any]] = Count()


@final
class Node:
    """One node of a parsed effect, in the form that compiled rules read quickly."""

    def __init__(self, number: int, name: str, effect: Effect) -> None:
        self.number = number
        self.name = name
        self.effect = effect
        """For `wording`."""
        self.op: int = effect.op
        self.word: Word = effect.word
        self.as_verb: Verb[Any] = self.word if isinstance(self.word, Verb) else _NO_VERB
        self.as_count: Count[Any] = self.word if isinstance(self.word, Count) else _NO_COUNT
        """The word in the two busiest roles. Compiled, a cast would check its class at each use."""
        self.args: list[int] = list(effect.args)
        self.scales: bool = getattr(effect.word, "scales", False)
        self.parts: list[Node] = []
        self.costs: list[Node] = []
        """Of a `pay`, the parts before its body."""
        self.lasts: bool = self.op in (TRIGGER, MODIFIER)
        """Whether a `when` or an `always` is at or below this node."""


@final
class Script:
    """Every effect of one game, and the actions that answer `or`, `may` and `repeat up-to`."""

    def __init__(self, actions: ActionSpace) -> None:
        self.nodes: list[Node] = []
        self.named: dict[str, Node] = {}
        self.option = actions.family("option", [str(n + 1) for n in range(MOST_OPTIONS)])
        self.accept = actions.single("accept")
        self.decline = actions.single("decline")

    def add(self, name: str, effect: Effect) -> Node:
        """Enter a parsed line under a name of its own, such as its card's id."""
        if name in self.named:
            raise ValueError(f"The effect {name!r} is added twice.")
        node = self.named[name] = Node(len(self.nodes), name, effect)
        self.nodes.append(node)
        for position, part in enumerate(effect.parts):
            child = self.add(f"{name}/{position}", part)
            node.parts.append(child)
            node.lasts = node.lasts or child.lasts
        if node.op == PAY:
            node.costs = node.parts[:-1]
        return node
