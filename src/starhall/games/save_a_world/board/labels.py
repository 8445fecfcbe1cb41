"""What is printed on the components: names, texts and icons, all made from the pack."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from starhall import locale
from starhall.draw.card_play import CardPlay
from starhall.draw.readers import Names, who
from starhall.effects import tree, wording
from starhall.effects.outline import has
from starhall.effects.parsing import parse
from starhall.effects.vocabulary import Vocabulary
from starhall.engine.game import Game
from starhall.games.save_a_world import components
from starhall.games.save_a_world.rules.game import SaveAWorld
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    LEVELS,
    PROJECTS,
    RESOURCES,
    TAG_GROUPS,
)
from starhall.games.save_a_world.rules.vocabulary import SIMU_WORDS, TITLES, WORDS
from starhall.games.save_a_world.view import Who
from starhall.locale import N_, _, listed, pgettext
from starhall.packs.schema import STAND_IN, with_copies

CARD_PLAY = CardPlay(WORDS, folded=True)
WORLDS = {"planet": N_("Alarria"), "moon": N_("Fortuna")}
BORDERS = {
    "stay": N_("Stay: the lander starts the next round on this world."),
    "shuttle": N_("Shuttle: the lander starts the next round on the other world."),
    "unlimited": N_("Unlimited: any number of landers fit, and they stay on this world."),
    "accelerated": N_(
        "Accelerated: when all have passed, the lander takes one more turn on Fortuna."
    ),
}
SYMBOLS = {
    "cubes": N_("An Asteroid cube goes into the bag for each player."),
    "facility-a": N_("An A Facility opens on Fortuna."),
    "facility-b": N_("A B Facility opens on Fortuna."),
    "discard": N_("The rightmost card of each row leaves the market."),
}
FAMILIES = {
    "raise": (*RESOURCES, "basic"),
    **dict.fromkeys(("token", "tag"), TAG_GROUPS),
    **dict.fromkeys(("work", "step", "cube", "meter", "pivotal"), (*PROJECTS, "any")),
    **dict.fromkeys(("card", "buy", "free"), (*CARD_KINDS, "any")),
    "upgrade": (*LEVELS, "any"),
    "lander": (*WORLDS, "any"),
}
PICTURES = frozenset(
    [*RESOURCES, "basic", "baseline", "vp", "badge", "research", "refresh", "shuttle", "recall"]
    + ["trash", "cycle", "cube-asteroid"]
    + [f"{family}-{value}" for family, values in FAMILIES.items() for value in values]
)
"""The icon tokens that `art/icons.svg` draws. The others are written out."""
SIGNS = {
    "/": N_("or"),
    "lead": N_("track led"),
    "trail": N_("track trailed"),
    "top": N_("highest"),
    "fewest": N_("fewest"),
    "busiest": N_("most cubes"),
    "contested": N_("your best"),
    "weakest": N_("its worst"),
}
CREATURES = {
    "bird": "crow heron herald",
    "flier": "moth wing fly weaverling",
    "fish": "eel whale fish",
    "plant": "moss fruit bloom stalker vine colossus coral",
    "shell": "crab tortoise strider",
}
"""A Species gets the portrait that the end of its name suggests, or else a beast's."""
GOLDEN_ANGLE = 137
SCENES = ("dish", "dome", "rig", "launch")

Printed = (
    components.Location
    | components.Upgrade
    | components.Reward
    | components.SimuCard
    | components.ActionCard
    | components.BoostCard
    | components.SpeciesCard
)
Icon = tuple[str, str]
"""Text, and the picture that follows it. Either may be empty."""


@dataclass(frozen=True, eq=False)
class Face:
    """A component with an effect."""

    key: str
    kind: str
    name: str
    words: Vocabulary
    effect: tree.Effect
    stand_in: bool
    tags: tuple[str, ...]
    number: int
    printed: str

    @property
    def text(self) -> str:
        """Its effect in sentences."""
        return _text(self, locale.language())

    @property
    def aside(self) -> str:
        """What goes beside our text: the mark of a card played by hand, and its printed text."""
        return locale.sentences(
            _("Played by hand.") if has(self.effect, tree.BY_HAND) else "",
            self.printed and _("Printed text: {text}", text=self.printed),
        )

    @property
    def full_text(self) -> str:
        """Our text and the aside."""
        return locale.sentences(self.text, self.aside)

    @property
    def clause(self) -> str:
        """Its effect, to go inside a sentence."""
        return wording.phrase(self.words, self.effect)

    @property
    def icons(self) -> list[list[Icon]]:
        """Its effect in icons, with a row for each clause."""
        clauses = self.effect.parts if self.effect.op == tree.SEQUENCE else (self.effect,)
        return [_row(wording.icons(self.words, clause)) for clause in clauses]

    @property
    def hue(self) -> int:
        """The colour of its picture. Steps of the golden angle keep neighbours apart."""
        return self.number * GOLDEN_ANGLE % 360

    @property
    def picture(self) -> str:
        """The creature or scene on a card."""
        if self.kind != "species":
            return SCENES[self.number % len(SCENES)]
        name = self.name.lower()
        fits = (body for body, ends in CREATURES.items() if name.endswith(tuple(ends.split())))
        return next(fits, "beast")


