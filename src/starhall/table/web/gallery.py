"""The page that shows a pack's components, and its downloads."""

import asyncio
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse

from starhall.draw.board import board_for
from starhall.engine.definition import Definition, definition
from starhall.engine.game import Game
from starhall.locale.phrases import html_of
from starhall.packs.formats import writing
from starhall.packs.formats.summary import summary
from starhall.packs.schema import Content
from starhall.table.web import owning, previews, provenance
from starhall.table.web.pages import built_in_sets, installed, packs_of, site_page, styles_of
from starhall.table.web.visitor import Asking, Visitor

MEDIA_TYPES = {
    "toml": "application/toml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = APIRouter(include_in_schema=False)
Revision = Annotated[int | None, Query(ge=1, le=10**9)]


async def _pack(
    visitor: Visitor, name: str, pack: str, table: str, revision: int | None = None
) -> tuple[Definition, dict[str, Any], Content]:
    visitor.shared.galleries.spend(visitor.address)
    if table:
        setup = (await visitor.hall.room(table)).match.game.setup
        return setup.definition, setup.options, setup.pack
    found = definition(installed(name))
    return found, {}, await owning.content_of(visitor, found, pack, revision)


@router.get("/games/{name}/components")
async def gallery(name: str, visitor: Asking, pack: str = "", table: str = "") -> Response:
    """Every component with its source: of the built-in pack, another one, or a table's."""
    found, options, content = await _pack(visitor, name, pack, table)
    offered = await packs_of(visitor, found.name)
    row = next((each for each in offered if each["id"] == pack), None)
    if row and row["yours"] and not row["playable"]:
        return RedirectResponse(f"/packs/{pack}")
    values = {
        "sets": built_in_sets(found.name),
        "uploaded": offered,
        "chosen": pack,
        "row": row,
        "table": table,
        "may_create": visitor.may_create,
        "is_owner": visitor.is_owner,
    }
    return await asyncio.to_thread(lambda: _gallery(visitor, found.build(options, content), values))


def _gallery(visitor: Visitor, game: Game, values: dict[str, Any]) -> Response:
    board, setup = board_for(game), game.setup
    return site_page(
        visitor,
        "components.html",
        picture=partial(previews.exhibit, board),
        layout=board.layout(),
        game=setup.definition,
        styles=styles_of(game.name),
        pack=setup.components,
        summary=[html_of(line) for line in summary(setup.definition, setup.pack)],
        regions=previews.opening(board),
        sections=provenance.sections(setup),
        **values,
    )


@router.get("/games/{name}/components/{part}.{ending}")
async def download(
    name: str,
    part: writing.Part,
    ending: Literal["toml", "xlsx"],
    visitor: Asking,
    pack: str = "",
    table: str = "",
    revision: Revision = None,
) -> Response:
    """A pack as a file to edit."""
    found, _options, content = await _pack(visitor, name, pack, table, revision)
    files = await asyncio.to_thread(writing.exported, found, content, part, f".{ending}")
    ((file, written),) = files.items()
    headers = {"Content-Disposition": f'attachment; filename="{file}"'}
    return Response(written, headers=headers, media_type=MEDIA_TYPES[ending])
