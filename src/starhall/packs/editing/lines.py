"""A field that holds an effect: the words that are shown for it, and what a typed line means."""

from starhall.effects import wording
from starhall.effects.parsing import Line, parse
from starhall.engine.errors import PackError


def reads(line: Line, text: str) -> str:
    """A line of the notation in the words that a player reads."""
    words = {"count": wording.counted, "test": wording.phrase}.get(line.form, wording.describe)
    worded: str = words(line.vocabulary, parse(line.vocabulary, text, line.form))
    return worded


def is_same(line: Line, text: str, other: str) -> bool:
    """Whether two ways of writing a line mean the same."""
    try:
        return parse(line.vocabulary, text, line.form) == parse(line.vocabulary, other, line.form)
    except PackError:
        return False


def editable(line: Line, text: str) -> str:
    """A saved line as a player reads it, or as it is saved where those words do not read back."""
    words = reads(line, text) if text else ""
    return words if is_same(line, words, text) else text
