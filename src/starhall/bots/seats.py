"""Which bot sits where, from a list of names that may be shorter than the table."""

from collections.abc import Sequence

from starhall.bots import bot_name
from starhall.engine.errors import SetupError
from starhall.engine.game import Game


def fill_seats(bots: Sequence[str], seats: int) -> tuple[str, ...]:
    """A checked bot's name for each seat. The last named takes any seats that are left."""
    names = tuple(map(bot_name, bots))
    return (names + names[-1:] * seats)[:seats]


def whole_table(game: Game, bots: Sequence[str]) -> tuple[str, ...]:
    """The same for all of a game's seats."""
    if not 0 < len(bots) <= game.num_seats:
        raise SetupError(f"{len(bots)} bots are named, but this game seats {game.num_seats}.")
    return fill_seats(bots, game.num_seats)


def rotated(bots: tuple[str, ...], number: int) -> tuple[str, ...]:
    """The bots by seat in a numbered game. From one game to the next they all move up by one."""
    shift = number % len(bots)
    return bots[shift:] + bots[:shift]
