"""A position as plain text."""

from collections.abc import Iterable
from textwrap import fill

WIDTH = 100


def folded(lines: Iterable[str]) -> str:
    """The lines as one text, with those that are too wide continued under an indent."""
    return "\n".join(fill(line, WIDTH, subsequent_indent="      ") for line in lines)
