"""What a player reads on the components, made from their effects."""

import re

from starhall.effects import wording
from starhall.effects.parsing import parse
from starhall.games.cosmos.components import Microorganism
from starhall.games.cosmos.rules.vocabulary import SYMBOLS, WORDS

SHORT = SYMBOLS | {
    "/": "or",
    "adjust": "warm or cool",
    "atmosphere": "layers",
    "bonus-purchase": "buy again",
    "change-orbit": "change orbit",
    "force-play": "rivals lay down",
    "free-copy": "no cost",
    "free-purchase": "it is free",
    "invert": "invert weather",
    "launch-satellite": "place Satellite",
    "nudge": "push",
    "recall": "take one back",
    "recall-all": "take all back",
    "twice": "extend twice",
}
"""Words for those icons of the notation whose names say too little."""


def text(line: str) -> str:
    """An effect as sentences; nothing for an empty line."""
    return wording.describe(WORDS, parse(WORDS, line))


def icons(line: str) -> list[str]:
    """An effect as a row of tokens."""
    return wording.icons(WORDS, parse(WORDS, line))


def gist(line: str) -> list[str]:
    """An effect in the fewest words, a line for each clause: `absorb 1`, `improve`."""
    row = " ".join(token for token in icons(line) if token not in "()")
    row = re.sub(r"(?<!\S)(\d+) (?!point|any)([a-z]{3,})", r"\2 \1", row)
    return " ".join(SHORT.get(token, token) for token in row.split()).split(" + ")


def microorganism_text(microorganism: Microorganism) -> str:
    """A microorganism's power, with the tracks that it replaces."""
    sentences = []
    if microorganism.reach:
        reach = "/".join(map(str, microorganism.reach))
        sentences.append(f"Your Gravity track reaches {reach}g.")
    if microorganism.temperature_points:
        points = "/".join(map(str, microorganism.temperature_points))
        sentences.append(f"Your temperature track scores {points}.")
    if microorganism.effect:
        sentences.append(text(microorganism.effect))
    return " ".join(sentences) or "No power."
