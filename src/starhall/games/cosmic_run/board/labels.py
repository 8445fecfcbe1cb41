"""What the components are called and what they say, worded from the pack."""

from collections.abc import Iterable, Mapping

from starhall.draw.words import listed, plural
from starhall.games.cosmic_run.components import Components, Tool, Track
from starhall.games.cosmic_run.rules.events import Die
from starhall.games.cosmic_run.rules.game import CosmicRun
from starhall.games.cosmic_run.rules.names import NONE, RACE_PLANET, TECH_POWERS, TOOLS
from starhall.games.cosmic_run.view import HonorRow, View
from starhall.packs.schema import STAND_IN

RACE = RACE_PLANET + 1
"""The number printed on the last planet."""

SETS = {
    "two-same": "2 of one race",
    "three-same": "3 of one race",
    "three-different": "3 different races",
    "five-different": "5 different races",
    "single": "1 alien",
}
NEEDS = {
    1: "each die that shows a 1",
    2: "each pair",
    3: "each three of a kind",
    4: "each four of a kind",
    5: "each five of a kind",
}


def dice_count(count: int) -> str:
    """`1 die`, `2 dice`."""
    return plural(count, "die", "dice")


def die_name(die: Die) -> str:
    """A die by its face, and by its colour unless that is white."""
    return f"{die['face']}" if die["colour"] == "white" else f"{die['colour']} {die['face']}"


def card_name(planets: Iterable[int]) -> str:
    """A meteor card: `3-1-4`, or `miss`."""
    return "-".join(map(str, planets)) or "miss"


class Labels:
    """The names, texts and printed numbers of one game."""

    set_names = SETS

    def __init__(self, game: CosmicRun) -> None:
        pack: Components = game.setup.components
        self.rules = game
        self.pack = pack
        self.options = game.options
        self.seats = game.num_seats
        self.is_team = game.is_team
        self.is_coop = game.is_coop
        self.tracks: dict[int, Track] = {int(key): track for key, track in pack.tracks.items()}
        self.tools: dict[str, Tool] = {str(key): tool for key, tool in pack.tools.items()}
        self.prices = dict(zip(TECH_POWERS, pack.tech.prices, strict=True))
        self.stand_ins = {
            key.partition(".")[0] for key, entry in pack.entries() if STAND_IN in entry.sources()
        }
        """The sections of the pack that hold values which this project designed."""
        self.aliens = dict(zip(pack.aliens, game.aliens, strict=True))
        self.powers = {power.name: power for power in game.powers}
        self.sets = {kind.name: kind for kind in game.sets}

    def world(self, number: int) -> str:
        """A planet's own name."""
        return self.pack.race.name if number == RACE else self.tracks[number].name

    def need(self, number: int) -> str:
        """How dice move a ship towards a planet."""
        if number != RACE:
            return f"One space for {NEEDS[number]}."
        each = "different face" if self.options["distinct_whites"] else "die"
        return (
            f"One space for each {each} among the white dice, plus the number on the yellow die. "
            "Yellow here ends the rolling."
        )

    def race_prize(self) -> str:
        """How the last planet pays in this mode."""
        race = self.pack.race
        if self.is_coop:
            return f"{race.coop} VP, less 1 for each space that the second ship lacks"
        if self.is_team:
            return f"{listed(race.solo, 'or')} VP after 0, 1 or 2 hits"
        if self.seats == 2:
            return f"{race.duel} VP to the leader, and 1 more for each space of lead"
        return f"{listed(race.places[: self.seats])} VP by place"

    def alien(self, alien: str) -> str:
        """An alien by name and race."""
        card = self.pack.aliens[alien]
        return f"{card.name} the {card.race.capitalize()}"

    def power(self, name: str) -> str:
        """What a crystal power or an alien does."""
        return self.powers[name].text()

    def tool_text(self, tool: str) -> str:
        """What a Tool card allows."""
        return self.rules.tools[TOOLS.index(tool)].text

    def place(self, view: View, place: str) -> str:
        """Where a die can go, as words."""
        kind, _, number = place.partition("-")
        if kind == "alien" and (alien := view["row"][int(number) - 1]):
            return self.alien(alien)
        return f"Planet {number}" if kind == "planet" else "the tech card"

    def set_value(self, honor: Mapping[str, HonorRow], kind: str) -> int | None:
        """The VP for retiring a kind of set now, or None if its row is full."""
        value = self.sets[kind].value(honor[kind]["used"] if kind in honor else 0)
        return None if value == NONE else value
