"""What a seat knows as a row of small numbers, for learners.

A game's `observation` hook writes named fields one after another. That is their only declaration:
the first sheet of a game notes each name, shape and explanation, and the offsets follow. So a hook
must write the same fields in every position, with empty values where something is absent or secret.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from starhall.engine.audience import knows
from starhall.engine.piles import Card
from starhall.engine.state import State
from starhall.engine.steps import Decision

MOST: Final = 255
"""Numbers are held between 0 and this."""
BINARY: Final = 0
"""The scale of a field that holds only 0 and 1."""
SCORE_SCALE: Final = 100
OUTSIDE: Final = "An observation's value lies outside its field."

Axis = Sequence[object]
"""The labels along one side of a field."""
Noted = tuple[str, int, list[Axis], int, str]
"""A field's name, offset, axes, scale and meaning."""

_NUMBERED: Final[list[Axis]] = [range(first, first + n) for n in range(64) for first in (0, 1)]


def numbered(count: int, first: int = 0) -> Axis:
    """Numbers as labels, from 0 or 1. Making a `range` would cost more than writing its field."""
    return _NUMBERED[2 * count + first] if count < 64 else range(first, first + count)


@final
class Sheet:
    """One observation being written. A `scale` is a number's usual greatest value, by which
    learners get it divided. A negative position stands for none."""

    def __init__(self, state: State, seat: int, size: int, noted: list[Noted] | None) -> None:
        self.seat = seat
        self.seats = numbered(state.game.num_seats)
        """The labels of a field that has one entry a player, the observer's first."""
        self.asked: Decision[Any] | None = state.decision() if state.current_seat == seat else None
        """The decision that the observer owes. Even the kind of a rival's may be a secret."""
        self.data = bytearray(size)
        self.end: i64 = 0
        self._count = state.game.num_seats
        self._noted = noted
        self._prefix = ""

    def turn_to(self, state: State, seat: int) -> None:
        """Go on with another observation of the same game, behind the last."""
        self.seat = seat
        self.asked = state.decision() if state.current_seat == seat else None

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

    def explain(self, meaning: str) -> None:
        """Say what the field that was just written means, for `Field.meaning` and the reference."""
        if self._noted is not None:
            _explain(self._noted, meaning)

    def flag(self, name: str, value: bool) -> None:
        """Yes or no."""
        at = self._claim(name, 1, BINARY, None, None)
        if value:
            self._put(at, 1)

    def number(self, name: str, value: int, scale: int) -> None:
        """One number."""
        at = self._claim(name, 1, scale or 1, None, None)
        if value > 0:
            self._put(at, value)

    def numbers(self, name: str, labels: Axis, values: list[int], scale: int) -> None:
        """A number for each label. Those that the list does not reach are 0."""
        at = self._claim(name, len(labels), scale or 1, None, labels)
        for value in values:
            if value > 0:
                self._put(at, value)
            at += 1

    def choice(self, name: str, labels: Axis, position: int) -> None:
        """One of the labels, or none."""
        start = self._claim(name, len(labels), BINARY, None, labels)
        if position >= 0:
            self._put(start + position, 1)

    def player(self, name: str, seat: int) -> None:
        """One of the players, or none."""
        self.choice(name, self.seats, self.place_of(seat))

    def counts(self, name: str, labels: Axis, positions: list[int], scale: int = 1) -> None:
        """How often each label occurs among things in no order, such as a hand."""
        start = self._claim(name, len(labels), scale or 1, None, labels)
        for position in positions:
            if position >= 0:
                self._put(start + position, self.data[start + position] + 1)

    def grid(self, name: str, rows: Axis, labels: Axis, positions: list[int]) -> None:
        """For each row one of the labels, or none."""
        width: i64 = len(labels)
        start = self._claim(name, len(rows) * width, BINARY, rows, labels)
        for position in positions:
            if position >= 0:
                self._put(start + position, 1)
            start += width

    def bits(self, name: str, labels: Axis, members: i64) -> None:
        """A set of at most 63 labels, given as one bit each."""
        at = self._claim(name, len(labels), BINARY, None, labels)
        while members > 0:
            if members & 1:
                self._put(at, 1)
            members >>= 1
            at += 1

    def _claim(
        self, name: str, size: i64, scale: i64, rows: Axis | None, labels: Axis | None
    ) -> i64:
        start = self.end
        self.end = start + size
        if self._noted is not None:
            self._note(name, start, scale, rows, labels)
        return start

    def _note(
        self, name: str, start: i64, scale: i64, rows: Axis | None, labels: Axis | None
    ) -> None:
        assert self._noted is not None
        axes = [axis for axis in (rows, labels) if axis is not None]
        self._noted.append((self._prefix + name, int(start), axes, int(scale), ""))
        self.data.extend(bytes(self.end - start))

    def _put(self, at: i64, value: int) -> None:
        if at >= self.end:
            raise IndexError(OUTSIDE)
        self.data[at] = value if value < MOST else MOST


def _explain(noted: list[Noted], meaning: str) -> None:
    name, start, axes, scale, before = noted[-1]
    if before:
        raise ValueError(f"The field {name!r} is already explained. Write a field before each.")
    noted[-1] = (name, start, axes, scale, meaning)


@final
class Writer:
    """Fills a game's sheets: the fields that every game has, and then those of its hook."""

    def __init__(
        self, state: State, hook: Callable[[Any, Sheet], None], decisions: list[type], names: Axis
    ) -> None:
        self._hook = hook
        self._decisions = {kind: number for number, kind in enumerate(decisions)}
        self._names = names
        self.noted: list[Noted] = []
        self.size = 0
        self.size = len(self._filled(state, Sheet(state, 0, 0, self.noted)).data)

    def write(self, state: State, seat: int) -> bytearray:
        """What a seat observes, one byte an entry."""
        sheet = self.sheet(state, 1)
        self.add(sheet, state, seat)
        return sheet.data

    def sheet(self, state: State, count: int) -> Sheet:
        """An empty sheet with room for so many observations."""
        return Sheet(state, -1, self.size * count, None)

    def add(self, sheet: Sheet, state: State, seat: int) -> None:
        """Write what a seat observes into the sheet's next row."""
        end = sheet.end + self.size
        sheet.turn_to(state, seat)
        if self._filled(state, sheet).end != end:
            raise IndexError("An observation must have the same fields in every position.")

    def _filled(self, state: State, sheet: Sheet) -> Sheet:
        scores, asked = state.scores(), sheet.asked
        ordered = [scores[sheet.seat_at(place)] for place in range(len(scores))]
        decision = -1 if asked is None else self._decisions.get(type(asked), -1)
        sheet.choice("seat", sheet.seats, sheet.seat)
        sheet.explain("The observer's seat, by its real number.")
        sheet.player("acting", state.current_seat)
        sheet.explain("Who must decide now.")
        sheet.flag("over", state.is_over)
        sheet.explain("Whether the game is over.")
        sheet.numbers("scores", sheet.seats, ordered, SCORE_SCALE)
        sheet.explain("Each player's public score. One below 0 shows as 0.")
        sheet.choice("decision", self._names, decision)
        sheet.explain("The kind of decision that the observer must make now.")
        self._hook(state, sheet)
        return sheet


def action_mask(state: State, seat: int) -> bytearray:
    """A 1 for each action that the seat may take now."""
    mask = bytearray(len(state.game.actions.names))
    if state.current_seat == seat:
        for action in state.legal:
            mask[action] = 1
    return mask
