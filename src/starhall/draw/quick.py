"""Jinja that writes the same text with less work, since drawing is most of what a move costs.

It keeps what imported macros drew, and asks one thing of templates for that: a macro in an imported
file gives the same text for the same arguments. `benchmarks/drawing.py` measures the gain.
"""

import marshal
from collections.abc import Callable, Hashable, Iterator, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef, optimizeconst
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

from starhall.locale import _
from starhall.locale.markup import escaped, trusted
from starhall.locale.phrases import Phrase

MOST_LETTERS_KEPT = 32 * 2**20
ENTRY_LETTERS = 400
LONGEST_KEPT = 12_000
"""A longer drawing seldom comes again, and would push out the parts of which it is made."""
SIMPLE = frozenset({str, int, bool, type(None), Markup, Phrase})
IMPORTED = "is imported"
"""Among the variables of a file whose macros can see only their arguments."""

_keeps = ContextVar("keeps", default=True)


class _Drawings:
    """Two generations. When the newer is full, what was not used during it is dropped."""

    def __init__(self) -> None:
        self.newer: dict[Hashable, str] = {}
        self.older: dict[Hashable, str] = {}
        self._letters = 0

    def keep(self, key: Hashable, text: str) -> None:
        if 2 * self._letters > MOST_LETTERS_KEPT:
            self.older, self.newer, self._letters = self.newer, {}, 0
        self.newer[key] = text
        self._letters += len(text) + ENTRY_LETTERS


_drawings = _Drawings()


@contextmanager
def keeping_nothing() -> Iterator[None]:
    """For a board that is drawn once. What is kept of a drawing holds on to its whole game."""
    token = _keeps.set(False)
    try:
        yield
    finally:
        _keeps.reset(token)


def _key(value: Any) -> Hashable:
    kind: Any = type(value)
    return value if _is_own_key(kind) else marshal.dumps(value, 2)


@cache
def _is_own_key(kind: Any) -> bool:
    """A board, or something that it holds for as long as its game, stands for itself."""
    is_lasting = kind.__module__.startswith("starhall.") and kind.__hash__ is object.__hash__
    return kind in SIMPLE or is_lasting


@lru_cache(maxsize=1024)
def _shape(*kinds: Any) -> tuple[object, bool]:
    """What stands for these types in a key, and whether their values do so for themselves."""
    return object(), all(map(_is_own_key, kinds))


def _keeping(macro: Macro, context: Context) -> Callable[..., str]:
    if IMPORTED not in context.parent:
        return macro

    def draw(*args: Any, **kwargs: Any) -> str:
        given = (*args, *kwargs.values()) if kwargs else args
        # Keys are equal only for arguments that draw alike: 1 is not True, nor text `Markup`.
        shape, is_simple = _shape(*map(type, given))
        try:
            key = (macro, shape, given if is_simple else tuple(map(_key, given)), *kwargs)
        except ValueError:
            return macro(*args, **kwargs)
        text = _drawings.newer.get(key)
        if text is None:
            text = _drawings.older.get(key) or macro(*args, **kwargs)
            if _keeps.get() and len(text) <= LONGEST_KEPT:
                _drawings.keep(key, text)
        return text

    return draw


def _joined(parts: tuple[Any, ...]) -> str:
    """The operator `~`."""
    for part in parts:
        if type(part) is not str and hasattr(part, "__html__"):
            return trusted("".join(map(escaped, parts)))
    return "".join(map(str, parts))


class _Wording(NodeTransformer):
    """Puts in the words of each message that has no values. An environment has one language."""

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        match node:
            case nodes.Call(
                node=nodes.Name(name="_"),
                args=[nodes.Const(value=str(message))],
                kwargs=[],
                dyn_args=None,
                dyn_kwargs=None,
            ):
                # A constant would lose its grammar.
                if type(words := _(message)) is str:
                    return nodes.Const(words, lineno=node.lineno, environment=node.environment)
        return self.generic_visit(node)


class _Generator(CodeGenerator):
    """Leaves out the checks for what no template here uses."""

    _skips_comma = False

    def write(self, x: str) -> None:
        super().write(x.removeprefix(", ") if self._skips_comma else x)
        self._skips_comma = False

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Wording().visit(node), frame)

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        if not (isinstance(macro_ref.node, nodes.Macro) and frame.parent and frame.parent.toplevel):
            super().macro_def(macro_ref, frame)
            return
        self.write("keeping(")
        super().macro_def(macro_ref, frame)
        self.write(", context)")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """`{{ a if b }}` writes nothing by way of an `Undefined`, which is slow to make."""
        for child in node.nodes:
            while isinstance(child, nodes.CondExpr):
                child.expr2 = child.expr2 or nodes.Const("", environment=self.environment)
                child = child.expr2
        super().visit_Output(node, frame)

    @optimizeconst
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """No function that a template calls asks for Jinja's context."""
        self.visit(node.node, frame)
        self.write("(")
        # Jinja puts a comma before each argument, since its own call has one more.
        self._skips_comma = True
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self._skips_comma = False
        self.write(")")

    @optimizeconst
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Jinja finds a dictionary's field only after an exception, and any other in a call."""
        if hasattr(dict, node.attr):
            super().visit_Getattr(node, frame)
            return
        held, found = self.temporary_identifier(), self.temporary_identifier()
        name = repr(node.attr)
        self.write(f"({held}[{name}] if ({held} := ")
        self.visit(node.node, frame)
        self.write(f").__class__ is dict and {name} in {held} ")
        self.write(f"else {found} if ({found} := getattr({held}, {name}, missing)) is not missing ")
        self.write(f"else environment.getattr({held}, {name}))")


class _Template(Template):
    @classmethod
    def _from_namespace(cls, environment: Environment, namespace: Any, globals: Any) -> Template:
        namespace.update(escape=escaped, markup_join=_joined, keeping=_keeping)
        return super()._from_namespace(environment, namespace, globals)

    def make_module(self, vars: Any = None, *args: Any, **kwargs: Any) -> TemplateModule:
        # A file that is imported with the caller's context can see more than its arguments.
        return super().make_module({IMPORTED: True} if vars is None else vars, *args, **kwargs)

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """No template here has globals of its own, which Jinja would look for at each import."""
        return self._module or super()._get_default_module()


class QuickEnvironment(Environment):
    """An environment for templates that are always auto-escaped."""

    code_generator_class = _Generator
    template_class = _Template

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._loaded: dict[object, Template] = {}

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> Template:
        """A template is loaded once, and never checked against its file again."""
        if name not in self._loaded:
            self._loaded[name] = super().get_template(name, parent, globals)
        return self._loaded[name]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A flat copy, where Jinja's own chain is walked at every import."""
        return {**self.globals, **(d or {})}
