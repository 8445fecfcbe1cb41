"""Draws a component as it is typed, with its game's own board."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from starhall.draw.board import Board
from starhall.draw.quick import keeping_nothing
from starhall.draw.templates import render
from starhall.engine.definition import Definition, Setup
from starhall.locale import _
from starhall.packs.editing.fields import Mistake, Read, Typed, mistakes_in, read, sourced
from starhall.packs.editing.lines import reads
from starhall.packs.editing.places import NEW, Place, bare
from starhall.packs.editing.work import title_of
from starhall.packs.schema import PRINTED_TEXT, Content
from starhall.packs.versions import base_of, released
from starhall.records.players import shown_name, usual_name
from starhall.table.web.painter import TEMPLATES

PICTURE = "exhibit.html"


@dataclass(frozen=True)
class Preview:
    """`html` is empty where too much is wrong to draw anything."""

    html: str
    reads: dict[str, str]
    """For each effect that could be read, the words that a player gets."""
    mistakes: list[Mistake]


def exhibit(board: Board, section: str, key: str) -> Markup:
    """A component as its board draws it alone, if it does. No section gives the shared art."""
    has_pictures = board.find(f"templates/{PICTURE}") is not None
    return Markup(board.page(PICTURE, section=section, key=key).strip() if has_pictures else "")


def opening(board: Board) -> dict[str, Markup]:
    """The regions of the board at the start of a game."""
    game = board.game
    names = [shown_name(usual_name(seat, [], is_bot=False)) for seat in range(game.num_seats)]
    regions = board.regions(game.new_state(seed=0).seen_by(0).view, names)
    return {region.name: Markup(board.draw(region)) for region in regions}


def preview(place: Place, pack: Content, typed: Typed) -> Preview:
    """What the fields would make. Nothing is kept."""
    found = read(place, pack, typed)
    wrong = {each.field for each in found.mistakes}
    worded = {
        name: reads(line, text)
        for name, text in found.values.items()
        if (line := place.shape.at(name).line) and text and name not in wrong
    }
    values, html = _drawable(place, pack, found), ""
    if values is not None:
        entry = sourced(place.shape, values, place.entry(pack), confirmed=False)
        shown = place.at(place.id.replace(NEW, "new-"))
        with keeping_nothing():
            drawn = _drawn(shown, pack, entry)
        about = {"title": title_of(place, entry), "printed": entry.get(PRINTED_TEXT, "")}
        html = render(TEMPLATES, "editor/preview.html", drawn | about | {"reads": worded})
    return Preview(html, worded, found.mistakes)


def _drawable(place: Place, pack: Content, found: Read) -> Content | None:
    """The values, with a blank or a spare one for each that is wrong or not yet typed."""
    wrong = {each.field for each in found.mistakes}
    right = {name: value for name, value in found.values.items() if name not in wrong}
    samples = place.entries(base_of(place.game, pack)).values()
    spare = bare(place.entry(pack) or next(iter(samples), {}) | {"name": _("New card")})
    filled = right | {name: spare[name] for name in wrong if name in spare}
    blank = filled | {name: "" for name in wrong if place.shape.at(name).line}
    named = spare | {name: value for name, value in right.items() if name == "name"}
    tried = [blank, filled] if place.entry(pack) else [blank, filled, named]
    return next((each for each in tried if not mistakes_in(place, each)), None)


def with_stand_ins(place: Place, pack: Content, entry: Content) -> Iterator[Content]:
    """Packs that hold a component: its own, then that with our cards back in, and then ours."""
    house = base_of(place.game, pack)
    refilled = {
        name: house.get(name, {}) | held if isinstance(held, dict) else held
        for name, held in pack.items()
    }
    for each in (pack, refilled, house):
        yield place.with_entries(each, place.entries(each) | {place.id: entry})


def _drawn(place: Place, pack: Content, entry: Content) -> dict[str, Any]:
    nothing = {"picture": "", "regions": {}}
    for each in with_stand_ins(place, pack, entry):
        # The rules and the board may count on what a half-entered pack lacks, and fail in any way.
        with suppress(Exception):
            board = _board(place.game, each)
            picture = exhibit(board, place.section, place.id)
            about = () if picture and place.is_deck else _regions_about(place)
            if not about:
                return nothing | {"picture": picture}
            laid_out = {"game": place.game, "layout": board.layout(), "about": about}
            return nothing | laid_out | {"regions": opening(board)}
    return nothing


def _board(game: Definition, pack: Content) -> Board:
    """One outside the caches that tables share, for a pack that need not fit together."""
    setup = Setup(game, game.resolve({}), pack)
    vars(setup)["components"] = game.hook("components").model_validate(pack)
    board: Board = game.hook("board")(game.hook("rules")(setup))
    return board


@lru_cache(maxsize=1024)
def _regions_about(place: Place) -> tuple[str, ...]:
    """The regions that change when a built-in component does, the most telling first."""
    holding = (each for each in released(place.game).values() if place.entry(each))
    house = next(holding, {})
    if not (entry := place.entry(house)):
        return ()
    usual, changed = opening(_board(place.game, house)), list[str]()
    for name, value in bare(entry).items():
        if (other := _nudged(value, name)) != value:
            with suppress(Exception):
                pack = next(with_stand_ins(place, house, entry | {name: other}))
                drawn = opening(_board(place.game, pack))
                changed += [each for each in drawn if drawn[each] != usual.get(each)]
    return tuple(sorted(dict.fromkeys(changed), key=lambda each: -changed.count(each)))


def _nudged(value: Any, name: str = "") -> Any:
    if isinstance(value, list) and value:
        return [_nudged(value[0]), *value[1:]]
    if isinstance(value, dict):
        return {key: _nudged(each) for key, each in value.items()}
    return value + 1 if type(value) is int else f"{value}!" if name == "name" else value
