"""The editor's pages. Their script changes a pack through the API."""

from typing import Any

from fastapi import APIRouter, Response
from markupsafe import Markup

from starhall.draw.board import board_for
from starhall.engine.errors import PackError
from starhall.locale import ago
from starhall.packs.by_hand import by_hand_notice
from starhall.packs.editing import outline
from starhall.packs.editing.fields import fields_of
from starhall.packs.editing.places import Place
from starhall.packs.editing.work import Work, title_of, usual_title
from starhall.packs.extending import origins
from starhall.packs.formats.reading import house_pack
from starhall.packs.names import language_title
from starhall.packs.problems import Problem, dotted
from starhall.packs.versions import base_of, name_of
from starhall.table import limits
from starhall.table.storage import own_packs
from starhall.table.web import owning, previews
from starhall.table.web.gallery import Revision
from starhall.table.web.pages import built_in_sets, page, site_page, styles_of
from starhall.table.web.visitor import Asking

router = APIRouter(include_in_schema=False)


@router.get("/packs/{pack}")
async def editor(pack: str, visitor: Asking, at: str = "", part: bool = False) -> Response:
    """One component's form, beside the whole pack's list. `part` leaves out the page round them."""
    visitor.shared.previews.spend(visitor.address)
    found = await owning.held(visitor, pack)
    values = await visitor.in_turn(_values, owning.work_of(found), at)
    if part:
        return page("editor/bench.html", row=found.row, **values)
    game = values["game"]
    art = await visitor.in_turn(
        lambda: previews.exhibit(board_for(game.build({}, house_pack(game))), "", "")
    )
    around = {"art": art, "styles": styles_of(game.name), "reach": visitor.site.reach}
    around["lab_games"] = limits.LAB_GAMES, limits.LAB_MOST_GAMES
    response = site_page(visitor, "editor/page.html", row=found.row, **around, **values)
    visitor.keep_key(response)
    return response


def _values(work: Work, at: str) -> dict[str, Any]:
    parts = outline.outline(work)
    place = Place.named(work.game, at) if at else outline.first_open(parts)
    part = next(each for each in parts if each.place.section == place.section)
    if not place.id and not place.is_single:
        place = outline.first_open([part]) if part.items else place.fresh()
    entry, typed = place.entry(work.pack), work.typed(place)
    preview = previews.preview(place, work.pack, typed)
    has_draft = str(place) in work.drafts
    return {
        "game": work.game,
        "base": name_of(base_of(work.game, work.pack)),
        "sets": [each["id"] for each in built_in_sets(work.game.name)],
        "parts": parts,
        "part": part,
        "place": place,
        "title": title_of(place, entry or {}),
        "usual_title": usual_title(place, entry or {}),
        "name_languages": {code: language_title(code) for code in place.shape.local_names(typed)},
        "is_saved": entry is not None,
        "has_draft": has_draft,
        "stamp": work.stamp(place),
        "fields": fields_of(place, work.pack),
        "typed": typed,
        "origins": {name: origins(entry, name) for name in entry} if entry else {},
        "picture": Markup(preview.html),
        "reads": preview.reads,
        "neighbours": outline.neighbours(parts, place),
        "by_hand": by_hand_notice(work.game, work.pack, brief=True),
        "faults": [
            (_place_of(work, each), dotted(each.key), each.message) for each in work.faults()
        ],
    }


def _place_of(work: Work, problem: Problem) -> Place | None:
    for length in (2, 1):
        try:
            return Place.named(work.game, ".".join(map(str, problem.key[:length])))
        except PackError:
            continue
    return None


@router.get("/packs/{pack}/revisions")
async def revisions(pack: str, visitor: Asking, number: Revision = None) -> Response:
    """The saved steps, and how one of them differs from the pack as it stands."""
    visitor.shared.previews.spend(visitor.address)
    found = await owning.held(visitor, pack)
    kept = await visitor.hall.store.read(own_packs.revisions, pack)
    number = number or kept[:2][-1].number
    work, earlier = owning.work_of(found), await owning.opened(visitor, pack, number)
    return site_page(
        visitor,
        "editor/revisions.html",
        game=work.game,
        row=found.row,
        revisions=[(each, ago(each.saved)) for each in kept],
        chosen=number,
        titles=await visitor.in_turn(outline.titles, work),
        differences=await visitor.in_turn(outline.differences, work, earlier.content),
    )


@router.get("/packs/{pack}/link")
async def link_page(pack: str, visitor: Asking) -> Response:
    """Where a pack's private link leads. It tells nothing of the pack."""
    pack = pack if owning.is_own(pack) else "none"
    return site_page(
        visitor, "key.html", what="pack", send=f"/api/packs/{pack}/adopt", then=f"/packs/{pack}"
    )
