"""The tables at which a visitor is awaited, and the way to the next of them."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from starhall import game_names
from starhall.table.storage import waits
from starhall.table.storage.rows import TableRow
from starhall.table.web.api import api_router
from starhall.table.web.notice_models import Awaiting
from starhall.table.web.visitor import Asking, Visitor

LISTED = 99

router = api_router()
page_router = APIRouter(include_in_schema=False)


async def awaiting(visitor: Visitor, as_owner: bool) -> list[TableRow]:
    """In the order in which to go to them. The server's owner has their tables in any browser."""
    rows = await visitor.hall.store.read(waits.awaiting, visitor.holder, as_owner, LISTED)
    return [r for r in rows if r.game in game_names() and not await visitor.hall.is_damaged(r)]


@router.get("/awaited", response_model=list[Awaiting])
async def awaited(visitor: Asking) -> Any:
    """The tables that wait for the caller: first those with friends, the longest wait first."""
    rows = await awaiting(visitor, visitor.is_page and visitor.is_owner)
    return [{"id": row.id, "game": row.game, "since": row.updated} for row in rows]


@page_router.get("/next")
async def next_table(visitor: Asking, after: str = "") -> Response:
    """Leads to the first of them but the one that the visitor is at, or else home."""
    others = [row.id for row in await awaiting(visitor, visitor.is_owner) if row.id != after]
    return RedirectResponse(f"/tables/{others[0]}" if others else "/", 303)
