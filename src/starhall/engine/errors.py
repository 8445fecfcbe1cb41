"""Mistakes that a user can make. Each message names the cause and is fit to show."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 12
MOST_QUOTED = 60


class StarhallError(ValueError):
    """Bad input. Nothing was changed."""


class SetupError(StarhallError):
    """An unknown game, mode, option, seat or bot, or a value outside its range."""


class IllegalAction(StarhallError):
    """An action that is unknown, or not allowed now."""


class PackError(StarhallError):
    """A component pack that cannot be used."""


class Overrun(PackError):
    """A pack has made a move, or a whole game, longer than the engine allows."""


class RecordError(StarhallError):
    """A saved game or state that cannot be opened."""


def quote(value: object) -> str:
    """Show a user's value in a message, cut to a readable length."""
    text = repr(value)
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}..."


def unknown(kind: str, word: object, known: Iterable[str]) -> str:
    """Say that a word is unknown, with the nearest known one and a short list of them."""
    words = list(known)
    message = f"Unknown {kind} {quote(word)}."
    nearest = get_close_matches(str(word)[:MOST_QUOTED].lower(), words, n=1)
    if nearest:
        message += f" Did you mean {nearest[0]!r}?"
    if 0 < len(words) <= MOST_LISTED:
        message += f" Choose from: {', '.join(words)}."
    return message
