"""The API that keeps packs: uploads, and packs that belong to keys and have revisions."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Annotated, Any

from fastapi import Path, Request, Response
from starlette.datastructures import UploadFile
from starlette.types import Message

from starhall.engine.definition import definition
from starhall.engine.errors import PackError
from starhall.locale import _
from starhall.packs.editing.moving import moved
from starhall.packs.editing.work import Work
from starhall.packs.formats.files import MOST_SHEETS, Files
from starhall.packs.formats.reading import built_in
from starhall.packs.problems import listed
from starhall.packs.versions import HOUSE, NAME, base_of, name_of
from starhall.table import limits
from starhall.table.errors import Forbidden, TooMany
from starhall.table.jobs import uploads
from starhall.table.keys import digest, new_key
from starhall.table.storage import own_packs, uploaded_packs
from starhall.table.storage.own_packs import OwnPack
from starhall.table.web import owning
from starhall.table.web import pack_models as models
from starhall.table.web.api import api_router
from starhall.table.web.editing import expect_revision
from starhall.table.web.guard import check_size, refusal_response
from starhall.table.web.models import PrivateLink, Secret
from starhall.table.web.visitor import Asking, Visitor

FILES = {
    "file": {"type": "array", "items": {"type": "string", "format": "binary"}},
    "game": {"type": "string", "description": "For a pack that does not tell its game."},
}
INTO = {
    "pack": {"type": "string", "description": "A pack of yours, which gets it as a new revision."},
    "revision": {"type": "integer", "description": "The latest one of `pack` that you have seen."},
}

router = api_router()
Numbered = Annotated[int, Path(ge=1, le=10**9)]


def _form_of(properties: dict[str, Any]) -> dict[str, Any]:
    schema = {"type": "object", "required": ["file"], "properties": properties}
    return {"requestBody": {"content": {"multipart/form-data": {"schema": schema}}}}


@router.get("/packs", response_model=list[models.Pack])
async def list_packs(visitor: Asking, game: str | None = None) -> Any:
    """The caller's own packs and then the shared ones, the latest first."""
    return await owning.offered(visitor, None if game is None else definition(game).name)


@router.post(
    "/packs", status_code=201, response_model=models.UploadedPack, openapi_extra=_form_of(FILES)
)
async def upload_pack(request: Request, visitor: Asking) -> Any:
    """Check and share a TOML file, a workbook or CSV sheets. It needs the same key as a table."""
    visitor.allow_creation()
    files, fields = await _form(request)
    checked = await _checked(visitor, files, fields.get("game", ""))
    if isinstance(checked, Response):
        return checked
    kept = await uploads.keep(visitor.hall.store, checked.content)
    return vars(kept) | {"notices": checked.notices}


@router.post(
    "/imports", status_code=201, response_model=models.NewPack, openapi_extra=_form_of(FILES | INTO)
)
async def import_pack(request: Request, visitor: Asking, response: Response) -> Any:
    """Check the same files as an upload, and keep them as a private pack that can be edited."""
    visitor.allow_creation()
    files, fields = await _form(request)
    into, seen = fields.get("pack", ""), fields.get("revision", "")
    game = (await owning.held(visitor, into)).row.game if into else fields.get("game", "")
    checked = await _checked(visitor, files, game, for_editing=True)
    if isinstance(checked, Response):
        return checked
    change = {"kind": "imported", "name": files.label}

    def step(work: Work, row: OwnPack) -> tuple[Work, None]:
        expect_revision(row, int(seen) if seen.isdecimal() and len(seen) < 10 else 0)
        return work.replaced(checked.content, change), None

    if into:
        row, _none = await owning.edit(visitor, into, step)
    else:
        row = await owning.create(visitor, checked.content, change)
    if checked.is_playable:
        await visitor.hall.store.write(own_packs.mark, row.id, checked=row.revision)
    return _handed(visitor, row, response) | {"notices": checked.notices}


