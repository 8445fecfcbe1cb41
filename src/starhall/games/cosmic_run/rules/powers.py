"""The powers of aliens and crystals: what each says, when it can act, and what it does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.games.cosmic_run.components import Components
from starhall.games.cosmic_run.rules import dice, ships
from starhall.games.cosmic_run.rules.names import LOOSE, REAL_DICE, RED, SIDES, TECH_POWERS, Refusal
from starhall.games.cosmic_run.rules.picking import ChooseFace, PickDice, PlaceVirtualDie
from starhall.games.cosmic_run.rules.this_turn import Turn
from starhall.locale import _

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


@final
class Prices:
    """What a bot would pay, in VP, for an unused power that changes dice or that adds one."""

    def __init__(self, change: float, extra_die: float) -> None:
        self.change = change
        self.extra_die = extra_die


class Power:
    """A power, by default on up to `count` unassigned dice. A `face` of 0 means any."""

    effect = ""
    """What a view calls this kind of power."""

    def __init__(self, number: int, name: str, count: int, face: int, shift: int) -> None:
        self.number = number
        self.name = name
        self.count = count
        self.face = face
        self.shift = shift

    def text(self) -> str:
        """What it does, as a clause."""
        raise NotImplementedError

    def refusal(self, state: Run) -> Refusal | None:
        """Why it would do nothing now, if so."""
        if self.face == 0 and self.shift == 0:
            return None if state.turn.loose > 0 else Refusal.NO_DIE
        for die in range(REAL_DICE):
            if self.can_target(state.turn, die):
                return None
        return Refusal.NO_DIE

    @final
    def can_target(self, turn: Turn, die: int) -> bool:
        """Whether a die is unassigned and fits the power. Shifts never wrap between 6 and 1."""
        if turn.places[die] != LOOSE:
            return False
        face = turn.faces[die]
        return (self.face == 0 or self.face == face) and 1 <= face + self.shift <= SIDES

    def begin(self, state: Run) -> None:
        """It has been paid for."""
        state.push(PickDice(state.active, self.number, ()))

    def act(self, state: Run, picked: list[int]) -> None:
        """Its dice have been picked."""
        raise NotImplementedError

    def acts_at_once(self) -> bool:
        """Whether it begins as its alien is recruited, which then arrives face down."""
        return False

    def worth(self, state: Run, prices: Prices) -> float:
        """What it is worth to a bot while unused."""
        return prices.change


@final
class Reroll(Power):
    """Roll some dice again."""

    effect = "reroll"

    def text(self) -> str:
        return _("reroll {n:a die|up to # dice}", n=self.count)

    def act(self, state: Run, picked: list[int]) -> None:
        dice.roll(state, picked)


@final
class Shift(Power):
    """Raise some dice by one pip, or lower them."""

    effect = "shift"

    def text(self) -> str:
        if self.shift == 1:
            return _("raise {n:a die|up to # dice} by 1", n=self.count)
        return _("lower {n:a die|up to # dice} by 1", n=self.count)

    def act(self, state: Run, picked: list[int]) -> None:
        for die in picked:
            dice.turn_to(state, die, state.turn.faces[die] + self.shift)


@final
class Nudge(Power):
    """Turn one die by a pip, either way."""

    effect = "nudge"

    def text(self) -> str:
        return _("raise or lower a die by 1")

    def act(self, state: Run, picked: list[int]) -> None:
        state.push(ChooseFace(state.active, self.number, picked[0], 1))


@final
class Change(Power):
    """Turn one die to any other face."""

    effect = "change"

    def text(self) -> str:
        if self.face:
            return _("turn a {face} to any face", face=self.face)
        return _("turn a die to any face")

    def act(self, state: Run, picked: list[int]) -> None:
        state.push(ChooseFace(state.active, self.number, picked[0], SIDES))


@final
class VirtualDie(Power):
    """Assign a die of a fixed face that is not among those rolled."""

    effect = "virtual_die"

    def text(self) -> str:
        return _("add a virtual {face}", face=self.face)

    def refusal(self, state: Run) -> Refusal | None:
        is_free = state.rules.free_monashians or not state.turn.extra_die
        return None if is_free else Refusal.HAD_EXTRA_DIE

    def begin(self, state: Run) -> None:
        state.turn.extra_die = state.turn.extra_die or not state.rules.free_monashians
        state.push(PlaceVirtualDie(state.active, self.number))

    def worth(self, state: Run, prices: Prices) -> float:
        return prices.extra_die


@final
class RedDie(Power):
    """Roll the red die, which then counts as a white one."""

    effect = "red_die"

    def text(self) -> str:
        return _("add the red die")

    def refusal(self, state: Run) -> Refusal | None:
        return Refusal.HAD_EXTRA_DIE if state.turn.extra_die else None

    def begin(self, state: Run) -> None:
        turn = state.turn
        turn.extra_die = True
        if turn.loose == 0:
            # Alone, it is a roll of its own, after which a die must be assigned.
            turn.may_reroll = False
        turn.places[RED] = LOOSE
        dice.roll(state, [RED])

    def worth(self, state: Run, prices: Prices) -> float:
        return prices.extra_die


@final
class Tokens(Power):
    """Draw tokens from the supply, as far as it lasts."""

    effect = "tokens"

    def text(self) -> str:
        return _("draw {n:a token|# tokens} at once", n=self.count)

    def refusal(self, state: Run) -> Refusal | None:
        return Refusal.SPENT

    def begin(self, state: Run) -> None:
        for _token in range(min(self.count, state.spare_tokens)):
            state.spare_tokens -= 1
            ships.gain_token(state, state.active, None, 0)

    def acts_at_once(self) -> bool:
        return True

    def worth(self, state: Run, prices: Prices) -> float:
        return min(self.count, state.spare_tokens) * state.rules.mean_token


OF_RACE: Final[dict[str, type[Power]]] = {
    "tolenite": Change,
    "monashian": VirtualDie,
    "chronix": Reroll,
    "gronturn": Shift,
    "daha": RedDie,
    "infodere": Tokens,
}
OF_TECH: Final[list[type[Power]]] = [Reroll, Reroll, Nudge, Change, RedDie]


def read_powers(pack: Components) -> list[Power]:
    """Each alien's power, at the alien's number, and then the crystal powers from the cheapest."""
    powers = [
        OF_RACE[card.race](number, name, card.count or 1, card.face or 0, card.shift or 0)
        for number, (name, card) in enumerate(pack.alien_deck().items())
    ]
    counts = [*pack.tech.rerolls, 1, 1, 1]
    for at, name in enumerate(TECH_POWERS):
        powers.append(OF_TECH[at](len(powers), name, counts[at], 0, 0))
    return powers
