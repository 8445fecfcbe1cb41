"""The public JSON API. docs/api.md is its manual."""

import asyncio
import json
from collections.abc import Awaitable
from dataclasses import asdict
from itertools import count
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyHeader, HTTPBearer

from starhall import COMPILED, Match, SetupError, game_names
from starhall.bots import bot_names
from starhall.draw.readers import for_reader
from starhall.engine.definition import definition
from starhall.locale import _
from starhall.records.players import usual_name
from starhall.table import limits
from starhall.table.club import rated_games, rematches
from starhall.table.errors import Forbidden, NotFound, Stale
from starhall.table.jobs import tasks
from starhall.table.people import seating
from starhall.table.people.chat import worded
from starhall.table.people.names import folded, reads_alike
from starhall.table.play.hall import Opening
from starhall.table.play.log import after_last_move, api_lines, closing
from starhall.table.play.replay import Replay, check_sight, holds_secrets, reader_at
from starhall.table.play.room import Room
from starhall.table.play.sync import seats_for
from starhall.table.storage import profiles, queries
from starhall.table.storage.clock_rows import TimeControl
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import Seat
from starhall.table.web import models, owning, reports, schemas
from starhall.table.web.guard import check_size, refusal_response
from starhall.table.web.visitor import Asking, Visitor

PAGE = 50
UPLOAD = {"content": {"application/json": {"schema": {"type": "object"}}}}
RECORD = {"content": {"application/json": {"schema": schemas.record_schema()}}}


def api_router() -> APIRouter:
    """A router for routes under `/api`."""
    return APIRouter(
        prefix="/api",
        # These only put the keys into the OpenAPI document. `Visitor` reads them.
        dependencies=[
            Depends(HTTPBearer(scheme_name="key", auto_error=False)),
            Depends(APIKeyHeader(name="X-Host-Key", scheme_name="host key", auto_error=False)),
        ],
        responses={
            "4XX": {"model": models.Problem, "description": "Refused. Nothing was changed."},
            503: {"model": models.Problem, "description": "The database cannot be used."},
        },
    )


router = api_router()


async def _room(table: str, visitor: Asking) -> Room:
    room = await visitor.hall.room(table)
    await visitor.shared.presence.notice(room, visitor.holder)
    return room


AtTable = Annotated[Room, Depends(_room)]
Eyes = Annotated[
    int | None, Query(description="Whose view: a seat of yours, or any once the game is over.")
]


def _table(visitor: Visitor, room: Room, seat: int | None = None) -> dict[str, Any]:
    return reports.table(visitor.site, room, visitor.holder, seat)


def admission(visitor: Visitor, room: Room, response: Response) -> dict[str, Any]:
    """An `Admission` to a table."""
    return {"key": visitor.hand_key(response), "table": _table(visitor, room)}


@router.get("/health", response_model=models.Health)
async def health(visitor: Asking) -> Any:
    """Answers 200 while the database can be read, and 503 otherwise."""
    await visitor.hall.store.read(queries.ping)
    return {"status": "ok", "compiled": COMPILED}


@router.get("/openapi.json", include_in_schema=False)
def openapi(request: Request) -> Response:
    """The OpenAPI document. It is made in a thread, since the first time imports every game."""
    document = request.app.openapi()
    parts = {"schemas": document["components"]["schemas"] | schemas.game_schemas()}
    return JSONResponse(document | {"components": document["components"] | parts})


@router.get("/games", response_model=models.Catalogue)
async def games() -> Any:
    """The games, with their modes and options, and the bots."""
    listed = [
        {
            "name": game.name,
            "title": game.title,
            "modes": [asdict(mode) for mode in game.modes],
            "options": [vars(option) for option in game.options],
        }
        for game in map(definition, game_names())
    ]
    return {"games": listed, "bots": bot_names()}


