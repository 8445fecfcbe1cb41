"""The decisions that complete a power: its dice, a new face, or a place."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import dice
from starhall.games.cosmic_run.rules.actions import THE_YELLOW
from starhall.games.cosmic_run.rules.names import LOOSE, NONE, REAL_DICE, SIDES, YELLOW
from starhall.games.cosmic_run.rules.tally import one_die

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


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
            if power.can_target(turn, die):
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
        power.act(state, picked)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.power)
        digest.add_all(list(self.picked))


@final
class ChooseFace(UsePower):
    """Turn the picked die to another face, by `reach` pips at most."""

    def __init__(self, seat: int, power: int, die: int, reach: int) -> None:
        super().__init__(seat, power)
        self.die = die
        self.reach = reach

    def actions(self, state: Run) -> list[int]:
        now = state.turn.faces[self.die]
        faces = [face for face in range(1, SIDES + 1) if 0 < abs(face - now) <= self.reach]
        return [state.rules.do.face.of(face - 1) for face in faces]

    def apply(self, state: Run, action: int) -> None:
        dice.turn_to(state, self.die, state.rules.do.face.first(action) + 1)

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
