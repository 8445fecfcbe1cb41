"""The lobby, the boards and the members' pages. Anyone else is asked to sign in."""

import time
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from starhall import game_names
from starhall.engine.definition import definition
from starhall.locale import _, ago
from starhall.table import limits
from starhall.table.club import standings
from starhall.table.play import clock_words, terms
from starhall.table.storage import challenges
from starhall.table.storage.clock_rows import TimeControl
from starhall.table.web import lobby
from starhall.table.web.lobby import Code
from starhall.table.web.pages import PageNumber, installed, site_page
from starhall.table.web.visitor import Asking, Visitor

BOARD_LINES = 50
PAST_GAMES = 20

router = APIRouter(include_in_schema=False)


def _to_sign_in(visitor: Visitor) -> Response:
    return RedirectResponse(f"/sign-in?then={visitor.connection.url.path}", 303)


def _titles() -> dict[str, str]:
    return {name: definition(name).title for name in game_names()}


def _mode_title(game: str, mode: str) -> str:
    """Nothing for a game's usual mode."""
    others = definition(game).modes[1:] if game in game_names() else ()
    return next((_(each.title) for each in others if each.name == mode), "")


def _in_words(offer: dict[str, Any]) -> dict[str, Any]:
    """An offer with its clock, its obstacles and the options that are not the usual ones."""
    game, chosen = definition(offer["game"]), offer["options"]
    choices = [_mode_title(game.name, chosen["mode"])]
    for option in game.options:
        value = chosen.get(option.name, option.default)
        if option.exists_in(chosen["mode"]) and value != option.default:
            if isinstance(value, bool):
                value = _("on") if value else _("off")
            said = _(option.choices[str(value)]) if value in option.choices else value
            choices.append(_("{option}: {value}", option=_(option.title), value=said))
    return offer | {
        "choices": [each for each in choices if each],
        "time": offer["clock"] and clock_words.describe(TimeControl(**offer["clock"])),
        "reasons": terms.reasons(offer["unrated"]),
    }


@router.get("/lobby")
async def lobby_page(visitor: Asking) -> Response:
    """Open tables and challenges. The page's script asks again, and needs no list of members."""
    if not visitor.sees_club:
        return _to_sign_in(visitor)
    member, rivals = visitor.member, []
    if member and visitor.may_create and not visitor.is_page:
        players = await visitor.hall.store.read(challenges.players, 0, limits.MEMBERS)
        rivals = [(each, name) for each, name, takes in players if takes and each != member.id]
    found = await lobby.list_challenges(visitor) if member else []
    return site_page(
        visitor,
        "club/lobby.html",
        listings=[_in_words(each) for each in await lobby.list_lobby(visitor)],
        challenges=[
            each
            | {"offer": _in_words(each["offer"])}
            | {"left": clock_words.duration(each["expires"] - time.time())}
            for each in found
            if each["offer"]
        ],
        answered=[each for each in found if each["status"] not in ("open", "accepted")][:5],
        rivals=rivals,
        titles=_titles(),
        ago=ago,
    )


@router.get("/new-table")
async def to_set_up(game: str, challenge: str = "") -> Response:
    """Where the lobby's form leads: a game's set-up, for a challenge or for the lobby."""
    wanted = f"challenge={challenge}" if challenge.isalnum() else "listed=1"
    return RedirectResponse(f"/games/{installed(game)}?{wanted}", 303)


@router.get("/ratings")
async def first_board() -> Response:
    """Leads to the first game's board."""
    return RedirectResponse(f"/ratings/{game_names()[0]}", 303)


@router.get("/ratings/{game}")
async def board_page(game: str, visitor: Asking, page: PageNumber = 0) -> Response:
    """A game's board."""
    if not visitor.sees_club:
        return _to_sign_in(visitor)
    lines = (await visitor.hall.store.read(standings.board, installed(game)))[page * BOARD_LINES :]
    return site_page(
        visitor,
        "club/board.html",
        game=game,
        lines=lines[:BOARD_LINES],
        page=page,
        more=len(lines) > BOARD_LINES,
        titles=_titles(),
        limits=limits,
    )


@router.get("/players/{member}")
async def player_page(
    member: Code, visitor: Asking, game: str = "", page: PageNumber = 0
) -> Response:
    """A member's results by game, and their history."""
    if not visitor.sees_club:
        return _to_sign_in(visitor)
    store, reader = visitor.hall.store, visitor.club_reader()
    past = await store.read(
        standings.history,
        member,
        reader,
        game and installed(game),
        page * PAST_GAMES,
        PAST_GAMES + 1,
    )
    return site_page(
        visitor,
        "club/player.html",
        player=await store.read(standings.player, member, reader),
        is_own=member == reader,
        past=[
            each | {"mode": _mode_title(each["game"], each["mode"])} for each in past[:PAST_GAMES]
        ],
        game=game,
        page=page,
        more=len(past) > PAST_GAMES,
        titles=_titles(),
        ago=ago,
    )
