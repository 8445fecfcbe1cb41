"""The pack's components in the words and pictures that players see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import cast

from starhall.draw import kept
from starhall.effects import tree, wording
from starhall.effects.outline import has, nodes
from starhall.effects.tree import Effect
from starhall.engine.game import Game
from starhall.games.crafting_the_cosmos.board import captions
from starhall.games.crafting_the_cosmos.board.geometry import Geometry
from starhall.games.crafting_the_cosmos.components import HEAD_STARTS, Components
from starhall.games.crafting_the_cosmos.rules import galaxy_verbs, names
from starhall.games.crafting_the_cosmos.rules.counts import StarsInRegion
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, ENERGIES, REGIONS, SLIDERS
from starhall.games.crafting_the_cosmos.rules.patterns import InRegion, NebulaeInRegion, Unlisted
from starhall.games.crafting_the_cosmos.rules.table_verbs import ChooseNebula
from starhall.games.crafting_the_cosmos.rules.verbs import STEPS
from starhall.games.crafting_the_cosmos.rules.vocabulary import TITLES, WORDS
from starhall.games.crafting_the_cosmos.view import Limits, Player, View
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy
from starhall.locale import N_, _, listed, pgettext, sentences
from starhall.packs.schema import CardLike

AMOUNTS = {
    **dict(zip(SLIDERS, STEPS, strict=True)),
    "hydrogen": N_("{n} hydrogen"),
    "oxygen": N_("{n} oxygen"),
    "helium": N_("{n} helium"),
    "carbon": N_("{n} carbon"),
    "star": N_("{n:a star|# stars} of any colour"),
    "life": N_("{n} proto {n:life|life}"),
    "crystal": N_("{n} time {n:crystal|crystals}"),
    "nebula": N_("{n:a nebula|# nebulae}"),
    "card": N_("{n:a card|# cards}"),
    "light-card": N_("{n:a Light card|# Light cards}"),
    "time-card": N_("{n:a Time card|# Time cards}"),
    "gravity-card": N_("{n:a Gravity card|# Gravity cards}"),
    "chemistry-card": N_("{n:a Chemistry card|# Chemistry cards}"),
    "point": N_("{n} {n:point|points}"),
    "discharge": N_("{n:a discharge|# discharges}"),
}
"""What is gained and paid, by the name of its picture."""
PIECES = dict(zip(names.PIECES, galaxy_verbs.PIECES, strict=True))
"""What stands on a corner or a side."""
SLIDER_TEXTS = {
    "supernova": (N_("Supernova"), N_("A step turns a star into a supernova, which is wild.")),
    "dna": (N_("DNA"), N_("A step turns a proto life into stable life.")),
    "graviton": (N_("Graviton"), N_("A step moves a star or a life, which hops over others.")),
}
SHORT_TITLES = {
    "light": N_("Light", "an energy, on a narrow card"),
    "time": N_("Time", "an energy, on a narrow card"),
    "gravity": N_("Gravity", "an energy, on a narrow card"),
    "chemistry": N_("Chem.", "an energy, on a narrow card"),
}
BEARINGS = (
    N_("the top corner of {hexagon}"),
    N_("the upper right side of {hexagon}"),
    N_("the upper right corner of {hexagon}"),
    N_("the right side of {hexagon}"),
    N_("the lower right corner of {hexagon}"),
    N_("the lower right side of {hexagon}"),
    N_("the bottom corner of {hexagon}"),
    N_("the lower left side of {hexagon}"),
    N_("the lower left corner of {hexagon}"),
    N_("the left side of {hexagon}"),
    N_("the upper left corner of {hexagon}"),
    N_("the upper left side of {hexagon}"),
)
PIECE_TIPS = {
    "life": N_("Proto life. Advanced life uses it up."),
    "stable-life": N_("Stable life. It stays when advanced life arises."),
    "supernova": N_("A supernova. It stands in for any one star of a nebula."),
}
WORDY, LONG = 72, 110
"""The letters beyond which a power's text needs a smaller row of icons, and smaller type."""
LETTERS = {"hydrogen": "H", "oxygen": "O", "helium": "He", "carbon": "C", "supernova": "*"}
PICTURES = {
    *AMOUNTS,
    *PIECES,
    *ENERGIES,
    *("advanced-life", "completed", "recolour", "collect", "power", "arrow", "set"),
}
"""The words of an effect's row of icons that `art/` draws."""
GOAL_PICTURES = {
    **{name: name for name in ("stream", "life-chain", "star-kinds", "power-kinds")},
    **{f"stars in {region}": f"in-{region}" for region in REGIONS},
    **{f"completed {level}": level for level in names.LEVELS},
    "matching": "set",
}
"""The counts that have a picture of their own."""


@kept.phrase
def title(name: str) -> str:
    """What an energy, a colour or a slider is called."""
    return _(TITLES[name])


@kept.phrase
def amount(what: str, number: int) -> str:
    """So many of a resource: `2 gravitons`."""
    return _(AMOUNTS[what], n=number)


