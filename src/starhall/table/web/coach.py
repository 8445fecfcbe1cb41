"""The coach's part of the API, and the review page."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from starhall.bots import USUAL_BOT
from starhall.coach.hints import Hint
from starhall.coach.past import play_on, take_over
from starhall.coach.review import Review
from starhall.coach.telling import stopped
from starhall.draw.readers import for_reader, reader_of
from starhall.engine.errors import SetupError
from starhall.engine.journal import Frame
from starhall.locale import _
from starhall.records.match import Match
from starhall.table.errors import Conflict, NotFound, Stale, TooMany
from starhall.table.play.coaching import expect_end
from starhall.table.play.hall import Opening
from starhall.table.play.log import api_lines, closing
from starhall.table.play.replay import reader_at
from starhall.table.play.room import Room
from starhall.table.play.scene import Scene
from starhall.table.play.sync import seats_for
from starhall.table.storage.rows import Seat
from starhall.table.web import models, pages
from starhall.table.web.api import AtTable, admission, api_router, past_of, stale_response
from starhall.table.web.painter import Painter
from starhall.table.web.visitor import Asking, Visitor

router = api_router()
page_router = APIRouter(include_in_schema=False)


class Progress(BaseModel):
    """How far a review has come, from 0 to 1, and the review once it is ready."""

    progress: float
    chances: list[list[float]] = Field(description="The review's chart, from the first answer on.")
    review: Review | None


class Branch(models.Body):
    """Where to play on from."""

    moment: int = Field(ge=0, description="An index into a review's `chances`. 0 follows set-up.")
    seat: int | None = Field(
        None, ge=0, description="Play only this seat, with bots in the others."
    )


@router.post("/tables/{table}/hint", response_model=Hint)
async def hint(at: models.AtPosition, room: AtTable, visitor: Asking) -> Any:
    """The best choices for the caller's decision, if the table allows hints."""
    try:
        return await visitor.hall.coach.hint(room, visitor.holder, at.position, visitor.address)
    except Stale as stale:
        return stale_response(visitor, room, stale)


@router.post("/tables/{table}/review", response_model=Progress)
async def review(room: AtTable, visitor: Asking) -> Any:
    """Start the review of a finished game. Ask again until `review` is no longer null."""
    coach = visitor.hall.coach
    job = await coach.review(room, visitor.address)
    found = await coach.ready(room, _reader(room, visitor))
    return {"progress": job.progress, "chances": job.chances, "review": found}


def _reader(room: Room, visitor: Visitor) -> int | None:
    own = room.seats_of(visitor.holder)
    return own[0] if len(own) == 1 else None


@router.post("/tables/{table}/play-on", status_code=201, response_model=models.Admission)
async def play_on_from(wanted: Branch, room: AtTable, visitor: Asking, response: Response) -> Any:
    """A new table that goes on from a moment of a finished game, with fresh luck."""
    expect_end(room)
    last = len(room.row.seats) - 1
    if wanted.seat is not None and wanted.seat > last:
        raise SetupError(
            _("There is no seat {seat}. Seats run from 0 to {last}.", seat=wanted.seat, last=last)
        )
    if room.seats_of(visitor.holder) or room.is_host(visitor.holder):
        visitor.count_creation()
    else:
        visitor.allow_creation()
    match = await asyncio.to_thread(play_on, await past_of(visitor, room, None), wanted.moment)
    if wanted.seat is not None:
        take_over(match, wanted.seat)
    seats = _seats(match, wanted.seat)
    fresh = await visitor.create_table(match, seats, Opening(hints=True, origin="copy"))
    return admission(visitor, fresh, response)


def _seats(match: Match, own: int | None) -> list[Seat]:
    """With a seat of one's own, bots take the other people's."""
    return [
        seat if seat.kind == "bot" or own in (None, number) else Seat(seat.name, "bot", USUAL_BOT)
        for number, seat in enumerate(seats_for(match))
    ]


@page_router.get("/tables/{table}/review")
async def review_page(room: AtTable, visitor: Asking) -> Response:
    """The chart, with the review or its progress."""
    expect_end(room)
    reader, chances = _reader(room, visitor), []
    # The page's script asks again, and shows the refusal.
    with suppress(Conflict, TooMany):
        chances = (await visitor.hall.coach.review(room, visitor.address)).chances
    return pages.at_table(
        visitor,
        "review.html",
        room,
        chances=chances,
        review=await visitor.hall.coach.ready(room, reader),
        seat=reader,
        is_team=room.match.game.is_team,
    )


@page_router.get("/tables/{table}/review/{moment}")
async def review_moment(
    moment: int, room: AtTable, visitor: Asking, seat: int | None = None
) -> Any:
    """The board at a moment of a finished game, and what had just happened."""
    expect_end(room)
    match = await past_of(visitor, room, seat)
    if not 0 <= moment < len(match.moves):
        raise NotFound(
            _("There is no such moment. They run from 0 to {last}.", last=len(match.moves) - 1)
        )
    frame = Frame(match.frames(moment)[-1].state, match.moves[moment].events)
    scene = Scene(match, frame, is_latest=moment == len(match.moves) - 1)
    names = for_reader(room.row.shown_names, reader_at(room, visitor.holder, seat))
    lines = api_lines(room.board, names, [match.moves[moment]], seat)
    if scene.ends_game:
        # A turn may have opened in which the player then resigned.
        lines = [line for line in lines if not line["heading"]] + closing(match, reader_of(names))
    return {
        "regions": Painter().regions(scene, seat),
        "lines": [stopped(line["text"]) if line["heading"] else line["text"] for line in lines],
        "over": frame.state.is_over,
    }


@page_router.post("/tables/{table}/hint")
async def hint_panel(at: models.AtPosition, room: AtTable, visitor: Asking) -> Response:
    """A hint as the table's panel shows it."""
    found = await visitor.hall.coach.hint(room, visitor.holder, at.position, visitor.address)
    return pages.page("hint.html", hint=found)
