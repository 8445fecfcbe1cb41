"""Each kind of event, with its facts.

Shared places are `control-ENERGY`, `deck`, `display-N` (from 0), `discards`, `stack-LEVEL`,
`powers-ENERGY`, `crystals`, `life-supply` and `goal`. A seat's places are `seat-N-` followed by
`hand`, `tray`, `chamber`, `score`, a slider, `slot-N` (from 0), or a corner, side or hexagon.
"""

from typing import TYPE_CHECKING, NotRequired

from typing_extensions import TypedDict

from starhall.effects.events import HAND_ADJUSTED as HAND_ADJUSTED
from starhall.effects.events import HAND_ANSWERED as HAND_ANSWERED
from starhall.effects.events import HAND_BEGUN as HAND_BEGUN
from starhall.effects.events import HAND_ENDED as HAND_ENDED
from starhall.effects.events import RIVAL_CHOSEN as RIVAL_CHOSEN
from starhall.engine import events
from starhall.engine.events import Kind
from starhall.engine.tracking import Choice, Tracked
from starhall.games.crafting_the_cosmos.rules.names import LEVELS

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

Shift = TypedDict("Shift", {"own": bool, "from": str, "to": str, "skipped": bool})
"""A marble moved between controls. `skipped` says that it passed a full one."""

Draw = TypedDict("Draw", {"from": str, "energy": NotRequired[str]})
"""A card came from the `display`, the `deck` or the `discards`."""

Spend = TypedDict("Spend", {"energy": str, "amount": int, "for": str})
"""Cards went for a `slot`, a `power`, a `set`, the hand `limit` or an `effect` that discards."""

Score = TypedDict("Score", {"points": int, "category": str, "for": str})
"""A `set` or a `power` gave points."""

Move = TypedDict("Move", {"piece": str, "from": str, "to": str})
"""A graviton carried a star of some colour, `life` or `stable-life`."""


class Exchange(TypedDict):
    """Two stars changed places. `pieces` are what stood on the `spaces`."""

    pieces: list[str]
    spaces: list[str]


class Give(TypedDict):
    """A card went face up to another seat."""

    energy: str
    to: int


class Shown(TypedDict):
    """Cards by energy."""

    cards: dict[str, int]


class Counters(TypedDict):
    power: str
    change: int
    now: int


class PowerPoints(TypedDict):
    power: str
    points: int


class Turn(TypedDict):
    """The phase is `set-up`, `round`, `turn` or `end`."""

    phase: str
    round: int


class Nothing(TypedDict):
    """An event that its kind and its seat tell in full."""


class Goal(TypedDict):
    goal: str


class Collect(TypedDict):
    control: str


class Amount(TypedDict):
    """`what` is a colour, `life`, `crystal` or a slider."""

    what: str
    amount: int


class Gain(Amount):
    """`lost` found no room."""

    lost: int


class Charge(TypedDict):
    """Tokens reached the top of the track. `replaced` says that a new one is on it."""

    tokens: int
    replaced: bool
    supply: int


class Energy(TypedDict):
    energy: str


class Reshuffle(TypedDict):
    cards: int


class Nebula(TypedDict):
    nebula: str


class PlacedNebula(Nebula):
    space: str


class Place(TypedDict):
    """The piece is a colour or `life`."""

    piece: str
    space: str


class Change(Place):
    """A piece changed where it stands."""

    was: str


class Complete(PlacedNebula):
    """A nebula was scored, and the `star` on `corner` was discarded."""

    points: int
    star: str
    corner: str


class Advance(PlacedNebula):
    """The proto life on the `consumed` sides went."""

    consumed: list[str]


class Discharge(TypedDict):
    """`number` counts the seat's discharges so far."""

    number: int
    points: int


class DrawPowers(Energy):
    amount: int
    powers: NotRequired[list[str]]


class Keep(Energy):
    power: str
    slot: int


class Bury(Energy):
    power: NotRequired[str]


class Power(TypedDict):
    """A power was `used` or `triggered`. The events that follow are its doing."""

    power: str
    slot: int
    how: str


class EndTurn(TypedDict):
    """What was wasted, by colour, `life`, `nebula` and `supernova`."""

    lost: dict[str, int]


class GoalScored(Goal):
    counts: list[int]
    awards: list[int]


class GoalPoints(Goal):
    count: int
    points: int


class HeadStart(TypedDict):
    points: int


