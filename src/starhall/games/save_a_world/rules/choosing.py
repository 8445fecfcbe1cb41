"""Effects on a thing that a player may have to choose first: a resource, a card, a location."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.costs import settle_first
from starhall.engine.fingerprint import Fingerprint
from starhall.games.save_a_world.rules.names import NONE
from starhall.games.save_a_world.rules.steps import Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

STOCKS_EACH: Final = 8
"""How many stock numbers a target has for the claims of costs."""


class Target:
    """A kind of thing, and what an effect does to one. A word's argument names a `group` of them.

    The groups below `singles` are one thing each, and need no choice.
    """

    def __init__(self, name: str, singles: int) -> None:
        self.name = name
        self.singles = singles
        self.number = len(TARGETS)
        TARGETS.append(self)

    def label(self, state: WorldState, value: int) -> str:
        """What actions and events call one."""
        raise NotImplementedError

    def members(self, group: int) -> list[int]:
        """The single values in a group."""
        return [group] if group < self.singles else list(range(self.singles))

    def held(self, state: WorldState, seat: int, member: int) -> int:
        """How many there are to act on."""
        raise NotImplementedError

    def total(self, state: WorldState, seat: int, group: int) -> int:
        """The same for a whole group."""
        return sum([self.held(state, seat, each) for each in self.members(group)])

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        """The values that could be acted on now."""
        return [each for each in self.members(group) if self.held(state, seat, each) > 0]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        """Do it to so many, which are there."""
        raise NotImplementedError

    def give(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        """Hand a player what another has lost."""
        raise NotImplementedError


TARGETS: Final[list[Target]] = []


@final
class Select(Detail):
    """Which of the group `what` is next? It is `owner`'s, and may go to a `receiver`."""

    def __init__(
        self, seat: int, what: int, amount: int, source: int, target: int, owner: int, receiver: int
    ) -> None:
        super().__init__(seat, what, amount, source)
        self.target = target
        self.owner = owner
        self.receiver = receiver

    def begin(self, state: WorldState) -> None:
        """Act at once on a single thing, as far as there is any, and otherwise ask."""
        target = TARGETS[self.target]
        if self.what >= target.singles:
            state.push(self)
        elif (amount := min(self.amount, target.held(state, self.owner, self.what))) > 0:
            self._act(state, self.what, amount)

    def actions(self, state: WorldState) -> list[int]:
        return list(self._values(state))

    def apply(self, state: WorldState, action: int) -> None:
        self._act(state, self._values(state)[action], 1)
        if self.amount > 1:
            left, owner, to = self.amount - 1, self.owner, self.receiver
            state.push(Select(self.seat, self.what, left, self.source, self.target, owner, to))

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.what, self.amount, self.source, self.target])
        digest.add_all([self.owner, self.receiver])

    def _values(self, state: WorldState) -> dict[int, int]:
        target, choose = TARGETS[self.target], state.rules.do.choose
        values = target.options(state, self.owner, self.what, self.source)
        return {choose[target.label(state, value)]: value for value in values}

    def _act(self, state: WorldState, value: int, amount: int) -> None:
        target = TARGETS[self.target]
        target.act(state, self.owner, value, amount, self.source)
        if self.receiver != NONE:
            target.give(state, self.receiver, value, amount, self.source)
        settle_first(state)


def select(
    state: WorldState, seat: int, target: Target, group: int, amount: int, source: int
) -> None:
    """Act on so many of a player's own things."""
    Select(seat, group, amount, source, target.number, seat, NONE).begin(state)
