"""What a player reads on the components, made from their effects."""

from starhall.games.cosmos.components import Microorganism
from starhall.games.cosmos.words import WORDS
from starhall.packs.effects import wording
from starhall.packs.effects.parsing import parse


def text(line: str) -> str:
    """An effect as sentences; nothing for an empty line."""
    return wording.describe(WORDS, parse(WORDS, line))


def icons(line: str) -> list[str]:
    """An effect as a row of tokens."""
    return wording.icons(WORDS, parse(WORDS, line))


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
