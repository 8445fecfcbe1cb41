"""What the components are called and what they say, worded from the pack."""

from collections import Counter
from collections.abc import Iterable, Mapping

from starhall.draw import kept
from starhall.engine.game import Game
from starhall.games.cosmic_run import COOP_LEVELS
from starhall.games.cosmic_run.components import SEAT_VP, Components, Tool, Track
from starhall.games.cosmic_run.rules.events import Die
from starhall.games.cosmic_run.rules.game import CosmicRun
from starhall.games.cosmic_run.rules.names import NONE, RACE_PLANET, TECH_POWERS, TOOLS
from starhall.games.cosmic_run.view import HonorRow, View
from starhall.locale import N_, _, capital, either, listed
from starhall.packs.schema import STAND_IN

RACE = RACE_PLANET + 1
"""The number printed on the last planet."""

CATEGORIES = {
    "start": N_("Starting VP"),
    "planets": N_("Planets"),
    "tokens": N_("Infodere tokens"),
    "retired": N_("Retired aliens"),
    "forcefields": N_("Forcefields"),
    "aliens": N_("Aliens kept"),
    "crystals": N_("Crystals kept"),
}
RACES = {
    "tolenite": N_("Tolenite"),
    "monashian": N_("Monashian"),
    "chronix": N_("Chronix"),
    "gronturn": N_("Gronturn"),
    "daha": N_("Daha"),
    "infodere": N_("Infodere"),
}
SETS = {
    "two-same": N_("2 aliens of one race"),
    "three-same": N_("3 aliens of one race"),
    "three-different": N_("3 aliens of different races"),
    "five-different": N_("5 aliens of different races"),
    "single": N_("any one alien"),
}
NEEDS = {
    1: N_("Move 1 space for each die that shows a 1."),
    2: N_("Move 1 space for each pair."),
    3: N_("Move 1 space for each three of a kind."),
    4: N_("Move 1 space for each four of a kind."),
    5: N_("Move 1 space for each five of a kind."),
}
METEORS = (
    N_("This meteor card hits the first of Planets {numbers} that is neither scored nor shielded."),
    N_("The next meteor hits the first of Planets {numbers} that is neither scored nor shielded."),
)
WHITES = {
    1: N_("a {face}", "a die in a sentence"),
    2: N_("two {face}s"),
    3: N_("three {face}s"),
    4: N_("four {face}s"),
    5: N_("five {face}s"),
}
COLOURED = {
    "yellow": N_("a yellow {face}"),
    "red": N_("a red {face}"),
    "virtual": N_("a virtual {face}"),
}


def in_order(die: Die) -> tuple[bool, int]:
    """Sorts dice by face, with the yellow one last."""
    return die["colour"] == "yellow", die["face"]


def face_words(faces: Iterable[int]) -> list[str]:
    """`two 1s`, `a 4`."""
    return [_(WHITES[count], face=face) for face, count in sorted(Counter(faces).items())]


def dice_words(dice: Iterable[Die]) -> str:
    """`two 1s, a 4 and a yellow 5`."""
    shown = [(die["colour"], die["face"]) for die in sorted(dice, key=in_order)]
    return _dice_words(tuple(shown))


@kept.phrase
def _dice_words(dice: tuple[tuple[str, int], ...]) -> str:
    whites = face_words(face for colour, face in dice if colour == "white")
    others = [_(COLOURED[colour], face=face) for colour, face in dice if colour != "white"]
    return listed(whites + others)


@kept.phrase
def planet_name(number: int) -> str:
    """`Planet 3`."""
    return _("Planet {number}", number=number)


@kept.phrase
def flight(number: int, spaces: int) -> str:
    """`2 spaces towards Planet 3`."""
    return _("{n} {n:space|spaces} towards Planet {number}", n=spaces, number=number)


@kept.phrase
def crystal_count(count: int) -> str:
    """`1 crystal`, `2 crystals`."""
    return _("{n} {n:crystal|crystals}", n=count)


def race_name(race: str) -> str:
    """`Tolenite`."""
    return _(RACES[race])


def card_name(planets: Iterable[int]) -> str:
    """A meteor card: `3-1-4`, or `miss`."""
    return "-".join(map(str, planets)) or _("miss")


