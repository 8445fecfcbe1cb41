"""Makes messages of running text, so that a rules page or a lesson is written as plain HTML.

Each stretch between two block tags or `{% statements %}` becomes one message. Its inline tags stay
in it, and each `{{ expression }}` becomes a placeholder.
"""

import json
import re
from keyword import iskeyword

from jinja2.ext import Extension

MARK = "{# prose #}"
"""The first line of a template that is running text."""

_JINJA = re.compile(r"\{\{-?(?P<value>.*?)-?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_VALUE, _STATEMENT = "\ue000", "\ue001"
_INLINE = "a|abbr|b|br|code|em|i|kbd|q|small|span|strong|sub|sup"
_BREAK = re.compile(
    rf"(<(?!/?(?:{_INLINE})\b)[^<>]*>|<[^<>]*{_STATEMENT}[^<>]*>|{_STATEMENT}|\A\s+)"
)
_STAND_IN = re.compile(f"[{_VALUE}{_STATEMENT}]")
_WORDLESS = re.compile(r"<[^<>]*>|&#?\w+;")
_BRACE = re.compile(r"(\{\w+:[^{}|]*\|[^{}|]*\})|[{}]")
_UNTELLING = {"name", "title", "true", "false", "none"}


class Prose(Extension):
    """Applies `with_messages` to the templates that begin with the `MARK`."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Called by Jinja."""
        return with_messages(source) if source.startswith(MARK) else source


def with_messages(source: str) -> str:
    """A template that writes the same, through calls of `prose`. Each line keeps its number."""
    tags = _JINJA.finditer(source)
    masked = _JINJA.sub(lambda tag: _VALUE if tag["value"] else _STATEMENT, source)
    written = []
    for at, part in enumerate(_BREAK.split(masked)):
        within = [next(tags) for _ in _STAND_IN.findall(part)]
        if at % 2 == 0 and any(map(str.isalpha, _WORDLESS.sub("", part))):
            written.append(_call(part, [tag["value"].strip() for tag in within]))
        else:
            written.append(_unmasked(part, [tag[0] for tag in within]))
    return "".join(written)


def _unmasked(part: str, fillings: list[str]) -> str:
    left = iter(fillings)
    return _STAND_IN.sub(lambda _: next(left), part)


def _call(part: str, expressions: list[str]) -> str:
    names: dict[str, str] = {}
    for expression in expressions:
        names.setdefault(expression, _name_for(expression, set(names.values())))
    fields = [f"{{{names[expression]}}}" for expression in expressions]
    body = part.strip()
    words = _BRACE.sub(lambda brace: brace[1] or brace[0] * 2, " ".join(body.split()))
    message = json.dumps(_unmasked(words, fields), ensure_ascii=False)
    values = "".join(f", {name}=({expression})" for expression, name in names.items())
    return part.replace(body, f"{{{{ prose({message}{values}{chr(10) * body.count(chr(10))}) }}}}")


def _name_for(expression: str, taken: set[str]) -> str:
    """What a translator can guess the value from: `rounds`, for `pack.numbers.rounds`."""
    head = re.split(r"[(|]| if ", expression.lstrip("("))[0]
    words = re.findall(r"[a-zA-Z]\w*", head)
    stem = next((w for w in words[::-1] if w not in _UNTELLING and not iskeyword(w)), "value")
    numbered = (f"{stem}{number}" for number in range(2, len(taken) + 3))
    return next(name for name in (stem, *numbered) if name not in taken)
