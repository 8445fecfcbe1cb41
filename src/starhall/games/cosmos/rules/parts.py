"""The pack's components as plain numbers."""

from typing import Final, final

from starhall.effects.parsing import parse
from starhall.effects.script import Node, Script
from starhall.effects.tree import MODIFIER
from starhall.games.cosmos import components
from starhall.games.cosmos.rules import codes
from starhall.games.cosmos.words import WORDS

NONE: Final = -1
NOTHING: Final[list[int]] = []
"""Shared by every empty list that is replaced instead of changed."""

TOKENS: Final[tuple[str, ...]] = ("h", "c", "o", "n", "fe", "asteroid", "stored-o")
OXYGEN: Final = 2
ELEMENTS: Final = 5
ASTEROID: Final = 5
STORED: Final = 6
"""An O that lies on a microorganism."""
STORED_POINTS: Final = 2

NEEDS: Final[tuple[str, ...]] = ("h", "c", "o", "n", "fe", "any")
ANY_ELEMENT: Final = 5

FEATURES: Final[tuple[str, ...]] = ("gravity", "rotation", "atmosphere")
GRAVITY: Final = 0
ROTATION: Final = 1
ATMOSPHERE: Final = 2

PHASES: Final[tuple[str, ...]] = (
    "maintenance",
    "player",
    "stellar",
    "translation",
    "temperature",
    "setup",
)
MAINTENANCE: Final = 0
PLAYER_PHASE: Final = 1
STELLAR: Final = 2
TRANSLATION: Final = 3
TEMPERATURE: Final = 4
SETUP: Final = 5

KINDS: Final[tuple[str, ...]] = ("starting", "advanced", "enhancement", "discard")
STARTING: Final = 0
ADVANCED: Final = 1
ENHANCEMENT: Final = 2
DISCARD: Final = 3

MOST_REACH: Final = 9
MOST_STEPS: Final = 12
MOST_BODIES: Final = 8
MOST_REACTIONS: Final = 100
"""Triggers and powers in one turn. It stops a pack whose effects feed each other for ever."""


def with_item(items: list[int], item: int) -> list[int]:
    """A new sorted list with one more item."""
    longer = items.copy()
    position = len(items)
    while position > 0 and items[position - 1] > item:
        position -= 1
    longer.insert(position, item)
    return longer


def without(items: list[int], item: int) -> list[int]:
    """A new list with one item fewer."""
    shorter = items.copy()
    shorter.remove(item)
    return shorter


def replaced(items: list[int], position: int, item: int) -> list[int]:
    """A new list with one item changed."""
    changed = items.copy()
    changed[position] = item
    return changed


def holds(items: list[int], item: int) -> bool:
    """`in`, which compiled code does several times faster this way."""
    for each in items:  # noqa: SIM110
        if each == item:
            return True
    return False


def read_cost(names: list[str]) -> tuple[int, ...]:
    """A cost as needs, with `any` last."""
    return tuple(sorted([NEEDS.index(name) for name in names]))


def words_in(node: Node) -> list[int]:
    """The codes of all the words in an effect."""
    found = [node.word.code] if node.op <= MODIFIER else []
    for part in node.parts:
        found.extend(words_in(part))
    return found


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
        self.words = words_in(self.effect) + words_in(self.extended)
        self.cycles: bool = codes.RECALL_ALL in self.words
        self.replays: bool = codes.ENCORE in self.words
        self.imitates: bool = codes.COPY in self.words or codes.ECHO in self.words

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
        self.effect = script.add(f"event {name}", parse(WORDS, event.effect))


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