class Labels:
    """Every component's face, worked out once for a game."""

    def __init__(self, game: Game) -> None:
        assert isinstance(game, SaveAWorld)
        self.game = game
        self.pack = pack = game.pack
        self.options = game.options
        self.projects = {str(key): entry for key, entry in pack.projects.items()}
        self.locations = _faces("location", pack.locations)
        self.upgrades = _faces("upgrade", pack.upgrades)
        self.rewards = _faces("reward", pack.rewards)
        self.simu = _faces("simu", pack.simu, SIMU_WORDS)
        self.cards = (
            _faces("action", with_copies(pack.actions))
            | _faces("boost", with_copies(pack.boosts))
            | _faces("species", with_copies(pack.species))
        )
        self.sites = {key: site.name for key, site in (pack.sites | pack.facilities).items()}
        self.site_locations = {
            site: [key for key, location in pack.locations.items() if location.site == site]
            for site in self.sites
        }
        self.borders, self.symbols, self.families = BORDERS, SYMBOLS, FAMILIES
        self.levels, self.title, self.world_name = LEVELS, title, world_name

    def face(self, cause: Sequence[str]) -> Face:
        """The component that an effect came from."""
        kind, key = cause
        kinds = {"location": self.locations, "upgrade": self.upgrades, "reward": self.rewards}
        return (kinds | {"simu": self.simu}).get(kind, self.cards)[key]

    def cause(self, cause: Sequence[str]) -> str:
        """What to call it."""
        if cause[0] == "reward":
            return _("{project} reward", project=title(self.pack.rewards[cause[1]].project))
        return self.face(cause).name

    def world_of(self, location: str) -> str:
        """The world of a location."""
        return list(WORLDS)[self.game.locations[self.locations[location].number].world]

    def site_of(self, location: str) -> str:
        """The name of a location's site."""
        return self.sites[self.pack.locations[location].site]

    def currency(self, kind: str) -> str:
        """The resource that buys a kind of card."""
        return RESOURCES[self.game.card_resource[CARD_KINDS.index(kind)]]

    def titles(self, words: Sequence[str]) -> str:
        """Tags or resources as a phrase."""
        return listed(map(title, words))

    def card_names(self, keys: Sequence[str]) -> str:
        """Cards as a phrase."""
        return listed(self.cards[key].name for key in keys)


def title(word: str) -> str:
    """What a resource, tag, project, kind of card or level of upgrade is called."""
    return _(TITLES[word])


def world_name(world: str) -> str:
    """Alarria or Fortuna."""
    return _(WORLDS[world])


def owner(whose: Who, names: Names) -> locale.Who:
    """A player, SiMu or a dummy disc, for a sentence about them."""
    if isinstance(whose, int):
        return who(names, whose)
    return locale.Who(_("SiMu") if whose == "simu" else _("a dummy"))


def percent(chance: float) -> str:
    """A chance that is neither impossible nor certain never reads as if it were."""
    return locale.percent(chance) if chance in (0, 1) else estimate(chance)


def estimate(chance: float) -> str:
    """A forecast, which is never sure."""
    return locale.percent(min(max(chance, 0.01), 0.99))


def _faces(kind: str, entries: Mapping[str, Printed], words: Vocabulary = WORDS) -> dict[str, Face]:
    faces = {}
    for number, (key, entry) in enumerate(entries.items()):
        effect, ours = parse(words, entry.effect), entry.source_of("effect") == STAND_IN
        tags = entry.tags if isinstance(entry, components.CardEntry) else ()
        faces[key] = Face(
            key, kind, entry.name, words, effect, ours, tags, number, entry.printed_text
        )
    return faces


@lru_cache(maxsize=1024)
def _text(face: Face, language: str) -> str:
    return wording.describe(face.words, face.effect)


def _row(tokens: list[str]) -> list[Icon]:
    """Join each number to the picture after it. A lone 1 goes without saying, but for VP."""
    row: list[Icon] = []
    for token in tokens:
        if token.startswith("work-") and token not in PICTURES:
            row += [(_take_number(row, token), "work-any"), *_row([token.removeprefix("work-")])]
        elif token in PICTURES:
            row.append((_take_number(row, token), token))
        elif token == "→":
            row.append(("", "then"))
        elif token != pgettext("among icons", "may"):
            row.append((_(SIGNS[token]) if token in SIGNS else token, ""))
    return row


def _take_number(row: list[Icon], picture: str) -> str:
    if not row or row[-1][1] or not re.fullmatch(r"-?\d+", row[-1][0]):
        return ""
    number = row.pop()[0]
    return "" if number == "1" and picture != "vp" else number
