"""A component's names by language, which a pack may give beside its `name`."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from babel.core import get_locale_identifier, parse_locale

from starhall.engine.errors import quote
from starhall.locale import _, language
from starhall.locale.languages import SOURCE, conventions, stem_of

LOCAL_NAMES = "names"
TRANSLATIONS = object()
"""Marks our field. A game's schema may declare `names` again, as a value like any other."""
MOST_LANGUAGES = 30
HEADING = re.compile(r"names?[\s_.:(\uff08\[-]+(\w[\w -]{0,30}?)[\s_)\uff09\]]*", re.IGNORECASE)
"""Of one language's column in a sheet, such as `Name (pt-BR)` or `name de`."""


def language_code(typed: str) -> str:
    """`pt_BR` for `pt-br`. Raises `ValueError` for what names no language."""
    with suppress(ValueError):
        parts = parse_locale("_".join(re.split(r"[\s_-]+", typed.strip())))
        code, known = get_locale_identifier(parts), conventions(SOURCE)
        tables = known.languages, known.territories, known.scripts, known.variants
        is_known = all(not at or at in table for at, table in zip(parts, tables, strict=False))
        if is_known and not {".", "@"} & {*typed}:
            return code
    raise ValueError(
        _(
            "{code} is not the code of a language. Write one such as de, pt or pt-BR.",
            code=quote(typed),
        )
    )


def language_title(code: str) -> str:
    """What the reader calls a language. Its own name would load a locale that is never dropped."""
    known = conventions(language())
    try:
        parts = parse_locale(code)
    except ValueError:
        return code
    tables = known.languages, known.territories, known.scripts, known.variants
    title, *details = (table.get(at, at) for at, table in zip(parts, tables, strict=False) if at)
    return f"{title} ({', '.join(details)})" if details else str(title)


def for_reader(names: Mapping[str, str]) -> str:
    """The name in the reader's language, or else in a related one, or else nothing."""
    return names.get(_nearest(language(), tuple(names)), "")


@lru_cache(maxsize=1024)
def _nearest(reader: str, codes: tuple[str, ...]) -> str:
    """For `pt_BR`, that comes first, then `pt`, and then `pt_PT`."""
    related = [code for code in codes if stem_of(code) == stem_of(reader)]
    return min(related, key=lambda code: (code != reader, len(code)), default="")


def heading_of(code: str) -> str:
    """What stands above a language's names in a sheet."""
    return f"name ({code})"


def as_columns(names: Mapping[str, str]) -> dict[str, str]:
    """A component's names, by their headings."""
    return {heading_of(code): name for code, name in names.items()}


def with_columns(columns: Iterable[str], names: Iterable[Mapping[str, str]]) -> list[str]:
    """A sheet's columns, with one after `name` for each language that these names use."""
    used = list(dict.fromkeys(heading for each in names for heading in as_columns(each)))
    return [each for column in columns for each in [column, *used * (column == "name")]]
