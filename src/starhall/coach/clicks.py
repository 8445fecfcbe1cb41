"""Finds what to click on the board in order to begin a line."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from starhall.draw.board import Names, board_for
from starhall.draw.draft import staged_in
from starhall.draw.prompt import Control, Prompt, Selection
from starhall.engine.perspective import Perspective

MOST_PROMPTS = 60


@dataclass(frozen=True)
class Click:
    """A spot of the board by its name, or a button of the prompt by its label."""

    on: Literal["spot", "buttons", "choices"]
    name: str


class ClickFinder:
    """Clicks through one position's prompts as a player would."""

    def __init__(self, seen: Perspective, names: Names) -> None:
        self._seen = seen
        self._names = names
        self._prompts: dict[Selection, Prompt] = {}

    def clicks(self, actions: Sequence[str], step: int) -> list[Click]:
        """The fewest clicks that begin a line, whose first `step` actions belong together.

        Where no gesture fits, such as a payment that the board makes in its own way, those that
        come nearest.
        """
        first, wanted = Counter(actions[:step]), Counter(actions)
        queue: deque[tuple[Selection, list[Click]]] = deque([((), [])])
        met: set[Selection] = {()}
        nearest: tuple[int, list[Click]] = (0, [])
        for _ in range(MOST_PROMPTS):
            if not queue:
                break
            selection, path = queue.popleft()
            for click, control in self._controls(selection):
                begun = staged_in(control.select) or control.actions
                shared = _shared(begun, actions)
                in_order = bool(control.actions) and shared == len(control.actions)
                if in_order or first <= Counter(control.actions) <= wanted:
                    return [*path, click]
                if shared > nearest[0]:
                    nearest = (shared, [*path, click])
                if not control.actions and control.select not in met and shared == len(begun):
                    met.add(control.select)
                    further = shared > len(staged_in(selection))
                    (queue.appendleft if further else queue.append)(
                        (control.select, [*path, click])
                    )
        return nearest[1]

    def _controls(self, selection: Selection) -> Iterator[tuple[Click, Control]]:
        if selection not in self._prompts:
            board = board_for(self._seen.game)
            self._prompts[selection] = board.prompt(self._seen, self._names, selection)
        prompt = self._prompts[selection]
        for name, control in prompt.spots.items():
            yield Click("spot", name), control
        for button in prompt.buttons:
            yield Click("buttons", button.label), button.control
        for button in prompt.choices:
            yield Click("choices", button.label), button.control


def _shared(some: Sequence[str], others: Sequence[str]) -> int:
    pairs = list(zip(some, others, strict=False))
    return next((at for at, (one, other) in enumerate(pairs) if one != other), len(pairs))
