"""One rule of the English grammar: a run of words and parts, and what it means."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

# Marks, which a reading inherits from its parts until a rule clears them.
YOU = 1
THEY = 2
COMMAND = 4  # a verb as in "gain"
TOLD = 8  # a verb as in "gains"
VERB = 16
COST = 32
IF = 64  # an "if" that a later "otherwise" would belong to
CHOOSE = 128  # a "choose one" that a later "; or" would belong to
VAGUE = 256  # a plural without its number
BARE = 512  # points without a verb
PAY = 1024  # the verb "pay"
UNCOUNTED = 2048  # a thing with neither a number nor an article
VOICE = YOU | THEY | COMMAND | TOLD

NUMBER = "{number}"
"""The terminal for any number. Any other symbol in braces is a category."""

Build = Callable[..., Any]
"""From the values of a rule's parts to its own: one, a list of several, or None. It raises
`ValueError` where the writer should be told why the words mean nothing."""


def same(value: Any) -> Any:
    """The value of a rule's only part."""
    return value


@dataclass(frozen=True, eq=False)
class Rule:
    """`liberties` is 0 for what the table prints. Readings with the fewest are the ones meant."""

    category: str
    symbols: tuple[str, ...]
    build: Build = same
    liberties: int = 0
    requires: int = 0
    bans: int = 0
    clears: int = 0
    adds: int = 0
    is_verbal: bool = False
    """Whether its first word is a verb, and so marks it COMMAND or TOLD."""
    plurals: int | None = None
    """With more plurals than this, it is VAGUE."""
    lacks_amount: bool = False
    """Whether it is a thing without its number, and so UNCOUNTED unless it follows an article."""

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that a line must have."""
        return frozenset(symbol for symbol in self.symbols if symbol[0] != "{")

    @cached_property
    def parts(self) -> frozenset[str]:
        """The categories within it."""
        return frozenset(self.symbols) - self.words - {NUMBER}

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        """The words that a line must have side by side."""
        return pairs(self.symbols)


def pairs(symbols: Sequence[str]) -> frozenset[tuple[str, str]]:
    """Each two words that follow one another."""
    both = zip(symbols, symbols[1:], strict=False)  # noqa: RUF007
    return frozenset(pair for pair in both if pair[0][0] != "{" != pair[1][0])


def variants(template: str) -> Iterator[str]:
    """Each text that `[this|that|]` allows."""
    pieces = re.split(r"\[([^\]]*)\]", template)
    choices = [piece.split("|") if at % 2 else [piece] for at, piece in enumerate(pieces)]
    return map(" ".join, product(*choices))
