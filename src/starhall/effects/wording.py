"""The text that a player reads, made from the parsed effect.

Each word of a game gives a whole clause or a noun. The messages here say how those go together.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby

from starhall.effects import tree
from starhall.effects.icons import icons
from starhall.effects.outline import (
    OPEN_ENDED,
    alternatives,
    has,
    is_command,
    is_plain,
    lead_of,
    multiplied,
    nodes,
    repeated,
    repeats,
    shared_lead,
)
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, arguments
from starhall.effects.words import Count
from starhall.locale import N_, _, derived, either, listed, pgettext, sentences
from starhall.locale.forms import for_person
from starhall.locale.languages import SOURCE, reading_in

__all__ = ["counted", "describe", "icons", "phrase"]

LIMITS = (
    N_("{n:once|# times} per turn, {effect}"),
    N_("{n:once|# times} per round, {effect}"),
    N_("{n:once|# times} per game, {effect}"),
)
SEATS = {
    (tree.RIVALS, tree.EACH): N_("each rival"),
    (tree.PLAYERS, tree.EACH): N_("each player"),
    (tree.RIVALS, tree.CHOSEN): N_("a rival of your choice"),
    (tree.RIVALS, tree.THAT): N_("that rival"),
    (tree.RIVALS, tree.MOST): N_("each rival with the most {what}"),
    (tree.RIVALS, tree.FEWEST): N_("each rival with the fewest {what}"),
    (tree.PLAYERS, tree.MOST): N_("each player with the most {what}"),
    (tree.PLAYERS, tree.FEWEST): N_("each player with the fewest {what}"),
}
WATCHED = (N_("a rival"), N_("any player"))
ACROSS = {
    (tree.RIVALS, tree.EACH): N_("{what} among your rivals"),
    (tree.PLAYERS, tree.EACH): N_("{what} among all players"),
    (tree.RIVALS, tree.MOST): N_("{what} of the rival with the most"),
    (tree.RIVALS, tree.FEWEST): N_("{what} of the rival with the fewest"),
    (tree.PLAYERS, tree.MOST): N_("{what} of the player with the most"),
    (tree.PLAYERS, tree.FEWEST): N_("{what} of the player with the fewest"),
}
ACROSS_TESTS = {
    (tree.RIVALS, tree.EACH): N_("your rivals together have {amount} {what}"),
    (tree.PLAYERS, tree.EACH): N_("all players together have {amount} {what}"),
    (tree.RIVALS, tree.MOST): N_("the rival with the most has {amount} {what}"),
    (tree.RIVALS, tree.FEWEST): N_("the rival with the fewest has {amount} {what}"),
    (tree.PLAYERS, tree.MOST): N_("the player with the most has {amount} {what}"),
    (tree.PLAYERS, tree.FEWEST): N_("the player with the fewest has {amount} {what}"),
}
GROUPS = (N_("{count:rival|rivals}"), N_("{count:player|players}"))
COMPARISONS = (
    N_("the number of {one} is less than the number of {other}"),
    N_("the number of {one} is at most the number of {other}"),
    N_("the number of {one} equals the number of {other}"),
    N_("the number of {one} is at least the number of {other}"),
    N_("the number of {one} is greater than the number of {other}"),
)
YOU = re.compile(r"\byou(rs?)?\b")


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
    return _Writer(vocabulary).noun(count, n)


@dataclass(frozen=True)
class _Writer:
    vocabulary: Vocabulary
    you: bool = True
    """Whether it speaks to the one who acts, and not of them."""
    is_limited: bool = False
    """Whether it has just said how often."""

    def any(self, effect: Effect) -> str:
        effect = multiplied(effect)
        parts, n = effect.parts, effect.args[0] if effect.args else 0
        match effect.op:
            case tree.SEQUENCE:
                return self.sequence(parts)
            case tree.CHOICE if prices := alternatives(effect):
                return self.bargain(self.prices(prices), parts[0].parts[-1])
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
                return _("it is not true that {test}", test=self.fact(parts[0]))
            case tree.AT_LEAST:
                return self.test(parts[0], _("at least {n}", n=n), n)
            case tree.AT_MOST if n == 0:
                return self.test(parts[0], pgettext("as in 'no cards'", "no"), n)
            case tree.AT_MOST:
                return self.test(parts[0], _("at most {n}", n=n), n)
            case tree.EXACTLY:
                return self.test(parts[0], _("exactly {n}", n=n), n)
            case tree.COMPARE:
                return _(COMPARISONS[n], one=self.noun(parts[0], 2), other=self.noun(parts[1], 2))
            case tree.ALL_OF | tree.ANY_OF:
                return (listed if effect.op == tree.ALL_OF else either)(map(self.fact, parts))
            case tree.RANK if n == tree.MOST:
                return _("you have the most {what}", what=self.bare(parts[0], 2))
            case tree.RANK:
                return _("you have the fewest {what}", what=self.bare(parts[0], 2))
            case tree.ACROSS | tree.SEATS | tree.POINTS:
                return self.noun(effect, 1)
            case tree.OTHERS:
                return self.others(self.seats(effect), parts[-1])
            case tree.FROM if effect.args[1] == tree.CHOSEN:
                return self.clause(parts[-1])
            case tree.FROM:
                return self.clause(parts[-1], rival=self.seats(effect))
            case tree.END:
                return _("at the end of the game, {effect}", effect=self.any(parts[0]))
            case tree.BY_HAND:
                return _("carry out the printed text by hand")
            case tree.LIMIT:
                limited = replace(self, is_limited=True)
                return _(LIMITS[effect.args[1]], n=n, effect=limited.any(parts[0]))
            case tree.WHEN if parts[1].op == tree.LIMIT:
                when = effect._replace(parts=(parts[0], *parts[1].parts))
                return self.any(parts[1]._replace(parts=(when,)))
            case tree.WHEN:
                return self.when(effect)
        return self.clause(effect)

    def clause(self, leaf: Effect, **more: object) -> str:
        lead, text = lead_of(leaf), self.leaf(leaf, **more)
        return self.led(lead, text) if lead else text

    def led(self, lead: str, things: str) -> str:
        return _(for_person(lead, self.you), things=things)

    def leaf(self, leaf: Effect, message: str = "", /, **more: object) -> str:
        rival = _(WATCHED[tree.RIVALS])
        values: dict[str, object] = {"count": 1, "effect": "...", "rival": rival, **more}
        for slot, value in zip(arguments(leaf.word), leaf.args, strict=True):
            kind = self.vocabulary.kind(slot)
            if value == tree.ANY:
                title = self.vocabulary.any_titles.get(slot.kind)
                values[slot.name] = _(title) if title else _("any {kind}", kind=slot.kind)
            else:
                values[slot.name] = value if isinstance(kind, range) else _([*kind.values()][value])
        return _(for_person(message or _text(leaf), self.you), **values)

    def closed(self, effect: Effect) -> str:
        effect = multiplied(effect)
        is_long = effect.op == tree.REPEAT and not is_plain(effect.parts[0])
        is_open = is_long or (effect.op in (*OPEN_ENDED, tree.WHEN) and not is_plain(effect))
        return _bracketed(self.any(effect)) if is_open else self.any(effect)

    def clauses(self, parts: Sequence[Effect], close: bool = False) -> list[str]:
        """A clause for each part, but only one for neighbours that share a verb."""
        texts = []
        for lead, group in groupby(enumerate(map(multiplied, parts), 1), lambda p: lead_of(p[1])):
            if lead:
                texts.append(self.led(lead, listed(self.leaf(part) for _at, part in group)))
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
            return self.led(lead, either(map(self.leaf, options)))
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
        is_unclear = repeats(body) and not self.is_limited
        if is_unclear and is_command(body):
            return _("{price} just once to {effect}", price=price, effect=text)
        if is_unclear:
            return _("{price} just once and, in return, {effect}", price=price, effect=text)
        if is_command(body):
            return _("{price} to {effect}", price=price, effect=text)
        return _("{price} and, in return, {effect}", price=price, effect=text)

    def per(self, count: Effect, body: Effect, n: int, cap: int) -> str:
        what = self.noun(count, n)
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
        all_of = listed(map(self.fact, tests)) if len(tests) > 1 else self.any(test)
        return _("if {test}, {effect}", test=all_of, effect=self.any(body))

    def fact(self, test: Effect) -> str:
        """A test among others."""
        text = self.any(test)
        return _bracketed(text) if test.op in (tree.ALL_OF, tree.ANY_OF) else text

    def test(self, count: Effect, amount: str, n: int) -> str:
        if isinstance(count.word, Count) and (own := count.word.test_for(list(count.args))):
            return self.leaf(count, own, count=n, amount=amount)
        if count.op == tree.ACROSS:
            what = replace(self, you=False).bare(count.parts[0], n)
            return _(ACROSS_TESTS[count.args[0], count.args[1]], amount=amount, what=what)
        if count.op == tree.SEATS and count.args[0] == tree.PLAYERS:
            return _("the game has {amount} {what}", amount=amount, what=self.noun(count, n))
        return _("you have {amount} {what}", amount=amount, what=self.noun(count, n))

    def noun(self, count: Effect, n: int) -> str:
        if count.op == tree.POINTS:
            return _("{count:point|points}", count=n)
        if count.op == tree.SEATS:
            return _(GROUPS[count.args[0]], count=n)
        if count.op == tree.ACROSS:
            what = replace(self, you=False).bare(count.parts[0], n)
            return _(ACROSS[count.args[0], count.args[1]], what=what)
        return self.leaf(count, count=n)

    def bare(self, count: Effect, n: int) -> str:
        if isinstance(count.word, Count):
            return self.leaf(count, count.word.bare_for(list(count.args)), count=n)
        return self.noun(count, n)

    def prices(self, prices: Sequence[Sequence[Effect]]) -> str:
        costs = [cost for price in prices for cost in price]
        if len(costs) == len(prices) and (lead := shared_lead(costs)):
            return self.led(lead, either(map(self.leaf, costs)))
        return either(listed(self.clauses(price)) for price in prices)

    def when(self, effect: Effect) -> str:
        trigger, body = effect.parts[0], self.any(effect.parts[1])
        who = _(WATCHED[effect.args[0]]) if effect.args else ""
        text = replace(self, you=not who).leaf(trigger, effect=body, who=who)
        if "{effect}" in _text(trigger):
            return text
        return _("when {trigger}, {effect}", trigger=text, effect=body)

    def seats(self, effect: Effect) -> str:
        what = replace(self, you=False).bare(effect.parts[0], 2) if len(effect.parts) > 1 else ""
        return _(SEATS[effect.args[0], effect.args[1]], what=what)

    def others(self, who: str, body: Effect) -> str:
        """In the third person where all the words have one, and otherwise as an instruction."""
        told = replace(self, you=False)
        if _has_third_person(body) and not told.says_you(body):
            return _("{who} {does}", who=who, does=told.any(body))
        is_offer = body.op == tree.MAY and body.args[0] == 1
        if is_offer and _is_simple(body.parts[0]) and not self.says_you(body.parts[0]):
            return _("{who} may {effect}", who=who, effect=self.any(body.parts[0]))
        return _("{who} does this: {effect}", who=who, effect=self.any(body))

    def says_you(self, effect: Effect) -> bool:
        """Whether its English would seem to speak of the card's player."""
        with reading_in(SOURCE):
            return bool(YOU.search(self.any(effect)))


def _bracketed(text: str) -> str:
    return derived("({})".format, text)


def _text(leaf: Effect) -> str:
    return leaf.word.text_for(list(leaf.args))


def _has_third_person(effect: Effect) -> bool:
    effect = multiplied(effect)
    if effect.op in (tree.VERB, tree.COUNT):
        verb = lead_of(effect) or _text(effect)
        return effect.op == tree.COUNT or verb.startswith("[")
    if effect.op == tree.CHOICE:
        fits = all(multiplied(part).op == tree.VERB for part in effect.parts)
    else:
        is_repeat = effect.op in (tree.PER, tree.REPEAT) and is_plain(effect.parts[-1])
        fits = is_repeat or effect.op == tree.SEQUENCE
    return fits and all(map(_has_third_person, effect.parts))


def _is_simple(effect: Effect) -> bool:
    """Whether it is a command that can follow anybody's "may"."""
    simple = (tree.VERB, tree.COST, tree.COUNT, tree.SEQUENCE, tree.CHOICE, tree.PAY, tree.PER)
    return is_command(effect) and all(node.op in simple for node in nodes(effect))
