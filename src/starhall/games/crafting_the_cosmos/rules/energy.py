"""The energy phase: shifting marbles, then collecting."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.running import Resolve
from starhall.effects.script import NO_SOURCE
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision, Step
from starhall.games.crafting_the_cosmos.rules import cards, events, modifiers, powers, triggers
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, NONE, NUM_ENERGIES
from starhall.games.crafting_the_cosmos.rules.steps import Chore

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class Shift(Decision["CraftState"]):
    """Move a marble, or collect. One of the moves must be with the player's own marble."""

    def __init__(self, seat: int, moves: int, moved_own: bool) -> None:
        self.seat = seat
        self.moves = moves
        self.moved_own = moved_own

    def actions(self, state: CraftState) -> list[int]:
        do = state.rules.do
        left = modifiers.most_moves(state, self.seat) - self.moves
        actions = [do.shift_own] if left > 0 else []
        if left > 0 and modifiers.change(state, self.seat, modifiers.BACKWARDS):
            actions.append(do.shift_back)
        if left > (0 if self.moved_own else 1):
            for control in range(NUM_ENERGIES):
                if state.black[control]:
                    actions.append(do.shift_black.of(control))
        if self.moved_own:
            actions.append(do.collect)
        return actions

    def apply(self, state: CraftState, action: int) -> None:
        do = state.rules.do
        if action == do.collect:
            collect(state, self.seat)
            return
        back = action == do.shift_back
        own = back or action == do.shift_own
        shift(state, self.seat, own, NONE if own else do.shift_black.first(action), back)
        state.beat()
        state.push(Shift(self.seat, self.moves + 1, self.moved_own or own))

    def waits(self, state: CraftState) -> bool:
        return self.moves == 0

    def is_partial(self) -> bool:
        return self.moves > 0

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.moves)
        digest.add(int(self.moved_own))


@final
class ShiftBlack(Chore):
    """An effect moves a black marble on. If it `pays`, the control that it reaches pays once."""

    def __init__(self, seat: int, pays: bool) -> None:
        self.seat = seat
        self.pays = pays

    def actions(self, state: CraftState) -> list[int]:
        shifts = state.rules.do.shift_black
        return [shifts.of(control) for control in range(NUM_ENERGIES) if state.black[control]]

    def apply(self, state: CraftState, action: int) -> None:
        target = shift(state, self.seat, False, state.rules.do.shift_black.first(action))
        if self.pays:
            state.resolve(self.seat, state.rules.controls[target].passive, NO_SOURCE)

    def job(self) -> str:
        return "shift-black"


@final
class Refill(Step["CraftState"]):
    """The energy phase ends, and only now is the display filled again."""

    def run(self, state: CraftState) -> None:
        state.beat()
        cards.refill_display(state)


def shift(state: CraftState, seat: int, own: bool, control: int, back: bool = False) -> int:
    """Move the seat's own marble, or a black one out of a control, and say where to."""
    player = state.players[seat]
    origin = player.marble if own else control
    target, following = destination(state, origin, back), _next(state, origin, back)
    if own:
        if modifiers.change(state, seat, modifiers.ENTER_FULL):
            target = following
        player.marble = target
    else:
        state.black[origin] -= 1
        state.black[target] += 1
        powers.tally(state, seat, triggers.SHIFT)
    if state.listener:
        start, end = ENERGIES[origin], ENERGIES[target]
        facts: events.Shift = {"own": own, "from": start, "to": end, "skipped": following != target}
        events.SHIFT.emit(state, seat, facts, f"control-{start}", f"control-{end}")
    return target


def destination(state: CraftState, origin: int, back: bool = False) -> int:
    """The next control that is not full. The pack's schema ensures that there is one."""
    target = _next(state, origin, back)
    while state.marbles_in(target) >= state.rules.capacity:
        target = _next(state, target, back)
    return target


def _next(state: CraftState, control: int, back: bool) -> int:
    rules = state.rules
    return rules.ring[rules.ring.index(control) - 1] if back else rules.controls[control].following


def passives(state: CraftState, seat: int, control: int) -> int:
    """A control pays once for every marble in it, and for each of the seat's power tokens."""
    number = state.marbles_in(control)
    if number == 0 and modifiers.change(state, seat, modifiers.EMPTY_CONTROLS):
        number = 1
    for power in state.players[seat].slots:
        if power != NONE and state.rules.powers[power].energy == control:
            number += 1
    return number


def collect(state: CraftState, seat: int) -> None:
    """The active reward, the passive ones clockwise from there, then what powers add."""
    rules = state.rules
    home = state.players[seat].marble
    if state.listener:
        events.COLLECT.emit(state, seat, {"control": ENERGIES[home]})
    state.push(Refill())
    powers.trigger(state, seat, triggers.COLLECT, home)
    start = rules.ring.index(home)
    for step in range(NUM_ENERGIES - 1, -1, -1):
        control = rules.ring[(start + step) % NUM_ENERGIES]
        number = passives(state, seat, control)
        if number:
            state.push(Resolve(seat, rules.controls[control].passive.number, NO_SOURCE, number))
    state.resolve(seat, rules.controls[home].active, NO_SOURCE)
