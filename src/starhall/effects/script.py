"""A game's table of effect nodes. Pending steps point into it by number."""

from collections.abc import Sequence
from typing import Any, Final, final

from starhall.effects import tree
from starhall.effects.tree import Effect
from starhall.effects.words import Count, Quantity, Trigger, Verb, Word, amount_at
from starhall.engine.actions import ActionSpace, Family

PICK_RIVAL: Final = "pick-rival"
HAND: Final = "by-hand"
HAND_DONE: Final = "by-hand done"
HAND_ACCEPT: Final = "by-hand accept"
HAND_OBJECT: Final = "by-hand object"
HAND_STEPS: Final[list[int]] = [-5, -1, 1, 5]
UNDECLARED: Final = -1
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
        self.tally: int = getattr(effect.word, "tally", 0)
        self.parts: list[Node] = []
        self.costs: list[Node] = []
        """Of a `pay`, the parts before its body."""
        self.varies = False
        """Whether one of those is `equal to` a count."""
        self.lasts: bool = self.op in (tree.TRIGGER, tree.MODIFIER, tree.END)
        """Whether a `when`, an `always` or an `at the end` is at or below this node."""
        self.modifies: bool = self.op == tree.MODIFIER
        """Whether an `always` is at or below this node."""
        self.is_secret: bool = getattr(effect.word, "secret", False)
        """Whether a word at or below this node depends on what only its player knows."""
        self.ends = False
        """Whether an `at the end` is at, above or below this node."""

    def times_for(self, count: int) -> int:
        """How often a `per` happens, after its divisor and its cap."""
        times = max(count, 0) // self.args[0]
        return min(times, self.args[1]) if self.args[1] else times

    def with_amount(self, amount: int) -> "Node":
        """The same leaf with another value for its argument `n`."""
        args = self.args.copy()
        args[amount_at(self.word)] = amount
        return Node(self.number, self.name, Effect(self.op, self.word, tuple(args), ()))


@final
class Script:
    """Every effect of one game, and the actions that answer its decisions.

    The actions for choosing a rival and for playing by hand are declared with the first line that
    needs them, so a pack without such a line keeps its action ids. With `joins_costs`,
    `pay A: pay B: X` means `pay A and B: X`.
    """

    def __init__(
        self,
        actions: ActionSpace,
        seats: int = 0,
        quantities: Sequence[Quantity[Any]] = (),
        joins_costs: bool = False,
    ) -> None:
        self.nodes: list[Node] = []
        self.named: dict[str, Node] = {}
        self.seats = seats
        self.quantities: list[Quantity[Any]] = list(quantities)
        self.option = actions.family("option", [str(n + 1) for n in range(tree.MOST_OPTIONS)])
        self.accept = actions.single("accept")
        self.decline = actions.single("decline")
        self.rival = Family(UNDECLARED, UNDECLARED, 1)
        self.adjust = Family(UNDECLARED, UNDECLARED, 1)
        self.hand_done: int = UNDECLARED
        self.hand_accept: int = UNDECLARED
        self.hand_object: int = UNDECLARED
        self._actions = actions
        self._joins_costs = joins_costs
        self._watched = 0

    def add(self, name: str, effect: Effect) -> Node:
        """Enter a parsed line under a name of its own, such as its card's id."""
        if not self._joins_costs:
            return self._add(name, effect, False)
        node = self._add(name, joined_costs(effect), False)
        # Records name a limit by its place in the line as written, which joining may shift.
        limits = [each for each in self.nodes[node.number :] if each.op == tree.LIMIT]
        for limit, written in zip(limits, _limit_names(name, effect), strict=True):
            limit.name = written
            self.named[written] = limit
        return node

    def is_watched(self, trigger: Trigger) -> bool:
        """Whether any line answers this trigger when it happens to a rival."""
        return self._watched != 0 and self._watched & (1 << trigger.code) != 0

    def _add(self, name: str, effect: Effect, in_end: bool) -> Node:
        if name in self.named:
            raise ValueError(f"The effect {name!r} is added twice.")
        node = self.named[name] = Node(len(self.nodes), name, effect)
        self.nodes.append(node)
        in_end = in_end or node.op == tree.END
        node.ends = in_end
        for position, part in enumerate(effect.parts):
            child = self._add(f"{name}/{position}", part, in_end)
            node.parts.append(child)
            node.lasts = node.lasts or child.lasts
            node.modifies = node.modifies or child.modifies
            node.ends = node.ends or child.ends
            node.is_secret = node.is_secret or child.is_secret
        if node.op == tree.PAY:
            node.costs = node.parts[:-1]
            node.varies = any(cost.op != tree.COST for cost in node.costs)
        elif node.op == tree.WHEN and node.args:
            self._watched |= 1 << node.parts[0].word.code
        elif node.op == tree.BY_HAND and self.hand_done == UNDECLARED:
            self._declare_by_hand()
        elif node.op in (tree.OTHERS, tree.FROM) and node.args[1] == tree.CHOSEN:
            self._declare_rivals()
        return node

    def _declare_rivals(self) -> None:
        if self.rival.start == UNDECLARED:
            self.rival = self._actions.family(PICK_RIVAL, self._seat_names())

    def _declare_by_hand(self) -> None:
        if not self.quantities:
            raise ValueError("For a card played by hand, give the Script the game's quantities.")
        places = [f"{each.name} {seat}" for each in self.quantities for seat in self._seat_names()]
        self.hand_done = self._actions.single(HAND_DONE)
        self.hand_accept = self._actions.single(HAND_ACCEPT)
        self.hand_object = self._actions.single(HAND_OBJECT)
        self.adjust = self._actions.family(HAND, places, [f"{step:+d}" for step in HAND_STEPS])

    def _seat_names(self) -> list[str]:
        if not self.seats:
            raise ValueError("For a card that names a seat, give the Script the number of seats.")
        return [seat_name(seat) for seat in range(self.seats)]


def seat_name(seat: int) -> str:
    """A seat within an action's name."""
    return f"seat-{seat}"


def _limit_names(name: str, effect: Effect) -> list[str]:
    found = [name] if effect.op == tree.LIMIT else []
    for position, part in enumerate(effect.parts):
        found.extend(_limit_names(f"{name}/{position}", part))
    return found


def joined_costs(effect: Effect) -> Effect:
    """The effect with each `pay` that leads straight to another made into one."""
    parts = tuple([joined_costs(part) for part in effect.parts])
    if effect.op == tree.PAY:
        body = parts[-1]
        ways = list(body.parts) if body.op == tree.CHOICE else [body]
        if all(way.op == tree.PAY for way in ways):
            whole = [Effect(tree.PAY, tree.NO_WORD, (), parts[:-1] + way.parts) for way in ways]
            choice = Effect(tree.CHOICE, tree.NO_WORD, (), tuple(whole))
            return choice if len(whole) > 1 else whole[0]
    return Effect(effect.op, effect.word, effect.args, parts)
