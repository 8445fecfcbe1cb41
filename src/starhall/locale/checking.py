"""Whether a translation can stand for its English."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from starhall.locale import grammar
from starhall.locale.grammar import Choice, MarkError, Parts, Slot

COUNTS_TRIED = range(1000)
_MARKUP = re.compile(r"<[/!?a-zA-Z][^<>]*>?|%\(\w+\)s")
_COUNT = re.compile(r"\{(\w+):[^{}|]*\|[^{}|]*\}")
"""A second count, for which a translation picks its words by a mark."""


def fault_in(
    english: Sequence[str], translated: Sequence[str], form_for: Callable[[int], int]
) -> str:
    """What is wrong with a message's forms, if anything. `form_for` picks one for a count."""
    try:
        used = [set(_fields(grammar.read(_COUNT.sub(r"[{\1}?|1=]", e)).parts)) for e in english]
        patterns = [grammar.read(text) for text in translated]
    except MarkError as error:
        return str(error)
    known, shared = set.union(*used), set.intersection(*used)
    names = {name for name, _style in known}
    for at, (text, pattern) in enumerate(zip(translated, patterns, strict=True)):
        given = {*_fields(pattern.parts), *([(pattern.lender, None)] if pattern.lender else [])}
        for name, style in sorted(given, key=str):
            if name not in names or (style is not None and (name, style) not in known):
                return f"{{{name}{style or ''}}} is not in the English"
        needed = shared if known == shared or _is_for_one(at, form_for) else used[-1]
        missing = {name for name, style in needed if style is not None} - _always(pattern.parts)
        if missing:
            return f"{{{min(missing)}}} is missing"
        if set(_MARKUP.findall(text)) != set(_MARKUP.findall(english[-1])):
            return "its HTML tags or %(placeholders)s differ from the English"
        if "%(" in english[-1] and "%" in _MARKUP.sub("", text.replace("%%", "")):
            return "a percent sign must be written as %% here"
    return ""


@lru_cache
def _is_for_one(at: int, form_for: Callable[[int], int]) -> bool:
    """Only such a form may say "a card" and leave the number out."""
    return all(count == 1 for count in COUNTS_TRIED if form_for(count) == at)


def _fields(parts: Parts) -> Iterator[tuple[str, str | None]]:
    """Each value's name and style. One that only picks words has no style."""
    for part in parts:
        if isinstance(part, Slot):
            yield part.name, part.style
        elif isinstance(part, Choice):
            if part.subject:
                yield part.subject, None
            for branch in grammar.branches(part):
                yield from _fields(branch)


def _always(parts: Parts) -> set[str]:
    """The values that every form shows, or chooses its words by."""
    found = {part.name for part in parts if isinstance(part, Slot)}
    for part in parts:
        if isinstance(part, Choice):
            found |= {part.subject} | set.intersection(*map(_always, grammar.branches(part)))
    return found
