"""The routes that teach: starting and steering a lesson, and the player aid."""

import asyncio
from dataclasses import replace
from typing import Any, Literal

from fastapi import APIRouter, Response
from markupsafe import Markup

from starhall import Match, load
from starhall.draw.board import board_for
from starhall.locale import _
from starhall.records import players
from starhall.table.errors import Conflict, Forbidden, NotFound
from starhall.table.play.guide import RIVAL
from starhall.table.play.hall import Opening
from starhall.table.play.lesson import lesson_for
from starhall.table.play.lesson_script import MAIN
from starhall.table.play.room import Edit
from starhall.table.play.routes import LEARNER
from starhall.table.play.sync import advanced, fork
from starhall.table.storage.rows import Seat, Write
from starhall.table.web import models
from starhall.table.web.api import AtTable
from starhall.table.web.pages import installed, site_page, styles_of
from starhall.table.web.rule_links import has_aid
from starhall.table.web.visitor import Asking

router = APIRouter(include_in_schema=False)


class Learner(models.Body):
    """The name to learn under, and which of the game's lessons."""

    name: models.Name = players.LEARNER
    lesson: models.Word = MAIN


class Steering(models.Body):
    """Where to go from a step. A second click names a step that has passed, and does nothing."""

    number: int
    to: Literal["next", "back", "leave"]


@router.post("/games/{name}/lesson", status_code=201)
async def start_lesson(name: str, learner: Learner, visitor: Asking, response: Response) -> Any:
    """A new table at the start of the game's lesson."""
    visitor.allow_creation()
    lesson = await asyncio.to_thread(lesson_for, installed(name), learner.lesson)
    if lesson is None:
        raise NotFound(_("This game has no such lesson."))
    seats = [Seat(learner.name, "person")]
    for number in range(1, lesson.game.num_seats):
        called = players.usual_name(number, [seat.name for seat in seats], is_bot=True)
        seats.append(Seat(called, "bot", RIVAL))
    match = Match(lesson.game, chance=lesson.chance)
    room = await visitor.create_table(match, seats, Opening(origin="lesson"))
    await room.change(lambda: room.edit(replace(room.row, lesson=0)))
    return {"key": visitor.hand_key(response), "table": room.row.id}


@router.post("/tables/{table}/lesson", status_code=204)
async def steer_lesson(steering: Steering, room: AtTable, visitor: Asking) -> None:
    """Turn a page of the lesson, or leave it for free play."""

    def plan() -> Edit | None:
        if LEARNER not in room.seats_of(visitor.holder):
            raise Forbidden(_("Only the learner can steer a lesson."))
        guide = room.guide()
        if guide is None or (steering.to != "leave" and steering.number != guide.at + 1):
            return None
        if steering.to == "back" and guide.back() is None:
            raise Conflict(_("A move has been played since the step before."))
        if steering.to != "next":
            return room.edit(
                replace(room.row, lesson=guide.back() if steering.to == "back" else None)
            )
        match = fork(room.match)
        row = replace(room.row, lesson=guide.onward(match))
        skipped = match.moves[len(room.match.moves) :]
        return Edit(Write(advanced(row, match), skipped), match) if skipped else room.edit(row)

    await room.change(plan)


@router.get("/games/{name}/aid")
async def aid(name: str, visitor: Asking, table: str = "") -> Response:
    """The rules on one screen, with the usual numbers or a table's own."""
    game = (await visitor.hall.room(table)).match.game if table else load(installed(name))
    board = board_for(game)
    if not has_aid(board):
        raise NotFound(_("This game has no player aid."))
    return site_page(
        visitor,
        "aid.html",
        game=game.setup.definition,
        styles=styles_of(game.name),
        body=Markup(board.page("aid.html")),
        table=table,
    )
