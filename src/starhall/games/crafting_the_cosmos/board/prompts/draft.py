"""A prompt in the making."""

from collections.abc import Sized
from functools import cached_property
from pathlib import Path
from typing import cast

from starhall.draw.draft import STAGED, PromptDraft
from starhall.draw.prompt import Control, Selection
from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.board.prompts.outlook import Outlook
from starhall.games.crafting_the_cosmos.rules.names import place
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.view import View
from starhall.games.crafting_the_cosmos.view.asking import Asking, Crafting, question
from starhall.locale import _

PARTS = (
    *("place-star", "place-life", "place-nebula", "supernova", "stabilise", "move", "move-to"),
    *("recolour", "recolour-to", "complete", "discharge", "pay"),
)
"""The decisions that complete an action already begun."""


def is_unfinished(asking: Asking | None) -> bool:
    """Whether a craft action has been begun, and can still be called off."""
    return asking is not None and asking["kind"] in PARTS


class Draft(PromptDraft[View, CraftState]):
    """A draft with the open question and the acting player at hand."""

    templates = Path(__file__).parents[1] / "templates"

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
        self.limits = labels.limits(self.player)
        self.galaxy = self.player["galaxy"]
        self._asked: dict[Selection, Asking | None] = {}

    @cached_property
    def outlook(self) -> Outlook:
        """Where every plan starts, so that they share their steps."""
        return Outlook(self.seen, self.seat)

    @property
    def crafting(self) -> Crafting:
        """The open question, in the craft phase."""
        assert self.asking["kind"] == "craft"
        return self.asking

    def own(self, name: str) -> str:
        """The spot for one of the acting seat's places."""
        return place(self.seat, name)

    def nebula_in(self, hexagon: str) -> str:
        """The name of one of the acting seat's nebulae."""
        return self.labels.nebula(self.galaxy["nebulae"][hexagon]["id"])

    def asked_after(self, *actions: str) -> Asking | None:
        """The question that these actions lead to, if they show nothing new to the same seat."""
        if actions not in self._asked:
            self._asked[actions] = self._question(actions)
        return self._asked[actions]

    def _question(self, actions: Selection) -> Asking | None:
        after = self.preview(*actions).after
        # Only the question, since a whole view costs several times as much.
        state = cast(CraftState, after.sample(0)) if after else None
        return question(state, self.seat) if state and state.current_seat == self.seat else None

    def begin(self, hint: str, *actions: str, badge: str = "", marks: Selection = ()) -> Control:
        """A control that stages actions if more is then asked, and otherwise plays them."""
        if not is_unfinished(self.asked_after(*actions)):
            return self.play(hint, *actions, badge=badge, marks=marks)
        staged = tuple(STAGED + each for each in (*self.staged, *actions))
        return Control(hint, select=staged, badge=badge, marks=marks)

    def focus(self, spot: str) -> None:
        """Put out all else, and show this spot as picked. A click on it puts it back."""
        self.spots, self.why_not = {spot: Control(_("Put it back"))}, {}
        self.selected.append(spot)


def pick(space: str, among: Sized) -> Selection:
    """The action that picks a space. The engine makes a pick that has one option by itself."""
    return (f"pick {space}",) if len(among) > 1 else ()
