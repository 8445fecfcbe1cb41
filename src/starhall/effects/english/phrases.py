"""The grammar's rules for a game's words, made from their texts and patterns."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import product
from typing import Any

from starhall.effects import tree
from starhall.effects.building import made
from starhall.effects.english import rules, tokens
from starhall.effects.english.rules import NUMBER, Rule
from starhall.effects.english.tokens import Tokeniser
from starhall.effects.outline import repeated
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Slot, Vocabulary, arguments, slots
from starhall.effects.words import Args, Count, Word, amount_at, declared
from starhall.locale import _
from starhall.locale.forms import by_number, for_person

SHORT_RANGE = 13
CATEGORIES = ("{deed}", "{deed}", "{noun}", "{fact}", "{trigger}", "{item}")
"""By role."""
ROLE_MARKS = {tree.VERB: rules.VERB, tree.COST: rules.COST}
PARTS = ("{rival}", "{who}", "{effect}", "{amount}", "{bound}")
SCORING = {
    1: ("gain {n} point", "score {n} point", "earn {n} point", "score {n}"),
    -1: ("lose {n} point", "lose {n}"),
}
"""For the verbs with a `tally`."""
WORTH = ("{n} point", "this card is worth {n} point", "it is worth {n} point")
STRESSED = ("exactly {n}", "{n} more")
LIBERTIES = [
    (re.compile(rf"(?<= ){words} "), instead)
    for words, instead in (
        (r"of (your|their) choice", ""),
        (r"(?<!of )(your|their)", ""),
        (r"(you|they) (have|own)(?= $)", ""),
        (r"\( [^(){}]* \)", ""),
        (r"up to(?= \{)", ""),
        (r"by 1", ""),
        (r"(?<!for )each", "all "),
        (r",(?= \{effect)", ": "),
        (r"as (.+) (begin|end)(?= [,:] \{effect)", r"at \2 of \1 "),
        (r"(at (?:begin|end) of)", r"\1 each "),
        (r"as(?= .+ (begin|end) [,:] \{effect)", "at each "),
        (r"as(?= .+ (begin|end) [,:] \{effect)", "when "),
        (r"a", "1 "),
    )
]
"""What a writer may leave out of a text, or say otherwise. All that they write must fit."""
_OPTIONAL = re.compile(
    r" (a|as|each|,|of|your|their|choice|you|they|have|own|up|to|by|1|\{\S*|\(.*\))(?= )"
)
_AMOUNT = re.compile(r"(?<= )(by )?(up to )?\{n\} ")
_FIELD = re.compile(r"\{(-?)(\w+)(?::[^{}]*)?\}")


@dataclass(frozen=True)
class Text:
    """One way to write a word. Its numbers are placeholders, and `args` has all the rest."""

    text: str
    args: tuple[int, ...]
    is_singular: bool


def _texts(
    vocabulary: Vocabulary, word: Word, message_for: Callable[[Args], str]
) -> Iterator[Text]:
    """What a method such as `text_for` gives, for all the word's arguments."""
    seen = set()
    for args in product(*(_values(vocabulary, slot) for slot in arguments(word))):
        for text in _filled(vocabulary, word, message_for(list(args)), args):
            if text not in seen:
                seen.add(text)
                yield text


def _values(vocabulary: Vocabulary, slot: Slot) -> list[int]:
    kind = vocabulary.kind(slot)
    if not isinstance(kind, range):
        values = list(range(len(kind)))
    elif len(kind) <= SHORT_RANGE:
        values = list(kind)
    else:
        values = [n for n in (1, 2, 3, 0, -1, -2) if n in kind] or [kind[0]]
    return values + [tree.ANY] * (slot.default == "any")


