"""Stops a game that its pack lets go on for ever, while its record can still be opened."""

from starhall.engine.errors import Overrun
from starhall.locale import _, number

LONGEST_GAME = 5_000
"""In moves after set-up. A usual game has a few hundred."""
LONGEST_PLAYOUT = 2_000
"""In decisions, for a search that plays a turn or a round to its end."""


def too_heavy() -> Overrun:
    """The refusal of a move with too many steps or events."""
    return Overrun(
        _(
            "That move sets off more effects than one move may hold, so it was not played. "
            "The pack's effects repeat too often, or set each other off."
        )
    )


def endless_playout() -> Overrun:
    """The end of a search that has passed `LONGEST_PLAYOUT`."""
    return Overrun(
        _(
            "The bot found a turn or a round that never ends. "
            "The pack allows endless play: try it with `starhall pack check`."
        )
    )


def check_length(moves: int) -> None:
    """Refuse another move in a game that holds so many, set-up included."""
    if moves > LONGEST_GAME:
        raise Overrun(
            _(
                "This game has reached the limit of {most} moves, so it cannot go on. "
                "Its pack may allow endless play: try it with `starhall pack check`.",
                most=number(LONGEST_GAME),
            )
        )
