"""Looks a message up and fills in its named placeholders."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any

from markupsafe import Markup

from starhall.locale import grammar
from starhall.locale.catalogues import Key, catalogue
from starhall.locale.forms import by_number, for_person
from starhall.locale.languages import language
from starhall.locale.markup import escaped, filled
from starhall.locale.phrases import Phrase, Pictured, html_of, with_grammar

CONTEXT = "\x04"
"""Between a context and its message, as in gettext's own files."""
MESSAGES_KEPT = 2**15
PHRASES_KEPT = 2**13
_KEEPABLE = frozenset({str, int, Phrase})
_RICH = frozenset({Markup, Pictured})

Values = Mapping[str, Any]


def N_(message: str, context: str = "") -> str:
    """Mark a constant as a message. Pass it to `_` or `Who.says` when there is a reader."""
    return f"{context}{CONTEXT}{message}" if context else message


def _(message: str, /, **values: object) -> str:
    """A message in the reader's language. With a value that is `Markup`, it is `Markup` too."""
    form, count = _uncounted(language(), message)
    if count:
        form = _looked_up(message, values)
    if not isinstance(form, str):
        return form.made(values)
    # A move makes hundreds of messages, and most are done here.
    for value in values.values():
        if type(value) in _RICH:
            return _filled(form, values)
    return form.format_map(values) if values else form


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A message whose English has other meanings elsewhere, such as "Pass"."""
    return _(N_(message, context), **values)


def prose(message: str, /, **values: object) -> Markup:
    """A message that is trusted HTML. Its values are escaped."""
    form = _looked_up(message, values)
    html, given = (form, values) if isinstance(form, str) else form.resolved(values)
    return filled(html, {name: html_of(value) for name, value in given.items()})


def named(context: str, text: str) -> str:
    """Words from a pack or a schema, in the reader's language if a catalogue has them."""
    code = language()
    return _named(code, context, text) if Key(context, text) in catalogue(code) else text


@lru_cache(maxsize=MESSAGES_KEPT)
def _named(code: str, context: str, text: str) -> str:
    form = _prepared(code, catalogue(code).get(Key(context, text)))
    return form if isinstance(form, str) else form.made({})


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


class _Marked:
    """A translation that needs more than its placeholders filled."""

    def __init__(self, text: str, contractions: grammar.Contractions) -> None:
        self._pattern = pattern = grammar.read(text)
        self._contractions = contractions
        self._has_forms = grammar.has_forms(pattern.parts)
        self._has_tags = bool(pattern.tags or pattern.lender)

    def resolved(self, values: Values, form: str = "") -> tuple[str, Values]:
        return grammar.resolved(self._pattern.parts, form, values, self._contractions)

    def made(self, values: Values) -> str:
        if _KEEPABLE.issuperset(map(type, values.values())):
            # Two phrases with one text may have different forms.
            phrases = tuple(id(each) for each in values.values() if type(each) is Phrase)
            return _kept(self, phrases, *values.items())
        return self.phrase(values, partial(self.in_form, values))

    def in_form(self, values: Values, form: str) -> str:
        return _filled(*self.resolved(values, form))

    def phrase(self, values: Values, remake: Callable[[str], str]) -> str:
        if not (self._has_forms or self._has_tags):
            return remake("")
        tags = self._pattern.tags_for(values)
        return with_grammar(remake(""), tags, remake if self._has_forms else None)


@lru_cache(maxsize=PHRASES_KEPT)
def _kept(marked: _Marked, _phrases: tuple[int, ...], *items: tuple[str, object]) -> str:
    """A message without icons, which keeps each form that it is asked for."""
    values = dict(items)
    return marked.phrase(values, cache(partial(marked.in_form, values)))


def _looked_up(message: str, values: Values) -> str | _Marked:
    code = language()
    form, count = _uncounted(code, message)
    if count:
        form, count = _counted(code, message, _size(values[count]))
    # A word of another package may count two things. Untranslated, the second follows English.
    while count and isinstance(form, str):
        forms = by_number(form)
        form = forms.singular if _size(values[count]) == 1 else forms.plural
        count = by_number(form).counted
    return form


@lru_cache(maxsize=MESSAGES_KEPT)
def _uncounted(code: str, message: str) -> tuple[str | _Marked, str]:
    """The translation, or else the name of the value that picks its form."""
    context, _mark, text = message.rpartition(CONTEXT)
    if count := by_number(text).counted:
        return "", count
    return _translated(code, Key(context, text), 1)


@lru_cache(maxsize=MESSAGES_KEPT)
def _counted(code: str, message: str, amount: int) -> tuple[str | _Marked, str]:
    context, _mark, text = message.rpartition(CONTEXT)
    one, many, _count = by_number(text)
    return _translated(code, Key(context, one, many), amount)


def _translated(code: str, key: Key, amount: int) -> tuple[str | _Marked, str]:
    text = catalogue(code).get(key, amount)
    return (
        (_prepared(code, text), "") if key in catalogue(code) else (text, by_number(text).counted)
    )


@lru_cache(maxsize=MESSAGES_KEPT)
def _prepared(code: str, text: str) -> str | _Marked:
    contractions = catalogue(code).contractions
    if grammar.has_marks(text) or grammar.could_contract(text, contractions):
        return _Marked(text, contractions)
    return text


def _size(count: object) -> int:
    """What picks a form. A word in a number's place, such as "any", takes the plural."""
    return abs(count) if isinstance(count, int) else 2


def _filled(text: str, values: Values) -> str:
    if not values:
        return text
    if _RICH.isdisjoint(map(type, values.values())):
        return text.format_map(values)
    html = filled(escaped(text), {name: html_of(value) for name, value in values.items()})
    return html if Markup in map(type, values.values()) else Pictured(text.format_map(values), html)
