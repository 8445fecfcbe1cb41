"""The slice for one planet and its track."""

from starhall.draw.board import Names
from starhall.draw.words import listed, ordinal, plural, signed
from starhall.games.cosmic_run.board import earnings, geometry
from starhall.games.cosmic_run.board.labels import RACE, Labels
from starhall.games.cosmic_run.rules import scoring
from starhall.games.cosmic_run.view import PlanetView, Ship, View


def lane(labels: Labels, view: View, planet: PlanetView, names: Names) -> dict[str, object]:
    """A planet, its spaces and ships, and what the dice on it will do."""
    number, goal = planet["number"], planet["goal"]
    winding = number == RACE
    first = 1 if winding else 0
    points = dict(enumerate(geometry.spaces(goal - first, winding), first))
    dice = earnings.dice_at(view, f"planet-{number}")
    own = earnings.own_ship(view, planet)
    lands = earnings.landing(labels, planet, own, planet["steps"]).space if own else None
    return {
        "number": number,
        "fate": planet["fate"],
        "hits": planet["hits"],
        "goal": goal,
        "shielded": planet["shielded"] and planet["fate"] == "open",
        "tip": _tip(labels, planet),
        "worth": _worth(labels, planet, names) if planet["fate"] == "open" else "",
        "prize": _prize(labels, planet),
        "course": geometry.outline(goal - first, winding),
        "points": points,
        "values": None if winding else labels.tracks[number].values,
        "tokens": planet["tokens"],
        "ships": [_ship(labels, planet, ship, names) for ship in planet["ships"]],
        "dice": dice,
        "steps": planet["steps"],
        "lacking": earnings.lacking(number, dice),
        "lands": lands if planet["steps"] else None,
    }


def _ship(labels: Labels, planet: PlanetView, ship: Ship, names: Names) -> dict[str, object]:
    number, space = planet["number"], ship["space"]
    beside = [other["lane"] for other in planet["ships"] if other["space"] == space]
    tip = f"{names[ship['owner']]}'s ship, "
    if space == planet["goal"]:
        tip += f"on Planet {number}"
    else:
        tip += f"{plural(planet['goal'] - space, 'space')} from Planet {number}"
    if number == RACE and not labels.is_team:
        tip += f", in {ordinal(planet['ships'].index(ship) + 1)} place"
    return {
        "owner": ship["owner"],
        "space": space,
        "berth": (beside if number == RACE else sorted(beside)).index(ship["lane"]),
        "spot": f"ship-{earnings.ship_name(planet, ship)}" if labels.is_coop else None,
        "tip": f"{tip}.",
    }


def _prize(labels: Labels, planet: PlanetView) -> str:
    race, number, goal = labels.pack.race, planet["number"], planet["goal"]
    if number != RACE:
        return f"{scoring.space_points(labels.rules, number - 1, goal, planet['hits'])} VP"
    if labels.is_team:
        gap = " \N{MINUS SIGN} gap" if labels.is_coop else ""
        return f"{scoring.team_race_points(labels.rules, goal, planet['hits'])} VP{gap}"
    if labels.seats == 2:
        return f"{race.duel} VP + lead"
    return "/".join(map(str, race.places[: labels.seats])) + " VP"


def _tip(labels: Labels, planet: PlanetView) -> str:
    number = planet["number"]
    title = f"Planet {number}, {labels.world(number)}"
    if planet["fate"] != "open":
        return f"{title}: {planet['fate']}."
    hits = f" It has had {planet['hits']} of the 3 hits that destroy it." if planet["hits"] else ""
    return f"{title}. {labels.need(number)}{hits}"


def _worth(labels: Labels, planet: PlanetView, names: Names) -> str:
    if planet["number"] == RACE:
        rule = f"It pays {labels.race_prize()}."
    elif labels.is_coop:
        rule = "The team scores the average of its two ships' spaces."
    elif labels.is_team:
        rule = "Each hit lowers its value by one space."
    else:
        rule = "Each ship scores the space where it stands."
    if labels.is_team:
        return rule
    due = (f"{names[seat]} {signed(vp)}" for seat, vp in enumerate(planet["points"]))
    return f"{rule} If it scored now: {listed(due)}."
