"""Finds the control to click next. A lesson names only actions, so a board may change freely."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from starhall.draw.board import board_for
from starhall.draw.draft import STAGED
from starhall.draw.prompt import Control, Prompt, Selection
from starhall.table.play.lesson import Lesson

MOST_PROMPTS = 120


@dataclass(frozen=True)
class Pointer:
    """A spot by its name, or a button or choice by its position."""

    among: Literal["spots", "buttons", "choices"]
    which: str | int
    control: Control


@lru_cache(maxsize=1024)
def pointer(lesson: Lesson, at: int, selection: Selection) -> Pointer | None:
    """The first of the fewest clicks that play the lesson's next actions.

    It prefers a gesture that does the most without running on into the next step.
    """
    beat, board = lesson.beats[at], board_for(lesson.game)
    ahead = lesson.ahead(at)
    wanted = lesson.actions(ahead)
    in_step = sum(lesson.beats[number].page is beat.page for number in ahead)
    names = [""] * lesson.game.num_seats
    first_clicks: dict[Selection, Pointer | None] = {selection: None}
    level, overrun = [selection], None
    while level:
        gestures, deeper = [], []
        for words in level:
            for each in _pointers(board.prompt(beat.seen, names, words)):
                actions, chosen = each.control.actions, each.control.select
                first = first_clicks[words] or each
                if actions and actions == wanted[: len(actions)]:
                    if len(actions) <= in_step:
                        gestures.append((len(actions), first))
                    overrun = overrun or first
                elif not actions and chosen not in first_clicks:
                    staged = tuple(w.removeprefix(STAGED) for w in chosen if w.startswith(STAGED))
                    if staged == wanted[: len(staged)] and len(first_clicks) < MOST_PROMPTS:
                        first_clicks[chosen] = first
                        deeper.append(chosen)
        if gestures:
            return max(gestures, key=lambda found: found[0])[1]
        level = deeper
    return overrun


def _pointers(prompt: Prompt) -> Iterator[Pointer]:
    for name, control in prompt.spots.items():
        yield Pointer("spots", name, control)
    for at, button in enumerate(prompt.choices):
        yield Pointer("choices", at, button.control)
    for at, button in enumerate(prompt.buttons):
        yield Pointer("buttons", at, button.control)
