"""What is printed on the components: names, texts and icons, all made from the pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from starhall import locale
from starhall.draw import kept
from starhall.draw.card_play import CardPlay
from starhall.draw.readers import Names, who
from starhall.effects import tree, wording
from starhall.effects.icons import Token, tokens
from starhall.effects.outline import has
from starhall.effects.parsing import parse
from starhall.effects.vocabulary import Vocabulary
from starhall.engine.game import Game
from starhall.games.save_a_world import SOLO_LEVELS, components
from starhall.games.save_a_world.board.signs import written
from starhall.games.save_a_world.rules.game import SaveAWorld
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    CUBES,
    LEVELS,
    PROJECTS,
    RESOURCES,
    TAG_GROUPS,
    TAGS,
)
from starhall.games.save_a_world.rules.vocabulary import SIMU_WORDS, TITLES, WORDS
from starhall.games.save_a_world.view import Who
from starhall.games.save_a_world.view.asking import Buy
from starhall.locale import N_, _, listed, pgettext
from starhall.packs.schema import STAND_IN, with_copies

BY_HAND_GROUPS = {
    N_("Resources"): RESOURCES,
    N_("Baselines"): [f"{name}-baseline" for name in RESOURCES],
    N_("Tokens"): [f"{name}-tokens" for name in TAGS],
    N_("Steps"): [f"{name}-steps" for name in PROJECTS],
    N_("Bag"): [f"{name}-cubes" for name in CUBES],
}
BY_HAND_PICTURES = {
    **{name: name for name in RESOURCES},
    **{f"{name}-baseline": f"raise-{name}" for name in RESOURCES},
    **{f"{name}-tokens": f"token-{name}" for name in TAGS},
    **{f"{name}-steps": f"step-{name}" for name in PROJECTS},
    **{f"{name}-cubes": f"cube-{name}" for name in CUBES},
}
CARD_PLAY = CardPlay(
    WORDS,
    folded=True,
    pictures={key: {"name": name} for key, name in BY_HAND_PICTURES.items()},
    groups=BY_HAND_GROUPS,
)
WORLDS = {"planet": N_("Alarria"), "moon": N_("Fortuna")}
NAMES = TITLES | {
    "basic": N_("any resource"),
    "stay": N_("Stay", "border"),
    "shuttle": N_("Shuttle", "border"),
    "unlimited": N_("Unlimited", "border"),
    "accelerated": N_("Accelerated", "border"),
    **SOLO_LEVELS,
}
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
    + ["trash", "cycle", "overtake", "cube-asteroid", "facility-a", "facility-b"]
    + [f"{family}-{value}" for family, values in FAMILIES.items() for value in values]
)
"""The icon tokens that `art/icons.svg` draws. The others are written out."""
CREATURES = {
    "bird": "crow heron herald",
    "flier": "moth wing fly weaverling",
    "fish": "eel whale fish",
    "plant": "moss fruit bloom stalker vine colossus coral",
    "shell": "crab tortoise strider",
}
"""A Species gets the portrait that the end of its name suggests, or else a beast's."""
GOLDEN_ANGLE = 137
SCENES = {
    "laser": "work-laser step-laser meter-laser",
    "shield": "work-shield step-shield meter-shield",
    "launch": "work-evac step-evac meter-evac",
    "bag": "cube-laser cube-shield cube-evac cube-any",
    "asteroid": "asteroid cube-asteroid arrival",
    "pylon": "energy raise-energy",
    "dish": "knowledge raise-knowledge research token-science upgrade-simple upgrade-tech-1",
    "rig": "mineral raise-mineral",
    "dome": "organic raise-organic",
    "market": "buy-any buy-action buy-boost buy-species free-any",
    "landers": "lander-any lander-planet lander-moon shuttle recall token-world",
    "council": "work-fullest work-emptiest",
    "podium": "vp badge",
}
"""Another card gets the scene of its first icon that has one, prices aside, or else a crane."""
SCENE_OF = {icon: scene for scene, icons in SCENES.items() for icon in icons.split()}

