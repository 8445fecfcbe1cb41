"""The names and texts of the components, as the board, the log and the terminal use them."""

from collections.abc import Iterable, Mapping
from typing import Final

from starhall.draw.words import listed, plural
from starhall.games.cosmos.board import captions
from starhall.games.cosmos.components import Components, Track
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.rules.disk import STAR
from starhall.games.cosmos.rules.game import Cosmos
from starhall.games.cosmos.rules.parts import Microbe
from starhall.games.cosmos.rules.vocabulary import SYMBOLS
from starhall.games.cosmos.view import PlayerView

ZONES: Final = ("hand", "played", "enhancements", "boxed")
"""Where a player's cards lie."""

TOKENS = SYMBOLS | {"asteroid": "an Asteroid", "stored-o": "a stored O", "any": "any element"}
BARE = TOKENS | {"asteroid": "Asteroid"}
"""Tokens after a word such as `every`."""
ELEMENT_NAMES = {"h": "Hydrogen", "c": "Carbon", "o": "Oxygen", "n": "Nitrogen", "fe": "Iron"}
LONG_NAMES = ELEMENT_NAMES | {
    "asteroid": "An Asteroid. It pays for any element, and absorbing it warms or cools you by 1",
    "stored-o": "A stored O. It can be spent, and is worth 2 points if kept",
}
KINDS = {
    "starting": "Starting card",
    "advanced": "Advanced card",
    "enhancement": "Enhancement: stays in play once played",
    "discard": "Discard: played only once",
}
CATEGORIES = {"track": "Score track", "cards": "Cards' end points", "matter": "Half of Matter"}


def spread(counts: Mapping[str, int]) -> list[str]:
    """Counts by kind as one item for each token."""
    return [token for token, count in counts.items() for _ in range(count)]


def tokens(kinds: Iterable[str]) -> str:
    """Tokens as a phrase: `2 H and Fe`."""
    every = list(kinds)
    several = TOKENS | {"asteroid": "Asteroids", "stored-o": "stored O", "any": "of any elements"}
    counts = {kind: every.count(kind) for kind in every}
    return listed(TOKENS[kind] if n == 1 else f"{n} {several[kind]}" for kind, n in counts.items())


def cost(needs: list[str]) -> str:
    """A price as a phrase: `nothing`, `H and Fe`, `2 elements`."""
    if set(needs) == {"any"}:
        return plural(len(needs), "element")
    return tokens(needs) or "nothing"


def points(count: int) -> str:
    """`1 point`, `3 points`."""
    return plural(count, "point")


def marker(player: PlayerView, track: str) -> int:
    """Where a player stands on Gravity or Rotation."""
    return {"gravity": player["gravity"], "rotation": player["rotation"]}[track]


def held(player: PlayerView) -> dict[str, int]:
    """A player's tokens by kind, stored O included."""
    return player["matter"] | {"stored-o": player["stored"]}


