"""A prompt in the making."""

from pathlib import Path

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Selection
from starhall.draw.templates import render
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board.labels import Facts, Labels

TEMPLATES = Path(__file__).parents[1] / "templates"


def picture(kind: str, value: object) -> str:
    """A die's face, a tool or a piece, as markup for a button."""
    return render(TEMPLATES, "picture.html", {"kind": kind, "value": value})


class Draft(PromptDraft):
    """A draft with the open question and the acting player at hand."""

    def __init__(
        self, labels: Labels, seen: Perspective, names: Names, staged: Selection, picked: Selection
    ) -> None:
        super().__init__(seen, names, staged, picked)
        self.labels = labels
        self.asking: Facts = self.view["asking"]
        self.player: Facts = self.view["players"][self.seat]
