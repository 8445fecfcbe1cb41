"""A prompt in the making."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import cast

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft, picture
from starhall.draw.prompt import Button, Control, Selection
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import terminal, wording
from starhall.games.cosmos.board.labels import Labels
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.view import View

TEMPLATES = Path(__file__).parents[1] / "templates"
PARTS = (
    "pay",
    "nudge-to",
    "trade-for",
    "trade-away",
    "swap-away",
    "swap-for",
    "search-deck",
    "search-card",
)
"""Decisions that complete an action already begun, which can be called off until they are made."""


def step_of(seen: Perspective[View] | None) -> str:
    """What a previewed position asks of the same seat, if anything."""
    return wording.asking_of(seen.view)["step"] if seen and seen.legal_actions() else ""


class Draft(PromptDraft[View]):
    """A draft with the open question at hand. `shown` is the view that the board is drawn from."""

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
        self.asking = wording.asking_of(self.view)
        self.step: str = self.asking["step"]
        self.player = self.view["players"][self.seat]
        self.text = wording.question(labels, self.view, names)

    @cached_property
    def state(self) -> System:
        """A state that fits the view, for questions to the rules."""
        return cast(System, self.seen.sample(0))

    def describe(self, action: str) -> str:
        """What a legal action does."""
        return terminal.describe(self.labels, self.view, action, self.names)

    def act(
        self,
        hint: str,
        *actions: str,
        badge: str = "",
        marks: Iterable[str] = (),
        picked: Iterable[str] = (),
        foretell: bool = True,
    ) -> Control:
        """A control that stages an action if more parts follow, and otherwise plays it.

        Its hint goes on to say what would come of it, and it warns of points lost to a filter.
        """
        preview = self.preview(*actions)
        if len(actions) == 1 and step_of(preview.after) in PARTS:
            return self.stage(hint, actions[0], picked, badge)
        if foretell and (outcome := wording.outcome(self.labels, preview.events, self.seat)):
            hint = f"{hint.removesuffix('.')}. You {outcome}"
        warning = wording.waste(preview.events, self.seat)
        return self.play(hint, *actions, warning=warning, badge=badge, marks=tuple(marks))

    def plain(self, action: str, marks: Iterable[str] = ()) -> Control:
        """A control for an action whose description says it all."""
        return self.act(self.describe(action), action, marks=marks, foretell=False)

    def choice(self, label: str, control: Control, art: str = "") -> None:
        """Add to the tray of choices."""
        self.choices.append(
            Button(label, control, picture=picture(TEMPLATES, name=art) if art else "")
        )
