"""The words that follow `when` and `always`."""

from typing import Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Modifier, Trigger


@final
class Absorbing(Trigger):
    """A trigger that reads differently when it names no token."""

    def text_for(self, args: Args) -> str:
        return "you absorb an element" if args[0] == ANY else self.text

    def icons_for(self, args: Args) -> str:
        return "absorb" if args[0] == ANY else self.icons


@final
class Waiver(Modifier):
    """As a card's extended effect, it frees the card's own effect of a cost."""


ON_PHASE: Final = Trigger("phase {phase}", "the {phase} phase begins", "{phase}")
ON_ABSORB: Final = Absorbing("absorb {token=any}", "you absorb {token}", "absorb {token}")
ON_IMPROVE: Final = Trigger("improve {feature=any}", "you improve {feature}")
ON_CYCLE: Final = Trigger("cycle", "you take back all your cards")
ON_BUY: Final = Trigger("buy", "you buy a card")
ACTIVATED: Final = Trigger("activated", "you choose during your turn")

REACH: Final = Modifier("reach {n:change}", "your reach is {n:+}g, and at least 1g", "{n:+} reach")
SPEED: Final = Modifier(
    "speed {n:few}", "you move {n:# space|# spaces} further in Translation", "+{n} move"
)
DISCOUNT: Final = Modifier(
    "discount {n}", "cards are {n:an element|# elements} cheaper to buy", "-{n} price"
)
BACKWARDS: Final = Modifier("backwards", "you always move against the arrows")
INTERCHANGE: Final = Modifier(
    "interchange {one:element} {other:element}",
    "you may spend {one} and {other} as each other, except on events",
    "{one} = {other}",
)
SPACE_ASTEROIDS: Final = Modifier("space-asteroids", "you can absorb Asteroids from Space")
CARRY: Final = Modifier(
    "carry {n:few}",
    "when you move, you may carry {n:an element|up to # elements} "
    "from beside you to beside where you stop",
    "{n} carry",
)
INVERT: Final = Modifier("invert", "you may turn one of an event's flames or snowflakes round")
TWICE: Final = Modifier("twice", "you may apply each extended effect twice")
HOLD: Final = Modifier(
    "hold {n}", "you may keep {n:an element|up to # elements} beside you from falling", "{n} hold"
)
HURRY: Final = Modifier(
    "hurry {n:few}", "you may move up to {n:# space|# spaces} further in Translation", "+{n} move"
)
REBUY: Final = Modifier("rebuy", "you may buy a Discard card that you have already used")
FREE_COPY: Final = Waiver("free-copy", "ignore the copied card's cost")
FREE_PURCHASE: Final = Waiver("free-purchase", "that card is free")
