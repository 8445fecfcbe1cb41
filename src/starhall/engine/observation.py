"""What a seat knows as a row of small numbers, for learners.

A game's `observation` hook writes named fields one after another. That is their only declaration:
the first sheet of a game notes each name and shape, and the offsets follow. So a hook must write
the same fields in every position, with empty values where something is absent or secret.
"""

from collections.abc import Sequence
from typing import Any, Final, final

from starhall.engine.audience import knows
from starhall.engine.piles import Card
from starhall.engine.state import State
from starhall.engine.steps import Decision

MOST: Final = 255
"""Numbers are held between 0 and this."""
BINARY: Final = 0
"""The scale of a field that holds only 0 and 1."""
SCORE_SCALE: Final = 100

Axis = Sequence[object]
"""The labels along one side of a field."""
Noted = tuple[str, int, list[Axis], int]
"""A field's name, offset, axes and scale."""


@final
class Sheet:
    """One observation being written. A `scale` is a number's usual greatest value, by which
    learners get it divided. A negative position stands for none."""

    def __init__(self, state: State, seat: int, size: int, noted: list[Noted] | None) -> None:
        self.seat = seat
        self.seats = range(state.game.num_seats)
        """The labels of a field that has one entry a player, the observer's first."""
        self.asked: Decision[Any] | None = state.decision() if state.current_seat == seat else None
        """The decision that the observer owes. Even the kind of a rival's may be a secret."""
        self.data = bytearray(size)
        self.end = 0
        self._count = state.game.num_seats
        self._noted = noted
        self._prefix = ""

    def place_of(self, seat: int) -> int:
        """How many places after the observer a seat sits."""
        return seat if seat < 0 else (seat - self.seat) % self._count

    def seat_at(self, place: int) -> int:
        """The seat that sits so many places after the observer."""
        return (self.seat + place) % self._count

    def known(self, cards: list[Card]) -> list[int]:
        """The faces of those cards that the observer has seen."""
        return [card.face for card in cards if knows(card.known, self.seat)]

    def section(self, name: str, number: int = -1) -> None:
        """Name the fields that follow `NAME.field`, or `NAME-NUMBER.field`."""
        if self._noted is not None:
            self._prefix = f"{name}." if number < 0 else f"{name}-{number}."

    def flag(self, name: str, value: bool) -> None:
        """Yes or no."""
        self._put(self._claim(name, None, None, BINARY), int(value))

    def number(self, name: str, value: int, scale: int) -> None:
        """One number."""
        self._put(self._claim(name, None, None, max(scale, 1)), value)

    def numbers(self, name: str, labels: Axis, values: list[int], scale: int) -> None:
        """A number for each label. Those that the list does not reach are 0."""
        start = self._claim(name, None, labels, max(scale, 1))
        for position, value in enumerate(values):
            self._put(start + position, value)

    def choice(self, name: str, labels: Axis, position: int) -> None:
        """One of the labels, or none."""
        start = self._claim(name, None, labels, BINARY)
        if position >= 0:
            self._put(start + position, 1)

    def player(self, name: str, seat: int) -> None:
        """One of the players, or none."""
        self.choice(name, self.seats, self.place_of(seat))

    def counts(self, name: str, labels: Axis, positions: list[int], scale: int = 1) -> None:
        """How often each label occurs among things in no order, such as a hand."""
        start = self._claim(name, None, labels, max(scale, 1))
        for position in positions:
            if position >= 0:
                self._put(start + position, self.data[start + position] + 1)

    def grid(self, name: str, rows: Axis, labels: Axis, positions: list[int]) -> None:
        """For each row one of the labels, or none."""
        start, width = self._claim(name, rows, labels, BINARY), len(labels)
        for row, position in enumerate(positions):
            if position >= 0:
                self._put(start + row * width + position, 1)

    def bits(self, name: str, labels: Axis, members: int) -> None:
        """A set of the labels, given as one bit each."""
        at = self._claim(name, None, labels, BINARY)
        while members > 0:
            self._put(at, members & 1)
            members >>= 1
            at += 1

    def _claim(self, name: str, rows: Axis | None, labels: Axis | None, scale: int) -> int:
        start = self.end
        self.end += (1 if rows is None else len(rows)) * (1 if labels is None else len(labels))
        if self._noted is not None:
            axes = [axis for axis in (rows, labels) if axis is not None]
            self._noted.append((self._prefix + name, start, axes, scale))
            self.data.extend(bytes(self.end - start))
        return start

    def _put(self, at: int, value: int) -> None:
        if value > 0:
            if at >= self.end:
                raise IndexError("An observation's value lies outside its field.")
            self.data[at] = min(value, MOST)


def write_common(state: State, sheet: Sheet, kinds: dict[type, int], names: Axis) -> None:
    """The fields that every game's observation begins with. `kinds` numbers its decisions."""
    scores = state.scores()
    sheet.choice("seat", sheet.seats, sheet.seat)
    sheet.player("acting", state.current_seat)
    sheet.flag("over", state.is_over)
    ordered = [scores[sheet.seat_at(place)] for place in range(len(scores))]
    sheet.numbers("scores", sheet.seats, ordered, SCORE_SCALE)
    asked = sheet.asked
    sheet.choice("decision", names, -1 if asked is None else kinds.get(type(asked), -1))


def action_mask(state: State, seat: int) -> bytearray:
    """A 1 for each action that the seat may take now."""
    mask = bytearray(len(state.game.actions.names))
    if state.current_seat == seat:
        for action in state.legal:
            mask[action] = 1
    return mask
