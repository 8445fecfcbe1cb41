"""The API that edits a pack. docs/api.md is its manual."""

import asyncio
from typing import Annotated, Any

from fastapi import Path, Query, Response

from starhall import Match
from starhall.engine.definition import definition
from starhall.engine.errors import PackError, quote
from starhall.locale import _
from starhall.packs.editing.fields import read
from starhall.packs.editing.lines import completions, is_same
from starhall.packs.editing.outline import neighbours, outline
from starhall.packs.editing.places import NEW, Place
from starhall.packs.editing.work import Work, group_field
from starhall.packs.formats.files import MOST_LETTERS
from starhall.packs.schema import Content, shown_name
from starhall.records.players import usual_name
from starhall.table import limits
from starhall.table.errors import NotFound, Stale
from starhall.table.jobs import trials
from starhall.table.play.hall import Opening
from starhall.table.storage.own_packs import OwnPack
from starhall.table.storage.rows import Seat
from starhall.table.web import owning, previews
from starhall.table.web import pack_models as models
from starhall.table.web.api import admission, api_router
from starhall.table.web.visitor import Asking

ONE = "/packs/{pack}/components/{component}"
SPARRING_BOT = "easy"

router = api_router()
Component = Annotated[
    str,
    Path(
        description="`SECTION.ID`, or a section of one. An id that begins with `_` is a new card."
    ),
]


def place_in(work: Work, name: str) -> Place:
    """The place of one component, and not of a whole deck."""
    place = Place.named(work.game, name)
    if not place.id and not place.is_single:
        raise PackError(_("Name one component of {section}.", section=place.section))
    return place


def _unchanged(work: Work, name: str, stamp: str) -> Place:
    place = place_in(work, name)
    if stamp != work.stamp(place):
        raise Stale(_("This was changed in another window, so yours was not saved over it."))
    return place


def expect_revision(row: OwnPack, revision: int) -> None:
    """Refuse a change to much of a pack from an editor who has not seen its latest revision."""
    if revision != row.revision:
        raise Stale(_("The pack was changed in another window. Look at it again first."))


def _state(work: Work, place: Place) -> dict[str, Any]:
    return {
        "component": str(place),
        "stamp": work.stamp(place),
        "values": work.typed(place),
        "is_saved": place.entry(work.pack) is not None,
        "has_draft": str(place) in work.drafts,
    }


@router.get(ONE, response_model=models.Component)
async def get_component(pack: str, component: Component, visitor: Asking) -> Any:
    """A component's fields as text: its draft, or else what is saved."""
    work = owning.work_of(await owning.held(visitor, pack))
    return await visitor.in_turn(_state, work, place_in(work, component))


@router.put(ONE, response_model=models.Saved)
async def save_component(
    pack: str, component: Component, sent: models.Saving, visitor: Asking
) -> Any:
    """Save a component as a new revision. With `mistakes`, it is kept as a draft instead."""

    def step(work: Work, _row: OwnPack) -> tuple[Work, dict[str, Any]]:
        place = _unchanged(work, component, sent.stamp)
        after, there, mistakes = work.saved(place, sent.values, confirmed=sent.confirm)
        is_new = place.id.startswith(NEW)
        following = place.fresh() if is_new else neighbours(outline(work), place)[1]
        if following.section == place.section and following.id in place.twins(work.pack):
            following = neighbours(outline(after), there)[1]
        return after, _state(after, there) | {"mistakes": mistakes, "next": str(following)}

    row, answer = await owning.edit(visitor, pack, step)
    return answer | {"pack": owning.facts(row, True)}


@router.put(f"{ONE}/draft", response_model=models.Component)
async def keep_draft(
    pack: str, component: Component, sent: models.Drafting, visitor: Asking
) -> Any:
    """Keep what has been typed so far. It makes no revision, and is never played."""

    def step(work: Work, _row: OwnPack) -> tuple[Work, dict[str, Any]]:
        place = place_in(work, component)
        # A page that is reloaded may send again the draft that it sent as it closed.
        if sent.values != work.typed(place):
            _unchanged(work, component, sent.stamp)
        read(place, work.pack, sent.values or {})
        after = work.drafted(place, sent.values)
        return after, _state(after, place)

    return (await owning.edit(visitor, pack, step))[1]


