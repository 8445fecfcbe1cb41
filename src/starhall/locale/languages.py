"""The reader's language, and its catalogue."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import TypeVar

from babel import Locale
from babel.support import Translations

T = TypeVar("T")

SOURCE = "en_GB"
"""The language of the messages in the source. Its lists have no comma before "and"."""
DOMAIN = "starhall"
CATALOGUES = Path(__file__).parent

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
def catalogue(code: str) -> NullTranslations:
    """A language's translations. A message that it lacks stays in English."""
    return Translations.load(CATALOGUES, [code], DOMAIN)


@cache
def conventions(code: str) -> Locale:
    """How a language writes lists and numbers."""
    return Locale.parse(code)
