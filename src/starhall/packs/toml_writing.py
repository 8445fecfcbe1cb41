"""Writes a pack as TOML, with a comment on each section and field."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import tomlkit

from starhall.packs.schema import Content
from starhall.packs.shapes import Shape

WIDTH = 100


def toml_text(
    shape: Shape, content: Content, heading: Iterable[str], *, blank: bool = False
) -> str:
    """The file's text. In a `blank` form every value is a comment, for its user to fill in."""
    sections = shape.sections()
    lines = [line for paragraph in heading for line in _comment(paragraph)]
    lines += ["", *(_pair(key, value) for key, value in content.items() if key not in sections)]
    explained = set()
    for key, entry in shape.entries(content):
        if key[0] not in explained:
            explained.add(key[0])
            lines += ["", *_legend(key[0], sections[key[0]])]
        lines += ["", f"[{'.'.join(map(_key, key))}]"]
        pairs = [_pair(name, value) for name, value in entry.items()]
        lines += [textwrap.indent(pair, "# ") for pair in pairs] if blank else pairs
    for name in sections:
        if content.get(name) == {}:
            lines += ["", f"[{_key(name)}]"]
    return "\n".join(lines) + "\n"


def _legend(name: str, entry: Shape) -> Iterator[str]:
    yield f"# --- {name} ".ljust(WIDTH, "-")
    yield from _comment(entry.summary())
    for field, shape in entry.fields.items():
        if field != "source":
            holds = shape.holds()
            text = f"{field}: {entry.meaning(field)} {holds[0].upper()}{holds[1:]}."
            yield from _comment(" ".join(text.split()), "  ", "      ")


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
