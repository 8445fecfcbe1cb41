"""The rules that a power can change for its owner, and the numbers that result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args, Modifier
from starhall.engine.ids import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


class Rule(Modifier):
    """A changed rule, with the points in a turn that a bot expects from each unit of it."""

    def __init__(
        self, pattern: str, text: str, icons: str, worth: float, also: tuple[str, ...] = ()
    ) -> None:
        super().__init__(pattern, text, icons, also)
        self.worth = worth


@final
class MissingStar(Rule):
    def text_for(self, args: Args) -> str:
        return self.text if args[0] else N_("you may complete a nebula with one star missing")


MOVES: Final = Rule(
    "moves {n=1}",
    N_("you may shift marbles {n} more {n:time|times}"),
    "+{n} shift",
    0.8,
    (
        "you may make {n} extra move when you shift energy",
        "you may make {n} more move when you shift energy",
    ),
)
ENTER_FULL: Final = Rule("enter-full", N_("your marble may enter a full control"), "collect", 0.5)
EMPTY_CONTROLS: Final = Rule(
    "empty-controls",
    N_("an empty control pays you as if it held one marble"),
    "empty = collect",
    0.6,
    (
        "treat each empty control as if it held 1 marble",
        "when you collect resources, treat each empty control as if it held 1 marble",
    ),
)
REFILL: Final = Rule(
    "refill",
    N_("the display is refilled after each card that you take"),
    "card",
    0.4,
    ("refill the card display after each card you take",),
)
HAND_LIMIT: Final = Rule(
    "hand-limit {n=1}",
    N_("your hand limit is {n} higher"),
    "+{n} card",
    0.1,
    ("increase your hand limit by {n}", "you may keep {n} more card"),
)
SET_SIZE: Final = Rule(
    "smaller-sets {n=1}", N_("a set takes you {n} {n:card|cards} fewer"), "set -{n} card", 0.7
)
SET_POINTS: Final = Rule(
    "set-points {n=1}", N_("a set scores you {n} more {n:point|points}"), "set +{n} point", 0.25
)
DISCOUNT: Final = Rule(
    "cheaper-powers {n=1}", N_("a new power costs you {n} {n:card|cards} fewer"), "power", 0.6
)
POWER_DRAWS: Final = Rule(
    "power-draws {n=1}", N_("you choose a new power from {n} more"), "+{n} power", 0.2
)
COUNTS_AS: Final = Rule(
    "counts-as {old:colour} {new:colour}",
    N_("your {old} stars may count as {new} when you complete a nebula"),
    "{old} = {new}",
    1.2,
    (
        "your {old} star may count as {new} star",
        "your {old} star may count as {new} star when you complete a nebula",
    ),
)
MISSING_STAR: Final = MissingStar(
    "missing-star {loss=0}",
    N_("you may complete a nebula with one star missing, for {loss} {loss:point|points} fewer"),
    "completed -1 star",
    1.5,
    (
        "you may complete a nebula with 1 required star missing",
        "you may complete a nebula with 1 required star missing. "
        "if you do, it score {loss} point fewer",
    ),
)
FEWER_SIDES: Final = Rule(
    "fewer-sides {n=1}",
    N_("advanced life needs life on {n} {n:side|sides} fewer"),
    "advanced-life -{n} life",
    1.5,
    tuple(
        [
            f"n={6 - sides}: you need life on only {sides} side of a nebula "
            f"to create advanced life{end}"
            for sides in (4, 5)
            for end in ("", " there")
        ]
    ),
)
KEEP_LIFE: Final = Rule(
    "keep-life {n=1}",
    N_("you keep {n} of the proto life that advanced life would use up"),
    "advanced-life keep {n} life",
    0.5,
    ("when you create advanced life, keep up to {n} of the proto life you would discard",),
)
LIFE_ANYWHERE: Final = Rule(
    "life-anywhere", N_("you may place life on any empty side"), "life", 0.4
)
MOVE_SUPERNOVAE: Final = Rule(
    "move-supernovae", N_("your gravitons can move supernovae"), "graviton supernova", 0.6
)
WIN_TIES: Final = Rule(
    "win-ties", N_("you win ties for universal goals"), "goal", 0.6, ("you win all ties for goals",)
)
BACKWARDS: Final = Rule(
    "backwards",
    N_("your marble may move anticlockwise"),
    "⇄ shift",
    0.9,
    ("your own marble may move anticlockwise", "your marble may move in either direction"),
)
LIFE_DRAWS: Final = Rule(
    "life-draws {n=1}",
    N_("your new advanced life is the best of its token and {n} more"),
    "advanced-life +{n}",
    0.4,
    (
        "n=1: when you create advanced life, draw 2 token and keep one",
        "n=1: when you create advanced life, draw 2 token and keep the one you prefer",
    ),
)
KEEP_STARS: Final = Rule(
    "keep-stars {n=1}",
    N_("you keep up to {n} unplaced {n:star|stars} for your next turn"),
    "{n} star →",
    0.3,
    (
        "keep up to {n} unplaced star on this card from one turn to the next",
        "you may keep up to {n} unplaced star",
    ),
)


def holds_any(state: CraftState, seat: int) -> bool:
    """Whether one of the seat's powers can change a rule. Most cannot, and play asks often."""
    if state.rules.modified:
        for power in state.players[seat].slots:
            if power != NONE and state.rules.powers[power].modifies:
                return True
    return False


def in_force(state: CraftState, seat: int, rule: Rule) -> list[Args]:
    """The arguments of each of the seat's powers that changes this rule."""
    return [
        modifier.args
        for slot, power in enumerate(state.players[seat].slots)
        if power != NONE and state.rules.powers[power].modifies
        for modifier in state.modifiers(seat, state.rules.powers[power].effect, slot)
        if modifier.word is rule
    ]


def change(state: CraftState, seat: int, rule: Rule) -> int:
    """By how much the seat's powers change a rule. One without a number counts as 1."""
    if not holds_any(state, seat):
        return 0
    return sum([args[-1] if args else 1 for args in in_force(state, seat, rule)])


def most_moves(state: CraftState, seat: int) -> int:
    """How many marbles the seat may move in a turn."""
    return state.rules.most_moves + change(state, seat, MOVES)


def hand_limit(state: CraftState, seat: int) -> int:
    """How many cards the seat may keep."""
    return state.rules.hand_limit + change(state, seat, HAND_LIMIT)


def set_size(state: CraftState, seat: int) -> int:
    """How many matching cards the seat trades for points."""
    return max(state.rules.set_size - change(state, seat, SET_SIZE), 1)


def set_points(state: CraftState, seat: int) -> int:
    """What a set scores for the seat."""
    return state.rules.set_points + change(state, seat, SET_POINTS)


def slot_cost(state: CraftState, seat: int, price: int) -> int:
    """How many cards the seat pays for a slot of this price."""
    return max(price - change(state, seat, DISCOUNT), 1)
