"""The Tech Lab: research, and upgrades gained for free."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.running import Resolve
from starhall.engine.fingerprint import Fingerprint
from starhall.games.save_a_world.rules import events, memory, names, payments, triggers
from starhall.games.save_a_world.rules.boosts import note
from starhall.games.save_a_world.rules.names import Refusal
from starhall.games.save_a_world.rules.steps import Closing, Detail, Purchase

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

ANY_PRICE: Final = 1000
"""More than a pack lets an upgrade cost."""


def price(state: WorldState, seat: int, number: int, source: int) -> int:
    """The Knowledge that researching an upgrade costs this player."""
    discount = state.modifier_at(seat, triggers.CHEAPER_UPGRADES, source)
    discount += rebate(state, seat, number, source)
    return max(state.rules.upgrades[number].cost - discount, 0)


def rebate(state: WorldState, seat: int, number: int, source: int) -> int:
    """What comes off one upgrade's price, besides the discount that `funds` counts."""
    if not state.rules.has_extras:
        return 0
    amount = memory.discount(state, seat, source)
    if [each for each in state.players if each.seat != seat and number in each.techs]:
        amount += state.modifier_at(seat, triggers.CHEAPER_KNOWN, source)
    return amount


def funds(state: WorldState, seat: int, source: int) -> int:
    """The highest printed cost that this player could research."""
    discount = state.modifier_at(seat, triggers.CHEAPER_UPGRADES, source)
    return payments.budget(state, seat, names.KNOWLEDGE, source) + discount


def refusal(state: WorldState, seat: int, number: int, level: int, most: int) -> Refusal | None:
    """Why a player who may take an upgrade of a level, up to a printed cost, cannot take this."""
    upgrade = state.rules.upgrades[number]
    for tech in state.players[seat].techs:
        if tech == number:
            return Refusal.OWNED
    if not names.covers(level, upgrade.level):
        return Refusal.OTHER_LEVEL
    return Refusal.TOO_DEAR if upgrade.cost > most else None


def _actions(state: WorldState, seat: int, level: int, most: int) -> list[int]:
    return [
        state.rules.do.upgrade.of(number)
        for number, upgrade in enumerate(state.rules.upgrades)
        if upgrade.cost <= most and refusal(state, seat, number, level, most) is None
    ]


def research_actions(
    state: WorldState, seat: int, source: int, level: int = names.ANY
) -> list[int]:
    """Every affordable upgrade of a level but the Techs already owned."""
    most = funds(state, seat, source)
    if not state.rules.has_extras:
        return _actions(state, seat, level, most)
    return [
        state.rules.do.upgrade.of(number)
        for number in range(len(state.rules.upgrades))
        if refusal(state, seat, number, level, most + rebate(state, seat, number, source)) is None
    ]


def free_actions(state: WorldState, seat: int, level: int) -> list[int]:
    """Every upgrade of a level but the Techs already owned."""
    return _actions(state, seat, level, ANY_PRICE)


def _install(state: WorldState, seat: int, number: int, free: bool, source: int) -> None:
    upgrade = state.rules.upgrades[number]
    if state.listener:
        facts = events.Upgraded(upgrade=upgrade.key, level=names.LEVELS[upgrade.level], free=free)
        events.UPGRADED.emit(state, seat, facts, "supply", f"lab-{seat}")
    state.push(CloseUpgrade(seat, number, free, source))
    if upgrade.level == names.SIMPLE:
        state.push(Resolve(seat, upgrade.effect.number, upgrade.source, 1))


@final
class Research(Purchase):
    """Which upgrade does the next of `amount` Research actions buy?"""

    def level(self) -> int:
        """The level that `what` names, if it names one."""
        return names.ANY if self.what == names.NONE else self.what

    def actions(self, state: WorldState) -> list[int]:
        actions = research_actions(state, self.seat, self.source, self.level())
        actions.append(state.rules.do.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        if action == state.rules.do.done:
            return
        if self.amount > 1:
            state.push(Research(self.seat, self.what, self.amount - 1, self.source, False))
        number = state.rules.do.upgrade.first(action)
        cost = price(state, self.seat, number, self.source)
        _install(state, self.seat, number, False, self.source)
        payments.charge(state, self.seat, names.KNOWLEDGE, cost, self.source, names.FOR_RESEARCH)


@final
class FreeUpgrade(Detail):
    """Which upgrade of the level `what`? With none left, it lapses."""

    def actions(self, state: WorldState) -> list[int]:
        return free_actions(state, self.seat, self.what)

    def apply(self, state: WorldState, action: int) -> None:
        if self.amount > 1:
            state.push(FreeUpgrade(self.seat, self.what, self.amount - 1, self.source))
        _install(state, self.seat, state.rules.do.upgrade.first(action), True, self.source)


@final
class CloseUpgrade(Closing):
    """Place the Tech cube. The new Tech does not answer its own purchase."""

    def __init__(self, seat: int, number: int, free: bool, source: int) -> None:
        self.seat = seat
        self.number = number
        self.free = free
        self.source = source

    def run(self, state: WorldState) -> None:
        level = state.rules.upgrades[self.number].level
        if not self.free:
            note(state, self.seat, triggers.RESEARCHED, 0, self.source)
        note(state, self.seat, triggers.UPGRADED, level, self.source)
        if level != names.SIMPLE:
            player = state.players[self.seat]
            player.techs = sorted([*player.techs, self.number])
            upgrade = state.rules.upgrades[self.number]
            if upgrade.acts:
                state.push(Resolve(self.seat, upgrade.effect.number, upgrade.source, 1))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.number)
