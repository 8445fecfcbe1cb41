"""Finds all that a sentence can mean. Lark's Earley parser gets the rules that its words allow."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any

from lark import UnexpectedEOF, UnexpectedToken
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

MOST_WORK = 20_000
"""Steps of the parser and of the readings together. A card's line takes a few hundred."""
INTRICATE = "It can be read in too many ways. Use shorter sentences, or brackets."

Span = tuple[int, int]


class Unreadable(ValueError):
    """Why a sentence means nothing, and where."""

    def __init__(self, message: str, span: Span) -> None:
        super().__init__(message)
        self.span = span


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
        return [word for word in self.tokeniser.words(text) if word.stem != "a"]

    def meanings(self, text: str, form: str) -> list[tuple[int, Effect]]:
        """Each with its liberties, the fewest first. Raises `Unreadable` if there is none."""
        words, whole = self.words(text), (0, len(text))
        for word in words:
            if word.stem[0] == "{" or not (word.is_number or word.stem in self.known):
                raise self._unknown(text, word)
        reading = _Reading(words, whole)
        try:
            found = reading.of(self._rules(words), STARTS.get(form, "{card}"))
        except UnexpectedToken:
            word = words[reading.reached]
            message = f"{quote(text[word.start : word.end])} cannot {_place(text, word.start)}."
            raise Unreadable(message, (word.start, word.end)) from None
        except UnexpectedEOF:
            raise Unreadable("The sentence is not finished.", whole[1:] * 2) from None
        except RecursionError:
            raise Unreadable(INTRICATE, whole) from None
        if not found:
            reason = reading.reason or "These words do not fit together in this order."
            raise Unreadable(reason, whole)
        return sorted(((cost, value) for (value, _), cost in found.items()), key=lambda p: p[0])

    def _rules(self, words: list[Word]) -> list[Rule]:
        stems = [word.stem for word in words]
        present, neighbours = set(stems), pairs(stems)
        near = [rule for each in self.phrases if each.words <= present for rule in each.rules]
        return [r for r in (*self.frames, *near) if r.words <= present and r.pairs <= neighbours]

    def _unknown(self, text: str, word: Word) -> Unreadable:
        typed = text[word.start : word.end]
        names = {*self.known, *SPELLINGS, *(run[0] for run in self.tokeniser.names)}
        spelt = sorted(name for name in names if name.isalpha())
        nearest = get_close_matches(typed.lower()[:30], spelt, n=1, cutoff=0.7)
        advice = f" Did you mean {nearest[0]!r}?" if nearest else ""
        kind = "word" if typed[0].isalpha() else "sign"
        return Unreadable(f"Unknown {kind} {quote(typed)}.{advice}", (word.start, word.end))


@cache
def grammar_of(vocabulary: Vocabulary) -> Grammar:
    """Made when a line first needs it."""
    return Grammar(vocabulary)


def _place(text: str, at: int) -> str:
    before = " ".join(text[:at].split()[-4:])
    return f"follow {quote(before)}" if before else "begin a card, with the words that follow it"


def _useful(rules: Iterable[Rule], start: str) -> dict[tuple[str, tuple[str, ...]], list[Rule]]:
    """The rules that can lead from the start to words, by their form."""
    waiting, whole, made = list(rules), defaultdict(list), set[str]()
    while ready := [rule for rule in waiting if rule.parts <= made]:
        waiting = [rule for rule in waiting if not rule.parts <= made]
        for rule in ready:
            whole[rule.category].append(rule)
        made = set(whole)
    found, reached = defaultdict(list), [start]
    for category in reached:
        for rule in whole[category]:
            found[category, rule.symbols].append(rule)
            reached += sorted(rule.parts.difference(reached))
    return found


Readings = dict[tuple[Any, int], int]
"""The liberties of each value with its marks."""
Row = tuple[tuple[Any, ...], int, int, tuple[Word, ...]]
"""A rule's first parts: their values, marks and liberties, and the rule's own words."""


class _Reading:
    """One line's way through the parser, and then through the forest that it gives."""

    def __init__(self, words: list[Word], span: Span) -> None:
        self.words, self.span = words, span
        self.reached = self.work = 0
        self.reason = ""
        self.rules: dict[Production, list[Rule]] = {}
        self.readings: dict[int, Readings] = {}
        self.rows: dict[int, list[Row]] = {}

    def of(self, rules: list[Rule], start: str) -> Readings:
        for (category, symbols), alike in _useful(rules, start).items():
            parts = alike[0].parts
            expansion = [(NonTerminal if s in parts else Terminal)(s) for s in symbols]
            self.rules[Production(NonTerminal(category), expansion)] = alike
        if not self.rules:
            return {}
        grammar = ParserConf(list(self.rules), {}, [start])
        parser = Parser(LexerConf([], re), grammar, self._fits, tree_class=None)
        return self._readings(parser.parse(self, start))  # type: ignore[no-untyped-call]

    def lex(self, _expected: object) -> Iterator[Word]:
        """For Lark."""
        for self.reached, word in enumerate(self.words):  # noqa: B020
            yield word

    def _fits(self, terminal: Terminal, word: Word) -> bool:
        self._count(1)
        return terminal.name == word.stem or (terminal.name == NUMBER and word.is_number)

    def _count(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise Unreadable(INTRICATE, self.span)

    def _readings(self, node: SymbolNode) -> Readings:
        if id(node) not in self.readings:
            found: Readings = {}
            for packed in node:
                for row in self._extended(packed):
                    for rule in self.rules[packed.rule]:
                        for key, cost in self._applied(rule, row):
                            found[key] = min(cost, found.get(key, cost))
            fewest: dict[int, int] = {}
            for (_, marked), cost in found.items():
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
        last = self._readings(packed.right) if rows else {}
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