Printed = (
    components.Location
    | components.Upgrade
    | components.Reward
    | components.SimuCard
    | components.ActionCard
    | components.BoostCard
    | components.SpeciesCard
)
MOST_WIDTH = 40
WIDTHS = {"reward": 7, "upgrade": 14, "location": 27}
"""Of a component's icons, in letters. A picture is two wide."""
WORDY, ENDLESS, OVERFLOWING = 56, 115, 140
"""The lengths past which a card's text replaces its icons, needs the close-up, and goes below."""
LONG_CAPTION = 14
"""The length past which the name of a location is set tighter."""
CROWDED_NAME, CROWDED_ICONS = 16, 20
"""The widths past both of which the smallest card has no room for its name."""
IconKind = Literal["star", "term", "store", "joint", "word", "limit"]


class Icon(NamedTuple):
    """Text, and the picture that follows it. Either may be empty."""

    kind: IconKind
    text: str
    picture: str = ""

    @property
    def width(self) -> int:
        """In letters. A small component hides a limit."""
        return 1 if self.kind == "limit" else len(self.text) + 1 + 2 * bool(self.picture)


class Piece(TypedDict):
    """Whose a lander, disc or Tech cube is. A dummy has no seat, and SiMu has the second."""

    seat: int | None
    name: str


@dataclass(frozen=True, eq=False)
class Face:
    """A component with an effect."""

    key: str
    kind: str
    entry: Printed
    words: Vocabulary
    effect: tree.Effect
    stand_in: bool
    tags: tuple[str, ...]
    number: int
    printed: str

    @property
    def name(self) -> str:
        """In the reader's language if it is one of ours, and else as it was typed."""
        return self.entry.shown_name

    @property
    def text(self) -> str:
        """Its effect in sentences."""
        return _text(self, locale.language())

    @property
    def on_card(self) -> str:
        """Its text, or the printed one where that is what the player must carry out."""
        return self.printed if self.printed and has(self.effect, tree.BY_HAND) else self.text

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
    def lengths(self) -> str:
        """The classes that say how long its text is."""
        limits = {"is-wordy": WORDY, "is-endless": ENDLESS, "is-overflowing": OVERFLOWING}
        return "".join(f" {name}" for name, most in limits.items() if len(self.on_card) > most)

    @property
    def has_long_name(self) -> bool:
        """Whether its caption needs a tighter setting."""
        return len(self.name) > LONG_CAPTION

    @property
    def is_crowded(self) -> bool:
        """Whether both its name and its icons would wrap on the smallest card."""
        is_long = len(self.name.replace("\N{SOFT HYPHEN}", "")) > CROWDED_NAME
        return is_long and sum(icon.width for row in self.icons for icon in row) > CROWDED_ICONS

    @property
    def below(self) -> str:
        """What stands under a card in its close-up."""
        return self.full_text if len(self.on_card) > OVERFLOWING else self.aside

    @property
    def clause(self) -> str:
        """Its effect, to go inside a sentence."""
        return wording.phrase(self.words, self.effect)

    @property
    def icons(self) -> list[list[Icon]]:
        """Its effect in icons, with a row for each clause."""
        clauses = self.effect.parts if self.effect.op == tree.SEQUENCE else (self.effect,)
        rows = [_row(tokens(self.words, clause)) for clause in clauses]
        return _fitted(rows, WIDTHS.get(self.kind, MOST_WIDTH))

    @property
    def hue(self) -> int:
        """The colour of its picture. Steps of the golden angle keep neighbours apart."""
        return self.number * GOLDEN_ANGLE % 360

    @property
    def picture(self) -> str:
        """The creature or scene on a card."""
        if self.kind != "species":
            row = tokens(self.words, self.effect)
            paid = next((at for at, token in enumerate(row) if token.role == "then"), 0)
            return next((SCENE_OF[t.text] for t in row[paid:] if t.text in SCENE_OF), "crane")
        name = self.entry.name.lower()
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
        self.site_locations = {
            site: [key for key, location in pack.locations.items() if location.site == site]
            for site in (*pack.sites, *pack.facilities)
        }
        self.borders, self.symbols, self.families = BORDERS, SYMBOLS, FAMILIES
        self.levels, self.title, self.world_name = LEVELS, title, world_name

    @property
    @kept.label
    def sites(self) -> dict[str, str]:
        """The name of each site and Facility."""
        sites = self.pack.sites | self.pack.facilities
        return {key: site.shown_name for key, site in sites.items()}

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

    def currency(self, kind: str, asking: Buy) -> str:
        """What pays for a kind of card in this purchase: its resource, or with `basic` any."""
        printed = RESOURCES[self.game.card_resource[CARD_KINDS.index(kind)]]
        return "basic" if asking.get("in_any_resources") else printed

    def titles(self, words: Sequence[str]) -> str:
        """Tags or resources as a phrase."""
        return listed(map(title, words))

    def card_names(self, keys: Sequence[str]) -> str:
        """Cards as a phrase."""
        return listed(self.cards[key].name for key in keys)


