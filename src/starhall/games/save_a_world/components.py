"""The schema of a How to Save a World pack."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pkgutil import resolve_name
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from starhall.effects.parsing import Form, Line, parse
from starhall.engine.errors import unknown
from starhall.games.save_a_world import SOLO_LEVELS
from starhall.locale import _, pgettext
from starhall.packs.schema import (
    ANY_ORDER,
    FORMAT_2,
    CardLike,
    Entry,
    Faults,
    Id,
    Name,
    Pack,
    copy_ids,
    with_copies,
)

MOST_PLAYERS = 4
SPECIES_DRAWN = 2
MOST_CARDS = 100

Basic = Literal["energy", "knowledge", "mineral", "organic"]
Resource = Literal["energy", "knowledge", "mineral", "organic", "ingenuity"]
Tag = Literal["planet", "science", "moon"]
World = Literal["planet", "moon"]
ProjectName = Literal["laser", "shield", "evac"]
Stack = Literal["a", "b"]
Symbol = Literal["cubes", "facility-a", "facility-b", "discard"]
Amount = Annotated[int, Field(ge=0, le=30)]
Positive = Annotated[int, Field(ge=1, le=30)]
Points = Annotated[int, Field(ge=0, le=99)]

VOCABULARY = "starhall.games.save_a_world.rules.vocabulary"


def _line(form: Form, check: str, words: str = "WORDS") -> Line:
    return Line(f"{VOCABULARY}:{words}", form, check=f"{VOCABULARY}:check_{check}")


class Mat(Entry):
    """What each player starts with, and the limits of a mat. Bonuses go by turn order."""

    stock: dict[Resource, Amount]
    """The resources that each player starts with."""
    landers: dict[World, Annotated[int, Field(ge=0, le=5)]]
    """Each player's landers on each world."""
    seat_bonuses: Annotated[list[list[Resource]], Field(min_length=4, max_length=4)]
    """The extra resources of each seat, in turn order."""
    most_resources: Positive
    """The most of each resource that a mat holds."""
    token_slots: Annotated[int, Field(ge=1, le=10)]
    """How many tokens a mat holds."""

    @model_validator(mode="after")
    def _stock_fits(self) -> Self:
        for bonus in self.seat_bonuses:
            if max([0, *(Counter(self.stock) + Counter(bonus)).values()]) > self.most_resources:
                raise ValueError(_("the starting stock with a seat bonus passes most_resources"))
        return self


class Prices(Entry):
    """The Energy that the Express Shuttle and an Action card cost, and what buys each card."""

    shuttle: Positive
    """The Energy that the Express Shuttle costs."""
    action_card: Amount
    """The Energy that an Action card costs."""
    action: Basic
    """The resource that buys an Action card."""
    boost: Basic
    """The resource that buys a Boost."""
    species: Basic
    """The resource that buys a Species."""
    display: Annotated[int, Field(ge=1, le=5)]
    """How many cards of each kind lie face up."""


class Project(Entry):
    """A track and its meter. A Leader bonus is a step and its VP.

    The first dummy stands in games of two or three, and the second in games of two.
    """

    resource: Basic
    """What its steps are paid in."""
    step_costs: Annotated[list[Amount], Field(min_length=1, max_length=20)]
    """The cost of each step."""
    leader_bonuses: Annotated[list[tuple[Positive, Points]], Field(max_length=20)]
    """Each Leader bonus, as its step and its VP."""
    removals: Annotated[list[Positive], Field(max_length=20)]
    """The steps that remove the top reward tile."""
    dummies: tuple[Positive, Positive]
    """The steps of the two dummies."""
    meter: Positive
    """The cubes that fill its meter."""

    @model_validator(mode="after")
    def _marks_are_on_the_track(self) -> Self:
        marks = [*self.removals, *self.dummies, *(step for step, _vp in self.leader_bonuses)]
        if max(marks) > len(self.step_costs):
            raise ValueError(
                _(
                    "step {step} is past the track's {n} {n:step|steps}",
                    step=max(marks),
                    n=len(self.step_costs),
                )
            )
        return self


class Progress(Entry):
    """The asteroid's path, from its first space to the impact point, and the draws.

    A fracture is a spot on the Laser meter and its destination on the Shield meter, from 1.
    """

    path: Annotated[list[list[Symbol]], Field(min_length=2, max_length=30)]
    """The symbols on each space."""
    threats: Annotated[list[Positive], Field(min_length=1, max_length=12)]
    """The threat of each round. The last holds for later rounds."""
    facility_slots: dict[Stack, Annotated[int, Field(ge=0, le=4)]]
    """How many Facilities of each stack the Moon takes."""
    asteroid_cubes: Annotated[int, Field(ge=MOST_PLAYERS, le=99)]
    """How many asteroid cubes there are."""
    arrival_draws: Positive
    """The cubes drawn when the asteroid arrives."""
    fractures: Annotated[list[tuple[Positive, Positive]], Field(max_length=10)]
    """Each fracture, as its spot on the Laser meter and its end on the Shield meter."""


