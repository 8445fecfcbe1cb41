"""Finds the messages in modules and templates."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from jinja2 import Environment, nodes

from starhall.draw.prose import Prose

FUNCTIONS = ("_", "N_", "gettext", "pgettext", "prose", "says")
WORDING = ("text", "lead", "test")
"""The attributes of a card's word. They need no mark, since mypyc allows no call there."""

_TEMPLATES = Environment(extensions=["jinja2.ext.i18n", Prose], autoescape=True)
_TEMPLATES.policies["ext.i18n.trimmed"] = True


class Use(NamedTuple):
    """A message in the source. One that is no literal string is empty."""

    line: int
    function: str
    context: str
    message: str
    values: frozenset[str] | None
    """The names of its values, where they can be known."""


def uses_in_python(source: str) -> Iterator[Use]:
    """The calls in a module, and the wording in its classes."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in FUNCTIONS:
                named = {each.arg or "": each.value for each in node.keywords}
                yield _use(node.lineno, name, node.args, named)
            case ast.ClassDef():
                yield from _wording(node)


def _wording(node: ast.ClassDef) -> Iterator[Use]:
    for statement in node.body:
        match statement:
            case ast.Assign([*_, ast.Name(name)], ast.Constant(str(text))) | ast.AnnAssign(
                ast.Name(name), _, ast.Constant(str(text))
            ) if name.split("_")[-1] in WORDING:
                yield Use(statement.lineno, "N_", "", text, None)


def uses_in_template(source: str) -> Iterator[Use]:
    """The calls in a template, its `trans` blocks among them."""
    for call in _TEMPLATES.parse(source).find_all(nodes.Call):
        name = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
        if name in FUNCTIONS:
            named: dict[str, object] = {each.key: each.value for each in call.kwargs}
            yield _use(call.lineno, name, call.args, named | ({"": 0} if call.dyn_kwargs else {}))


def _use(line: int, function: str, given: Iterable[object], named: Mapping[str, object]) -> Use:
    first, second, *_rest = (*map(_literal, given), "", "")
    if function == "N_":
        return Use(line, function, second or _literal(named.get("context")), first, None)
    context, message = (first, second) if function == "pgettext" else ("", first)
    return Use(line, function, context, message, None if "" in named else frozenset(named))


def _literal(node: object) -> str:
    value = getattr(node, "value", None)
    return value if isinstance(value, str) else ""
