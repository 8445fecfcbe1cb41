"""Mistakes that a user can make. Each message names the cause and is fit to show."""

from collections.abc import Iterable
from difflib import get_close_matches

from starhall.locale import N_, _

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


UNKNOWN = {
    "game": N_("Unknown game {word}."),
    "mode": N_("Unknown mode {word}."),
    "option": N_("Unknown option {word}."),
    "bot": N_("Unknown bot {word}."),
    "action": N_("Unknown action {word}."),
    "section": N_("Unknown section {word}."),
    "sheet": N_("Unknown sheet {word}."),
    "column": N_("Unknown column {word}."),
    "field": N_("Unknown field {word}."),
    "field in source": N_("Unknown field in source {word}."),
    "key": N_("Unknown key {word}."),
    "id": N_("Unknown id {word}."),
    "value": N_("Unknown value {word}."),
    "source": N_("Unknown source {word}."),
    "word": N_("Unknown word {word}."),
    "verb": N_("Unknown verb {word}."),
    "cost": N_("Unknown cost {word}."),
    "count": N_("Unknown count {word}."),
    "condition": N_("Unknown condition {word}."),
    "trigger": N_("Unknown trigger {word}."),
    "modifier": N_("Unknown modifier {word}."),
    "period": N_("Unknown period {word}."),
}
"""Any other kind is shown as it is given, like the name of an option or of an argument."""
UNKNOWN_OTHER = N_("Unknown {kind} {word}.")


def unknown(kind: str, word: object, known: Iterable[str]) -> str:
    """Say that a word is unknown, with the nearest known one and a short list of them."""
    words = list(known)
    said = [_(UNKNOWN.get(kind, UNKNOWN_OTHER), kind=kind, word=quote(word))]
    nearest = get_close_matches(str(word)[:MOST_QUOTED].lower(), words, n=1)
    if nearest:
        said.append(_("Did you mean {word}?", word=repr(nearest[0])))
    if 0 < len(words) <= MOST_LISTED:
        said.append(_("Choose from: {words}.", words=", ".join(words)))
    return " ".join(said)
