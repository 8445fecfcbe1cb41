"""A made-up language, in which English that no catalogue reaches stands out."""

import re

_KEPT = re.compile(r"(\{[^{}]*\}|</?[a-z][^<>]*>|&#?\w+;|%\(\w+\)s|://\S+)")
_WORD = re.compile(r"[A-Za-z]{2,}")
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
LETTERS_FOR_ONE_MORE = 4


def stretched(message: str) -> str:
    """The message with an accent in every word, and its words a quarter longer."""
    parts = _KEPT.split(message)
    parts[::2] = (_WORD.sub(_longer, part) for part in parts[::2])
    return "".join(parts)


def _longer(found: re.Match[str]) -> str:
    word = found[0].translate(_ACCENTS)
    more = max(round(len(word) / LETTERS_FOR_ONE_MORE), word.isascii())
    return word + ("É" if word.isupper() else "é") * more
