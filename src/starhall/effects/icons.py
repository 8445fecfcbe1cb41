"""A parsed effect as a row of icons."""

from starhall.effects import tree
from starhall.effects.outline import OPEN_ENDED, alternatives, multiplied
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, arguments
from starhall.locale import N_, _, pgettext

TIMES = "\u00d7"
LIMITS = (N_("{often}/turn"), N_("{often}/round"), N_("{often}/game"))
SIGNS = ("<", "≤", "=", "≥", ">")
BOUNDS = {tree.AT_LEAST: "≥", tree.AT_MOST: "≤", tree.EXACTLY: "="}
BRACKETED = (*OPEN_ENDED, tree.ALL_OF, tree.ANY_OF)


def icons(vocabulary: Vocabulary, effect: Effect) -> list[str]:
    """A row of tokens. A board draws those that name its pictures, and writes the others."""
    effect = multiplied(effect)
    if effect.op <= tree.MODIFIER:
        return _leaf(vocabulary, effect).split()
    if prices := alternatives(effect):
        ways = [_joined([icons(vocabulary, cost) for cost in price], "+") for price in prices]
        return [*_joined(ways, "/"), "→", *icons(vocabulary, effect.parts[0].parts[-1])]
    rows = [icons(vocabulary, part) for part in effect.parts]
    closed = [
        ["(", *row, ")"] if multiplied(part).op in BRACKETED else row
        for part, row in zip(effect.parts, rows, strict=True)
    ]
    number = effect.args[0] if effect.args else 0
    match effect.op:
        case tree.SEQUENCE:
            return _joined(closed[:-1] + rows[-1:], "+")
        case tree.CHOICE:
            return _joined(closed, "/")
        case tree.MAY if number == 1:
            return [pgettext("among icons", "may"), *rows[0]]
        case tree.MAY:
            return [*closed[0], f"≤{number}{TIMES}"]
        case tree.PAY:
            return [*_joined(rows[:-1], "+"), "→", *rows[-1]]
        case tree.REPEAT:
            return [*closed[0], f"{TIMES}{number}"]
        case tree.PER:
            cap = [f"≤{effect.args[1]}{TIMES}"] if effect.args[1] else []
            every = [str(number)] if number > 1 else []
            return [*closed[1], pgettext("among icons", "per"), *every, *rows[0], *cap]
        case tree.IF:
            bodies = _joined(rows[1:], pgettext("among icons", "else"))
            return [pgettext("among icons", "if"), *rows[0], ":", *bodies]
        case tree.NOT:
            return [pgettext("among icons", "not"), *closed[0]]
        case tree.AT_LEAST | tree.AT_MOST | tree.EXACTLY:
            return [*rows[0], f"{BOUNDS[effect.op]}{number}"]
        case tree.COMPARE:
            return _joined(rows, SIGNS[number])
        case tree.ALL_OF | tree.ANY_OF:
            return _joined(closed, "&" if effect.op == tree.ALL_OF else "/")
        case tree.RANK:
            return [*_rank(number), *rows[0]]
        case tree.ACROSS:
            return [_group(number), *_rank(effect.args[1]), *rows[0]]
        case tree.SEATS:
            return [_group(number)]
        case tree.POINTS:
            return [pgettext("among icons", "points")]
        case tree.OTHERS:
            return [*_seats(effect, rows), ":", *rows[-1]]
        case tree.FROM:
            return [*rows[-1], "←", *_seats(effect, rows)]
        case tree.END:
            return [pgettext("among icons", "end"), ":", *rows[0]]
        case tree.BY_HAND:
            return [pgettext("among icons", "by hand")]
        case tree.LIMIT:
            return [_(LIMITS[effect.args[1]], often=f"{number}{TIMES}"), *rows[0]]
    return [*map(_group, effect.args), *rows[0], ":", *rows[1]]


def _group(group: int) -> str:
    if group == tree.RIVALS:
        return pgettext("among icons", "rivals")
    return pgettext("among icons", "players")


def _rank(pick: int) -> list[str]:
    if pick == tree.MOST:
        return [pgettext("among icons", "most")]
    return [pgettext("among icons", "fewest")] if pick == tree.FEWEST else []


def _seats(effect: Effect, rows: list[list[str]]) -> list[str]:
    group, pick = effect.args
    if pick == tree.CHOSEN:
        return [pgettext("among icons", "a rival")]
    if pick == tree.THAT:
        return [pgettext("among icons", "that rival")]
    return [_group(group), *_rank(pick), *(rows[0] if len(rows) > 1 else [])]


def _leaf(vocabulary: Vocabulary, leaf: Effect) -> str:
    values: dict[str, object] = {"count": 1}
    for slot, value in zip(arguments(leaf.word), leaf.args, strict=True):
        kind = vocabulary.kind(slot)
        if value == tree.ANY:
            values[slot.name] = f"any-{slot.kind}"
        else:
            values[slot.name] = value if isinstance(kind, range) else list(kind)[value]
    return _(leaf.word.icons_for(list(leaf.args)), **values)


def _joined(rows: list[list[str]], sign: str) -> list[str]:
    return [token for row in rows for token in (sign, *row)][1:]
