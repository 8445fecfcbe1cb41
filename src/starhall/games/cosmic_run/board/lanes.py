"""The slice for one planet and its track."""

from typing import TypedDict

from starhall.draw.readers import Names, who
from starhall.draw.reuse import reused
from starhall.games.cosmic_run.board import earnings, geometry
from starhall.games.cosmic_run.board.earnings import Dice
from starhall.games.cosmic_run.board.labels import RACE, Labels
from starhall.games.cosmic_run.rules import scoring
from starhall.games.cosmic_run.rules.names import HITS_TO_DESTROY
from starhall.games.cosmic_run.view import Fate, PlanetView, Ship, View
from starhall.locale import N_, _, listed, ordinal, sentences, signed

HITS = {1: N_("It has been hit once. A third hit destroys it."), 2: N_("One more hit destroys it.")}
FATES = {
    "open": N_("Planet {number}, {world}."),
    "discovered": N_("Planet {number}, {world}, has been discovered."),
    "destroyed": N_("Planet {number}, {world}, has been destroyed."),
}


class Craft(TypedDict):
    """A ship. Those that share a space have different berths."""

    owner: int
    space: int
    berth: int
    spot: str | None
    tip: str


class Space(TypedDict):
    """A space on a track, labelled with its VP or, on Planet 6, with its number."""

    number: int
    at: geometry.Point
    label: int
    is_station: bool
    is_loss: bool
    is_landing: bool
    to_go: int
    has_token: bool


class Track(TypedDict):
    """A planet and its track."""

    number: int
    fate: Fate
    hits: int
    goal: int
    shielded: bool
    title: str
    tip: str
    worth: str
    prize: str
    course: str
    is_winding: bool
    is_open: bool
    is_burning: bool
    spaces: list[Space]
    landed: list[Craft]
    flying: list[tuple[Craft, geometry.Point]]
    steps: int


class Docked(TypedDict):
    """The dice on a planet, and those that a click would add."""

    dice: Dice
    offer: Dice
    lacking: int
    gathered: int


class Lane(Track, Docked):
    """A planet, its track, and what the dice on it will do."""


def lane(labels: Labels, view: View, planet: PlanetView, names: Names, offer: Dice) -> Lane:
    """One of the six. `offer` holds the dice that a click on the planet would send."""
    dice = earnings.dice_at(view, f"planet-{planet['number']}")
    return {**_track(labels, view, planet, names), **_docked(planet, dice, offer)}


def _docked(planet: PlanetView, dice: Dice, offer: Dice) -> Docked:
    number = planet["number"]
    lacking = earnings.lacking(number, dice) if planet["fate"] == "open" else 0
    return {"dice": dice, "offer": offer, "lacking": lacking, "gathered": number - lacking}


@reused
def _track(labels: Labels, view: View, planet: PlanetView, names: Names) -> Track:
    number, goal, is_open = planet["number"], planet["goal"], planet["fate"] == "open"
    winding = number == RACE
    first = 1 if winding else 0
    own = earnings.own_ship(view, planet) if planet["steps"] else None
    title = _(FATES[planet["fate"]], number=number, world=labels.world(number))
    hits = _(HITS[planet["hits"]]) if is_open and planet["hits"] else ""
    points = dict(enumerate(geometry.spaces(goal - first, winding), first))
    ships = [_ship(labels, planet, ship, names) for ship in planet["ships"]]
    lands = earnings.landing(labels, planet, own, planet["steps"]).space if own else None
    return {
        "number": number,
        "fate": planet["fate"],
        "hits": planet["hits"] if is_open else 0,
        "goal": goal,
        "shielded": planet["shielded"] and is_open,
        "title": sentences(title, hits),
        "tip": sentences(title, labels.need(number) if is_open else ""),
        "worth": _worth(labels, planet, names) if is_open else "",
        "prize": _prize(labels, planet),
        "course": geometry.outline(goal - first, winding),
        "is_winding": winding,
        "is_open": is_open,
        "is_burning": planet["hits"] == HITS_TO_DESTROY - 1,
        "spaces": [_space(labels, planet, space, at, lands) for space, at in points.items()],
        "landed": [ship for ship in ships if ship["space"] == goal],
        "flying": [(ship, points[ship["space"]]) for ship in ships if ship["space"] != goal],
        "steps": planet["steps"],
    }


def _space(
    labels: Labels, planet: PlanetView, space: int, at: geometry.Point, lands: int | None
) -> Space:
    label = space if planet["number"] == RACE else labels.tracks[planet["number"]].values[space]
    return {
        "number": space,
        "at": at,
        "label": label,
        "is_station": space == 0,
        "is_loss": label < 0,
        "is_landing": space == lands,
        "to_go": planet["goal"] - space,
        "has_token": space in planet["tokens"],
    }


def _ship(labels: Labels, planet: PlanetView, ship: Ship, names: Names) -> Craft:
    number, space, owner = planet["number"], ship["space"], who(names, ship["owner"])
    beside = [other["lane"] for other in planet["ships"] if other["space"] == space]
    message = N_("[Your|{name}'s] ship is {n} {n:space|spaces} from Planet {number}.")
    if space == planet["goal"]:
        message = N_("[Your|{name}'s] ship has reached Planet {number}.")
    tip = owner.says(message, n=planet["goal"] - space, number=number)
    if number == RACE and not labels.is_team:
        place = ordinal(planet["ships"].index(ship) + 1)
        tip = sentences(tip, _("It is in {place} place.", place=place))
    is_clicked = labels.is_coop and space != planet["goal"]
    return {
        "owner": ship["owner"],
        "space": space,
        "berth": (beside if number == RACE else sorted(beside)).index(ship["lane"]),
        "spot": f"ship-{earnings.ship_name(planet, ship)}" if is_clicked else None,
        "tip": tip,
    }


def _prize(labels: Labels, planet: PlanetView) -> str:
    race, number, goal = labels.pack.race, planet["number"], planet["goal"]
    if number != RACE:
        return str(scoring.space_points(labels.rules, number - 1, goal, planet["hits"]))
    if labels.is_coop:
        return _("{vp} - gap", vp=race.coop)
    if labels.is_team:
        return _("{vp} VP", vp=scoring.team_race_points(labels.rules, goal, planet["hits"]))
    if labels.seats == 2:
        return _("{vp} + lead", vp=race.duel)
    return "/".join(map(str, race.places[: labels.seats]))


def _worth(labels: Labels, planet: PlanetView, names: Names) -> str:
    rule = labels.payout(planet["number"])
    if labels.is_team:
        return rule
    due = listed(
        _("{vp} VP for {player}", vp=signed(vp), player=str(who(names, seat)))
        for seat, vp in enumerate(planet["points"])
    )
    return sentences(rule, _("As the ships stand, that is {due}.", due=due))
