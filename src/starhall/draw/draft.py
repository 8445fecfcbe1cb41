"""A prompt in the making.

A gesture may take several engine decisions. Its first ones are *staged* in the selection, and the
prompt is made for the position that they would lead to, so nothing is paid before the last click.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic, cast

from typing_extensions import TypeVar

from starhall.draw.prompt import Button, Control, Prompt, Selection
from starhall.draw.readers import Names, for_reader, who
from starhall.draw.templates import render
from starhall.engine.perspective import Perspective, Preview
from starhall.engine.state import State
from starhall.engine.views import V
from starhall.locale import _, language

S = TypeVar("S", bound=State, default=State)

STAGED = "do:"
"""Starts a word of the selection that is an action: chosen, but played only with what follows."""


def picture(templates: Path, **values: Hashable) -> str:
    """Markup for a button, from the `picture.html` among a board's templates."""
    return _picture(templates, language(), **values)


@lru_cache(maxsize=1024)
def _picture(templates: Path, _language: str, /, **values: Hashable) -> str:
    return render(templates, "picture.html", values)


def staged_in(selection: Selection) -> Selection:
    """The actions that a selection has staged."""
    return tuple(word.removeprefix(STAGED) for word in selection if word.startswith(STAGED))


def follow(
    seen: Perspective[V], selection: Selection, unfinished: Callable[[V], bool]
) -> tuple[Perspective[V], Selection]:
    """The position after the staged actions that still fit, and those actions.

    An action fits if it shows nothing new and leads to a view in which the gesture is `unfinished`.
    """
    staged: Selection = ()
    for action in staged_in(selection):
        after = seen.preview([action]).after if action in seen.legal_names() else None
        if after is None or not unfinished(after.view):
            break
        seen, staged = after, (*staged, action)
    return seen, staged


def waiting(view: Mapping[str, Any], names: Names, message: str) -> Prompt:
    """The prompt for an onlooker, from a message such as `{name} is assigning dice.`"""
    return Prompt(who(names, view["acting"]).says(message))


class PromptDraft(Generic[V, S]):
    """The position after any staged actions, and the controls collected for it so far."""

    templates: ClassVar[Path]
    """The board's templates, for pictures."""

    def __init__(
        self, seen: Perspective[V], names: Names, staged: Selection, picked: Selection
    ) -> None:
        self.seen = seen
        self.names = for_reader(names, seen.seat)
        self.view = seen.view
        self.legal = seen.legal_names()
        self.seat: int = self.view["acting"]
        self.staged = staged
        self.picked = picked
        self.text = ""
        self.area = ""
        self.buttons: list[Button] = []
        self.choices: list[Button] = []
        self.spots: dict[str, Control] = {}
        self.selected: list[str] = []
        self.why_not: dict[str, str] = {}
        self._previews: dict[Selection, Preview[V]] = {}

    @cached_property
    def state(self) -> S:
        """A position that fits the view, for questions to the rules."""
        return cast("S", self.seen.sample(0))

    def preview(self, *actions: str) -> Preview[V]:
        """What these actions would do, worked out once."""
        if actions not in self._previews:
            self._previews[actions] = self.seen.preview(actions)
        return self._previews[actions]

    def chosen(self, kind: str) -> str:
        """What the picked word `KIND:WHAT` names, or nothing."""
        prefix = f"{kind}:"
        return next((word[len(prefix) :] for word in self.picked if word.startswith(prefix)), "")

    def arguments(self, verb: str) -> list[str]:
        """What follows the verb in each of its legal actions."""
        return [name.partition(" ")[2] for name in self.legal if name.startswith(f"{verb} ")]

    def offered(self, verb: str) -> dict[str, str]:
        """The legal actions of a verb, by what follows it."""
        return {argument: f"{verb} {argument}" for argument in self.arguments(verb)}

    def play(
        self, hint: str, *actions: str, warning: str = "", badge: str = "", marks: Selection = ()
    ) -> Control:
        """A control that plays the staged actions and then these."""
        return Control(hint, self.staged + actions, warning=warning, badge=badge, marks=marks)

    def stage(self, hint: str, action: str, picked: Iterable[str] = (), badge: str = "") -> Control:
        """A control that begins an action of several parts, which can still be called off."""
        staged = [STAGED + each for each in (*self.staged, action)]
        return Control(hint, select=(*staged, *sorted(picked)), badge=badge)

    def select(self, hint: str, picked: Iterable[str]) -> Control:
        """A control that changes what is picked, and keeps what is staged."""
        return Control(hint, select=(*(STAGED + each for each in self.staged), *sorted(picked)))

    def toggle(self, hint: str, spot: str, picked: Iterable[str]) -> Control:
        """A control that picks a spot, or puts it back."""
        now = set(picked)
        return self.select(_("Put it back") if spot in now else hint, now ^ {spot})

    def button(self, label: str, control: Control, primary: bool = False) -> None:
        """Add a button to the prompt bar."""
        self.buttons.append(Button(label, control, primary))

    def last_button(self, label: str, control: Control, primary: bool = False) -> None:
        """Add a button that gives something up for good."""
        self.buttons.append(Button(label, control, primary, final=True))

    def picture(self, **values: Hashable) -> str:
        """Markup for a button, from the board's `picture.html`."""
        return picture(self.templates, **values)

    def add_choice(self, label: str, control: Control, **pictured: Hashable) -> None:
        """Add to the tray of choices, with a picture if there are values for one."""
        art = self.picture(**pictured) if pictured else ""
        self.choices.append(Button(label, control, picture=art))

    def cancel(self, label: str = "") -> None:
        """Add a button that drops the whole selection."""
        self.button(label or _("Cancel"), Control(_("Go back without doing anything")))

    def done(self) -> Prompt:
        """The finished prompt."""
        why_not = {spot: why for spot, why in self.why_not.items() if spot not in self.spots}
        selected = tuple(self.selected)
        return Prompt(
            self.text, self.buttons, self.choices, self.spots, selected, why_not, self.area
        )
