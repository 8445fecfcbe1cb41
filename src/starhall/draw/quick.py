"""Jinja with its hot paths shortened, since drawing is most of what a move costs the server.

It writes the same text as plain Jinja with auto-escaping. It asks one thing of templates: a macro
in an imported file gives the same text for the same arguments.
"""

import marshal
import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import cache
from types import BuiltinMethodType
from typing import Any

from jinja2 import Environment, Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

MOST_LETTERS_KEPT = 16 * 2**20
ENTRY_LETTERS = 300
DICT_ATTRIBUTES = frozenset(dir(dict))
PLAIN = frozenset({str, int, type(None)})

_needs_escaping = re.compile("[&<>'\"]").search
_kept: dict[Hashable, str] = {}
_kept_letters = 0


def _escaped(value: Any) -> Any:
    """Like `escape`, without building the `Markup` that a template would only join."""
    kind: Any = type(value)
    if kind is str:
        return escape(value) if _needs_escaping(value) else value
    if kind is Markup:
        return value
    return str(value) if kind is int or kind is float else escape(value)


def _key(value: Any) -> Hashable:
    """Equal only for arguments that draw alike: 1 is not True, and text is not `Markup`."""
    kind: Any = type(value)
    # A board, or something that it holds for as long as its game, stands for itself.
    return value if _has_identity(kind) else (marshal.dumps(value, 2),)


@cache
def _has_identity(kind: Any) -> bool:
    return bool(kind.__module__.startswith("starhall.") and kind.__hash__ is object.__hash__)


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        global _kept_letters
        kind = type(function)
        if kind is not BuiltinMethodType and not (
            kind is Macro and "is_imported" in vars(function)
        ):
            return super().call(function, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        if kind is BuiltinMethodType:
            return function(*args, **kwargs)
        try:
            given = (*args, *kwargs.values()) if kwargs else args
            parts = [each if type(each) in PLAIN else _key(each) for each in given]
            key = (function, tuple(kwargs), *parts)
        except ValueError:
            return function(self.eval_ctx, *args, **kwargs)
        text = _kept.get(key)
        if text is None:
            if _kept_letters > MOST_LETTERS_KEPT:
                _kept.clear()
                _kept_letters = 0
            text = _kept[key] = function(self.eval_ctx, *args, **kwargs)
            _kept_letters += len(text) + ENTRY_LETTERS
        return text


class _Template(Template):
    @classmethod
    def from_code(cls, *args: Any, **kwargs: Any) -> Template:
        template = super().from_code(*args, **kwargs)
        template.root_render_func.__globals__["escape"] = _escaped
        return template

    def make_module(self, vars: Any = None, *args: Any, **kwargs: Any) -> TemplateModule:
        module = super().make_module(vars, *args, **kwargs)
        # A file that is imported with the caller's context can see more than its arguments.
        for macro in module.__dict__.values() if vars is None else ():
            if isinstance(macro, Macro):
                macro.__dict__["is_imported"] = True
        return module


class QuickEnvironment(Environment):
    """An environment for templates that are always auto-escaped."""

    context_class = _Context
    template_class = _Template

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Read a dictionary's key without first failing to find it as an attribute."""
        if type(obj) is dict and attribute not in DICT_ATTRIBUTES and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A flat copy, where Jinja's own chain is walked at every import."""
        return {**self.globals, **(d or {})}
