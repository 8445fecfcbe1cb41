"""Reads a line of the notation, or says what was expected in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from pkgutil import resolve_name
from typing import Any

from lark import Lark, UnexpectedCharacters, UnexpectedToken
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from starhall.effects import tree
from starhall.effects.building import Branch, Builder
from starhall.effects.checking import Form as Form
from starhall.effects.checking import check
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary
from starhall.engine.errors import PackError, quote

MOST_CHARACTERS = 400
TYPED = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "\u2212": "-", "\u2013": "-"}
OPENERS = ("may", "pay", "repeat", "per", "if", "once", "when", "always")
TERMINALS = {"WORD": "a word", "NUMBER": "a number", "$END": "the end", "SIGN": "a comparison"}
"""What an error calls them."""


class LineError(PackError):
    """A line that cannot be read. `line[position:end]` is where, and `problem` is why.

    If it has several meanings, `readings` has a line for each that has only that one.
    """

    def __init__(
        self, line: str, problem: str, span: tuple[int, int], readings: Sequence[str] = ()
    ) -> None:
        super().__init__(f"In {quote(line)}: {problem}")
        self.problem = problem
        self.position, self.end = span
        self.readings = list(readings)


@lru_cache(maxsize=4096)
def parse(words: Vocabulary | str, line: str, form: Form = "any") -> Effect:
    """The tree of a line. An empty effect does nothing. Raises `PackError`."""
    if len(line) > MOST_CHARACTERS:
        raise PackError(f"An effect has at most {MOST_CHARACTERS} characters, not {len(line)}.")
    vocabulary, text = vocabulary_of(words), _tidy(line)
    try:
        if form == "count":
            return Builder(vocabulary).phrase(tree.COUNT, _syntax(text, "phrase"))
        if not text and form != "test":
            return Effect(tree.SEQUENCE)
        effect = Builder(vocabulary).effect(_syntax(text, "test" if form == "test" else "line"), 0)
        check(vocabulary, effect, form)
    except ValueError as error:
        raise LineError(line, str(error), (0, len(line))) from error
    return effect


def vocabulary_of(words: Vocabulary | str) -> Vocabulary:
    """A vocabulary, or the one that `module:name` names."""
    found: Vocabulary = resolve_name(words) if isinstance(words, str) else words
    return found


@dataclass(frozen=True)
class Line:
    """Checks a field of a pack: `effect: Annotated[str, Line(WORDS)]`. It stays a string.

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
        effect = parse(self.vocabulary, line, self.form)
        if self.check:
            resolve_name(self.check)(effect)
        return line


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
        advice = " Join effects with 'and' or ';'." if error.char == "," else ""
        raise ValueError(f"{error.char!r} is not part of the notation.{advice}") from error
    except UnexpectedToken as error:
        raise ValueError(_expectation(text, error)) from error


def _terminal(name: str) -> str:
    """A run of several words is left out: "a word" stands for it."""
    if name in TERMINALS:
        return TERMINALS[name]
    terminal = _parser().get_terminal(name)
    return "" if terminal.priority > 1 else repr(terminal.pattern.value)


def _expectation(text: str, error: UnexpectedToken) -> str:
    names = sorted(filter(None, map(_terminal, error.accepts or error.expected))) or [
        "who is meant"
    ]
    ended = error.token.type == "$END"
    before = text if ended else text[: error.token.start_pos].strip()
    where = f"after {' '.join(before.split()[-3:])!r}" if before else "at the start"
    found = "the end" if ended else repr(str(error.token))
    message = f"Expected {' or '.join(names)} {where}, found {found}."
    opens = error.token in OPENERS or error.token.type in ("WHO", "RANKED", "_AT_THE_END")
    if opens and before.endswith((" or", " and")):
        return f"{message} Put that part in brackets."
    for word in reversed(before.replace("(", " ").split()):
        if word in OPENERS:
            break
        if nearest := get_close_matches(word, OPENERS, n=1, cutoff=0.7):
            return f"{message} Did you mean {nearest[0]!r} for {word!r}?"
    return message
