"""Packs on the web: the API that keeps them, and the gallery that shows them."""

import asyncio
from pathlib import PureWindowsPath
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from markupsafe import Markup
from starlette.datastructures import UploadFile
from starlette.types import Message

from starhall.draw.board import board_for
from starhall.engine.definition import definition
from starhall.engine.errors import PackError
from starhall.engine.game import Game
from starhall.locale import _
from starhall.packs.formats import writing
from starhall.packs.formats.files import MOST_SHEETS, Files
from starhall.packs.formats.summary import summary
from starhall.records.players import usual_name
from starhall.table import limits
from starhall.table.errors import Forbidden
from starhall.table.jobs import uploads
from starhall.table.storage import uploaded_packs
from starhall.table.web import models, provenance
from starhall.table.web.api import api_router
from starhall.table.web.guard import check_size, refusal_response
from starhall.table.web.pages import installed, packs_of, page, styles_of
from starhall.table.web.visitor import Asking, Visitor

FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {
        "file": {"type": "array", "items": {"type": "string", "format": "binary"}},
        "game": {"type": "string", "description": "For a pack that does not tell its game."},
    },
}
PICTURE = "exhibit.html"
MEDIA_TYPES = {
    "toml": "application/toml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = api_router()
page_router = APIRouter(include_in_schema=False)


class UploadedPack(models.Pack):
    """A pack that was kept. `notices` names each file whose encoding had to be assumed."""

    notices: list[str]


@router.get("/packs", response_model=list[models.Pack])
async def list_packs(visitor: Asking, game: str | None = None) -> Any:
    """The uploaded packs, the latest first."""
    name = None if game is None else definition(game).name
    return [vars(row) for row in await visitor.hall.store.read(uploaded_packs.listing, name)]


@router.post(
    "/packs",
    status_code=201,
    response_model=UploadedPack,
    openapi_extra={"requestBody": {"content": {"multipart/form-data": {"schema": FORM}}}},
)
async def upload_pack(request: Request, visitor: Asking) -> Any:
    """Check and keep a TOML file, a workbook or CSV sheets. It needs the same key as a table."""
    visitor.allow_creation()
    files, game = await _form(request)
    checked = await visitor.hall.check_upload(uploads.check, files, game, limits.PACK_GAMES)
    if checked.problems:
        message = _("{file} cannot be used, and was not kept.", file=files.label)
        return refusal_response(400, "invalid", message, problems=checked.problems)
    kept = await uploads.keep(visitor.hall.store, checked.content)
    return vars(kept) | {"notices": checked.notices}


async def _form(request: Request) -> tuple[Files, str]:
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
        game = form.get("game")
    if not sent:
        raise PackError("Send the pack as a form, with each of its files in a field called 'file'.")
    if len(contents) < len(sent):
        raise PackError(_("Two of the files have the same name."))
    label = "Sheets" if sent[1:] else next(iter(contents))
    return Files(label, contents), game if isinstance(game, str) else ""


def _name(sent: str | None) -> str:
    return "".join(filter(str.isprintable, PureWindowsPath(sent or "").name))[-100:] or "pack"


@router.delete("/packs/{pack}", status_code=204, response_class=Response)
async def delete_pack(pack: str, visitor: Asking) -> None:
    """Stop offering a pack. Tables that play with it keep it. For the server's host."""
    if not visitor.is_owner:
        raise Forbidden(_("Only the server's host can delete a pack."))
    await uploads.stored(visitor.hall.store, pack)
    await visitor.hall.store.write(uploaded_packs.remove, pack)


async def _game(visitor: Visitor, name: str, pack: str, table: str) -> Game:
    visitor.shared.galleries.spend(visitor.address)
    if table:
        return (await visitor.hall.room(table)).match.game
    found = definition(installed(name))
    return found.build({}, await uploads.chosen(visitor.hall.store, found, pack))


@page_router.get("/games/{name}/components")
async def gallery(name: str, visitor: Asking, pack: str = "", table: str = "") -> Response:
    """Every component with its source: of the built-in pack, an uploaded one, or a table's."""
    game = await _game(visitor, name, pack, table)
    values = {
        "uploaded": await packs_of(visitor, game.name),
        "chosen": pack,
        "table": table,
        "may_create": visitor.may_create,
        "is_owner": visitor.is_owner,
    }
    return await asyncio.to_thread(_gallery, game, values)


def _gallery(game: Game, values: dict[str, Any]) -> Response:
    board, setup = board_for(game), game.setup
    has_pictures = board.find(f"templates/{PICTURE}") is not None
    names = [usual_name(seat, [], is_bot=False) for seat in range(game.num_seats)]
    regions = board.regions(game.new_state(seed=0).seen_by(0).view, names)

    def picture(section: str, key: str) -> Markup:
        return Markup(board.page(PICTURE, section=section, key=key).strip() if has_pictures else "")

    return page(
        "components.html",
        picture=picture,
        layout=board.layout(),
        game=setup.definition,
        styles=styles_of(game.name),
        pack=setup.components,
        summary=summary(setup.definition, setup.pack),
        regions={region.name: Markup(board.draw(region)) for region in regions},
        sections=provenance.sections(setup),
        **values,
    )


@page_router.get("/games/{name}/components/{part}.{ending}")
async def download(
    name: str,
    part: writing.Part,
    ending: Literal["toml", "xlsx"],
    visitor: Asking,
    pack: str = "",
    table: str = "",
) -> Response:
    """A pack as a file to edit."""
    setup = (await _game(visitor, name, pack, table)).setup
    files = await asyncio.to_thread(
        writing.exported, setup.definition, setup.pack, part, f".{ending}"
    )
    ((file, content),) = files.items()
    headers = {"Content-Disposition": f'attachment; filename="{file}"'}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[ending])
