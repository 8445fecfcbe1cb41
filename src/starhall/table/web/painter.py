"""Turns scenes into frames for the page's script: only the regions whose slice has changed."""

from itertools import zip_longest
from pathlib import Path
from typing import Any

from starhall.draw.board import Names, Region
from starhall.draw.prompt import Button, Control, Prompt, Selection
from starhall.draw.reuse import Memory
from starhall.draw.templates import render
from starhall.engine.events import TURN
from starhall.table.play.log import Sent
from starhall.table.play.scene import Scene

TEMPLATES = Path(__file__).parent.parent / "templates"


class Painter:
    """Remembers what one page shows."""

    def __init__(self) -> None:
        self._regions: list[Region] = []
        self._seat: int | None = None
        self._memory = Memory()
        self._panels: dict[str, dict[str, Any]] = {}

    def regions(self, scene: Scene, seat: int | None) -> dict[str, str]:
        """The HTML of each region that the page does not yet show like this."""
        if seat != self._seat:
            self._seat, self._memory = seat, Memory()
        shown, self._regions = self._regions, scene.regions(seat, self._memory)
        if shown is self._regions:
            return {}
        return {
            new.name: scene.draw(new)
            for new, old in zip_longest(self._regions, shown)
            if old is None or new.slice != old.slice or new.template != old.template
        }

    def prompt(self, scene: Scene, seat: int | None, names: Names, selection: Selection) -> Prompt:
        """A seat's prompt, which may use what was worked out for its regions."""
        memory = self._memory if seat == self._seat else Memory()
        return memory.run(scene.board.prompt, scene.seen(seat), names, selection)

    def frame(self, scene: Scene, seat: int | None, lines: list[Sent]) -> dict[str, Any]:
        """A frame as `seat` sees it, with its lines of the log."""
        events = scene.events(seat)
        moving = [event for event in events if event.origin or event.target]
        return {
            "regions": self.regions(scene, seat),
            "lines": lines,
            "flights": [[event.origin, event.target, event.seat] for event in moving],
            "opens_turn": any(event.kind == TURN for event in events),
        }

    def panels(self, wanted: dict[str, dict[str, Any]]) -> dict[str, str]:
        """The same for the table's own panels, each of which has a template of its name."""
        changed = {name: part for name, part in wanted.items() if self._panels.get(name) != part}
        self._panels.update(changed)
        return {name: render(TEMPLATES, f"panels/{name}.html", changed[name]) for name in changed}


def prompt_data(prompt: Prompt) -> dict[str, Any]:
    """A prompt for the script."""
    return {
        "text": prompt.text,
        "buttons": [_button(each) for each in prompt.buttons],
        "choices": [_button(each) for each in prompt.choices],
        "spots": {name: _control(each) for name, each in prompt.spots.items()},
        "selected": prompt.selected,
        "why_not": prompt.why_not,
        "area": prompt.area,
    }


def _button(button: Button) -> dict[str, Any]:
    return vars(button) | {"control": _control(button.control)}


def _control(control: Control) -> dict[str, Any]:
    return {name: value for name, value in vars(control).items() if value}
