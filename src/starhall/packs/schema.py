"""What every game's pack schema builds on."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from starhall.engine.errors import PackError, quote, unknown
from starhall.locale import _
from starhall.locale.messages import named
from starhall.packs.names import (
    LOCAL_NAMES,
    MOST_LANGUAGES,
    TRANSLATIONS,
    for_reader,
    language_code,
)
from starhall.packs.problems import Problem, from_validation, refusal
from starhall.packs.shapes import LONGEST_NAME, NAMES, Keyword, Shape, context_of, shape_of

FORMAT = 2
"""The newest that can be read. A pack states the oldest that holds it: see `format_of`."""
PRINTED_TEXT = "printed_text"
LONGEST_TEXT = 600
STAND_IN, PRINTED, CUSTOM = "stand-in", "printed", "custom"
SOURCES = ("rulebook", "published", STAND_IN, PRINTED, CUSTOM)
UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")

Content = dict[str, Any]
"""A pack as plain data."""
Faults = Iterator[tuple[str, str]]
"""Keys, such as `planets.nuenus.orbit`, each with what is wrong there."""


class Mark(Enum):
    """Written last in a field's `Annotated`, it says how the field differs from most."""

    SHOWN_ONLY = "the rules never read it"
    ANY_ORDER = "the rules never read the order of its ids"
    FORMAT_2 = "packs of format 1 lack it"


SHOWN_ONLY, ANY_ORDER, FORMAT_2 = Mark.SHOWN_ONLY, Mark.ANY_ORDER, Mark.FORMAT_2


def _check_id(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text) or len(text) > 48:
        raise ValueError(_("an id is up to 48 lower-case letters and digits, joined by hyphens"))
    return text


def _check_text(text: str) -> str:
    if found := UNSHOWABLE.search(text):
        raise ValueError(_("it holds the control character {character}", character=repr(found[0])))
    return text


def _check_source(text: str) -> str:
    kind, _space, address = _check_text(text).strip().partition(" ")
    kind = kind.lower()
    if kind not in SOURCES:
        raise ValueError(unknown("source", text, SOURCES))
    if kind == "published" and not address:
        raise ValueError(_('a published value needs its address: "published example.org/page"'))
    return f"{kind} {address}".strip()


Id = Annotated[str, Keyword(), AfterValidator(_check_id)]
Name = Annotated[
    str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_check_text), SHOWN_ONLY
]
Language = Annotated[str, AfterValidator(language_code)]
Origin = Annotated[str, Field(max_length=300), AfterValidator(_check_source)]


