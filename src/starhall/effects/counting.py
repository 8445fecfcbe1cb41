"""The tests and counts that the notation builds from a game's own, and scoring at the end."""

from typing import TYPE_CHECKING

from starhall.effects import tree
from starhall.effects.script import Node

if TYPE_CHECKING:
    from starhall.effects.running import EffectState


def group_of(state: "EffectState", seat: int, group: int) -> list[int]:
    """The seats of `tree.RIVALS` or `tree.PLAYERS`, in order from this seat."""
    rivals = state.rivals_of(seat)
    return rivals if group == tree.RIVALS else [seat, *rivals]


def ranked(state: "EffectState", seats: list[int], pick: int, of: Node, source: int) -> list[int]:
    """Those of the seats that have the most, or the fewest, of a count."""
    values = [state.count(seat, of, source) for seat in seats]
    best = _combined(values, pick)
    return [seat for at, seat in enumerate(seats) if values[at] == best]


def count(state: "EffectState", seat: int, node: Node, source: int) -> int:
    """A count that is no word of the game."""
    if node.op == tree.POINTS:
        return state.scores()[seat]
    seats = group_of(state, seat, node.args[0])
    if node.op == tree.SEATS:
        return len(seats)
    return _combined([state.count(each, node.parts[0], source) for each in seats], node.args[1])


def passes(state: "EffectState", seat: int, test: Node, source: int) -> bool:
    """A test that joins others, or compares a count in another way than by a bound."""
    op, parts = test.op, test.parts
    if op == tree.ALL_OF or op == tree.ANY_OF:
        decisive = op == tree.ANY_OF
        for part in parts:
            if state.passes(seat, part, source) == decisive:
                return decisive
        return not decisive
    if op == tree.RANK:
        players = group_of(state, seat, tree.PLAYERS)
        return seat in ranked(state, players, test.args[0], parts[0], source)
    first = state.count(seat, parts[0], source)
    if op == tree.EXACTLY:
        return first == test.args[0]
    second, sign = state.count(seat, parts[1], source), tree.SIGNS[test.args[0]]
    return ("=" if first == second else "<" if first < second else ">") in sign


def at_end(state: "EffectState", seat: int, node: Node, source: int, hands: list[Node]) -> int:
    """The points of a line's `at the end` clauses. Their `by hand` parts are added to `hands`."""
    if not node.ends:
        return 0
    op, parts = node.op, node.parts
    if op == tree.VERB:
        return node.tally * node.args[-1]
    if op == tree.BY_HAND:
        hands.append(node)
    if op == tree.IF:
        parts = parts[1:2] if state.passes(seat, parts[0], source) else parts[2:]
    times = node.args[0] if op == tree.REPEAT else 1
    if op == tree.PER:
        times, parts = node.times_for(state.count(seat, parts[0], source)), parts[1:]
    points = 0
    for part in parts:
        points += at_end(state, seat, part, source, hands)
    return times * points


def _combined(values: list[int], how: int) -> int:
    if how == tree.EACH or not values:
        return sum(values)
    return max(values) if how == tree.MOST else min(values)