@kept.phrase
def title(word: str) -> str:
    """What a resource, tag, project, border, kind of card or level is called."""
    return _(NAMES[word])


@kept.phrase
def clause(effect: tree.Effect) -> str:
    """An effect, to go inside a sentence or on a button."""
    return wording.phrase(WORDS, effect)


@kept.phrase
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


@kept.phrase
def estimate(chance: float) -> str:
    """A forecast, which is never sure."""
    return locale.percent(min(max(chance, 0.01), 0.99))


def _faces(kind: str, entries: Mapping[str, Printed], words: Vocabulary = WORDS) -> dict[str, Face]:
    faces = {}
    for number, (key, entry) in enumerate(entries.items()):
        effect, ours = parse(words, entry.effect), entry.source_of("effect") == STAND_IN
        tags = entry.tags if isinstance(entry, components.CardEntry) else ()
        faces[key] = Face(key, kind, entry, words, effect, ours, tags, number, entry.printed_text)
    return faces


@lru_cache(maxsize=1024)
def _text(face: Face, language: str) -> str:
    return wording.describe(face.words, face.effect)


def _row(row: list[Token]) -> list[Icon]:
    """Join each number to the picture after it. A lone 1 goes without saying, but for VP."""
    icons: list[Icon] = []
    for before, token in pairwise([Token(""), *row]):
        picture, rest = _picture(token)
        if picture and before.text == "stored":
            icons[-1] = Icon("store", pgettext("beside icons", "all"), picture)
        elif picture == "vp" and before.text == "lead":
            icons[-1] = Icon("word", pgettext("beside icons", "bonus"), picture)
        elif picture:
            amount = icons.pop().text if before.role == "number" else ""
            is_lone = before.value == 1 and picture != "vp"
            kind: IconKind = "star" if picture == "vp" else "term"
            icons.append(Icon(kind, "" if is_lone else amount, picture))
            icons += [Icon("word", written(rest))] if rest else []
        elif token.role == "then":
            icons.append(Icon("joint", "", "then"))
        elif token.role == "or":
            icons.append(Icon("word", pgettext("beside icons", "or")))
        elif token.role == "name":
            icons.append(Icon("word", written(token.text)))
        elif token.role != "may":
            icons.append(Icon("limit" if token.role == "limit" else "word", token.text))
    return icons


def _picture(token: Token) -> tuple[str, str]:
    """The picture that a token names, and the aim that follows one of work."""
    if token.role != "name":
        return "", ""
    if token.text in PICTURES:
        return token.text, ""
    family, _dash, aim = token.text.partition("-")
    return ("work-any", aim) if family == "work" else ("", "")


def _fitted(rows: list[list[Icon]], room: int) -> list[list[Icon]]:
    """As much as a component has room for. Its tip has all of it in words."""
    kept = []
    for row in rows:
        kept.append(list(row))
        for at, icon in enumerate(row):
            room -= icon.width
            if room < 0:
                return [*kept[:-1], [*row[:at], Icon("word", "…")]]
    return kept
