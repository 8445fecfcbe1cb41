"""How the components look: their colours, scenes and shapes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from starhall.games.cosmos.board import captions
from starhall.games.cosmos.components import Deck
from starhall.locale import _, pgettext

OWN_SCENES = """
    absorb move improve recall-all recall copy take draw sift adjust warm cool nudge sweep scatter
    renew carry invert change-orbit launch-satellite twice hold gravity force-play point
"""
SCENES: Mapping[str, str] = {
    **{icon: icon for icon in OWN_SCENES.split()},
    **{element: f"rain-{element}" for element in ("h", "c", "o", "n", "fe")},
    "rotation": "gravity",
    "reach": "gravity",
    "price": "nebula",
    "maintenance": "rain-asteroid",
    "take draw": "gather",
    "warm cool": "oscillate",
    "draw adjust": "condense",
    "draw improve": "evolve",
    "absorb improve": "settle",
    "move absorb": "propel",
    "h o": "comet",
    "fe point": "storm",
    "improve point": "force-play",
}
"""The scene for an icon of the notation, or for two."""
MOTIFS: Mapping[str, str] = {
    "absorb orbit": "accrete",
    "absorb take": "transmute",
    "absorb-alike cool": "condense",
    "absorb-all fe": "rain-fe",
    "absorb-nearest improve": "evolve",
    "absorb-nearest": "comet",
    "clear": "collapse",
    "deposit-from": "settle",
    "move played": "whirl",
    "move rotation-finished": "translate",
    "phase planets": "eclipse",
    "place asteroid": "rain-asteroid",
    "rob": "encounter",
    "shove": "shove",
    "shove-and-absorb": "shove",
}
"""The scene for a line that holds all of these words, which its icons do not tell apart."""
DECK_TINTS = {"ring": "#8fe3c4", "arcs": "#ffc38a", "target": "#ff9fc4"}
PLANET_TINTS = {"red": "#ff9d94", "blue": "#8cc4ff", "green": "#8fe8b2", "yellow": "#f8dd82"}
ARMS = ("M0-6q3-7 0-12", "M-3-6q-2-12 3-12t3 12", "M0-6v-9a1.6 1.6 0 1 1 .1 0")


class Creature(NamedTuple):
    """The drawing of a microorganism. `arm` is the path that is repeated at each of `angles`."""

    hue: int
    tilt: int
    girth: int
    arm: str
    angles: list[int]


class Weather(NamedTuple):
    """The band at the foot of an event."""

    style: str
    icons: list[str]
    text: str


def scene(line: str) -> str:
    """The scene of an effect's first motif, or else of its first icons."""
    words = set(re.findall(r"[a-z-]+", line.lower()))
    for motif, name in MOTIFS.items():
        if words.issuperset(motif.split()):
            return name
    known = [icon for icon in captions.icons(line) if icon in SCENES]
    return SCENES.get(" ".join(known[:2])) or (SCENES[known[0]] if known else "star")


def deck_tint(deck: Deck | None) -> str:
    """The colour of a deck's cards, or without one of the starting cards."""
    if deck is None:
        return "#b9c8f5"
    return "#c9b0ff" if deck.variable else DECK_TINTS.get(deck.icon, "#9fd8ff")


def kind_band(kind: str) -> str:
    """The words on the foot of a card that is not simply played and taken back."""
    bands = {"enhancement": _("Enhancement"), "discard": pgettext("a kind of card", "Discard")}
    return bands.get(kind, "")


def creature(place: int) -> Creature:
    """No two of a pack's microorganisms look alike, since the place in the pack sets the look."""
    arms = (14, 5, 9, 3, 18, 7)[place % 6]
    angles = [arm * 360 // arms for arm in range(arms)]
    hue = (140 + place * 67) % 360
    return Creature(hue, place * 50, (12, 8, 10, 7)[place % 4], ARMS[place % 3], angles)


def weather(symbols: int, felt: int | None = None) -> Weather | None:
    """The band for an event's symbols. `felt` is what cards make of them for one player."""
    if not symbols:
        return None
    n = abs(symbols if felt is None else felt)
    if symbols > 0:
        text = _("Warms by {n}", n=n) if felt is None else _("Warms you by {n}", n=n)
        return Weather("cm-hot", ["flame"] * symbols, text)
    text = _("Cools by {n}", n=n) if felt is None else _("Cools you by {n}", n=n)
    return Weather("cm-cold", ["snowflake"] * -symbols, text)
