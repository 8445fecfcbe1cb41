"""Reads a line of the notation, or says what was expected in it."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from pkgutil import resolve_name
from typing import Any, Literal

from lark import Lark, Tree, UnexpectedCharacters, UnexpectedToken
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from starhall.effects import tree
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import NUMBER, Vocabulary
from starhall.engine.errors import PackError, quote, unknown

MOST_CHARACTERS = 400
MOST_DEPTH = 8
MOST_WORK = 500
UNCAPPED_COUNT = 20
"""What a `per` without `up-to` is taken to repeat, when a line's work is added up."""
OPENERS = ("may", "pay", "repeat", "per", "if", "once", "when", "always")

Form = Literal["any", "instant", "lasting", "count", "test"]
"""What a line may be. `instant` has no `when` or `always`, and `lasting` has nothing else."""

Branch = Tree[Any]


@lru_cache(maxsize=4096)
def parse(words: Vocabulary | str, line: str, form: Form = "any") -> Effect:
    """The tree of a line. An empty effect does nothing. Raises `PackError`."""
    if len(line) > MOST_CHARACTERS:
        raise PackError(f"An effect has at most {MOST_CHARACTERS} characters, not {len(line)}.")
    vocabulary, text = vocabulary_of(words), _tidy(line)
    try:
        if form == "count":
            return _Reader(vocabulary).phrase(tree.COUNT, _syntax(text, "phrase"))
        if form == "test":
            return _Reader(vocabulary).effect(_syntax(text, "test"), 0)
        if not text:
            return Effect(tree.SEQUENCE)
        effect = _Reader(vocabulary).effect(_syntax(text, "line"), 0)
        _check_lasting(effect, form)
        if _work(effect) > MOST_WORK:
            raise ValueError(f"Its repeats multiply to more than {MOST_WORK} steps.")
    except ValueError as error:
        raise PackError(f"In {quote(line)}: {error}") from error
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
    for typed, meant in (("≥", ">="), ("≤", "<="), ("\u2212", "-"), ("\u2013", "-")):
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


def _expectation(text: str, error: UnexpectedToken) -> str:
    plain = {"WORD": "a word", "NUMBER": "a number", "$END": "the end"}
    names = sorted(
        plain.get(name) or repr(_parser().get_terminal(name).pattern.value)
        for name in error.accepts or error.expected
    )
    ended = error.token.type == "$END"
    before = text if ended else text[: error.token.start_pos].strip()
    where = f"after {' '.join(before.split()[-3:])!r}" if before else "at the start"
    found = "the end" if ended else repr(str(error.token))
    message = f"Expected {' or '.join(names)} {where}, found {found}."
    if error.token in OPENERS and before.endswith((" or", " and")):
        return f"{message} Put that part in brackets."
    for word in reversed(before.replace("(", " ").split()):
        if word in OPENERS:
            break
        if nearest := get_close_matches(word, OPENERS, n=1, cutoff=0.7):
            return f"{message} Did you mean {nearest[0]!r} for {word!r}?"
    return message


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def phrase(self, role: int, branch: Branch) -> Effect:
        return self.vocabulary.read(role, [str(token) for token in branch.children])

    def effect(self, branch: Branch, depth: int) -> Effect:
        if depth > MOST_DEPTH:
            raise ValueError(f"It nests more than {MOST_DEPTH} levels deep.")

        def node(op: int, args: tuple[int, ...], *parts: Branch | Effect | None) -> Effect:
            given = [part for part in parts if part is not None]
            read = [p if isinstance(p, Effect) else self.effect(p, depth + 1) for p in given]
            return Effect(op, tree.NO_WORD, args, tuple(read))

        items: list[Any] = branch.children
        match branch.data:
            case "phrase":
                return self.phrase(tree.VERB, branch)
            case "always":
                return self.phrase(tree.MODIFIER, items[0])
            case "condition":
                return self.phrase(tree.CONDITION, items[0])
            case "sequence" if len(items) == 1:
                return self.effect(items[0], depth + 1)
            case "sequence" | "both":
                return node(tree.SEQUENCE, (), *items)
            case "choice":
                if len(items) > tree.MOST_OPTIONS:
                    raise ValueError(f"A choice has at most {tree.MOST_OPTIONS} options.")
                return node(tree.CHOICE, (), *items)
            case "may":
                return node(tree.MAY, (1,), items[0])
            case "may_repeat":
                return node(tree.MAY, (_number(items[0]),), items[1])
            case "repeat":
                return node(tree.REPEAT, (_number(items[0]),), items[1])
            case "pay":
                costs = [self.phrase(tree.COST, item) for item in items[:-1]]
                return node(tree.PAY, (), *costs, items[-1])
            case "per":
                args = (_number(items[0] or "1"), _number(items[2]) if items[2] else 0)
                return node(tree.PER, args, self.phrase(tree.COUNT, items[1]), items[3])
            case "branch":
                return node(tree.IF, (), *items)
            case "negation":
                return node(tree.NOT, (), items[0])
            case "at_least" | "at_most":
                op = tree.AT_LEAST if branch.data == "at_least" else tree.AT_MOST
                return node(op, (_number(items[1], 0),), self.phrase(tree.COUNT, items[0]))
            case "once":
                return node(tree.LIMIT, (1, _period(items[0])), items[1])
            case "limit":
                return node(tree.LIMIT, (_number(items[0]), _period(items[1])), items[2])
        return node(tree.WHEN, (), self.phrase(tree.TRIGGER, items[0]), items[1])


def _number(token: str, lowest: int = 1) -> int:
    if not lowest <= int(token) <= NUMBER[-1]:
        raise ValueError(f"Expected a number from {lowest} to {NUMBER[-1]}, found {int(token)}.")
    return int(token)


def _period(token: str) -> int:
    if token not in tree.PERIODS:
        raise ValueError(unknown("period", str(token), tree.PERIODS))
    return tree.PERIODS.index(token)


def _check_lasting(effect: Effect, form: Form, nested: bool = False) -> None:
    if effect.op in (tree.WHEN, tree.MODIFIER):
        if nested:
            raise ValueError("'when' and 'always' stand first in their clause, or after an 'if'.")
        if form == "instant":
            raise ValueError("This effect happens once, so it cannot hold 'when' or 'always'.")
    elif effect.op in (tree.SEQUENCE, tree.IF):
        for part in effect.parts[effect.op == tree.IF :]:
            _check_lasting(part, form, nested)
        return
    elif form == "lasting" and not nested:
        raise ValueError("This effect lasts, so each clause starts with 'when' or 'always'.")
    for part in effect.parts:
        _check_lasting(part, form, True)


def _work(effect: Effect) -> int:
    inner = sum(_work(part) for part in effect.parts) + (effect.op == tree.VERB)
    if effect.op == tree.PER:
        return inner * (effect.args[1] or UNCAPPED_COUNT)
    return inner * effect.args[0] if effect.op in (tree.REPEAT, tree.MAY) else inner
