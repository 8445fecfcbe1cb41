"""What a game's schema says about each value, in a form that readers and writers can walk."""

import ast
import inspect
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

from starhall.effects.parsing import Line
from starhall.engine.errors import unknown
from starhall.locale import N_, _, either
from starhall.locale.messages import named
from starhall.packs.names import LOCAL_NAMES, MOST_LANGUAGES, TRANSLATIONS

Kind = Literal[
    "text", "word", "number", "flag", "list", "table", "record", "source", "names", "other"
]
"""A `table` has keys of the author's choice, and a `record` the fields of a model."""

SCALARS: dict[object, Kind] = {str: "text", int: "number", bool: "flag"}
LOWER_BOUNDS, UPPER_BOUNDS = ("ge", "min_length"), ("le", "max_length")
LONGEST_NAME = 60
NAMES, FIELDS = "name", "editor"
USUAL_MEANINGS = {"name": "What the table calls it.", "copies": "How many the box holds."}
LINES = {
    "any": N_("an effect", "holds"),
    "instant": N_("an instant effect", "holds"),
    "lasting": N_("a lasting effect", "holds"),
    "count": N_("a count", "holds"),
    "test": N_("a test", "holds"),
}
KINDS = {
    "word": N_("an id", "holds"),
    "flag": N_("true or false", "holds"),
    "source": N_("a source", "holds"),
    "text": N_("text", "holds"),
    "table": N_("a table", "holds"),
    "names": N_("a name for each language", "holds"),
    "other": N_("a value", "holds"),
}
NUMBERS = (
    N_("a whole number"),
    N_("a whole number from {low}"),
    N_("a whole number up to {high}"),
    N_("a whole number from {low} to {high}"),
)
LISTS = (
    N_("a list"),
    N_("a list of {low} or more"),
    N_("a list of up to {high}"),
    N_("a list of {low} to {high}"),
)
"""Each with no bound, a lower one, an upper one, and both."""


@dataclass(frozen=True)
class Keyword:
    """Marks a string as a word that is read in any letter case, perhaps one of a few."""

    kind: str = ""
    choices: tuple[str, ...] = ()

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, handler(kind))

    def _check(self, word: str) -> str:
        if self.choices and word not in self.choices:
            raise ValueError(unknown(self.kind, word, self.choices))
        return word


