"""Jinja that keeps what imported macros drew, since drawing is most of what a move costs.

It writes the same text as plain Jinja. It asks one thing of templates: a macro in an imported file
gives the same text for the same arguments. `benchmarks/drawing.py` measures the gain.
"""

import marshal
from collections.abc import Callable, Hashable, Iterator, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from jinja2 import Environment, Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro

MOST_LETTERS_KEPT = 16 * 2**20
ENTRY_LETTERS = 300
PLAIN = frozenset({str, int, type(None)})

_kept: dict[Hashable, str] = {}
_kept_letters = 0
_keeps = ContextVar("keeps", default=True)


@contextmanager
def keeping_nothing() -> Iterator[None]:
    """For a board that is drawn once. What is kept of a drawing holds on to its whole game."""
    token = _keeps.set(False)
    try:
        yield
    finally:
        _keeps.reset(token)


def _key(value: Any) -> Hashable:
    """Equal only for arguments that draw alike: 1 is not True, and text is not `Markup`."""
    kind: Any = type(value)
    # A board, or something that it holds for as long as its game, stands for itself.
    return value if _has_identity(kind) else (marshal.dumps(value, 2),)


@cache
def _has_identity(kind: Any) -> bool:
    return bool(kind.__module__.startswith("starhall.") and kind.__hash__ is object.__hash__)


def _keeping(macro: Macro) -> Callable[..., str]:
    def draw(*args: Any, **kwargs: Any) -> str:
        global _kept_letters
        try:
            given = (*args, *kwargs.values()) if kwargs else args
            parts = [each if type(each) in PLAIN else _key(each) for each in given]
        except ValueError:
            return macro(*args, **kwargs)
        key = (macro, tuple(kwargs), *parts)
        text = _kept.get(key)
        if text is None:
            if not _keeps.get():
                return macro(*args, **kwargs)
            if _kept_letters > MOST_LETTERS_KEPT:
                _kept.clear()
                _kept_letters = 0
            text = _kept[key] = macro(*args, **kwargs)
            _kept_letters += len(text) + ENTRY_LETTERS
        return text

    return draw


class _Template(Template):
    def make_module(self, vars: Any = None, *args: Any, **kwargs: Any) -> TemplateModule:
        module = super().make_module(vars, *args, **kwargs)
        # A file that is imported with the caller's context can see more than its arguments.
        for name in dir(module) if vars is None else ():
            if isinstance(macro := getattr(module, name), Macro):
                setattr(module, name, _keeping(macro))
        return module


class QuickEnvironment(Environment):
    """An environment for templates that are always auto-escaped."""

    template_class = _Template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A flat copy, where Jinja's own chain is walked at every import."""
        return {**self.globals, **(d or {})}
