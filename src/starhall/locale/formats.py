"""Lists and numbers, as the reader's language writes them."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from babel.dates import format_timedelta
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup, escape

from starhall.locale.languages import conventions, language
from starhall.locale.messages import Pictured, _, html_of, pgettext

MINUTE = 60


def listed(items: Iterable[object]) -> str:
    """`Ada`, `Ada and Bo`, `Ada, Bo and Cy`."""
    return _joined(list(items), partial(format_list, locale=conventions(language())))


def either(items: Iterable[object]) -> str:
    """`Ada`, `Ada or Bo`, `Ada, Bo or Cy`."""
    return _joined(list(items), partial(format_list, style="or", locale=conventions(language())))


def sentences(*texts: str) -> str:
    """Whole sentences one after another, with their icons. Empty ones are left out."""
    return _joined([text for text in texts if text], " ".join)


def _joined(items: list[object], join: Callable[[list[str]], str]) -> str:
    text = join([str(item) for item in items])
    kinds = set(map(type, items))
    if Markup not in kinds and Pictured not in kinds:
        return text
    html = join([str(escape(html_of(item))) for item in items])
    return Markup(html) if Markup in kinds else Pictured(text, html)


def number(value: float, decimals: int = 0) -> str:
    """`12,000`, or `2.5` with one decimal."""
    pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
    return format_decimal(value, pattern, conventions(language()))


def percent(share: float, decimals: int = 0) -> str:
    """`25%` for 0.25, or `25.0%` with one decimal."""
    locale = conventions(language())
    pattern = locale.percent_formats[None].pattern
    return format_percent(share, pattern.replace("0", f"0.{'0' * decimals}".rstrip(".")), locale)


def signed(value: float) -> str:
    """A gain or a loss: `+3`, `0`, `-2.5`."""
    if isinstance(value, int):
        return f"{value:+d}" if value else "0"
    return format_decimal(value, "+0.#;-0.#", conventions(language())) if round(value, 1) else "0"


def ordinal(place: int) -> str:
    """`1st`, `2nd`, `11th`."""
    match conventions(language()).ordinal_form(place):
        case "one":
            return pgettext("ordinal: one", "{n}st", n=place)
        case "two":
            return pgettext("ordinal: two", "{n}nd", n=place)
        case "few":
            return pgettext("ordinal: few", "{n}rd", n=place)
    return pgettext("ordinal: other", "{n}th", n=place)


def ago(then: float) -> str:
    """`3 hours ago`, for a time in seconds since the epoch."""
    passed = time.time() - then
    if passed < MINUTE:
        return _("just now")
    locale = conventions(language())
    return format_timedelta(-int(passed), threshold=1, add_direction=True, locale=locale)


def capital(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it keeps the rest as it is."""
    return text[:1].upper() + text[1:]
