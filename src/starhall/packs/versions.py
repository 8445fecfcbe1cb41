"""The released versions of a game's built-in pack."""

import re
import tomllib
from functools import cache

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError, quote
from starhall.locale import either
from starhall.packs.schema import Content

HOUSE = "house"
NAME = re.compile(rf"\s*{HOUSE}\s*(?:@\s*([0-9]{{1,9}})\s*)?", re.IGNORECASE)


@cache
def released(game: Definition) -> dict[int, Content]:
    """The content of each version, the oldest first. Do not change it."""
    is_folder = game.house.is_dir()
    found = {}
    for path in game.house.glob(f"{HOUSE}@*.toml") if is_folder else [game.house]:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        version = content.get("version", 1)
        if is_folder and path.stem != f"{HOUSE}@{version}":
            raise PackError(f"{path} holds version {version}. Its name must say the same.")
        found[version] = content
    if not found:
        raise PackError(f"{game.house} holds no pack. Name the first {HOUSE}@1.toml.")
    return dict(sorted(found.items()))


def version_named(game: Definition, name: object) -> Content | None:
    """The version that a name such as `house@1` asks for, if any. `house` is the newest."""
    asked, versions = NAME.fullmatch(str(name)), released(game)
    return versions.get(int(asked[1] or max(versions))) if asked else None


def name_of(version: Content) -> str:
    """What a released version is asked for by, such as `house@1`."""
    return f"{HOUSE}@{version.get('version', 1)}"


def version_names(game: Definition) -> str:
    """The versions, for a message."""
    return either(quote(f"{HOUSE}@{version}") for version in released(game))
