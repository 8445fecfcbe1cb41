"""A prompt in the making."""

from collections.abc import Iterable
from pathlib import Path
from typing import cast

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Control, Selection
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import descriptions, questions
from starhall.games.cosmos.board.labels import Labels
from starhall.games.cosmos.board.prompts import outcomes
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.view import View
from starhall.games.cosmos.view.asking import Asking, question
from starhall.locale import sentences

PARTS = (
    "pay",
    "nudge-to",
    "transpose-with",
    "trade-for",
    "trade-away",
    "swap-away",
    "swap-for",
    "search-deck",
    "search-card",
)
"""Decisions that complete an action already begun, which can be called off until they are made."""


def asked_of(seen: Perspective[View]) -> Asking:
    """The question of a previewed position. A whole view would cost many times as much."""
    asking = question(cast(System, seen.sample(0)), seen.seat)
    assert asking is not None
    return asking


def step_of(seen: Perspective[View] | None) -> str:
    """What a previewed position asks of the same seat, if anything."""
    return asked_of(seen)["step"] if seen and seen.legal_actions() else ""


class Draft(PromptDraft[View, System]):
    """A draft with the open question at hand. `shown` is the view that the board is drawn from."""

    templates = Path(__file__).parents[1] / "templates"

    def __init__(
        self,
        labels: Labels,
        shown: View,
        seen: Perspective[View],
        names: Names,
        staged: Selection,
        picked: Selection,
    ) -> None:
        super().__init__(seen, names, staged, picked)
        self.labels = labels
        self.shown = shown
        self.asking = questions.asking_of(self.view)
        self.step = self.asking["step"]
        self.player = self.view["players"][self.seat]
        self.text = questions.question(labels, seen, names)
        self.area = questions.STEPS[self.step].area

    def describe(self, action: str) -> str:
        """What a legal action does."""
        return descriptions.describe(self.labels, self.seen, action, self.names)

    def act(
        self,
        *actions: str,
        hint: str = "",
        badge: str = "",
        marks: Iterable[str] = (),
        foretell: bool = True,
    ) -> Control:
        """A control that stages an action if more parts follow, and otherwise plays it.

        Its hint goes on to say what would come of it, and it warns of points lost to a filter.
        """
        preview, hint = self.preview(*actions), hint or self.describe(actions[0])
        if len(actions) == 1 and step_of(preview.after) in PARTS:
            return self.stage(hint, actions[0], badge=badge)
        if foretell:
            hint = sentences(hint, outcomes.outcome(self.labels, preview.events, self.seat))
        warning = outcomes.waste(preview.events, self.seat)
        return self.play(hint, *actions, warning=warning, badge=badge, marks=tuple(marks))

    def plain(self, action: str, marks: Iterable[str] = (), badge: str = "") -> Control:
        """A control for an action whose description says it all."""
        return self.act(action, marks=marks, badge=badge, foretell=False)