async def _checked(
    visitor: Visitor, files: Files, game: str, *, for_editing: bool = False
) -> uploads.Checked | Response:
    checked = await visitor.hall.check_upload(
        uploads.check, files, game, limits.PACK_GAMES, for_editing
    )
    if checked.problems:
        message = _("{file} cannot be used, and was not kept.", file=files.label)
        return refusal_response(400, "invalid", message, problems=checked.problems)
    return checked


async def _form(request: Request) -> tuple[Files, dict[str, str]]:
    size = 0

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        size += len(message.get("body", b""))
        check_size(size, limits.PACK_BYTES)
        return message

    async with Request(request.scope, receive).form(max_files=MOST_SHEETS, max_fields=5) as form:
        sent = [each for each in form.getlist("file") if isinstance(each, UploadFile)]
        contents = {_name(each.filename): await each.read() for each in sent}
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
    if not sent:
        raise PackError(
            _("Send the pack as a form, with each of its files in a field called 'file'.")
        )
    if len(contents) < len(sent):
        raise PackError(_("Two of the files have the same name."))
    label = "Sheets" if sent[1:] else next(iter(contents))
    return Files(label, contents), fields


def _name(sent: str | None) -> str:
    return "".join(filter(str.isprintable, PureWindowsPath(sent or "").name))[-100:] or "pack"


def _handed(visitor: Visitor, row: OwnPack, response: Response) -> dict[str, Any]:
    return owning.facts(row, True) | {"key": visitor.hand_key(response), "notices": []}


def _pack_name(given: str) -> str:
    if not (name := " ".join(given.split())) or NAME.fullmatch(name):
        raise PackError(_("Give the pack a name of its own."))
    return name


@router.post("/copies", status_code=201, response_model=models.NewPack)
async def copy_pack(wanted: models.Copying, visitor: Asking, response: Response) -> Any:
    """Begin a private pack as a copy of another. It needs the same key as a table."""
    owning.allow_editing(visitor)
    visitor.count_creation()
    visitor.shared.edits.spend(visitor.address)
    content = await owning.content_of(visitor, definition(wanted.game), wanted.pack)
    own = {"name": _pack_name(wanted.name or _("My copy")), "version": 1}
    name = name_of(content) if content["name"] == HOUSE else content["name"]
    row = await owning.create(visitor, content | own, {"kind": "copied", "name": name})
    return _handed(visitor, row, response)


@router.patch("/packs/{pack}", response_model=models.Pack)
async def set_pack(pack: str, wanted: models.Settings, visitor: Asking) -> Any:
    """Rename a pack of yours, or say whether every visitor is offered it."""

    def step(work: Work, _row: OwnPack) -> tuple[Work, None]:
        name = _pack_name(wanted.name) if wanted.name else work.pack["name"]
        change = {"kind": "renamed", "name": name}
        return replace(work, pack=work.pack | {"name": name}, change=change), None

    row, _none = await owning.edit(visitor, pack, step)
    if wanted.shared is not None:
        await visitor.hall.store.write(own_packs.mark, pack, shared=wanted.shared)
        row = replace(row, shared=wanted.shared)
    return owning.facts(row, True)


@router.delete("/packs/{pack}", status_code=204, response_class=Response)
async def delete_pack(pack: str, visitor: Asking) -> None:
    """Delete a pack of yours. The server's host deletes an upload, or ends another's sharing.

    Tables that play with the pack keep it.
    """
    store = visitor.hall.store
    if owning.is_own(pack) and (await owning.opened(visitor, pack)).is_held:
        await store.write(own_packs.remove, pack)
    elif not visitor.is_owner:
        raise Forbidden(_("Only the server's host can delete a pack that is not their own."))
    elif owning.is_own(pack):
        await store.write(own_packs.mark, pack, shared=False)
    else:
        await uploads.stored(store, pack)
        await store.write(uploaded_packs.remove, pack)


