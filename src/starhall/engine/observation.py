"""What a seat knows as a row of small numbers, for learners.

A game's `observation` hook writes named fields one after another. That is their only declaration:
the first sheet of a game notes each name, shape and explanation, and the offsets follow. So a hook
must write the same fields in every position, with empty values where something is absent or secret.

A batch writes on one sheet at every step. A hook may mark a run of fields as a lasting part,
between `changed` and `keep`. That is written again only when what it shows has been replaced.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from starhall.engine.audience import only
from starhall.engine.piles import Card, Pile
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

_NO_PARTS: Final[list[slice]] = []
_NO_BLANKS: Final[list[bytes]] = []
_NUMBERED: Final[list[Axis]] = [tuple(range(one, one + n)) for n in range(128) for one in (0, 1)]


def numbered(count: int, first: int = 0) -> Axis:
    """Numbers as labels, from 0 or 1. Making a `range` would cost more than writing its field."""
    return _NUMBERED[count + count + first] if count < 128 else range(first, first + count)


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
        self._start: i64 = 0
        self._count: i64 = state.game.num_seats
        self._noted = noted
        self._prefix = ""
        self.lasting: list[slice] = _NO_PARTS if noted is None else []
        """Where the lasting parts lie. Only the first sheet of a game notes them."""
        self._blanks = _NO_BLANKS
        self._part = 0
        self._sources: list[object] | None = None
        """What each row's parts were written from, in the order in which a hook names them."""
        self._source = 0
        self._has_moved = False

    def remember(self, lasting: list[slice]) -> None:
        """From now on, leave a lasting part as it is while it has not changed."""
        self._blanks = [bytes(part.stop - part.start) for part in lasting]
        self._sources = []

    def rewind(self) -> None:
        """Go back to the first row. The caller clears all but the lasting parts."""
        self.end = 0
        self._source = 0

    def turn_to(self, state: State, seat: int) -> None:
        """Go on with another observation of the same game, behind the last."""
        self.seat = seat
        self._part = 0
        self._has_moved = self._is_new(seat)
        self.asked = state.decision() if state.current_seat == seat else None

    def place_of(self, seat: int) -> int:
        """How many places after the observer a seat sits."""
        return seat if seat < 0 else self._wrapped(seat - self.seat)

    def seat_at(self, place: int) -> int:
        """The seat that sits so many places after the observer."""
        return self._wrapped(self.seat + place)

    def known(self, cards: list[Card]) -> list[int]:
        """The faces of those cards that the observer has seen."""
        return [card.face for card in cards if card.known & only(self.seat)]

    def section(self, name: str, number: int = -1) -> None:
        """Name the fields that follow `NAME.field`, or `NAME-NUMBER.field`."""
        if self._noted is not None:
            self._prefix = f"{name}." if number < 0 else f"{name}-{number}."

    def explain(self, meaning: str) -> None:
        """Say what the field that was just written means, for `Field.meaning` and the reference."""
        if self._noted is not None:
            _explain(self._noted, meaning)

    def changed(
        self, first: object, second: object = None, third: object = None, fourth: object = None
    ) -> bool:
        """Whether the fields from here to `keep` must be written. They may depend only on the
        rules, the observer's seat and these objects, which play must replace and never change."""
        if self._sources is None:
            return self._begin(True)
        is_new = self._is_new(first) | self._is_new(second)
        return self._begin(is_new | self._is_new(third) | self._is_new(fourth))

    def keep(self) -> None:
        """End the part that `changed` began."""
        if self._noted is not None:
            self.lasting[-1] = slice(self.lasting[-1].start, self.end)

    def flag(self, name: str, value: bool) -> None:
        """Yes or no."""
        at = self._start = self.end
        self.end = at + 1
        if self._noted is not None:
            self._note(name, BINARY, None, None)
        if value:
            self.data[at] = 1

    def number(self, name: str, value: int, scale: int) -> None:
        """One number."""
        at = self._start = self.end
        self.end = at + 1
        if self._noted is not None:
            self._note(name, scale or 1, None, None)
        if value > 0:
            self.data[at] = value if value < MOST else MOST

    def numbers(self, name: str, labels: Axis, values: list[int], scale: int) -> None:
        """A number for each label. Those that the list does not reach are 0."""
        self._open(name, labels, scale or 1)
        data, at, end = self.data, self._start, self.end
        for value in values:
            if value > 0:
                data[_inside(at, end)] = value if value < MOST else MOST
            at += 1

    def choice(self, name: str, labels: Axis, position: i64) -> None:
        """One of the labels, or none."""
        self._open(name, labels, BINARY)
        if position >= 0:
            self.data[_inside(self._start + position, self.end)] = 1

    def player(self, name: str, seat: int) -> None:
        """One of the players, or none."""
        self.choice(name, self.seats, self.place_of(seat))

    def counts(self, name: str, labels: Axis, positions: list[int], scale: int = 1) -> None:
        """How often each label occurs among things in no order, such as a hand."""
        self._open(name, labels, scale or 1)
        if positions:
            self.add_each(positions)

    def zeros(self, name: str, labels: Axis, scale: int = 1) -> None:
        """A number for each label, which is 0 until it is added to. That spares making a list."""
        self._open(name, labels, scale or 1)

    def add(self, position: i64, amount: int = 1) -> None:
        """Add to a number of the field that was just written."""
        if position >= 0 and amount > 0:
            data, at = self.data, _inside(self._start + position, self.end)
            total = data[at] + amount
            data[at] = total if total < MOST else MOST

    def add_each(self, positions: list[int]) -> None:
        """Count more things in that field."""
        data, start, end = self.data, self._start, self.end
        for each in positions:
            position: i64 = each
            if position >= 0:
                at = _inside(start + position, end)
                before = data[at]
                if before < MOST:
                    data[at] = before + 1

    def add_known(self, cards: list[Card]) -> None:
        """Count there the faces of those cards that the observer has seen."""
        observer = only(self.seat)
        for card in cards:
            if card.known & observer:
                self.add(card.face)

    def sizes(self, name: str, labels: Axis, piles: list[Pile], scale: int) -> None:
        """How many cards are in the pile of each label. It is a lasting part of its own."""
        count, is_new = len(labels), False
        for at in range(count):
            is_new |= self._is_new(piles[at].layers)
        if self._begin(is_new):
            self.zeros(name, labels, scale)
            for at in range(count):
                self.add(at, piles[at].size())
            self.keep()

    def grid(self, name: str, rows: Axis, labels: Axis, positions: list[int]) -> None:
        """For each row one of the labels, or none."""
        width: i64 = len(labels)
        start = self._start = self.end
        end = self.end = start + len(rows) * width
        if self._noted is not None:
            self._note(name, BINARY, rows, labels)
        data = self.data
        for each in positions:
            position: i64 = each
            if position >= 0:
                data[_inside(start + position, end)] = 1
            start += width

    def bits(self, name: str, labels: Axis, members: i64) -> None:
        """A set of at most 63 labels, given as one bit each."""
        self._open(name, labels, BINARY)
        while members > 0:
            lowest = members & -members
            self.data[_inside(self._start + int(lowest).bit_length() - 1, self.end)] = 1
            members ^= lowest

    def _is_new(self, source: object) -> bool:
        sources, at = self._sources, self._source
        if sources is None:
            return True
        self._source = at + 1
        if at == len(sources):
            sources.append(source)
        elif sources[at] is source:
            return False
        sources[at] = source
        return True

    def _begin(self, is_new: bool) -> bool:
        """Clear the next lasting part, or pass over it."""
        if self._sources is None:
            if self._noted is not None:
                self.lasting.append(slice(self.end, self.end))
            return True
        blank = self._blanks[self._part]
        self._part += 1
        if is_new or self._has_moved:
            self.data[self.end : self.end + len(blank)] = blank
            return True
        self.end += len(blank)
        return False

    def _wrapped(self, number: i64) -> i64:
        """The remainder by the number of seats. Dividing is slow."""
        while number < 0:
            number += self._count
        while number >= self._count:
            number -= self._count
        return number

    def _open(self, name: str, labels: Axis, scale: int) -> None:
        self._start = self.end
        self.end += len(labels)
        if self._noted is not None:
            self._note(name, scale, None, labels)

    def _note(self, name: str, scale: int, rows: Axis | None, labels: Axis | None) -> None:
        assert self._noted is not None
        axes = [axis for axis in (rows, labels) if axis is not None]
        self._noted.append((self._prefix + name, int(self._start), axes, scale, ""))
        self.data.extend(bytes(self.end - self._start))


def _inside(at: i64, end: i64) -> i64:
    if at >= end:
        _spill()
    return at


def _spill() -> None:
    """Apart, so that the compiler finds `_inside` short enough to inline."""
    raise IndexError(OUTSIDE)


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
        self.lasting = _NO_PARTS
        first = self._filled(state, Sheet(state, 0, 0, self.noted))
        self.size, self.lasting = len(first.data), first.lasting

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
        decision = -1 if asked is None else self._decisions.get(type(asked), -1)
        sheet.choice("seat", sheet.seats, sheet.seat)
        sheet.explain("The observer's seat, by its real number.")
        sheet.player("acting", state.current_seat)
        sheet.explain("Who must decide now.")
        sheet.flag("over", state.is_over)
        sheet.explain("Whether the game is over.")
        sheet.zeros("scores", sheet.seats, SCORE_SCALE)
        sheet.explain("Each player's public score. One below 0 shows as 0.")
        for seat, score in enumerate(scores):
            sheet.add(sheet.place_of(seat), score)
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
