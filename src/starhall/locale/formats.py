"""Lists and numbers, as the reader's language writes them."""

import time
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, Literal

from babel.dates import format_timedelta
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup

from starhall.locale.languages import conventions, language
from starhall.locale.markup import escaped, trusted
from starhall.locale.messages import _, pgettext
from starhall.locale.phrases import Pictured, derived, html_of

MINUTE = 60
_TEXT = {str}


def listed(items: Iterable[object]) -> str:
    """`Ada`, `Ada and Bo`, `Ada, Bo and Cy`."""
    return _joined(list(items), partial(_as_list, "standard"))


def either(items: Iterable[object]) -> str:
    """`Ada`, `Ada or Bo`, `Ada, Bo or Cy`."""
    return _joined(list(items), partial(_as_list, "or"))


def sentences(*texts: str) -> str:
    """Whole sentences one after another, with their icons. Empty ones are left out."""
    return _joined([text for text in texts if text], " ".join)


def _as_list(style: Literal["standard", "or"], items: list[str]) -> str:
    return _list_pattern(language(), style, len(items)).format(*items)


@lru_cache(maxsize=256)
def _list_pattern(code: str, style: Literal["standard", "or"], length: int) -> str:
    return format_list([f"{{{at}}}" for at in range(length)], style, conventions(code))


def _joined(items: list[Any], join: Callable[[list[str]], str]) -> str:
    kinds = set(map(type, items))
    if kinds <= _TEXT:
        return join(items) if len(items) > 1 else "".join(items)
    words = (item if isinstance(item, str) else str(item) for item in items)
    return derived(partial(_joined_with_icons, join), *words)


def _joined_with_icons(join: Callable[[list[str]], str], *items: object) -> str:
    kinds, text = set(map(type, items)), join([*map(str, items)])
    if Markup not in kinds and Pictured not in kinds:
        return text
    html = join([escaped(html_of(item)) for item in items])
    return trusted(html) if Markup in kinds else Pictured(text, html)


def number(value: float, decimals: int = 0) -> str:
    """`12,000`, or `2.5` with one decimal."""
    return _number(language(), value, decimals)


@lru_cache(maxsize=1024, typed=True)
def _number(code: str, value: float, decimals: int) -> str:
    pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
    return format_decimal(value, pattern, conventions(code))


def percent(share: float, decimals: int = 0) -> str:
    """`25%` for 0.25, or `25.0%` with one decimal."""
    return _percent(language(), share, decimals)


@lru_cache(maxsize=1024)
def _percent(code: str, share: float, decimals: int) -> str:
    locale = conventions(code)
    pattern = locale.percent_formats[None].pattern
    return format_percent(share, pattern.replace("0", f"0.{'0' * decimals}".rstrip(".")), locale)


def signed(value: float) -> str:
    """A gain or a loss: `+3`, `0`, `-2.5`."""
    if isinstance(value, int):
        return f"{value:+d}" if value else "0"
    return format_decimal(value, "+0.#;-0.#", conventions(language())) if round(value, 1) else "0"


def ordinal(place: int) -> str:
    """`1st`, `2nd`, `11th`."""
    match _ordinal_form(language(), place):
        case "one":
            return pgettext("ordinal: one", "{n}st", n=place)
        case "two":
            return pgettext("ordinal: two", "{n}nd", n=place)
        case "few":
            return pgettext("ordinal: few", "{n}rd", n=place)
    return pgettext("ordinal: other", "{n}th", n=place)


@lru_cache(maxsize=256)
def _ordinal_form(code: str, place: int) -> str:
    return conventions(code).ordinal_form(place)


def ago(then: float) -> str:
    """`3 hours ago`, for a time in seconds since the epoch."""
    passed = time.time() - then
    if passed < MINUTE:
        return _("just now")
    locale = conventions(language())
    return format_timedelta(-int(passed), threshold=1, add_direction=True, locale=locale)
