"""The rules that join a game's words into sentences: those of `wording`, and those of cards.

A part that opens with "if", "when", "you may" and the like reaches to the end of its sentence, as
the table means it. Where people could mean either of two things, there is a rule for each.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from typing import Any

from starhall.effects import tree, wording
from starhall.effects.building import COMMON_COUNTS, compared, made
from starhall.effects.english.phrases import thing_of
from starhall.effects.english.rules import (
    CHOOSE,
    COMMAND,
    COST,
    IF,
    PAY,
    THEY,
    TOLD,
    UNCOUNTED,
    VAGUE,
    VERB,
    VOICE,
    YOU,
    Build,
    Rule,
    same,
    variants,
)
from starhall.effects.english.tokens import Tokeniser
from starhall.effects.outline import has, lead_of, nodes
from starhall.effects.tree import Effect
from starhall.effects.words import amount_at
from starhall.locale import _

STARTS = {"count": "{goal}", "test": "{whole-test}"}
"""By a line's form. Any other is a `{card}`."""
BOUNDS = {">=": "or [more|higher|greater|later]", "<=": "or [less|lower|earlier]"}
SIGNS = {
    ">=": "at least",
    "<=": "[at most|no more than]",
    ">": "[more than|greater than|over|above]",
    "<": "[less than|under|below]",
    "=": "exactly",
}
PERSONS = {"you": YOU, "your": YOU, "they": THEY, "their": THEY}
END = "at [end|end of game|game end]"
OTHERWISE = "[;|,|.|] [otherwise|if not] [,|:|]"
THEN = "[,|:|, then|then]"


class Frames:
    """Collects rules from templates, in which `[a|b|]` is a choice and `{name}` a category."""

    def __init__(self, tokeniser: Tokeniser) -> None:
        self.tokeniser = tokeniser
        self.rules: list[Rule] = []

    def add(self, category: str, template: str, build: Build = same, **details: Any) -> None:
        """A rule for each variant."""
        stems = (self.tokeniser.words(text) for text in variants(template))
        runs = (tuple(word.stem for word in words if word.stem != "a") for words in stems)
        for run in dict.fromkeys(runs):
            rule = Rule(f"{{{category}}}", run, build, **details)
            if category in ("count", "fact"):
                voice = sum({PERSONS.get(word, 0) for word in run})
                rule = replace(rule, adds=rule.adds | voice)
            self.rules.append(rule)


def frames(tokeniser: Tokeniser, headings: Sequence[str]) -> list[Rule]:
    """All the rules that are the same in every game."""
    found = Frames(tokeniser)
    for part in (_sentences, _groups, _openings, _repeats, _players, _counts, _tests):
        part(found.add)
    for heading in headings:
        found.add("card", f"{heading} : {{card}}")
        found.add("goal", f"{heading} : {{goal}}")
    return found.rules


def lead_rules(role: int, lead: str, is_printed: bool) -> Iterator[Rule]:
    """The rules for a verb and all that it acts on, as in "gain 1 Ore and 2 Ice"."""
    thing = thing_of(role, lead)
    some, things = thing.replace("thing", "some", 1), thing.replace("thing", "things", 1)
    symbols = tuple(things if stem == "{things}" else stem for stem in lead.split() if stem != "a")
    deed = Rule("{deed}", symbols, is_verbal=True, adds=PAY if symbols[0] == "pay" else 0)
    yield replace(deed, bans=UNCOUNTED)
    yield replace(deed, build=_counted, requires=UNCOUNTED, clears=UNCOUNTED)
    yield Rule(things, (thing,))
    yield Rule(some, (thing,), _row)
    yield Rule(some, (some, ",", thing), _longer)
    for (word, op), comma in product((("and", tree.SEQUENCE), ("or", tree.CHOICE)), ((), (",",))):
        yield Rule(things, (some, *comma, word, thing), partial(_list, op), int(not is_printed))
        yield Rule(things, (thing, word, things), partial(_chain, op), 1)
    if role == tree.VERB:
        yield Rule("{rest}", (things,), clears=UNCOUNTED)


Add = Callable[..., None]


