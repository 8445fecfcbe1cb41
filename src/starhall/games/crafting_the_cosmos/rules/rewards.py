"""Rewards that take a choice: the colour of a star, and the stack of a nebula."""

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import events
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    LEVELS,
    NUM_COLOURS,
    SLIDERS,
    place,
)

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class GainStars(Decision["CraftState"]):
    """Choose the colour of each of `left` more stars."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def actions(self, state: "CraftState") -> list[int]:
        return [state.rules.do.colour.of(colour) for colour in range(NUM_COLOURS)]

    def apply(self, state: "CraftState", action: int) -> None:
        gain_stars(state, self.seat, state.rules.do.colour.first(action), 1)
        if self.left > 1:
            state.push(GainStars(self.seat, self.left - 1))

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.left)


@final
class DrawNebulae(Decision["CraftState"]):
    """Choose the stack for each of `left` more nebulae. With all stacks empty, it lapses."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def actions(self, state: "CraftState") -> list[int]:
        return [
            state.rules.do.draw_nebula.of(level)
            for level, stack in enumerate(state.supply.stacks)
            if not stack.is_empty()
        ]

    def apply(self, state: "CraftState", action: int) -> None:
        seat, level = self.seat, state.rules.do.draw_nebula.first(action)
        nebula = state.supply.stacks[level].draw(state.chance)
        state.tray.nebulae.append(nebula)
        if state.listener:
            facts, stack = events.Nebula(nebula=state.rules.nebula_names[nebula]), LEVELS[level]
            events.DRAW_NEBULA.emit(state, seat, facts, f"stack-{stack}", place(seat, "tray"))
        if self.left > 1:
            state.push(DrawNebulae(self.seat, self.left - 1))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.left)


def gain_stars(state: "CraftState", seat: int, colour: int, amount: int) -> None:
    """Put stars of one colour in the tray."""
    state.tray.stars[colour] += amount
    if state.listener:
        emit_gain(state, seat, COLOURS[colour], amount, 0)


def emit_gain(state: "CraftState", seat: int, what: str, amount: int, lost: int) -> None:
    """A reward was paid, as far as there was room."""
    facts = events.Gain(what=what, amount=amount, lost=lost)
    home = what if what in SLIDERS else "chamber" if what == "crystal" else "tray"
    events.GAIN.emit(state, seat, facts, "", place(seat, home))
