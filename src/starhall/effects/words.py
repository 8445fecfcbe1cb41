"""What a word of the notation is. One class, or one instance, says all there is to say about it."""

from typing import Any, Generic, TypeVar, cast, final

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
    picks a form by number. `[lose|loses]` or `[your|their]` picks one for the card's player or for
    somebody else. A subclass sets these three, or an instance is given them.
    """

    pattern: str = ""
    text: str = ""
    icons: str = ""
    lead: str = ""
    """A verb that it shares with other words, such as `gain {things}`. Its text is then a noun."""
    also: tuple[str, ...] = ()
    """Other whole phrases that are read as this word, such as `take {n} {resource}`."""

    def __init__(
        self, pattern: str = "", text: str = "", icons: str = "", also: tuple[str, ...] = ()
    ) -> None:
        if pattern:
            self.pattern = pattern
            self.text = text
            self.icons = icons
        if also:
            self.also = also
        self.code = -1
        """Its place among the vocabulary's words of its role, which the vocabulary fills in."""

    def text_for(self, args: Args) -> str:
        """The text. Override it where the wording depends on the arguments."""
        return declared(self, "text")

    def icons_for(self, args: Args) -> str:
        """The icons, likewise."""
        return declared(self, "icons") or declared(self, "pattern").split()[0]

    def is_secret(self, args: Args) -> bool:
        """For a count: whether rivals may not know it. It is then never counted for a rival."""
        return bool(getattr(self, "secret", False))


def amount_at(word: Word) -> int:
    """The position of the argument `n` among a word's arguments, or -1."""
    items = [item for item in declared(word, "pattern").split() if item[0] == "{"]
    for position, item in enumerate(items):
        if item[:3] in ("{n}", "{n:", "{n="):
            return position
    return -1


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
    tally: int = 0
    """1 if its last argument is points scored, or -1 if lost. It may then follow `at the end`."""
    aimed: bool = False
    """Whether it is done to a rival, by `perform_at`. Its text names them as `{rival}`."""

    def perform(self, state: S, seat: int, args: Args, times: int, source: int) -> None:
        """Do it, or push its steps."""
        raise NotImplementedError

    def can_perform(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether it is worth offering. `perform` must cope even when it is not."""
        return True

    def perform_at(self, state: S, seat: int, rival: int, args: Args, source: int) -> None:
        """Do an aimed verb, or push its steps."""
        raise NotImplementedError

    def can_aim(self, state: S, seat: int, rival: int, args: Args, source: int) -> bool:
        """Whether an aimed verb could do anything to this rival, going by what is public."""
        return True


@final
class Claim:
    """So many units, from any of these stocks. A stock is a number that the game chooses."""

    def __init__(self, amount: int, stocks: list[int]) -> None:
        self.amount = amount
        self.stocks = stocks


@mypyc_attr(allow_interpreted_subclasses=True)
class Cost(Word, Generic[S]):
    """What follows `pay`. Costs that draw on one stock are added up by their claims.

    A cost that is a deed, such as "trash a card", sets `lead` to nothing.
    """

    lead: str = "[pay|pays] {things}"

    def claim(self, state: S, seat: int, args: Args, source: int) -> Claim | None:
        """What it would use up. `EffectState.in_stock` says how much of each stock there is."""
        return None

    def can_pay(self, state: S, seat: int, args: Args, source: int) -> bool:
        """Whether the seat can afford it. A cost with a claim need not define this."""
        claim = self.claim(state, seat, args, source)
        if claim is None:
            raise NotImplementedError
        held = 0
        for stock in claim.stocks:
            held += cast("Any", state).in_stock(seat, stock, source)
        return held >= claim.amount

    def pay(self, state: S, seat: int, args: Args, source: int) -> None:
        """Take it, or push the steps that do."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Count(Word, Generic[S]):
    """A number on the table, for `per` and for tests. Its text may use `{count:star|stars}`."""

    test: str = ""
    """How a test of it reads, where "you have {amount}" and its text will not do."""
    bare_text: str = ""
    """The thing without its owner, to follow "the most", where its text will not do."""
    secret: bool = False
    asks: bool = False
    """Whether counting takes decisions, in the state's `start_per`. It then follows `per` only."""

    def bare_for(self, args: Args) -> str:
        """The bare text. Override it where the wording depends on the arguments."""
        return declared(self, "bare_text")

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
    With a form for somebody else, as in `[you pass|{who} passes]`, it may follow `when a rival`.
    """


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Word):
    """What follows `always`. The rules look for it among `EffectState.modifiers`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Quantity(Generic[S]):
    """A number that a card played by hand may change: points, a resource or a track.

    `name` is one word, for actions and events, and `text` is a message. A `large` one also moves
    in fives. Only its owner sees and adjusts a `secret` one, and a `shared` one has no owner.
    """

    def __init__(
        self,
        name: str,
        text: str,
        low: int = 0,
        high: int = 999,
        *,
        large: bool = False,
        secret: bool = False,
        shared: bool = False,
    ) -> None:
        self.name = name
        self.text = text
        self.low = low
        self.high = high
        self.large = large
        self.secret = secret
        self.shared = shared

    def get(self, state: S, seat: int) -> int:
        """Its value now."""
        raise NotImplementedError

    def adjust(self, state: S, seat: int, change: int) -> None:
        """Change it, with no trigger, chance or step, so that the opposite change undoes it."""
        raise NotImplementedError

    def allows(self, state: S, seat: int, change: int) -> bool:
        """Whether the change stays within bounds. Override it where a supply can run out."""
        after = self.get(state, seat) + change
        return after <= self.high if change > 0 else after >= self.low
