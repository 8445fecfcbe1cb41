"""The schema of a Cosmos pack. Spaces count clockwise from 1 within their orbit."""

from pkgutil import resolve_name
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from starhall.effects.parsing import Line
from starhall.engine.errors import unknown
from starhall.games.cosmos import DIFFICULTIES, VARIABLE_DECKS
from starhall.locale import N_, _, pgettext
from starhall.packs.schema import SHOWN_ONLY, CardLike, Entry, Faults, Id, Name, Pack

SLOTS = "starhall.games.cosmos.rules.slots"
WORDS = "starhall.games.cosmos.rules.vocabulary:WORDS"
MOST_SEATS = 4
DRAFTED = 2


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _check_line(line: str, slot: str) -> None:
    resolve_name(f"{SLOTS}:check_line")(line, slot)


def _misfit(field: str, positions: int) -> str:
    return _("{field} needs {n} values, one for each position", field=field, n=positions)


Element = Annotated[Literal["h", "c", "o", "n", "fe"], BeforeValidator(_lower)]
Need = Annotated[Literal["h", "c", "o", "n", "fe", "any"], BeforeValidator(_lower)]
Cost = Annotated[list[Need], Field(max_length=6)]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Points = Annotated[int, Field(ge=-99, le=99)]
Reach = Annotated[int, Field(ge=1, le=9)]
Effect = Annotated[str, Line(WORDS)]
Lasting = Annotated[str, Line(WORDS, "lasting")]


class Numbers(Entry):
    """The length of the game, its supplies and its limits."""

    rounds: Annotated[int, Field(ge=1, le=15)]
    """How many rounds a game lasts."""
    elements: Positive
    """The supply of each element."""
    asteroids: Count
    """The supply of Asteroids."""
    matter_limit: Positive
    """The most matter that a planet keeps."""
    filters: list[Count]
    """The highest scores with no layer, one layer and so on."""
    extra_action: Positive
    """The points that an extra action costs."""


class Orbit(Entry):
    """A ring of equal spaces, of which the first starts `turn` degrees after twelve o'clock.

    For each space, `falls` names the space of the next orbit inward that its arrow points to, and
    `touches` all that it borders there. Both are empty for the innermost orbit. `diamonds_3` are
    filled only with three or four players, `diamonds_4` only with four.
    """

    name: Name
    spaces: Annotated[int, Field(ge=4, le=40)]
    """How many spaces the ring has."""
    speed: Annotated[int, Field(ge=1, le=6)]
    """The spaces that its planets move by themselves."""
    turn: Annotated[int, Field(ge=-360, le=360), SHOWN_ONLY] = 0
    """The degrees after twelve o'clock at which its first space starts."""
    falls: list[Positive] = Field(default_factory=list)
    """For each space, the space one orbit inward that its arrow points to."""
    touches: list[list[Positive]] = Field(default_factory=list)
    """For each space, those that it borders one orbit inward."""
    diamonds: list[Positive]
    """The spaces that are filled with matter."""
    diamonds_3: Annotated[list[Positive], Field(title="Diamonds with 3")] = Field(
        default_factory=list
    )
    """The spaces that are filled only with three or four players."""
    diamonds_4: Annotated[list[Positive], Field(title="Diamonds with 4")] = Field(
        default_factory=list
    )
    """The spaces that are filled only with four players."""

    @model_validator(mode="after")
    def _diamonds_exist(self) -> Self:
        marked = self.diamonds + self.diamonds_3 + self.diamonds_4
        if len(set(marked)) < len(marked) or max(marked, default=1) > self.spaces:
            raise ValueError(_("diamonds are different spaces from 1 to {n}", n=self.spaces))
        return self


class Planet(Entry):
    """A protoplanet: a player's piece, with its start and its cards."""

    name: Name
    colour: Annotated[Literal["red", "blue", "green", "yellow"], SHOWN_ONLY]
    """The colour of its piece."""
    orbit: Id
    """The orbit in which it starts."""
    space: Positive
    """Where it starts, clockwise from 1."""
    players: Literal[2, 3, 4]
    """The fewest players with which it takes part."""
    difficulty: Id
    """The solo level that it stands for."""
    temperature: Points
    """Where it starts, counted from the ideal."""
    cards: Annotated[list[Id], Field(min_length=1, max_length=12)]
    """Its starting cards."""


class Track(Entry):
    """`points` has a value for each position, and `costs` one for each step between two."""

    costs: Annotated[list[Cost], Field(min_length=1, max_length=12)]
    """The elements for each step."""
    points: list[Points]
    """The points at each position."""

    def fits(self, values: list[int], name: str) -> None:
        """Check that there is one value for each position."""
        if len(values) != len(self.costs) + 1:
            raise ValueError(_misfit(name, len(self.costs) + 1))


