"""Turns values as people type them into what a schema expects: case, spaces, numbers and lists."""

import datetime
import re
from dataclasses import dataclass
from typing import Any

from starhall.engine.errors import quote
from starhall.locale import N_, _, number
from starhall.packs.extending import REMOVE
from starhall.packs.formats import cells
from starhall.packs.formats.files import MOST_ITEMS, MOST_LETTERS
from starhall.packs.formats.spelling import PLAIN, choice, field_name, is_dash, plain, truth, word
from starhall.packs.names import HEADING, LOCAL_NAMES, language_code
from starhall.packs.problems import Key, Problem
from starhall.packs.schema import PRINTED_TEXT
from starhall.packs.shapes import Shape

ROUNDING = 1e-9
"""How far a formula's result may lie from the whole number that its cell shows."""
UNITS = re.compile(
    r"^[x\xd7] ?(?=\d)|(?<=\d) ?(?:[x\xd7\xb0]|vps?|pts?\.?|points?)$", re.IGNORECASE
)
AS_DATE = N_(
    "A spreadsheet has turned this into the date {date}. Type it again after an apostrophe, as in "
    "'3-1-4, or as a list in brackets, as in [3, 1, 4]."
)


@dataclass(frozen=True)
class Unreadable:
    """In place of a value that no schema will accept. `why` is empty once it has been told."""

    why: str = ""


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
        raise ValueError(_("This is a date or a time. Put it in quotes."))
    _check_size(value)
    if isinstance(value, str):
        value = plain(value)
        if shape.kind in ("number", "flag", "list") and cells.looks_like_date(value):
            raise ValueError(_(AS_DATE, date=value))
    if shape.kind == "source":
        return _source(value)
    if shape.kind == "names":
        return _names(shape, value, problems, key)
    if shape.kind in ("list", "table", "record") and not isinstance(value, list | dict):
        value = _check_size(_items(shape, value))
    if isinstance(value, dict):
        return _table(shape, value, problems, key)
    if isinstance(value, list):
        if shape.kind == "list" and shape.at(0).kind == "word":
            value = _check_size([each for item in value for each in cells.terms(item)])
        return [tidy(shape.at(at), item, problems, (*key, at)) for at, item in enumerate(value)]
    return _scalar(shape, value)


def _check_size(value: Any) -> Any:
    if isinstance(value, str) and len(value) > MOST_LETTERS:
        raise ValueError(
            _("This is longer than the limit of {most} characters.", most=number(MOST_LETTERS))
        )
    if isinstance(value, list | dict) and len(value) > MOST_ITEMS:
        raise ValueError(
            _(
                "This holds {n} items, and the limit is {most}.",
                n=number(len(value)),
                most=MOST_ITEMS,
            )
        )
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError(_("This number is far too large."))
    return value


def _items(shape: Shape, value: object) -> Any:
    if shape.entry:
        raise ValueError(_("Expected a table, found {found}.", found=quote(value)))
    text = plain(value).translate(PLAIN)
    if re.fullmatch(r"\d+\.\d+", text):
        raise ValueError(
            _("Expected a list, found the number {found}. Write it as [2, 4].", found=text)
        )
    if text.lower() in (cells.NOTHING, "none") or is_dash(text):
        text = ""
    depth = 1 + (shape.at(0).kind == "list")
    inmost = shape.at(*[0] * depth)
    if shape.kind == "table" and inmost.kind == "number" and (amounts := cells.read_amounts(text)):
        return amounts
    if inmost.kind == "word":
        text = cells.joined_terms(text, counted=bool(inmost.choices))
    elif depth == 1:
        text = re.sub(r"(?<=\d) ?[+&] ?(?=\d)", " ", text)
    items = cells.read_items(text, depth)
    return items or ([] if shape.kind == "list" else {})


def _table(shape: Shape, table: dict[str, Any], problems: list[Problem], key: Key) -> Any:
    tidied: dict[str, Any] = {}
    for written, value in gathered(shape, table).items():
        name = REMOVE if word(written) == REMOVE else _key(shape, written)
        if name in tidied:
            problems.append(Problem((*key, name), _("This is given twice.")))
        elif name == REMOVE:
            tidied[name] = _removal(shape, value)
        elif name == "source" and is_dash(value):
            continue
        elif name in shape.fields and is_dash(value):
            tidied[name] = _nothing(shape, name, problems, (*key, name), value)
        elif name == "source" and not key:
            tidied[name] = tidy(Shape("source"), value, problems, (name,))
        else:
            tidied[name] = tidy(shape.at(name), value, problems, (*key, name))
    return tidied


