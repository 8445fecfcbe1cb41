"""Writes to the terminal. Names, paths and packs are users' text, so nothing is read as markup
and no control character gets through."""

import io
import os
import sys
import unicodedata
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from starhall.system.text import DIRECTION_MARKS

MISTAKE = 2
INTERRUPTED = 130
WIDEST_TABLE = 250

_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")


def tolerate_any_encoding() -> None:
    """Let a character that the console lacks, as on cp1252, show as `?` and not as a crash."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def console(*, stderr: bool = False, width: int | None = None) -> Console:
    """A Rich console that takes strings literally."""
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def one_line(text: str) -> str:
    """The text with `?` for each character that could move the cursor or reorder the line."""
    if text.isascii() and text.isprintable():
        return text
    whole = text.replace("\N{SOFT HYPHEN}", "")  # A terminal would show it.
    return "".join("?" if _unsafe(character) else character for character in whole)


def harmless(text: str) -> str:
    """Like `one_line`, but it keeps the line breaks."""
    return "\n".join(one_line(line) for line in text.split("\n"))


def say(text: str = "", style: str = "") -> None:
    """Print a result."""
    console().print(Text(harmless(text), style), soft_wrap=True)


def note(text: str, style: str = "") -> None:
    """Print progress, a timing or an error."""
    console(stderr=True).print(Text(harmless(text), style), soft_wrap=True)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print labels in the first column and figures in the others."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for at, heading in enumerate(headings):
        table.add_column(one_line(heading), justify="right" if at else "left")
    for row in rows:
        table.add_row(*map(one_line, row))
    say()
    # In a narrow window Rich would cut figures short.
    console(width=WIDEST_TABLE).print(table)


def ask(question: str) -> str:
    """A line that a person types. Raises `EOFError` when there is no more input."""
    answer = input(harmless(question))
    if not sys.stdin.isatty():
        say(one_line(answer))
    # PowerShell starts piped text with a byte-order mark.
    return answer.removeprefix("\ufeff").strip()


def clear_screen() -> None:
    """Wipe the terminal, with the lines that have scrolled out of it."""
    if not sys.stdout.isatty():
        return
    if console().legacy_windows:
        os.system("cls")
    else:
        print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)


def _unsafe(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in DIRECTION_MARKS
    )