@dataclass(frozen=True)
class Shape:
    """The type of one value. `low` and `high` bound a number, or else a length."""

    kind: Kind
    choices: tuple[str | int, ...] = ()
    low: int | None = None
    high: int | None = None
    line: Line | None = None
    parts: tuple["Shape", ...] = ()
    """A list's item, each item of a tuple, or a table's key and value."""
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    model: type[BaseModel] | None = None

    def at(self, *path: object) -> "Shape":
        """The shape of what lies at a key or index, or at several in turn."""
        if not path:
            return self
        if path[0] == LOCAL_NAMES and self.has_names:
            return BY_LANGUAGE.at(*path[1:])
        inner = self.parts[-1] if self.parts else self.fields.get(str(path[0]), OTHER)
        if self.kind == "list" and isinstance(path[0], int) and path[0] < len(self.parts):
            inner = self.parts[path[0]]
        return inner.at(*path[1:])

    @property
    def entry(self) -> "Shape | None":
        """If this is a section of a pack, the shape of its components."""
        inner = self.parts[-1] if self.kind == "table" else self
        return inner if inner.at("source").kind == "source" else None

    @property
    def has_names(self) -> bool:
        """Whether this is a component that takes names by language.

        They are none of its `fields`, since a sheet has a column for each language in use.
        """
        return "name" in self.fields and "source" in self.fields and LOCAL_NAMES not in self.fields

    def local_names(self, entry: Mapping[str, Any]) -> dict[str, str]:
        """Of a component: its names by language."""
        return entry.get(LOCAL_NAMES, {}) if self.has_names else {}

    @property
    def unsourced(self) -> tuple[str, ...]:
        """Of a component: the keys that have no source, and are not counted among its values."""
        labels = ("source", "printed_text")
        return labels if LOCAL_NAMES in self.fields else (*labels, LOCAL_NAMES)

    def sections(self) -> dict[str, "Shape"]:
        """Of a pack: the shape of the components in each section."""
        return {name: shape.entry for name, shape in self.fields.items() if shape.entry}

    def entries(self, content: Mapping[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
        """Of a pack: each component in its content, with its key."""
        for name in self.sections():
            section = content.get(name)
            if isinstance(section, dict) and self.fields[name].kind == "table":
                found = [((name, key), entry) for key, entry in section.items()]
                yield from (pair for pair in found if isinstance(pair[1], dict))
            elif isinstance(section, dict):
                yield (name,), section

    def holds(self) -> str:
        """What may be written here, in a few words."""
        if self.line is not None:
            return _(LINES[self.line.form])
        if self.choices:
            return either(self.choices)
        if self.kind == "number":
            return self._bounded(NUMBERS)
        if self.kind == "list":
            return self._list()
        if self.kind == "table":
            key, item = (part.holds() for part in self.parts)
            return _("a table by {key}, each {item}", key=key, item=item)
        return _(KINDS["table"] if self.fields else KINDS.get(self.kind, KINDS["other"]))

    def _list(self) -> str:
        whole = self._bounded(LISTS)
        if self.low and self.low == self.high:
            whole = _("a list of {n}", n=self.low)
        elif (self.low, self.high) == (1, 2):
            whole = _("a list of 1 or 2")
        items = list(dict.fromkeys(part.holds() for part in self.parts))
        if not items[1:]:
            return _("{list}, each {item}", list=whole, item=items[0])
        in_turn = reduce(lambda a, b: _("{item}, then {next}", item=a, next=b), items)
        return _("{list}: {items}", list=whole, items=in_turn)

    def _bounded(self, messages: tuple[str, str, str, str]) -> str:
        message = messages[(self.low is not None) + 2 * (self.high is not None)]
        return _(message, low=self.low, high=self.high)

    def shown(self, text: str) -> str:
        """Of a record: its summary, or a field's label or meaning, in the reader's language."""
        return named(context_of(self.model.__module__, FIELDS), text) if self.model else text

    def summary(self) -> str:
        """Of a record: its model's docstring, on one line."""
        return " ".join(((self.model and self.model.__doc__) or "").split())

    def explain(self, name: str) -> str:
        """Of a record: what one of its fields holds and means."""
        return f"{self.fields[name].holds()}. {self.meaning(name)}".strip()

    def label(self, name: str) -> str:
        """Of a record: a field's short heading, which is its `title` or else its name in words."""
        info = self.model.model_fields.get(name) if self.model else None
        return (info and info.title) or name.replace("_", " ").capitalize()

    def choice_titles(self) -> dict[str, str]:
        """What a menu calls each choice that is a word, in English. A symbol, as `fe`, is none."""
        words = (each for each in self.choices if isinstance(each, str) and each[2:])
        return {word: word.replace("-", " ").capitalize() for word in words}

    def meaning(self, name: str) -> str:
        """Of a record: the help for a field, which is the docstring under it."""
        for model in self.model.__mro__ if self.model else ():
            if issubclass(model, BaseModel) and name in model.__annotations__:
                return _field_docs(model).get(name) or USUAL_MEANINGS.get(name, "")
        return ""


OTHER = Shape("other")
BY_LANGUAGE = Shape(
    "names", high=MOST_LANGUAGES, parts=(Shape("text"), Shape("text", low=1, high=LONGEST_NAME))
)


@cache
def context_of(module: str, kind: str) -> str:
    """The context in which a game's catalogue holds the `NAMES` or the `FIELDS` of a schema."""
    return f"{module.split('.')[-2:][0]} {kind}"


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    """The shape of a pack's schema, or of any model within it. Its text and source come last."""
    fields = {name: _shape(info.annotation, info) for name, info in model.model_fields.items()}
    if "printed_text" in fields:
        fields["printed_text"] = fields.pop("printed_text")
    if fields.pop("source", None):
        fields["source"] = Shape("source")
    if LOCAL_NAMES in fields and TRANSLATIONS in model.model_fields[LOCAL_NAMES].metadata:
        del fields[LOCAL_NAMES]
    return Shape("record", fields=fields, model=model)


def _shape(annotation: Any, *marks: object) -> Shape:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(inner[0], *inner[1:], *marks)
    if origin in (Union, UnionType):
        others = [each for each in inner if each is not NoneType]
        return _shape(others[0], *marks) if len(others) == 1 else OTHER
    if origin is Literal:
        shape = Shape("number" if isinstance(inner[0], int) else "word", choices=inner)
    elif origin is tuple and ... not in inner:
        shape = Shape("list", low=len(inner), high=len(inner), parts=tuple(map(_shape, inner)))
    elif origin in (list, tuple):
        shape = Shape("list", parts=(_shape(inner[0]),))
    elif origin is dict:
        shape = Shape("table", parts=tuple(map(_shape, inner)))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        shape = shape_of(annotation)
    else:
        shape = Shape(SCALARS.get(annotation, "other"))
    for mark in marks:
        shape = _marked(shape, mark)
    return shape


def _marked(shape: Shape, mark: object) -> Shape:
    if isinstance(mark, FieldInfo):
        for each in mark.metadata:
            shape = _marked(shape, each)
        return shape
    if isinstance(mark, Line):
        return replace(shape, line=mark)
    if isinstance(mark, Keyword):
        return replace(shape, kind="word", choices=mark.choices)
    low = next((getattr(mark, name) for name in LOWER_BOUNDS if hasattr(mark, name)), shape.low)
    high = next((getattr(mark, name) for name in UPPER_BOUNDS if hasattr(mark, name)), shape.high)
    return replace(shape, low=low, high=high)


@cache
def _field_docs(model: type) -> dict[str, str]:
    # Pydantic can collect these too, but would do so at every start.
    try:
        (body,) = ast.parse(textwrap.dedent(inspect.getsource(model))).body
    except (OSError, TypeError, SyntaxError):
        return {}
    docs = {}
    for pair in pairwise(ast.iter_child_nodes(body)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                docs[name] = " ".join(text.split())
    return docs
