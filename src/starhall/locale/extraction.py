"""Babel's extractors, with each message written out as its whole sentences.

`babel.toml` names them, for `pybabel extract -F babel.toml -o starhall.pot src`.
"""

import ast
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from jinja2 import Environment, nodes

from starhall.locale.forms import by_number, for_person

Found = tuple[int, str, tuple[str | None, ...], list[str]]
"""A line number, the function called, its arguments, and comments for translators."""

FUNCTIONS = ("_", "N_", "gettext", "ngettext", "pgettext", "says")
WORDING = ("text", "lead", "test")
"""The attributes of a card's word. They need no mark, since mypyc allows no call there."""


class Use(NamedTuple):
    """A message in the source."""

    line: int
    function: str
    texts: tuple[str | None, ...]
    """The arguments without a name. One that is no literal string is None."""
    values: frozenset[str] | None
    """The names of the others, where they can be known."""


def uses_in_python(source: str | bytes) -> Iterator[Use]:
    """The calls in a module, and the wording in its classes."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in FUNCTIONS:
                texts = _strings(node.args)
                named = frozenset(each.arg or "" for each in node.keywords)
                yield Use(node.lineno, name, texts, None if name == "N_" or "" in named else named)
            case ast.ClassDef():
                yield from _wording(node)


def _wording(node: ast.ClassDef) -> Iterator[Use]:
    for statement in node.body:
        match statement:
            case ast.Assign([*_, ast.Name(name)], ast.Constant(str(text))) | ast.AnnAssign(
                ast.Name(name), _, ast.Constant(str(text))
            ) if name.split("_")[-1] in WORDING:
                yield Use(statement.lineno, "N_", (text,), None)


def uses_in_template(source: str) -> Iterator[Use]:
    """The calls in a template, its `trans` blocks among them."""
    environment = Environment(extensions=["jinja2.ext.i18n"], autoescape=True)
    environment.policies["ext.i18n.trimmed"] = True
    for call in environment.parse(source).find_all(nodes.Call):
        name = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
        if name in FUNCTIONS:
            named = None if call.dyn_kwargs else frozenset(each.key for each in call.kwargs)
            yield Use(call.lineno, name, _strings(call.args), named)


def _strings(arguments: Iterable[object]) -> tuple[str | None, ...]:
    values = (getattr(each, "value", None) for each in arguments)
    return tuple(value if isinstance(value, str) else None for value in values)


def _entries(use: Use) -> Iterator[Found]:
    if use.function == "ngettext":
        yield use.line, use.function, use.texts, []
        return
    context = use.texts[:1] if use.function == "pgettext" else ()
    for message in filter(None, use.texts[len(context) : len(context) + 1]):
        for whole in dict.fromkeys(for_person(message, you) for you in (True, False)):
            one, many, count = by_number(whole)
            called = f"{'n' * bool(count)}{'p' * len(context)}gettext"
            yield use.line, called, (*context, one, many, None), []


def python(file: IO[bytes], *_settings: object, **_options: object) -> Iterator[Found]:
    """The messages of a module."""
    for use in sorted(uses_in_python(file.read()), key=lambda use: use.line):
        yield from _entries(use)


def jinja(file: IO[bytes], *_settings: object, **_options: object) -> Iterator[Found]:
    """The messages of a template."""
    for use in uses_in_template(file.read().decode()):
        yield from _entries(use)
