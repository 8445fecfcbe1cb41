"""The names and texts of the components, as the board, the log and the terminal use them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten
from typing import Final, cast

from starhall.draw import kept
from starhall.engine.game import Game
from starhall.games.cosmos.board import captions, faces, gauges
from starhall.games.cosmos.board.geometry import Geometry
from starhall.games.cosmos.components import Card, Components, Event, Microorganism, Track
from starhall.games.cosmos.components import Card as CardEntry
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.rules.game import Cosmos
from starhall.games.cosmos.rules.names import STORED_POINTS
from starhall.games.cosmos.rules.parts import Microbe
from starhall.games.cosmos.rules.vocabulary import FEATURES, SYMBOLS
from starhall.games.cosmos.view import PlayerView
from starhall.locale import N_, _, listed, sentences
from starhall.packs.schema import CardLike

TOKENS = SYMBOLS | {
    "asteroid": N_("Asteroid"),
    "stored-o": N_("Stored O"),
    "any": N_("Any element"),
}
AMOUNTS = {
    "asteroid": N_("{n:an Asteroid|# Asteroids}"),
    "stored-o": N_("{n} stored O"),
    "any": N_("{n} {n:element|elements}"),
}
LONG_NAMES = TOKENS | {
    "h": N_("Hydrogen"),
    "c": N_("Carbon"),
    "o": N_("Oxygen"),
    "n": N_("Nitrogen"),
    "fe": N_("Iron"),
}
GIST_LETTERS = 42
TOKEN_NOTES = {
    "asteroid": N_("It pays for any element. Absorbing it warms or cools you by 1."),
    "stored-o": N_("You can spend it, or keep it for {n} {n:point|points} at the end."),
}
KINDS = {
    "enhancement": N_("Enhancement: it stays in play."),
    "discard": N_("Discard: it is played only once."),
}
CATEGORIES: Final = FEATURES | {
    "track": N_("Score track"),
    "temperature": N_("Temperature"),
    "cards": N_("Cards at the end"),
    "microorganism": N_("Microorganism"),
    "matter": N_("Matter"),
}


def spread(counts: Mapping[str, int]) -> list[str]:
    """Counts by kind as one item for each token."""
    return list(Counter(counts).elements())


@kept.phrase
def amount(token: str, n: int = 1) -> str:
    """So many tokens of a kind: `2 H`, `an Asteroid`."""
    if token in AMOUNTS:
        return _(AMOUNTS[token], n=n)
    return _("{n} {element}", n=n, element=SYMBOLS[token])


def tokens(kinds: Iterable[str]) -> str:
    """Tokens, or a price: `2 H and 1 Fe`, `2 elements`, `nothing`."""
    return listed(amount(*each) for each in Counter(kinds).items()) or _("nothing")


@kept.phrase
def token_name(token: str) -> str:
    """`Iron`, `Asteroid`."""
    return _(LONG_NAMES[token])


@kept.phrase
def token_note(token: str) -> str:
    """What is special about a kind of token, if anything is."""
    return _(TOKEN_NOTES[token], n=STORED_POINTS) if token in TOKEN_NOTES else ""


@kept.phrase
def category(key: str) -> str:
    """A feature of a planet, or another part of a score."""
    return _(CATEGORIES[key])


@kept.phrase
def points(n: int) -> str:
    """`1 point`, `3 points`."""
    return _("{n} {n:point|points}", n=n)


def printed(entry: CardLike) -> str:
    """The text that an owner copied from a card, if they did."""
    return entry.printed_text and _('Printed text: "{text}"', text=entry.printed_text)


def is_told_by_print(entry: Card | Event | Microorganism) -> bool:
    """Whether only the printed text can say what a component does."""
    return bool(entry.printed_text) and captions.is_by_hand(entry.effect)


def face_text(entry: Card | Event | Microorganism) -> str:
    """The words on a card's face."""
    if is_told_by_print(entry):
        return _("By hand: {text}", text=entry.printed_text)
    return captions.text(entry.effect)


def face_gist(card: Card, tiny: bool = False) -> list[str]:
    """What stands for those words where they do not fit."""
    if is_told_by_print(card) and not tiny:
        return [shorten(face_text(card), GIST_LETTERS, placeholder="...")]
    return captions.gist(card.effect, tiny)


