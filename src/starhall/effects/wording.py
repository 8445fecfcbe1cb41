"""The text that a player reads, made from the parsed effect.

Each word of a game gives a whole clause or a noun. The messages here say how those go together.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby

from starhall.effects import tree
from starhall.effects.icons import icons
from starhall.effects.outline import (
    OPEN_ENDED,
    has,
    is_command,
    is_plain,
    lead_of,
    multiplied,
    repeated,
    repeats,
    shared_lead,
)
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, arguments
from starhall.effects.words import Count
from starhall.locale import N_, _, either, listed, pgettext, sentences

__all__ = ["counted", "describe", "icons", "phrase"]

LIMITS = (
    N_("{n:once|# times} per turn, {effect}"),
    N_("{n:once|# times} per round, {effect}"),
    N_("{n:once|# times} per game, {effect}"),
)


def describe(vocabulary: Vocabulary, effect: Effect) -> str:
    """Whole sentences, one for each clause."""
    writer = _Writer(vocabulary)
    clauses = writer.clauses(effect.parts) if effect.op == tree.SEQUENCE else [writer.any(effect)]
    texts = (re.sub(r"\w", lambda first: first[0].upper(), text, count=1) for text in clauses)
    return sentences(*(_("{clause}.", clause=text) for text in texts))


def phrase(vocabulary: Vocabulary, effect: Effect, times: int = 1) -> str:
    """The words for any node, done so many times, to go inside a sentence or on a button."""
    return _Writer(vocabulary).any(repeated(effect, times))


def counted(vocabulary: Vocabulary, count: Effect, n: int = 2) -> str:
    """What a count counts, in the form for `n` of them."""
    return _Writer(vocabulary).leaf(count, count=n)


@dataclass(frozen=True)
class _Writer:
    vocabulary: Vocabulary

    def any(self, effect: Effect) -> str:
        effect = multiplied(effect)
        parts, n = effect.parts, effect.args[0] if effect.args else 0
        match effect.op:
            case tree.SEQUENCE:
                return self.sequence(parts)
            case tree.CHOICE:
                return self.choice(parts)
            case tree.MAY:
                return self.optional(parts[0], n)
            case tree.PAY:
                return self.bargain(listed(self.clauses(parts[:-1])), parts[-1])
            case tree.REPEAT if is_plain(parts[0]) and n == 2:
                return _("{effect} twice", effect=self.any(parts[0]))
            case tree.REPEAT if is_plain(parts[0]):
                return _("{effect} {n:once|# times}", effect=self.any(parts[0]), n=n)
            case tree.REPEAT:
                return _("do this {n:once|# times}: {effect}", effect=self.any(parts[0]), n=n)
            case tree.PER:
                return self.per(parts[0], parts[1], n, effect.args[1])
            case tree.IF:
                return self.branch(*parts)
            case tree.NOT:
                return _("it is not true that {test}", test=self.any(parts[0]))
            case tree.AT_LEAST:
                return self.test(parts[0], _("at least {n}", n=n), n)
            case tree.AT_MOST if n == 0:
                return self.test(parts[0], pgettext("as in 'no cards'", "no"), n)
            case tree.AT_MOST:
                return self.test(parts[0], _("at most {n}", n=n), n)
            case tree.LIMIT:
                return _(LIMITS[effect.args[1]], n=n, effect=self.any(parts[0]))
            case tree.WHEN if parts[1].op == tree.LIMIT:
                when = effect._replace(parts=(parts[0], *parts[1].parts))
                return self.any(parts[1]._replace(parts=(when,)))
            case tree.WHEN if "{effect}" in parts[0].word.text_for(list(parts[0].args)):
                return self.leaf(parts[0], effect=self.any(parts[1]))
            case tree.WHEN:
                trigger, body = map(self.any, parts)
                return _("when {trigger}, {effect}", trigger=trigger, effect=body)
        return _(lead, things=self.leaf(effect)) if (lead := lead_of(effect)) else self.leaf(effect)

    def leaf(self, leaf: Effect, message: str = "", /, **more: object) -> str:
        values: dict[str, object] = {"count": 1, "effect": "...", **more}
        for slot, value in zip(arguments(leaf.word), leaf.args, strict=True):
            kind = self.vocabulary.kind(slot)
            if value == tree.ANY:
                title = self.vocabulary.any_titles.get(slot.kind)
                values[slot.name] = _(title) if title else _("any {kind}", kind=slot.kind)
            else:
                values[slot.name] = value if isinstance(kind, range) else _([*kind.values()][value])
        return _(message or leaf.word.text_for(list(leaf.args)), **values)

    def closed(self, effect: Effect) -> str:
        is_open = effect.op in OPEN_ENDED and not is_plain(effect)
        return f"({self.any(effect)})" if is_open else self.any(effect)

    def clauses(self, parts: Sequence[Effect], close: bool = False) -> list[str]:
        """A clause for each part, but only one for neighbours that share a verb."""
        texts = []
        for lead, group in groupby(enumerate(map(multiplied, parts), 1), lambda p: lead_of(p[1])):
            if lead:
                texts.append(_(lead, things=listed(self.leaf(part) for _at, part in group)))
                continue
            for at, part in group:
                texts.append(self.closed(part) if close and at < len(parts) else self.any(part))
        return texts

    def sequence(self, parts: Sequence[Effect]) -> str:
        texts = self.clauses(parts, close=True)
        if not texts:
            return _("nothing happens")
        if len(texts) == len(parts) and all(part.op == tree.VERB for part in parts):
            return listed(texts)
        return reduce(lambda first, then: _("{first}, then {then}", first=first, then=then), texts)

    def choice(self, parts: Sequence[Effect]) -> str:
        options = [multiplied(part) for part in parts]
        if lead := shared_lead(options):
            return _(lead, things=either(map(self.leaf, options)))
        if all(option.op == tree.VERB for option in options):
            return either(map(self.any, options))
        texts = [
            self.closed(each) if has(each, tree.CHOICE, tree.IF) else self.any(each)
            for each in options
        ]
        joined = reduce(lambda one, other: _("{one}; or {other}", one=one, other=other), texts)
        return _("choose one: {options}", options=joined)

    def optional(self, body: Effect, n: int) -> str:
        text = self.any(body)
        if n == 1 and is_command(body):
            return _("you may {effect}", effect=text)
        if n == 1:
            return _("you may do this: {effect}", effect=text)
        if is_command(body):
            return _("up to {n:once|# times}, you may {effect}", effect=text, n=n)
        return _("you may do this up to {n:once|# times}: {effect}", effect=text, n=n)

    def bargain(self, price: str, body: Effect) -> str:
        text = self.any(body)
        # "Pay 1 Ore to score 1 for each crate" could also mean an Ore for each crate.
        if repeats(body) and is_command(body):
            return _("{price} just once to {effect}", price=price, effect=text)
        if repeats(body):
            return _("{price} just once and, in return, {effect}", price=price, effect=text)
        if is_command(body):
            return _("{price} to {effect}", price=price, effect=text)
        return _("{price} and, in return, {effect}", price=price, effect=text)

    def per(self, count: Effect, body: Effect, n: int, cap: int) -> str:
        what = self.leaf(count, count=n)
        each = _("for {n:each|every #} {what}", n=n, what=what)
        if cap == 2:
            each = _("{each} (at most twice)", each=each)
        elif cap:
            each = _("{each} (at most {n:once|# times})", each=each, n=cap)
        if is_plain(body):
            return _("{effect} {each}", effect=self.any(body), each=each)
        return _("{each}, {effect}", effect=self.any(body), each=each)

    def branch(self, test: Effect, body: Effect, other: Effect | None = None) -> str:
        if test.op == tree.NOT and other:
            return self.branch(test.parts[0], other, body)
        if other:
            then = self.closed(body) if has(body, tree.CHOICE, tree.IF) else self.any(body)
            return _(
                "if {test}, {effect}; otherwise, {other}",
                test=self.any(test),
                effect=then,
                other=self.any(other),
            )
        if test.op == tree.NOT:
            test = test.parts[0]
            return _("unless {test}, {effect}", test=self.any(test), effect=self.any(body))
        tests = [test]
        while body.op == tree.IF and len(body.parts) == 2:
            tests, body = [*tests, body.parts[0]], body.parts[1]
        return _("if {test}, {effect}", test=listed(map(self.any, tests)), effect=self.any(body))

    def test(self, count: Effect, amount: str, n: int) -> str:
        if isinstance(count.word, Count) and (own := count.word.test_for(list(count.args))):
            return self.leaf(count, own, count=n, amount=amount)
        return _("you have {amount} {what}", amount=amount, what=self.leaf(count, count=n))
