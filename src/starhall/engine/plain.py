"""A state whose copy, saved form, search key and secrets all follow from its attributes.

It spares an uncompiled game that work. A compiled game writes them out, for speed.
"""

import hashlib
from collections.abc import Iterator
from copy import copy, deepcopy
from dataclasses import is_dataclass
from typing import Any, ClassVar

from starhall.engine.audience import knows
from starhall.engine.chance import Source
from starhall.engine.fields import attributes
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import Card, Pile, restore_cards
from starhall.engine.state import State

ATOMS = (int, float, str, type(None))
CONTAINERS = "Use a list, a dataclass or a dictionary with string keys."


class Hand(list[Card]):
    """A list of cards that may be secret, with the source that names their faces."""

    def __init__(self, source: Source) -> None:
        super().__init__()
        self.source = source


class PlainState(State):
    """Each attribute that a subclass sets is a field, unless it is the game itself.

    A field is a number, a string, a flag, None, a `Pile`, a `Hand`, or a list, a dictionary with
    string keys or a dataclass of these. A blank state must have each pile, hand and dataclass
    already. Whatever is not in a pile or a hand is public.
    """

    turn_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that last only within a turn. No record holds them, so they are free to change."""

    def copy(self) -> State:
        """A blank state that is given a copy of each field."""
        twin = self.game.blank_state()
        vars(twin).update(_copied(self._fields()))
        return twin

    def save(self) -> dict[str, Any]:
        """The fields that last between turns, under their own names."""
        return {key: _saved(value) for key, value in self._fields(False).items()}

    def restore(self, saved: dict[str, Any]) -> None:
        """Take on what `save` wrote."""
        _fill(self, self._fields(False), saved)

    def save_turn(self) -> dict[str, Any]:
        """The `turn_fields`."""
        return {key: _saved(value) for key, value in self._fields(True).items()}

    def restore_turn(self, saved: dict[str, Any]) -> None:
        """Take on what `save_turn` wrote."""
        _fill(self, self._fields(True), saved)

    def mark(self, digest: Fingerprint) -> None:
        """Every field, less the faces that the seat to act has not seen."""
        known = repr(_known(self._fields(), self.current_seat)).encode()
        digest.add_all(list(hashlib.blake2b(known, digest_size=8).digest()))

    def piles(self) -> list[Pile]:
        """Every pile in the fields."""
        return [part for part in _parts(self._fields()) if isinstance(part, Pile)]

    def hands(self) -> list[list[Card]]:
        """Every hand in the fields."""
        return [part for part in _parts(self._fields()) if isinstance(part, Hand)]

    def _inherited(self) -> set[str]:
        return set(attributes(State(self.game)))

    def _fields(self, within_turn: bool | None = None) -> dict[str, Any]:
        inherited = self._inherited()
        return {
            key: value
            for key, value in vars(self).items()
            if key not in inherited and value is not self.game
            if within_turn in (None, key in self.turn_fields)
        }


def _items(value: Any) -> dict[Any, Any]:
    """What a list, a dictionary or a dataclass holds, by position, key or name."""
    if isinstance(value, list):
        return dict(enumerate(value))
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return value
    if is_dataclass(value):
        return vars(value)
    advice = "Keep cards in a Hand." if isinstance(value, Card) else CONTAINERS
    raise TypeError(f"A PlainState cannot hold {value!r}. {advice}")


def _each(value: Any, change: Any, *more: Any) -> Any:
    """A list of a list's changed items, or a dictionary of those of anything else."""
    changed = {key: change(item, *more) for key, item in _items(value).items()}
    return list(changed.values()) if isinstance(value, list) else changed


def _parts(value: Any) -> Iterator[object]:
    """The piles, hands and dataclasses within a value."""
    if isinstance(value, Pile | Hand) or is_dataclass(value):
        yield value
    if not isinstance(value, (Pile, Hand, *ATOMS)):
        for item in _items(value).values():
            yield from _parts(item)


def _copied(value: Any) -> Any:
    if isinstance(value, ATOMS):
        return value
    if isinstance(value, Pile):
        return value.clone()
    if isinstance(value, Hand):
        return copy(value)
    if not is_dataclass(value):
        return _each(value, _copied)
    twin = copy(value)
    vars(twin).update(_each(value, _copied))
    return twin


def _saved(value: Any) -> Any:
    if isinstance(value, Pile):
        return value.save()
    if isinstance(value, Hand):
        return [card.save(value.source) for card in value]
    return value if isinstance(value, ATOMS) else _each(value, _saved)


def _known(value: Any, seat: int) -> Any:
    if isinstance(value, Pile):
        return value.size()
    if isinstance(value, Hand):
        return [card.face if knows(card.known, seat) else None for card in value]
    return value if isinstance(value, ATOMS) else _each(value, _known, seat)


def _fill(owner: object, blanks: dict[str, Any], saved: dict[str, Any]) -> None:
    vars(owner).update({key: _restored(blank, saved[key]) for key, blank in blanks.items()})


def _restored(blank: Any, saved: Any) -> Any:
    """Piles, hands and dataclasses are filled in place, and other values are made anew."""
    if not list(_parts(blank)):
        return deepcopy(saved)
    if isinstance(blank, Pile):
        blank.restore(saved)
    elif isinstance(blank, Hand):
        blank[:] = restore_cards(blank.source, saved)
    elif is_dataclass(blank):
        _fill(blank, vars(blank), saved)
    else:
        for key, item in _items(blank).items():
            blank[key] = _restored(item, saved[key])
    return blank
