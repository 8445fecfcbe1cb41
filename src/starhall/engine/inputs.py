"""How a game shows its positions to the value network: numbers, and cards by what they do."""

from typing import TYPE_CHECKING, Final, Generic, TypeVar, final

from mypy_extensions import mypyc_attr

from starhall.engine.lists import NOTHING, holds

if TYPE_CHECKING:
    from starhall.engine.game import Game
    from starhall.engine.state import State

S = TypeVar("S", bound="State")

Terms = dict[str, float]
"""What a component costs and does: how much of each term, such as `effect verb gain`."""

ROUNDING: Final = float(3 << 43)
"""Adding this and taking it away rounds to 256ths. Sums of such numbers are exact in any order."""


class Row:
    """One seat's inputs. They are written over and over in one order, and only changes count."""

    def __init__(self) -> None:
        self.estimate = 0.0
        """The hand-made estimate as log-odds, which the network corrects."""
        self.numbers: list[float] = []
        self.places: list[list[int]] = []
        self.at = 0
        self.place = 0

    def number_changed(self, at: int, change: float) -> None:
        """Called for each number that differs from the last position's."""

    def card_changed(self, place: int, card: int, change: float) -> None:
        """Called for each card that has come to a place, with 1, or has left it, with -1."""

    @final
    def put(self, number: float) -> None:
        """Write the next number."""
        at = self.at
        self.at = at + 1
        if at == len(self.numbers):
            self.numbers.append(0.0)
        rounded = (number + ROUNDING) - ROUNDING
        change = rounded - self.numbers[at]
        if change != 0.0:
            self.numbers[at] = rounded
            self.number_changed(at, change)

    @final
    def count(self, count: int) -> None:
        """Write a whole number."""
        self.put(float(count))

    @final
    def counts(self, counts: list[int]) -> None:
        """Write several. There must be equally many with every pack."""
        for count in counts:
            self.put(float(count))

    @final
    def flag(self, is_set: bool) -> None:
        """Write 1 or 0."""
        self.put(1.0 if is_set else 0.0)

    @final
    def choice(self, options: int, chosen: int) -> None:
        """Write a flag for each of so many options."""
        for option in range(options):
            self.flag(option == chosen)

    @final
    def blanks(self, count: int) -> None:
        """Write so many zeros, where a part of the row does not apply."""
        self.choice(count, -1)

    @final
    def hold(self, cards: list[int]) -> None:
        """Write what lies at the next of `Inputs.places`. A negative number is a gap."""
        place = self.place
        self.place = place + 1
        if place == len(self.places):
            self.places.append(NOTHING)
        if _are_equal(self.places[place], cards):
            return
        arrived = cards.copy()
        for card in self.places[place]:
            if holds(arrived, card):
                arrived.remove(card)
            elif card >= 0:
                self.card_changed(place, card, -1.0)
        for card in arrived:
            if card >= 0:
                self.card_changed(place, card, 1.0)
        self.places[place] = cards.copy()


def _are_equal(these: list[int], those: list[int]) -> bool:
    if len(these) != len(those):
        return False
    for at, card in enumerate(these):  # noqa: SIM110 - a generator is slow when compiled
        if card != those[at]:
            return False
    return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Inputs(Generic[S]):
    """`Definition.inputs` names a subclass, whose rows have one length with every pack and player
    count. This class itself shows `State.features`, and so suits one pack at a time."""

    def __init__(self, game: "Game") -> None:
        self.places: list[list[Terms]] = []
        """For each place that a row holds cards in, the cards that can lie there, by number."""
        self.trust = 1.0
        """How many play-outs of a line tell as much as the network's opinion of it."""
        self.belief = 1.0 if game.is_team else 0.7
        """The share of the network's correction that a search acts on. The line that looks best
        is often the one that the network overrates most."""
        self.softness = 1.0
        """A factor on the log-odds by which a finished game's `evaluate` says how close it was."""

    def write(self, state: S, rows: list[Row], steering: bool) -> None:
        """Fill each seat's row, and set its `estimate`.

        With `Game.puzzle_turns`, a search is `steering` while it compares the steps of a turn.
        Then show the position as if the turn were over, so that the estimate rewards progress.
        """
        for seat, numbers in enumerate(state.features()):
            rows[seat].estimate = numbers[0]
            for number in numbers[1:]:
                rows[seat].put(number)

    def blank(self, before: S, action: int, after: S) -> int:
        """Wipe what an action has rolled from `after`, so that the network learns its average and
        a search need not sample it. Returns how many of the `surprises` no longer matter."""
        return 0

    @final
    def read(self, state: S, rows: list[Row], steering: bool) -> None:
        """`write`, with each estimate made relative to the rivals', and the size of the table."""
        for row in rows:
            row.at = row.place = 0
        self.write(state, rows, steering)
        mean = 0.0
        best = second = -1e9
        for row in rows:
            mean += row.estimate / len(rows)
            second = max(second, min(best, row.estimate))
            best = max(best, row.estimate)
        for row in rows:
            if state.game.is_team:
                row.put(0.0)
            else:
                row.put(row.estimate - (second if row.estimate == best else best))
                row.estimate -= mean
            row.put(row.estimate)
            row.flag(len(rows) > 2)
            row.flag(len(rows) > 3)
