"""What is printed on the components: names, texts and icons, all made from the pack."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from starhall.draw.board import Names
from starhall.draw.words import listed
from starhall.effects import tree, wording
from starhall.effects.parsing import parse
from starhall.effects.vocabulary import Vocabulary
from starhall.games.save_a_world import components
from starhall.games.save_a_world.rules.game import SaveAWorld
from starhall.games.save_a_world.rules.names import CARD_KINDS, PROJECTS, RESOURCES, TAGS
from starhall.games.save_a_world.rules.vocabulary import SIMU_WORDS, WORDS
from starhall.games.save_a_world.view import Who
from starhall.packs.schema import STAND_IN

WORLDS = {"planet": "Alarria", "moon": "Fortuna"}
LEVELS = {"simple": "Simple", "tech-1": "Tech 1", "tech-2": "Tech 2"}
TAG_NAMES = {tag: tag.title() for tag in TAGS} | {"world": "Planet or Moon", "any": ""}
BORDERS = {
    "stay": "Stay: next round the lander is ready on this world.",
    "shuttle": "Shuttle: next round the lander is ready on the other world.",
    "unlimited": "Unlimited: any number of landers fit, and they stay on this world.",
    "accelerated": "Accelerated: once all have passed, the lander moves on to another Moon "
    "location for one last turn.",
}
SYMBOLS = {
    "cubes": "one Asteroid cube per player goes into the bag",
    "facility-a": "an A Facility opens on the Moon",
    "facility-b": "a B Facility opens on the Moon",
    "discard": "the rightmost card of each row is replaced",
}
FAMILIES = {
    "raise": (*RESOURCES, "basic"),
    **dict.fromkeys(("token", "tag"), tuple(TAG_NAMES)),
    **dict.fromkeys(("work", "step", "cube", "meter", "pivotal"), (*PROJECTS, "any")),
    **dict.fromkeys(("card", "buy", "free"), (*CARD_KINDS, "any")),
    "upgrade": (*LEVELS, "any"),
    "lander": (*WORLDS, "any"),
}
PICTURES = frozenset(
    [*RESOURCES, "basic", "baseline", "vp", "badge", "research", "refresh", "shuttle", "recall"]
    + ["trash", "cycle"]
    + [f"{family}-{value}" for family, values in FAMILIES.items() for value in values]
)
"""The icon tokens that `art/icons.svg` draws. The others are written out."""
SIGNS = {"/": "or", "may": "", "lead": "track you lead", "trail": "track you trail"}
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


@dataclass(frozen=True)
class Face:
    """A component with an effect. `icons` has a row for each clause."""

    key: str
    kind: str
    name: str
    text: str
    icons: tuple[tuple[Icon, ...], ...]
    stand_in: bool
    tags: tuple[str, ...]
    number: int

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

    def __init__(self, game: SaveAWorld) -> None:
        self.game = game
        self.pack = pack = game.pack
        self.options = game.options
        self.projects = {str(key): entry for key, entry in pack.projects.items()}
        self.locations = _faces("location", pack.locations)
        self.upgrades = _faces("upgrade", pack.upgrades)
        self.rewards = _faces("reward", pack.rewards)
        self.simu = _faces("simu", pack.simu, SIMU_WORDS)
        self.cards = (
            _faces("action", pack.actions)
            | _faces("boost", pack.boosts)
            | _faces("species", pack.species)
        )
        self.sites = {key: site.name for key, site in (pack.sites | pack.facilities).items()}
        self.site_locations = {
            site: [key for key, location in pack.locations.items() if location.site == site]
            for site in self.sites
        }
        self.borders, self.symbols, self.levels, self.worlds = BORDERS, SYMBOLS, LEVELS, WORLDS
        self.families = FAMILIES

    def cause(self, cause: list[str]) -> Face:
        """The component that an effect came from."""
        kind, key = cause
        return {
            "location": self.locations,
            "card": self.cards,
            "upgrade": self.upgrades,
            "reward": self.rewards,
            "simu": self.simu,
        }[kind][key]

    def world_of(self, location: str) -> str:
        """The world of a location."""
        return list(WORLDS)[self.game.locations[self.locations[location].number].world]

    def currency(self, kind: str) -> str:
        """The resource that buys a kind of card."""
        return RESOURCES[self.game.card_resource[CARD_KINDS.index(kind)]]

    def card_tip(self, key: str) -> str:
        """All that a card says."""
        face = self.cards[key]
        tags = f"\nTags: {listed(tag.title() for tag in face.tags)}." if face.tags else ""
        scores = "At the end of the game: " if face.kind == "species" else ""
        return f"{face.name} ({face.kind.title()})\n{scores}{face.text}{tags}"

    def card_names(self, keys: list[str]) -> str:
        """Cards as a phrase."""
        return listed(self.cards[key].name for key in keys)


def name_of(who: Who, names: Names) -> str:
    """What a player, SiMu or a dummy disc is called."""
    return names[who] if isinstance(who, int) else {"simu": "SiMu", "dummy": "a dummy"}[who]


def tag_noun(group: str, noun: str = "tag") -> str:
    """`Moon tag`, `Planet or Moon token`, or plain `tag` where any will do."""
    return f"{TAG_NAMES[group]} {noun}".strip()


def percent(chance: float) -> str:
    """A chance that is neither impossible nor certain never reads as if it were."""
    return f"{min(max(round(chance * 100), int(chance > 0)), 100 - int(chance < 1))}%"


def _faces(kind: str, entries: Mapping[str, Printed], words: Vocabulary = WORDS) -> dict[str, Face]:
    faces = {}
    for number, (key, entry) in enumerate(entries.items()):
        effect = parse(words, entry.effect)
        clauses = effect.parts if effect.op == tree.SEQUENCE else (effect,)
        rows = tuple(_row(wording.icons(words, clause)) for clause in clauses)
        text, ours = wording.describe(words, effect), entry.source_of("effect") == STAND_IN
        tags = entry.tags if isinstance(entry, components.CardEntry) else ()
        faces[key] = Face(key, kind, entry.name, text, rows, ours, tags, number)
    return faces


def _row(tokens: list[str]) -> tuple[Icon, ...]:
    """Join each number to the picture after it. A lone 1 goes without saying, but for VP."""
    row: list[Icon] = []
    for token in tokens:
        if token.startswith("work-") and token not in PICTURES:
            row += [(_take_number(row, token), "work-any"), (token.removeprefix("work-"), "")]
        elif token in PICTURES:
            row.append((_take_number(row, token), token))
        elif text := SIGNS.get(token, token):
            row.append((text, ""))
    return tuple(row)


def _take_number(row: list[Icon], picture: str) -> str:
    if not row or row[-1][1] or not re.fullmatch(r"-?\d+", row[-1][0]):
        return ""
    number = row.pop()[0]
    return "" if number == "1" and picture != "vp" else number
