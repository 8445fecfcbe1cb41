"""Starhall's own addition to the rulebook. No box prints these numbers, so no pack holds them.

They were set by games between bots on `house@2`.
"""

HEAD_STARTS = {2: (2, 0), 3: (2, 1, 0), 4: (3, 2, 1, 0)}
"""By the number of players: the points that each starts with under `even_seats`, in turn order."""


def head_starts(players: int, even_seats: bool) -> list[int]:
    """The starting points, from the first player to the last."""
    return list(HEAD_STARTS[players]) if even_seats else [0] * players
