"""A parsed effect: nested tuples, with words at the leaves."""

from typing import Final, NamedTuple

from starhall.effects.words import Word

# What a node is. The comment says what its `args` and `parts` hold.
VERB: Final = 0  # args: the word's own, as for the five below
COST: Final = 1
COUNT: Final = 2
CONDITION: Final = 3
TRIGGER: Final = 4
MODIFIER: Final = 5
SEQUENCE: Final = 6  # parts: the effects
CHOICE: Final = 7  # parts: the options
MAY: Final = 8  # args: how often at most; parts: body
PAY: Final = 9  # parts: the costs, then the body
REPEAT: Final = 10  # args: how often; parts: body
PER: Final = 11  # args: divisor, cap or 0; parts: count, body
IF: Final = 12  # parts: test, body, and perhaps the other body
NOT: Final = 13  # parts: test
AT_LEAST: Final = 14  # args: bound; parts: count
AT_MOST: Final = 15  # args: bound; parts: count
LIMIT: Final = 16  # args: how often, period; parts: body
WHEN: Final = 17  # parts: trigger, body

TURN: Final = 0
ROUND: Final = 1
GAME: Final = 2
PERIODS: Final = ("turn", "round", "game")

ANY: Final = -1000
"""The value of an argument written `any`, or left out where the default is `any`."""
NO_WORD: Final = Word()
MOST_OPTIONS: Final = 6


class Effect(NamedTuple):
    """One node. A leaf has a `word`, and every other node has `NO_WORD`."""

    op: int
    word: Word = NO_WORD
    args: tuple[int, ...] = ()
    parts: tuple["Effect", ...] = ()
