"""The words whose effect lasts until the next Round Start, or comes then."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.outline import nodes
from starhall.effects.tree import Effect
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import (
    deeds,
    events,
    holdings,
    landers,
    marks,
    names,
    triggers,
)
from starhall.games.save_a_world.rules.boosts import happen
from starhall.games.save_a_world.rules.choosing import Target, select
from starhall.games.save_a_world.rules.names import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


@final
class Reservations(Target):
    """An empty location, which then only this player may place at."""

    def label(self, state: WorldState, value: int) -> str:
        return state.rules.location_keys[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        empty = [each.number for each in state.open if not each.bit & state.taken]
        return [number for number in empty if marks.holder(state, number) == NONE]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        marks.leave(state, marks.RESERVED, seat, value, 1, source)


@final
class Investments(Target):
    """One basic resource is set aside. The group is how many come back for it."""

    def label(self, state: WorldState, value: int) -> str:
        return names.RESOURCES[value % names.BASICS]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        held = holdings.RESOURCES.options(state, seat, names.BASIC, source)
        return [group * names.BASICS + resource for resource in held]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        holdings.RESOURCES.act(state, seat, value % names.BASICS, 1, source)
        marks.leave(state, marks.DUE, seat, value % names.BASICS, value // names.BASICS, source)


@final
class Recalled(Target):
    """A placed lander, which may not go back to its site this round."""

    def label(self, state: WorldState, value: int) -> str:
        return state.rules.location_keys[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        return sorted(set(state.players[seat].placed))

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        landers.lift(state, seat, value, "recall")
        marks.leave(state, marks.SHUNNED, seat, value, 1, source)
        happen(state, seat, triggers.RECALLED, 0, source)


RESERVATIONS: Final[Reservations] = Reservations("reserve", 0)
INVESTMENTS: Final[Investments] = Investments("invest", 0)
RESERVE: Final[deeds.Act] = deeds.Act(
    RESERVATIONS,
    "reserve",
    "reserve lander-any",
    0.8,
    N_("[reserve|reserves] an empty location, where no rival may place this round"),
)
RESERVE.also = (
    "reserve an empty location",
    "put a tech cube on an empty location. only you may place a lander there this round",
)
RECALL_ELSEWHERE: Final[deeds.Act] = deeds.Act(
    Recalled("recall", 0),
    "recall elsewhere",
    "recall elsewhere",
    5.0,
    N_("[return|returns] a lander to its ready zone, not to go back to the same site this round"),
)


@final
class Regroup(deeds.Deed):
    pattern = "regroup"
    text = "[choose|chooses] the ready zone of each lander at the next Round Start"
    icons = "lander-any ⇄ later"
    scales = False
    rate = 0.8

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        marks.leave(state, marks.REGROUP, seat, source, 1, source)


@final
class Invest(deeds.Deed):
    pattern = "invest {back:n}"
    text = "[set|sets] aside a basic resource to gain {back} of it at the next Round Start"
    icons = "-1 basic → {back} basic later"
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        select(state, seat, INVESTMENTS, args[0], 1, source)

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return holdings.RESOURCES.total(state, seat, names.BASIC) > 0

    def worth(self, args: Args) -> float:
        return max(0.8 * args[0] - 1.0, 0.0)


@final
class GainLater(deeds.Deed):
    pattern = "gain-later {single} {n=1}"
    text = "[gain|gains] {n} {single} at the next Round Start"
    icons = "{n} {single} later"
    also: tuple[str, ...] = ("gain {n} {single} next round",)
    rate = 0.8

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        marks.leave(state, marks.DUE, seat, args[0], args[1] * times, source)


@final
class Linger(deeds.Deed):
    """The line's `when` and `always` clauses hold, as a Tech's do. They are what it is worth."""

    pattern = "linger"
    text = "[keep|keeps] this effect's rules in force until the next Round Start"
    icons = "this-round"
    also: tuple[str, ...] = ("keep these rules for the rest of the round",)
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        marks.leave(state, marks.LINGERS, seat, source, marks.MOST_ANSWERS, source)


def lingers(effect: Effect) -> bool:
    """Whether a line keeps its rules in force."""
    return any(isinstance(node.word, Linger) for node in nodes(effect))


class OnLander(deeds.Deed):
    """For the lander at the location that has the effect, or else the last one placed."""

    scales = False

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(state.players[seat].placed) > 0

    def where(self, state: WorldState, seat: int, source: int) -> int:
        """The location of the lander that is meant."""
        placed = state.players[seat].placed
        return source if source in placed else placed[-1]


@final
class Strand(OnLander):
    pattern = "strand"
    text = "[leave|leaves] this lander where it is until the round after next"
    icons = "lander-any stuck"
    also: tuple[str, ...] = ("this lander does not return until the round after next",)
    rate = -4.0

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            marks.leave(state, marks.STRANDED, seat, self.where(state, seat, source), 1, source)


@final
class Treat(OnLander):
    pattern = "treat {way}"
    text = "[treat|treats] this lander's location as {way}"
    icons = "lander-any {way}"
    also: tuple[str, ...] = ("treat it as {way}", "treat this location as {way}")
    rate = 0.3

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            location = self.where(state, seat, source)
            marks.remove(state, marks.SHUTTLES - args[0], seat, location)
            marks.leave(state, marks.STAYS + args[0], seat, location, 1, source)


@final
class Pass(deeds.Deed):
    pattern = "pass"
    text = "[pass|passes] for the rest of the round"
    scales = False
    rate = -2.0

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            state.players[seat].passed = True
            if state.listener:
                events.PASSED.emit(state, seat, {})
            happen(state, seat, triggers.PASSED, 0, source)

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return not state.players[seat].passed
