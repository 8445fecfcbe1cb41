"""A tally counts dice by face in one number, since listing dice actions is most of a playout."""

from typing import Final

from mypy_extensions import i64

BITS: Final = 5
MOST: Final = (1 << BITS) - 1


def one_die(face: i64) -> i64:
    """The tally of a single die. Tallies add and subtract."""
    return 1 << (face * BITS)


def tallied(tally: i64, face: i64) -> i64:
    """How many dice in a tally show a face."""
    return (tally >> (face * BITS)) & MOST