class Gravity(Track):
    """Extended effects work from the position `extended`, counted from 0."""

    reach: list[Reach]
    """How far it absorbs, at each position."""
    extended: Annotated[Count, Field(title="Extended from")]
    """The first position with extended effects, counted from 0."""

    @model_validator(mode="after")
    def _positions_agree(self) -> Self:
        self.fits(self.points, "points")
        self.fits(self.reach, "reach")
        return self


class Rotation(Track):
    """How many actions a round each position gives."""

    actions: list[Annotated[int, Field(ge=1, le=8)]]
    """The actions a round at each position."""

    @model_validator(mode="after")
    def _positions_agree(self) -> Self:
        self.fits(self.points, "points")
        self.fits(self.actions, "actions")
        return self


class Temperature(Entry):
    """From cold to hot. `ideal` is the position that solo needs, counted from 0."""

    degrees: Annotated[
        list[Annotated[int, Field(ge=-999, le=999)]], Field(min_length=3, max_length=21), SHOWN_ONLY
    ]
    """The degrees at each position, from cold to hot."""
    points: list[Points]
    """The points at each position."""
    ideal: Count
    """The position that solo needs, counted from 0."""

    @model_validator(mode="after")
    def _positions_agree(self) -> Self:
        if len(self.points) != len(self.degrees) or self.ideal >= len(self.degrees):
            raise ValueError(_("points and ideal must fit the {n} positions", n=len(self.degrees)))
        return self


class Layer(Entry):
    """A layer of Atmosphere."""

    name: Name
    element: Element
    """The element that it is made of."""
    count: Annotated[int, Field(ge=1, le=9)]
    """How many of the element it takes."""
    points: Points
    """What it scores at the end."""


class Deck(Entry):
    """A deck of the market."""

    name: Name
    icon: Annotated[Id, SHOWN_ONLY]
    """The picture that marks its cards."""
    price: Cost
    """The elements that buy a card."""
    variable: bool = False
    """Whether it is one of the choices for the last deck."""
    promo: bool = False
    """Whether it is a promotional deck."""


class Card(CardLike):
    """A starting card has no `deck`. The `copies` are those with three or four players."""

    name: Name
    kind: Literal["starting", "advanced", "enhancement", "discard"]
    """An enhancement lasts, and any other card acts when it is played."""
    deck: Id | None = None
    """The deck that it is bought from. A starting card has none."""
    copies: Annotated[int, Field(ge=1, le=9)] = 1
    """How many there are with three or four players."""
    cost: Cost = Field(default_factory=list)
    """The elements that play it."""
    points: Count = 0
    """Scored when it is played."""
    end_points: Points = 0
    """Scored at the end of the game."""
    effect: Effect = ""
    """Its basic effect."""
    extended: Annotated[Effect, Field(title="Extended effect")] = ""
    """What it adds once Gravity allows extended effects."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.deck is None) != (self.kind == "starting"):
            raise ValueError(_("every card but a starting card names its deck"))
        _check_line(self.effect, self.kind)
        if not resolve_name(f"{SLOTS}:is_waiver")(self.extended):
            _check_line(self.extended, self.kind)
        return self

    def is_cycle(self) -> bool:
        """Whether it is free and always brings itself back, so that there is always a play."""
        return not self.cost and resolve_name(f"{SLOTS}:always_cycles")(self.effect)


class Event(CardLike):
    """Its `temperature` counts flames or, below zero, snowflakes. Its effect is everyone's."""

    name: Name
    asteroids: Count = 0
    """How many it brings."""
    temperature: Annotated[int, Field(ge=-5, le=5)] = 0
    """Its flames or, below zero, its snowflakes."""
    effect: Effect = ""
    """What everyone does in Maintenance, and what holds for everyone during its round."""

    @model_validator(mode="after")
    def _fits_an_event(self) -> Self:
        _check_line(self.effect, "event")
        return self


class Microorganism(CardLike):
    """A form of life. Its `reach` and `temperature_points` replace the player board's."""

    name: Name
    kind: Literal["basic", "advanced", "promo"]
    """Exactly one is basic."""
    elements: Annotated[list[Element], Field(max_length=12)]
    """The elements that its player starts with."""
    effect: Lasting = ""
    """Its lasting power."""
    reach: list[Reach] = Field(default_factory=list)
    """If given, it replaces the reach at each position of Gravity."""
    temperature_points: list[Points] = Field(default_factory=list)
    """If given, they replace the points at each position of Temperature."""
    solo: bool = True
    """Whether it may be drawn in a solo game."""

    @model_validator(mode="after")
    def _fits_a_microorganism(self) -> Self:
        _check_line(self.effect, "microorganism")
        return self


