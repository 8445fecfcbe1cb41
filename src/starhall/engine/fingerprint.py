"""A 60-bit digest of a position, by which a search merges equal ones."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

MASK: Final = (1 << 30) - 1
SPREAD: Final = 0x9E3779B1
STIR: Final = 0x85EBCA6B


@final
@mypyc_attr(acyclic=True)
class Fingerprint:
    """Two 30-bit halves, so that no product overflows and compiled code agrees with Python."""

    def __init__(self) -> None:
        self.low: i64 = 1
        self.high: i64 = 2

    def add(self, number: i64) -> None:
        """Mix in a number of at most 30 bits, which may be negative."""
        low = ((self.low + number + 1) & MASK) * SPREAD
        high = ((self.high ^ number) & MASK) * STIR
        self.low = (low ^ (high >> 29)) & MASK
        self.high = (high + (low >> 31) + 1) & MASK

    def add_wide(self, number: i64) -> None:
        """Mix in a number of at most 60 bits, such as a set with a bit for each member."""
        self.add(number & MASK)
        self.add(number >> 30)

    def add_all(self, numbers: list[int]) -> None:
        """Mix in a list, in its order."""
        self.add(len(numbers))
        for number in numbers:
            self.add(number)

    def value(self) -> int:
        """The digest so far."""
        return int((self.high << 30) | self.low)
