"""What a word of the notation is. One class, or one instance, says all there is to say about it."""

from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from starhall.engine.state import State

S = TypeVar("S", bound=State)

Args = list[int]
"""A word's arguments in the order of its pattern: a number, or a position within its kind."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Word:
    """How a word is written and how it reads.

    `pattern` is how it is written: `gain {resource} {n=1}`, or `swap {old:star} {new:star=any}`.
    `text` and `icons` are format strings over the arguments, and `{n:card|cards}` picks a form by
    number. A subclass sets these three, or an instance is given them.
    """

    pattern: str = ""
    text: str = ""
    icons: str = ""

    def __init__(self, pattern: str = "", text: str = "", icons: str = "") -> None:
        if pattern:
            self.pattern = pattern
            self.text = text
            self.icons = icons
        self.code = -1
        """Its place among the vocabulary's words of its role, which the vocabulary fills in."""

    def text_for(self, args: Args) -> str:
        """The text. Override it where the wording depends on the arguments."""
        return _declared(self, "text")

    def icons_for(self, args: Args) -> str:
        """The icons, likewise."""
        return _declared(self, "icons") or _declared(self, "pattern").split()[0]


def _declared(word: Word, name: str) -> str:
    """Compiled attribute access would miss what an uncompiled subclass sets in its class body."""
    return str(getattr(word, name))


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb(Word, Generic[S]):
    """Something that an effect does. `source` is the game's number for what has the effect."""

    scales: bool = False
    """Whether it is done once for a whole `repeat` or `per`, and told how many `times` over."""

    def perform(self, state: S, seat: int, args: Args, times: int, source: int) -> None:
        """Do it, or push its steps."""
        raise NotImplementedError

    def can_perform(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether it is worth offering. `perform` must cope even when it is not."""
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Cost(Word, Generic[S]):
    """What follows `pay`. Costs that draw on one stock are added up by `EffectState.can_pay`."""

    def can_pay(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether the seat can afford it."""
        raise NotImplementedError

    def pay(self, state: S, seat: int, args: Args, source: int) -> None:
        """Take it, or push the steps that do."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Count(Word, Generic[S]):
    """A number on the table, for `per` and for tests. Its text may use `{count:star|stars}`."""

    def count(self, state: S, seat: int, args: Args, source: int) -> int:
        """Its value now."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Word, Generic[S]):
    """What may follow `if`."""

    def holds(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether it is true now."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Trigger(Word):
    """What follows `when`. The rules keep an instance, and pass it to `EffectState.fire`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Word):
    """What follows `always`. The rules look for it among `EffectState.modifiers`."""
