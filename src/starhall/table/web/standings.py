"""The API's routes for the boards, and for members' results. They are for members."""

from typing import Annotated, Any

from fastapi import Query

from starhall.table.club import standings
from starhall.table.storage import challenges
from starhall.table.web import lobby_models
from starhall.table.web.api import PAGE, api_router
from starhall.table.web.lobby import Code
from starhall.table.web.pages import PageNumber, installed
from starhall.table.web.visitor import Asking

router = api_router()


@router.get("/ratings/{game}", response_model=list[lobby_models.BoardLine])
async def read_board(game: str, visitor: Asking, page: PageNumber = 0) -> Any:
    """A game's board, the highest rating first, 50 lines to a page."""
    visitor.club_reader()
    lines = await visitor.hall.store.read(standings.board, installed(game))
    return lines[page * PAGE :][:PAGE]


@router.get("/players", response_model=list[lobby_models.ListedPlayer])
async def list_players(visitor: Asking, page: PageNumber = 0) -> Any:
    """The members by name, 50 to a page."""
    visitor.club_reader()
    found = await visitor.hall.store.read(challenges.players, page * PAGE, PAGE)
    return [
        {"id": member, "name": name, "takes_challenges": takes} for member, name, takes in found
    ]


@router.get("/players/{member}", response_model=lobby_models.Player)
async def read_player(member: Code, visitor: Asking) -> Any:
    """A member's ratings, and their results by game."""
    return await visitor.hall.store.read(standings.player, member, visitor.club_reader())


@router.get("/players/{member}/history", response_model=list[lobby_models.PastGame])
async def read_history(
    member: Code,
    visitor: Asking,
    game: Annotated[str, Query(description="Only this game.")] = "",
    page: PageNumber = 0,
) -> Any:
    """Their finished games that were listed or that you played in, the latest first, 50 a page."""
    reader = visitor.club_reader()
    return await visitor.hall.store.read(
        standings.history, member, reader, game and installed(game), page * PAGE, PAGE
    )
