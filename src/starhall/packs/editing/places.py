"""Where a component lies in a pack: `cards.attract`, or `numbers` for a section of one."""

import re
import secrets
from dataclasses import dataclass, replace
from typing import Self

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError, quote, unknown
from starhall.locale import _
from starhall.packs.formats.reading import pack_shape
from starhall.packs.schema import PRINTED_TEXT, Content
from starhall.packs.shapes import Shape

NEW = "_"
"""No id begins with it, so it marks a card that has not been saved yet."""
COPIES = "copies"


@dataclass(frozen=True)
class Place:
    """A component's section and id. Nothing need lie there."""

    game: Definition
    section: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.section}.{self.id}" if self.id else self.section

    @classmethod
    def named(cls, game: Definition, name: str) -> Self:
        """The place with this name. A section's name alone is the section."""
        section, _dot, key = name.partition(".")
        shape = pack_shape(game)
        if section not in shape.sections():
            raise PackError(unknown("section", section, shape.sections()))
        place = cls(game, section, key)
        if place.is_deck:
            fits = bool(re.fullmatch(rf"{NEW}?[a-z0-9]+(-[a-z0-9]+)*", key)) and len(key) <= 48
        else:
            fits = not place.is_single and key in map(str, place.holder.parts[0].choices)
        if key and not fits:
            raise PackError(_("There is no component {name}.", name=quote(name)))
        return place

    @property
    def holder(self) -> Shape:
        """The shape of its section."""
        return pack_shape(self.game).fields[self.section]

    @property
    def shape(self) -> Shape:
        """The shape of a component here."""
        return self.holder.entry or self.holder

    @property
    def is_single(self) -> bool:
        """Whether the section is one component."""
        return self.holder.kind != "table"

    @property
    def is_deck(self) -> bool:
        """Whether its section takes new components."""
        return not self.is_single and not self.holder.parts[0].choices

    @property
    def counts_twins(self) -> bool:
        """Whether each copy of a card is a component, because the schema has no `copies`."""
        fields = self.shape.fields
        return self.is_deck and PRINTED_TEXT in fields and COPIES not in fields

    def at(self, key: str) -> Self:
        """Another place in its section."""
        return replace(self, id=key)

    def fresh(self) -> Self:
        """A place for a new card, which no other editor has."""
        return self.at(NEW + secrets.token_hex(4))

    def entries(self, pack: Content) -> dict[str, Content]:
        """The components of its section, by id."""
        held: Content = pack.get(self.section, {})
        return {"": held} if self.is_single else held

    def entry(self, pack: Content) -> Content | None:
        """What lies here."""
        return self.entries(pack).get(self.id)

    def twins(self, pack: Content) -> list[str]:
        """The ids of the component and its copies."""
        if (own := self.entry(pack)) is None:
            return []
        if not self.counts_twins:
            return [self.id]
        return [key for key, each in self.entries(pack).items() if bare(each) == bare(own)]

    def with_entries(self, pack: Content, entries: dict[str, Content]) -> Content:
        """The pack with these as its section."""
        return pack | {self.section: entries[""] if self.is_single else entries}


def bare(entry: Content) -> Content:
    """A component without its sources."""
    return {name: value for name, value in entry.items() if name != "source"}
