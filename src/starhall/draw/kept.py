"""Keeps the names and phrases that a board asks for again and again, in each language."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from starhall.locale import language

P = ParamSpec("P")
T = TypeVar("T")

MOST_KEPT = 2048


def phrase(function: Callable[P, T]) -> Callable[P, T]:
    """For a function of a few words and numbers."""
    call: Callable[..., T] = function

    @lru_cache(maxsize=MOST_KEPT, typed=True)
    def kept(_language: str, /, *arguments: Any, **named: Any) -> T:
        return call(*arguments, **named)

    return wraps(function)(lambda *arguments, **named: kept(language(), *arguments, **named))


def label(method: Callable[P, T]) -> Callable[P, T]:
    """For a method of a game's labels that takes ids. What it keeps goes when the game does."""
    call: Callable[..., T] = method

    @wraps(method)
    def keeping(labels: Any, *ids: Any, **named: Any) -> T:
        if named:
            return call(labels, *ids, **named)
        key = (method, language(), ids)
        try:
            found: T = labels.kept_words[key]
        except (AttributeError, KeyError):
            kept = vars(labels).setdefault("kept_words", {})
            if len(kept) >= MOST_KEPT:
                kept.clear()
            found = kept[key] = call(labels, *ids)
        return found

    return keeping  # type: ignore[return-value]