def _sentences(add: Add) -> None:
    add("card", "{line} [.|;|]", bans=THEY | TOLD | VAGUE)
    add("card", "{line} [.|] ( all or nothing [.|] ) [.|]", _priced, bans=THEY | TOLD | VAGUE)
    add("card", "{group} [.|]", _unpaid, requires=COST, bans=VERB)
    add("card", "{line} [.|]", _uncounted, requires=VAGUE)
    add("card", "play when {trigger} . {line} [.|]", _when, bans=THEY | TOLD | VAGUE)
    add("card", "play after {trigger} . {line} [.|]", _when, bans=THEY | TOLD | VAGUE)
    add("line", "{sentence}")
    add("line", "{line} [.|;] [then|then ,|] {sentence}", partial(_joined, tree.SEQUENCE))
    add("sentence", "{effect}")
    for at, period in enumerate(tree.PERIODS):
        often = f"{{number}} time [per|each|] {period}"
        add("open", f"{often} [,|:] {{effect}}", partial(_limit, at))
        for late in (f"[,|. use this|] [only|] {often}", f"( {often} )"):
            add("sentence", f"{{effect}} {late}", partial(_late_limit, at))
    add("goal", "[most|] {count} [.|]")
    add("whole-test", "[if|] {test} [.|]")


def _groups(add: Add) -> None:
    sequence = partial(_joined, tree.SEQUENCE)
    add("deed", "[carry out printed text|play this|] by hand", lambda: Effect(tree.BY_HAND))
    add("item", "{deed}")
    add("item", "you {deed}", adds=YOU, bans=TOLD, liberties=1)
    add("item", "[also|immediately] {deed}")
    add("item", "( {line} )", clears=IF | CHOOSE)
    add("items", "{item}", _row)
    add("items", "{items} , {item}", _longer)
    add("all", "{items} [,|] and {item}", partial(_list, tree.SEQUENCE))
    add("all", "{all} and {item}", sequence)
    add("way", "[{item}|{all}]")
    add("ways", "{way}", _row)
    add("ways", "{ways} , {way}", _longer)
    add("either", "{ways} [,|] or {way}", partial(_list, tree.CHOICE))
    add("either", "{either} or {way}", partial(_joined, tree.CHOICE))
    add("group", "[{way}|{either}|either {either}]")
    add("group", "[{either} and {item}|{item} and {either}]", sequence, bans=COST)
    add("group", "{items} , {item}", partial(_list, tree.SEQUENCE), bans=COST, liberties=1)
    add("closed", "{group}", bans=COST)
    add("effect", "[{closed}|{open}]")
    add("effect", "{closed} [, then|then|and then|, and then] {effect}", sequence)
    add("effect", "{closed} [,|] and {open}", sequence, liberties=1)
    add("option", "{effect}", bans=CHOOSE)
    add("options", "{option}", _row)
    add("options", "{options} ; [or|] {option}", _longer)
    choice = partial(_list, tree.CHOICE)
    add("open", "choose [1|] : {options} ; or {option}", choice, adds=CHOOSE)
    add("open", "choose [1|] : {closed}", lambda e: e if e.op == tree.CHOICE else None, adds=CHOOSE)


def _openings(add: Add) -> None:
    may = partial(_over, tree.MAY, 1)
    add("open", "[you|] may [do this :|] {effect}", may, bans=TOLD)
    add("price", "{group}", requires=COST, bans=VERB, clears=COST)
    add("gain", "{effect}", bans=TOLD, clears=COMMAND)
    add("open", "{price} [just 1 time|] [to|:|and , in return ,] {gain}", _pay, clears=PAY)
    add("paid", "{price}", requires=PAY, clears=PAY)
    add("open", "{paid} [and|, then] {gain}", _pay, liberties=1)
    add("open", "you may {price} [.|;|,] if you do , {gain}", lambda *both: may(_pay(*both)))
    add("open", "[when|after|each time] {trigger} [,|:] {effect}", _when)
    add("sentence", "{closed} [when|after|each time] {trigger}", lambda e, t: _when(t, e))
    add("open", f"{END} [,|:] {{effect}}", partial(made, tree.END, ()))
    add("sentence", f"{{closed}} {END}", _late_end)
    add("guard", "if {test}")
    add("guard", "unless {test}", partial(made, tree.NOT, ()))
    add("guard", "from {count} {number} [on|onward]", lambda c, n: compared(c, ">=", n))
    add("branch", "{effect}", bans=IF)
    branch = partial(made, tree.IF, ())
    add("open", f"{{guard}} {THEN} {{effect}}", branch, adds=IF)
    add("else", OTHERWISE, _row)
    add("else", "[;|,|.] before [that|then] [,|]", _row)
    add("other", "{else} [{effect}]", lambda _, effect: (effect, False))
    add("other", "{else} [{rest}|{number}]", lambda _, rest: (rest, True), liberties=1)
    add("open", f"{{guard}} {THEN} {{branch}} {{other}}", _branches, adds=IF)
    add("item", "{item} {guard}", lambda e, t: branch(t, e), bans=COST | IF, adds=IF)
    add("wide", "[{all}|{either}]", bans=COST)
    add("bargain", "{price} to {closed}", _pay)
    add("open", "[{wide}|{bargain}] {guard}", lambda e, t: branch(t, e), bans=IF, adds=IF)
    add("open", "{closed} {guard} {other}", lambda e, t, o: _branches(t, e, o), adds=IF)