def marker(player: PlayerView, track: str) -> int:
    """Where a player stands on Gravity or Rotation."""
    return {"gravity": player["gravity"], "rotation": player["rotation"]}[track]


def held(player: PlayerView) -> dict[str, int]:
    """A player's tokens by kind, stored O included."""
    return player["matter"] | {"stored-o": player["stored"]}


def orbit_of(cell: str) -> str:
    """The orbit that a space is in."""
    return cell.rpartition("-")[0]


class Labels:
    """Words for one game's pack."""

    text = staticmethod(captions.text)
    face_text = staticmethod(face_text)
    face_gist = staticmethod(face_gist)
    gist = staticmethod(captions.gist)
    heights = staticmethod(captions.heights)
    tokens = staticmethod(tokens)
    token_name = staticmethod(token_name)
    token_note = staticmethod(token_note)
    category = staticmethod(category)
    scene = staticmethod(faces.scene)
    deck_tint = staticmethod(faces.deck_tint)
    kind_band = staticmethod(faces.kind_band)
    weather_band = staticmethod(faces.weather)
    planet_tints = faces.PLANET_TINTS
    steps = gauges.steps
    layers = gauges.layers
    thermometer = gauges.thermometer

    def __init__(self, game: Game) -> None:
        self.pack: Components = game.setup.components
        self.game = cast(Cosmos, game)
        self.geometry = Geometry(self.pack)
        disk = self.game.disk
        self.falls = dict(zip(disk.names, map(disk.place, disk.falls), strict=True))
        self.rises = dict(zip(disk.names, map(disk.place, disk.rises), strict=True))
        self.tracks: dict[str, Track] = {
            "gravity": self.pack.gravity,
            "rotation": self.pack.rotation,
        }

    @kept.label
    def cell(self, name: str) -> str:
        """A space of the disk: `Blue 3`."""
        orbit, space = name.rsplit("-", 1)
        return f"{self.pack.orbits[orbit].shown_name} {space}"

    def card(self, card: str) -> str:
        """A card's title."""
        return self.pack.cards[card].shown_name

    def tint(self, card: str) -> str:
        """A card's colour."""
        return faces.deck_tint(self.pack.decks.get(self.pack.cards[card].deck or ""))

    def creature(self, microorganism: str) -> faces.Creature:
        """A microorganism's drawing."""
        return faces.creature(self.game.microbe_names.index(microorganism))

    def cards(self, cards: Iterable[str]) -> str:
        """Several titles as a phrase."""
        return listed(map(self.card, cards))

    @kept.label
    def card_text(self, name: str) -> str:
        """All that a card says, but for its title."""
        card = self.pack.cards[name]
        extended = captions.text(card.extended)
        return sentences(
            face_text(card),
            extended and _("Extended: {effect}", effect=extended),
            *self.card_notes(name),
        )

    def card_notes(self, name: str) -> list[str]:
        """What the signs on a card mean."""
        card = self.pack.cards[name]
        notes = [
            card.cost and _("Playing it costs {price}.", price=tokens(card.cost)),
            card.points and _("Playing it scores {points}.", points=points(card.points)),
            card.end_points and _("It is worth {n} at the end.", n=card.end_points),
            card.kind in KINDS and _(KINDS[card.kind]),
            not is_told_by_print(card) and printed(card),
        ]
        return [str(note) for note in notes if note]

    @kept.label
    def event_text(self, name: str, is_second: bool = False) -> str:
        """An event's effect and, unless it is the round's second, its weather."""
        event = self.pack.events[name]
        text = sentences(face_text(event), "" if is_second else self.weather(name))
        return sentences(
            text or _("Nothing happens."), "" if is_told_by_print(event) else printed(event)
        )

    @kept.label
    def second_event_text(self, name: str) -> str:
        """That a second event applies, and what it does."""
        news = _("{event} applies as well.", event=self.pack.events[name].shown_name)
        return sentences(news, self.event_text(name, True))

    @kept.label
    def weather(self, event: str) -> str:
        """What an event does to the temperature, or shows if cards may change what it does."""
        change = self.pack.events[event].temperature
        if change and self.game.bends_weather:
            cold = N_("It shows {n:a snowflake|# snowflakes}.")
            return _(N_("It shows {n:a flame|# flames}.") if change > 0 else cold, n=abs(change))
        if change > 0:
            return _("At the end of the round, every planet warms by {n}.", n=change)
        return _("At the end of the round, every planet cools by {n}.", n=-change) if change else ""

    @kept.label
    def microorganism_text(self, name: str) -> str:
        """A microorganism's power."""
        microorganism = self.pack.microorganisms[name]
        if is_told_by_print(microorganism):
            return captions.microorganism_text(microorganism, face_text(microorganism))
        return sentences(captions.microorganism_text(microorganism), printed(microorganism))

    def limit(self, player: PlayerView) -> int:
        """How many tokens a player may keep."""
        return player.get("limit", self.pack.numbers.matter_limit)

    def costs(self, player: PlayerView, track: str) -> Sequence[Sequence[str]]:
        """What each step of a track costs a player."""
        return player["costs"][track] if "costs" in player else self.tracks[track].costs

    def source(self, source: events.Source) -> CardEntry | Event | Microorganism:
        """The component that an effect comes from."""
        if source["kind"] == "card":
            return self.pack.cards[source["id"]]
        if source["kind"] == "event":
            return self.pack.events[source["id"]]
        return self.pack.microorganisms[source["id"]]

    @kept.label
    def planet_text(self, name: str) -> str:
        """How a protoplanet starts."""
        planet = self.pack.planets[name]
        orbit = self.pack.orbits[planet.orbit]
        return _(
            "{orbit} orbit, speed {n}, {degrees}.",
            degrees=self.degrees(self.pack.temperature.ideal + planet.temperature),
            orbit=orbit.shown_name,
            n=orbit.speed,
        )

    def speeds(self) -> str:
        """How far each orbit moves its planets: `1 in the Red orbit and 2 in the Green orbit`."""
        orbits = self.pack.orbits.values()
        return listed(_("{n} in the {orbit} orbit", n=o.speed, orbit=o.shown_name) for o in orbits)

    def own_cards(self, name: str) -> list[str]:
        """The starting cards that not every protoplanet has."""
        planets = self.pack.planets
        return [c for c in planets[name].cards if any(c not in p.cards for p in planets.values())]

    @kept.label
    def degrees(self, position: int) -> str:
        """A position on the temperature track: `15 degrees`."""
        return _("{n} {n:degree|degrees}", n=self.pack.temperature.degrees[position])

    def temperature_points(self, microorganism: str | None) -> list[int]:
        """What each temperature scores for the owner of a microorganism."""
        microbe = self._microbe(microorganism)
        return microbe.temperature_points if microbe else self.pack.temperature.points

    def reaches(self, microorganism: str | None) -> list[int]:
        """How far each step of Gravity reaches, likewise."""
        microbe = self._microbe(microorganism)
        return microbe.reach if microbe else self.pack.gravity.reach

    def _microbe(self, name: str | None) -> Microbe | None:
        return self.game.microbes[self.game.microbe_names.index(name)] if name else None

    def step(self, microorganism: str | None, track: str, position: int) -> str:
        """What a position on Gravity or Rotation gives."""
        if track == "gravity":
            gifts = [_("a reach of {n}g", n=self.reaches(microorganism)[position])]
            gifts += [_("extended effects")] * (position >= self.pack.gravity.extended)
        else:
            gifts = [_("{n} {n:action|actions} a round", n=self.pack.rotation.actions[position])]
        worth = self.tracks[track].points[position]
        return listed(gifts + [_("{n} {n:point|points} at the end", n=worth)] * bool(worth))

    def wanted(self, player: PlayerView) -> dict[str, list[str]]:
        """The elements that each track and the Atmosphere still ask for."""
        layers = self.pack.layers.items()
        wanted: dict[str, list[str]] = {
            name: [
                need for step in self.costs(player, name)[marker(player, name) :] for need in step
            ]
            for name in self.tracks
        }
        missing = (spread({each.element: each.count - player["layers"][n]}) for n, each in layers)
        return wanted | {"atmosphere": [need for layer in missing for need in layer]}
