"""The schema of a Cosmic Run pack, and the amounts of Starhall's own house rules."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from starhall.locale import N_, _, listed
from starhall.packs.schema import (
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

Pips = Annotated[int, Field(ge=1, le=6)]
Count = Annotated[int, Field(ge=0, le=60)]
Positive = Annotated[int, Field(ge=1, le=60)]
Points = Annotated[int, Field(ge=-99, le=99)]
Race = Literal["tolenite", "monashian", "chronix", "gronturn", "daha", "infodere"]
SetName = Literal["two-same", "three-same", "three-different", "five-different"]
ToolName = Literal["telescope", "warp-drive", "transporter", "storage"]
LevelName = Literal["cadet", "first-officer", "captain", "admiral"]

MOST_ALIENS = 100
POWER_FIELDS = ("face", "count", "shift")
FIELDS_OF_RACE = {
    "tolenite": {"face"},
    "monashian": {"face"},
    "chronix": {"count"},
    "gronturn": {"count", "shift"},
    "daha": set(),
    "infodere": {"count"},
}

# No box prints these, so no pack holds them. They were set by games between bots on house@2.
SEAT_VP = {2: (0, 6), 3: (0, 1, 3), 4: (2, 0, 0, 0)}
"""By the number of rivals: the further VP that each seat starts with under `even_seats`."""
TRAINEE_MISSES = 3
"""The miss cards that a Trainee team adds to a Cadet's."""
TRAINEE_VP = 15
"""The VP that it adds to a Cadet's."""


class Track(Entry):
    """The way to one of Planets 1 to 5: VP from the station to the planet, and token spaces."""

    name: Name
    values: Annotated[list[Points], Field(min_length=3, max_length=12)]
    """The VP of each space, the station first."""
    tokens: list[Positive]
    """The spaces that get an Infodere token. The station is 0."""

    @model_validator(mode="after")
    def _tokens_lie_on_the_way(self) -> Self:
        _check_token_spaces(self.tokens, 1, len(self.values) - 2)
        return self


class RaceTrack(Entry):
    """The way to Planet 6: spaces from 1 to `spaces`, then the planet."""

    name: Name
    spaces: Annotated[int, Field(ge=5, le=30)]
    """The spaces before the planet."""
    tokens: list[Positive]
    """The spaces that get an Infodere token."""
    places: tuple[Points, Points, Points, Points]
    """VP by place, with three or four rivals."""
    duel: Points
    """With two rivals, the leader's VP before the lead is added."""
    solo: tuple[Points, Points, Points]
    """VP alone, with no hit, one and two."""
    coop: Annotated[Points, Field(title="Co-op")]
    """A team's VP, before the second ship's lag is taken off."""

    @model_validator(mode="after")
    def _tokens_lie_on_the_way(self) -> Self:
        _check_token_spaces(self.tokens, 5, self.spaces)
        return self


class Alien(CardLike):
    """An alien card. Its race decides whether it has a `face`, a `count` or a `shift`."""

    name: Name
    race: Annotated[Race, Field(title="Alien race")]
    """Its race, which gives its power."""
    cost: Annotated[list[Pips], Field(min_length=1, max_length=2)]
    """The dice that recruit it."""
    face: Pips | None = None
    """The die that a Tolenite changes or a Monashian adds."""
    count: Annotated[int, Field(ge=1, le=7)] | None = None
    """Dice that a Chronix rerolls or a Gronturn shifts, or tokens that an Infodere draws."""
    shift: Literal[-1, 1] | None = None
    """The pips that a Gronturn adds."""
    copies: Annotated[int, Field(ge=1, le=20), FORMAT_2] = 1

    @model_validator(mode="after")
    def _power_fits_the_race(self) -> Self:
        needed, given = FIELDS_OF_RACE[self.race], {k for k in POWER_FIELDS if getattr(self, k)}
        if given == needed:
            return self
        message = N_("the race {race} needs {needed}, and must leave out {others}")
        if not needed:
            message = N_("the race {race} must leave out {others}")
        others = listed(key for key in POWER_FIELDS if key not in needed)
        raise ValueError(_(message, race=self.race, needed=listed(sorted(needed)), others=others))


class Meteor(CardLike):
    """A meteor card. A miss names no planets."""

    kind: Literal["starting", "regular", "miss"]
    """Starting meteors lie on top of the deck."""
    planets: Annotated[list[Pips], Field(max_length=3)] = Field(default_factory=list)
    """In the order in which they are tried."""
    copies: Count = 1

    @model_validator(mode="after")
    def _only_misses_are_blank(self) -> Self:
        if len(self.planets) != (0 if self.kind == "miss" else 3):
            raise ValueError(_("a miss names no planets, and any other meteor names three"))
        return self


class Token(Entry):
    """Infodere tokens of one value."""

    value: Count
    """The VP that it scores."""
    copies: Count


class HonorRow(Entry):
    """The VP for retiring one kind of set, from the highest spot to the lowest."""

    values: tuple[Count, Count, Count]
    """The VP of the three spots, the highest first."""

    @model_validator(mode="after")
    def _highest_first(self) -> Self:
        if list(self.values) != sorted(self.values, reverse=True):
            raise ValueError(_("list the values from the highest to the lowest"))
        return self


