"""The API's routes for the lobby and for challenges."""

import time
from typing import Annotated, Any

from fastapi import Path, Response
from sqlalchemy import Connection

from starhall import game_names
from starhall.table.club.challenges import is_waiting
from starhall.table.storage import challenges, lobby, profiles
from starhall.table.storage.challenges import Challenge
from starhall.table.storage.rows import TableRow
from starhall.table.web import lobby_models, models, reports
from starhall.table.web.api import AtTable, admission, api_router
from starhall.table.web.visitor import Asking

LISTED = 100

router = api_router()
Code = Annotated[str, Path(pattern=r"^[0-9a-f]{1,64}$")]


def _listings(db: Connection, reader: str) -> list[dict[str, Any]]:
    rows = [row for row in lobby.listed(db) if row.game in game_names()]
    connected = lobby.connected(db, [row.id for row in rows if row.is_live])

    def is_own(row: TableRow) -> bool:
        return any(seat.profile == reader for seat in row.seats)

    def can_begin(row: TableRow) -> bool:
        people = [at for at, seat in enumerate(row.seats) if seat.kind == "person"]
        return not row.is_live or all((row.id, at) in connected for at in people)

    shown = sorted((row for row in rows if is_own(row) or can_begin(row)), key=is_own, reverse=True)
    return [
        reports.offer(row)
        | {"id": row.listing, "table": row.id if is_own(row) else None, "updated": row.updated}
        for row in shown[:LISTED]
    ]


@router.get("/lobby", response_model=list[lobby_models.Listing])
async def list_lobby(visitor: Asking) -> Any:
    """The listed tables that have a free seat: your own, and then the latest. For members."""
    return await visitor.hall.store.read(_listings, visitor.club_reader())


@router.post("/lobby/{listing}/join", response_model=models.Admission)
async def join_listed(listing: Code, visitor: Asking, response: Response) -> Any:
    """Take the first free seat."""
    room = await visitor.shared.lobby.join(listing, visitor.signed_in()[1])
    return admission(visitor, room, response)


@router.put("/tables/{table}/listing", status_code=204, response_class=Response)
async def list_table(room: AtTable, visitor: Asking) -> None:
    """Offer a table that waits for its players in the lobby, under a new id. For its host."""
    await visitor.shared.lobby.set_listed(room, visitor.signed_in()[1], True)


@router.delete("/tables/{table}/listing", status_code=204, response_class=Response)
async def unlist_table(room: AtTable, visitor: Asking) -> None:
    """Take it out of the lobby, which makes it private. For its host."""
    await visitor.shared.lobby.set_listed(room, visitor.signed_in()[1], False)


@router.post("/tables/{table}/leave", status_code=204, response_class=Response)
async def leave_table(room: AtTable, visitor: Asking) -> None:
    """Give your seat back while the table waits for its players."""
    await visitor.shared.lobby.leave(room, visitor.holder)


def _challenges(db: Connection, member_id: str) -> list[dict[str, Any]]:
    found = (each for each in challenges.of(db, member_id) if each.game in game_names())
    return [_challenge(db, each) for each in found]


def _challenge(db: Connection, challenge: Challenge) -> dict[str, Any]:
    def named(member_id: str) -> dict[str, str]:
        member = profiles.load(db, member_id)
        return {"id": member_id, "name": member.name if member else ""}

    status = challenge.status
    row = lobby.row_of(db, challenge.table_id) if status == "open" else None
    # The table knows first, and the sweep catches up.
    if status == "open" and not is_waiting(row, challenge.profile_id):
        status = "accepted" if row and row.seats else "withdrawn"
    elif status == "open" and challenge.expires <= time.time():
        status = "expired"
    return {
        "table": challenge.table_id,
        "game": challenge.game,
        "challenger": named(challenge.challenger),
        "challenged": named(challenge.profile_id),
        "status": status,
        "expires": challenge.expires,
        "offer": reports.offer(row) if row and status == "open" else None,
    }


@router.get("/challenges", response_model=list[lobby_models.Challenge])
async def list_challenges(visitor: Asking) -> Any:
    """The challenges that you have lately made or got, the latest first."""
    return await visitor.hall.store.read(_challenges, visitor.signed_in()[1].id)


@router.post("/challenges/{table}/accept", response_model=models.Admission)
async def accept_challenge(table: Code, visitor: Asking, response: Response) -> Any:
    """Take the seat that is kept for you."""
    room = await visitor.shared.lobby.accept(table, visitor.signed_in()[1])
    return admission(visitor, room, response)


@router.post("/challenges/{table}/decline", status_code=204, response_class=Response)
async def decline_challenge(table: Code, visitor: Asking) -> None:
    """Refuse it, which deletes the table."""
    await visitor.shared.lobby.decline(table, visitor.signed_in()[1])


@router.delete("/challenges/{table}", status_code=204, response_class=Response)
async def withdraw_challenge(table: Code, visitor: Asking) -> None:
    """Take back your challenge, which deletes the table."""
    await visitor.shared.lobby.withdraw(table, visitor.signed_in()[1])


@router.put("/profile/challenges", status_code=204, response_class=Response)
async def take_challenges(asked: lobby_models.Openness, visitor: Asking) -> None:
    """Say whether others may challenge you."""
    member, takes = visitor.signed_in()[1], asked.takes_challenges
    await visitor.hall.store.write(profiles.change, member.id, takes_challenges=takes)