class Components(Pack):
    """Orbits are listed from the star outward."""

    numbers: Numbers
    orbits: Annotated[dict[Id, Orbit], Field(min_length=1, max_length=6)]
    planets: Annotated[dict[Id, Planet], Field(max_length=MOST_SEATS)]
    gravity: Gravity
    rotation: Rotation
    temperature: Temperature
    layers: Annotated[dict[Id, Layer], Field(min_length=1, max_length=5)]
    decks: Annotated[dict[Id, Deck], Field(max_length=9)]
    cards: Annotated[dict[Id, Card], Field(max_length=200)]
    events: Annotated[dict[Id, Event], Field(max_length=100)]
    microorganisms: Annotated[dict[Id, Microorganism], Field(max_length=100)]

    def faults(self) -> Faults:
        """Where the disk, the planets, the decks and the tracks disagree."""
        yield from self._disk_faults()
        yield from self._planet_faults()
        yield from self._deck_faults()
        yield from self._line_faults()
        yield from self._microorganism_faults()
        if len(self.numbers.filters) != len(self.layers):
            yield "numbers.filters", _("expected {n}, one for each layer", n=len(self.layers))
        if self.numbers.filters != sorted(self.numbers.filters):
            yield "numbers.filters", _("expected rising scores")
        if len(self.events) < self.numbers.rounds:
            yield "events", _("expected at least {n}, one a round", n=self.numbers.rounds)

    def _no_orbit(self, orbit: str) -> str:
        return unknown(pgettext("a kind of component", "orbit"), orbit, self.orbits)

    def _disk_faults(self) -> Faults:
        inner = 0
        for name, orbit in self.orbits.items():
            rows = orbit.spaces if inner else 0
            pairs = enumerate(zip(orbit.falls, orbit.touches, strict=False), 1)
            astray = [
                at for at, (fall, beside) in pairs if fall not in beside or max(beside) > inner
            ]
            if len(orbit.falls) != rows or len(orbit.touches) != rows:
                yield f"orbits.{name}", _("expected {n} items in falls and in touches", n=rows)
            elif astray:
                need = N_("space {space} must touch spaces from 1 to {n}, and fall to one of them")
                yield from ((f"orbits.{name}", _(need, space=space, n=inner)) for space in astray)
            inner = orbit.spaces

    def _planet_faults(self) -> Faults:
        starting = [key for key, card in self.cards.items() if card.kind == "starting"]
        for name, planet in self.planets.items():
            key = f"planets.{name}"
            if planet.orbit not in self.orbits:
                yield key, self._no_orbit(planet.orbit)
            elif planet.space > self.orbits[planet.orbit].spaces:
                yield key, _("its orbit has no space {n}", n=planet.space)
            if not 0 <= self.temperature.ideal + planet.temperature < len(self.temperature.points):
                yield key, _("its temperature is off the track")
            strangers = [card for card in planet.cards if card not in starting]
            yield from ((key, unknown(_("starting card"), card, starting)) for card in strangers)
            if len(set(planet.cards)) < len(planet.cards):
                yield key, _("expected each card once")
            if not strangers and not any(self.cards[card].is_cycle() for card in planet.cards):
                yield key, _("expected a free card with 'recall-all'")
        planets = self.planets.values()
        if sorted(planet.difficulty for planet in planets) != sorted(DIFFICULTIES):
            levels = ", ".join(DIFFICULTIES)
            yield "planets", _("expected one of each difficulty: {levels}", levels=levels)
        if len({(planet.orbit, planet.space) for planet in planets}) < len(planets):
            yield "planets", _("two start on the same space")
        for seats in (2, 3):
            if sum(planet.players <= seats for planet in planets) < seats:
                yield "planets", _("too few take part with {n} players", n=seats)

    def _line_faults(self) -> Faults:
        for section in ("cards", "events", "microorganisms"):
            for name, entry in getattr(self, section).items():
                for line in (entry.effect, getattr(entry, "extended", "")):
                    for orbit in resolve_name(f"{SLOTS}:orbits_named")(line):
                        if orbit not in self.orbits:
                            yield f"{section}.{name}", self._no_orbit(orbit)

    def _deck_faults(self) -> Faults:
        variable = [name for name, deck in self.decks.items() if deck.variable]
        if not set(VARIABLE_DECKS) <= set(variable):
            yield "decks", _("expected the variable decks {ids}", ids=", ".join(VARIABLE_DECKS))
        if all(self.decks[name].promo for name in variable):
            yield "decks", _("expected a variable deck that is no promo")
        for name, card in self.cards.items():
            if card.deck is not None and card.deck not in self.decks:
                yield (
                    f"cards.{name}",
                    unknown(pgettext("a kind of component", "deck"), card.deck, self.decks),
                )

    def _microorganism_faults(self) -> Faults:
        for name, each in self.microorganisms.items():
            for field, track in (("reach", self.gravity), ("temperature_points", self.temperature)):
                if len(getattr(each, field)) not in (0, cells := len(track.points)):
                    yield f"microorganisms.{name}", _misfit(field, cells)
        every = self.microorganisms.values()
        advanced = [each for each in every if each.kind == "advanced"]
        if sum(each.kind == "basic" for each in every) != 1:
            yield "microorganisms", _("expected exactly one basic")
        if len(advanced) < DRAFTED * MOST_SEATS or sum(each.solo for each in advanced) < DRAFTED:
            yield "microorganisms", _("expected 8 advanced, of which 2 are fit for solo")
