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
PAY: Final = 9  # parts: the costs, then the body. A cost with `equal to` is a PER
REPEAT: Final = 10  # args: how often; parts: body
PER: Final = 11  # args: divisor, cap or 0; parts: count, body
IF: Final = 12  # parts: test, body, and perhaps the other body
NOT: Final = 13  # parts: test
AT_LEAST: Final = 14  # args: bound; parts: count
AT_MOST: Final = 15  # args: bound; parts: count
LIMIT: Final = 16  # args: how often, period; parts: body
WHEN: Final = 17  # args: the group watched, or none for the card's player; parts: trigger, body
# Packs' digests and networks hold these numbers, so a new kind of node goes at the end.
OTHERS: Final = 18  # args: group, pick; parts: the count if the pick ranks, then the body
FROM: Final = 19  # the same, and its body is one aimed verb
END: Final = 20  # parts: body
BY_HAND: Final = 21
ALL_OF: Final = 22  # parts: the tests
ANY_OF: Final = 23  # parts: the tests
EXACTLY: Final = 24  # args: number; parts: count
COMPARE: Final = 25  # args: position in SIGNS; parts: two counts
RANK: Final = 26  # args: MOST or FEWEST; parts: count
ACROSS: Final = 27  # args: group, then MOST, FEWEST or EACH for the sum; parts: count
SEATS: Final = 28  # args: group
POINTS: Final = 29

LASTING: Final = (WHEN, MODIFIER, END)
SIGNS: Final = ("<", "<=", "=", ">=", ">")

# A group of seats, and the pick among them.
RIVALS: Final = 0
PLAYERS: Final = 1
EACH: Final = 0
CHOSEN: Final = 1
MOST: Final = 2
FEWEST: Final = 3
THAT: Final = 4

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
