"""Choices among nebulae that have been drawn, a rival's powers and stars still unplaced."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import Card
from starhall.games.crafting_the_cosmos.rules import events, rewards
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, NONE, place
from starhall.games.crafting_the_cosmos.rules.steps import Chore

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class Browse(Chore):
    """Choose the stack from which `number` nebulae are turned up, to keep one."""

    def __init__(self, seat: int, number: int) -> None:
        self.seat = seat
        self.number = number

    def actions(self, state: CraftState) -> list[int]:
        return rewards.DrawNebulae(self.seat, 1).actions(state)

    def apply(self, state: CraftState, action: int) -> None:
        level = state.rules.do.draw_nebula.first(action)
        drawn = min(self.number, state.supply.stacks[level].size())
        for _ in range(drawn):
            state.tray.nebulae.append(rewards.turn_up(state, self.seat, level))
        state.push(KeepNebula(self.seat, drawn))

    def is_partial(self) -> bool:
        return False

    def job(self) -> str:
        return "browse"

    def details(self) -> list[int]:
        return [NONE, self.number, NONE]


@final
class KeepNebula(Chore):
    """Keep one of the tray's last `number` nebulae. The others go under their stack as drawn."""

    def __init__(self, seat: int, number: int) -> None:
        self.seat = seat
        self.number = number

    def actions(self, state: CraftState) -> list[int]:
        family = state.rules.do.place_nebula
        return list({family.of(nebula) for nebula in state.tray.nebulae[-self.number :]})

    def apply(self, state: CraftState, action: int) -> None:
        rules, kept = state.rules, state.rules.do.place_nebula.first(action)
        drawn = state.tray.nebulae[-self.number :]
        state.tray.nebulae = state.tray.nebulae[: -self.number]
        drawn.remove(kept)
        for nebula in drawn:
            state.supply.stacks[rules.nebulae[nebula].level].bury(Card(nebula))
        if drawn and state.listener:
            facts = events.Nebula(nebula=rules.nebula_names[kept])
            events.KEEP_NEBULA.emit(state, self.seat, facts)
        rewards.gain_nebula(state, self.seat, kept)

    def job(self) -> str:
        return "keep-nebula"

    def details(self) -> list[int]:
        return [NONE, self.number, NONE]


@final
class Borrow(Chore):
    """Choose the power of `rival` whose effect is had for nothing, as if from the card `source`."""

    def __init__(self, seat: int, rival: int, source: int) -> None:
        self.seat = seat
        self.rival = rival
        self.source = source

    def actions(self, state: CraftState) -> list[int]:
        rules, slots = state.rules, state.players[self.rival].slots
        held = {power for power in slots if power != NONE}
        return [rules.do.use.of(power) for power in held if rules.powers[power].lent is not None]

    def apply(self, state: CraftState, action: int) -> None:
        number = state.rules.do.use.first(action)
        power = state.rules.powers[number]
        if state.listener:
            slot = state.players[self.rival].slots.index(number)
            facts = events.Power(power=power.name, slot=slot, how="used")
            events.POWER.emit(state, self.seat, facts, place(self.rival, f"slot-{slot}"))
        assert power.lent is not None
        state.resolve(self.seat, power.lent, self.source)

    def job(self) -> str:
        return "borrow"

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.seat, self.rival, self.source])


@final
class SetAside(Chore):
    """Keep `left` more of the tray's stars for the next turn."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def actions(self, state: CraftState) -> list[int]:
        stars = state.tray.stars
        held = [state.rules.do.colour.of(at) for at, number in enumerate(stars) if number]
        # With room for them all, their order is no choice.
        return held if sum(stars) > self.left else held[:1]

    def apply(self, state: CraftState, action: int) -> None:
        colour, player = state.rules.do.colour.first(action), state.players[self.seat]
        state.tray.stars[colour] -= 1
        player.aside = sorted([*player.aside, colour])
        if state.listener:
            facts = events.Amount(what=COLOURS[colour], amount=1)
            events.SET_ASIDE.emit(state, self.seat, facts)
        if self.left > 1:
            state.push(SetAside(self.seat, self.left - 1))

    def job(self) -> str:
        return "set-aside"

    def details(self) -> list[int]:
        return [NONE, self.left, NONE]
