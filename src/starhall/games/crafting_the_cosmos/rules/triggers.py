"""The happenings that a power can answer."""

from typing import Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Trigger
from starhall.games.crafting_the_cosmos.rules.names import OXYGEN
from starhall.locale import N_

NARROWED: Final = 0.3
"""How much rarer a trigger is with an argument than without."""


class Happening(Trigger):
    """A trigger, with how often it tends to occur in a turn."""

    def __init__(
        self, pattern: str, text: str, icons: str, rate: float, also: tuple[str, ...] = ()
    ) -> None:
        super().__init__(pattern, text, icons, also)
        self.rate = rate

    def per_turn(self, args: Args) -> float:
        """How often a bot expects it."""
        return self.rate * (NARROWED if args and args[0] != ANY else 1.0)


@final
class Collecting(Happening):
    """Collecting anywhere, or at one control."""

    def text_for(self, args: Args) -> str:
        return self.text if args[0] == ANY else N_("[you collect|{who} collects] at {energy}")

    def icons_for(self, args: Args) -> str:
        return self.icons if args[0] == ANY else self.icons + " {energy}"


@final
class Trading(Happening):
    """Trading any set, or one of a named energy."""

    def text_for(self, args: Args) -> str:
        return N_("[you trade|{who} trades] a set of cards") if args[0] == ANY else self.text


@final
class Placing(Happening):
    """Placing a piece of one sort."""

    def text_for(self, args: Args) -> str:
        return N_("[you place|{who} places] an oxygen star") if args[0] == OXYGEN else self.text


@final
class Moving(Happening):
    """Moving any piece, or one of one sort."""

    def text_for(self, args: Args) -> str:
        return N_("[you move|{who} moves] an oxygen star") if args[0] == OXYGEN else self.text


COLLECT: Final = Collecting(
    "collect {energy=any}",
    N_("[you collect|{who} collects]"),
    "collect",
    1.0,
    (
        "you collect resources",
        "your marble ends its move",
        "your marble ends its move in {energy}",
        "you take the {energy} active reward",
        "you take the {energy} control's active reward",
    ),
)
COMPLETE: Final = Happening(
    "complete", N_("[you complete|{who} completes] a nebula"), "completed", 1.0
)
ADVANCE: Final = Happening(
    "advance", N_("[you create|{who} creates] advanced life"), "advanced-life", 0.45
)
DISCHARGE: Final = Happening(
    "discharge",
    N_("[you discharge|{who} discharges] the time chamber"),
    "discharge",
    0.6,
    ("you discharge your time chamber", "you discharge"),
)
SUPERNOVA: Final = Happening(
    "supernova",
    N_("[you make|{who} makes] a supernova"),
    "supernova",
    0.45,
    ("you create a supernova",),
)
STABILISE: Final = Happening(
    "stabilise",
    N_("[you make|{who} makes] stable life"),
    "stable-life",
    0.4,
    ("you stabilise life", "you create stable life"),
)
FINITE: Final[list[Happening]] = [COLLECT, COMPLETE, ADVANCE, DISCHARGE, SUPERNOVA, STABILISE]
"""Each of these uses something up, such as a hexagon or a crystal token."""

COMPLETE_LEVEL: Final = Happening(
    "complete {level}",
    N_("[you complete|{who} completes] a {level} nebula"),
    "completed {level}",
    1.0,
)
PLACE: Final = Placing(
    "place {piece}",
    N_("[you place|{who} places] a {piece}"),
    "place {piece}",
    4.0,
    ("you place a {piece}", "[you place|{who} places] one {piece}"),
)
PLACE_NEBULA: Final = Happening(
    "place nebula", N_("[you place|{who} places] a nebula"), "place nebula", 0.5
)
MOVE: Final = Moving(
    "move {piece=any}",
    N_("[you move|{who} moves] a {piece}"),
    "move {piece}",
    1.0,
    ("you move a {piece}", "[you move|{who} moves] one {piece}"),
)
GAIN: Final = Happening(
    "gain {good}", N_("[you gain|{who} gains] one or more {good}"), "gain {good}", 2.5
)
TRADE: Final = Trading(
    "trade {energy=any}",
    N_("[you trade|{who} trades] a set of {energy} cards"),
    "set",
    0.15,
    ("you trade a set",),
)
BUY: Final = Happening(
    "buy {energy=any}",
    N_("[you gain|{who} gains] another power of {energy}"),
    "gain power",
    0.4,
    ("you gain a power", "you gain a power card", "you buy a power"),
)
USE: Final = Happening(
    "use",
    N_("[you activate|{who} activates] a power"),
    "use power",
    1.0,
    ("you use a power", "you activate a power card"),
)
KEPT: Final = Happening(
    "kept", N_("you gain this power"), "now", 0.0, ("you gain this card", "you take this card")
)
GOAL: Final = Happening(
    "goal {placing}",
    N_("[you take|{who} takes] {placing} in a universal goal"),
    "goal",
    1.2,
    ("placing=none: you score nothing from a goal", "placing=first: you win a goal"),
)
TURN_START: Final = Happening(
    "turn-start",
    N_("[you begin|{who} begins] a turn"),
    "start",
    1.0,
    ("you start your turn", "your turn starts", "your turn begins"),
)
TURN_END: Final = Happening(
    "turn-end",
    N_("[you end|{who} ends] a turn"),
    "finish",
    1.0,
    ("you end your turn", "your turn ends"),
)
ROUND_START: Final = Happening("round-start", N_("a round begins"), "round", 1.0)
ROUND_END: Final = Happening(
    "round-end", N_("a round ends"), "round", 1.0, ("the end phase begins",)
)
SHIFT: Final = Happening("", "", "", 0.0)
"""A black marble's move. It is only counted, since the shift may not be interrupted."""

DEEDS: Final[dict[str, Happening]] = {
    "shifts": SHIFT,
    "completions": COMPLETE,
    "advances": ADVANCE,
    "discharges": DISCHARGE,
    "placements": PLACE,
    "moves": MOVE,
    "trades": TRADE,
    "uses": USE,
}
"""What a line can count within a turn."""
