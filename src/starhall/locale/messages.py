"""Looks a message up and fills in its named placeholders."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, Self

from markupsafe import Markup

from starhall.locale.forms import Forms, by_number, for_person
from starhall.locale.languages import catalogue, language
from starhall.locale.markup import escaped, filled, trusted


class Pictured(str):
    """Plain words that a page may show with icons. So is a message that has one as a value."""

    html: Markup

    def __new__(cls, text: str, html: str = "") -> Self:
        """`html` is trusted markup that says the same."""
        made = str.__new__(cls, text)
        made.html = trusted(html or escaped(text))
        return made


_RICH = frozenset({Markup, Pictured})


def html_of(value: object) -> object:
    """A value for `Markup.format`, which escapes all that is not markup."""
    return value.html if isinstance(value, Pictured) else value


def N_(message: str) -> str:
    """Mark a constant as a message. Pass it to `_` or `Who.says` when there is a reader."""
    return message


def _(message: str, /, **values: object) -> str:
    """A message in the reader's language. With a value that is `Markup`, it is `Markup` too."""
    form, count = _uncounted(catalogue(language()), message, "")
    if count:
        form = _looked_up(message, values)
    # A move makes hundreds of messages, and most are done here.
    for value in values.values():
        if type(value) in _RICH:
            return _filled(form, values)
    return form.format_map(values) if values else form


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
    form, count = _uncounted(known, message, context)
    if not count:
        return form
    forms = _counted(known, message, context, _size(values[count]))
    # A word of another package may count two things. The second follows English.
    while forms.counted:
        forms = by_number(forms.singular if _size(values[forms.counted]) == 1 else forms.plural)
    return forms.singular


@lru_cache(maxsize=8192)
def _uncounted(known: NullTranslations, message: str, context: str) -> tuple[str, str]:
    """The translation, or else the name of the value that picks its form."""
    if count := by_number(message).counted:
        return "", count
    return known.pgettext(context, message) if context else known.gettext(message), ""


@lru_cache(maxsize=8192)
def _counted(known: NullTranslations, message: str, context: str, amount: int) -> Forms:
    one, many, _count = by_number(message)
    if context:
        return by_number(known.npgettext(context, one, many, amount))
    return by_number(known.ngettext(one, many, amount))


def _size(count: object) -> int:
    """What picks a form. A word in a number's place, such as "any", takes the plural."""
    return abs(count) if isinstance(count, int) else 2


def _filled(text: str, values: Mapping[str, object]) -> str:
    if not values:
        return text
    if _RICH.isdisjoint(map(type, values.values())):
        return text.format_map(values)
    html = filled(escaped(text), {name: html_of(value) for name, value in values.items()})
    return html if Markup in map(type, values.values()) else Pictured(text.format_map(values), html)
