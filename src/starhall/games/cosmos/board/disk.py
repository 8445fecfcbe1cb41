"""What lies on the disk, and what will become of it."""

from typing import NamedTuple, TypedDict

from starhall.draw.readers import Names, who
from starhall.draw.reuse import reused
from starhall.games.cosmos.board.labels import Labels, token_name, token_note
from starhall.games.cosmos.rules import forecast
from starhall.games.cosmos.view import View
from starhall.locale import N_, _

FATES = {
    "held": N_("It is held in place."),
    "burns": N_("It will fall into the star."),
    "leaves": N_("It will drift off into Space."),
    "falls": N_("It will fall to {cell}."),
    "collides": N_("It will fall to {cell}, where a collision makes an Asteroid."),
    "planet": N_("It will fall onto [your|{name}'s] planet."),
    "satellite": N_("It will fall onto [your|{name}'s] Satellite."),
}
BODIES = {"planet": N_("[Your|{name}'s] planet."), "satellite": N_("[Your|{name}'s] Satellite.")}


class Body(NamedTuple):
    """A seat's `planet` or `satellite`."""

    seat: int
    kind: str


class Cell(TypedDict):
    """A space, with its token or its body. `catcher` is the seat that the token will fall onto."""

    token: str | None
    fate: str
    target: str
    has_arrow: bool
    forecast: str
    catcher: int | None
    seat: int | None
    body: str
    """The picture of a planet, or `moon`."""
    tip: str


class _Facts(NamedTuple):
    """All that decides how a space looks."""

    name: str
    target: str
    token: str | None
    fate: str
    catcher: Body | None
    body: Body | None
    planet: str | None
    is_diamond: bool


class Trail(TypedDict):
    """Where a planet's next Translation goes."""

    seat: int
    path: str
    end: str


class Disk(TypedDict):
    """The lit spaces are those within the reach of `seat`."""

    cells: dict[str, Cell]
    diamonds: list[str]
    seat: int
    reach: list[str]
    trails: list[Trail]
    carried: list[str]


def bodies(view: View) -> dict[str, Body]:
    """The cells that have a body on them."""
    return {
        cell: Body(seat, kind)
        for seat, player in enumerate(view["players"])
        for cell, kind in ((player["satellite"], "satellite"), (player["cell"], "planet"))
        if cell
    }


def fates(labels: Labels, view: View) -> dict[str, str]:
    """What the Stellar phase would do now to each token."""
    places = [(player["cell"], player["satellite"]) for player in view["players"]]
    if view["over"]:
        return {}
    held = view["held"] + view.get("still", [])
    return forecast.fates(labels.game, view["cells"], held, places, "outward" in view)


@reused
def cells(labels: Labels, view: View, names: Names) -> dict[str, Cell]:
    """Every space."""
    taken, ahead, found = bodies(view), fates(labels, view), dict[str, Cell]()
    tokens, diamonds = view["cells"], view["diamonds"]
    for name, target in (labels.rises if "outward" in view else labels.falls).items():
        token, body, fate = tokens.get(name), taken.get(name), ahead.get(name, "")
        catcher = taken[target] if fate == "caught" else None
        planet = view["players"][body.seat]["planet"] if body else None
        facts = _Facts(name, target, token, fate, catcher, body, planet, name in diamonds)
        found[name] = _cell(labels, names, facts)
    return found


@reused
def _cell(labels: Labels, names: Names, facts: _Facts) -> Cell:
    name, target, token, fate, catcher, body, planet, is_diamond = facts
    if catcher:
        foretold = who(names, catcher.seat).says(FATES[catcher.kind])
    else:
        foretold = fate and _(FATES[fate], cell=target in labels.falls and labels.cell(target))
    lines, picture = [labels.cell(name)], "moon" if body else ""
    if body:
        lines.append(who(names, body.seat).says(BODIES[body.kind]))
        if body.kind == "planet":
            picture = labels.pack.planets[planet or ""].colour
    if token:
        lines += [token_name(token), token_note(token), foretold]
    elif is_diamond and not body:
        lines.append(_("An empty diamond gets a new token each round."))
    return {
        "token": token,
        "fate": fate,
        "target": target,
        "has_arrow": fate not in ("", "held", "leaves"),
        "forecast": foretold,
        "catcher": catcher.seat if catcher else None,
        "seat": body.seat if body else None,
        "body": picture,
        "tip": "\n".join(filter(None, lines)),
    }


@reused
def disk(labels: Labels, view: View, names: Names, seat: int) -> Disk:
    """The slice for the disk."""
    trails = [
        Trail(seat=at, path=labels.geometry.trail(cell, len(way), each["backwards"]), end=way[-1])
        for at, each in enumerate(view["players"])
        if (cell := each["cell"]) and (way := each["translation"]) and not view["over"]
    ]
    return {
        "cells": cells(labels, view, names),
        "diamonds": view["diamonds"],
        "seat": seat,
        "reach": [] if view["over"] else view["players"][seat]["in_reach"],
        "trails": trails,
        "carried": view["carried"],
    }
