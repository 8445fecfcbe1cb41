"""Escaping and filling in as `markupsafe` does them, for the few kinds of value that boards use.

A move does both hundreds of times, and `markupsafe` wraps each part in `Markup` on the way.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup, escape

trusted: Callable[[str], Markup] = partial(str.__new__, Markup)
"""`Markup` of a string."""

_ELABORATE_FIELD = re.compile(r"\{[^{}]*[:!.\[]")


def escaped(value: Any) -> str:
    """A value as HTML, which may be a plain string. Markup stays as it is."""
    kind = type(value)
    if kind is Markup:
        return value  # type: ignore[no-any-return]
    if kind is str:
        if "'" in value or "&" in value or "<" in value or ">" in value or '"' in value:
            return escape(value)
        return value  # type: ignore[no-any-return]
    return str(value) if kind is int or kind is float else escape(value)


def filled(html: str, values: Mapping[str, object]) -> Markup:
    """Trusted HTML, with each value escaped into its named placeholder."""
    if _is_elaborate(html):
        return Markup(html).format_map(values)
    return trusted(str.format_map(html, {name: escaped(value) for name, value in values.items()}))


@lru_cache(maxsize=4096)
def _is_elaborate(html: str) -> bool:
    return _ELABORATE_FIELD.search(html) is not None