class Scoring(Entry):
    """The VP for each place on a track."""

    pivotal: Annotated[list[Points], Field(min_length=1, max_length=6)]
    """On the pivotal project."""
    other: Annotated[list[Points], Field(min_length=1, max_length=6)]
    """On each of the other two."""


class Reward(CardLike):
    """A tile. Those of a project are stacked with the fewest pips on top."""

    name: Name
    project: ProjectName
    """The project in whose stack it lies."""
    pips: Annotated[int, Field(ge=1, le=9)]
    """Its place in the stack, with the fewest on top."""
    effect: Annotated[str, _line("any", "reward")]
    """What it gives."""


class Site(Entry):
    """A box of locations printed on a world."""

    name: Name
    world: World
    """The world that it is printed on."""


class Facility(CardLike):
    """A site that the asteroid's path brings to the Moon."""

    name: Name
    stack: Stack
    """The stack that it is drawn from."""


class Location(CardLike):
    """A place for a lander, in a site or a Facility. An `always` clause is its location rule."""

    name: Name
    site: Id
    """The id of a site or a Facility."""
    border: Literal["stay", "shuttle", "unlimited", "accelerated"]
    """Its border, which says how landers use it."""
    effect: Annotated[str, _line("any", "location")]
    """What a lander does there."""


class Upgrade(CardLike):
    """A Simple upgrade happens at once; a Tech lasts."""

    name: Name
    level: Literal["simple", "tech-1", "tech-2"]
    """A Simple upgrade happens at once, and a Tech lasts."""
    cost: Amount
    """Its price."""
    effect: Annotated[str, _line("any", "lab")]
    """What it does."""

    @model_validator(mode="after")
    def _effect_suits_level(self) -> Self:
        effect = parse(f"{VOCABULARY}:WORDS", self.effect)
        for check in ("reward" if self.level == "simple" else "tech", "upgrade"):
            resolve_name(f"{VOCABULARY}:check_{check}")(effect)
        return self


class CardEntry(CardLike):
    """What all three kinds of card have."""

    name: Name
    tags: Annotated[tuple[Tag, ...], Field(max_length=4)] = ()
    """The symbols that other cards count."""
    copies: Annotated[int, Field(ge=1, le=9), FORMAT_2] = 1
    """How many of it the deck holds."""


class ActionCard(CardEntry):
    """Played as a turn. Each player is dealt one of the starters."""

    effect: Annotated[str, _line("any", "action")]
    """What it does."""
    starter: bool = False
    """Whether it may be dealt at set-up."""


class BoostCard(CardEntry):
    """Played when its condition is met. Each player gets a copy of the one starter."""

    effect: Annotated[str, _line("any", "boost")]
    """When it may be played, and what it does."""
    starter: bool = False
    """Whether it is the one that every player starts with."""


class SpeciesCard(CardEntry):
    """Scored at the end."""

    effect: Annotated[str, _line("any", "species")]
    """What it scores at the end."""


class SimuCard(CardLike):
    """A turn of the automatic rival: the site that it blocks, if free, and what it does."""

    name: Name
    site: Id
    """The site that SiMu blocks, if it is free."""
    effect: Annotated[str, _line("instant", "automatic", "SIMU_WORDS")]
    """What SiMu does."""


class SoloLevel(Entry):
    """How many turns SiMu takes each round, and the VP that it starts with."""

    turns: Annotated[int, Field(ge=1, le=8)]
    """SiMu's turns in a round."""
    head_start: Points
    """The VP that SiMu starts with."""


