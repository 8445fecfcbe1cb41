"""The pages for signing in, for one's profile and for the host's list of members."""

import re
import time
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from starhall import game_names
from starhall.engine.definition import definition
from starhall.locale import ago
from starhall.table import limits
from starhall.table.club.takeover import may_move
from starhall.table.storage import challenges, holdings, own_packs
from starhall.table.web import members, notices, profiles
from starhall.table.web.pages import site_page
from starhall.table.web.visitor import Asking, Visitor

LISTED = 4
ONWARD = re.compile(
    r"/(profile|confirm|lobby|(games|join|tables|ratings|players)/[a-z0-9-]+(/[a-z]+)?)"
)

router = APIRouter(include_in_schema=False)


def _as_guest(db: Connection, visitor: Visitor) -> dict[str, Any]:
    """What the browser holds as a guest, so that nobody takes over another's by mistake."""
    tables = sorted(holdings.of(db, visitor.guest), key=lambda table: -table.row.updated)
    movable = [table for table in tables if may_move(table, visitor.guest, visitor.member)]
    shown = [
        {
            "title": definition(row.game).title if row.game in game_names() else row.game,
            "names": [
                row.shown_names[at] for at in sorted(table.seats_of(visitor.guest)) if row.seats
            ],
            "ago": ago(row.updated),
        }
        for table in movable[:LISTED]
        for row in [table.row]
    ]
    return {
        "tables": shown,
        "more": len(movable) - len(shown),
        "rivals": len(tables) - len(movable),
        "packs": own_packs.count(db, visitor.guest),
    }


async def _entrance(visitor: Visitor, way: str, then: str) -> Response:
    return site_page(
        visitor,
        "club/entrance.html",
        way=way,
        then=then if ONWARD.fullmatch(then) else "/",
        guest=await visitor.hall.store.read(_as_guest, visitor),
        limits=limits,
    )


@router.get("/sign-in")
async def sign_in_page(visitor: Asking, then: str = "") -> Response:
    """The form for a member."""
    return await _entrance(visitor, "sign-in", then)


@router.get("/sign-up")
async def sign_up_page(visitor: Asking, then: str = "") -> Response:
    """The form for a newcomer, where an invitation leads."""
    return await _entrance(visitor, "sign-up", then)


@router.get("/recover")
async def recover_page(visitor: Asking) -> Response:
    """Where a recovery link leads."""
    return await _entrance(visitor, "recover", "/profile")


@router.get("/profile")
async def profile_page(visitor: Asking) -> Response:
    """A member's own page. Each of its sections is a template in `club/sections/`."""
    if visitor.member is None:
        return RedirectResponse("/sign-in?then=/profile", 303)
    return site_page(
        visitor,
        "club/profile.html",
        member=visitor.member,
        takes_challenges=await visitor.hall.store.read(challenges.are_taken_by, visitor.member.id),
        channels=await notices.get_channels(visitor),
        sessions=await profiles.list_sessions(visitor),
        guest=await visitor.hall.store.read(_as_guest, visitor),
        ago=ago,
        limits=limits,
    )


@router.get("/members")
async def members_page(visitor: Asking) -> Response:
    """The host's page: invitations and members."""
    if not visitor.is_owner:
        return RedirectResponse("/host", 303)
    return site_page(
        visitor,
        "club/members.html",
        members=await members.list_members(visitor),
        invitations=await members.list_invitations(visitor),
        ago=ago,
        now=time.time(),
        limits=limits,
    )
