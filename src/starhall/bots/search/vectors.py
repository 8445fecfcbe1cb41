"""Short vectors, in the form that compiled code adds up fastest without a library."""

from typing import Final, final

from mypy_extensions import mypyc_attr

LANES: Final = 8


@final
@mypyc_attr(acyclic=True)
class Eight:
    """As fields, numbers stay unboxed; in lists they are ten times slower."""

    def __init__(self, numbers: list[float]) -> None:
        self.a = numbers[0]
        self.b = numbers[1]
        self.c = numbers[2]
        self.d = numbers[3]
        self.e = numbers[4]
        self.f = numbers[5]
        self.g = numbers[6]
        self.h = numbers[7]

    def numbers(self) -> list[float]:
        """As a list."""
        return [self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h]

    def clear(self) -> None:
        """Become zero."""
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0

    def add(self, other: "Eight", times: float) -> None:
        """Add a multiple of another."""
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times

    def add_mix(self, rows: list["Eight"], times: "Eight") -> None:
        """Add a multiple of each of eight rows."""
        self.add(rows[0], times.a)
        self.add(rows[1], times.b)
        self.add(rows[2], times.c)
        self.add(rows[3], times.d)
        self.add(rows[4], times.e)
        self.add(rows[5], times.f)
        self.add(rows[6], times.g)
        self.add(rows[7], times.h)

    def gate(self, amounts: "Eight", signals: "Eight") -> None:
        """Become the amounts, each let through a gate that its signal opens from 0 to 2."""
        self.a = amounts.a * _opening(signals.a)
        self.b = amounts.b * _opening(signals.b)
        self.c = amounts.c * _opening(signals.c)
        self.d = amounts.d * _opening(signals.d)
        self.e = amounts.e * _opening(signals.e)
        self.f = amounts.f * _opening(signals.f)
        self.g = amounts.g * _opening(signals.g)
        self.h = amounts.h * _opening(signals.h)

    def total(self) -> float:
        """The sum of all eight."""
        return self.a + self.b + self.c + self.d + self.e + self.f + self.g + self.h


def _opening(signal: float) -> float:
    return 1.0 + signal / (1.0 + abs(signal))


def vector(numbers: list[float]) -> list[Eight]:
    """A list whose length is a multiple of eight."""
    return [Eight(numbers[at : at + LANES]) for at in range(0, len(numbers), LANES)]


def zeros(length: int) -> list[Eight]:
    """A vector of so many zeros."""
    return vector([0.0] * length)


def add(sums: list[Eight], other: list[Eight], times: float) -> None:
    """Add a multiple of another vector."""
    for at, part in enumerate(sums):
        part.add(other[at], times)


@final
class Matrix:
    """Weights with a row for each input, cut into blocks of eight by eight."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.columns = [
            [
                [Eight(row[column : column + LANES]) for row in rows[first : first + LANES]]
                for first in range(0, len(rows), LANES)
            ]
            for column in range(0, len(rows[0]), LANES)
        ]

    def add_product(self, sums: list[Eight], inputs: list[Eight]) -> None:
        """Add the inputs times this matrix."""
        for column, blocks in enumerate(self.columns):
            part = sums[column]
            for at, block in enumerate(blocks):
                part.add_mix(block, inputs[at])