class Components(Pack):
    """Everything in the box."""

    mat: Mat
    prices: Prices
    projects: dict[ProjectName, Project]
    progress: Progress
    scoring: Scoring
    rewards: Annotated[dict[Id, Reward], Field(max_length=27)]
    sites: Annotated[dict[Id, Site], Field(min_length=1, max_length=30), ANY_ORDER]
    facilities: Annotated[dict[Id, Facility], Field(max_length=30)]
    locations: Annotated[dict[Id, Location], Field(min_length=1, max_length=120)]
    upgrades: Annotated[dict[Id, Upgrade], Field(max_length=40)]
    actions: Annotated[dict[Id, ActionCard], Field(max_length=100)]
    boosts: Annotated[dict[Id, BoostCard], Field(max_length=100)]
    species: Annotated[dict[Id, SpeciesCard], Field(max_length=100)]
    simu: Annotated[dict[Id, SimuCard], Field(min_length=1, max_length=40)]
    levels: Annotated[dict[Id, SoloLevel], ANY_ORDER]

    def cards(self) -> dict[str, ActionCard | BoostCard | SpeciesCard]:
        """The cards of all three kinds, by id. Further copies are `ID-copy-2` and so on."""
        return {
            **with_copies(self.actions),
            **with_copies(self.boosts),
            **with_copies(self.species),
        }

    def title(self, kind: str, key: str) -> str:
        """The name of a component that has an effect, as typed. Events store it."""
        sections: dict[str, Mapping[str, Location | CardEntry | Upgrade | Reward | SimuCard]] = {
            "location": self.locations,
            "card": self.cards(),
            "upgrade": self.upgrades,
            "reward": self.rewards,
            "simu": self.simu,
        }
        return sections[kind][key].name

    def faults(self) -> Faults:
        """Where the projects, the sites and the decks disagree or run short."""
        yield from self._project_faults()
        yield from self._site_faults()
        yield from self._card_faults()

    def _project_faults(self) -> Faults:
        for project in get_args(ProjectName):
            if project not in self.projects:
                yield f"projects.{project}", _("this project is missing")
            if not any(reward.project == project for reward in self.rewards.values()):
                yield "rewards", _("the {project} project has no reward", project=project)
        key, meters = "progress.fractures", {n: each.meter for n, each in self.projects.items()}
        for spot, end in self.progress.fractures:
            if spot > meters.get("laser", spot) or end > meters.get("shield", end):
                yield key, _("the fracture {spots} is past a meter's end", spots=f"[{spot}, {end}]")
        if any(len(set(ends)) < len(ends) for ends in zip(*self.progress.fractures, strict=True)):
            yield key, _("two fractures share a spot or a destination")

    def _site_faults(self) -> Faults:
        sites = [*self.sites, *self.facilities]
        yield from _shared_ids({"sites": self.sites, "facilities": self.facilities})
        for key, location in self.locations.items():
            if location.site not in sites:
                yield f"locations.{key}", _unknown_site(location.site, sites)
        for key, card in self.simu.items():
            if card.site not in self.sites:
                yield f"simu.{key}", _unknown_site(card.site, self.sites)
        for site in sites:
            if not any(location.site == site for location in self.locations.values()):
                section = "sites" if site in self.sites else "facilities"
                yield f"{section}.{site}", _("{site} has no location", site=site)
        fast = [each.site for each in self.locations.values() if each.border == "accelerated"]
        if len(fast) > 1 or any(s in self.sites and self.sites[s].world != "moon" for s in fast):
            yield "locations", _("at most one location is accelerated, and it is on the Moon")

    def _card_faults(self) -> Faults:
        yield from _shared_ids(
            {"actions": self.actions, "boosts": self.boosts, "species": self.species}
        )
        decks: tuple[Mapping[str, CardEntry], ...] = (self.actions, self.boosts, self.species)
        for section, deck in zip(("actions", "boosts", "species"), decks, strict=True):
            for key, card in deck.items():
                if any(copy in each for copy in copy_ids(key, card) for each in decks):
                    yield (
                        f"{section}.{key}",
                        _("its copies need the ids {first} and so on", first=f"{key}-copy-2"),
                    )
            if sum(card.copies for card in deck.values()) > MOST_CARDS:
                yield section, _("a deck holds at most {n} cards, copies included", n=MOST_CARDS)
        if sum(card.starter * card.copies for card in self.actions.values()) < MOST_PLAYERS:
            yield "actions", _("at least {n} Action cards must be starters", n=MOST_PLAYERS)
        if sum(card.starter * card.copies for card in self.boosts.values()) != 1:
            yield "boosts", _("exactly one Boost must be the starter, with 1 copy, which all get")
        needed = self.prices.display + SPECIES_DRAWN * MOST_PLAYERS
        if len(with_copies(self.species)) < needed:
            yield "species", _("at least {n} Species are needed", n=needed)
        if set(self.levels) != set(SOLO_LEVELS):
            yield "levels", _("the levels are {ids}", ids=", ".join(SOLO_LEVELS))


def _unknown_site(site: str, known: Iterable[str]) -> str:
    return unknown(pgettext("a kind of component", "site"), site, known)


def _shared_ids(sections: Mapping[str, Iterable[str]]) -> Faults:
    first: dict[str, str] = {}
    for section, entries in sections.items():
        for key in entries:
            if first.setdefault(key, section) != section:
                yield f"{section}.{key}", _("{other} has the same id", other=f"{first[key]}.{key}")
