"""The pack's components as plain numbers."""

from typing import final

from starhall.effects import tree
from starhall.effects.parsing import parse
from starhall.effects.script import Node, Script
from starhall.games.cosmos import components
from starhall.games.cosmos.rules.disk import Disk
from starhall.games.cosmos.rules.names import KINDS, NEEDS, NONE, TOKENS
from starhall.games.cosmos.rules.slots import for_everyone
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.games.cosmos.rules.vocabulary import WORDS


def read_cost(names: list[str]) -> tuple[int, ...]:
    """A cost as needs, with `any` last."""
    return tuple(sorted([NEEDS.index(name) for name in names]))


def _verbs_in(node: Node) -> list[CosmosVerb]:
    word = node.word
    found = [word] if isinstance(word, CosmosVerb) else []
    for part in node.parts:
        found.extend(_verbs_in(part))
    return found


@final
class Planet:
    """Where and how a protoplanet starts, and the diamonds that are filled in its game."""

    def __init__(self, name: str, pack: components.Components, disk: Disk, seats: int) -> None:
        planet = pack.planets[name]
        self.cell: int = disk.names.index(f"{planet.orbit}-{planet.space}")
        self.temperature: int = pack.temperature.ideal + planet.temperature
        self.cards: list[int] = sorted([list(pack.cards).index(card) for card in planet.cards])
        self.diamonds = disk.diamonds(seats, disk.orbit_of[self.cell].number)


@final
class CardKind:
    """A title. Its number is also the source of its effects."""

    def __init__(self, name: str, card: components.Card, decks: list[str], script: Script) -> None:
        self.kind: int = KINDS.index(card.kind)
        self.deck: int = NONE if card.deck is None else decks.index(card.deck)
        self.copies: int = card.copies
        self.cost = read_cost(list(card.cost))
        self.points: int = card.points
        self.end_points: int = card.end_points
        self.effect = script.add(f"card {name}", parse(WORDS, card.effect))
        self.extended = script.add(f"extended {name}", parse(WORDS, card.extended))
        self.has_extension: bool = bool(card.extended)
        verbs = _verbs_in(self.effect) + _verbs_in(self.extended)
        self.cycles: bool = any(verb.cycles for verb in verbs)
        self.replays: bool = any(verb.replays for verb in verbs)
        self.imitates: bool = any(verb.imitates for verb in verbs)

    def can_be_imitated(self) -> bool:
        """Copying a copy, or a New Cycle, would let cards feed themselves."""
        return not (self.cycles or self.replays or self.imitates)


@final
class Microbe:
    """A microorganism, with the tracks that its owner uses."""

    def __init__(self, name: str, pack: components.Components, source: int, script: Script) -> None:
        microbe = pack.microorganisms[name]
        self.source = source
        self.elements: list[int] = [TOKENS.index(each) for each in microbe.elements]
        self.effect = script.add(f"microorganism {name}", parse(WORDS, microbe.effect))
        self.reach: list[int] = list(microbe.reach or pack.gravity.reach)
        self.temperature_points: list[int] = list(
            microbe.temperature_points or pack.temperature.points
        )


@final
class EventCard:
    """An event. `heat` is below zero for snowflakes."""

    def __init__(self, name: str, event: components.Event, source: int, script: Script) -> None:
        self.source = source
        self.asteroids: int = event.asteroids
        self.heat: int = event.temperature
        self.effect = script.add(f"event {name}", for_everyone(parse(WORDS, event.effect)))
        clauses = self.effect.parts if self.effect.op == tree.SEQUENCE else [self.effect]
        self.at_once: list[Node] = [each for each in clauses if each.op not in tree.LASTING]
        """The clauses that may do something when it is turned up."""


@final
class Track:
    """Gravity or Rotation. `costs[n]` leads from position n to the next."""

    def __init__(self, track: components.Track) -> None:
        self.costs = [read_cost(list(cost)) for cost in track.costs]
        self.points: list[int] = list(track.points)
        self.end: int = len(self.costs)


@final
class Layer:
    """A layer of Atmosphere. `cost` is that of one deposit."""

    def __init__(self, layer: components.Layer) -> None:
        self.cost = read_cost([layer.element])
        self.count: int = layer.count
        self.points: int = layer.points
