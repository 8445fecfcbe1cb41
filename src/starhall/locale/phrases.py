"""Words that remember more than their text: their icons, their gender and their other forms."""

import re
from collections.abc import Callable
from typing import Any, Self

from markupsafe import Markup

from starhall.locale.markup import escaped, trusted

NO_TAGS: frozenset[str] = frozenset()


class Phrase(str):
    """Words that a sentence may ask for their `tags`, or for another form.

    It is the text of the usual form. Whatever treats it as a string makes one without grammar.
    """

    tags = NO_TAGS
    remake: Callable[[str], str] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


class Pictured(Phrase):
    """Plain words that a page may show with icons. So is a message that has one as a value."""

    html: Markup

    def __new__(cls, text: str, html: str = "") -> Self:
        """`html` is trusted markup that says the same."""
        made = str.__new__(cls, text)
        made.html = trusted(html or escaped(text))
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return Pictured, (str(self), str(self.html))


def html_of(value: object) -> object:
    """A value for `Markup.format`, which escapes all that is not markup."""
    return value.html if isinstance(value, Pictured) else value


def with_grammar(text: str, tags: frozenset[str], remake: Callable[[str], str] | None) -> str:
    """The text as a `Phrase`. Markup stays as it is."""
    if isinstance(text, Markup):
        return text
    made = Pictured(str(text), text.html) if isinstance(text, Pictured) else Phrase(text)
    made.tags, made.remake = tags, remake
    return made


def inflected(value: Any, form: str) -> Any:
    """A value in one of its forms, if it has any."""
    if not form:
        return value
    words = value if isinstance(value, str) else str(value)
    return words.remake(form) if isinstance(words, Phrase) and words.remake else value


def tags_of(value: object) -> frozenset[str]:
    """What a sentence may agree with. A whole number's only tag is its digits."""
    if isinstance(value, int):
        return frozenset({str(abs(value))})
    return value.tags if isinstance(value, Phrase) else NO_TAGS


def derived(make: Callable[..., str], *parts: Any) -> str:
    """`make(*parts)`, with the first part's tags. Each of its forms is made from theirs."""
    for part in parts:
        if isinstance(part, Phrase) and (part.tags or part.remake):
            return with_grammar(
                make(*parts),
                tags_of(parts[0]),
                lambda form: make(*(inflected(each, form) for each in parts)),
            )
    return make(*parts)


def capital(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it keeps the rest as it is."""
    return derived(lambda each: restarted(each, each[:1], each[:1].upper()), text)


def restarted(text: str, old: str, new: str) -> str:
    """A text that begins with `old`, with `new` in its place."""
    changed = new + text[len(old) :]
    if not isinstance(text, Pictured):
        return changed
    start = re.compile(f"(^|>){re.escape(escaped(old))}")
    return Pictured(changed, start.sub(lambda at: f"{at[1]}{escaped(new)}", text.html, count=1))
