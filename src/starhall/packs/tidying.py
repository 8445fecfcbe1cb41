"""Turns values as people type them into what a schema expects: case, spaces, numbers and lists."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from starhall.engine.errors import quote
from starhall.packs import cells
from starhall.packs.extending import REMOVE
from starhall.packs.files import MOST_ITEMS, MOST_LETTERS
from starhall.packs.problems import Key, Problem
from starhall.packs.shapes import Shape

YES = ("true", "yes", "y", "x", "1", "on", "wahr", "vrai", "verdadero", "waar", "\u2713")
NO = ("false", "no", "n", "0", "off", "falsch", "faux", "falso", "onwaar")
PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
AS_DATE = (
    "A spreadsheet has turned this into the date {}. Type it again after an apostrophe, as in "
    "'3-1-4, or as a list in brackets, as in [3, 1, 4]."
)


@dataclass(frozen=True)
class Unreadable:
    """In place of a value that no schema will accept. `why` is empty once it has been told."""

    why: str = ""


def plain(value: object) -> str:
    """Text on one line, with single spaces and nothing invisible."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(unicodedata.normalize("NFC", str(value)).translate(INVISIBLE).split())


def word(value: object) -> str:
    """An id or a choice: `Warp Drive` is `warp-drive`."""
    return re.sub(r"[ _-]+", "-", plain(value).lower().translate(PLAIN))


def field_name(value: object) -> str:
    """A section or a column: `End points` is `end_points`."""
    return word(value).replace("-", "_")


def tidy(shape: Shape, value: Any, problems: list[Problem], key: Key = ()) -> Any:
    """The value in its plain form. What cannot be read is noted, and becomes `Unreadable`."""
    try:
        return _tidy(shape, value, problems, key)
    except ValueError as error:
        if str(error):
            problems.append(Problem(key, str(error)))
        return Unreadable()


def _tidy(shape: Shape, value: Any, problems: list[Problem], key: Key) -> Any:
    if isinstance(value, Unreadable):
        raise ValueError(value.why)
    if isinstance(value, datetime.date | datetime.time):
        raise ValueError("This is a date or a time. Put it in quotes.")
    _check_size(value)
    if isinstance(value, str):
        value = plain(value)
        if shape.kind in ("number", "flag", "list") and cells.looks_like_date(value):
            raise ValueError(AS_DATE.format(value))
    if shape.kind == "source":
        return _source(value)
    if shape.kind in ("list", "table", "record") and not isinstance(value, list | dict):
        value = _check_size(_items(shape, value))
    if isinstance(value, dict):
        return _table(shape, value, problems, key)
    if isinstance(value, list):
        return [tidy(shape.at(at), item, problems, (*key, at)) for at, item in enumerate(value)]
    return _scalar(shape, value)


def _check_size(value: Any) -> Any:
    if isinstance(value, str) and len(value) > MOST_LETTERS:
        raise ValueError(f"This is longer than the limit of {MOST_LETTERS:,} characters.")
    if isinstance(value, list | dict) and len(value) > MOST_ITEMS:
        raise ValueError(f"This holds {len(value):,} items, and the limit is {MOST_ITEMS}.")
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError("This number is far too large.")
    return value


def _items(shape: Shape, value: object) -> Any:
    if shape.entry:
        raise ValueError(f"Expected a table, found {quote(value)}.")
    text = plain(value).translate(PLAIN)
    if re.fullmatch(r"\d+\.\d+", text):
        raise ValueError(f"Expected a list, found the number {text}. Write it as [2, 4].")
    is_empty = text.lower() in (cells.NOTHING, "none", "-")
    items = [] if is_empty else cells.read_items(text, 1 + (shape.at(0).kind == "list"))
    return items or ([] if shape.kind == "list" else {})


def _table(shape: Shape, table: dict[str, Any], problems: list[Problem], key: Key) -> Any:
    tidied: dict[str, Any] = {}
    for written, value in table.items():
        name = REMOVE if word(written) == REMOVE else _key(shape, written)
        if name in tidied:
            problems.append(Problem((*key, name), "This is given twice."))
        elif name == REMOVE:
            tidied[name] = _removal(shape, value)
        elif name == "source" and not key:
            tidied[name] = tidy(Shape("source"), value, problems, (name,))
        else:
            tidied[name] = tidy(shape.at(name), value, problems, (*key, name))
    return tidied


def _key(shape: Shape, written: object) -> str:
    if shape.kind == "record" and written not in shape.fields:
        return field_name(written)
    return word(written) if shape.parts and shape.parts[0].kind == "word" else plain(written)


def _removal(shape: Shape, value: object) -> object:
    _check_size(value)
    if isinstance(value, str | int | float) and word(value) in YES + NO:
        return word(value) in YES
    if isinstance(value, str):
        value = re.findall(r"[^][,;\s]+", value)
    return [_key(shape, name) for name in value] if isinstance(value, list) else value


def _source(value: object) -> object:
    if isinstance(value, str):
        value = cells.read_source(value)
    if isinstance(value, dict):
        return {field_name(name): _origin(origin) for name, origin in value.items()}
    return _origin(value)


def _origin(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"Expected a source such as 'printed', found {quote(value)}.")
    if word(value) in ("stand-in", "standin"):
        return "stand-in"
    kind, space, address = plain(value).partition(" ")
    return kind.lower() + space + address


def _scalar(shape: Shape, value: object) -> object:
    if shape.kind == "number":
        # "1.000" is one in some countries and a thousand in others.
        text = plain(value).translate(PLAIN)
        if re.fullmatch(r"-?\d(?:[.,]\d{1,9})?[eE]\+?0?\d", text):
            text = plain(float(text.replace(",", ".")))
        whole = re.fullmatch(r"([+-]?) ?(\d{1,9})(?:[.,]00?)?", text)
        if whole is None:
            raise ValueError(f"Expected {shape.holds()}, found {quote(value)}.")
        return int(whole[1] + whole[2])
    if shape.kind == "flag":
        if word(value) not in YES + NO:
            raise ValueError(f"Expected {shape.holds()}, found {quote(value)}.")
        return word(value) in YES
    if shape.kind == "word":
        return word(value)
    if shape.kind == "text":
        return "" if shape.line and word(value) == cells.NOTHING else plain(value)
    return value
