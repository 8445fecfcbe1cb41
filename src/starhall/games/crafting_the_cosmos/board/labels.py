"""The pack's components in the words and pictures that players see."""

from collections.abc import Mapping, Sequence

from starhall.draw.words import listed, plural
from starhall.effects import wording
from starhall.effects.tree import Effect
from starhall.games.crafting_the_cosmos.board.geometry import Layout
from starhall.games.crafting_the_cosmos.components import Components
from starhall.games.crafting_the_cosmos.rules.counts import StarsInRegion
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, ENERGIES, REGIONS
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS
from starhall.games.crafting_the_cosmos.view import Control

NOUNS = {
    "life": ("proto life", "proto life"),
    "stable-life": ("stable life", "stable life"),
    "crystal": ("time crystal", "time crystals"),
    "supernova": ("supernova step", "supernova steps"),
    "dna": ("DNA", "DNA"),
    "graviton": ("graviton", "gravitons"),
    "nebula": ("nebula", "nebulae"),
    "card": ("card", "cards"),
    "star": ("star of any colour", "stars of any colour"),
    "point": ("point", "points"),
} | {colour: (colour, colour) for colour in COLOURS}
PIECES = {
    "life": "a proto life",
    "stable-life": "a stable life",
    "supernova": "a supernova",
    "hydrogen": "a hydrogen star",
    "oxygen": "an oxygen star",
    "helium": "a helium star",
    "carbon": "a carbon star",
}
LETTERS = {"hydrogen": "H", "oxygen": "O", "helium": "He", "carbon": "C", "supernova": "*"}
SLIDERS = {
    "supernova": ("Supernova", "Each step turns a placed star into a supernova, which is wild."),
    "dna": ("DNA", "Each step turns a placed proto life into stable life."),
    "graviton": ("Graviton", "Each step moves a star or a life, hopping over occupied spaces."),
}
PICTURES = {
    *NOUNS,
    *ENERGIES,
    *(f"{energy}-card" for energy in ENERGIES),
    *("advanced-life", "completed", "discharge", "recolour", "collect", "power"),
}
"""The words of an effect's row of icons that `art/` draws."""


def amount(what: str, number: int) -> str:
    """So many of a resource: `2 gravitons`."""
    return plural(number, *NOUNS[what])


def amounts(things: Mapping[str, int]) -> str:
    """Several resources as a phrase."""
    return listed(amount(what, number) for what, number in things.items() if number)


def energy_cards(energy: str, number: int) -> str:
    """So many matching cards: `3 Light cards`."""
    return plural(number, f"{energy.capitalize()} card")


def span(numbers: Sequence[int]) -> str:
    """The range of some numbers: `7 to 10`, or `3`."""
    return listed(sorted({min(numbers), max(numbers)}), "to")


class Labels:
    """Looks up what is printed on a component."""

    pictures = PICTURES
    pieces = PIECES
    sliders = SLIDERS
    colours = COLOURS
    energies = ENERGIES
    amount = staticmethod(amount)

    def __init__(self, game: CraftGame) -> None:
        self.rules = game
        self.pack: Components = game.setup.components
        self.layout = Layout(self.rules.chart)

    def effect(self, name: str) -> Effect:
        """A parsed line: `active light`, `passive light`, `power ID` or `goal ID`."""
        return self.rules.script.named[name].effect

    def text(self, name: str) -> str:
        """A line as sentences."""
        return wording.describe(WORDS, self.effect(name))

    def phrase(self, name: str) -> str:
        """A line, or a part of one, as words within a sentence."""
        return wording.phrase(WORDS, self.effect(name))

    def icons(self, name: str) -> list[tuple[str, str]]:
        """A line as pictures, each with its number, and as the signs and words between them."""
        row: list[tuple[str, str]] = []
        for token in wording.icons(WORDS, self.effect(name)):
            if token in PICTURES and row and row[-1][0].isdigit():
                row[-1] = (token, row[-1][0])
            else:
                row.append((token, ""))
        return row

    def goal(self, goal: str) -> str:
        """What a goal counts: `hydrogen stars`."""
        return wording.counted(WORDS, self.effect(f"goal {goal}"))

    def goal_picture(self, goal: str) -> str:
        """The piece that stands for what a goal counts."""
        first = self.icons(f"goal {goal}")[0][0]
        return {"stream": "star", "life-chain": "life"}.get(first, first)

    def goal_region(self, goal: str) -> list[str]:
        """The hexagons whose corners a goal counts, if it names a region."""
        count = self.effect(f"goal {goal}")
        if not isinstance(count.word, StarsInRegion):
            return []
        return [f"hexagon-{n}" for n in self.pack.galaxy.regions[REGIONS[count.args[0]]]]

    def sample_controls(self) -> list[Control]:
        """A wheel for the rules page, in the form that a view gives it."""
        lying = [([0], 1), ([], 2), ([1], 0), ([], 1)]
        return [
            Control(
                energy=energy,
                marbles=seats,
                black=black,
                full=False,
                next="",
                tokens=[],
                passives=[len(seats) + black],
            )
            for energy, (seats, black) in zip(self.pack.marbles.ring, lying, strict=True)
        ]

    def stack(self, level: str) -> str:
        """What the tiles of a stack ask for and pay."""
        tiles = [t for t in self.pack.nebulae.values() if f"level-{t.level}" == level and t.copies]
        stars, points = [len(tile.stars) for tile in tiles], [tile.points for tile in tiles]
        return f"{span(stars)} stars for {span(points)} points"

    def nebula(self, nebula: str) -> str:
        """A nebula's name."""
        return self.pack.nebulae[nebula].name

    def wants(self, nebula: str) -> str:
        """The stars that a nebula asks for."""
        stars = self.pack.nebulae[nebula].stars
        return amounts({colour: stars.count(colour) for colour in stars})

    def power(self, power: str) -> str:
        """A power's name."""
        return self.pack.powers[power].name
