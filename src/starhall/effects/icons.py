"""A parsed effect as a row of icons."""

import re
from typing import Literal, NamedTuple

from starhall.effects import tree
from starhall.effects.outline import OPEN_ENDED, alternatives, multiplied
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, arguments
from starhall.locale import N_, _, ordinal, pgettext
from starhall.locale.languages import SOURCE, reading_in

TIMES = "\u00d7"
LIMITS = (N_("{often}/turn"), N_("{often}/round"), N_("{often}/game"))
SIGNS = ("<", "≤", "=", "≥", ">")
BOUNDS = {tree.AT_LEAST: "≥", tree.AT_MOST: "≤", tree.EXACTLY: "="}
BRACKETED = (*OPEN_ENDED, tree.ALL_OF, tree.ANY_OF)
AMOUNT = re.compile(r"(-?)(?:\{(\w+)\}|(\d+))")
"""An item of a word's `icons` that may stand for a number alone."""


class Token(NamedTuple):
    """One item of a row. A `name` is a word's own, and may name a picture. A `word` is ours."""

    text: str
    role: Literal["word", "name", "number", "may", "or", "then", "limit"] = "word"
    value: int = 0
    """Of a number."""


THEN, OR, PLUS, COLON = Token("→", "then"), Token("/", "or"), Token("+"), Token(":")


def icons(vocabulary: Vocabulary, effect: Effect) -> list[str]:
    """A row of tokens. A board draws those that name its pictures, and writes the others."""
    return [token.text for token in tokens(vocabulary, effect)]


def tokens(vocabulary: Vocabulary, effect: Effect) -> list[Token]:
    """The same row, with the role of each token."""
    effect = multiplied(effect)
    if effect.op <= tree.MODIFIER:
        return _leaf(vocabulary, effect)
    if prices := alternatives(effect):
        ways = [_joined([tokens(vocabulary, cost) for cost in price], PLUS) for price in prices]
        return [*_joined(ways, OR), THEN, *tokens(vocabulary, effect.parts[0].parts[-1])]
    rows = [tokens(vocabulary, part) for part in effect.parts]
    closed = [
        [Token("("), *row, Token(")")] if multiplied(part).op in BRACKETED else row
        for part, row in zip(effect.parts, rows, strict=True)
    ]
    number = effect.args[0] if effect.args else 0
    match effect.op:
        case tree.SEQUENCE:
            return _joined(closed[:-1] + rows[-1:], PLUS)
        case tree.CHOICE:
            return _joined(closed, OR)
        case tree.MAY if number == 1:
            return [Token(pgettext("among icons", "may"), "may"), *rows[0]]
        case tree.MAY:
            return [*closed[0], _cap(number)]
        case tree.PAY:
            return [*_joined(rows[:-1], PLUS), THEN, *rows[-1]]
        case tree.REPEAT:
            return [*closed[0], Token(f"{TIMES}{number}")]
        case tree.PER:
            cap = [_cap(effect.args[1])] if effect.args[1] else []
            every = [Token(str(number), "number", number)] if number > 1 else []
            return [*closed[1], Token(pgettext("among icons", "per")), *every, *rows[0], *cap]
        case tree.IF:
            bodies = _joined(rows[1:], Token(pgettext("among icons", "else")))
            return [Token(pgettext("among icons", "if")), *rows[0], COLON, *bodies]
        case tree.NOT:
            return [Token(pgettext("among icons", "not")), *closed[0]]
        case tree.AT_LEAST | tree.AT_MOST | tree.EXACTLY:
            return [*rows[0], Token(f"{BOUNDS[effect.op]}{number}")]
        case tree.COMPARE:
            return _joined(rows, Token(SIGNS[number]))
        case tree.ALL_OF | tree.ANY_OF:
            return _joined(closed, Token("&") if effect.op == tree.ALL_OF else OR)
        case tree.RANK:
            return [*_rank(number), *rows[0]]
        case tree.ACROSS if rank := _rank(effect.args[1]):
            return [_group(number), *rank, *rows[0]]
        case tree.ACROSS:
            return [_owners(number), *rows[0]]
        case tree.SEATS:
            return [_group(number)]
        case tree.POINTS:
            return [Token(pgettext("among icons", "points"))]
        case tree.OTHERS:
            return [*_seats(effect, rows), COLON, *rows[-1]]
        case tree.FROM:
            return [*rows[-1], Token(pgettext("among icons", "from")), *_seats(effect, rows)]
        case tree.END:
            return [Token(pgettext("among icons", "game end")), COLON, *rows[0]]
        case tree.BY_HAND:
            return [Token(pgettext("among icons", "by hand"))]
        case tree.LIMIT:
            return [Token(_(LIMITS[effect.args[1]], often=f"{number}{TIMES}"), "limit"), *rows[0]]
    return [*map(_anyone, effect.args), *rows[0], COLON, *rows[1]]


