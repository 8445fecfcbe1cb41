"""What a game's schema says about each value, in a form that readers and writers can walk."""

import ast
import inspect
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

from starhall.effects.parsing import Line
from starhall.engine.errors import unknown
from starhall.locale import either

Kind = Literal["text", "word", "number", "flag", "list", "table", "record", "source", "other"]
"""A `table` has keys of the author's choice, and a `record` the fields of a model."""

SCALARS: dict[object, Kind] = {str: "text", int: "number", bool: "flag"}
LOWER_BOUNDS, UPPER_BOUNDS = ("ge", "min_length"), ("le", "max_length")
NAMES, FIELDS = "name", "editor"
USUAL_MEANINGS = {"name": "What the table calls it.", "copies": "How many the box holds."}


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
        inner = self.parts[-1] if self.parts else self.fields.get(str(path[0]), OTHER)
        if self.kind == "list" and isinstance(path[0], int) and path[0] < len(self.parts):
            inner = self.parts[path[0]]
        return inner.at(*path[1:])

    @property
    def entry(self) -> "Shape | None":
        """If this is a section of a pack, the shape of its components."""
        inner = self.parts[-1] if self.kind == "table" else self
        return inner if inner.at("source").kind == "source" else None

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
            forms = {"any": "an effect", "count": "a count", "test": "a test"}
            lasting = "a lasting effect" if self.line.form == "lasting" else "an instant effect"
            return forms.get(self.line.form, lasting)
        if self.choices:
            return either(self.choices)
        if self.kind == "number":
            return f"a whole number{self._bounds(' from {} to {}', ' from {}', ' up to {}')}"
        if self.kind == "list":
            count = self._bounds(" of {} to {}", " of {} or more", " of up to {}")
            count = f" of {self.low}" if self.low == self.high and self.low else count
            count = f" of {self.low} or {self.high}" if count == " of 1 to 2" else count
            items = list(dict.fromkeys(part.holds() for part in self.parts))
            return f"a list{count}{': ' if items[1:] else ', each '}{', then '.join(items)}"
        if self.kind == "table":
            return f"a table by {self.parts[0].holds()}, each {self.parts[1].holds()}"
        names = {"word": "an id", "flag": "true or false", "source": "a source", "text": "text"}
        return names.get(self.kind, "a table" if self.fields else "a value")

    def _bounds(self, both: str, low: str, high: str) -> str:
        given = [bound for bound in (self.low, self.high) if bound is not None]
        form = both if len(given) == 2 else high if self.low is None else low
        return form.format(*given) if given else ""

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

    def meaning(self, name: str) -> str:
        """Of a record: the help for a field, which is the docstring under it."""
        for model in self.model.__mro__ if self.model else ():
            if issubclass(model, BaseModel) and name in model.__annotations__:
                return _field_docs(model).get(name) or USUAL_MEANINGS.get(name, "")
        return ""


OTHER = Shape("other")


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
