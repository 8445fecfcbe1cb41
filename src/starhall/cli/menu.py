"""Lays out a decision for the terminal."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from starhall.locale import _

MOST_LINES = 14
WIDTH = 79

Entry = tuple[int, str]
"""An action's number in the menu, and its name."""


def menu(actions: Sequence[str], describe: Callable[[str], str], *, full: bool) -> list[str]:
    """The numbered actions with what each does. Unless it is `full`, a menu that would push the
    board off the screen folds the actions that differ only in their last word."""
    entries = enumerate(actions, start=1)
    groups = [list(group) for _key, group in groupby(entries, lambda entry: _stem(entry[1]))]
    excess = 0 if full else len(actions) - MOST_LINES
    folded = []
    for group in sorted(groups, key=len, reverse=True):
        if excess > 0 and len(group) > 1:
            folded.append(group)
            excess -= len(group) - 1
    width = max(
        (len(name) for group in groups if group not in folded for _number, name in group), default=0
    )
    lines: list[str] = []
    for group in groups:
        if group in folded:
            lines += _fold(group)
        else:
            lines += [f"{number:>3}  {name:<{width}}  {describe(name)}" for number, name in group]
    return [*lines, _("(`list` says what each one does.)")] if folded else lines


def _stem(name: str) -> str:
    return name.rpartition(" ")[0] or name


def _fold(group: list[Entry]) -> Iterator[str]:
    line = f"     {_stem(group[0][1])}:"
    for number, name in group:
        choice = f" [{number}] {name.rpartition(' ')[2]}"
        if len(line) + len(choice) > WIDTH:
            yield line
            line = " " * 7
        line += choice
    yield line
