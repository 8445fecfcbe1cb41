"""A prompt in the making."""

from collections.abc import Sized
from functools import cached_property
from pathlib import Path
from typing import cast

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Control, Selection
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.rules.names import place
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.view import Asking, Crafting, View, question

TEMPLATES = Path(__file__).parents[1] / "templates"
PARTS = (
    *("place-star", "place-life", "place-nebula", "supernova", "stabilise", "move", "move-to"),
    *("recolour", "recolour-to", "complete", "discharge", "pay"),
)
"""The decisions that complete an action already begun."""


def is_unfinished(asking: Asking | None) -> bool:
    """Whether a craft action has been begun, and can still be called off."""
    return asking is not None and asking["kind"] in PARTS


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
        self.asking = self.view["asking"]
        self.player = self.view["players"][self.seat]
        self.galaxy = self.player["galaxy"]

    @cached_property
    def state(self) -> CraftState:
        """A position that fits the view, to put questions to the rules."""
        return cast(CraftState, self.seen.sample(0))

    @property
    def crafting(self) -> Crafting:
        """The open question, in the craft phase."""
        assert self.asking["kind"] == "craft"
        return self.asking

    def own(self, name: str) -> str:
        """The spot for one of the acting seat's places."""
        return place(self.seat, name)

    def begin(self, hint: str, action: str, badge: str = "") -> Control:
        """A control that stages an action if more is then asked, and otherwise plays it."""
        after = self.preview(action).after
        # Only the question, since a whole view costs several times as much.
        if after and is_unfinished(question(cast(CraftState, after.sample(0)))):
            return self.stage(hint, action, badge=badge)
        return self.play(hint, action, badge=badge)


def pick(space: str, among: Sized) -> Selection:
    """The action that picks a space. The engine makes a pick that has one option by itself."""
    return (f"pick {space}",) if len(among) > 1 else ()
