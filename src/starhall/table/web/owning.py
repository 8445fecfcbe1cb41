"""Which packs a visitor may see, play with and change, and the steps that change one."""

import re
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from starhall.engine.definition import Definition, definition
from starhall.engine.errors import PackError
from starhall.locale import _, sentences
from starhall.packs.editing.work import Change, Work
from starhall.packs.problems import Problem
from starhall.packs.schema import STAND_IN, Content
from starhall.table import limits
from starhall.table.errors import Conflict, Forbidden, NotFound, TooMany
from starhall.table.jobs import tasks, uploads
from starhall.table.keys import new_code
from starhall.table.storage import own_packs, uploaded_packs
from starhall.table.storage.columns import compact
from starhall.table.storage.own_packs import Opened, OwnPack
from starhall.table.web.guard import check_size
from starhall.table.web.visitor import Visitor

T = TypeVar("T")

TRIES = 8


def is_own(pack_id: str | None) -> bool:
    """Whether an id is that of a pack with revisions. An upload's is longer."""
    return bool(re.fullmatch(r"[0-9a-f]{24}", pack_id or ""))


def facts(row: OwnPack, is_held: bool) -> dict[str, Any]:
    """A `models.Pack`."""
    return vars(row) | {"yours": is_held}


async def offered(visitor: Visitor, game: str | None) -> list[dict[str, Any]]:
    """The visitor's own packs, and then the shared ones, the latest first."""
    store = visitor.hall.store
    own = await store.read(own_packs.listing, visitor.holder, game)
    usual = {"yours": False, "shared": True, "playable": True, "revision": None}
    uploaded = await store.read(uploaded_packs.listing, game)
    rows = [facts(*each) for each in own]
    rows += [vars(row) | usual | {"updated": row.added} for row in uploaded]
    return sorted(rows, key=lambda row: (not row["yours"], -row["updated"]))


async def opened(visitor: Visitor, pack_id: str, revision: int | None = None) -> Opened:
    """A pack that is the visitor's or shared. Any other is told as missing."""
    found = None
    if is_own(pack_id):
        found = await visitor.hall.store.read(own_packs.load, pack_id, visitor.holder, revision)
    if found is None and revision is not None:
        raise NotFound(_("You hold no pack with such a revision."))
    if found is None:
        raise NotFound(
            _("There is no such pack. It may have been deleted, or be private to another browser.")
        )
    return found


def allow_editing(visitor: Visitor) -> None:
    """Only those who may upload a pack may edit one."""
    if not visitor.may_create:
        raise Forbidden(
            _("Editing a pack on this server needs the host's key, or the host's trust.")
        )


async def held(visitor: Visitor, pack_id: str) -> Opened:
    """A pack that the visitor may edit."""
    found = await opened(visitor, pack_id)
    if not found.is_held:
        raise Forbidden(_("Only a pack's own browser can edit it. Make a copy of your own."))
    allow_editing(visitor)
    return found


def work_of(found: Opened) -> Work:
    """A stored pack, ready for editing."""
    return Work(definition(found.row.game), found.content, found.drafts)


async def content_of(
    visitor: Visitor, game: Definition, pack_id: str | None, revision: int | None = None
) -> Content:
    """The content of any pack that the visitor may see, which need not be playable."""
    if pack_id and is_own(pack_id):
        return uploads.for_game(game, (await opened(visitor, pack_id, revision)).content)
    return await uploads.chosen(visitor.hall.store, game, pack_id)


async def problems_of(visitor: Visitor, found: Opened) -> list[Problem]:
    """Why no table can begin with a pack. A revision is played with once, in a worker."""
    row = found.row
    if row.checked == row.revision:
        return []
    if not row.playable:
        return await visitor.in_turn(work_of(found).faults)
    visitor.shared.play_checks.spend(visitor.address)
    problems = await visitor.hall.check_upload(tasks.check_play, found.content, limits.PACK_GAMES)
    if not problems:
        await visitor.hall.store.write(own_packs.mark, row.id, checked=row.revision)
    return problems


async def playable(visitor: Visitor, game: Definition, pack_id: str | None) -> Content:
    """The content of a pack for a new table."""
    if not pack_id or not is_own(pack_id):
        return await content_of(visitor, game, pack_id)
    found = await opened(visitor, pack_id)
    content = uploads.for_game(game, found.content)
    if problems := await problems_of(visitor, found):
        raise PackError(unplayable(found.row.name, problems))
    return content


def unplayable(name: str, problems: list[Problem]) -> str:
    """The refusal of a game with a pack."""
    return sentences(_("{name} cannot be played yet.", name=name), str(problems[0]))


async def create(visitor: Visitor, content: Content, change: Change) -> OwnPack:
    """A private pack for the visitor's key, which is issued if there is none."""
    store = visitor.hall.store
    await visitor.ensure_key()
    await expect_room(visitor)
    if not visitor.is_owner and await store.read(own_packs.count) >= limits.OWN_PACKS:
        raise TooMany(_("This server holds its limit of {most} packs.", most=limits.OWN_PACKS))
    work = Work(definition(content["game"]), content)
    row = OwnPack(new_code(), work.game.name, **await visitor.in_turn(_columns, work))
    await store.write(own_packs.create, row, content, change, visitor.holder)
    return row


async def expect_room(visitor: Visitor) -> None:
    """Refuse one more pack to a key that is at its limit."""
    most = limits.OWN_PACKS_A_KEY
    if await visitor.hall.store.read(own_packs.count, visitor.holder) >= most:
        raise TooMany(_("You hold the limit of {most} packs. Delete one.", most=most))


def _columns(work: Work) -> dict[str, Any]:
    check_size(len(compact(work.pack)), limits.OWN_PACK_BYTES)
    counts = work.source_counts()
    return {
        "name": work.pack["name"],
        "version": work.pack.get("version", 1),
        "total": counts.total(),
        "stand_ins": counts[STAND_IN],
        "playable": not work.faults(),
        "updated": time.time(),
    }


async def edit(
    visitor: Visitor, pack_id: str, step: Callable[[Work, OwnPack], tuple[Work, T]]
) -> tuple[OwnPack, T]:
    """Take a step on the pack as it stands, again if another editor's is stored first."""
    visitor.shared.edits.spend(visitor.address)

    def planned(found: Opened) -> tuple[Work, OwnPack, T]:
        work, answer = step(work_of(found), found.row)
        check_size(len(compact(work.drafts)), limits.OWN_PACK_BYTES)
        row = replace(found.row, writes=found.row.writes + 1)
        # The order of components numbers them, so it counts as a change.
        if compact(work.pack) != compact(found.content):
            row = replace(row, revision=row.revision + 1, **_columns(work))
        return work, row, answer

    for _try in range(TRIES):
        found = await held(visitor, pack_id)
        work, row, answer = await visitor.in_turn(planned, found)
        revised = (work.pack, work.change) if row.revision > found.row.revision else None
        store = visitor.hall.store
        if await store.write(own_packs.save, row, work.drafts, revised, limits.REVISIONS):
            return row, answer
    raise Conflict(_("The pack is being changed elsewhere. Try again."))