def _repeats(add: Add) -> None:
    repeat, may = partial(_over, tree.REPEAT), partial(_over, tree.MAY)
    add("item", "{deed} {number} time", lambda e, n: repeat(n, e), bans=COST)
    add("item", "{deed} up to {number} time", lambda e, n: may(n, e), bans=COST, liberties=2)
    add("open", "[do this|repeat|] {number} time [,|:] {effect}", repeat)
    add("open", "repeat {number} : {effect}", repeat)
    add("open", "up to {number} time , you may {effect}", may)
    add("open", "up to {number} time [,|:] {effect}", may, liberties=2)
    add("open", "[you may do this|repeat] up to {number} [time|] : {effect}", may)
    add("each", "[for each|for each of|per] {count}", lambda count: (count, 1))
    add("each", "[for each|per] {number} {count}", lambda n, count: (count, n))
    add("each", "[for each|per] pair of {count}", lambda count: (count, 2))
    add("rate", "{each}", lambda each: (*each, 0, True))
    most = "[at most|up to|max|to maximum of] {number}"
    for unit, is_times in (("time", True), ("", False)):
        capped = partial(_capped, is_times)
        add("rate", f"{{each}} ( {most} {unit} )", capped)
        add("rate", f"{{each}} [,|] {most} {unit}", capped, liberties=1)
    add("item", "{deed} {rate}", _per)
    add("group", "{wide} {rate}", _per)
    add("open", "{rate} [,|:] {effect}", lambda rate, effect: _per(effect, rate))
    add("item", "{deed} equal to [number of|] {count}", _equal, clears=VAGUE)
    add("item", "{deed} equal to [number of|] {count} [,|] up to {number}", _equal, clears=VAGUE)


def _players(add: Add) -> None:
    for args, message in wording.SEATS.items():
        who = re.sub(r"^each (\w+) with", r"[each|] \1 with", message).replace("what", "measure")
        add(
            "seats",
            who.replace("fewest", "[fewest|least|lowest]"),
            partial(made, tree.OTHERS, args),
        )
    rival = made(tree.OTHERS, (tree.RIVALS, tree.CHOSEN))
    add("seats", "[1|any|] rival", lambda: rival)
    add("seats", "[that player|its owner]", lambda: made(tree.OTHERS, (tree.RIVALS, tree.THAT)))
    add("seats", "all rival", lambda: made(tree.OTHERS, (tree.RIVALS, tree.EACH)))
    add("seats", "[all player|everyone]", lambda: made(tree.OTHERS, (tree.PLAYERS, tree.EACH)))
    leader = made(tree.OTHERS, (tree.PLAYERS, tree.MOST), COMMON_COUNTS["points"])
    add("seats", "[leader|player with highest score]", lambda: leader)
    add("rival", "{seats}")
    theirs = {"clears": VOICE, "adds": YOU}
    add("item", "{seats} {closed}", _others, requires=TOLD, bans=YOU | COMMAND, **theirs)
    add("open", "{seats} {effect}", _others, requires=TOLD, bans=YOU | COMMAND, **theirs)
    add("open", "{seats} [do this :|:] {effect}", _others, bans=TOLD, **theirs)
    add("open", "{seats} must {effect}", _others, bans=TOLD | YOU, **theirs)
    add("open", "{seats} may {effect}", _others_may, bans=TOLD | YOU, **theirs)
    add("who", "[any|] rival", lambda: (tree.RIVALS,))
    add("who", "[any player|player|anyone]", lambda: (tree.PLAYERS,))


def _counts(add: Add) -> None:
    add("count", "{noun}")
    add("count", "[your|their|] {bare}", liberties=1)
    add("count", "{bare} [you|they] [have|have left|own]", liberties=1)
    add("measure", "{bare}")
    add("measure", "{noun}", liberties=1, clears=VOICE)
    for category in ("count", "measure"):
        add(category, "[your|their|] point [you have|they have|]", lambda: COMMON_COUNTS["points"])
    add("count", "rival", lambda: COMMON_COUNTS["rivals"])
    add("count", "player [in game|]", lambda: COMMON_COUNTS["players"])
    for args, message in wording.ACROSS.items():
        across = partial(made, tree.ACROSS, args)
        add("count", message.replace("what", "measure"), across)
        test = wording.ACROSS_TESTS[args[0], args[1]].replace("what", "measure")
        add("fact", test, lambda amount, count, of=across: _bounded(amount, of(count)))
    add("count", "{measure} [your|] rival [have|own]", partial(_rivals, tree.EACH))


