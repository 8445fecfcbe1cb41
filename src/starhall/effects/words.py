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
    `text` is a message and `icons` a row of tokens, both over the arguments, and `{n:card|cards}`
    picks a form by number. A subclass sets these three, or an instance is given them.
    """

    pattern: str = ""
    text: str = ""
    icons: str = ""
    lead: str = ""
    """A verb that it shares with other words, such as `gain {things}`. Its text is then a noun."""

    def __init__(self, pattern: str = "", text: str = "", icons: str = "") -> None:
        if pattern:
            self.pattern = pattern
            self.text = text
            self.icons = icons
        self.code = -1
        """Its place among the vocabulary's words of its role, which the vocabulary fills in."""

    def text_for(self, args: Args) -> str:
        """The text. Override it where the wording depends on the arguments."""
        return declared(self, "text")

    def icons_for(self, args: Args) -> str:
        """The icons, likewise."""
        return declared(self, "icons") or declared(self, "pattern").split()[0]


def declared(word: Word, name: str) -> str:
    """Compiled attribute access would miss what an uncompiled subclass sets in its class body."""
    return str(getattr(word, name))


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb(Word, Generic[S]):
    """Something that an effect does. `source` is the game's number for what has the effect."""

    scales: bool = False
    """Whether it is done once for a whole `repeat` or `per`, and told how many `times` over.

    Its text then has the argument `n` multiplied.
    """

    def perform(self, state: S, seat: int, args: Args, times: int, source: int) -> None:
        """Do it, or push its steps."""
        raise NotImplementedError

    def can_perform(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether it is worth offering. `perform` must cope even when it is not."""
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Cost(Word, Generic[S]):
    """What follows `pay`. Costs that draw on one stock are added up by `EffectState.can_pay`.

    A cost that is a deed, such as "trash a card", sets `lead` to nothing.
    """

    lead: str = "pay {things}"

    def can_pay(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether the seat can afford it."""
        raise NotImplementedError

    def pay(self, state: S, seat: int, args: Args, source: int) -> None:
        """Take it, or push the steps that do."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Count(Word, Generic[S]):
    """A number on the table, for `per` and for tests. Its text may use `{count:star|stars}`."""

    test: str = ""
    """How a test of it reads, where "you have {amount}" and its text will not do."""

    def test_for(self, args: Args) -> str:
        """The test. Override it where the wording depends on the arguments."""
        return declared(self, "test")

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
    """What follows `when`. The rules keep an instance, and pass it to `EffectState.fire`.

    Its text follows "when", unless it has a place for `{effect}` and so is the whole sentence.
    """


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Word):
    """What follows `always`. The rules look for it among `EffectState.modifiers`."""
