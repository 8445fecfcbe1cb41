"""Runs effects: the combinators here, and each word by its own class.

A `source` is any number by which the game knows what an effect comes from, such as a card or a
slot. It travels with the steps, and each source has its own count of limited uses.
"""

from typing import Any, Final, cast, final

from mypy_extensions import mypyc_attr

from starhall.effects import by_hand, counting, rivals, tree
from starhall.effects.costs import can_pay_together, counted, pay_together
from starhall.effects.script import Node, Script
from starhall.effects.words import Condition, Cost, Trigger, Word
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.game import Game
from starhall.engine.layout import Custom
from starhall.engine.state import State
from starhall.engine.steps import Decision, Step


@final
class Use:
    """One use of a limited effect."""

    def __init__(self, seat: int, node: Node, source: int) -> None:
        self.seat = seat
        self.node = node
        self.source = source


@mypyc_attr(allow_interpreted_subclasses=True)
class EffectState(State):
    """The state of a game that has effects."""

    def __init__(self, game: Game, script: Script) -> None:
        super().__init__(game)
        self.script = script
        self.uses: list[Use] = _NO_USES
        """Replaced, never changed, so `copy` shares it: `twin.uses = self.uses`."""

    # Each word does its own work. A game overrides these only to add to all of a role's words.

    def perform(self, seat: int, verb: Node, times: int, source: int) -> None:
        """Do a verb, or push its steps. `times` is 1 unless the verb scales."""
        verb.as_verb.perform(self, seat, verb.args, times, source)

    def can_perform(self, seat: int, verb: Node, source: int) -> bool:
        """Whether a verb is worth offering."""
        return verb.as_verb.can_perform(self, seat, verb.args, source)

    def can_pay(self, seat: int, costs: list[Node], source: int) -> bool:
        """Whether the seat can pay all of these together."""
        for cost in costs:
            if not cast("Cost[Any]", cost.word).can_pay(self, seat, cost.args, source):
                return False
        return len(costs) < 2 or can_pay_together(self, seat, costs, source)

    def pay(self, seat: int, costs: list[Node], source: int) -> None:
        """Take affordable costs, or push the steps that do."""
        if len(costs) == 1:
            cast("Cost[Any]", costs[0].word).pay(self, seat, costs[0].args, source)
        else:
            pay_together(self, seat, costs, source)

    def in_stock(self, seat: int, stock: int, source: int) -> int:
        """How much the seat could spend of a stock that a cost claims."""
        raise NotImplementedError

    def rivals_of(self, seat: int) -> list[int]:
        """The other seats, in the order in which an effect reaches them."""
        seats = self.game.num_seats
        return [(seat + offset) % seats for offset in range(1, seats)]

    def title_of(self, source: int) -> str:
        """The printed name of what an effect comes from, for the log of play by hand."""
        return ""

    def note_rival(self, seat: int, rival: int) -> None:
        """A seat's effect reaches a rival. A game that has `that rival` remembers whom."""

    def that_rival(self, seat: int) -> int:
        """The rival who was last noted for the seat. Any other number means nobody."""
        raise NotImplementedError

    def count(self, seat: int, count: Node, source: int) -> int:
        """The value of a count."""
        if count.op == tree.COUNT:
            return count.as_count.count(self, seat, count.args, source)
        return counting.count(self, seat, count, source)

    def holds(self, seat: int, condition: Node, source: int) -> bool:
        """Whether a condition is true."""
        return cast("Condition[Any]", condition.word).holds(self, seat, condition.args, source)

    def matches(self, trigger: Node, facts: list[int]) -> bool:
        """Whether what happened fits a trigger's arguments. Override it for groups of values."""
        for position, wanted in enumerate(trigger.args):
            if wanted != tree.ANY and wanted != facts[position]:
                return False
        return True

    def hides_answers(self, seat: int) -> bool:
        """Whether to ask this seat even what a `secret` word settles, since rivals would learn
        from a question that is passed over."""
        return False

    def start_per(self, seat: int, per: Node, source: int) -> None:
        """Begin a `per`. Override it where the count takes decisions, and end in `resolve_per`."""
        self.resolve_per(seat, per, self.count(seat, per.parts[0], source), source)

    # What rules call.

    @final
    def resolve(self, seat: int, node: Node, source: int) -> None:
        """Begin an effect now. Push what follows it first, as it may push steps of its own."""
        op = node.op
        parts = node.parts
        if op == tree.VERB:
            self.perform(seat, node, 1, source)
        elif op == tree.SEQUENCE:
            for position in range(len(parts) - 1, -1, -1):
                self.push(Resolve(seat, parts[position].number, source, 1))
        elif op == tree.CHOICE:
            self.push(Choose(seat, node.number, source))
        elif op == tree.MAY:
            self.push(Offer(seat, parts[0].number, source, node.args[0]))
        elif op == tree.PAY:
            costs = self._price(seat, node, source)
            if self.can_pay(seat, costs, source):
                self.push(Resolve(seat, parts[-1].number, source, 1))
                self.pay(seat, costs, source)
        elif op == tree.REPEAT:
            self.repeat(seat, parts[0], node.args[0], source)
        elif op == tree.PER:
            self.start_per(seat, node, source)
        elif op == tree.IF:
            branch = self._branch(seat, node, source)
            if branch is not None:
                self.resolve(seat, branch, source)
        elif op == tree.LIMIT and self.uses_left(seat, node, source) > 0:
            self.uses = [*self.uses, Use(seat, node, source)]
            self.resolve(seat, parts[0], source)
        elif op == tree.OTHERS or op == tree.FROM:
            rivals.begin(self, seat, node, source)
        elif op == tree.BY_HAND:
            by_hand.begin(self, seat, node.number, source, 0)

    @final
    def repeat(self, seat: int, node: Node, times: int, source: int) -> None:
        """Begin an effect so many times over."""
        if times > 0 and node.op == tree.VERB and node.scales:
            self.perform(seat, node, times, source)
        elif times > 0:
            if times > 1:
                self.push(Resolve(seat, node.number, source, times - 1))
            self.resolve(seat, node, source)

    @final
    def resolve_per(self, seat: int, per: Node, count: int, source: int) -> None:
        """Begin the body of a `per` whose count is known."""
        self.repeat(seat, per.parts[1], per.times_for(count), source)

    @final
    def is_available(self, seat: int, node: Node, source: int) -> bool:
        """Whether an effect could do anything now: payable, within its limit, with a target."""
        op = node.op
        if op == tree.VERB:
            return self.can_perform(seat, node, source)
        if op == tree.SEQUENCE or op == tree.CHOICE:
            for part in node.parts:  # noqa: SIM110 - a generator is slow when compiled
                if self.is_available(seat, part, source):
                    return True
            return False
        if op == tree.IF:
            branch = self._branch(seat, node, source)
            return branch is not None and self.is_available(seat, branch, source)
        if op >= tree.WHEN or op == tree.MODIFIER:
            if op == tree.OTHERS or op == tree.FROM:
                return len(rivals.targets(self, seat, node, source)) > 0
            return op == tree.BY_HAND
        if op == tree.PAY and not self.can_pay(seat, self._price(seat, node, source), source):
            return False
        if op == tree.LIMIT and self.uses_left(seat, node, source) <= 0:
            return False
        return self.is_available(seat, node.parts[-1], source)

    @final
    def passes(self, seat: int, test: Node, source: int) -> bool:
        """Whether what follows an `if` is true."""
        if test.op == tree.CONDITION:
            return self.holds(seat, test, source)
        if test.op == tree.NOT:
            return not self.passes(seat, test.parts[0], source)
        if test.op > tree.AT_MOST:
            return counting.passes(self, seat, test, source)
        count = self.count(seat, test.parts[0], source)
        return count >= test.args[0] if test.op == tree.AT_LEAST else count <= test.args[0]

    @final
    def total(self, seat: int, node: Node, verb: type[Word], source: int) -> int:
        """What a verb's last argument adds up to over the parts that need no decision or payment.

        It changes nothing, so it suits end scoring and previews.
        """
        op = node.op
        if op == tree.VERB:
            return node.args[-1] if type(node.word) is verb else 0
        if op == tree.REPEAT:
            return node.args[0] * self.total(seat, node.parts[0], verb, source)
        if op == tree.PER:
            times = node.times_for(self.count(seat, node.parts[0], source))
            return times * self.total(seat, node.parts[1], verb, source)
        if op == tree.IF:
            branch = self._branch(seat, node, source)
            return 0 if branch is None else self.total(seat, branch, verb, source)
        amount = 0
        if op == tree.SEQUENCE:
            for part in node.parts:
                amount += self.total(seat, part, verb, source)
        return amount

    @final
    def end_points(self, seat: int, line: Node, source: int) -> int:
        """What the line's `at the end` clauses would score now. It changes nothing."""
        return counting.at_end(self, seat, line, source, []) if line.ends else 0

    @final
    def end_by_hand(self, seat: int, line: Node, source: int) -> None:
        """Make the line's `at the end: by hand` the next thing to happen, before the game ends."""
        hands: list[Node] = []
        counting.at_end(self, seat, line, source, hands)
        for hand in hands:
            self.push(Resolve(seat, hand.number, source, 1))

    @final
    def reactions(
        self,
        seat: int,
        line: Node,
        trigger: Trigger,
        facts: list[int],
        source: int,
        by_rival: bool = False,
    ) -> list[Node]:
        """The bodies of the line's `when` clauses that this happening sets off.

        The seat holds the line. The happening is its own, unless it is `by_rival`.
        """
        found: list[Node] = []
        for clause in self._lasting(seat, line, source, False, []):
            if clause.op == tree.WHEN:
                head = clause.parts[0]
                if head.word is trigger and self.matches(head, facts) and _hears(clause, by_rival):
                    found.append(clause.parts[1])
        return found

    @final
    def fire(
        self,
        seat: int,
        line: Node,
        trigger: Trigger,
        facts: list[int],
        source: int,
        by_rival: bool = False,
    ) -> None:
        """Make the line's reactions to a happening the next things to happen."""
        if line.lasts:
            for body in reversed(self.reactions(seat, line, trigger, facts, source, by_rival)):
                self.push(Resolve(seat, body.number, source, 1))

    @final
    def modifiers(self, seat: int, line: Node, source: int) -> list[Node]:
        """The line's `always` words that are in force.

        The tests of its other clauses are left alone, since they may ask for modifiers in turn.
        """
        return self._lasting(seat, line, source, True, [])

    @final
    def uses_left(self, seat: int, limit: Node, source: int) -> int:
        """How often a `once per` or `times per` may still happen."""
        left = limit.args[0]
        for use in self.uses:
            if use.node is limit and use.seat == seat and use.source == source:
                left -= 1
        return left

    @final
    def renew(self, period: int) -> None:
        """A new `tree.TURN` or `tree.ROUND` begins: forget the uses of it and of shorter ones."""
        if self.uses:
            self.uses = [use for use in self.uses if use.node.args[1] > period]

    @final
    def mark_uses(self, digest: Fingerprint) -> None:
        """For `mark`."""
        for use in self.uses:
            _mark(digest, use.seat, use.node.number, use.source)

    @final
    def save_uses(self) -> list[dict[str, Any]]:
        """For `save`."""
        return [{"seat": u.seat, "effect": u.node.name, "source": u.source} for u in self.uses]

    @final
    def restore_uses(self, saved: list[dict[str, Any]]) -> None:
        """For `restore`."""
        self.uses = [Use(u["seat"], self.script.named[u["effect"]], u["source"]) for u in saved]

    @final
    def _price(self, seat: int, pay: Node, source: int) -> list[Node]:
        return counted(self, seat, pay.costs, source) if pay.varies else pay.costs

    @final
    def _branch(self, seat: int, node: Node, source: int) -> Node | None:
        if self.passes(seat, node.parts[0], source):
            return node.parts[1]
        return node.parts[2] if len(node.parts) > 2 else None

    @final
    def _lasting(
        self, seat: int, node: Node, source: int, only_always: bool, found: list[Node]
    ) -> list[Node]:
        if not (node.modifies if only_always else node.lasts):
            return found
        if node.op == tree.SEQUENCE:
            for part in node.parts:
                self._lasting(seat, part, source, only_always, found)
        elif node.op == tree.IF:
            branch = self._branch(seat, node, source)
            if branch is not None:
                self._lasting(seat, branch, source, only_always, found)
        else:
            found.append(node)
        return found


