"""Reads a line, as the notation or else as English, or says what was expected in it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache, reduce
from itertools import groupby
from operator import itemgetter
from pkgutil import resolve_name
from typing import Any

from lark import Lark, UnexpectedCharacters, UnexpectedToken
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from starhall.effects import tree
from starhall.effects.building import Branch, Builder
from starhall.effects.checking import Form as Form
from starhall.effects.checking import check
from starhall.effects.english.reading import INTRICATE, Unreadable, grammar_of
from starhall.effects.outline import nodes
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary
from starhall.effects.wording import describe
from starhall.effects.writing import sense, written
from starhall.engine.errors import PackError, quote
from starhall.locale import N_, _, pgettext, sentences
from starhall.locale.languages import SOURCE, reading_in

MOST_CHARACTERS = 400
TYPED = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "\u2212": "-", "\u2013": "-"}
OPENERS = ("may", "pay", "repeat", "per", "if", "once", "when", "always")
TERMINALS = {
    "WORD": N_("a word", "notation"),
    "NUMBER": N_("a number", "notation"),
    "$END": N_("the end", "notation"),
    "SIGN": N_("a comparison", "notation"),
}
"""What an error calls them."""
MOST_READINGS, MOST_OFFERED, LONGEST_OFFER = 16, 4, 120
SENTENCE_SIGNS = (
    r"^\W*[A-Z][^:]*$",
    r",",
    r"(?<!from )\b(your?|for|an?|the(?! most| fewest))\b(?!.*:)",
    r"(?<!equal )(?<!up[ -])\bto\b(?!.*:)",
    r"^(?!repeat)[a-z]+ [0-9]+ [a-z][^:]*$",
)
"""A line that cannot be read gets the notation's message, unless it shows one of these."""


class LineError(PackError):
    """A line that cannot be read. `line[position:end]` is where, and `problem` is why.

    If it has several meanings, `readings` has a line for each that has only that one.
    """

    def __init__(
        self, line: str, problem: str, span: tuple[int, int], readings: Sequence[str] = ()
    ) -> None:
        super().__init__(_("In {line}: {problem}", line=quote(line), problem=problem))
        self.problem = problem
        self.position, self.end = span
        self.readings = list(readings)


def parse(words: Vocabulary | str, line: str, form: Form = "any") -> Effect:
    """The tree of a line, in the notation or in English. An empty effect does nothing.

    Raises `LineError`.
    """
    return _read(words, line, form)[0]


def canonical(words: Vocabulary | str, line: str, form: Form = "any") -> str:
    """The line as it is to be stored: in the notation, which later words cannot change."""
    return _read(words, line, form)[1]


def is_notation(words: Vocabulary | str, line: str, form: Form = "any") -> bool:
    """Whether a line is written in the notation. Trying it as English takes far longer."""
    try:
        _built(vocabulary_of(words), line, form)
    except ValueError:
        return False
    return True


@lru_cache(maxsize=4096)
def _read(words: Vocabulary | str, line: str, form: Form) -> tuple[Effect, str]:
    if len(line) > MOST_CHARACTERS:
        problem = _(
            "An effect has at most {most} characters, not {given}.",
            most=MOST_CHARACTERS,
            given=len(line),
        )
        raise LineError(line, problem, (MOST_CHARACTERS, len(line)))
    vocabulary = vocabulary_of(words)
    try:
        effect = _built(vocabulary, line, form)
    except ValueError as error:
        mistake = str(error)
    else:
        try:
            check(vocabulary, effect, form)
        except ValueError as error:
            raise LineError(line, str(error), (0, len(line))) from error
        return effect, line
    try:
        found = _sentence(vocabulary, line, form)
    except Unreadable as error:
        is_misspelt = error.is_misspelt and not _is_misspelt_notation(vocabulary, line, form)
        is_english = is_misspelt or any(re.search(sign, line) for sign in SENTENCE_SIGNS)
        raise LineError(line, str(error) if is_english else mistake, error.span) from error
    if len(found) > 1:
        readings = [_plainest(vocabulary, *each, form) for each in found]
        offered = _any_of([f'"{reading}"' for reading in readings[:MOST_OFFERED]])
        problem = _("This has {n} meanings. Write {readings}.", n=len(found), readings=offered)
        raise LineError(line, problem, (0, len(line)), readings)
    return found[0]


def _is_misspelt_notation(vocabulary: Vocabulary, line: str, form: Form) -> bool:
    """Whether the notation's own message offers a nearer word."""
    with reading_in(SOURCE):
        try:
            _built(vocabulary, line, form)
        except ValueError as error:
            return "Did you mean" in str(error)
    return False


def _built(vocabulary: Vocabulary, line: str, form: Form) -> Effect:
    text = _tidy(line)
    if form == "count":
        return Builder(vocabulary).phrase(tree.COUNT, _syntax(text, "phrase"))
    if not text and form != "test":
        return Effect(tree.SEQUENCE)
    return Builder(vocabulary).effect(_syntax(text, "test" if form == "test" else "line"), 0)


