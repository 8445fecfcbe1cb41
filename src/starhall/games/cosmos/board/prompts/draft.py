"""A prompt in the making."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Button, Control, Selection
from starhall.draw.templates import render
from starhall.engine.perspective import Perspective, Preview
from starhall.engine.views import View
from starhall.games.cosmos.board import terminal, wording
from starhall.games.cosmos.board.labels import Facts, Labels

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


@lru_cache(maxsize=32)
def picture(name: str) -> str:
    """A token or an icon, as markup for a button."""
    return render(TEMPLATES, "picture.html", {"name": name})


def step_of(seen: Perspective | None) -> str:
    """What a previewed position asks of the same seat, if anything."""
    return seen.view["asking"]["step"] if seen is not None and seen.legal_actions() else ""


class Draft(PromptDraft):
    """A draft with the open question at hand. `shown` is the view that the board is drawn from."""

    def __init__(
        self,
        labels: Labels,
        shown: View,
        seen: Perspective,
        names: Names,
        staged: Selection,
        picked: Selection,
    ) -> None:
        super().__init__(seen, names, staged, picked)
        self.labels = labels
        self.shown = shown
        self.asking: Facts = self.view["asking"]
        self.step: str = self.asking["step"]
        self.player: Facts = self.view["players"][self.seat]
        self.text = wording.question(labels, self.view, names)
        self._previews: dict[Selection, Preview] = {}

    def preview(self, *actions: str) -> Preview:
        """What these actions would do, worked out once."""
        if actions not in self._previews:
            self._previews[actions] = self.seen.preview(actions)
        return self._previews[actions]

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
        self.choices.append(Button(label, control, picture=picture(art) if art else ""))
