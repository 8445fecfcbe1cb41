"""The values of a pack that a search may change: `--vary KEY=VALUES`."""

import copy
import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from starhall.engine.errors import SetupError, quote, unknown
from starhall.engine.game import Game
from starhall.packs.schema import CUSTOM, STAND_IN, Content, Entry
from starhall.packs.shapes import shape_of

MOST_VALUES = 200
RANGE = r"\s*([+-]?\d{1,9})\s*\.\.\s*([+-]?\d{1,9})\s*"

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Knob:
    """One value, and all that it may become. Neighbours among `ordered` values are alike."""

    path: Path
    now: Any
    values: Sequence[Any]
    ordered: bool

    @property
    def key(self) -> str:
        """Such as `tracks.1.values.7`."""
        return ".".join(map(str, self.path))


def read_knobs(game: Game, texts: Sequence[str]) -> list[Knob]:
    """The knobs that a user's words describe, each checked against the game's pack."""
    knobs: list[Knob] = []
    for text in texts:
        key, equals, values = (part.strip() for part in text.partition("="))
        if not (key and equals and values):
            raise SetupError(f"--vary takes KEY=LOW..HIGH or KEY=ONE|OTHER, not {quote(text)}.")
        path, now = _find(game, key.lower())
        knob = Knob(path, now, *_read_values(key, values, now))
        _check_values(game, knob)
        for other in knobs:
            if all(one == two for one, two in zip(path, other.path, strict=False)):
                raise SetupError(f"--vary names {other.key} twice.")
        knobs.append(knob)
    return knobs


def turned(pack: Content, knobs: Sequence[Knob], values: Sequence[Any]) -> Content:
    """A copy of the pack with a value for each knob."""
    pack = copy.deepcopy(pack)
    for knob, value in zip(knobs, values, strict=True):
        if value != knob.now:
            holder: Any = pack
            for step in knob.path[:-1]:
                holder = holder[step]
            last = knob.path[-1]
            is_default = isinstance(holder, dict) and last not in holder
            if is_default and isinstance(holder["source"], dict):
                holder["source"].setdefault(last, STAND_IN)
            holder[last] = value
    return pack


def _find(game: Game, key: str) -> tuple[Path, Any]:
    entries: dict[str, Entry] = dict(game.setup.components.entries())
    path: list[str | int] = []
    value: Any = game.setup.pack
    entry, depth = None, 0
    for word in key.split("."):
        where = ".".join(map(str, path))
        if where in entries:
            entry, depth = entries[where], len(path)
            value = {name: each for name, each in entry if isinstance(each, int)} | value
        if isinstance(value, list):
            if word not in map(str, range(len(value))):
                raise SetupError(f"{where} has items 0 to {len(value) - 1}, and no {quote(word)}.")
            path.append(int(word))
        elif isinstance(value, dict):
            known = [name for name in value if name != "source"]
            if word not in known:
                raise SetupError(unknown(f"key in {where or 'the pack'}:", word, known))
            path.append(word)
        else:
            raise SetupError(f"{where} is one value, with no {quote(word)} in it.")
        value = value[path[-1]]
    if entry is None or isinstance(value, dict):
        raise SetupError(f"{key} is not one value of a component, as in SECTION.ID.FIELD.")
    _check_source(key, entry, path[depth:], value)
    return tuple(path), value


def _check_source(key: str, entry: Entry, within: list[str | int], value: object) -> None:
    field, *inner = within
    items: Sequence[int | None] = [None]
    if inner and isinstance(inner[0], int):
        items = [inner[0]]
    elif not inner and isinstance(value, list) and value:
        items = range(len(value))
    for item in items:
        source = entry.source_of(str(field), item).partition(" ")[0]
        if source not in (STAND_IN, CUSTOM):
            raise SetupError(
                f"The source of {key} is {source!r}, and only a stand-in or a custom value is "
                'tuned. To vary it, give it source = "custom" in a pack of your own.'
            )


def _read_values(key: str, text: str, now: object) -> tuple[Sequence[Any], bool]:
    values: Sequence[Any]
    ordered = True
    if type(now) is int and (ends := re.fullmatch(RANGE, text)):
        values = _span(key, ends)
    elif isinstance(now, str) and "|" not in text and (ends := re.search(rf"\{{{RANGE}\}}", text)):
        values = [f"{text[: ends.start()]}{n}{text[ends.end() :]}" for n in _span(key, ends)]
    else:
        words = dict.fromkeys(word.strip() for word in text.split("|"))
        if len(words) > MOST_VALUES:
            raise SetupError(f"{key} is given more than {MOST_VALUES} values.")
        values, ordered = [_read_value(key, word, now) for word in words], False
    if len(values) < 2:
        raise SetupError(f"{key} needs two values at least, as in 1..3 or ONE|OTHER.")
    return values, ordered


def _span(key: str, ends: re.Match[str]) -> range:
    low, high = sorted(map(int, ends.groups()))
    if high - low >= MOST_VALUES:
        raise SetupError(f"{key} is given more than {MOST_VALUES} values.")
    return range(low, high + 1)


def _read_value(key: str, word: str, now: object) -> object:
    if isinstance(now, str):
        return word
    try:
        value = tomllib.loads(f"value = {word}")["value"]
    except (ValueError, RecursionError):
        value = None
    if type(value) is not type(now):
        advice = f" Name one of its items, as in {key}.0." if isinstance(now, list) else ""
        raise SetupError(f"{key} holds a value like {quote(now)}, not {quote(word)}.{advice}")
    return value


def _check_values(game: Game, knob: Knob) -> None:
    """Refuse what can never be valid. What clashes with another value is left to the search."""
    schema = game.setup.definition.hook("components")
    if type(knob.now) is int:
        shape = shape_of(schema).at(*knob.path)
        low, high = min(knob.values), max(knob.values)
        too_low = shape.low is not None and low < shape.low
        if too_low or (shape.high is not None and high > shape.high):
            raise SetupError(f"{knob.key} is {shape.holds()}, not {low if too_low else high}.")
        return
    for value in knob.values:
        pack, problems = schema.examined(turned(game.setup.pack, [knob], [value]))
        if pack is None:
            raise SetupError(f"{knob.key} cannot be {quote(value)}: {problems[0].message}")
