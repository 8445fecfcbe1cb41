"""Keeps a table on its lesson's script. All that a table stores of it is `row.lesson`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from starhall.draw.prompt import Prompt, Selection
from starhall.table.errors import Conflict
from starhall.table.play.lesson import LEARNER, Beat, Lesson, lesson_for
from starhall.table.play.pointing import pointer
from starhall.table.play.scene import Scene
from starhall.table.storage.rows import TableRow

OFF_SCRIPT = "The lesson plays another move here. Follow its pointer, or leave the lesson."


@dataclass(frozen=True)
class Guide:
    """A lesson, and the beat at which a table stands in it."""

    lesson: Lesson
    at: int

    @property
    def beat(self) -> Beat:
        """What comes next."""
        return self.lesson.beats[self.at]

    def follow(self, actions: Sequence[str]) -> tuple[int, list[str]]:
        """The beat that a gesture leads to, and its outcomes. Any other gesture is refused."""
        played = self.lesson.ahead(self.at)[: len(actions)]
        if self.beat.action is None or self.lesson.actions(played) != tuple(actions):
            raise Conflict(OFF_SCRIPT)
        chance = [name for number in played for name in self.lesson.beats[number].chance]
        return played[-1] + 1, chance

    def undo(self, count: int) -> int:
        """The beat before the last `count` actions."""
        earlier = self.lesson.beats[: self.at]
        return [at for at, beat in enumerate(earlier) if beat.action is not None][-count]

    def onward(self) -> int | None:
        """The beat after a page has been read. None when the lesson is over."""
        if self.beat.action is not None:
            raise Conflict("This step ends when its move is played.")
        return self.at + 1 if self.at + 1 < len(self.lesson.beats) else None

    def back(self) -> int | None:
        """The page before, unless a move lies between."""
        return self.at - 1 if self.at and self.lesson.beats[self.at - 1].action is None else None

    def show(self, prompt: Prompt, selection: Selection) -> tuple[Prompt, dict[str, Any]]:
        """The learner's prompt with only the lesson's spot left lit, and the lesson's panel."""
        beat, found = self.beat, None
        if beat.action is None:
            prompt = Prompt(beat.page.title)
        elif beat.seat == LEARNER and (found := pointer(self.lesson, self.at, selection)):
            lit = {name: each for name, each in prompt.spots.items() if name == found.which}
            others = dict.fromkeys(sorted(prompt.spots.keys() - lit.keys()), OFF_SCRIPT)
            prompt = replace(prompt, spots=lit, why_not=prompt.why_not | others)
        return prompt, vars(beat.page) | {
            "beat": self.at,
            "pages": self.lesson.pages,
            "reading": beat.action is None,
            "back": self.back() is not None,
            "pointer": found and [found.among, found.which],
            "refusal": OFF_SCRIPT,
        }


def guide_for(row: TableRow, scene: Scene) -> Guide | None:
    """The guide of a table that is on its script.

    A table plays on freely once a bot has the learner's seat, or if a later release's lesson no
    longer leads to its position.
    """
    if row.lesson is None or row.result or row.seats[LEARNER].bot:
        return None
    lesson = lesson_for(row.game)
    if lesson is None or row.lesson >= len(lesson.beats):
        return None
    here, expected = scene.seen(LEARNER), lesson.beats[row.lesson].seen
    fits = here.game.setup.pack == lesson.game.setup.pack and here.view == expected.view
    return Guide(lesson, row.lesson) if fits else None