def _tests(add: Add) -> None:
    for sign, words in SIGNS.items():
        add("amount", f"[{words.strip('[]')}|{sign}] {{number}}", partial(_amount, sign))
        add("fact", f"{{count}} [is|] {sign} {{count}}", partial(_compare, sign))
    for sign, words in BOUNDS.items():
        add("amount", f"{{number}} {words}", partial(_amount, sign))
        add("bound", words, partial(same, _amount(sign, 1).op))
    add("amount", "no", lambda: _amount("<=", 0))
    add(
        "amount",
        "{number}",
        lambda n: [_amount("=", n), _amount(">=", n)] if n else _amount("=", n),
    )
    add("fact", "[you have|you own|you hold|game have|there is] {amount} {count}", _bounded)
    add("fact", "they [have|own] {amount} {count}", _bounded)
    add("fact", "[you have|you own|there is] {number} {count} {bound}", _late_bound)
    add("fact", "[you have|you own] [any|] {count}", lambda c: compared(c, ">=", 1), liberties=1)
    add("fact", "[number of|] {count} is {amount}", lambda c, a: _bounded(a, c), liberties=1)
    for sign in (*tree.SIGNS, "!="):
        add("fact", f"{{count}} {sign} {{number}}", lambda c, n, sign=sign: compared(c, sign, n))
    for sign, message in zip(tree.SIGNS, wording.COMPARISONS, strict=True):
        add("fact", message.format(one="{count}", other="{count}"), partial(_compare, sign))
    for sign, word, pick in ((">", "more", tree.MOST), ("<", "less", tree.FEWEST)):
        add("fact", f"you [have|hold|own] {word} {{count}} than {{count}}", partial(_compare, sign))
        add(
            "fact",
            f"you [have|hold|own] {word} {{count}} than [each|any] rival",
            partial(_outdo, sign, pick),
        )
    add("fact", "[any|] rival have {amount} {measure}", _some_rival)
    add("fact", "you have most {measure}", partial(made, tree.RANK, (tree.MOST,)))
    add("fact", "you have [fewest|least] {measure}", partial(made, tree.RANK, (tree.FEWEST,)))
    add("fact", "[it is not true that {fact}|not {fact}|{denied}]", partial(made, tree.NOT, ()))
    add("fact", "( {test} )")
    add("facts", "{fact}", _row)
    add("facts", "{facts} , {fact}", _longer)
    for name, word, op in (("every-fact", "and", tree.ALL_OF), ("any-fact", "or", tree.ANY_OF)):
        add(name, f"{{facts}} [,|] {word} {{fact}}", partial(_list, op))
        add(name, f"{{{name}}} {word} {{fact}}", partial(_joined, op))
        other, joins = ("or", tree.ANY_OF) if word == "and" else ("and", tree.ALL_OF)
        mixed = f"[{{{name}}} {other} {{fact}}|{{fact}} {other} {{{name}}}]"
        add("test", mixed, partial(_joined, joins))
    add("test", "[{fact}|{every-fact}|{any-fact}]")


def _row(*items: Effect) -> tuple[Effect, ...]:
    return items


def _longer(row: tuple[Effect, ...], item: Effect) -> tuple[Effect, ...]:
    return (*row, item)


def _list(op: int, row: tuple[Effect, ...], last: Effect) -> Effect:
    return _joined(op, *row, last)


def _chain(op: int, first: Effect, rest: Effect) -> Effect | None:
    return _joined(op, first, rest) if rest.op == op else None


def _joined(op: int, *parts: Effect) -> Effect:
    return made(op, (), *(each for p in parts for each in (p.parts if p.op == op else [p])))


def _over(op: int, n: int, body: Effect) -> Effect:
    return made(op, (n,), body)


def _limit(period: int, n: int, body: Effect) -> Effect:
    if body.op == tree.WHEN:
        return body._replace(parts=(body.parts[0], _limit(period, n, body.parts[1])))
    return made(tree.LIMIT, (n, period), body)


def _late_limit(period: int, body: Effect, n: int) -> Effect | None:
    return None if body.op == tree.SEQUENCE else _limit(period, n, body)


def _late_end(body: Effect) -> Effect | None:
    return None if body.op == tree.SEQUENCE else made(tree.END, (), body)


def _when(trigger: Effect, body: Effect) -> Effect:
    return trigger._replace(parts=(*trigger.parts, body))


def _others(seats: Effect, body: Effect) -> Effect:
    return seats._replace(parts=(*seats.parts, body))