@final
class Resolve(Step[EffectState]):
    """An effect that is still to happen, so many times."""

    def __init__(self, seat: int, node: int, source: int, times: int) -> None:
        self.seat = seat
        self.node = node
        self.source = source
        self.times = times

    def run(self, state: EffectState) -> None:
        state.repeat(self.seat, state.script.nodes[self.node], self.times, self.source)

    def mark(self, digest: Fingerprint) -> None:
        _mark(digest, self.node, self.source, self.times)


@final
class Choose(Decision[EffectState]):
    """Which part of the `or` at `node`? Only those that could do something are offered."""

    def __init__(self, seat: int, node: int, source: int) -> None:
        self.seat = seat
        self.node = node
        self.source = source

    def actions(self, state: EffectState) -> list[int]:
        options = [
            state.script.option.of(position)
            for position, part in enumerate(state.script.nodes[self.node].parts)
            if state.is_available(self.seat, part, self.source)
        ]
        return [state.script.decline] if not options and self.waits(state) else options

    def waits(self, state: EffectState) -> bool:
        return state.script.nodes[self.node].is_secret and state.hides_answers(self.seat)

    def apply(self, state: EffectState, action: int) -> None:
        if action != state.script.decline:
            part = state.script.nodes[self.node].parts[state.script.option.first(action)]
            state.resolve(self.seat, part, self.source)

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        _mark(digest, self.node, self.source, 0)