@router.post("/packs/{pack}/check", response_model=models.Verdict)
async def check_pack(pack: str, visitor: Asking) -> Any:
    """Whether tables can begin with a pack of yours. It plays games, which takes some seconds."""
    return {"problems": listed(await owning.problems_of(visitor, await owning.held(visitor, pack)))}


@router.get("/packs/{pack}/revisions", response_model=list[models.Revision])
async def list_revisions(pack: str, visitor: Asking) -> Any:
    """The revisions of a pack of yours, the latest first."""
    await owning.held(visitor, pack)
    return [vars(each) for each in await visitor.hall.store.read(own_packs.revisions, pack)]


@router.get("/packs/{pack}/revisions/{number}")
async def get_revision(pack: str, number: Numbered, visitor: Asking) -> dict[str, Any]:
    """The whole content of a revision of a pack of yours."""
    visitor.shared.galleries.spend(visitor.address)
    return (await owning.opened(visitor, pack, number)).content


@router.post("/packs/{pack}/revisions/{number}/restore", response_model=models.Pack)
async def restore_revision(
    pack: str, number: Numbered, at: models.AtRevision, visitor: Asking
) -> Any:
    """Make an earlier revision's components the latest. The revisions between are kept."""
    earlier = await owning.opened(visitor, pack, number)

    def step(work: Work, row: OwnPack) -> tuple[Work, None]:
        expect_revision(row, at.revision)
        return work.replaced(earlier.content, {"kind": "restored", "number": number}), None

    return owning.facts((await owning.edit(visitor, pack, step))[0], True)


@router.post("/packs/{pack}/move", response_model=models.Pack)
async def move_pack(pack: str, wanted: models.Moving, visitor: Asking) -> Any:
    """Put your changes over another version of the built-in pack, as a new revision."""

    def step(work: Work, row: OwnPack) -> tuple[Work, None]:
        expect_revision(row, wanted.revision)
        target = built_in(work.game, wanted.to)
        content = moved(work.game, work.pack, base_of(work.game, work.pack), target)
        return work.replaced(content, {"kind": "moved", "name": name_of(target)}), None

    return owning.facts((await owning.edit(visitor, pack, step))[0], True)


@router.post("/packs/{pack}/link", response_model=PrivateLink)
async def link_pack(pack: str, visitor: Asking) -> Any:
    """A private link that brings a pack of yours to another device. It ends the link before."""
    await owning.held(visitor, pack)
    visitor.shared.edits.spend(visitor.address)
    key = new_key()
    await visitor.hall.store.write(own_packs.grant, pack, digest(key), visitor.holder, link=True)
    return {"key": key, "url": f"{visitor.site.url}/packs/{pack}/link#{key}"}


@router.delete("/packs/{pack}/link", status_code=204, response_class=Response)
async def unlink_pack(pack: str, visitor: Asking) -> None:
    """End a pack's private link, and shut out every device but the caller."""
    await owning.held(visitor, pack)
    await visitor.hall.store.write(own_packs.shut_out_others, pack, visitor.holder)


@router.post("/packs/{pack}/adopt", response_model=models.NewPack)
async def adopt_pack(pack: str, secret: Secret, visitor: Asking, response: Response) -> Any:
    """Hold the pack that a private link carries."""
    store = visitor.hall.store
    holders = await store.read(own_packs.holders, pack) if owning.is_own(pack) else set()
    if digest(secret.key) not in holders:
        raise Forbidden(_("This link is incomplete, or it has been replaced."))
    await visitor.ensure_key()
    if visitor.holder not in holders:
        if len(holders) >= limits.DEVICES_A_PACK:
            raise TooMany(_("This pack is on its limit of devices. Shut the others out first."))
        await owning.expect_room(visitor)
        await store.write(own_packs.grant, pack, visitor.holder, digest(secret.key), link=False)
    return _handed(visitor, (await owning.opened(visitor, pack)).row, response)