@router.delete(ONE, response_model=models.Next)
async def remove_component(pack: str, component: Component, stamp: str, visitor: Asking) -> Any:
    """Take a card out, with its copies and its draft."""

    def step(work: Work, _row: OwnPack) -> tuple[Work, Place]:
        place = _unchanged(work, component, stamp)
        return work.removed(place), neighbours(outline(work), place)[1]

    row, following = await owning.edit(visitor, pack, step)
    return {"pack": owning.facts(row, True), "next": str(following)}


@router.post("/packs/{pack}/clear", response_model=models.Next)
async def clear_deck(pack: str, sent: models.Clearing, visitor: Asking) -> Any:
    """Empty a deck, to enter another in its place."""

    def step(work: Work, row: OwnPack) -> tuple[Work, Place]:
        expect_revision(row, sent.revision)
        first = Place.named(work.game, sent.section).fresh()
        after = work.cleared(first, sent.group, everything=sent.everything)
        if sent.group is not None:
            after = after.drafted(first, {group_field(first): sent.group})
        return after, first

    row, following = await owning.edit(visitor, pack, step)
    return {"pack": owning.facts(row, True), "next": str(following)}


@router.post(f"{ONE}/preview", response_model=models.Preview)
async def preview_component(
    pack: str, component: Component, sent: models.Values, visitor: Asking
) -> Any:
    """The mistakes in a component's fields, how its effects read, and its picture."""
    visitor.shared.previews.spend(visitor.address)
    work = owning.work_of(await owning.held(visitor, pack))
    place = place_in(work, component)
    return vars(await visitor.in_turn(previews.preview, place, work.pack, sent.values))


@router.get("/games/{game}/completions", response_model=models.Completions)
async def complete_effect(
    game: str,
    section: str,
    field: str,
    visitor: Asking,
    text: Annotated[str, Query(max_length=MOST_LETTERS)] = "",
) -> Any:
    """How the text that has been typed into an effect's field may go on."""
    owning.allow_editing(visitor)
    visitor.shared.completions.spend(visitor.address)
    line = Place.named(definition(game), section).shape.at(field).line
    if line is None:
        raise PackError(_("The field {name} holds no effect.", name=quote(field)))
    found = await visitor.in_turn(completions, definition(game), line, text)
    is_complete = await visitor.in_turn(is_same, line, text, text)
    return {"is_complete": is_complete, "completions": [vars(each) for each in found]}


@router.post(f"{ONE}/trial", status_code=201, response_model=models.Trial)
async def try_component(
    pack: str, component: Component, visitor: Asking, response: Response
) -> Any:
    """A private table against bots, at a position where a saved card can be tried."""
    work = owning.work_of(await owning.held(visitor, pack))
    place = place_in(work, component)
    content = await visitor.in_turn(_fit_for_trial, work, place)
    visitor.shared.play_checks.spend(visitor.address)
    visitor.allow_creation()
    hall = visitor.hall
    found = await hall.check_upload(trials.trial, content, str(place), limits.TRIAL_SECONDS)
    match = await asyncio.to_thread(Match.from_record, found.record, trusted=True)
    seats: list[Seat] = []
    for at in range(match.game.num_seats):
        name = usual_name(at, [seat.name for seat in seats], is_bot=at != found.seat)
        seats.append(Seat(name, "person") if at == found.seat else Seat(name, "bot", SPARRING_BOT))
    room = await visitor.create_table(match, seats, Opening(origin="copy"), is_private=True)
    name = shown_name(place.shape, place.entry(content) or {}) or place.id
    advice = {
        trials.PLAYABLE: _("It is your move, and {name} can take effect with it.", name=name),
        trials.ON_OFFER: _("It is your move, and you can take {name} now.", name=name),
        trials.IN_PLAY: _("{name} has just been drawn or shown.", name=name),
    }
    return admission(visitor, room, response) | {
        "stage": found.stage,
        "advice": advice[found.stage],
    }


def _fit_for_trial(work: Work, place: Place) -> Content:
    if (entry := place.entry(work.pack)) is None:
        raise NotFound(_("Save the card before you try it."))
    for pack in previews.with_stand_ins(place, work.pack, entry):
        if not Work(work.game, pack).faults():
            return pack
    raise PackError(owning.unplayable(work.pack["name"], work.faults()))