class Labels:
    """The names, texts and printed numbers of one game."""

    dice = staticmethod(dice_words)
    race_name = staticmethod(race_name)

    def __init__(self, game: Game) -> None:
        assert isinstance(game, CosmicRun)
        pack: Components = game.setup.components
        self.rules = game
        self.pack = pack
        self.options = game.options
        self.seats = game.num_seats
        self.is_team = game.is_team
        self.is_coop = game.is_coop
        self.tracks: dict[int, Track] = {int(key): track for key, track in pack.tracks.items()}
        self.tools: dict[str, Tool] = {str(key): tool for key, tool in pack.tools.items()}
        self.levels = pack.all_levels()
        self.seat_vp = SEAT_VP
        self.prices = dict(zip(TECH_POWERS, pack.tech.prices, strict=True))
        self.stand_ins = {
            key.partition(".")[0] for key, entry in pack.entries() if STAND_IN in entry.sources()
        }
        """The sections of the pack that hold values which this project designed."""
        self.cards = pack.alien_deck()
        self.aliens = dict(zip(self.cards, game.aliens, strict=True))
        self.powers = {power.name: power for power in game.powers}
        self.sets = {kind.name: kind for kind in game.sets}
        self.tool_rules = dict(zip(TOOLS, game.tools, strict=True))

    def world(self, number: int) -> str:
        """A planet's own name."""
        return (self.pack.race if number == RACE else self.tracks[number]).shown_name

    def level_name(self, level: str) -> str:
        """A level of solo or co-op."""
        return _(COOP_LEVELS[level])

    @kept.label
    def need(self, number: int) -> str:
        """How dice move a ship towards a planet."""
        if number != RACE:
            return _(NEEDS[number])
        if self.options["distinct_whites"]:
            return _(
                "Move 1 space for each different white face. "
                "The yellow die moves as far as it shows, and ends the rolling."
            )
        return _(
            "Move 1 space for each white die. "
            "The yellow die moves as far as it shows, and ends the rolling."
        )

    def meteor_tip(self, planets: list[int], is_next: bool) -> str:
        """What a meteor card does."""
        if not planets:
            return _("The next meteor is a miss.") if is_next else _("This meteor card is a miss.")
        return _(METEORS[is_next], numbers=listed(map(str, planets)))

    def is_read_first(self, power: str) -> bool:
        """Whether a power rolls at once, so that a first tap should only explain it."""
        return self.powers[power].effect == "red_die"

    @kept.label
    def payout(self, number: int) -> str:
        """How a planet pays in this mode."""
        race = self.pack.race
        if number != RACE and self.is_coop:
            return _("The team scores the average of the spaces where its two ships stand.")
        if number != RACE and self.is_team:
            return _("For each hit, it pays the value of one space lower.")
        if number != RACE:
            return _("Each ship scores the space where it stands.")
        if self.is_coop:
            message = N_("It pays {vp} VP, less 1 for each space that the second ship is behind.")
            return _(message, vp=race.coop)
        if self.is_team:
            return _("It pays {values} VP after 0, 1 or 2 hits.", values=either(race.solo))
        if self.seats == 2:
            return _("The leader scores {vp} VP, and 1 more for each space of lead.", vp=race.duel)
        return _("It pays {values} VP by place.", values=listed(race.places[: self.seats]))

    @kept.label
    def race(self, alien: str) -> str:
        """An alien's race, which is the title of its card."""
        return race_name(self.cards[alien].race)

    @kept.label
    def alien(self, alien: str) -> str:
        """An alien by name and race."""
        return _("{alien} the {race}", alien=self.cards[alien].shown_name, race=self.race(alien))

    @kept.label
    def unpaid(self, alien: str, tally: int) -> list[int]:
        """The faces that an alien asks for beyond some dice."""
        card = self.aliens[alien]
        return [
            face for face in dict.fromkeys(card.cost) for _die in range(card.wants(face, tally))
        ]

    @kept.label
    def power(self, name: str) -> str:
        """What a crystal power or an alien does, as a clause."""
        return self.powers[name].text()

    @kept.label
    def card_text(self, name: str) -> str:
        """The same, as it is printed."""
        return capital(self.power(name))

    def alien_words(self, key: str) -> str:
        """The price and the power of one of the pack's aliens."""
        card = self.pack.aliens[key]
        return _(
            "Recruit this {race} with {dice}. Its power: {power}.",
            race=race_name(card.race),
            dice=listed(face_words(card.cost)),
            power=self.power(key),
        )

    @kept.label
    def tool_text(self, tool: str) -> str:
        """What a Tool card allows."""
        card = self.tool_rules[tool]
        return _(card.text, aliens=card.most_aliens, crystals=card.most_crystals)

    def place(self, view: View, place: str) -> str:
        """Where a die can go, as words."""
        if place.startswith("alien") and (alien := view["row"][int(place[-1]) - 1]):
            return self.alien(alien)
        return planet_name(int(place[-1])) if place.startswith("planet") else _("the tech card")

    def set_name(self, kind: str) -> str:
        """A kind of set."""
        return _(SETS[kind])

    def set_value(self, honor: Mapping[str, HonorRow], kind: str) -> int | None:
        """The VP for retiring a kind of set now, or None if its row is full."""
        value = self.sets[kind].value(honor[kind]["used"] if kind in honor else 0)
        return None if value == NONE else value
