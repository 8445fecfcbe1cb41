"""Looks a message up and fills in its named placeholders."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from markupsafe import Markup, escape

from starhall.locale.forms import by_number, for_person
from starhall.locale.languages import catalogue, language


class Pictured(str):
    """Plain words that a page may show with icons. So is a message that has one as a value."""

    html: Markup

    def __new__(cls, text: str, html: str = "") -> Self:
        """`html` is trusted markup that says the same."""
        made = super().__new__(cls, text)
        made.html = Markup(html) if html else escape(text)
        return made


def html_of(value: object) -> object:
    """A value for `Markup.format`, which escapes all that is not markup."""
    return value.html if isinstance(value, Pictured) else value


def N_(message: str) -> str:
    """Mark a constant as a message. Pass it to `_` or `Who.says` when there is a reader."""
    return message


def _(message: str, /, **values: object) -> str:
    """A message in the reader's language. With a value that is `Markup`, it is `Markup` too."""
    return _filled(_looked_up(message, values), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form of a message for a count, which is its `{n}`."""
    form = catalogue(language()).ngettext(singular, plural, abs(count))
    return _filled(form, {"n": count, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A message whose English has other meanings elsewhere, such as "Pass"."""
    return _filled(_looked_up(message, values, context), values)


@dataclass(frozen=True)
class Who:
    """A player, as one reader knows them."""

    name: str
    is_reader: bool = False

    def says(self, message: str, /, **values: object) -> str:
        """A message about this player, such as `[You pass|{name} passes].`"""
        return _(for_person(message, self.is_reader), name=self.name, **values)

    def __str__(self) -> str:
        """The name or "you", for a list of players. A sentence's subject needs `says`."""
        return pgettext("in a list of players", "you") if self.is_reader else self.name


def _looked_up(message: str, values: Mapping[str, Any], context: str = "") -> str:
    known = catalogue(language())
    one, many, count = by_number(message)
    if not count:
        return known.pgettext(context, one) if context else known.gettext(one)
    amount = _size(values[count])
    form = (
        known.npgettext(context, one, many, amount)
        if context
        else known.ngettext(one, many, amount)
    )
    # A word of another package may count two things. The second follows English.
    while (forms := by_number(form)).counted:
        form = forms.singular if _size(values[forms.counted]) == 1 else forms.plural
    return form


def _size(count: object) -> int:
    """What picks a form. A word in a number's place, such as "any", takes the plural."""
    return abs(count) if isinstance(count, int) else 2


def _filled(text: str, values: Mapping[str, object]) -> str:
    if not values:
        return text
    kinds = set(map(type, values.values()))
    if Markup not in kinds and Pictured not in kinds:
        return text.format_map(values)
    html = escape(text).format_map({name: html_of(value) for name, value in values.items()})
    return html if Markup in kinds else Pictured(text.format_map(values), html)