def amounts(things: Mapping[str, int]) -> str:
    """Several resources as a phrase."""
    return listed(amount(what, number) for what, number in things.items() if number)


def cards(energies: Mapping[str, int]) -> str:
    """Energy cards as a phrase: `2 Light cards and a Time card`."""
    return amounts({f"{energy}-card": number for energy, number in energies.items()})


@kept.phrase
def piece(kind: str, number: int = 1) -> str:
    """Stars or life in a galaxy: `an oxygen star`."""
    return _(PIECES[kind], n=number)


def span(numbers: Sequence[int]) -> str:
    """The range of some numbers: `7 to 10`, or `3`."""
    least, most = min(numbers), max(numbers)
    if least == most:
        return str(least)
    return pgettext("a range", "{least} to {most}", least=least, most=most)


def _printed(card: CardLike) -> str:
    return card.printed_text and _("Printed: {text}", text=card.printed_text)


class Labels:
    """Looks up what is printed on a component."""

    colours = COLOURS
    energies = ENERGIES
    head_starts = HEAD_STARTS
    title = staticmethod(title)
    amount = staticmethod(amount)
    cards = staticmethod(cards)
    piece = staticmethod(piece)

    def __init__(self, game: Game) -> None:
        self.rules = cast(CraftGame, game)
        self.pack: Components = game.setup.components
        self.geometry = Geometry(self.rules.chart)

    def effect(self, name: str) -> Effect:
        """A parsed line: `active light`, `passive light`, `power ID` or `goal ID`."""
        return self.rules.script.named[name].effect

    @kept.label
    def text(self, name: str) -> str:
        """A line as sentences."""
        return wording.describe(WORDS, self.effect(name))

    @kept.label
    def phrase(self, name: str, times: int = 1) -> str:
        """A line, or a part of one, as words within a sentence."""
        return wording.phrase(WORDS, self.effect(name), times)

    def lent(self, power: str) -> str:
        """What a power does for a rival who borrows it."""
        part = self.rules.powers[self.rules.power_names.index(power)].lent
        return self.phrase(part.name) if part else ""

    @kept.label
    def icons(self, name: str) -> list[tuple[str, str]]:
        """A line as pictures, each with its number, and as the signs and words between them."""
        row: list[tuple[str, str]] = []
        for word in captions.row_of(self.effect(name)):
            token = "arrow" if word == "→" else word
            if token in PICTURES - {"arrow"} and row and row[-1][0].isdigit():
                row[-1] = (token, row[-1][0])
            else:
                row.append((token, ""))
        return row

    @kept.label
    def pictured(self, name: str) -> list[tuple[str, str]]:
        """The same without the signs and words."""
        return [each for each in self.icons(name) if each[0] in PICTURES]

    def caption(self, name: str) -> list[tuple[str, str]]:
        """A line as a card shows it: texts, each with the picture that follows it, if any."""
        return [
            ("" if number == "1" and token != "point" else number, token)
            if token in PICTURES
            else (captions.written(token), "")
            for token, number in self.icons(name)
            if token != "+"
        ]

    def passive_picture(self, energy: str) -> str:
        """The picture that stands for a control's passive reward."""
        return next((picture for picture, _n in self.pictured(f"passive {energy}")), "point")

    def wordiness(self, power: str) -> str:
        """The classes by which a card makes room for a long text."""
        length = len(self.text(f"power {power}"))
        return " is-wordy" * (length > WORDY) + " is-long" * (length > LONG)

    def short_title(self, energy: str) -> str:
        """An energy's name on a narrow card."""
        return _(SHORT_TITLES[energy])

    def piece_tip(self, kind: str | None) -> str | None:
        """What is special about a placed piece, if anything is."""
        return _(PIECE_TIPS[kind]) if kind in PIECE_TIPS else None

    @kept.label
    def power_tip(self, power: str) -> str:
        """A power's name and effect, and its printed text."""
        card, text = self.pack.powers[power], self.text(f"power {power}")
        return sentences(_("{card}: {text}", card=card.shown_name, text=text), _printed(card))

    @kept.label
    def goal_tip(self, goal: str) -> str:
        """How a goal scores, and its printed text."""
        card, prizes = self.pack.goals[goal], self.pack.rounds
        scoring = _(
            "{goal} is the universal goal. When the round ends, first place scores {first} and "
            "second {second}. A tie for first leaves no second place, and a count of 0 scores "
            "nothing.",
            goal=card.shown_name,
            first=prizes.first,
            second=prizes.second,
        )
        region = _("Its region is outlined on every galaxy.") if self.goal_region(goal) else ""
        return sentences(scoring, region, _printed(card))

    def chamber(self, crystal: int | None) -> str:
        """Where a time chamber's token stands."""
        if crystal is None:
            return _("The time chamber has no token.")
        length = self.pack.time_chamber.length
        return _("The time chamber is at {step} of {length}.", step=crystal, length=length)

    @kept.label
    def chamber_tip(self, crystal: int | None, charged: int, points: int) -> str:
        """The same, with what a rival can discharge."""
        ready = _("{n:A discharge is|# discharges are} ready.", n=charged) if charged else ""
        return sentences(
            self.chamber(crystal), ready, _("The next discharge scores {n}.", n=points)
        )

    def hand_tip(self, number: int, known: Mapping[str, int]) -> str:
        """A rival's hand."""
        if seen := cards(known):
            return _("{n} {n:card|cards} in hand, known to include {cards}.", n=number, cards=seen)
        return _("{n} {n:card|cards} in hand.", n=number)

    @kept.label
    def goal(self, goal: str) -> str:
        """What a goal counts: `hydrogen stars`."""
        return wording.counted(WORDS, self.effect(f"goal {goal}"))

    @kept.label
    def goal_picture(self, goal: str) -> str:
        """The picture that stands for what a goal counts."""
        count = self.effect(f"goal {goal}")
        if own := GOAL_PICTURES.get(" ".join(WORDS.spelled(count))):
            return own
        first = self.icons(f"goal {goal}")[0][0]
        return first if first in PICTURES else "star"

    def is_by_hand(self, name: str) -> bool:
        """Whether the players carry out some of a line themselves."""
        effect = self.effect(name)
        return has(effect, tree.BY_HAND) or isinstance(effect.word, Unlisted)

    def browses(self, power: str) -> bool:
        """Whether a power draws nebulae that it may not keep."""
        parts = nodes(self.effect(f"power {power}"))
        return any(isinstance(part.word, ChooseNebula) for part in parts)

    def card_of(self, line: str, view: View) -> str:
        """The name of the card that a line belongs to, if it is a card."""
        kind, _space, key = line.partition(" ")
        if kind in ("active", "passive"):
            return ""
        return self.power(key) if kind == "power" else self.goal_name(view["past_goals"][-1])

    def limits(self, player: Player) -> Limits:
        """The numbers of the rules that hold for a player."""
        cards = self.pack.cards
        return player.get("limits") or Limits(
            hand_limit=cards.hand_limit,
            set_size=cards.set_size,
            set_points=cards.set_points,
            least_marbles=0,
            slot_costs=self.rules.slot_prices,
            more_powers=0,
            kept_stars=0,
        )

    @kept.label
    def goal_region(self, goal: str) -> list[str]:
        """The hexagons whose corners a goal counts, if it names a region."""
        count = self.effect(f"goal {goal}")
        if not isinstance(count.word, StarsInRegion | InRegion | NebulaeInRegion):
            return []
        return [f"hexagon-{n}" for n in self.pack.galaxy.regions[REGIONS[count.args[-1]]]]

    def slider(self, slider: str) -> tuple[str, str]:
        """A slider's name, and what a step of it does."""
        name, text = SLIDER_TEXTS[slider]
        return _(name), _(text)

    def whereabouts(self, space: str, galaxy: Galaxy | None = None) -> str:
        """A space in words, for those who cannot point at it. Nebulae serve as landmarks."""
        geometry, nebulae = self.geometry, galaxy["nebulae"] if galaxy else {}
        if space not in geometry.hexagons:
            hexagon = max(geometry.touching[space], key=nebulae.__contains__)
            name = self.whereabouts(hexagon, galaxy if hexagon in nebulae else None)
            return _(BEARINGS[geometry.bearing(space, hexagon)], hexagon=name)
        if space in nebulae:
            return self.nebula(nebulae[space]["id"])
        for side in geometry.around[space] if nebulae else ():
            if side in geometry.sides and not nebulae.keys().isdisjoint(geometry.touching[side]):
                return _("the hexagon at {side}", side=self.whereabouts(side, galaxy))
        return _("hexagon {number}", number=space.partition("-")[2])

    @kept.label
    def stack(self, level: str) -> str:
        """What the tiles of a stack ask for and pay."""
        tiles = [t for t in self.pack.nebulae.values() if f"level-{t.level}" == level and t.copies]
        stars, points = [len(tile.stars) for tile in tiles], [tile.points for tile in tiles]
        return _("{stars} stars for {points} points", stars=span(stars), points=span(points))

    @kept.label
    def nebula(self, nebula: str) -> str:
        """A nebula's name."""
        return self.pack.nebulae[nebula].shown_name

    @kept.label
    def offer(self, nebula: str) -> str:
        """A sentence on what a nebula asks for and pays."""
        tile = self.pack.nebulae[nebula]
        return _(
            "{nebula} takes {stars}, and scores {n} {n:point|points}.",
            nebula=tile.shown_name,
            stars=amounts(Counter(tile.stars)),
            n=tile.points,
        )

    @kept.label
    def power(self, power: str) -> str:
        """A power's name."""
        return self.pack.powers[power].shown_name

    @kept.label
    def goal_name(self, goal: str) -> str:
        """A goal's name."""
        return self.pack.goals[goal].shown_name
