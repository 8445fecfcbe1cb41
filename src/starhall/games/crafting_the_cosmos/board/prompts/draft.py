"""A prompt in the making."""

from collections.abc import Sized
from functools import cache
from pathlib import Path
from typing import cast

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Control, Selection
from starhall.draw.templates import render
from starhall.engine.perspective import Perspective
from starhall.engine.views import View
from starhall.games.crafting_the_cosmos.board.labels import Facts, Labels, spot
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.view import question

TEMPLATES = Path(__file__).parents[1] / "templates"
PARTS = (
    *("place-star", "place-life", "place-nebula", "supernova", "stabilise", "move", "move-to"),
    *("recolour", "recolour-to", "complete", "discharge", "pay"),
)
"""The decisions that complete an action already begun."""


def is_unfinished(view: View) -> bool:
    """Whether a craft action has been begun, and can still be called off."""
    return (view["asking"] or {}).get("kind") in PARTS


@cache
def picture(name: str) -> str:
    """A piece, as markup for a button."""
    return render(TEMPLATES, "picture.html", {"name": name})


class Draft(PromptDraft):
    """A draft with the open question and the acting player at hand."""

    def __init__(
        self, labels: Labels, seen: Perspective, names: Names, staged: Selection, picked: Selection
    ) -> None:
        super().__init__(seen, names, staged, picked)
        self.labels = labels
        self.asking: Facts = self.view["asking"]
        self.player: Facts = self.view["players"][self.seat]
        self.galaxy: Facts = self.player["galaxy"]

    def own(self, name: str) -> str:
        """The spot for one of the acting seat's places."""
        return spot(self.seat, name)

    def chosen(self, kind: str) -> str:
        """What the selection's word `kind:WHAT` names, or nothing."""
        prefix = f"{kind}:"
        return next((word[len(prefix) :] for word in self.picked if word.startswith(prefix)), "")

    def begin(self, hint: str, action: str, badge: str = "") -> Control:
        """A control that stages an action if more is then asked, and otherwise plays it."""
        after = self.seen.preview([action]).after
        # Only the question, since a whole view costs several times as much.
        if after and is_unfinished({"asking": question(cast(CraftState, after.sample(0)))}):
            return self.stage(hint, action, badge=badge)
        return self.play(hint, action, badge=badge)


def pick(space: str, among: Sized) -> Selection:
    """The action that picks a space. The engine makes a pick that has one option by itself."""
    return (f"pick {space}",) if len(among) > 1 else ()