@router.get("/tables", response_model=list[models.Summary])
async def my_tables(
    visitor: Asking, finished: bool = False, page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Any:
    """The caller's tables, the latest first, 50 to a page."""
    found = await visitor.hall.store.read(
        queries.listing, visitor.holder, False, finished, page * PAGE, PAGE
    )
    return [
        reports.summary(visitor.site, row, held, await visitor.hall.is_damaged(row))
        for row, held in found
    ]


@router.post("/tables", status_code=201, response_model=models.Admission)
async def create_table(wanted: models.NewTable, visitor: Asking, response: Response) -> Any:
    """Start a game. Once others can reach the server, this is for its host and trusted members."""
    visitor.allow_creation()
    options: dict[str, Any] = {"players": len(wanted.seats)} | wanted.options
    found = definition(wanted.game)
    game = found.build(options, await owning.playable(visitor, found, wanted.pack))
    if game.num_seats != len(wanted.seats):
        raise SetupError(
            _(
                "{n} players need as many seats, not {seats}.",
                n=game.num_seats,
                seats=len(wanted.seats),
            )
        )
    named = await _with_challenged(visitor, _with_own_name(wanted.seats, visitor.member))
    clock = TimeControl(**wanted.clock.model_dump()) if wanted.clock else None
    opening = Opening(hints=wanted.hints, clock=clock, rated=wanted.rated, listed=wanted.listed)
    room = await visitor.create_table(Match(game), _seats(named), opening)
    return admission(visitor, room, response)


async def _with_challenged(visitor: Visitor, wanted: list[models.NewSeat]) -> list[models.NewSeat]:
    """A seat that is kept for a member bears their name."""
    named = []
    for seat in wanted:
        if seat.member is not None:
            if seat.kind != "open" or seat.member == visitor.signed_in()[1].id:
                raise SetupError(_("A challenge is an open seat that names another member."))
            member = await visitor.hall.store.read(profiles.load, seat.member)
            if member is None:
                raise NotFound(_("There is no such member."))
            seat = seat.model_copy(update={"name": member.name})
        named.append(seat)
    return named


def _with_own_name(wanted: list[models.NewSeat], member: Profile | None) -> list[models.NewSeat]:
    """A member who has named no seat after themselves takes the first that has no name."""
    unnamed = next((seat for seat in wanted if seat.kind == "person" and not seat.name), None)
    if member is None or folded(member.name) in (folded(seat.name or "") for seat in wanted):
        return wanted
    own = {"name": member.name}
    return [seat.model_copy(update=own) if seat is unnamed else seat for seat in wanted]


def _seats(wanted: list[models.NewSeat]) -> list[Seat]:
    seats: list[Seat] = []
    given = [seat.name for seat in wanted if seat.name]
    numbered = (f"Player {number}" for number in count(len(wanted) + 1))
    for at, seat in enumerate(wanted):
        if seat.bot is not None and seat.kind != "bot":
            raise SetupError('A seat with a bot\'s level has the kind "bot".')
        level = seating.bot_level(seat.bot) if seat.kind == "bot" else None
        earlier = [other.name for other in seats]
        if seat.name and reads_alike(seat.name, earlier):
            twice = _("Two seats are called {name}. Give each its own name.", name=repr(seat.name))
            raise SetupError(twice)
        name = seat.name or usual_name(at, earlier + given, is_bot=level is not None)
        if not seat.name and reads_alike(name, given):
            name = next(each for each in numbered if not reads_alike(each, earlier + given))
        seats.append(Seat(name, seat.kind, level, kept_for=seat.member))
    return seats


@router.post(
    "/records",
    status_code=201,
    response_model=models.Admission,
    openapi_extra={"requestBody": UPLOAD},
)
async def upload_record(request: Request, visitor: Asking, response: Response) -> Any:
    """Make a table from a record file, sent as the body. It needs the same key as a new table."""
    visitor.allow_creation()
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        check_size(len(content), limits.UPLOAD_BYTES)
    checked = await visitor.hall.check_upload(tasks.check_record, bytes(content))
    match = await asyncio.to_thread(Match.from_record, checked, trusted=True)
    room = await visitor.create_table(match, seats_for(match), Opening(origin="copy"))
    return admission(visitor, room, response)


@router.get("/tables/{table}", response_model=models.Table)
async def get_table(room: AtTable, visitor: Asking, seat: Eyes = None) -> Any:
    """The table as the caller's seat sees it. Without a seat, as a spectator does."""
    return _table(visitor, room, seat)


@router.delete("/tables/{table}", status_code=204, response_class=Response)
async def delete_table(table: str, visitor: Asking) -> None:
    """Delete a table for good, also one that cannot be opened. For its host, and the server's."""
    if visitor.holder not in await visitor.hall.hosts_of(table) and not visitor.is_owner:
        raise Forbidden(_("Only the table's host can delete it."))
    await rated_games.delete_unless_at_stake(visitor.hall, table, visitor.is_owner)


@router.post("/tables/{table}/moves", response_model=models.Table)
async def play(gesture: models.Gesture, room: AtTable, visitor: Asking) -> Any:
    """Play actions. The answer comes once they are stored."""
    return await _submit(
        visitor, room, room.play(visitor.holder, gesture.position, gesture.actions)
    )


@router.post("/tables/{table}/undo", response_model=models.Table)
async def undo(at: models.AtPosition, room: AtTable, visitor: Asking) -> Any:
    """Take back the caller's last move, if it showed nothing new."""
    return await _submit(visitor, room, room.undo(visitor.holder, at.position))


async def _submit(visitor: Visitor, room: Room, submission: Awaitable[None]) -> Any:
    try:
        await submission
    except Stale as stale:
        return stale_response(visitor, room, stale)
    return _table(visitor, room)


def stale_response(visitor: Visitor, room: Room, stale: Stale) -> Response:
    """The refusal of a position that has passed, with the table as it stands."""
    return refusal_response(stale.status, stale.code, str(stale), table=_table(visitor, room))


@router.post("/tables/{table}/seats/{seat}/join", response_model=models.Admission)
async def join(
    seat: int, joining: models.Joining, room: AtTable, visitor: Asking, response: Response
) -> Any:
    """Take an open seat."""
    await visitor.ensure_key()
    presence = visitor.shared.presence
    present = await presence.checked(room) if room.row.gathering else presence.at(room)
    await seating.join(
        room, visitor.holder, seat, joining.invite, joining.name, visitor.member, present
    )
    await visitor.shared.presence.notice(room, visitor.holder)
    return admission(visitor, room, response)


@router.put("/tables/{table}/seats/{seat}/bot", response_model=models.Table)
async def hand_to_bot(seat: int, bot: models.Level, room: AtTable, visitor: Asking) -> Any:
    """Have a bot stand in. For the seat's player and the host, or others if both are away.

    Once clocks have started, it is for the seat's player, and for the others if the seat is late.
    """
    present = await visitor.shared.presence.checked(room)
    await seating.hand_over(room, visitor.holder, seat, seating.bot_level(bot.level), present)
    return _table(visitor, room)


@router.delete("/tables/{table}/seats/{seat}/bot", response_model=models.Table)
async def take_back(seat: int, room: AtTable, visitor: Asking) -> Any:
    """Give a seat back to its person."""
    await seating.hand_over(room, visitor.holder, seat, None, visitor.shared.presence.at(room))
    return _table(visitor, room)


@router.post("/tables/{table}/seats/{seat}/resign", response_model=models.Table)
async def resign(seat: int, room: AtTable, visitor: Asking) -> Any:
    """Give up a seat for good. For the seat's player and the table's host."""
    await seating.resign(room, visitor.holder, seat)
    return _table(visitor, room)


@router.post("/tables/{table}/rematch", response_model=models.Table)
async def rematch(room: AtTable, visitor: Asking) -> Any:
    """The finished table's next game, for the same keys. It is made by the first to ask."""
    if not room.row.rematch:
        visitor.count_creation()
    if rematches.needs_consent(room.row):
        following = await rematches.ask(visitor.hall, visitor.shared.lobby, room, visitor.member)
    else:
        following = await visitor.hall.rematch(room, visitor.holder)
    if not following.seats_of(visitor.holder) and not following.is_host(visitor.holder):
        raise Forbidden(
            _(
                "The rematch began without this device. Add it from the rematch's own table, "
                "or ask the host to reissue your seat there."
            )
        )
    await following.welcome(visitor.holder)
    return _table(visitor, following)


@router.get("/tables/{table}/chat", response_model=list[models.ChatLine])
async def read_chat(room: AtTable) -> Any:
    """The last 200 lines of the chat."""
    return [worded(line, room.row) for line in room.chat]


@router.post("/tables/{table}/chat", status_code=204, response_class=Response)
async def say(saying: models.Saying, room: AtTable, visitor: Asking) -> None:
    """Add a line to the chat. For players and the host."""
    visitor.shared.chat.spend((room.row.id, visitor.holder))
    await seating.say(room, visitor.holder, saying.text)


async def past_of(visitor: Visitor, room: Room, seat: int | None, *, gaps: bool = False) -> Match:
    """The whole match, for a visitor who may look at it through that seat's eyes."""
    check_sight(room, visitor.holder, seat)
    visitor.shared.histories.spend(visitor.address)
    return await room.whole_match(gaps=gaps)


@router.get("/tables/{table}/log", response_model=models.Log)
async def read_log(room: AtTable, visitor: Asking, seat: Eyes = None) -> Any:
    """All that has happened, as far as the caller may know it."""
    seat = reports.usual_seat(room, visitor.holder) if seat is None else seat
    match = await past_of(visitor, room, seat, gaps=True)
    names = for_reader(room.row.shown_names, reader_at(room, visitor.holder, seat))
    count = after_last_move(match.moves, [] if seat is None else [seat])
    known = api_lines(room.board, names, match.moves[:count], seat)
    fresh = api_lines(room.board, names, match.moves[count:], seat)
    return {"lines": known + fresh + closing(match), "since": len(known)}


@router.get("/tables/{table}/replay/{step}", response_model=models.Step)
async def replay_step(step: int, room: AtTable, visitor: Asking, seat: Eyes = None) -> Any:
    """The view after an earlier move. Step 0 is set-up."""
    seat = reports.usual_seat(room, visitor.holder) if seat is None else seat
    replay = Replay(await past_of(visitor, room, seat), seat, reader_at(room, visitor.holder, seat))
    view = replay.scenes(step)[-1].view(seat)
    return {"steps": len(replay.steps), "lines": replay.lines(step), "view": view}


@router.get("/tables/{table}/record", response_class=Response, responses={200: RECORD})
async def download_record(room: AtTable, visitor: Asking) -> Response:
    """The full record. While it holds any secret, only once the game is over."""
    is_over = room.row.result is not None
    if room.row.rated and not is_over:
        # Opened as another table, it would get the coach's hints.
        raise Forbidden(_("A rated game's record is available once the game is over."))
    match = await past_of(visitor, room, None)
    if not is_over and holds_secrets(match):
        raise Forbidden(_("The record holds secrets, so it is available once the game is over."))
    text = await asyncio.to_thread(lambda: json.dumps(match.to_record()) + "\n")
    name = f"{room.row.game}-{room.row.id[:6]}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="application/json")
