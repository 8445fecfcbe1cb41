"""Reads a pack file, and lays it over the pack that it extends."""

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError, quote
from starhall.engine.text import decode, read_start
from starhall.packs.extending import overlay
from starhall.packs.problems import refusal
from starhall.packs.shapes import shape_of

MOST_BYTES = 2**20
MOST_NESTING = 12
PLAIN_SPACING = str.maketrans("\r\u00a0\u202f", "\n  ")
"""Old line ends, and the no-break spaces of text copied from a web page."""

Content = dict[str, Any]


@cache
def house_pack(game: Definition) -> Content:
    """The content of the game's built-in pack. Do not change it."""
    return _read_toml(game.house)


def read_pack(game: Definition, path: Path) -> Content:
    """The whole, checked content of a user's pack."""
    content = _read_toml(path)
    if not content:
        raise PackError(f'{path} is empty. To change only some values, begin: extends = "house"')
    if content.setdefault("game", game.name) != game.name:
        raise PackError(f"{path} is a pack for {quote(content['game'])}, not for {game.name}.")
    content.setdefault("name", path.stem)
    content.setdefault("version", 1)
    if "extends" in content:
        base = _base(game, content.pop("extends"), path)
        content, problems = overlay(shape_of(game.hook("components")), base, content)
        if problems:
            raise refusal(str(path), problems)
    game.hook("components").checked(content, str(path))
    return content


def _base(game: Definition, name: object, path: Path) -> Content:
    house = house_pack(game)
    released = f"house@{house['version']}"
    if str(name).strip().lower() not in ("house", released):
        raise PackError(f"{path} extends {quote(name)}, but only {released!r} can be extended.")
    return house


def _read_toml(path: Path) -> Content:
    raw = read_start(path, MOST_BYTES, PackError)
    if len(raw) > MOST_BYTES:
        raise PackError(f"{path} is larger than the limit of {MOST_BYTES // 2**20} MB.")
    try:
        content = tomllib.loads(decode(raw).replace("\r\n", "\n").translate(PLAIN_SPACING))
        too_deep = _depth(content) > MOST_NESTING
    except ValueError as error:
        raise PackError(f"{path} is not valid TOML: {error}.") from error
    except RecursionError:
        too_deep = True
    if too_deep:
        raise PackError(f"{path} nests more than {MOST_NESTING} levels deep.")
    try:
        json.dumps(content)
    except TypeError as error:
        raise PackError(f"{path} holds a date or a time. Put it in quotes.") from error
    return content


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
