"""What is wrong with a pack, and where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from starhall.engine.errors import PackError, quote, unknown
from starhall.locale import _, number, sentences
from starhall.packs.shapes import KINDS, Shape

MOST_PROBLEMS = 100
LONGEST_KEY = 60

Key = tuple[str | int, ...]
"""The path to a value, such as `("aliens", "daha-1", "cost", 0)`."""


@dataclass(frozen=True)
class Problem:
    """One thing to mend. `place` is its file and its line or row."""

    key: Key
    message: str
    place: str = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.place, dotted(self.key), self.message]))


def dotted(key: Key) -> str:
    """A key as a pack's author reads it. Items count from 1."""
    said = ""
    for part in key:
        if isinstance(part, int):
            said = _("{key}, item {n}", key=said, n=part + 1)
        else:
            said = f"{said}.{part[:LONGEST_KEY]}"
    return said.removeprefix(".")


def listed(problems: Sequence[Problem]) -> list[str]:
    """A line for each problem, up to the limit."""
    more = len(problems) - MOST_PROBLEMS
    return [
        *map(str, problems[:MOST_PROBLEMS]),
        *([_("And {n} more.", n=number(more))] if more > 0 else []),
    ]


def refusal(where: str, problems: Sequence[Problem]) -> PackError:
    """The error for a pack with these problems."""
    return PackError("\n  ".join([_("{file} cannot be used:", file=where), *listed(problems)]))


def from_validation(shape: Shape, error: ValidationError) -> list[Problem]:
    """Pydantic's findings, in the terms of someone who wrote a pack."""
    found = error.errors(include_url=False)
    problems = [_problem(shape, each) for each in found if not _is_other_branch(each)]
    return list(dict.fromkeys(problems))


def _is_other_branch(error: Mapping[str, Any]) -> bool:
    """A bad `source` also fails as the form, word or table, that it was never meant to be."""
    tried = error["loc"][-2:-1] == ("source",) and "[" in str(error["loc"][-1])
    other = "string_type" if isinstance(error["input"], dict) else "dict_type"
    return tried and error["type"] == other


def _problem(pack: Shape, error: Mapping[str, Any]) -> Problem:
    # Pydantic names the member of a union that it tried; a pack's author never wrote those.
    key = tuple(part for part in error["loc"] if "[" not in str(part))
    kind, given = error["type"], error["input"]
    parent, shape = pack.at(*key[:-1]), pack.at(*key)
    if error["loc"][-1:] == ("[key]",):
        shape = parent.parts[0] if parent.parts else shape
    if kind == "extra_forbidden":
        return Problem(key, unknown("key", key[-1], parent.fields))
    if kind == "missing" and parent.kind == "list":
        return Problem(
            key[:-1], _("Expected {what}, found {found}.", what=parent.holds(), found=len(given))
        )
    if kind == "missing":
        return Problem(
            key,
            sentences(
                _("This is missing."), "" if shape.entry else _("Give {what}.", what=shape.holds())
            ),
        )
    if kind == "literal_error" and shape.kind == "word":
        return Problem(key, unknown("word", given, map(str, shape.choices)))
    if kind == "value_error" or shape.kind == "other":
        return Problem(key, str(error["msg"]).removeprefix("Value error, "))
    if kind in ("too_short", "too_long", "string_too_short", "string_too_long"):
        if shape.kind == "list":
            return Problem(
                key, _("Expected {what}, found {found}.", what=shape.holds(), found=len(given))
            )
        if shape.kind in ("table", "names"):
            size = _("The number of entries is {n}.", n=len(given))
        else:
            size = _("The number of characters is {n}.", n=len(given))
        if kind.endswith("short"):
            return Problem(key, sentences(size, _("Expected at least {n}.", n=shape.low)))
        return Problem(key, sentences(size, _("Expected at most {n}.", n=shape.high)))
    wanted = _(KINDS["table"]) if shape.entry else shape.holds()
    return Problem(key, _("Expected {what}, found {found}.", what=wanted, found=quote(given)))
