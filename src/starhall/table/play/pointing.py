"""Finds the control to click next. A lesson names only actions, so a board may change freely."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from starhall.draw.board import Board
from starhall.draw.draft import staged_in
from starhall.draw.prompt import Control, Prompt, Selection
from starhall.engine.perspective import Perspective

MOST_PROMPTS = 120


@dataclass(frozen=True)
class Pointer:
    """A spot by its name, or a button or choice by its position."""

    among: Literal["spots", "buttons", "choices"]
    which: str | int
    control: Control


def pointer(
    board: Board,
    seen: Perspective,
    selection: Selection,
    wanted: Selection,
    in_step: int,
    allows: Callable[[Control], bool],
) -> Pointer | None:
    """The first of the fewest clicks that play the next of the `wanted` actions.

    It prefers a gesture that does the most without running on past the first `in_step` of them,
    and it goes along with a learner who has begun on another way that the lesson `allows`.
    """
    names = [""] * board.game.num_seats
    first_clicks: dict[Selection, Pointer | None] = {selection: None}
    level, otherwise = [selection], None
    while level:
        gestures, deeper = [], []
        for words in level:
            for each in _pointers(board.prompt(seen, names, words)):
                actions, chosen = each.control.actions, each.control.select
                first = first_clicks[words] or each
                if actions:
                    is_next = actions == wanted[: len(actions)]
                    if is_next or (set(actions) <= set(wanted) and allows(each.control)):
                        is_begun = bool(words) and words == selection
                        if (is_next or is_begun) and len(actions) <= in_step:
                            gestures.append(((len(actions), is_next), first))
                        otherwise = otherwise or first
                elif chosen not in first_clicks and len(first_clicks) < MOST_PROMPTS:
                    staged = staged_in(chosen)
                    if staged == wanted[: len(staged)]:
                        first_clicks[chosen] = first
                        deeper.append(chosen)
        if gestures:
            return max(gestures, key=lambda found: found[0])[1]
        level = deeper
    return otherwise


def _pointers(prompt: Prompt) -> Iterator[Pointer]:
    for name, control in prompt.spots.items():
        yield Pointer("spots", name, control)
    for at, button in enumerate(prompt.choices):
        yield Pointer("choices", at, button.control)
    for at, button in enumerate(prompt.buttons):
        yield Pointer("buttons", at, button.control)
