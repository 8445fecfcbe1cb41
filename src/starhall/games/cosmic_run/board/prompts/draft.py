"""A prompt in the making."""

from functools import cached_property
from pathlib import Path
from typing import cast

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Selection
from starhall.draw.templates import render
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board.labels import Labels
from starhall.games.cosmic_run.rules.state import Run
from starhall.games.cosmic_run.view import Asking, View

TEMPLATES = Path(__file__).parents[1] / "templates"


def picture(kind: str, value: object) -> str:
    """A die's face, a tool or a piece, as markup for a button."""
    return render(TEMPLATES, "picture.html", {"kind": kind, "value": value})


class Draft(PromptDraft[View]):
    """A draft with the open question and the acting player at hand."""

    def __init__(
        self,
        labels: Labels,
        seen: Perspective[View],
        names: Names,
        staged: Selection,
        picked: Selection,
    ) -> None:
        super().__init__(seen, names, staged, picked)
        self.labels = labels
        assert self.view["asking"] is not None
        self.asking: Asking = self.view["asking"]
        self.player = self.view["players"][self.seat]

    @cached_property
    def state(self) -> Run:
        """A position that fits the view, for asking the rules."""
        return cast("Run", self.seen.sample(0))