def is_name_column(shape: Shape, heading: str) -> bool:
    """Whether a key or a heading of a component stands for its name in one language."""
    return (
        shape.has_names
        and bool(HEADING.fullmatch(heading))
        and field_name(heading) not in shape.fields
    )


def gathered(shape: Shape, row: dict[str, Any]) -> dict[str, Any]:
    """A component's values, with those such as `name (de)` among its `names`."""
    headings = [heading for heading in row if is_name_column(shape, heading)]
    given = row.get(LOCAL_NAMES, {})
    if not headings or not isinstance(given, dict):
        return row
    names = given | {found[1]: row[each] for each in headings if (found := HEADING.fullmatch(each))}
    return {name: row[name] for name in row if name not in headings} | {LOCAL_NAMES: names}


def _names(shape: Shape, value: object, problems: list[Problem], key: Key) -> dict[str, Any]:
    if is_dash(value):
        return {}
    if not isinstance(value, dict):
        raise ValueError(
            _(
                "Write {example}, or in a sheet head a column {heading}.",
                example='names = { de = "…" }',
                heading="'name (de)'",
            )
        )
    names = {}
    for written, name in value.items():
        try:
            code = language_code(word(written))
        except ValueError as error:
            problems.append(Problem((*key, written), str(error)))
            continue
        if code in names:
            problems.append(Problem((*key, code), _("This is given twice.")))
        names[code] = tidy(shape.at(code), name, problems, (*key, code))
    return {code: name for code, name in names.items() if name != "" and not is_dash(name)}


def _nothing(record: Shape, name: str, problems: list[Problem], key: Key, dash: str) -> object:
    """What a dash means in this column. None takes the value out."""
    shape = record.fields[name]
    info = record.model.model_fields[name] if record.model else None
    if info and info.default is None and shape.kind in ("number", "word"):
        return None
    if shape.kind == "number":
        allows_zero = 0 in shape.choices if shape.choices else (shape.low or 0) <= 0
        if allows_zero and info and (info.is_required() or info.default == 0):
            return 0
    if shape.kind in ("number", "word") or (shape.line and shape.line.form in ("count", "test")):
        problems.append(
            Problem(
                key,
                _(
                    "A dash means nothing, and this needs a value. Give {what}, or leave it blank "
                    "to keep the built-in value.",
                    what=shape.holds(),
                ),
            )
        )
        return Unreadable()
    return "" if shape.line or name == PRINTED_TEXT else tidy(shape, dash, problems, key)


def _key(shape: Shape, written: object) -> str:
    if shape.kind == "record" and written not in shape.fields:
        return field_name(written)
    if shape.parts and shape.parts[0].kind == "word":
        return choice(written, shape.parts[0].choices)
    return plain(written)


def _removal(shape: Shape, value: object) -> object:
    _check_size(value)
    if isinstance(value, str | int | float) and truth(value) is not None:
        return truth(value)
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
        raise ValueError(
            _("Expected a source such as 'printed', found {found}.", found=quote(value))
        )
    if word(value) in ("stand-in", "standin"):
        return "stand-in"
    kind, space, address = plain(value).partition(" ")
    return kind.lower() + space + address


def _scalar(shape: Shape, value: object) -> object:
    if shape.kind == "number":
        # "1.000" is one in some countries and a thousand in others.
        text = UNITS.sub("", plain(value).translate(PLAIN))
        if isinstance(value, float) and abs(value - round(value, 0)) < ROUNDING:
            text = plain(round(value, 0))
        if re.fullmatch(r"-?\d(?:[.,]\d{1,9})?[eE]\+?0?\d", text):
            text = plain(float(text.replace(",", ".")))
        whole = re.fullmatch(r"([+-]?) ?(\d{1,9})(?:[.,]00?)?", text)
        if whole is None:
            raise ValueError(
                _("Expected {what}, found {found}.", what=shape.holds(), found=quote(value))
            )
        return int(whole[1] + whole[2])
    if shape.kind == "flag":
        if truth(value) is None:
            raise ValueError(
                _("Expected {what}, found {found}.", what=shape.holds(), found=quote(value))
            )
        return truth(value)
    if shape.kind == "word":
        return choice(value, shape.choices)
    if shape.kind == "text":
        return "" if shape.line and word(value) in (cells.NOTHING, "none") else plain(value)
    return value
