"""The marks with which a translation inflects and agrees. docs/translating.md is their manual.

- `[=f]` or `[={card}]`, at the start: this message has the tag `f`, or the tags of a value.
- `[der|acc=den]`: its usual form, and the one for a sentence that asks for `acc`.
- `{card}[acc]`: a value in a form. `*` is the form that was asked for, and `^` adds a capital.
- `[{card}?ein|f=eine]`: words that agree with a value's tags.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from starhall.locale.phrases import NO_TAGS, capital, inflected, restarted, tags_of

Contractions = Mapping[str, Mapping[str, str]]
"""By a word and the one after it, what the two become."""

SAME_FORM, CAPITAL = "*", "^"
_TAGS = re.compile(r"\[=([^\[\]|]+)\]")
_TOKEN = re.compile(
    r"(?P<literal>\{\{|\}\}|\[[^\[\]|{}]*\])"
    r"|\{(?P<name>\w+)(?P<style>[^{}]*)\}(?:\[(?P<asked>[\w*^ ]+)\])?"
    r"|(?P<opening>\[(?:\{(?P<subject>\w+)\}\?)?)"
    r"|(?P<bar>\|(?:(?P<keys>[\w,]+)=)?)"
    r"|(?P<closing>\])"
    r"|(?P<words>[^\[\]|{}]+)"
)
_MARK = re.compile(r"^\[=|\}\[[\w*^ ]+\]|\|[\w,]+=")
_LAST_WORD = re.compile(r"(?<![\w-])(\w+) $")


class MarkError(ValueError):
    """A translation whose braces or marks cannot be read."""


class Slot(NamedTuple):
    """A placeholder. `style` is whatever follows the name within its braces."""

    name: str
    style: str
    form: str
    has_capital: bool


class Choice(NamedTuple):
    """Words that depend on the tags of the value `subject`, or else on the form asked for."""

    subject: str
    usual: "Parts"
    others: tuple[tuple[frozenset[str], "Parts"], ...]


Parts = tuple[str | Slot | Choice, ...]


@dataclass(frozen=True)
class Pattern:
    """A translation, read. `lender` is the value whose tags it takes."""

    parts: Parts
    tags: frozenset[str] = NO_TAGS
    lender: str = ""

    def tags_for(self, values: Mapping[str, Any]) -> frozenset[str]:
        """Its tags, once it is filled in."""
        return self.tags | tags_of(values[self.lender]) if self.lender else self.tags


def has_marks(text: str) -> bool:
    """Whether there is more to it than words and placeholders."""
    return _MARK.search(text) is not None


def read(text: str) -> Pattern:
    """A translation's marks and placeholders."""
    words = head[1].split() if (head := _TAGS.match(text)) else []
    reader = _Reader(text, head.end() if head else 0)
    parts, end = reader.parts(within=False)
    if end is not None:
        raise MarkError("a ] has no [")
    lender = next((word.strip("{}") for word in words if word.startswith("{")), "")
    return Pattern(parts, frozenset(word for word in words if word.isalnum()), lender)


class _Reader:
    def __init__(self, text: str, at: int) -> None:
        self.text, self.at = text, at

    def parts(self, within: bool) -> tuple[Parts, re.Match[str] | None]:
        """What comes before the next bar or bracket of this depth, and that mark."""
        found: list[str | Slot | Choice] = []
        while self.at < len(self.text):
            token = _TOKEN.match(self.text, self.at)
            if token is None:
                raise MarkError("a brace has no partner")
            self.at = token.end()
            if token["closing"] or (token["bar"] and within):
                return tuple(found), token
            if token["name"]:
                asked = token["asked"] or ""
                form = asked.replace(CAPITAL, "").strip()
                found.append(Slot(token["name"], token["style"], form, CAPITAL in asked))
            else:
                found.append(self.choice(token["subject"] or "") if token["opening"] else token[0])
        return tuple(found), None

    def choice(self, subject: str) -> Choice:
        usual, end = self.parts(within=True)
        others = []
        while end is not None and end["bar"]:
            if not end["keys"]:
                raise MarkError("each choice after the first needs a name, as in [der|acc=den]")
            keys = frozenset(end["keys"].split(","))
            parts, end = self.parts(within=True)
            others.append((keys, parts))
        if end is None:
            raise MarkError("a [ has no ]")
        if not others:
            raise MarkError("a pair of brackets holds only one choice")
        return Choice(subject, usual, tuple(others))


def has_forms(parts: Parts) -> bool:
    """Whether it could matter which form is asked for."""
    return any(
        part.form == SAME_FORM
        if isinstance(part, Slot)
        else not part.subject or any(map(has_forms, branches(part)))
        for part in parts
        if not isinstance(part, str)
    )


def branches(choice: Choice) -> list[Parts]:
    """All that a choice may become."""
    return [choice.usual, *(parts for _keys, parts in choice.others)]


def resolved(
    parts: Parts, form: str, values: Mapping[str, Any], contractions: Contractions
) -> tuple[str, dict[str, Any]]:
    """A text without marks for `str.format`, and its values."""
    given: dict[str, Any] = {}
    text, waiting = "", list(reversed(parts))
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            text += part
        elif isinstance(part, Choice):
            known = tags_of(values[part.subject]) if part.subject else (form,)
            fitting = (each for keys, each in part.others if not keys.isdisjoint(known))
            waiting += reversed(next(fitting, part.usual))
        else:
            value = inflected(values[part.name], form if part.form == SAME_FORM else part.form)
            if isinstance(value, str):
                text, value = _contracted(text, value, contractions)
                value = capital(value) if part.has_capital else value
            key = f"v{len(given)}"
            text, given[key] = f"{text}{{{key}{part.style}}}", value
    return text, given


def _contracted(text: str, value: str, contractions: Contractions) -> tuple[str, str]:
    if not text.endswith(" ") or not (
        merged := contractions.get(text[:-1].rpartition(" ")[2].lstrip("(").lower())
    ):
        return text, value
    first, space, _rest = str.partition(value, " ")
    last = _LAST_WORD.search(text)
    if not space or first not in merged or last is None:
        return text, value
    both = capital(merged[first]) if last[1][0].isupper() else merged[first]
    return f"{text[: last.start()]}{both} ", restarted(value, f"{first} ", "")


def could_contract(text: str, contractions: Contractions) -> bool:
    """Whether a word that merges with others stands before a placeholder."""
    return any(word.lower() in contractions for word in re.findall(r"(\w+) \{", text))


def contractions_in(text: str) -> Contractions:
    """From a list such as `de o=do, de a=da`."""
    found: dict[str, dict[str, str]] = {}
    for first, second, both in re.findall(r"(\w+) (\w+)=(\w+)", text):
        found.setdefault(first, {})[second] = both
    return found
