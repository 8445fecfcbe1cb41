"""The powers of aliens and crystals."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import (
    dice,
    events,
)
from starhall.games.cosmic_run.rules.actions import THE_YELLOW
from starhall.games.cosmic_run.rules.parts import (
    LOOSE,
    NONE,
    REAL_DICE,
    RED,
    SIDES,
    YELLOW,
    Effect,
    Power,
)
from starhall.games.cosmic_run.rules.pieces import (
    Turn,
)
from starhall.games.cosmic_run.rules.tally import one_die

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def add_power_actions(state: Run, legal: list[int]) -> None:
    """Add the powers that the active seat has, and that have something to act on."""
    rules = state.rules
    player = state.players[state.active]
    for number, price in enumerate(rules.prices):
        if price <= player.crystals and is_usable(state, rules.powers[len(rules.aliens) + number]):
            legal.append(rules.do.spend.of(number))
    for alien in player.active:
        if is_usable(state, rules.powers[alien]):
            legal.append(rules.do.use.of(alien))


def is_usable(state: Run, power: Power) -> bool:
    """Whether a power would do something now."""
    turn = state.turn
    if power.effect is Effect.RED_DIE:
        return not turn.extra_die
    if power.effect is Effect.VIRTUAL_DIE:
        return state.rules.free_monashians or not turn.extra_die
    if power.face == 0 and power.shift == 0:
        return turn.loose > 0
    for die in range(REAL_DICE):  # noqa: SIM110 - a generator is slow when compiled
        if can_target(turn, power, die):
            return True
    return False


def can_target(turn: Turn, power: Power, die: int) -> bool:
    """Whether a die is unassigned and fits the power. Shifts never wrap between 6 and 1."""
    if turn.places[die] != LOOSE:
        return False
    face = turn.faces[die]
    return (power.face == 0 or power.face == face) and 1 <= face + power.shift <= SIDES


def spend_crystals(state: Run, number: int) -> None:
    """Pay for a power on the tech card."""
    rules = state.rules
    price = rules.prices[number]
    state.players[state.active].crystals -= price
    events.crystals_spent(state, rules.powers[len(rules.aliens) + number], price)
    _begin(state, len(rules.aliens) + number)


def use_alien(state: Run, alien: int) -> None:
    """Turn an alien face down for its power."""
    player = state.players[state.active]
    player.remove_alien(alien)
    player.add_alien(alien, False)
    events.alien_used(state, alien)
    _begin(state, alien)


def _begin(state: Run, power: int) -> None:
    turn = state.turn
    effect = state.rules.powers[power].effect
    if effect is Effect.RED_DIE:
        turn.extra_die = True
        if turn.loose == 0:
            # Alone, it is a roll of its own, after which a die must be assigned.
            turn.may_reroll = False
        turn.places[RED] = LOOSE
        dice.roll(state, [RED])
    elif effect is Effect.VIRTUAL_DIE:
        turn.extra_die = turn.extra_die or not state.rules.free_monashians
        state.push(PlaceVirtualDie(state.active, power))
    else:
        state.push(PickDice(state.active, power, ()))


def _turn_to(state: Run, die: int, face: int) -> None:
    before = state.turn.faces[die]
    state.turn.faces[die] = face
    state.turn.recount()
    events.changed(state, die, before)


class UsePower(Decision["Run"]):
    """A decision that completes a power. It is always asked, so that gestures keep one shape."""

    def __init__(self, seat: int, power: int) -> None:
        super().__init__(seat)
        self.power = power

    def waits(self, state: Run) -> bool:
        return True

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.power)


@final
class PickDice(UsePower):
    """Pick the dice for a power. It acts at its limit, or earlier on `confirm`."""

    def __init__(self, seat: int, power: int, picked: tuple[int, ...]) -> None:
        super().__init__(seat, power)
        self.picked = picked

    def _words(self, state: Run) -> list[int]:
        """What an action calls each die, or NONE for a die that cannot be picked."""
        turn, power = state.turn, state.rules.powers[self.power]
        words = [NONE] * REAL_DICE
        for die in range(REAL_DICE):
            if can_target(turn, power, die):
                words[die] = THE_YELLOW if die == YELLOW else turn.faces[die] - 1
        for die in self.picked:
            words[die] = NONE
        return words

    def actions(self, state: Run) -> list[int]:
        do = state.rules.do
        offered = [False] * (THE_YELLOW + 1)
        for word in self._words(state):
            if word != NONE:
                offered[word] = True
        legal = [do.pick.of(word) for word, is_offered in enumerate(offered) if is_offered]
        if self.picked:
            legal.append(do.confirm)
        return legal

    def apply(self, state: Run, action: int) -> None:
        do, power = state.rules.do, state.rules.powers[self.power]
        picked = list(self.picked)
        if action != do.confirm:
            picked.append(self._words(state).index(do.pick.first(action)))
            picked.sort()
            if len(picked) < power.count:
                state.push(PickDice(self.seat, self.power, tuple(picked)))
                return
        if power.effect is Effect.REROLL:
            dice.roll(state, picked)
        elif power.effect is Effect.SHIFT:
            for die in picked:
                _turn_to(state, die, state.turn.faces[die] + power.shift)
        else:
            state.push(ChooseFace(self.seat, self.power, picked[0]))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.power)
        digest.add_all(list(self.picked))


@final
class ChooseFace(UsePower):
    """Turn the picked die one pip either way, or to any other face."""

    def __init__(self, seat: int, power: int, die: int) -> None:
        super().__init__(seat, power)
        self.die = die

    def actions(self, state: Run) -> list[int]:
        now = state.turn.faces[self.die]
        reach = 1 if state.rules.powers[self.power].effect is Effect.NUDGE else SIDES
        faces = [face for face in range(1, SIDES + 1) if 0 < abs(face - now) <= reach]
        return [state.rules.do.face.of(face - 1) for face in faces]

    def apply(self, state: Run, action: int) -> None:
        _turn_to(state, self.die, state.rules.do.face.first(action) + 1)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.power)
        digest.add(self.die)


@final
class PlaceVirtualDie(UsePower):
    """Assign a Monashian's die at once, so that nothing can change it."""

    def actions(self, state: Run) -> list[int]:
        face = state.rules.powers[self.power].face
        legal: list[int] = []
        dice.add_assignments(state, one_die(face), 0, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        turn = state.turn
        turn.faces.append(state.rules.powers[self.power].face)
        turn.places.append(LOOSE)
        dice.assign(state, len(turn.faces) - 1, state.rules.do.assign.second(action))