class Tool(CardLike):
    """A co-op Tool card. `holds` is the raised limit of the Transporter or of Storage."""

    name: Name
    holds: Annotated[int, Field(ge=0, le=12)] = 0
    """The raised limit of the Transporter or of Storage."""


class Level(Entry):
    """Miss cards alone and for a team of 2, 3 and 4, and the VP that a team starts with."""

    solo_misses: Count = 0
    """Miss cards when playing alone."""
    coop_misses: Annotated[tuple[Count, Count, Count], Field(title="Co-op misses")]
    """Miss cards for a team of 2, 3 and 4."""
    coop_vp: Annotated[Count, Field(title="Co-op VP")]
    """The VP that a team starts with."""


class Tech(Entry):
    """The prices in crystals on the tech card, and the reach of its two rerolls."""

    prices: tuple[Positive, Positive, Positive, Positive, Positive]
    """Small reroll, large reroll, one pip, any face, red die."""
    rerolls: tuple[Positive, Positive]
    """The most dice in the small reroll and in the large one."""


class Numbers(Entry):
    """Set-up values, limits and prices."""

    starting_vp: Annotated[Count, Field(title="Starting VP")]
    """The VP that each player starts with."""
    misses: tuple[Count, Count, Count]
    """Miss cards for 2, 3 and 4 rivals."""
    starting_meteors: Positive
    """How many starting meteors lie on top of the deck."""
    crystals: Annotated[int, Field(ge=10, le=60)]
    """The whole supply."""
    most_crystals: Annotated[int, Field(ge=4, le=12)]
    """The most that a player may hold."""
    most_aliens: Annotated[int, Field(ge=1, le=12)]
    """The most that a player may hold."""
    forcefield_one: Positive
    """The VP that shield one planet."""
    forcefield_all: Positive
    """The VP that shield all planets."""


class Components(Pack):
    """Everything printed in the box."""

    numbers: Numbers
    tech: Tech
    levels: Annotated[dict[LevelName, Level], Field(min_length=4)]
    tracks: Annotated[dict[Literal["1", "2", "3", "4", "5"], Track], Field(min_length=5)]
    race: RaceTrack
    honor: Annotated[dict[SetName, HonorRow], Field(min_length=4)]
    tools: Annotated[dict[ToolName, Tool], Field(min_length=4)]
    tokens: Annotated[dict[Id, Token], Field(max_length=60)]
    meteors: Annotated[dict[Id, Meteor], Field(max_length=100)]
    aliens: Annotated[dict[Id, Alien], Field(max_length=MOST_ALIENS)]

    def alien_deck(self) -> dict[str, Alien]:
        """Every alien card by id. Further copies are `ID-copy-2` and so on."""
        return with_copies(self.aliens)

    def all_levels(self) -> dict[str, Level]:
        """Our Trainee and then the pack's levels. It takes no more misses than the pack has."""
        cadet, most = self.levels["cadet"], self._meteors("miss")
        misses = tuple(min(count + TRAINEE_MISSES, most) for count in cadet.coop_misses)
        gentler = {"coop_misses": misses, "coop_vp": cadet.coop_vp + TRAINEE_VP}
        printed = {str(name): level for name, level in self.levels.items()}
        return {"trainee": cadet.model_copy(update=gentler), **printed}

    def faults(self) -> Faults:
        """What set-up would run short of, and copies for which there is no room."""
        for key, alien in self.aliens.items():
            if any(copy in self.aliens for copy in copy_ids(key, alien)):
                yield (
                    f"aliens.{key}",
                    _("its copies need the ids {id} and so on", id=f"{key}-copy-2"),
                )
        if len(self.alien_deck()) > MOST_ALIENS:
            yield "aliens", _("the deck holds at most {n} cards, copies included", n=MOST_ALIENS)
        spots = len(self.race.tokens) + sum(len(track.tokens) for track in self.tracks.values())
        misses = [*self.numbers.misses]
        for level in self.levels.values():
            misses += [level.solo_misses, *level.coop_misses]
        if (found := sum(token.copies for token in self.tokens.values())) < spots:
            message = N_("set-up needs {n} {n:token|tokens}, and the pack has {found}")
            yield "tokens", _(message, n=spots, found=found)
        if (found := self._meteors("miss")) < max(misses):
            message = N_("set-up needs {n} miss {n:card|cards}, and the pack has {found}")
            yield "meteors", _(message, n=max(misses), found=found)
        if (found := self._meteors("starting")) < self.numbers.starting_meteors:
            message = N_("set-up needs {n} starting {n:meteor|meteors}, and the pack has {found}")
            yield "meteors", _(message, n=self.numbers.starting_meteors, found=found)

    def _meteors(self, kind: str) -> int:
        return sum(card.copies for card in self.meteors.values() if card.kind == kind)


def seat_vp(players: int, even_seats: bool) -> list[int]:
    """The VP that each seat starts with beyond the pack's."""
    return list(SEAT_VP[players]) if even_seats else [0] * players


def _check_token_spaces(spaces: list[int], first: int, last: int) -> None:
    if len(set(spaces)) < len(spaces) or not all(first <= space <= last for space in spaces):
        message = N_("each token needs a space of its own, from {first} to {last}")
        raise ValueError(_(message, first=first, last=last))