def _filled(
    vocabulary: Vocabulary, word: Word, message: str, args: tuple[int, ...], keys: bool = False
) -> Iterator[Text]:
    named = {slot.name: (slot, value) for slot, value in zip(arguments(word), args, strict=True)}
    forms = by_number(message)
    if forms.counted:
        is_one = abs(named[forms.counted][1]) == 1 if forms.counted in named else None
        for form in {True: forms[:1], False: forms[1:2], None: forms[:2]}[is_one]:
            yield from _filled(vocabulary, word, str(form), args, keys)
        return
    typed = set()

    def fill(found: re.Match[str]) -> str:
        if found[2] not in named:
            return found[0]
        slot, value = named[found[2]]
        kind = vocabulary.kind(slot)
        if value == tree.ANY:
            return "any" if keys else vocabulary.any_titles.get(slot.kind, f"any {slot.kind}")
        if isinstance(kind, range):
            typed.add(slot.name)
            return f"{{{found[1]}{slot.name}}}"
        return list(kind)[value] if keys else list(kind.values())[value]

    text = _FIELD.sub(fill, message)
    is_singular = "n" not in named or named["n"][1] == 1
    if message:
        yield Text(text, tuple(0 if n in typed else v for n, (_, v) in named.items()), is_singular)


@dataclass(frozen=True, eq=False)
class Phrase:
    """One text of a word, in stems. Its rules are made when a line first has its words."""

    vocabulary: Vocabulary
    leaf: Effect
    category: str
    lead: str
    stems: str
    liberties: int
    marks: int
    plurals: int | None
    """How many its singular has. None if it is no singular, and -1 if it needs its amount."""

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that a line must have."""
        return frozenset(_OPTIONAL.sub("", f" {self.lead}{self.stems}").split())

    @property
    def plain(self) -> Rule:
        """The rule for all of it."""
        return self._rule(self.stems, self.liberties)

    @cached_property
    def rules(self) -> list[Rule]:
        """One for each way to shorten it."""
        ways = {self.stems: self.liberties}
        for words, instead in LIBERTIES:
            ways = {words.sub(instead, way): 1 for way in ways} | ways
        found = [self._rule(way, liberties) for way, liberties in ways.items()]
        if self.leaf.op <= tree.COST and "{n}" in self.stems:
            for way in ways:
                if self.plurals is not None:
                    found.append(self._rule(_AMOUNT.sub("", way), 1, amount=1))
                if self.leaf.op == tree.VERB and "up to" not in self.stems:
                    found += [self._rule(way.replace("{n}", said), 2) for said in STRESSED]
                    found.append(self._rule(way.replace("{n}", "up to {n}"), 2, is_most=True))
        return [rule for rule in found if rule.symbols]

    def _rule(self, way: str, liberties: int, amount: int = 0, is_most: bool = False) -> Rule:
        symbols = [stem for stem in way.split() if stem != "a"]
        names = tuple(symbol[1:-1] for symbol in symbols if symbol[0] == "{")
        symbols = [NUMBER if s[0] == "{" and s not in PARTS else s for s in symbols]
        category, is_verbal = self.category, False
        if self.lead and symbols:
            category = thing_of(self.leaf.op, self.lead)
        elif self.lead:
            symbols, is_verbal = self.lead.replace("{things}", "").split(), True
        return Rule(
            category,
            tuple(symbols),
            partial(self._build, names, amount, is_most),
            liberties,
            clears=rules.COMMAND if "effect" in names else 0,
            adds=self.marks,
            is_verbal=is_verbal,
            lacks_amount=bool(amount) and category != self.category,
            plurals=None if "n" in names or self.leaf.op > tree.COST else self.plurals,
        )

    def _build(self, names: tuple[str, ...], amount: int, is_most: bool, *values: object) -> object:
        given: dict[str, object] = {"n": amount} if amount else {}
        for name, value in zip(names, values, strict=True):
            number = -value if name[0] == "-" and isinstance(value, int) else value
            if given.setdefault(name.lstrip("-"), number) != number:
                return None
        return _meant(self.vocabulary, self.leaf, given, is_most)


def thing_of(role: int, lead: str) -> str:
    """The category of what follows a lead."""
    return f"{{thing {role} {lead}}}"


def _meant(vocabulary: Vocabulary, leaf: Effect, given: dict[str, Any], is_most: bool) -> Any:
    most, times, args = given["n"] if is_most else 0, 1, []
    for slot, fixed in zip(arguments(leaf.word), leaf.args, strict=True):
        kind = vocabulary.kind(slot)
        value = 1 if is_most and slot.name == "n" else given.get(slot.name, fixed)
        if slot.name in given and isinstance(kind, range) and value not in kind:
            if slot.name != "n" or not (times := _share(leaf.word, value, kind)):
                raise ValueError(
                    _(
                        "Expected a number from {low} to {high}, found {found}.",
                        low=kind[0],
                        high=kind[-1],
                        found=value,
                    )
                )
            value //= times
        args.append(value)
    effect = leaf._replace(args=tuple(args))
    if getattr(leaf.word, "aimed", False):
        rival = given.get("rival", made(tree.OTHERS, (tree.RIVALS, tree.CHOSEN)))
        effect = made(tree.FROM, rival.args, *rival.parts, effect)
    if "effect" in given or leaf.op == tree.TRIGGER:
        body = [given["effect"]] if "effect" in given else []
        return made(tree.WHEN, given.get("who", ()), effect, *body)
    if "amount" in given:
        return given["amount"]._replace(parts=(effect,))
    if "bound" in given:
        return made(given["bound"], (given["number"],), effect)
    return made(tree.MAY, (most,), effect) if is_most else repeated(effect, times)


def _share(word: Word, amount: int, kind: range) -> int:
    """The table prints a repeat of gains as one gain, which may be too large for one word."""
    fits = (n for n in range(2, 100) if amount % n == 0 and amount // n in kind)
    return next(fits, 0) if getattr(word, "scales", False) else 0


def phrases(vocabulary: Vocabulary, tokeniser: Tokeniser) -> list[Phrase]:
    """All the ways to write the game's words. Of two that are alike, the first is kept."""
    found: dict[object, Phrase] = {}
    cut = cache(tokeniser.words)
    for role in range(tree.MODIFIER + 1):
        for word in vocabulary.words(role):
            for phrase in _phrases(vocabulary, role, word, cut):
                key = (phrase.leaf, phrase.category, phrase.lead, phrase.stems)
                first = found.setdefault(key, phrase)
                if first.plurals is None or first.plurals < (phrase.plurals or 0):
                    found[key] = replace(first, plurals=phrase.plurals)
    return list(found.values())


