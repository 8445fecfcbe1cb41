"""Keeps a table on its lesson's script. All that a table stores of it is `row.lesson`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from starhall.draw.board import board_for
from starhall.draw.draft import staged_in
from starhall.draw.prompt import Control, Prompt, Selection
from starhall.engine.errors import IllegalAction
from starhall.engine.state import State
from starhall.locale import N_, _
from starhall.locale.messages import named
from starhall.records.match import Match
from starhall.table.errors import Conflict
from starhall.table.play.lesson import Lesson, Page, lesson_with
from starhall.table.play.pointing import pointer
from starhall.table.play.routes import LEARNER, Route, from_pool, key_of, played
from starhall.table.storage.rows import TableRow

OFF_SCRIPT = N_("That is not what this step asks for. Follow the arrow, or leave the lesson.")
RIVAL = "easy"
"""The level of the other seats, which also has the learner's moves when the lesson skips ahead."""


@dataclass(frozen=True)
class Guide:
    """A lesson, the step at which a table stands in it, and the table's position."""

    lesson: Lesson
    at: int
    state: State

    @property
    def page(self) -> Page:
        """The step."""
        return self.lesson.pages[self.at]

    @property
    def route(self) -> Route:
        """A way to the step's end."""
        return self.page.routes[key_of(self.state)]

    def follow(self, actions: Sequence[str]) -> tuple[int, list[str]]:
        """The step that a gesture leads to, and its outcomes. One that strays is refused."""
        if (found := self._after(actions)) is None:
            raise Conflict(_(OFF_SCRIPT))
        return found

    def _after(self, actions: Sequence[str]) -> tuple[int, list[str]] | None:
        if not self.page.step.play:
            return None
        pages, at, state = self.lesson.pages, self.at, self.state
        pool, chance = list(self.route.outcomes), list[str]()
        for action in actions:
            # One gesture may run on into a later step.
            while pages[at].step.is_only_read and at + 1 < len(pages):
                at += 1
                pool = list(pages[at].script.outcomes)
            if not pages[at].step.play:
                return None
            try:
                state, drawn = played(state, [action], from_pool(pool))
            except IllegalAction:
                return None
            chance += drawn
            if key_of(state) == pages[at].end:
                at += 1
                pool = list(pages[at].script.outcomes)
        return (at, chance) if key_of(state) in pages[at].routes else None

    def undone(self, state: State) -> int:
        """The step to which an undo has led."""
        for at in range(self.at, -1, -1):
            page = self.lesson.pages[at]
            if page.step.play and key_of(state) in page.routes:
                return at
        raise Conflict(_("The lesson played that move, so it cannot be undone."))

    def onward(self, match: Match) -> int | None:
        """The step after one that has been read, whose `skip` is played. None after the last."""
        if self.page.step.play:
            raise Conflict(_("This step ends when its move is played."))
        for action, drawn in zip(self.page.step.skip, self.page.draws, strict=True):
            stand_in = RIVAL if match.state.current_seat == LEARNER else None
            match.accept(match.attempt([action], chance=drawn).by(stand_in))
        return self.at + 1 if self.at + 1 < len(self.lesson.pages) else None

    def back(self) -> int | None:
        """The step before, unless a move lies between."""
        is_untouched = key_of(self.state) == key_of(self.page.start)
        was_read = self.at and self.lesson.pages[self.at - 1].step.is_only_read
        return self.at - 1 if was_read and is_untouched else None

    def show(self, prompt: Prompt, selection: Selection) -> tuple[Prompt, dict[str, Any]]:
        """The learner's prompt with only the ways to the step left lit, and the lesson's panel."""
        step, found, shut = self.page.step, None, {}
        title = named("", step.title)
        if not step.play:
            prompt = Prompt(title)
        elif self.state.current_seat == LEARNER:
            board, seen = board_for(self.lesson.game), self.state.seen_by(LEARNER)
            found = pointer(board, seen, selection, self._ahead(), self._left(), self._allows)
            lit = {name: each for name, each in prompt.spots.items() if self._allows(each)}
            others = dict.fromkeys(sorted(prompt.spots.keys() - lit.keys()), _(OFF_SCRIPT))
            for row, buttons in {"buttons": prompt.buttons, "choices": prompt.choices}.items():
                shut[row] = [
                    at for at, each in enumerate(buttons) if not self._allows(each.control)
                ]
            prompt = replace(prompt, spots=lit, why_not=prompt.why_not | others)
        return prompt, {
            "number": self.at + 1,
            "pages": len(self.lesson.pages),
            "title": title,
            "html": self.page.html,
            "rule": step.rule,
            "look": step.look,
            "onward": self._button(),
            "back": self.back() is not None,
            "pointer": found and [found.among, found.which],
            "shut": shut,
            "refusal": _(OFF_SCRIPT),
        }

    def _button(self) -> str | None:
        if self.page.step.play:
            return None
        if self.at + 1 < len(self.lesson.pages):
            return _("Jump ahead") if self.page.step.skip else _("Next")
        return _("See the result") if self.state.is_over else _("Play on")

    def _left(self) -> int:
        """How many actions the learner has still to play in this step."""
        return len(self.route.actions) - len(self.page.step.rival)

    def _ahead(self) -> Selection:
        """The learner's coming actions, until another seat has one."""
        actions = self.route.actions[: self._left()]
        for before, page in pairwise(self.lesson.pages[self.at :]):
            if before.step.rival or before.step.skip:
                break
            actions += page.step.play
        return actions

    def _allows(self, control: Control) -> bool:
        if control.actions:
            return self._after(control.actions) is not None
        staged = staged_in(control.select)
        return not staged or Counter(staged) <= Counter(self._ahead())


def guide_for(row: TableRow, match: Match) -> Guide | None:
    """The guide of a table that is on its script.

    A table plays on freely once a bot has the learner's seat, or if a later release's lesson no
    longer leads to its position.
    """
    if row.lesson is None or row.seats[LEARNER].bot:
        return None
    lesson = lesson_with(row.game, match.game.options)
    if lesson is None or row.lesson >= len(lesson.pages):
        return None
    is_same_pack = match.game.setup.pack == lesson.game.setup.pack
    fits = is_same_pack and key_of(match.state) in lesson.pages[row.lesson].routes
    return Guide(lesson, row.lesson, match.state) if fits else None