class Model(BaseModel):
    """A table in a pack. Unknown keys are mistakes."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Entry(Model):
    """A component. `source` is one word for all of its values, or a table by field.

    In a table, `rest` covers the fields not named, and `field.N` the Nth item of a list, from 0.
    """

    source: Origin | dict[str, Origin]
    names: Annotated[dict[Language, Name], TRANSLATIONS, SHOWN_ONLY, FORMAT_2] = Field(
        default_factory=dict, max_length=MOST_LANGUAGES
    )

    @model_validator(mode="after")
    def _names_need_a_name(self) -> Self:
        if (
            self.names
            and "name" not in self.__dict__
            and LOCAL_NAMES in shape_of(type(self)).unsourced
        ):
            raise ValueError(_("This has no name, so it takes none in other languages."))
        return self

    @model_validator(mode="after")
    def _each_value_has_a_source(self) -> Self:
        if isinstance(self.source, dict):
            shape = shape_of(type(self))
            fields = [name for name in shape.fields if name != "source"]
            for key in self.source:
                if key.partition(".")[0] not in [*fields, "rest"]:
                    raise ValueError(unknown("field in source", key, [*fields, "rest"]))
            missing = sorted(self.model_fields_set - {*shape.unsourced, *self.source})
            if missing and "rest" not in self.source:
                raise ValueError(_("no source is given for {fields}", fields=", ".join(missing)))
        return self

    @property
    def shown_name(self) -> str:
        """Its `name` for the reader."""
        return _shown_name(type(self), self.__dict__)

    def source_of(self, field: str, item: int | None = None) -> str:
        """Where a value came from: one of `SOURCES`, followed by the address if published."""
        if isinstance(self.source, str):
            return self.source
        keys = (f"{field}.{item}", field, "rest")
        return next((self.source[key] for key in keys if key in self.source), STAND_IN)

    def sources(self) -> list[str]:
        """The kind of source of each value, counting each item of a list."""
        found: list[str] = []
        for field in sorted(self.model_fields_set - {*shape_of(type(self)).unsourced}):
            value = getattr(self, field)
            items = range(len(value)) if isinstance(value, list | tuple) else [None]
            found += [self.source_of(field, item).partition(" ")[0] for item in items]
        return found


class CardLike(Entry):
    """A card, a tile or a space, which may carry the words that are printed on it."""

    printed_text: Annotated[
        str, Field(max_length=LONGEST_TEXT), AfterValidator(_check_text), SHOWN_ONLY, FORMAT_2
    ] = ""
    """Its own words, which the table shows beside ours. They have no effect on play."""


class Pack(Model):
    """The keys that every pack has. A game's schema adds its components."""

    format: Annotated[int, Field(ge=1)] = 1
    game: str
    name: Name
    version: Annotated[int, Field(ge=1, le=999_999)] = 1

    def faults(self) -> Faults:
        """Each way in which components that are valid alone do not fit together."""
        yield from ()

    @classmethod
    def checked(cls, content: Mapping[str, Any], where: str = "") -> Self:
        """The pack as this schema, or a `PackError` that lists its problems."""
        where = where or _("The pack")
        check_format(content, where)
        pack, problems = cls.examined(content)
        if pack is None or problems:
            raise refusal(where, problems)
        return pack

    @classmethod
    def examined(cls, content: Mapping[str, Any]) -> tuple[Self | None, list[Problem]]:
        """The pack with its `faults`, or else no pack and the problems of single values."""
        try:
            pack = cls.model_validate(content)
        except ValidationError as error:
            return None, from_validation(shape_of(cls), error)
        return pack, [Problem(tuple(key.split(".")), text) for key, text in pack.faults()]

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Every component with its key, such as `aliens.daha-1`."""
        for section, value in self:
            yield from _entries(section, value)

    def source_counts(self) -> Counter[str]:
        """How many of the pack's values come from each kind of source."""
        return Counter(kind for _, entry in self.entries() for kind in entry.sources())


class Counted(Protocol):
    """A card of which a deck may hold several, each with an id of its own."""

    @property
    def copies(self) -> int:
        """How many the deck holds."""


C = TypeVar("C", bound=Counted)


def copy_ids(key: str, card: Counted) -> list[str]:
    """The ids of a card's further copies."""
    return [f"{key}-copy-{number}" for number in range(2, card.copies + 1)]


def with_copies(deck: Mapping[str, C]) -> dict[str, C]:
    """A deck with an id for each of its cards."""
    return {copy: card for key, card in deck.items() for copy in [key, *copy_ids(key, card)]}


def shown_name(shape: Shape, entry: Mapping[str, Any]) -> str:
    """The same as `Entry.shown_name`, for a component as plain data. It may have no name."""
    return _shown_name(shape.model, entry) if shape.model and "name" in entry else ""


def _shown_name(model: type[BaseModel], values: Mapping[str, Any]) -> str:
    """The pack's own for the reader's language comes first. We never translate the box's name."""
    if values.get(LOCAL_NAMES) and (own := for_reader(shape_of(model).local_names(values))):
        return own
    name: str = values["name"]
    source = values.get("source", "")
    if (source if isinstance(source, str) else source.get("name", source.get("rest"))) == PRINTED:
        return name
    return named(context_of(model.__module__, NAMES), name)


def format_of(shape: Shape, content: Mapping[str, Any]) -> int:
    """The oldest format that holds a pack, so that an earlier Starhall reads all that it can."""
    for key, entry in shape.entries(content):
        model = shape.at(*key).model
        fields = model.model_fields if model else {}
        if any(FORMAT_2 in fields[name].metadata for name in entry if name in fields):
            return 2
    return 1


def check_format(content: Mapping[str, Any], where: str) -> None:
    """Refuse a pack from a later release, whose other problems would only mislead."""
    version = content.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise PackError(
            _(
                "{file} has format {format}, which needs a newer Starhall.",
                file=where,
                format=quote(version),
            )
        )


def _entries(key: str, value: object) -> Iterator[tuple[str, Entry]]:
    if isinstance(value, Entry):
        yield key, value
    if isinstance(value, BaseModel | dict):
        for name, inner in dict(value).items():
            yield from _entries(f"{key}.{name}", inner)
