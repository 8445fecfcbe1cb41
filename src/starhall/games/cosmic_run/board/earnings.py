"""What dice would earn where they lie, or where they might go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from starhall.draw.words import plural, signed
from starhall.games.cosmic_run.board.labels import RACE, Labels
from starhall.games.cosmic_run.rules import ships
from starhall.games.cosmic_run.rules.tally import one_die
from starhall.games.cosmic_run.rules.turns import crystals_paid
from starhall.games.cosmic_run.view import DieView, PlanetView, Ship, View

Dice = Sequence[DieView]


def dice_at(view: View, place: str | None) -> list[DieView]:
    """The dice at a place, or the unassigned ones, in order of face with the yellow one last."""
    dice = [die for die in view["dice"] if die["place"] == place]
    return sorted(dice, key=lambda die: (is_yellow(die), die["face"], die["number"]))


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


def _tally(dice: Dice) -> int:
    return sum(one_die(die["face"]) for die in dice)


def steps(labels: Labels, number: int, dice: Dice) -> int:
    """How far these dice move a ship towards a planet."""
    yellow = sum(die["face"] for die in dice if is_yellow(die))
    return ships.steps_for(labels.rules, number - 1, _tally(dice), yellow)


def lacking(number: int, dice: Dice) -> int:
    """The fewest dice that would complete a set begun on one of Planets 2 to 5, or 0."""
    if number == RACE:
        return 0
    counts = Counter(die["face"] for die in dice).values()
    return min((-count % number for count in counts if count % number), default=0)


def unmet(labels: Labels, alien: str, dice: Dice) -> list[int]:
    """The faces that an alien still asks for."""
    card, paid = labels.aliens[alien], _tally(dice)
    return [face for face in dict.fromkeys(card.cost) for _ in range(card.wants(face, paid))]


def crystals(view: View, more: int = 0) -> int:
    """The crystals that the dice on the tech card bring, with so many more dice there."""
    player = view["players"][view["active"] or 0]
    room = player["most_crystals"] - player["crystals"]
    return crystals_paid(len(dice_at(view, "tech")) + more, room, view["spare_crystals"])


def own_ship(view: View, planet: PlanetView) -> Ship | None:
    """The active seat's ship on a track."""
    return next((ship for ship in planet["ships"] if ship["owner"] == view["active"]), None)


@dataclass(frozen=True)
class Landing:
    """Where a ship would stop, and what it would find there."""

    space: int
    spot: str
    words: str


def landing(labels: Labels, planet: PlanetView, ship: Ship, distance: int) -> Landing:
    """The end of a ship's move."""
    number = planet["number"]
    space = labels.rules.tracks[number - 1].landing(ship["space"], distance)
    if space == planet["goal"]:
        return Landing(space, f"planet-{number}", "discovering it")
    if number == RACE:
        words = f"to space {space}"
    else:
        words = f"to the {signed(labels.tracks[number].values[space])} VP space"
    token = " and its token" if space in planet["tokens"] else ""
    return Landing(space, f"space-{number}-{space}", words + token)


def flight(planet: PlanetView) -> str:
    """What the dice on a planet earn, in words."""
    return f"{plural(planet['steps'], 'space')} towards Planet {planet['number']}"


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
    if count := crystals(view):
        gains.append(plural(count, "crystal"))
    return gains
