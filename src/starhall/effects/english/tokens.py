"""Cuts a sentence into words, so that the ways of typing one word come out the same."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
SPELLINGS = {
    **{word: str(value) for value, word in enumerate(NUMBERS)},
    "fifteen": "15",
    "twenty": "20",
    "once": "1 time",
    "twice": "2 time",
    "thrice": "3 time",
    "an": "a",
    "the": "",
    "always": "always",
    "are": "is",
    "has": "have",
    "does": "do",
    "cannot": "can not",
    "can't": "can not",
    "don't": "do not",
    "doesn't": "do not",
    "isn't": "is not",
    "aren't": "is not",
    "haven't": "have not",
    "you're": "you is",
    "&": "and",
    "/": "or",
    "!": ".",
    "-": ":",
    "->": ":",
    "→": ":",
    "==": "=",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
}
SYNONYMS = (
    ("point", "vp", "victory point"),
    ("rival", "opponent", "other player", "another player"),
    ("when", "whenever"),
    ("each", "every"),
    ("pay", "spend"),
    ("less", "fewer"),
    ("more", "extra", "additional"),
    ("gain", "get", "receive"),
    ("put", "place"),
    ("swap", "exchange"),
    ("kind", "type"),
    ("begin", "start", "beginning"),
    ("colour", "color"),
    ("recolour", "recolor"),
    ("otherwise", "else"),
    ("anticlockwise", "counterclockwise", "counter clockwise", "anti clockwise"),
)
"""In every game."""
_TYPOGRAPHY = str.maketrans(
    '\u2018\u2019\u2010\u2011\u2013\u2014\u2212\u201c\u201d"\u00ad\u200b', "''-----     "
)
_TOKEN = re.compile(
    r"\{[^{}]*\}(?:'s)?|(?:(?<![\w-])[+-])?[0-9]+(?:\.[0-9]+)?|[^\W\d_]+(?:'[^\W\d_]+)?"
    r"|->|[<>!=]=|(?<!\w)-|-(?!\w)|[^\s'-]"
)
_PLURALS = (
    (re.compile(r"(?<=..)ies$"), "y"),
    (re.compile(r"(?<=ss|sh|ch|[aeiou]x)es$"), ""),
    (re.compile(r"(?<=..)ae$"), "a"),
    (re.compile(r"(?<=.[^sui])s$"), ""),
)


class Word(NamedTuple):
    """One word, number or mark of a line, and where it stands."""

    stem: str
    start: int
    end: int
    is_inflected: bool
    """Whether it was typed as a plural, or in the third person."""
    follows_article: bool = False

    @property
    def is_number(self) -> bool:
        """Whether its stem is a whole number."""
        return self.stem.isascii() and self.stem.removeprefix("-").isdigit()


class Tokeniser:
    """Of each group of synonyms, it gives the words of the first for all."""

    def __init__(self, synonyms: Iterable[Sequence[str]]) -> None:
        self.names: dict[tuple[str, ...], tuple[str, ...]] = {}
        for group in (*SYNONYMS, *synonyms):
            runs = [tuple(word.stem for word in cut(name)) for name in group]
            known = [self.names[run] for run in runs if run in self.names]
            name = known[0] if known else runs[0]
            self.names |= {run: name for run, old in self.names.items() if old in known}
            self.names |= dict.fromkeys(runs, name)
        self.longest = dict(sorted((run[0], len(run)) for run in self.names))

    def words(self, text: str) -> list[Word]:
        """A `{placeholder}` is one word."""
        words, found, at = cut(text), [], 0
        while at < len(words):
            for size in range(self.longest.get(words[at].stem, 0), 0, -1):
                run = words[at : at + size]
                if name := self.names.get(tuple(word.stem for word in run)):
                    is_inflected = any(word.is_inflected for word in run)
                    span = run[0].start, run[-1].end
                    found.append(Word(name[0], *span, is_inflected))
                    found += [Word(stem, *span, False) for stem in name[1:]]
                    at += len(run)
                    break
            else:
                found.append(words[at])
                at += 1
        return found


def cut(text: str) -> list[Word]:
    """The words, before synonyms are looked up."""
    return [
        Word(stem, found.start(), found.end(), is_inflected)
        for found in _TOKEN.finditer(text.translate(_TYPOGRAPHY))
        for stem, is_inflected in _stems(found[0])
    ]


@lru_cache(maxsize=4096)
def _stems(typed: str) -> tuple[tuple[str, bool], ...]:
    word = re.sub(r"(?<=...)iz(?=es?$)", "is", typed.lower().removesuffix("'s"))
    if word in SPELLINGS:
        return tuple((stem, word in ("has", "does")) for stem in SPELLINGS[word].split())
    if re.fullmatch(r"[+-]?[0-9]+", word):
        return ((str(int(word)), False),)
    for ending, singular in _PLURALS:
        if ending.search(word):
            return ((ending.sub(singular, word), True),)
    return ((word, False),)
