"""Babel's extractors, with each message written out as its whole sentences.

`babel.toml` names them, for `pybabel extract -F babel.toml -o starhall.pot src`.
"""

import ast
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import IO, Any

from babel.messages.extract import extract_python
from jinja2.ext import babel_extract

from starhall.locale.forms import by_number, for_person

Found = tuple[int, str, tuple[str | None, ...], list[str]]
"""A line number, the function called, its arguments, and comments for translators."""


def _extract(
    extractor: Callable[..., Iterable[Any]],
    file: IO[bytes],
    keywords: Collection[str],
    comment_tags: Collection[str],
    options: Mapping[str, Any],
) -> Iterator[Found]:
    found = extractor(file, dict.fromkeys([*keywords, "says"]), comment_tags, options)
    for line, function, given, comments in found:
        arguments = given if isinstance(given, tuple) else (given,)
        if function in ("ngettext", "npgettext"):
            yield line, function, arguments, comments
            continue
        context = arguments[:1] if function == "pgettext" else ()
        for message in filter(None, arguments[len(context) : len(context) + 1]):
            for whole in dict.fromkeys(for_person(message, you) for you in (True, False)):
                one, many, count = by_number(whole)
                called = f"{'n' * bool(count)}{'p' * len(context)}gettext"
                yield line, called, (*context, one, many, None), comments


def _in_python(file: IO[bytes], *settings: Any) -> Iterator[Any]:
    """Calls, and the wording in the class of a card's word, where mypyc allows no call."""
    source = file.read()
    file.seek(0)
    yield from extract_python(file, *settings)
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    for statement in (statement for node in classes for statement in node.body):
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant(str(text))) | ast.AnnAssign(
                ast.Name(name), _, ast.Constant(str(text))
            ) if name.split("_")[-1] in ("text", "lead", "test"):
                yield statement.lineno, "gettext", text, []


python = partial(_extract, _in_python)
jinja = partial(_extract, babel_extract)