def _others_may(seats: Effect, body: Effect) -> Effect:
    return _others(seats, _over(tree.MAY, 1, body))


def _pay(price: Effect, body: Effect) -> Effect:
    ways = [made(tree.PAY, (), *costs, body) for costs in _prices(price)]
    return made(tree.CHOICE, (), *ways) if ways[1:] else ways[0]


def _prices(price: Effect) -> list[tuple[Effect, ...]]:
    if price.op == tree.CHOICE:
        found = [costs for part in price.parts for costs in _prices(part)]
    elif price.op == tree.SEQUENCE:
        found = [()]
        for part in price.parts:
            found = [before + costs for before in found for costs in _prices(part)]
            found = found[: tree.MOST_OPTIONS + 1]
    elif price.op == tree.PER and price.parts[1].op == tree.SEQUENCE:
        found = [tuple(price._replace(parts=(price.parts[0], c)) for c in price.parts[1].parts)]
    else:
        found = [(price,)]
    return found


def _priced(effect: Effect) -> Effect | None:
    return effect if has(effect, tree.PAY) else None


def _unpaid(_price: Effect) -> None:
    raise ValueError(_("Say what the price buys, as in 'pay this to do that'."))


def _uncounted(_effect: Effect) -> None:
    raise ValueError(_("Say how many."))


def _counted(things: Effect) -> Effect:
    """In "2 Ore or Ice", the 2 may or may not be meant for the Ice too."""
    amounts = [_amount_of(each) for each in things.parts]
    if any(before > 1 == after for before, after in pairwise(amounts)):
        raise ValueError(_("Say how many of each, as in '2 of this or 2 of that'."))
    return things


def _branches(test: Effect, body: Effect, other: tuple[Effect | int, bool]) -> Effect | None:
    """The second may leave out the verb of the first, or all but the amount."""
    rest, is_short = other
    if isinstance(rest, int):
        at = amount_at(body.word)
        if at < 0:
            return None
        rest = body._replace(args=(*body.args[:at], rest, *body.args[at + 1 :]))
    elif is_short and len({*_verbs(body), *_verbs(rest)}) != 1:
        return None
    return made(tree.IF, (), test, body, rest)


def _verbs(effect: Effect) -> list[object]:
    return [lead_of(node) or node.word for node in nodes(effect) if node.op == tree.VERB]


def _amount_of(effect: Effect) -> int:
    """How much of one thing an effect gives, or 0 if it is not that simple."""
    leaf = effect.parts[-1] if effect.op == tree.FROM else effect
    at = amount_at(leaf.word)
    return 0 if leaf.op > tree.COST else leaf.args[at] if at >= 0 else 1


def _capped(is_times: bool, each: tuple[Effect, int], most: int) -> tuple[Effect, int, int, bool]:
    return (*each, most, is_times)


def _per(body: Effect, rate: tuple[Effect, int, int, bool]) -> list[Effect]:
    """In "2 points for each star, up to 6", the 6 may be of stars or of points."""
    count, every, most, is_times = rate
    caps = [most]
    if not is_times and _amount_of(body) > 1:
        if most % _amount_of(body):
            raise ValueError(_("Say how often it may happen, as in 'at most 3 times'."))
        caps.append(most // _amount_of(body))
    if not is_times and every > 1 and most % every == 0:
        caps.append(most // every)
    return [made(tree.PER, (every, cap), count, body) for cap in caps]


def _equal(body: Effect, count: Effect, most: int = 0) -> Effect | None:
    return made(tree.PER, (1, most), count, body) if _amount_of(body) == 1 else None


def _amount(sign: str, n: int) -> Effect:
    return compared(Effect(tree.POINTS), sign, n)


def _bounded(amount: Effect, count: Effect) -> Effect:
    return amount._replace(parts=(count,))


def _late_bound(n: int, count: Effect, op: int) -> Effect:
    return made(op, (n,), count)


def _compare(sign: str, one: Effect, other: Effect) -> Effect:
    return made(tree.COMPARE, (tree.SIGNS.index(sign),), one, other)


def _rivals(pick: int, count: Effect) -> Effect:
    return made(tree.ACROSS, (tree.RIVALS, pick), count)


def _outdo(sign: str, pick: int, count: Effect) -> Effect:
    return _compare(sign, count, _rivals(pick, count))


def _some_rival(amount: Effect, count: Effect) -> Effect | None:
    pick = {tree.AT_LEAST: tree.MOST, tree.AT_MOST: tree.FEWEST}.get(amount.op)
    return _bounded(amount, _rivals(pick, count)) if pick else None