def _phrases(
    vocabulary: Vocabulary, role: int, word: Word, cut: Callable[[str], list[tokens.Word]]
) -> Iterator[Phrase]:
    for category, lead, text, liberties, marks in _sources(vocabulary, role, word):
        for whole, voice, more in _persons(f"{lead}\n{text.text}", role, category):
            head, rest = map(cut, whole.split("\n"))
            if role <= tree.COST and not head and not marks & rules.BARE:
                head, rest = [rest[0], *cut("{things}")], rest[1:]
            stems = "".join(f" {each.stem}" for each in rest) + " "
            means_one = amount_at(word) >= 0 or (" a " in stems and not liberties)
            plurals = sum(each.is_inflected for each in rest)
            yield Phrase(
                vocabulary,
                Effect(role, word, text.args),
                "{open}" if "{effect}" in stems else category,
                " ".join(each.stem for each in head),
                stems,
                max(liberties, more),
                marks & ~rules.VAGUE | voice | ROLE_MARKS.get(role, 0),
                -1 if marks & rules.VAGUE else plurals if means_one and text.is_singular else None,
            )


def _persons(text: str, role: int, category: str) -> Iterator[tuple[str, int, int]]:
    """A text about the reader and about somebody else, with its marks and liberties."""
    own, other = for_person(text, True), for_person(text, False)
    has_voice = role != tree.TRIGGER and category != "{bare}"
    speaks = re.compile(r"\byou(rs?)?\b")
    yield own, rules.YOU if has_voice and speaks.search(own) else 0, 0
    if other != own and speaks.search(other):
        yield other, rules.YOU if has_voice else 0, 0
    is_printed = not speaks.search(other)
    if role == tree.TRIGGER:
        other = other.replace("\nyou ", "\n{who} ")
    other = re.sub(r"\byou\b", "they", re.sub(r"\byour\b", "their", other))
    if other != own and role != tree.MODIFIER:
        yield other, rules.THEY if has_voice and speaks.search(own) else 0, int(not is_printed)


Source = tuple[str, str, Text, int, int]
"""The category, the lead, the text, its liberties and its marks."""