@final
class Offer(Decision[EffectState]):
    """Do the effect at `node`, which is on offer `times` more times?"""

    def __init__(self, seat: int, node: int, source: int, times: int) -> None:
        self.seat = seat
        self.node = node
        self.source = source
        self.times = times

    def actions(self, state: EffectState) -> list[int]:
        if state.is_available(self.seat, state.script.nodes[self.node], self.source):
            return [state.script.accept, state.script.decline]
        return [state.script.decline] if self.waits(state) else []

    def waits(self, state: EffectState) -> bool:
        return state.script.nodes[self.node].is_secret and state.hides_answers(self.seat)

    def apply(self, state: EffectState, action: int) -> None:
        if action == state.script.accept:
            if self.times > 1:
                state.push(Offer(self.seat, self.node, self.source, self.times - 1))
            state.resolve(self.seat, state.script.nodes[self.node], self.source)

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        _mark(digest, self.node, self.source, self.times)


def _hears(when: Node, by_rival: bool) -> bool:
    if not when.args:
        return not by_rival
    return by_rival or when.args[0] == tree.PLAYERS


def _mark(digest: Fingerprint, first: int, second: int, third: int) -> None:
    digest.add(first)
    digest.add(second)
    digest.add(third)


_NO_USES: Final[list[Use]] = []
USES: Final = Custom(EffectState.save_uses, EffectState.restore_uses)
"""The limited uses, as a field of a `Layout`."""
