"""What dice would earn where they lie, or where they might go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from starhall.draw.words import plural, signed
from starhall.engine.views import View
from starhall.games.cosmic_run.board.labels import RACE, Facts, Labels

Dice = Sequence[Facts]


def dice_at(view: View, place: str | None) -> list[Facts]:
    """The dice at a place, or the unassigned ones, in order of face with the yellow one last."""
    dice = [die for die in view["dice"] if die["place"] == place]
    return sorted(dice, key=lambda die: (is_yellow(die), die["face"], die["number"]))


def is_yellow(die: Facts) -> bool:
    """Whether this is the yellow die."""
    return bool(die["colour"] == "yellow")


def word(die: Facts) -> str:
    """What actions call a die."""
    return "yellow" if is_yellow(die) else str(die["face"])


def die_spot(die: Facts) -> str:
    """The spot, and the word in a selection, for a die."""
    return f"die-{die['number']}"


def ship_name(planet: Facts, ship: Facts) -> str:
    """What actions call a co-op ship."""
    return f"{planet['number']}{'ab'[ship['lane']]}"


def steps(labels: Labels, number: int, dice: Dice) -> int:
    """How far these dice move a ship towards a planet."""
    if number != RACE:
        return sum(count // number for count in Counter(die["face"] for die in dice).values())
    whites = [die["face"] for die in dice if not is_yellow(die)]
    yellow: int = sum(die["face"] for die in dice if is_yellow(die))
    return yellow + len(set(whites) if labels.options["distinct_whites"] else whites)


def lacking(number: int, dice: Dice) -> int:
    """The fewest dice that would complete a set begun on one of Planets 2 to 5, or 0."""
    if number == RACE:
        return 0
    counts = Counter(die["face"] for die in dice).values()
    return min((-count % number for count in counts if count % number), default=0)


def unmet(labels: Labels, alien: str, dice: Dice) -> list[int]:
    """The faces that an alien still asks for."""
    paid = Counter(die["face"] for die in dice)
    return list((Counter(labels.pack.aliens[alien].cost) - paid).elements())


def crystal_room(view: View) -> int:
    """How many crystals the active seat could still gain."""
    player = view["players"][view["active"]]
    room: int = min(player["most_crystals"] - player["crystals"], view["spare_crystals"])
    return room


def own_ship(view: View, planet: Facts) -> Facts | None:
    """The active seat's ship on a track."""
    return next((ship for ship in planet["ships"] if ship["owner"] == view["active"]), None)


@dataclass(frozen=True)
class Landing:
    """Where a ship would stop, and what it would find there."""

    space: int
    spot: str
    words: str


def landing(labels: Labels, planet: Facts, ship: Facts, distance: int) -> Landing:
    """The end of a ship's move."""
    number, space = planet["number"], min(ship["space"] + distance, planet["goal"])
    if space == planet["goal"]:
        return Landing(space, f"planet-{number}", "discovering it")
    if number == RACE:
        words = f"to space {space}"
    else:
        words = f"to the {signed(labels.tracks[number].values[space])} VP space"
    token = " and its token" if space in planet["tokens"] else ""
    return Landing(space, f"space-{number}-{space}", words + token)


def outlook(labels: Labels, view: View) -> list[str]:
    """What the assigned dice earn if the turn finishes now."""
    moves = [f"Planet {p['number']} +{p['steps']}" for p in view["planets"] if p["steps"]]
    return moves + takings(labels, view)


def takings(labels: Labels, view: View) -> list[str]:
    """The aliens and crystals that the assigned dice have paid for."""
    gains = []
    for slot, alien in enumerate(view["row"], 1):
        if alien and not unmet(labels, alien, dice_at(view, f"alien-{slot}")):
            gains.append(labels.pack.aliens[alien].race.capitalize())
    banked = len(dice_at(view, "tech"))
    if banked and crystal_room(view):
        gains.append(plural(min(banked, crystal_room(view)), "crystal"))
    return gains
