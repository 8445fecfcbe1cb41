"""The words that follow `when` and `always`."""

from typing import Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Modifier, Trigger
from starhall.locale import N_


@final
class Absorbing(Trigger):
    """A trigger that reads differently when it names no token."""

    def text_for(self, args: Args) -> str:
        return N_("you absorb an element") if args[0] == ANY else self.text

    def icons_for(self, args: Args) -> str:
        return "absorb" if args[0] == ANY else self.icons


@final
class Reaching(Modifier):
    """A change of reach, which says where a loss stops."""

    def text_for(self, args: Args) -> str:
        return N_("your reach is {n:+}g, but at least 1g") if args[0] < 0 else self.text


@final
class Waiver(Modifier):
    """As a card's extended effect, it frees the card's own effect of a cost."""


ON_PHASE: Final = Trigger("phase {phase}", N_("as the {phase} phase begins, {effect}"), "{phase}")
ON_ABSORB: Final = Absorbing("absorb {token=any}", N_("you absorb {token}"), "absorb {token}")
ON_IMPROVE: Final = Trigger("improve {feature=any}", N_("you improve {feature}"))
ON_CYCLE: Final = Trigger("cycle", N_("you take back all your cards"))
ON_BUY: Final = Trigger("buy", N_("you buy a card"))
ACTIVATED: Final = Trigger("activated", N_("as a free action, {effect}"))

REACH: Final = Reaching("reach {n:change}", N_("your reach is {n:+}g"), "{n:+} reach")
SPEED: Final = Modifier(
    "speed {n:few}", N_("you move {n:# space|# spaces} further in Translation"), "+{n} move"
)
DISCOUNT: Final = Modifier(
    "discount {n}", N_("cards cost {n:# element|# elements} less to buy"), "-{n} price"
)
BACKWARDS: Final = Modifier("backwards", N_("you always move anticlockwise"))
INTERCHANGE: Final = Modifier(
    "interchange {one:element} {other:element}",
    N_("you may spend {one} and {other} as each other, except on events"),
    "{one} = {other}",
)
SPACE_ASTEROIDS: Final = Modifier("space-asteroids", N_("you can take Asteroids from Space"))
CARRY: Final = Modifier(
    "carry {n:few}",
    N_("when you move, you may carry along {n:an adjacent element|up to # adjacent elements}"),
    "{n} carry",
)
INVERT: Final = Modifier("invert", N_("you may reverse one flame or snowflake on each event"))
TWICE: Final = Modifier("twice", N_("you may use each extended effect twice"))
HOLD: Final = Modifier(
    "hold {n}",
    N_("you may keep {n:an adjacent element|up to # adjacent elements} from falling"),
    "{n} hold",
)
HURRY: Final = Modifier(
    "hurry {n:few}",
    N_("you may move up to {n:# space|# spaces} further in Translation"),
    "+{n} move",
)
REBUY: Final = Modifier("rebuy", N_("you may buy a Discard card that you have already used"))
FREE_COPY: Final = Waiver("free-copy", N_("the copy is free"))
FREE_PURCHASE: Final = Waiver("free-purchase", N_("that purchase is free"))
