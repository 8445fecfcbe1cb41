"""Uploaded packs: checking one, keeping it, and finding it again."""

import re
import time
from dataclasses import dataclass, field
from typing import Any

from starhall.bots.playcheck import timed_check
from starhall.engine.definition import Definition, definition
from starhall.engine.errors import SetupError
from starhall.locale import _
from starhall.packs.formats.files import Files
from starhall.packs.formats.notices import notices
from starhall.packs.formats.reading import Reading, built_in, examine, game_of, house_pack
from starhall.packs.problems import listed
from starhall.packs.schema import STAND_IN
from starhall.packs.versions import NAME
from starhall.table import limits
from starhall.table.errors import NotFound, TooMany
from starhall.table.storage import uploaded_packs
from starhall.table.storage.columns import pack_digest
from starhall.table.storage.store import Store


@dataclass(frozen=True)
class Checked:
    """An upload's problems, or else its whole content."""

    problems: list[str]
    content: dict[str, Any] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    is_playable: bool = True


def check(files: Files, game: str, games: int, for_editing: bool = False) -> Checked:
    """Read a pack and play with it. This runs in a worker process.

    The editor also takes a half-entered pack, whose components do not fit together yet.
    """
    found = definition(game) if game else game_of(files)
    reading = examine(found, files)
    told = notices(files, reading.content)
    if reading.problems and for_editing and _is_unfinished(found, reading):
        return Checked([], reading.content, [*listed(reading.problems), *told], is_playable=False)
    if reading.problems:
        return Checked([*listed(reading.problems), *told])
    problems = timed_check(found, reading.content, games, limits.PACK_PLAY_SECONDS)
    if problems:
        return Checked([*listed(reading.placed(problems)), *told])
    return Checked([], reading.content, told)


def _is_unfinished(game: Definition, reading: Reading) -> bool:
    pack, faults = game.hook("components").examined(reading.content)
    of_the_whole = {(each.key, each.message) for each in faults} if pack else set()
    return all((each.key, each.message) in of_the_whole for each in reading.problems)


async def keep(store: Store, content: dict[str, Any]) -> uploaded_packs.UploadedPack:
    """Store a checked pack."""
    pack = definition(content["game"]).hook("components").checked(content)
    counts = pack.source_counts()
    about = pack.game, pack.name, pack.version, counts.total(), counts[STAND_IN]
    row = uploaded_packs.UploadedPack(pack_digest(content), *about, time.time())
    if not await store.write(uploaded_packs.add, row, content, limits.PACKS):
        raise TooMany(
            _("This server holds its limit of {most} packs. Delete some.", most=limits.PACKS)
        )
    return row


async def stored(store: Store, pack_id: str) -> dict[str, Any]:
    """The content of an uploaded pack."""
    fits = re.fullmatch(r"[0-9a-f]{64}", pack_id)
    content = await store.read(uploaded_packs.content, pack_id) if fits else None
    if content is None:
        raise NotFound(_("There is no such pack. It may have been deleted."))
    return content


async def chosen(store: Store, game: Definition, pack_id: str | None) -> dict[str, Any]:
    """The content of one of the game's uploaded or built-in packs. No id is the newest of those."""
    if pack_id and NAME.fullmatch(pack_id):
        return built_in(game, pack_id)
    return for_game(game, await stored(store, pack_id) if pack_id else house_pack(game))


def for_game(game: Definition, content: dict[str, Any]) -> dict[str, Any]:
    """A pack's content, which must be for this game."""
    if content["game"] != game.name:
        raise SetupError(
            _("That pack is for {other}, not for {game}.", other=content["game"], game=game.name)
        )
    return content