def _sentence(vocabulary: Vocabulary, line: str, form: Form) -> list[tuple[Effect, str]]:
    """The closest readings that may be played, each by way of its line in the notation."""
    whole, problems = (0, len(line)), []
    for _liberties, closest in groupby(grammar_of(vocabulary).meanings(line, form), itemgetter(0)):
        senses = defaultdict(list)
        for effect in dict.fromkeys(effect for _cost, effect in closest):
            senses[sense(vocabulary, effect)].append(effect)
        if len(senses) > MOST_READINGS:
            raise Unreadable(_(INTRICATE), whole)
        found = []
        for alike in senses.values():
            oldest = min(alike, key=lambda each: [node.word.code for node in nodes(each)])
            try:
                found.append(_stored(vocabulary, oldest, form))
            except ValueError as error:
                problems.append(str(error))
        if found:
            return found
    raise Unreadable(problems[0], whole)


def _stored(vocabulary: Vocabulary, meant: Effect, form: Form) -> tuple[Effect, str]:
    line = written(vocabulary, meant)
    if len(line) > MOST_CHARACTERS:
        raise ValueError(
            _("In the notation, it has more than {most} characters.", most=MOST_CHARACTERS)
        )
    effect = _built(vocabulary, line, form)
    if sense(vocabulary, effect) != sense(vocabulary, meant):
        raise ValueError(
            _("The notation cannot say this: {line} means something else.", line=quote(line))
        )
    check(vocabulary, effect, form)
    return effect, line


def _plainest(vocabulary: Vocabulary, effect: Effect, line: str, form: Form) -> str:
    """The table's sentence if that has no other meaning, or else the line in the notation."""
    with reading_in(SOURCE):
        sentence = describe(vocabulary, effect)
    if len(sentence) > LONGEST_OFFER:
        return line
    try:
        found = [_built(vocabulary, sentence, form)]
    except ValueError:
        found = []
        with suppress(Unreadable):
            found = [each for each, _ in _sentence(vocabulary, sentence, form)]
    is_clear = [sense(vocabulary, each) for each in found] == [sense(vocabulary, effect)]
    return sentence if is_clear else line


_resolve = cache(resolve_name)


def vocabulary_of(words: Vocabulary | str) -> Vocabulary:
    """A vocabulary, or the one that `module:name` names."""
    found: Vocabulary = _resolve(words) if isinstance(words, str) else words
    return found


@dataclass(frozen=True)
class Line:
    """Checks a field of a pack: `effect: Annotated[str, Line(WORDS)]`. It gives the notation.

    Words hold rules, and rules import the schema, so a schema may name them as `module:name`.
    """

    words: Vocabulary | str
    form: Form = "any"
    check: str = ""
    """A further check of the parsed line, as `module:function`. It raises `ValueError`."""

    @property
    def vocabulary(self) -> Vocabulary:
        """The words."""
        return vocabulary_of(self.words)

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, handler(kind))

    def _check(self, line: str) -> str:
        return _checked(self, line)


@lru_cache(maxsize=4096)
def _checked(field: Line, line: str) -> str:
    """A pack is checked whole after every edit, though nearly all of its lines stay the same."""
    effect, stored = _read(field.vocabulary, line, field.form)
    if field.check:
        _resolve(field.check)(effect)
    return stored


def _tidy(line: str) -> str:
    text = " ".join(line.lower().split()).removesuffix(".").replace(" up to ", " up-to ")
    for typed, meant in TYPED.items():
        text = text.replace(typed, meant)
    return text


@cache
def _parser() -> Lark:
    starts = ["line", "phrase", "test"]
    return Lark.open("grammar.lark", __file__, parser="lalr", lexer="basic", start=starts)


def _syntax(text: str, start: str) -> Branch:
    try:
        return _parser().parse(text, start)
    except UnexpectedCharacters as error:
        raise ValueError(_("{sign} is not part of the notation.", sign=repr(error.char))) from error
    except UnexpectedToken as error:
        raise ValueError(_expectation(text, error)) from error


def _terminal(name: str) -> str:
    """A run of several words is left out: "a word" stands for it."""
    if name in TERMINALS:
        return _(TERMINALS[name])
    terminal = _parser().get_terminal(name)
    return "" if terminal.priority > 1 else repr(terminal.pattern.value)


def _any_of(items: list[str]) -> str:
    """With "or" between all of them, since an item may hold a comma."""
    return reduce(lambda one, other: _("{one} or {other}", one=one, other=other), items)


def _expectation(text: str, error: UnexpectedToken) -> str:
    names = sorted(filter(None, map(_terminal, error.accepts or error.expected)))
    wanted = _any_of(names) if names else pgettext("notation", "who is meant")
    ended = error.token.type == "$END"
    before = text if ended else text[: error.token.start_pos].strip()
    found = _(TERMINALS["$END"]) if ended else repr(str(error.token))
    if before:
        message = _(
            "Expected {what} after {before}, found {found}.",
            what=wanted,
            before=repr(" ".join(before.split()[-3:])),
            found=found,
        )
    else:
        message = _("Expected {what} at the start, found {found}.", what=wanted, found=found)
    opens = error.token in OPENERS or error.token.type in ("WHO", "RANKED", "_AT_THE_END")
    if opens and before.endswith((" or", " and")):
        return sentences(message, _("Put that part in brackets."))
    for word in reversed(before.replace("(", " ").split()):
        if word in OPENERS:
            break
        if nearest := get_close_matches(word, OPENERS, n=1, cutoff=0.7):
            return sentences(
                message,
                _("Did you mean {word} for {typed}?", word=repr(nearest[0]), typed=repr(word)),
            )
    return message
