"""The reader's language."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

from babel import Locale

T = TypeVar("T")

SOURCE = "en_GB"
"""The language of the messages in the source. Its lists have no comma before "and"."""
PSEUDO = "en_XA"
"""For testing: every extracted message, longer and with accents. No menu offers it."""
PSEUDO_CONVENTIONS = "el"
"""Its lists and dates have no word that could be taken for English."""

_language = ContextVar("language", default=SOURCE)

language: Callable[[], str] = _language.get
"""The language in which words are being made. A cache of words needs it in its key."""


@contextmanager
def reading_in(code: str) -> Iterator[None]:
    """Make words in a language, in this task or thread only."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def in_language(code: str, work: Callable[..., T], *arguments: object) -> T:
    """Do work for a reader in another thread or process, which does not know their language."""
    with reading_in(code):
        return work(*arguments)


@cache
def conventions(code: str) -> Locale:
    """How a language writes lists and numbers."""
    return Locale.parse(PSEUDO_CONVENTIONS if code == PSEUDO else code)


def stem_of(code: str) -> str:
    """The language without its region or script."""
    return re.split("[-_@]", code)[0].lower()
