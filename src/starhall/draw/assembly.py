"""A board put together from one function for each of its jobs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from starhall.draw.board import Region, W
from starhall.draw.narration import L, NarratedBoard, Narrator, Telling
from starhall.draw.prompt import Prompt, Selection
from starhall.draw.readers import Names, for_reader
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective
from starhall.locale import _


@dataclass(frozen=True)
class Parts(Generic[W, L]):
    """What stands behind the methods of `Board`. Each function is given the labels first."""

    labels: Callable[[Game], L]
    regions: Callable[[L, W, Names], list[Region]]
    prompt: Callable[[L, Perspective[W], Names, Selection], Prompt]
    narrator: Narrator[L]
    sum_up: Callable[[Telling[L]], str]
    verdict: Callable[[L, W, Names], str]
    text: Callable[[L, W, Names], str]
    describe: Callable[[L, Perspective[W], str, Names], str]
    categories: Mapping[str, str] = field(default_factory=dict)
    """The message that heads each part of a score."""


class AssembledBoard(NarratedBoard[W, L]):
    """A board that hands each job to its `parts`."""

    parts: Parts[W, L]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.labels = self.parts.labels(game)
        self.narrator = self.parts.narrator

    def regions(self, view: W, names: Names) -> list[Region]:
        """The regions in the order in which the keyboard reaches them."""
        return self.parts.regions(self.labels, view, names)

    def prompt(self, seen: Perspective[W], names: Names, selection: Selection) -> Prompt:
        """What the acting seat can click, given what it has picked."""
        return self.parts.prompt(self.labels, seen, for_reader(names, seen.seat), selection)

    def addressed(self, prompt: str, name: str) -> str:
        """Its prompts say "you", so the name goes before them."""
        return _("{name}: {prompt}", name=name, prompt=prompt)

    def sum_up(self, turn: Telling[L]) -> str:
        """A finished turn in one line."""
        return self.parts.sum_up(turn)

    def verdict(self, view: W, names: Names) -> str:
        """The ending and the winner."""
        return self.parts.verdict(self.labels, view, names)

    def text(self, view: W, names: Names) -> str:
        """The position for a terminal."""
        return self.parts.text(self.labels, view, names)

    def describe(self, seen: Perspective[W], action: str, names: Names) -> str:
        """An action for the terminal's menu."""
        return self.parts.describe(self.labels, seen, action, for_reader(names, seen.seat))

    def category(self, key: str) -> str:
        """The heading of one part of a score."""
        message = self.parts.categories.get(key)
        return _(message) if message else super().category(key)
