"""What dice would earn where they lie, or where they might go."""

from collections.abc import Sequence
from dataclasses import dataclass

from starhall.games.cosmic_run.board.labels import (
    RACE,
    Labels,
    crystal_count,
    flight,
    in_order,
    planet_name,
)
from starhall.games.cosmic_run.rules import dice as rules_dice
from starhall.games.cosmic_run.rules import ships
from starhall.games.cosmic_run.rules.tally import one_die
from starhall.games.cosmic_run.rules.turns import crystals_paid
from starhall.games.cosmic_run.view import DieView, PlanetView, Ship, View
from starhall.locale import _, listed, signed

Dice = Sequence[DieView]


def dice_at(view: View, place: str | None) -> list[DieView]:
    """The dice at a place, or the unassigned ones, in order of face with the yellow one last."""
    dice = [die for die in view["dice"] if die["place"] == place]
    return sorted(dice, key=in_order) if len(dice) > 1 else dice


def is_yellow(die: DieView) -> bool:
    """Whether this is the yellow die."""
    return die["colour"] == "yellow"


def word(die: DieView) -> str:
    """What actions call a die."""
    return "yellow" if is_yellow(die) else str(die["face"])


def die_spot(die: DieView) -> str:
    """The spot, and the word in a selection, for a die."""
    return f"die-{die['number']}"


def ship_name(planet: PlanetView, ship: Ship) -> str:
    """What actions call a co-op ship."""
    return f"{planet['number']}{'ab'[ship['lane']]}"


def planet_at(view: View, place: str) -> PlanetView:
    """The planet that a place names."""
    return view["planets"][int(place[-1]) - 1]


def alien_at(view: View, place: str) -> str | None:
    """The alien in a slot of the row."""
    return view["row"][int(place[-1]) - 1]


def _tally(dice: Dice) -> int:
    return sum([one_die(die["face"]) for die in dice]) if dice else 0


def steps(labels: Labels, number: int, dice: Dice) -> int:
    """How far these dice move a ship towards a planet."""
    yellow = sum(die["face"] for die in dice if is_yellow(die))
    return ships.steps_for(labels.rules, number - 1, _tally(dice), yellow)


def lacking(number: int, dice: Dice) -> int:
    """The fewest dice that would complete a set begun on one of Planets 2 to 5, or 0."""
    return ships.dice_short(number - 1, _tally(dice))


def unmet(labels: Labels, view: View, place: str, more: Dice = ()) -> list[int]:
    """The faces that the alien in a slot still asks for, with these dice added."""
    if (alien := alien_at(view, place)) is None:
        return []
    return labels.unpaid(alien, _tally([*dice_at(view, place), *more]))


def crystals(view: View, more: int = 0) -> int:
    """The crystals that the dice on the tech card bring, with so many more dice there."""
    player = view["players"][view["active"] or 0]
    room = player["most_crystals"] - player["crystals"]
    return crystals_paid(len(dice_at(view, "tech")) + more, room, view["spare_crystals"])


def own_ship(view: View, planet: PlanetView) -> Ship | None:
    """The active seat's ship on a track."""
    return next((ship for ship in planet["ships"] if ship["owner"] == view["active"]), None)


def distance_left(view: View, planet: PlanetView) -> int:
    """The spaces to a planet that the dice on it do not yet cover."""
    ship = own_ship(view, planet) or planet["ships"][-1]
    return planet["goal"] - ship["space"] - planet["steps"]


def needs_warp(view: View, planet: PlanetView) -> bool:
    """Whether only the Warp Drive can use steps on this track."""
    owners, seat = [ship["owner"] for ship in planet["ships"]], view["active"]
    return seat is None or rules_dice.needs_warp(owners, seat, view["turn"]["helping"])


def warp_is_taken(view: View) -> bool:
    """Whether the dice on some track already count on the Warp Drive."""
    return any(each["steps"] and needs_warp(view, each) for each in view["planets"])


@dataclass(frozen=True)
class Landing:
    """Where a ship would stop."""

    space: int
    spot: str
    name: str


def landing(labels: Labels, planet: PlanetView, ship: Ship, distance: int) -> Landing:
    """The end of a ship's move."""
    number = planet["number"]
    space = labels.rules.tracks[number - 1].landing(ship["space"], distance)
    if space == planet["goal"]:
        return Landing(space, f"planet-{number}", planet_name(number))
    if number == RACE:
        name = _("space {space}", space=space)
    else:
        name = _("the {vp} VP space", vp=signed(labels.tracks[number].values[space]))
    if space in planet["tokens"]:
        name = _("the token on {space}", space=name)
    return Landing(space, f"space-{number}-{space}", name)


def recruits(labels: Labels, view: View) -> list[str]:
    """The aliens that have all their dice."""
    slots = enumerate(view["row"], 1)
    return [alien for slot, alien in slots if alien and not unmet(labels, view, f"alien-{slot}")]


def gains(labels: Labels, view: View) -> list[str]:
    """What the assigned dice earn if the turn finishes now."""
    planets = [each for each in view["planets"] if each["steps"] and not needs_warp(view, each)]
    found = [flight(planet["number"], planet["steps"]) for planet in planets]
    if warp_is_taken(view):
        found.append(_("1 space for a partner's ship"))
    found += map(labels.alien, recruits(labels, view))
    return [*found, crystal_count(count)] if (count := crystals(view)) else found


def outlook(labels: Labels, view: View) -> str:
    """The same as a sentence."""
    if earned := listed(gains(labels, view)):
        return _("So far the dice earn {gains}.", gains=earned)
    return _("The dice earn nothing yet.")
