"""Stops a game that its pack lets go on for ever, while its record can still be opened."""

from starhall.engine.errors import Overrun

LONGEST_GAME = 5_000
"""In moves after set-up. A usual game has a few hundred."""
LONGEST_PLAYOUT = 2_000
"""In decisions, for a search that plays a turn or a round to its end."""
TOO_HEAVY = (
    "That move sets off more effects than one move may hold, so it was not played. "
    "The pack's effects repeat too often, or set each other off."
)
ENDLESS_PLAYOUT = (
    "The bot found a turn or a round that never ends. "
    "The pack allows endless play: try it with `starhall pack check`."
)


def check_length(moves: int) -> None:
    """Refuse another move in a game that holds so many, set-up included."""
    if moves > LONGEST_GAME:
        raise Overrun(
            f"This game has reached the limit of {LONGEST_GAME:,} moves, so it cannot go on. "
            "Its pack may allow endless play: try it with `starhall pack check`."
        )
