"""How a state's fields are stored. Each is named once, for both saving and restoring.

A game lists them in a `Layout`, with a `Form` for each that says how its value looks in JSON.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from starhall.engine.chance import Source
from starhall.engine.ids import NONE, id_of
from starhall.engine.piles import Card, Pile, restore_cards

Saved = dict[str, Any]
"""Named JSON-ready fields, as a record stores them."""


class Form:
    """A number, a flag or a string, stored as it is. Subclasses store other values."""

    def in_place(self) -> bool:
        """Whether restoring fills the object that a blank state has, instead of making a value."""
        return False

    def save(self, value: Any) -> Any:
        """The value as JSON-ready data that shares nothing with it."""
        return value

    def restore(self, blank: Any, saved: Any) -> Any:
        """The value that `save` wrote. `blank` is what a blank state has there."""
        return saved


PLAIN = Form()


@dataclass(frozen=True)
class Id(Form):
    """A component's number, stored as its id. An `optional` one may be `NONE`, stored as null."""

    ids: Sequence[str]
    optional: bool = False

    def save(self, value: int) -> str | None:
        """The id."""
        return id_of(self.ids, value)

    def restore(self, blank: object, saved: str | None) -> int:
        """The number."""
        return NONE if saved is None and self.optional else self.ids.index(saved)


@dataclass(frozen=True)
class Each(Form):
    """A list whose items have one form."""

    form: Form = PLAIN

    def in_place(self) -> bool:
        """As its items are."""
        return self.form.in_place()

    def save(self, value: list[Any]) -> list[Any]:
        """A new list."""
        return [self.form.save(item) for item in value]

    def restore(self, blank: list[Any], saved: list[Any]) -> list[Any]:
        """A new list. Of players, piles and the like, it needs as many as a blank state has."""
        blanks = blank if self.form.in_place() else [None] * len(saved)
        if len(saved) != len(blanks):
            raise ValueError(f"a list has {len(saved)} entries instead of {len(blanks)}")
        return [self.form.restore(*pair) for pair in zip(blanks, saved, strict=True)]


NUMBERS = Each()


@dataclass(frozen=True)
class Keyed(Form):
    """A list with one item for each key, stored as a dictionary."""

    keys: Sequence[str]
    form: Form = PLAIN

    def in_place(self) -> bool:
        """As its items are."""
        return self.form.in_place()

    def save(self, value: list[Any]) -> Saved:
        """The items by key."""
        return {key: self.form.save(item) for key, item in zip(self.keys, value, strict=True)}

    def restore(self, blank: list[Any], saved: Saved) -> list[Any]:
        """The items in the order of the keys."""
        return Each(self.form).restore(blank, [saved[key] for key in self.keys])


@dataclass(frozen=True)
class Cards(Form):
    """A list of cards that may be secret."""

    source: Source

    def save(self, value: list[Card]) -> list[Saved]:
        """Each card with who has seen it."""
        return [card.save(self.source) for card in value]

    def restore(self, blank: object, saved: list[Saved]) -> list[Card]:
        """The cards."""
        return restore_cards(self.source, saved)


class _WideForm(Form):
    """A number that may be too wide for a reader of JSON, stored as text."""

    def save(self, value: int) -> str:
        return str(value)

    def restore(self, blank: object, saved: str) -> int:
        return int(saved)


WIDE = _WideForm()


class _PileForm(Form):
    def in_place(self) -> bool:
        """A blank state has the object already."""
        return True

    def save(self, value: Pile) -> Saved:
        return value.save()

    def restore(self, blank: Pile, saved: Saved) -> Pile:
        blank.restore(saved)
        return blank


PILE = _PileForm()


@dataclass(frozen=True)
class Custom:
    """A field of a layout that no form fits: functions of the object that owns the field."""

    save: Callable[[Any], object]
    restore: Callable[[Any, Any], object]


@dataclass(frozen=True)
class Added:
    """A field that older records lack. It is left out while it is saved as `usual`."""

    field: Form | tuple[str, Form] | Custom
    usual: object


class Layout(Form):
    """An object's fields, in the order in which they are stored and restored.

    Each keyword is a stored name. Its value is the form of the attribute of that name, or a pair
    of another attribute (which may be dotted) and its form, or a `Custom`. `Added` may wrap any.
    """

    def in_place(self) -> bool:
        """A blank state has the object already."""
        return True

    def __init__(self, **fields: Form | tuple[str, Form] | Custom | Added) -> None:
        self.fields: dict[str, Custom] = {}
        self.usual = {name: it.usual for name, it in fields.items() if isinstance(it, Added)}
        for name, given in fields.items():
            field = given.field if isinstance(given, Added) else given
            place = (name, field) if isinstance(field, Form) else field
            self.fields[name] = place if isinstance(place, Custom) else _attribute(*place)

    def save(self, value: object) -> Saved:
        """The object's fields by their stored names."""
        saved = {name: field.save(value) for name, field in self.fields.items()}
        for name, usual in self.usual.items():
            if saved[name] == usual:
                del saved[name]
        return saved

    def restore(self, blank: Any, saved: Saved) -> Any:
        """Fill the object, and return it."""
        whole = self.usual | saved
        for name, field in self.fields.items():
            field.restore(blank, whole[name])
        return blank


def _attribute(path: str, form: Form) -> Custom:
    read = attrgetter(path)
    parent, _, name = path.rpartition(".")

    def restore(owner: object, saved: object) -> None:
        value = form.restore(read(owner), saved)
        if not form.in_place():
            setattr(attrgetter(parent)(owner) if parent else owner, name, value)

    return Custom(lambda owner: form.save(read(owner)), restore)
