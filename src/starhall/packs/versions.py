"""The released versions of a game's built-in pack."""

import re
import tomllib
from functools import cache

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError, quote
from starhall.locale import either
from starhall.packs.extending import origins
from starhall.packs.schema import Content
from starhall.packs.shapes import shape_of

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


def first_version(game: Definition) -> Content:
    """What a pack extends if it names no version, so that it never changes under its owner."""
    return next(iter(released(game).values()))


def base_of(game: Definition, pack: Content) -> Content:
    """The version that a whole pack rests on: the oldest of which it has kept the most values."""
    shape, versions = shape_of(game.hook("components")), released(game).values()
    own = dict(shape.entries(pack))

    def likeness(version: Content) -> tuple[int, bool]:
        entries = list(shape.entries(version))
        kept = sum(_kept(own[key], entry) for key, entry in entries if key in own)
        return kept, all(own.get(key) == entry for key, entry in entries)

    return max(versions, key=likeness)


def _kept(own: Content, ours: Content) -> int:
    """A value that its owner typed or confirmed is ours no longer, even if it is the same."""
    if own == ours:
        return len(ours) - 1
    same = [name for name in ours if name != "source" and own.get(name) == ours[name]]
    return sum("source" not in own or origins(own, name) == origins(ours, name) for name in same)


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
