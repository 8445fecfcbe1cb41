"""Reads a pack written in TOML, and notes the line of each key."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from starhall.engine.errors import quote
from starhall.locale import _
from starhall.packs.formats.files import MOST_BYTES, MOST_NESTING, MOST_VALUES, Draft, Files
from starhall.packs.formats.tidying import Unreadable
from starhall.packs.problems import Key, Problem

PLAIN_SPACING = str.maketrans("\r\u00a0\u202f", "\n  ", "\u200b\ufeff")
"""Old line ends, and the odd spaces of text copied from a web page."""
STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e", '"""')
MOST_DOTS = 200
"""In a line. The parser's time grows with the square of a dotted key's length."""
MOST_RETRIES = 20
SKIPPED = "\U0010fffd"

_HEADER = re.compile(r"\s*\[([^][=#]+)\]\s*(?:#.*)?")
_PAIR = re.compile(r"""([\w\s"'.-]+)=(.*)""")


def read_toml(files: Files) -> Draft:
    """The draft of the one file."""
    ((name, raw),) = files.contents.items()
    text = files.text(name).replace("\r\n", "\n").translate(PLAIN_SPACING)
    lines = text.split("\n")
    if any(line.count(".") > MOST_DOTS for line in lines):
        raise files.too_deep()
    draft = Draft(places={key: _("{file} line {n}", file=name, n=at) for key, at in _keys(lines)})
    try:
        content = _parse(name, lines, draft, min(MOST_RETRIES, MOST_BYTES // (len(raw) + 1)))
    except RecursionError:
        raise files.too_deep() from None
    draft.content = _bounded(files, content)
    return draft


def _parse(name: str, lines: list[str], draft: Draft, retries: int) -> dict[str, Any]:
    """A value that is not TOML is noted and skipped, so that the lines after it are checked too."""
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except ValueError as error:
            cause, _at, where = str(error).partition(" (at ")
        number = re.match(r"line (\d+)", where)
        line = lines[int(number[1]) - 1] if number else ""
        if number and retries > 0 and _mended(line) != line:
            lines[:] = [each if '"' in each else _mended(each) for each in lines]
            lines[int(number[1]) - 1] = _mended(line)
            retries -= 1
            continue
        if SKIPPED not in line:
            if line.strip():
                message = _(
                    "This is not valid TOML: {cause} in {line}.",
                    cause=cause,
                    line=quote(line.strip()),
                )
            else:
                message = _("This is not valid TOML: {cause}.", cause=cause)
            place = _("{file} line {n}", file=name, n=number[1]) if number else name
            draft.problems.append(Problem((), message, place))
        pair = _PAIR.fullmatch(line)
        if not (number and pair) or SKIPPED in line or retries <= 0:
            draft.is_partial = True
            return {}
        lines[int(number[1]) - 1] = f'{pair[1]}= "{SKIPPED}"'
        retries -= 1


def _mended(line: str) -> str:
    """Undoes what a word processor does to quotes, and takes `True` for `true`."""
    line = line.translate(STRAIGHT_QUOTES)
    return re.sub(r"(?i)= ?(true|false)\b", lambda found: found[0].lower(), line)


def _keys(lines: list[str]) -> Iterator[tuple[Key, int]]:
    table: Key = ()
    for number, line in enumerate(lines, 1):
        if header := _HEADER.fullmatch(line):
            table = _parts(header[1])
            yield table, number
        elif pair := _PAIR.fullmatch(line):
            yield (*table, *_parts(pair[1])), number


def _parts(key: str) -> Key:
    return tuple(part.strip(" \t\"'") for part in key.split(".")[:MOST_NESTING])


def _bounded(files: Files, content: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [content]
    count = 0
    for _level in range(MOST_NESTING):
        for table in (each for each in level if isinstance(each, dict)):
            table.update({key: Unreadable() for key, value in table.items() if value == SKIPPED})
        inner = [each.values() if isinstance(each, dict) else each for each in level]
        values = [value for each in inner for value in each]
        count += len(values)
        level = [value for value in values if isinstance(value, dict | list)]
    if level:
        raise files.too_deep()
    if count > MOST_VALUES:
        raise files.too_many()
    return content
