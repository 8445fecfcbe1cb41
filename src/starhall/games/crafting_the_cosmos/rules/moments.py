"""Counts and conditions about the shared board and the present moment. No goal counts these."""

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args, Condition, Count
from starhall.games.crafting_the_cosmos.rules import names, triggers
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.names import NONE
from starhall.games.crafting_the_cosmos.rules.patterns import by_piece
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

DONE: Final[tuple[str, ...]] = (
    N_("black marble {count:move|moves} this turn"),
    N_("{count:nebula|nebulae} completed this turn"),
    N_("advanced {count:life|life} created this turn"),
    N_("{count:discharge|discharges} this turn"),
    N_("{count:piece|pieces} placed this turn"),
    N_("{count:piece|pieces} moved this turn"),
    N_("{count:set|sets} traded this turn"),
    N_("{count:power|powers} activated this turn"),
)
"""How each of `triggers.DEEDS` reads."""


@final
class Round(Count["CraftState"]):
    pattern = "round"
    text = "{count:round|rounds} begun"
    test = "the round's number is {amount}"

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        return state.round


@final
class Marbles(Count["CraftState"]):
    pattern = "marbles {control=here}"
    icons = "marbles {control}"
    also: tuple[str, ...] = ("marble in your control",)

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        here = args[0] == names.NUM_ENERGIES
        return state.marbles_in(state.players[seat].marble if here else args[0])

    def text_for(self, args: Args) -> str:
        if args[0] == names.NUM_ENERGIES:
            return N_("{count:marble|marbles} in [your|their] marble's control")
        return N_("{count:marble|marbles} in {control}")


@final
class Unplaced(Count["CraftState"]):
    pattern = "unplaced {colour}"
    text = "unplaced {colour}{count:|}"
    icons = "{colour}"

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        return state.tray.stars[args[0]] if seat == state.active else 0


@final
class Done(Count["CraftState"]):
    pattern = "done {deed}"
    icons = "{deed}"
    also: tuple[str, ...] = (
        "deed=shifts: you move {amount} black marble on your turn",
        "deed=completions: nebula you complete this turn",
    )

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        code = list(triggers.DEEDS.values())[args[0]].code
        return state.deeds.count(code) if seat == state.turn_of() else 0

    def text_for(self, args: Args) -> str:
        return DONE[args[0]]


class OfThatNebula(Count["CraftState"]):
    """A count about the hexagon that has just been completed, or given advanced life."""


@final
class Neighbours(OfThatNebula):
    pattern = "neighbours"
    text = "completed {count:nebula|nebulae} next to that nebula"
    icons = "completed beside"
    also: tuple[str, ...] = ("completed nebula next to it",)

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        if state.latest == NONE:
            return 0
        near = state.rules.chart.adjoining(state.latest)
        return int(count(near & state.players[seat].galaxy.completed))


@final
class Around(OfThatNebula):
    pattern = "around {piece}"
    icons = "{piece} beside"
    also: tuple[str, ...] = (
        "{piece} around it",
        "{piece} that touches it",
        "{amount} {piece} touches it",
    )

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        if state.latest == NONE:
            return 0
        near = state.rules.chart.around(state.latest, args[0])
        return int(count(near & state.players[seat].galaxy.spaces_of(args[0])))

    def text_for(self, args: Args) -> str:
        return by_piece(
            args[0],
            N_("{piece}{count:|s} around that nebula"),
            N_("{count:supernova|supernovae} around that nebula"),
            N_("{piece}{count:|} around that nebula"),
        )


@final
class Token(Count["CraftState"]):
    pattern = "token {extreme}"
    text = "{count:point|points} on [your|their] {extreme} advanced life token"
    icons = "advanced-life point"
    also: tuple[str, ...] = ("the value of your {extreme} advanced life token",)

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        """Until the tokens are turned over, each is taken to have the least value."""
        if not state.players[seat].advanced_life():
            return 0
        values = state.life_values[seat] if state.life_values else state.rules.life_values[:1]
        return max(values) if args[0] else min(values)


@final
class At(Condition["CraftState"]):
    pattern = "at {energy}"
    text = "[your|their] marble is in {energy}"
    icons = "collect {energy}"

    def holds(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return state.players[seat].marble == args[0]


@final
class Visited(Condition["CraftState"]):
    pattern = "visited"
    text = "the rival whose turn it is shares [your|their] control"
    also: tuple[str, ...] = ("it is in the same control as yours",)

    def holds(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        other = state.turn_of()
        return other != seat and state.players[other].marble == state.players[seat].marble


@final
class LastRound(Condition["CraftState"]):
    pattern = "last-round"
    text = "it is the last round"

    def holds(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return state.round == state.rules.rounds or state.crystals == 0


@final
class FirstPlayer(Condition["CraftState"]):
    pattern = "first-player"
    text = "[you are|they are] the first player"

    def holds(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return seat == state.first
