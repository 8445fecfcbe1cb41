"""The pages. Whatever they change, their scripts change through the API or the screen's socket."""

import io
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from markupsafe import Markup

from starhall import game_names, load
from starhall.bots import USUAL_BOT, bot_names
from starhall.draw.board import Board, board_for
from starhall.draw.kept import phrase
from starhall.draw.templates import render
from starhall.engine.definition import definition
from starhall.engine.game import Game
from starhall.locale import _, ago, capital
from starhall.packs.formats.reading import built_in
from starhall.packs.schema import STAND_IN
from starhall.packs.versions import HOUSE, name_of, released
from starhall.table import limits
from starhall.table.errors import Forbidden, NotFound
from starhall.table.people import seating
from starhall.table.play import terms
from starhall.table.play.clock_words import describe, time_left
from starhall.table.play.lesson_script import scripts_of
from starhall.table.play.ratings import YARDSTICKS
from starhall.table.play.replay import Replay, check_page_sight, may_show, reader_at
from starhall.table.play.room import Room
from starhall.table.storage import challenges, profiles, queries, waits
from starhall.table.storage.rows import HOST
from starhall.table.web import lobby, models, owning, provenance, reports
from starhall.table.web.api import AtTable, past_of
from starhall.table.web.awaited import awaiting
from starhall.table.web.language_menu import menu_for
from starhall.table.web.painter import TEMPLATES, Painter
from starhall.table.web.rule_links import has_aid, links_of
from starhall.table.web.visitor import Asking, Visitor

LISTED = 20

router = APIRouter(include_in_schema=False)
PageNumber = Annotated[int, Query(ge=0, le=10**6)]
Rival = Annotated[str, Query(pattern=r"^[0-9a-f]{0,64}$")]