def _sources(vocabulary: Vocabulary, role: int, word: Word) -> Iterator[Source]:
    category, lead = CATEGORIES[role], declared(word, "lead")
    for text in _texts(vocabulary, word, word.text_for):
        if role <= tree.COST:
            yield category, lead, text, 0, 0
        else:
            whole = lead.replace("{things}", text.text) or text.text
            yield from _with_negation(category, Text(whole, text.args, text.is_singular), 0)
    if isinstance(word, Count):
        for text in _texts(
            vocabulary, word, lambda args: word.bare_for(args) or word.text_for(args)
        ):
            yield "{bare}", "", text, 0, 0
        for text in _texts(vocabulary, word, word.test_for):
            yield from _tests(text, 0)
    own, tally = getattr(word, "also", ()), getattr(word, "tally", 0)
    for message in (*own, *SCORING.get(tally, ())):
        for text in _others(vocabulary, word, message, is_usual=message not in own):
            if "{amount}" in message:
                yield from _tests(text, 1)
            else:
                yield from _with_negation(category, text, 1)
    for message in WORTH if tally == 1 else ():
        for text in _others(vocabulary, word, message, is_usual=True):
            yield category, "", text, 1, rules.BARE
    yield from _patterns(vocabulary, role, word)


def _with_negation(category: str, text: Text, liberties: int) -> Iterator[Source]:
    yield category, "", text, liberties, 0
    if category == "{fact}":
        own = for_person(text.text, True)
        denied = re.sub(r"\b(is|are) ", r"\1 not ", own, count=1)
        denied = denied if denied != own else re.sub(r"^you ", "you do not ", own)
        if denied != own:
            yield "{denied}", "", Text(denied, text.args, False), 1, 0


def _tests(text: Text, liberties: int) -> Iterator[Source]:
    yield "{fact}", "", text, liberties, 0
    late = f"{text.text.replace('{amount}', '{number}')} {{bound}}"
    if "{amount}" in text.text and not text.text.endswith("{amount}"):
        yield "{fact}", "", Text(late, text.args, False), 1, 0


def _others(vocabulary: Vocabulary, word: Word, also: str, is_usual: bool) -> Iterator[Text]:
    """The texts for one of a word's other phrasings."""
    fixed = re.match(r"((?:\w+=[\w+-]+ ?)+): *", also)
    message = also[fixed.end() :] if fixed else also
    given = dict(each.split("=") for each in fixed[1].split()) if fixed else {}
    shown = {found[2] for found in _FIELD.finditer(message)}
    ranges = []
    for slot in arguments(word):
        value = vocabulary.value(slot, given.get(slot.name, slot.default))
        if slot.name in shown and slot.name not in given:
            ranges.append(_values(vocabulary, slot))
        elif value is not None:
            ranges.append([value])
        elif is_usual:
            return
        else:
            raise ValueError(f"{also!r} gives the word {word.pattern!r} no {slot.name}.")
    found = [
        text
        for args, keys in product(product(*ranges), (False, True))
        for text in _filled(vocabulary, word, message, args, keys)
    ]
    yield from dict.fromkeys(found)


def _patterns(vocabulary: Vocabulary, role: int, word: Word) -> Iterator[Source]:
    """The notation's own words, in either order, and the printed text with the notation's names."""
    category, lead = CATEGORIES[role], declared(word, "lead")
    for args in product(*(_values(vocabulary, slot) for slot in arguments(word))):
        if role <= tree.COST or not lead:
            for text in _filled(vocabulary, word, word.text_for(list(args)), args, keys=True):
                yield category, lead, text, 1, 0
    items = [(f"{{{s.name}}}" if s.kind else s.name, s.default) for s in slots(word)]
    if role == tree.MODIFIER:
        items.insert(0, ("always", ""))
    if role == tree.COST and items[0][0] not in ("pay", "spend"):
        items.insert(0, ("pay", ""))
    ways = [[item, ""] if default and item != "{n}" else [item] for item, default in items]
    has_default = dict(items).get("{n}", "1")
    for way in product(*ways):
        written = [item for item in way if item]
        orders = [written]
        if role <= tree.COST and "{n}" in written:
            orders.append([written[0], "{n}", *(item for item in written[1:] if item != "{n}")])
        # "Each rival loses 3" is about points, whatever a game's own word `lose` takes.
        marks = rules.COMMAND if written[1:] == ["{n}"] and role == tree.VERB else 0
        for order in orders:
            for text in _others(vocabulary, word, " ".join(order), is_usual=False):
                yield category, "", text, 1, marks | (0 if has_default else rules.VAGUE)
