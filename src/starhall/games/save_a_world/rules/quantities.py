"""What a card that is played by hand may change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects import words
from starhall.engine.lists import replaced
from starhall.games.save_a_world.rules import holdings, names, progress, projects
from starhall.games.save_a_world.rules.holdings import Holding
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


class Quantity(words.Quantity["WorldState"]):
    """Its upper bound comes from the pack."""

    def __init__(self, name: str, text: str, value: int) -> None:
        super().__init__(name, text)
        self.value = value

    def most(self, state: WorldState, seat: int) -> int:
        """The bound."""
        return self.high

    def allows(self, state: WorldState, seat: int, change: int) -> bool:
        after = self.get(state, seat) + change
        return after <= self.most(state, seat) if change > 0 else after >= 0


@final
class Held(Quantity):
    """Points, a resource or a baseline."""

    def __init__(self, name: str, text: str, value: int, holding: Holding) -> None:
        super().__init__(name, text, value)
        self.holding = holding
        self.large = holding is holdings.POINTS

    def get(self, state: WorldState, seat: int) -> int:
        return self.holding.held(state, seat, self.value)

    def adjust(self, state: WorldState, seat: int, change: int) -> None:
        self.holding.reduce(state, seat, self.value, -change)

    def most(self, state: WorldState, seat: int) -> int:
        return self.high if self.large else state.rules.most_resources


@final
class ActiveTokens(Quantity):
    def get(self, state: WorldState, seat: int) -> int:
        return state.players[seat].active[self.value]

    def adjust(self, state: WorldState, seat: int, change: int) -> None:
        state.players[seat].active[self.value] += change

    def most(self, state: WorldState, seat: int) -> int:
        return state.slots(seat, self.value) - state.players[seat].spent[self.value]


@final
class Steps(Quantity):
    """A disc alone: no cube, Reward or Leader bonus comes with it."""

    def get(self, state: WorldState, seat: int) -> int:
        return state.players[seat].steps[self.value]

    def adjust(self, state: WorldState, seat: int, change: int) -> None:
        project, shifts = self.value, state.shifts
        order = state.orders[project] + [names.NONE] * len(state.players)
        before = [seat, project, change, state.records[project], *order[: len(state.players)]]
        last = shifts[-len(before) :]
        projects.shift(state, seat, project, change)
        state.shifts = shifts + before
        if last[:3] == [seat, project, -change]:
            # A disc that merely came back would lose its place among those on the same step.
            order = [each for each in last[4:] if each != names.NONE]
            state.records = replaced(state.records, project, last[3])
            state.orders = replaced(state.orders, project, order)
            state.shifts = shifts[: -len(before)]

    def most(self, state: WorldState, seat: int) -> int:
        return state.rules.tracks[self.value].length


@final
class Cubes(Quantity):
    def __init__(self, name: str, text: str, value: int) -> None:
        super().__init__(name, text, value)
        self.shared = True

    def get(self, state: WorldState, seat: int) -> int:
        return state.bag[self.value]

    def adjust(self, state: WorldState, seat: int, change: int) -> None:
        state.add_to_bag(self.value, change)

    def most(self, state: WorldState, seat: int) -> int:
        if self.value == names.ASTEROID:
            return state.bag[self.value] + progress.spare_debris(state)
        return MOST_CUBES


MOST_CUBES: Final = 99
STOCKS: Final = [N_("Energy"), N_("Knowledge"), N_("Mineral"), N_("Organic"), N_("Ingenuity")]
BASELINES: Final = [
    N_("Energy baseline"),
    N_("Knowledge baseline"),
    N_("Mineral baseline"),
    N_("Organic baseline"),
    N_("Ingenuity baseline"),
]
TOKENS: Final = [N_("Planet tokens"), N_("Science tokens"), N_("Moon tokens")]
TRACKS: Final = [N_("Laser steps"), N_("Shield steps"), N_("Evac steps")]
CUBES: Final = [N_("Laser cubes"), N_("Shield cubes"), N_("Evac cubes"), N_("Asteroid cubes")]


def quantities() -> list[Quantity]:
    """All of them."""
    found: list[Quantity] = [Held("points", N_("VP"), 0, holdings.POINTS)]
    for at, name in enumerate(names.RESOURCES):
        found.append(Held(name, STOCKS[at], at, holdings.RESOURCES))
    for at, name in enumerate(names.RESOURCES):
        found.append(Held(f"{name}-baseline", BASELINES[at], at, holdings.BASELINES))
    for at, name in enumerate(names.TAGS):
        found.append(ActiveTokens(f"{name}-tokens", TOKENS[at], at))
    for at, name in enumerate(names.PROJECTS):
        found.append(Steps(f"{name}-steps", TRACKS[at], at))
    for at, name in enumerate(names.CUBES):
        found.append(Cubes(f"{name}-cubes", CUBES[at], at))
    return found
