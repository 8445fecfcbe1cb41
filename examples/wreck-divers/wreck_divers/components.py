"""The schema of a pack. Starhall reads, checks, exports and tunes packs by it."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from starhall.kit import Entry, Id, Name, Pack, Tracked, _

MOST_SEATS = 4


class Numbers(Entry):
    """The size of a game."""

    rounds: Annotated[int, Field(ge=1, le=10)]
    row: Annotated[int, Field(ge=1, le=5)]
    """How many cargo cards lie face up."""


class Contract(Entry):
    """A secret buyer for one kind of cargo."""

    name: Name
    bonus: Annotated[int, Field(ge=0, le=9)]
    """Points at the end for each cargo of its kind."""
    copies: Annotated[int, Field(ge=0, le=9)]


class Cargo(Entry):
    """Something to bring up."""

    name: Name
    kind: Id
    """The id of the contract that pays for it."""
    depth: Annotated[int, Field(ge=1, le=20)]
    points: Annotated[int, Field(ge=0, le=30)]
    copies: Annotated[int, Field(ge=0, le=9)]


class Components(Pack):
    """Everything in the box."""

    numbers: Numbers
    contracts: Annotated[dict[Id, Contract], Field(max_length=6)]
    cargo: Annotated[dict[Id, Cargo], Field(max_length=40)]

    def faults(self) -> Iterator[tuple[str, str]]:
        """Each way in which the components do not fit together."""
        for key, cargo in self.cargo.items():
            if cargo.kind not in self.contracts:
                yield f"cargo.{key}.kind", _("there is no contract {id}", id=repr(cargo.kind))
        if sum(contract.copies for contract in self.contracts.values()) < MOST_SEATS:
            yield "contracts", _("{n} players need a contract each", n=MOST_SEATS)
        needed = self.numbers.rounds * MOST_SEATS + self.numbers.row
        if sum(cargo.copies for cargo in self.cargo.values()) < needed:
            yield "cargo", _("the longest game needs {n} cards", n=needed)


TRACKED = (
    Tracked("cargo", taken=("raised.cargo",), offered=("found.cargo",), verb="raised"),
    Tracked("contracts", taken=("signed.contract",), offered=(), verb="held"),
)