class LifeScored(TypedDict):
    values: list[int]
    points: int


class End(TypedDict):
    ending: str
    winners: list[int]


TURN = Kind(events.TURN, Turn)
FIRST = Kind("first", Nothing)  # The seat will play first in each round.
GOAL = Kind("goal", Goal)  # It is revealed.
SHIFT = Kind("shift", Shift)
COLLECT = Kind("collect", Collect)  # The shift is over, with the seat's marble in this control.
GAIN = Kind("gain", Gain)
PAY = Kind("pay", Amount)  # A power cost slider steps or unplaced stars.
CHARGE = Kind("charge", Charge)
DRAW = Kind("draw", Draw, secret=("energy",))
REFILL = Kind("refill", Energy)  # A card was turned up for the display.
RESHUFFLE = Kind("reshuffle", Reshuffle)  # The discards became the deck.
SPEND = Kind("spend", Spend)
SCORE = Kind("score", Score)
DRAW_NEBULA = Kind("draw-nebula", Nebula)
PLACE = Kind("place", Place)
PLACE_NEBULA = Kind("place-nebula", PlacedNebula)
SUPERNOVA = Kind("supernova", Change)
STABILISE = Kind("stabilise", Change)
RECOLOUR = Kind("recolour", Change)
MOVE = Kind("move", Move)
COMPLETE = Kind("complete", Complete)
ADVANCE = Kind("advance", Advance)
DISCHARGE = Kind("discharge", Discharge)
DRAW_POWERS = Kind("draw-powers", DrawPowers, secret=("powers",))
KEEP = Kind("keep", Keep)  # It filled a slot, whose token went to its energy's control.
BURY = Kind("bury", Bury, secret=("power",))  # It went under its deck.
POWER = Kind("power", Power)
END_TURN = Kind("end-turn", EndTurn)
GOAL_SCORED = Kind("goal-scored", GoalScored)
GOAL_POINTS = Kind("goal-points", GoalPoints)  # One follows for each seat that scored.
LIFE_SCORED = Kind("life-scored", LifeScored)  # A seat's advanced life was turned over.
END = Kind("end", End)
LOSE = Kind("lose", Amount)  # An effect took slider steps, crystals or points.
REMOVE = Kind("remove", Place)  # An effect took a piece out of a galaxy.
CARRY = Kind("carry", Move)  # An effect moved a piece, or the nebula that `piece` names.
EXCHANGE = Kind("exchange", Exchange)
REOPEN = Kind("reopen", PlacedNebula)  # A completed nebula was turned face up again.
GIVE = Kind("give", Give)
TURN_UP = Kind("turn-up", Shown)  # They came off the deck, and went to the discards.
SHOW_HAND = Kind("show-hand", Shown)  # The goal counts cards of one energy.
COUNTERS = Kind("counters", Counters)  # A power gained or spent some of its own.
KEEP_NEBULA = Kind("keep-nebula", Nebula)  # The others just drawn went under their stack.
SET_ASIDE = Kind("set-aside", Amount)  # An unplaced star is kept for the next turn.
POWER_SCORED = Kind("power-scored", PowerPoints)  # At the end of the game.
HEAD_START = Kind("head-start", HeadStart)  # The option `even_seats` gave points at set-up.


def _first_nebulae(state: "CraftState") -> list[tuple[int, str, str]]:
    rules = state.rules
    return [
        (seat, f"stack-{LEVELS[level]}", rules.nebula_names[player.galaxy.nebulae[hexagon]])
        for seat, player in enumerate(state.players)
        for level, hexagon in enumerate(rules.start_hexagons)
    ]


TRACKED = (
    Tracked(
        "powers",
        taken=("keep.power",),
        offered=("draw-powers.powers",),
        used=("power.power",),
        verb="kept",
        choices=(Choice(("keep *",)),),
    ),
    Tracked(
        "nebulae",
        taken=("complete.nebula",),
        offered=("draw-nebula.nebula", "place-nebula.nebula"),
        verb="completed",
        choices=(),
        dealt=("draw-nebula.nebula",),
        opening=_first_nebulae,
    ),
    Tracked(
        "goals", taken=("goal-points.goal",), offered=("goal.goal",), verb="scored", choices=()
    ),
    Tracked(
        "controls",
        taken=("collect.control",),
        verb="visited",
        repeated=True,
        choices=(Choice(("shift", "collect"), recurs=True),),
    ),
)
"""The components that the lab counts."""
