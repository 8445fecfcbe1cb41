"""Writes a pack as TOML, with a comment on each section and field."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import tomlkit

from starhall.packs.schema import Content
from starhall.packs.shapes import Shape

WIDTH = 100


def toml_text(shape: Shape, content: Content, heading: Iterable[str], blanks: Content) -> str:
    """The file's text. The `blanks` are written as comments, for its user to fill in."""
    sections = shape.sections()
    lines = [line for paragraph in heading for line in _comment(paragraph)]
    lines += ["", *(_pair(key, value) for key, value in content.items() if key not in sections)]
    explained = set()
    entries, offered = dict(shape.entries(content)), dict(shape.entries(blanks))
    for key in sorted(entries | offered, key=lambda key: list(sections).index(key[0])):
        if key[0] not in explained:
            explained.add(key[0])
            lines += ["", *_legend(key[0], sections[key[0]])]
        lines += ["", f"[{'.'.join(map(_key, key))}]"]
        entry = entries.get(key, {})
        unfilled = {
            name: value for name, value in offered.get(key, {}).items() if name not in entry
        }
        lines += [textwrap.indent(_pair(*pair), "# ") for pair in unfilled.items()]
        for name, value in entry.items():
            if unfilled and name == "source" and isinstance(value, str):
                # One word would also cover the values that are filled in later.
                sourced = [each for each in entry if each != name and each in shape.at(*key).fields]
                value = dict.fromkeys(sourced, value)
            lines.append(_pair(name, value))
    for name in sections:
        if content.get(name) == {}:
            lines += ["", f"[{_key(name)}]"]
    return "\n".join(lines) + "\n"


def _legend(name: str, entry: Shape) -> Iterator[str]:
    yield f"# --- {name} ".ljust(WIDTH, "-")
    yield from _comment(entry.summary())
    for field in entry.fields:
        if field != "source":
            yield from _comment(f"{field}: {entry.explain(field)}", "  ", "      ")


def _comment(text: str, first: str = "", later: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=f"# {first}", subsequent_indent=f"# {later}")


def _key(name: str) -> str:
    return tomlkit.key(name).as_string()


def _pair(name: str, value: Any) -> str:
    line = f"{_key(name)} = {_value(value)}"
    if len(line) <= WIDTH or not isinstance(value, list):
        return line
    # Spaces within an item are hidden from the wrapping, so that a line breaks between items.
    items = " ".join(_value(item).replace(" ", "\0") + "," for item in value)
    rows = textwrap.wrap(items, WIDTH - 4, break_long_words=False, break_on_hyphens=False)
    return "\n    ".join([f"{_key(name)} = [", *rows]).replace("\0", " ") + "\n]"


def _value(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(name)} = {_value(inner)}" for name, inner in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return str(tomlkit.item(value).as_string())