def page(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    """One of the table's templates as a response."""
    return HTMLResponse(render(TEMPLATES, template, values), status)


def site_page(visitor: Visitor, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    """A whole page, which knows who is signed in and has their menu of languages."""
    return page(template, status, visitor=visitor, language_menu=menu_for(visitor), **values)


def _folder_styles(name: str) -> dict[str, Any]:
    board: type[Board] = definition(name).hook("board")
    return {path.name: path for path in board.styles()}


def styles_of(name: str) -> list[str]:
    """The addresses of a board's style sheets."""
    return [f"/static/games/{name}/{file}" for file in _folder_styles(name)]


@router.get("/static/games/{name}/{file}")
async def board_style(name: str, file: str) -> Response:
    """One of a board's style sheets."""
    path = _folder_styles(name).get(file)
    if path is None:
        raise NotFound(_("This game has no such style sheet."))
    return FileResponse(path, media_type="text/css")


@phrase
def _shelf(name: str) -> dict[str, Any]:
    game = load(name)
    players = sorted({count for mode in game.setup.definition.modes for count in mode.players})
    return {
        "game": game.setup.definition,
        "cover": Markup(board_for(game).page("cover.svg")),
        "players": players,
        "lessons": scripts_of(name),
        "fewest_seats": min(game.setup.definition.modes[0].players),
        **_shares(game),
    }


def _shares(game: Game) -> dict[str, int]:
    counts = game.setup.components.source_counts()
    return {"values": counts.total(), "stand_ins": counts["stand-in"]}


@cache
def built_in_sets(name: str) -> list[dict[str, Any]]:
    """The versions of a game's built-in pack, the newest first."""
    found, sets = definition(name), []
    for house in reversed(released(found).values()):
        counts = found.hook("components").checked(house).source_counts()
        sets.append({"id": name_of(house), "total": counts.total(), "stand_ins": counts[STAND_IN]})
    return sets


async def packs_of(visitor: Visitor, name: str) -> list[dict[str, Any]]:
    """A game's packs that the visitor may see, for a page that offers them."""
    return [row | {"ago": ago(row["updated"])} for row in await owning.offered(visitor, name)]


def mode_title(game: str, mode: str) -> str:
    """A mode in the reader's words. One that is no longer installed has only its name."""
    modes = definition(game).modes if game in game_names() else ()
    return next((_(each.title) for each in modes if each.name == mode), capital(mode))


async def _listing(visitor: Visitor, finished: bool, number: int) -> dict[str, Any]:
    owner = visitor.is_owner
    found = await visitor.hall.store.read(
        queries.listing, visitor.holder, owner, finished, number * LISTED, LISTED + 1
    )
    tables, uptime = [], visitor.hall.uptime
    if any(row.clock for row, _held in found):
        await uptime.catch_up()
    for row, held in found[:LISTED]:
        if owner and seating.is_owners(row):
            held = {HOST, *range(len(row.seats))}
        known = row.game in game_names()
        damaged = await visitor.hall.is_damaged(row)
        tables.append(
            reports.summary(visitor.site, row, held, damaged)
            | {"damaged": damaged}
            | {"time_left": row.clock and time_left(row, row.acting in held, uptime.now())}
            | {"title": definition(row.game).title if known else row.game, "ago": ago(row.updated)}
            | {"deletable": (owner or HOST in held) and (damaged or not row.is_at_stake)}
            | {"mode": mode_title(row.game, row.options.get("mode", ""))}
            | {"in_lesson": row.lesson is not None}
        )
    tables.sort(key=lambda table: not table["your_turn"])
    return {"tables": tables, "page": number, "more": len(found) > LISTED}


@router.get("/")
async def home(visitor: Asking, playing: PageNumber = 0, finished: PageNumber = 0) -> Response:
    """The games, and the visitor's tables."""
    member = visitor.member
    found = await lobby.list_challenges(visitor) if member else []
    return site_page(
        visitor,
        "home.html",
        shelf=[_shelf(name) for name in game_names()],
        playing=await _listing(visitor, False, playing),
        finished=await _listing(visitor, True, finished),
        challenges=[
            each | {"title": definition(each["game"]).title}
            for each in found
            if member and each["offer"] and each["challenged"]["id"] == member.id
        ],
        awaited=len(await awaiting(visitor, visitor.is_owner)),
        may_create=visitor.may_create,
    )


@router.get("/games/{name}")
async def set_up(
    name: str, visitor: Asking, pack: str = "", challenge: Rival = "", listed: bool = False
) -> Response:
    """The form for a new table, perhaps with a member to challenge, or for the lobby."""
    rival = None
    if challenge and visitor.member and challenge != visitor.member.id:
        rival = await visitor.hall.store.read(profiles.load, challenge)
    return site_page(
        visitor,
        "setup.html",
        **_shelf(installed(name)),
        sets=built_in_sets(name),
        uploaded=await packs_of(visitor, name),
        chosen=pack,
        rival=rival,
        for_lobby=listed and visitor.member is not None,
        obstacles={name: _(words) for name, words in terms.OBSTACLES.items()},
        yardsticks=YARDSTICKS,
        levels=bot_names(),
        usual=USUAL_BOT,
        limits=limits,
        reach=visitor.site.reach,
        may_create=visitor.may_create,
    )


@router.get("/games/{name}/rules")
async def rules(name: str, visitor: Asking, table: str = "", pack: str = HOUSE) -> Response:
    """The rules with their rulings and components: a built-in set, or a table's own."""
    if table:
        game = (await visitor.hall.room(table)).match.game
    else:
        found = definition(installed(name))
        game = found.build({}, built_in(found, pack))
    return site_page(
        visitor,
        "rules.html",
        game=game.setup.definition,
        styles=styles_of(game.name),
        body=Markup(board_for(game).page("rules.html")),
        has_aid=has_aid(board_for(game)),
        lessons=scripts_of(game.name),
        table=table,
        may_create=visitor.may_create,
        chosen=game.options if table else {},
        pack=game.setup.components,
        sections=provenance.sections(game.setup),
    )


def installed(name: str) -> str:
    """A game's name, if there is such a game."""
    if name not in game_names():
        raise NotFound(_("There is no such game."))
    return name


def at_table(visitor: Visitor, template: str, room: Room, **values: Any) -> HTMLResponse:
    """A page that shows a table's board."""
    setup = room.match.game.setup
    styles = styles_of(room.row.game)
    values |= {"links": links_of(room.board), "has_aid": has_aid(room.board)}
    row = replace(room.row, result=reports.ending(room))
    values |= {"layout": room.board.layout(), "pack": terms.pack_name(room.match.game)}
    return site_page(visitor, template, row=row, game=setup.definition, styles=styles, **values)


@router.get("/tables/{table}")
async def table_page(table: str, visitor: Asking) -> Response:
    """The table, for its players. Anyone else watches."""
    try:
        room = await visitor.hall.room(table)
    except NotFound:
        # The lobby says what became of a challenge.
        if visitor.member:
            own = await visitor.hall.store.read(challenges.of, visitor.member.id)
            if any(each.table_id == table and each.status != "accepted" for each in own):
                return RedirectResponse("/lobby", 303)
        raise
    await visitor.shared.presence.notice(room, visitor.holder)
    if visitor.is_owner and seating.is_owners(room.row) and not room.is_host(visitor.holder):
        await visitor.ensure_key()
        await seating.seat_owner(room, visitor.holder)
    belongs = room.is_host(visitor.holder) or bool(room.seats_of(visitor.holder))
    elsewhere = await visitor.hall.store.read(
        waits.plays_elsewhere, visitor.holder, visitor.is_owner, room.row.id
    )
    response = at_table(
        visitor,
        "table.html",
        room,
        watch=False,
        belongs=belongs,
        elsewhere=elsewhere,
        site=visitor.site,
    )
    if belongs:
        visitor.keep_key(response)
    return response


@router.get("/watch/{table}")
async def watch_page(room: AtTable, visitor: Asking) -> Response:
    """The table as a spectator sees it, whoever asks."""
    return at_table(visitor, "table.html", room, watch=True, belongs=False, site=visitor.site)


@router.get("/tables/{table}/invite.svg")
async def invite_code(room: AtTable, visitor: Asking) -> Response:
    """The invite link as a QR code."""
    url = reports.table(visitor.site, room, visitor.holder)["invite_url"]
    if url is None:
        raise Forbidden(_("Only the table's players can see its invite, while a seat is open."))
    drawing = io.BytesIO()
    segno.make(url, micro=False).save(drawing, kind="svg", light="#fff", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


@router.get("/join/{table}")
async def join_page(room: AtTable, visitor: Asking) -> Response:
    """Where an invite link leads."""
    mine = room.seats_of(visitor.holder)
    about = _shelf(room.row.game) | _shares(room.match.game)
    about["clock"] = room.row.clock and describe(room.row.clock.control)
    about["rating_terms"] = terms.describe(room.row)
    return site_page(visitor, "join.html", **about, row=room.row, mine=mine, site=visitor.site)


@router.get("/seat/{table}")
async def seat_page(room: AtTable, visitor: Asking) -> Response:
    """Where a private link leads."""
    table = room.row.id
    return site_page(
        visitor, "key.html", what="seat", send=f"/api/tables/{table}/adopt", then=f"/tables/{table}"
    )


@router.get("/reissued/{table}")
async def reissue_page(room: AtTable, visitor: Asking) -> Response:
    """Where the link of a reissued seat leads."""
    table = room.row.id
    send, then = f"/api/tables/{table}/adopt", f"/tables/{table}"
    return site_page(visitor, "key.html", what="reissue", send=send, then=then)


@router.post("/cookies")
async def try_cookie(visitor: Asking, response: Response) -> bool:
    """Whether the browser keeps cookies. Only its second call can say that it does."""
    return visitor.try_cookie(response)


@router.get("/host")
async def host_page(visitor: Asking) -> Response:
    """Where the host's link leads."""
    return site_page(visitor, "key.html", what="host", send="/host", then="/")


@router.post("/host", status_code=204)
async def become_host(secret: models.Secret, visitor: Asking, response: Response) -> None:
    """Keep the host's key in this browser."""
    visitor.keep_host_key(response, secret.key)


@router.get("/tables/{table}/replay")
async def replay_page(room: AtTable, visitor: Asking, seat: int | None = None) -> Response:
    """The game so far, step by step. Seat -1 asks for a spectator's view."""
    own = room.seats_of(visitor.holder)
    if seat is None and len(own) == 1:
        seat = own[0]
    seat = None if seat == -1 else seat
    check_page_sight(room, visitor.holder, seat)
    reader = reader_at(room, visitor.holder, seat)
    lines = Replay(await past_of(visitor, room, seat), seat, reader).page_lines()
    eyes = may_show(room, visitor.holder)
    return at_table(visitor, "replay.html", room, seat=seat, eyes=eyes, lines=lines)


@router.get("/tables/{table}/replay/{step}")
async def replay_frames(step: int, room: AtTable, visitor: Asking, seat: int | None = None) -> Any:
    """A step's frames for the replay page. The first holds every region."""
    check_page_sight(room, visitor.holder, seat)
    replay = Replay(await past_of(visitor, room, seat), seat, reader_at(room, visitor.holder, seat))
    painter = Painter()
    return [painter.frame(scene, seat, lines) for scene, lines in replay.told_scenes(step)]
