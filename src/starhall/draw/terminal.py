"""A position as plain text."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from textwrap import fill

WIDTH = 100


def folded(lines: Iterable[str]) -> str:
    """The lines as one text, with those that are too wide continued under an indent."""
    return "\n".join(fill(line, WIDTH, subsequent_indent="      ") for line in lines)


def columns(rows: Sequence[Sequence[object]], indent: str = "") -> list[str]:
    """Rows of cells as lines, each column as wide as its longest cell."""
    widths = [max(len(str(cell)) for cell in cells) for cells in zip_longest(*rows, fillvalue="")]
    return [(indent + "  ".join(map(str.ljust, map(str, row), widths))).rstrip() for row in rows]
