"""The coach's choices in the terminal."""

import textwrap

from starhall.cli.console import one_line, say
from starhall.coach.hints import Hint, hint
from starhall.coach.telling import Choice
from starhall.draw.board import Names, Odds
from starhall.draw.terminal import WIDTH
from starhall.engine.errors import IllegalAction
from starhall.engine.perspective import Perspective
from starhall.locale import N_, _, percent, sentences

ROUGH = N_("The coach is not trained for this pack and mode, so its figures are only rough.")


class Hints:
    """Keeps the last hint, so that a choice can be played by its number."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._last: tuple[Perspective, Hint] | None = None

    def show(self, seen: Perspective) -> None:
        """Print the best choices for a decision."""
        found = self._shown(seen) or hint(seen, self._names)
        self._last = (seen, found)
        if found.rough:
            say(_(ROUGH), "yellow")
        for number, choice in enumerate(found.choices, start=1):
            title = _("Hint {n}, about as good", n=number) if choice.as_good else ""
            print_choice(title or _("Hint {n}", n=number), choice, rough=found.rough)
        if found.odds:
            wrapped("  " + _("Odds as it stands: {odds}", odds=_odds(found.odds)))
        say(_("Type `hint 1` to play the first."))

    def actions(self, seen: Perspective, number: str) -> list[str]:
        """The actions of a choice that has been shown for this decision."""
        found = self._shown(seen)
        if found is None:
            raise IllegalAction(_("Type `hint` first, to see the choices."))
        numbered = {str(at): choice for at, choice in enumerate(found.choices, start=1)}
        if number not in numbered:
            raise IllegalAction(_("The hints run from 1 to {last}.", last=len(numbered)))
        return numbered[number].actions

    def _shown(self, seen: Perspective) -> Hint | None:
        return self._last[1] if self._last and self._last[0] is seen else None


def print_choice(title: str, choice: Choice, *, rough: bool) -> None:
    """A choice with its chance, and what would follow."""
    chance = _roughly(choice.chance) if rough else percent(choice.chance, 1)
    head = _("{title}, {chance} to win: {text}", title=title, chance=chance, text=choice.text)
    wrapped(f"  {head}")
    details = {
        N_("Then: {text}"): sentences(*choice.then),
        N_("Outcome: {text}"): sentences(*choice.leads_to),
        N_("Odds: {text}"): _odds(choice.odds),
        N_("Points expected: {text}"): choice.points,
    }
    for message, text in details.items():
        if text:
            wrapped("    " + _(message, text=text))


def wrapped(text: str) -> None:
    """Print a long line, continued under an indent."""
    say(textwrap.fill(one_line(text), WIDTH, subsequent_indent=" " * 6))


def _roughly(chance: float) -> str:
    """To the nearest 5%, but never none or all."""
    return _("about {chance}", chance=percent(min(max(round(chance * 20), 1), 19) / 20))


def _odds(odds: list[Odds]) -> str:
    said = (_("{what}, {chance}.", what=o.what, chance=percent(o.chance, 1)) for o in odds)
    return sentences(*said)
