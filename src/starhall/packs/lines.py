"""The effects in a pack's content."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from starhall.effects.parsing import Line, LineError, canonical, parse
from starhall.effects.vocabulary import Vocabulary
from starhall.effects.wording import describe
from starhall.locale.languages import SOURCE, reading_in
from starhall.packs.schema import LONGEST_TEXT, PRINTED_TEXT, Content
from starhall.packs.shapes import Shape


def lines_in(shape: Shape, value: object) -> Iterator[tuple[Line, str]]:
    """Each line at or below a value, with its field's kind."""
    if isinstance(value, str) and shape.line:
        yield shape.line, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from lines_in(shape.at(key), item)


def lines_of(shape: Shape, content: Content, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Those in one vocabulary, by which completion ranks its suggestions."""
    return tuple(text for line, text in lines_in(shape, content) if line.vocabulary is vocabulary)


def in_notation(shape: Shape, value: Any) -> Any:
    """The value with each sentence as its line in the notation. Mistakes stay as they are.

    A card's sentence that is not the table's own becomes its printed text, unless it has one.
    """
    if isinstance(value, str) and shape.line:
        with suppress(LineError):
            return canonical(shape.line.vocabulary, value, shape.line.form)
    if isinstance(value, list):
        return [in_notation(shape.at(at), item) for at, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    stored = {key: in_notation(shape.at(key), item) for key, item in value.items()}
    if PRINTED_TEXT in shape.fields and PRINTED_TEXT not in value:
        read = [(shape.at(key).line, text) for key, text in value.items() if stored[key] != text]
        printed = " ".join(text for line, text in read if line and _is_printed(line, text))
        if 0 < len(printed) <= LONGEST_TEXT:
            stored[PRINTED_TEXT] = printed
    return stored


def _is_printed(line: Line, text: str) -> bool:
    with reading_in(SOURCE):
        ours = describe(line.vocabulary, parse(line.vocabulary, text, line.form))
    return bool(re.fullmatch(r"[A-Z0-9].*\.\)?", text)) and text.lower() != ours.lower()