def _cap(times: int) -> Token:
    """A sign would read as a bound on the thing before it."""
    return Token(pgettext("among icons", "max {often}", often=f"{times}{TIMES}"), "limit")


def _owners(group: int) -> Token:
    """As in `per 4 rival landers`, where `per 4 rivals` would count the rivals."""
    if group == tree.RIVALS:
        return Token(pgettext("among icons, before a thing", "rival"))
    return Token(pgettext("among icons, before a thing", "anyone's"))


def _anyone(group: int) -> Token:
    if group == tree.RIVALS:
        return Token(pgettext("among icons", "a rival"))
    return Token(pgettext("among icons", "anyone"))


def _group(group: int) -> Token:
    if group == tree.RIVALS:
        return Token(pgettext("among icons", "rivals"))
    return Token(pgettext("among icons", "players"))


def _rank(pick: int) -> list[Token]:
    if pick == tree.MOST:
        return [Token(pgettext("among icons", "most"))]
    return [Token(pgettext("among icons", "fewest"))] if pick == tree.FEWEST else []


def _seats(effect: Effect, rows: list[list[Token]]) -> list[Token]:
    group, pick = effect.args
    if pick == tree.CHOSEN:
        return [Token(pgettext("among icons", "a rival"))]
    if pick == tree.THAT:
        return [Token(pgettext("among icons", "that rival"))]
    if len(rows) == 1 and not _rank(pick):
        if group == tree.RIVALS:
            return [Token(pgettext("among icons", "each rival"))]
        return [Token(pgettext("among icons", "each player"))]
    return [_group(group), *_rank(pick), *(rows[0] if len(rows) > 1 else [])]


def _leaf(vocabulary: Vocabulary, leaf: Effect) -> list[Token]:
    values: dict[str, object] = {"count": 1}
    for slot, value in zip(arguments(leaf.word), leaf.args, strict=True):
        kind = vocabulary.kind(slot)
        if value == tree.ANY:
            values[slot.name] = f"any-{slot.kind}"
        else:
            values[slot.name] = value if isinstance(kind, range) else list(kind)[value]
    if isinstance(n := values.get("n"), int):
        values["nth"] = ordinal(n)
    # An icon's name may also be a message.
    with reading_in(SOURCE):
        return _tokens(leaf.word.icons_for(list(leaf.args)), values)


def _tokens(icons: str, values: dict[str, object]) -> list[Token]:
    found = []
    for item in icons.split():
        if amount := AMOUNT.fullmatch(item):
            given = values.get(amount[2], amount[3])
            if isinstance(given, int) or amount[3]:
                number = int(str(given)) * (-1 if amount[1] else 1)
                found.append(Token(_(item, **values), "number", number))
                continue
        found += [
            OR if text == OR.text else Token(text, "name") for text in _(item, **values).split()
        ]
    return found


def _joined(rows: list[list[Token]], sign: Token) -> list[Token]:
    return [token for row in rows for token in (sign, *row)][1:]
