"""The text and icons that a player reads, made from the parsed effect."""

import re
from dataclasses import dataclass

from starhall.effects import tree
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, arguments

TIMES = "\u00d7"
OPEN_ENDED = (tree.SEQUENCE, tree.CHOICE, tree.MAY, tree.PAY, tree.PER, tree.IF, tree.LIMIT)
"""Nodes whose wording would swallow what follows, unless it is bracketed."""


def describe(vocabulary: Vocabulary, effect: Effect) -> str:
    """Whole sentences, one for each clause."""
    clauses = effect.parts if effect.op == tree.SEQUENCE else (effect,)
    texts = [phrase(vocabulary, clause) for clause in clauses]
    return " ".join(re.sub(r"\w", lambda m: m[0].upper(), text, count=1) + "." for text in texts)


def phrase(vocabulary: Vocabulary, effect: Effect) -> str:
    """The words for any node, to go inside a sentence or on a button."""
    if effect.op <= tree.MODIFIER:
        return _fill(vocabulary, effect, titles=True)
    parts = [phrase(vocabulary, part) for part in effect.parts]
    closed = [
        f"({text})" if part.op in OPEN_ENDED else text
        for part, text in zip(effect.parts, parts, strict=True)
    ]
    number = effect.args[0] if effect.args else 0
    match effect.op:
        case tree.SEQUENCE:
            return ", then ".join(closed[:-1] + parts[-1:]) or "nothing happens"
        case tree.CHOICE:
            return " or ".join(closed)
        case tree.MAY if number == 1:
            return f"you may {parts[0]}"
        case tree.MAY:
            return f"up to {number} times, {parts[0]}"
        case tree.PAY:
            return _bargain(" and ".join(parts[:-1]), effect.parts[-1], parts[-1])
        case tree.REPEAT:
            return f"{closed[0]} {_often(number)}"
        case tree.PER:
            each = f"every {number} {_counted(vocabulary, effect, number)}"
            cap = f" (at most {_often(effect.args[1])})" if effect.args[1] else ""
            return f"for {each if number > 1 else f'each {parts[0]}'}{cap}, {parts[1]}"
        case tree.IF if len(parts) == 3:
            return f"if {parts[0]}, {parts[1]}; otherwise {parts[2]}"
        case tree.IF:
            return f"if {parts[0]}, {parts[1]}"
        case tree.NOT:
            return f"it is not so that {parts[0]}"
        case tree.AT_LEAST | tree.AT_MOST:
            bound = "at least" if effect.op == tree.AT_LEAST else "at most"
            return f"you have {bound} {number} {_counted(vocabulary, effect, number)}"
        case tree.LIMIT:
            return f"{_often(number)} per {tree.PERIODS[effect.args[1]]}, {parts[0]}"
    return f"when {parts[0]}, {parts[1]}"


def _bargain(price: str, body: Effect, reward: str) -> str:
    if _repeats(body):
        # "Pay 1 Ore to score 1 for each crate" could also mean an Ore for each crate.
        return f"pay {price} just once and, in return, {reward}"
    first = body
    while first.op in (tree.SEQUENCE, tree.CHOICE) and first.parts:
        first = first.parts[0]
    if first.op == tree.VERB:
        return f"pay {price} to {reward}"
    return f"pay {price} and, in return, {reward}"


def _repeats(effect: Effect) -> bool:
    again = effect.op == tree.PER or (effect.op in (tree.REPEAT, tree.MAY) and effect.args[0] > 1)
    return again or any(_repeats(part) for part in effect.parts)


def counted(vocabulary: Vocabulary, count: Effect) -> str:
    """What a count counts, in the plural."""
    return _fill(vocabulary, count, titles=True, count=2)


def icons(vocabulary: Vocabulary, effect: Effect) -> list[str]:
    """A row of tokens. A board draws those that name its pictures, and writes the others."""
    if effect.op <= tree.MODIFIER:
        return _fill(vocabulary, effect, titles=False).split()
    rows = [icons(vocabulary, part) for part in effect.parts]
    closed = [
        ["(", *row, ")"] if part.op in OPEN_ENDED else row
        for part, row in zip(effect.parts, rows, strict=True)
    ]
    number = effect.args[0] if effect.args else 0
    match effect.op:
        case tree.SEQUENCE:
            return _joined(closed[:-1] + rows[-1:], "+")
        case tree.CHOICE:
            return _joined(closed, "/")
        case tree.MAY:
            return ["may", *rows[0]] if number == 1 else [*closed[0], f"≤{number}{TIMES}"]
        case tree.PAY:
            return [*_joined(rows[:-1], "+"), "→", *rows[-1]]
        case tree.REPEAT:
            return [*closed[0], f"{TIMES}{number}"]
        case tree.PER:
            cap = [f"≤{effect.args[1]}{TIMES}"] if effect.args[1] else []
            return [*closed[1], "per", *([str(number)] if number > 1 else []), *rows[0], *cap]
        case tree.IF:
            return ["if", *rows[0], ":", *_joined(rows[1:], "else")]
        case tree.NOT:
            return ["not", *rows[0]]
        case tree.AT_LEAST | tree.AT_MOST:
            return [*rows[0], f"{'≥' if effect.op == tree.AT_LEAST else '≤'}{number}"]
        case tree.LIMIT:
            return [f"{number}{TIMES}/{tree.PERIODS[effect.args[1]]}", *rows[0]]
    return [*rows[0], ":", *rows[1]]


@dataclass(frozen=True)
class _Number:
    value: int

    def __format__(self, spec: str) -> str:
        if "|" in spec:
            return spec.split("|")[abs(self.value) != 1].replace("#", str(self.value))
        return format(self.value, spec)


def _fill(vocabulary: Vocabulary, leaf: Effect, *, titles: bool, count: int = 1) -> str:
    word, args = leaf.word, list(leaf.args)
    template = word.text_for(args) if titles else word.icons_for(args)
    values: dict[str, object] = {"count": _Number(count)}
    for slot, value in zip(arguments(word), leaf.args, strict=True):
        kind = vocabulary.kind(slot)
        if value == tree.ANY:
            values[slot.name] = f"any {slot.kind}" if titles else f"any-{slot.kind}"
        elif isinstance(kind, range):
            values[slot.name] = _Number(value)
        else:
            values[slot.name] = list(kind.values() if titles else kind)[value]
    return template.format_map(values)


def _counted(vocabulary: Vocabulary, effect: Effect, count: int) -> str:
    return _fill(vocabulary, effect.parts[0], titles=True, count=count)


def _often(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _joined(rows: list[list[str]], sign: str) -> list[str]:
    return [token for row in rows for token in (sign, *row)][1:]