class Labels:
    """Words for one game's pack."""

    text = staticmethod(captions.text)
    icons = staticmethod(captions.icons)
    gist = staticmethod(captions.gist)
    cost = staticmethod(cost)
    spread = staticmethod(spread)
    long_names = LONG_NAMES
    categories = CATEGORIES

    def __init__(self, game: Cosmos) -> None:
        self.pack: Components = game.setup.components
        self.game = game
        disk = game.disk
        self.falls = {
            name: "star" if target == STAR else disk.names[target]
            for name, target in zip(disk.names, disk.falls, strict=True)
        }
        self.tracks: dict[str, Track] = {
            "gravity": self.pack.gravity,
            "rotation": self.pack.rotation,
        }

    def cell(self, name: str) -> str:
        """A space of the disk: `Blue 3`."""
        orbit, _, space = name.rpartition("-")
        return f"{self.pack.orbits[orbit].name} {space}"

    def card(self, card: str) -> str:
        """A card's title."""
        return self.pack.cards[card].name

    def cards(self, cards: Iterable[str]) -> str:
        """Several titles as a phrase."""
        return listed(map(self.card, cards))

    def card_text(self, name: str) -> str:
        """All that a card says, but for its title."""
        card = self.pack.cards[name]
        parts = [
            f"Costs {cost(list(card.cost))} to play." if card.cost else "",
            f"Scores {points(card.points)}." if card.points else "",
            captions.text(card.effect),
            f"Extended: {captions.text(card.extended)}" if card.extended else "",
            f"Worth {points(card.end_points)} at the end." if card.end_points else "",
            f"{KINDS[card.kind]}." if card.kind in ("enhancement", "discard") else "",
        ]
        return " ".join(filter(None, parts))

    def event_text(self, name: str) -> str:
        """An event's effect, and what it does to the temperature."""
        event = self.pack.events[name]
        change = f"{'warms' if event.temperature > 0 else 'cools'} by {abs(event.temperature)}"
        weather = f" At the round's end every planet {change}." if event.temperature else ""
        return (captions.text(event.effect) + weather).strip() or "Nothing happens."

    def microorganism_text(self, name: str) -> str:
        """A microorganism's power."""
        return captions.microorganism_text(self.pack.microorganisms[name])

    def source(self, source: events.Source) -> str:
        """The name of the card, microorganism or event that an effect comes from."""
        if source["kind"] == "card":
            return self.card(source["id"])
        if source["kind"] == "event":
            return self.pack.events[source["id"]].name
        return self.pack.microorganisms[source["id"]].name

    def planet_text(self, name: str) -> str:
        """How a protoplanet starts."""
        planet = self.pack.planets[name]
        orbit = self.pack.orbits[planet.orbit]
        degrees = self.degrees(self.pack.temperature.ideal + planet.temperature)
        return f"{orbit.name} orbit, {plural(orbit.speed, 'space')} a round. Starts at {degrees}."

    def own_cards(self, name: str) -> list[str]:
        """The starting cards that not every protoplanet has."""
        planets = self.pack.planets
        return [c for c in planets[name].cards if any(c not in p.cards for p in planets.values())]

    def degrees(self, position: int) -> str:
        """A position on the temperature track: `15 degrees`."""
        return f"{self.pack.temperature.degrees[position]} degrees"

    def temperature_points(self, player: PlayerView) -> list[int]:
        """What each temperature scores for a player."""
        name = player["microorganism"]
        return self._microbe(name).temperature_points if name else self.pack.temperature.points

    def reaches(self, player: PlayerView) -> list[int]:
        """How far each step of Gravity reaches for a player."""
        name = player["microorganism"]
        return self._microbe(name).reach if name else self.pack.gravity.reach

    def _microbe(self, name: str) -> Microbe:
        return self.game.microbes[self.game.microbe_names.index(name)]

    def step(self, player: PlayerView, track: str, position: int) -> str:
        """What a position on Gravity or Rotation gives."""
        pack = self.pack
        if track == "gravity":
            gifts = [f"reach {self.reaches(player)[position]}g"]
            gifts += ["extended effects"] * (position >= pack.gravity.extended)
        else:
            gifts = [f"{plural(pack.rotation.actions[position], 'action')} a round"]
        worth = self.tracks[track].points[position]
        return listed(gifts + [f"{points(worth)} at the end"] * bool(worth))

    def wanted(self, player: PlayerView) -> dict[str, list[str]]:
        """The elements that each track and the Atmosphere still ask for."""
        layers = self.pack.layers.items()
        wanted: dict[str, list[str]] = {
            name: [need for step in track.costs[marker(player, name) :] for need in step]
            for name, track in self.tracks.items()
        }
        missing = (spread({each.element: each.count - player["layers"][n]}) for n, each in layers)
        return wanted | {"atmosphere": [need for layer in missing for need in layer]}
