"""Finds all that a sentence can mean. Lark's Earley parser gets the rules that its words allow."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, cast

from lark import UnexpectedInput
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Terminal
from lark.grammar import Rule as Production
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import SymbolNode, TokenNode

from starhall.effects.english import rules as marks
from starhall.effects.english.frames import STARTS, frames, lead_rules
from starhall.effects.english.phrases import phrases
from starhall.effects.english.rules import NUMBER, Rule, pairs
from starhall.effects.english.tokens import SPELLINGS, Tokeniser, Word
from starhall.effects.outline import lead_of
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary
from starhall.engine.errors import quote
from starhall.locale import N_, _, reading_in, sentences
from starhall.locale.languages import SOURCE

MOST_WORK = 25_000
"""Steps of the parser and of the readings together. A card's line takes a few thousand."""
MOST_BRACKETS = 16
DEAD_END = "no word"
INTRICATE = N_("It can be read in too many ways. Use shorter sentences, or brackets.")

Span = tuple[int, int]


class Unreadable(ValueError):
    """Why a sentence means nothing, and where."""

    def __init__(self, message: str, span: Span, *, is_misspelt: bool = False) -> None:
        super().__init__(message)
        self.span = span
        self.is_misspelt = is_misspelt


class Grammar:
    """The English of one vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.tokeniser = Tokeniser(vocabulary.synonyms)
        self.phrases = phrases(vocabulary, self.tokeniser)
        self.frames = frames(self.tokeniser, vocabulary.headings)
        led = [each for each in self.phrases if each.lead]
        printed = {(p.leaf.op, p.lead) for p in led if lead_of(p.leaf) and not p.liberties}
        for lead in dict.fromkeys((each.leaf.op, each.lead) for each in led):
            self.frames += lead_rules(*lead, lead in printed)
        self.known = {word for rule in self.frames for word in rule.words}
        self.known |= {word for each in self.phrases for word in each.stems.split()}

    def words(self, text: str) -> list[Word]:
        """Those of a line that the rules see. An article says no more than a missing 1 does."""
        words = self.tokeniser.words(text)
        return [
            word._replace(follows_article=at > 0 and words[at - 1].stem == "a")
            for at, word in enumerate(words)
            if word.stem != "a"
        ]

    def meanings(self, text: str, form: str) -> list[tuple[int, Effect]]:
        """Each with its liberties, the fewest first. Raises `Unreadable` if there is none."""
        words, whole = self.words(text), (0, len(text))
        for word in words:
            if word.stem[0] == "{" or not (word.is_number or word.stem in self.known):
                raise self._unknown(text, word)
        if text.count("(") > MOST_BRACKETS:
            raise Unreadable(_(INTRICATE), whole)
        reading, start = _Reading(words, whole), STARTS.get(form, "{card}")
        try:
            forest = reading.forest(_useful(self._rules(words), start), start)
            if forest is None:
                raise self._stuck(text, words, start)
            found = reading.readings_of(forest)
        except RecursionError:
            raise Unreadable(_(INTRICATE), whole) from None
        if not found:
            raise Unreadable(
                reading.reason or _("These words do not fit together like this."), whole
            )
        return sorted(((cost, value) for (value, _), cost in found.items()), key=lambda p: p[0])

    def _rules(self, words: list[Word]) -> list[Rule]:
        stems = [word.stem for word in words]
        present, neighbours = set(stems), pairs(stems)
        near = [rule for each in self.phrases if each.words <= present for rule in each.rules]
        return [r for r in (*self.frames, *near) if r.words <= present and r.pairs <= neighbours]

    def _stuck(self, text: str, words: list[Word], start: str) -> Unreadable:
        """Parse again with the beginnings of rules too, to find the first word that fits none."""
        stems = [word.stem for word in words]
        present, neighbours = set(stems), pairs(stems)
        present |= {NUMBER for word in words if word.is_number}
        forms = [form for first in (*sorted(present), "{") for form in self.forms.get(first, ())]
        forms += [(rule.category, rule.symbols) for rule in self._rules(words)]
        while more := {category for category, symbols in forms if symbols[0] in present} - present:
            present |= more
        begun: dict[tuple[str, tuple[str, ...]], None] = {}
        for category, symbols in forms:
            if fit := _beginning(symbols, present, neighbours):
                begun[category, fit if fit == symbols else (*fit, DEAD_END)] = None
        reading = _Reading(words, (0, len(text)))
        reading.forest(_reachable([_bare_rule(*form) for form in begun], start), start)
        if reading.reached == len(words):
            return Unreadable(_("The sentence is not finished."), (len(text), len(text)))
        word = words[reading.reached]
        before = " ".join(text[: word.start].split()[-4:])
        typed = quote(text[word.start : word.end])
        if before:
            return Unreadable(
                _("{word} cannot follow {before}.", word=typed, before=quote(before)), word[1:3]
            )
        return Unreadable(_("{word} cannot come first.", word=typed), word[1:3])

    @cached_property
    def forms(self) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
        """The category and the symbols of each frame and printed phrase, by its first word."""
        rules, found = (*self.frames, *(each.plain for each in self.phrases)), defaultdict(list)
        for form in dict.fromkeys((rule.category, rule.symbols) for rule in rules if rule.symbols):
            found["{" if form[1][0][0] == "{" else form[1][0]].append(form)
        return found

    def _unknown(self, text: str, word: Word) -> Unreadable:
        typed = text[word.start : word.end]
        names = {*self.known, *SPELLINGS, *(run[0] for run in self.tokeniser.names)}
        alike = sorted(name for name in names if name.isalpha() and name[0] == word.stem[0])
        alike = [name for name in alike if name != word.stem]
        jumbled = [name for name in alike if sorted(name) == sorted(word.stem)]
        nearest = jumbled or get_close_matches(word.stem[:30], alike, n=1, cutoff=0.8)
        advice = _("Did you mean {word}?", word=repr(nearest[0])) if nearest else ""
        if typed[0].isalpha():
            problem = _("Unknown word {word}.", word=quote(typed))
        else:
            problem = _("Unknown sign {word}.", word=quote(typed))
        return Unreadable(sentences(problem, advice), word[1:3], is_misspelt=bool(nearest))


@cache
def grammar_of(vocabulary: Vocabulary) -> Grammar:
    """Made when a line first needs it."""
    with reading_in(SOURCE):
        return Grammar(vocabulary)


_bare_rule = lru_cache(maxsize=4096)(Rule)


def _beginning(
    symbols: tuple[str, ...], present: set[str], neighbours: frozenset[tuple[str, str]]
) -> tuple[str, ...]:
    """As much of a rule as a line has the words, and the beginnings of parts, for."""
    for at, (before, symbol) in enumerate(pairwise(("{", *symbols))):
        is_apart = before[0] != "{" and (before, symbol) not in neighbours
        if symbol not in present or (is_apart and symbol[0] != "{"):
            return symbols[:at]
    return symbols


Forms = dict[tuple[str, tuple[str, ...]], list[Rule]]
"""Rules by their category and symbols, which is all that the parser sees of them."""


def _useful(rules: list[Rule], start: str) -> Forms:
    """The rules that can lead from the start to words."""
    whole, made = list[Rule](), set[str]()
    while ready := [rule for rule in rules if rule.parts <= made]:
        rules = [rule for rule in rules if not rule.parts <= made]
        whole += ready
        made |= {rule.category for rule in ready}
    return _reachable(whole, start)


def _reachable(rules: list[Rule], start: str) -> Forms:
    by_category, found, reached = defaultdict(list), defaultdict(list), [start]
    for rule in rules:
        by_category[rule.category].append(rule)
    for category in reached:
        for rule in by_category[category]:
            found[category, rule.symbols].append(rule)
            reached += sorted(rule.parts.difference(reached))
    return found


Readings = dict[tuple[Any, int], int]
"""The liberties of each value with its marks."""
Row = tuple[tuple[Any, ...], int, int, tuple[Word, ...]]
"""A rule's first parts: their values, marks and liberties, and the rule's own words."""


class _Earley(Parser):
    """Reports its work, which grows with the square of the parses that are open at a word."""

    count: Callable[[int], None]

    def predict_and_complete(self, at: int, to_scan: Any, columns: Any, *more: Any) -> None:
        super().predict_and_complete(at, to_scan, columns, *more)  # type: ignore[no-untyped-call]
        origins = len({item.start for item in columns[at]})
        self.count(len(columns[at]) * (1 + origins // 8))


class _Reading:
    """One line's way through the parser, and then through the forest that it gives."""

    def __init__(self, words: list[Word], span: Span) -> None:
        self.words, self.span = words, span
        self.reached = self.work = 0
        self.reason = ""
        self.rules: dict[Production, list[Rule]] = {}
        self.readings: dict[int, Readings] = {}
        self.rows: dict[int, list[Row]] = {}

    def forest(self, forms: Forms, start: str) -> SymbolNode | None:
        """All the parses, if there is one. `reached` is then how many words fitted."""
        categories = {category for category, _ in forms}
        for (category, symbols), alike in forms.items():
            expansion = [(NonTerminal if s in categories else Terminal)(s) for s in symbols]
            self.rules[Production(NonTerminal(category), expansion)] = alike
        if not self.rules:
            return None
        grammar = ParserConf(list(self.rules), {}, [start])
        parser: Any = _Earley(LexerConf([], re), grammar, self._fits, tree_class=None)
        parser.count = self._count
        try:
            return cast("SymbolNode", parser.parse(self, start))
        except UnexpectedInput:
            return None

    def lex(self, _expected: object) -> Iterator[Word]:
        """For Lark."""
        for word in self.words:
            yield word
            self.reached += 1

    def _fits(self, terminal: Terminal, word: Word) -> bool:
        self._count(1)
        return terminal.name == word.stem or (terminal.name == NUMBER and word.is_number)

    def _count(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise Unreadable(_(INTRICATE), self.span)

    def readings_of(self, node: SymbolNode) -> Readings:
        """Of those with the same marks, only the ones with the fewest liberties."""
        if id(node) not in self.readings:
            found: Readings = {}
            for packed in node:
                for row in self._extended(packed):
                    for rule in self.rules[packed.rule]:
                        for key, cost in self._applied(rule, row):
                            found[key] = min(cost, found.get(key, cost))
            fewest: dict[int, int] = {}
            for (_value, marked), cost in found.items():
                fewest[marked] = min(cost, fewest.get(marked, cost))
            self.readings[id(node)] = {k: c for k, c in found.items() if c == fewest[k[1]]}
        return self.readings[id(node)]

    def _extended(self, packed: Any) -> list[Row]:
        rows: list[Row] = [((), 0, 0, ())]
        if packed.left is not None:
            if id(packed.left) not in self.rows:
                self.rows[id(packed.left)] = [
                    r for each in packed.left for r in self._extended(each)
                ]
            rows = self.rows[id(packed.left)]
        if isinstance(packed.right, TokenNode):
            word = packed.right.token
            return [(values, m, cost, (*words, word)) for values, m, cost, words in rows]
        last = self.readings_of(packed.right) if rows else {}
        self._count(len(rows) * len(last))
        return [
            ((*values, value), marked | more, cost + extra, words)
            for values, marked, cost, words in rows
            for (value, more), extra in last.items()
        ]

    def _applied(self, rule: Rule, row: Row) -> list[tuple[tuple[Any, int], int]]:
        parts, marked, cost, words = row
        if marked & rule.bans or marked & rule.requires != rule.requires:
            return []
        marked = marked & ~rule.clears | rule.adds
        if rule.is_verbal:
            marked |= marks.TOLD if words[0].is_inflected else marks.COMMAND
        if rule.lacks_amount and not (words and words[0].follows_article):
            marked |= marks.UNCOUNTED
        plurals = sum(word.is_inflected for word in words[rule.is_verbal :])
        if rule.plurals is not None and plurals > rule.plurals:
            marked |= marks.VAGUE
        if marked & marks.BARE and marked & (marks.COMMAND | marks.TOLD):
            return []
        given, typed, values = iter(parts), iter(words), []
        for symbol in rule.symbols:
            value = next(given if symbol in rule.parts else typed)
            if symbol[0] == "{":
                values.append(int(value.stem) if symbol == NUMBER else value)
        try:
            built = rule.build(*values)
        except ValueError as error:
            self.reason = self.reason or str(error)
            return []
        meant = built if isinstance(built, list) else [] if built is None else [built]
        return [((each, marked), cost + rule.liberties) for each in meant]
