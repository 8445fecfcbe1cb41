"""Lists, tables and sources as the text of one cell: `[3, 1, 4]`, `{energy: 3, organic: 2}`."""

import re
from typing import Any

from starhall.locale import _
from starhall.packs.formats.files import MOST_LETTERS, MOST_NESTING
from starhall.packs.schema import SOURCES

NOTHING = "(none)"
"""An empty effect. A blank cell says nothing, which in an extension keeps the value."""

FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")
"""A spreadsheet may run a cell that begins with one of these, even in its full-width form."""

_TOKEN = re.compile(r"""[][(){}:=]|[^][(){}:=,;|\s"'\u2018\u2019\u201c\u201d]+""")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_KINDS = "|".join(SOURCES).replace("-", "[- ]?")
_FIELD = re.compile(rf"(?:^|[;,]) ?([\w.]{{1,60}}) ?[:=] ?(?={_KINDS})", re.IGNORECASE)
_MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-zä]*"
_DATE = re.compile(
    r"(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-(?:\d{4}|0\d)|0\d-\d\d?-\d\d|\d{1,4}/\d\d?(?:/\d{1,4})?"
    rf"|\d\d?\.\d\d?\.\d{{2,4}}|\d\d?[-. ]+{_MONTH}(?:[-. ]+\d{{2,4}})?|{_MONTH} \d\d?, \d{{4}})"
    r"(?:[ T]\d\d?:\d\d.{0,12})?",
    re.IGNORECASE,
)
_FORMULA = re.escape("".join(FORMULA_STARTS))
_RISKY = re.compile(rf"'*(?:[{_FORMULA}\d.$(]|{_MONTH}[-. ]*\d|true$|false$)", re.IGNORECASE)


def cell(value: Any) -> str | int:
    """A value as a sheet holds it. The brackets keep a spreadsheet from reading a date or a sum."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {cell(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(str(cell(item)) for item in value)}]"
    return value if isinstance(value, int) else value or NOTHING


def source_cell(source: str | dict[str, str]) -> str:
    """A source as a sheet holds it: `rulebook`, or `name: rulebook; rest: stand-in`."""
    return source if isinstance(source, str) else "; ".join(map(": ".join, source.items()))


def read_source(text: str) -> str | dict[str, str]:
    """The source that `source_cell` wrote."""
    before, *pairs = _FIELD.split(text.removeprefix("{").removesuffix("}").strip(" ;"))
    return text if before or not pairs else dict(zip(pairs[::2], pairs[1::2], strict=True))


def read_items(text: str, depth: int) -> Any:
    """The list or table in a cell, whose values nest this deep. Its outer brackets are optional."""
    if re.fullmatch(r"\d+(-\d+)+", text):
        return text.split("-")
    stack: list[tuple[str, list[Any]]] = [("", [])]
    for token in _TOKEN.findall(text):
        if token in _CLOSERS:
            stack.append((_CLOSERS[token], []))
            if len(stack) > MOST_NESTING:
                raise ValueError(_("It nests more than {most} levels deep.", most=MOST_NESTING))
        elif token not in _CLOSERS.values():
            stack[-1][1].append(token)
        elif token == stack[-1][0]:
            closed = _paired(stack.pop()[1])
            stack[-1][1].append(closed)
        else:
            raise ValueError(_("The bracket {bracket} closes nothing.", bracket=repr(token)))
    if len(stack) > 1:
        raise ValueError(_("A closing {bracket} is missing.", bracket=repr(stack[-1][0])))
    items = _paired(stack[0][1])
    if isinstance(items, list) and len(items) == 1 and not isinstance(items[0], str):
        # Where lists hold lists, `[7, 11]` is one item and `[[7, 11]]` is the whole.
        is_item = depth > 1 and isinstance(items[0], list) and items[0]
        return items if is_item and isinstance(items[0][0], str) else items[0]
    return items


def joined_terms(text: str, counted: bool) -> str:
    """Makes `H + C` one item of a list, and if `counted` also `2 H + C x 3`, for `terms`."""
    if counted:
        text = re.sub(r"(?i)(?<=[a-z]) ?[x\xd7*] ?(\d\d?)\b", r"*\1", text)
        text = re.sub(r"(?i)(?<![\w*-])(\d\d?) ?(?:[x\xd7*] ?)?(?=[a-z])", r"\1*", text)
        text = re.sub(r"(?i),? and ", "+", text)
    return re.sub(r" ?[+&] ?", "+", text)


def terms(item: object) -> list[object]:
    """The words in one item of a list: `2*h+c` is h, h and c."""
    if not isinstance(item, str) or len(item) > MOST_LETTERS:
        return [item]
    words: list[object] = []
    for term in item.split("+"):
        found = re.fullmatch(r"(\d\d?)\*([^*]+)|([^*]+)\*(\d\d?)", term)
        words += [found[2] or found[3]] * int(found[1] or found[4]) if found else [term]
    return words


def read_amounts(text: str) -> dict[str, str]:
    """The table in `3 energy + 2 mineral` or `energy 3, mineral 2`. Empty for any other text."""
    words = re.split(r"[ ,;+&]+", text.lower().replace(" and ", " "))
    for names, counts in ((words[::2], words[1::2]), (words[1::2], words[::2])):
        is_table = all(map(str.isalpha, names)) and all(map(str.isdigit, counts))
        if is_table and len(set(names)) == len(names) == len(counts):
            return dict(zip(names, counts, strict=True))
    return {}


def _paired(items: list[Any]) -> Any:
    if not any(item in (":", "=") for item in items):
        return items
    keys, signs, values = items[::3], items[1::3], items[2::3]
    named = all(isinstance(key, str) for key in keys) and all(s in (":", "=") for s in signs)
    if len(items) % 3 or not named:
        example = "{key: value, key: value}"
        raise ValueError(_("Write a table as {example}, with a list in brackets.", example=example))
    if len({key.lower() for key in keys}) < len(keys):
        raise ValueError(_("It names a key twice."))
    return dict(zip(keys, values, strict=True))


def looks_like_date(text: str) -> bool:
    """Whether this is how a spreadsheet writes a date. `3-1-4` is not, and `03/01/2004` is."""
    return _DATE.fullmatch(text) is not None


def guarded(text: str) -> str:
    """CSV text that a spreadsheet will take for neither a formula, a number nor a date."""
    is_plain_number = re.fullmatch(r"[1-9]\d{0,8}", text)
    return f"'{text}" if _RISKY.match(text) and not is_plain_number else text


def unguarded(text: str) -> str:
    """The text without the apostrophe that `guarded`, or a person, put before it."""
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
