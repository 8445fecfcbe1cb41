"""Rewards that take a choice: the colour of a star, and the stack of a nebula."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.games.crafting_the_cosmos.rules import events
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    LEVELS,
    NUM_COLOURS,
    SLIDERS,
    place,
)
from starhall.games.crafting_the_cosmos.rules.steps import Repeated

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class GainStars(Repeated):
    """Choose the colour of each of `left` more stars."""

    def actions(self, state: CraftState) -> list[int]:
        return [state.rules.do.colour.of(colour) for colour in range(NUM_COLOURS)]

    def apply(self, state: CraftState, action: int) -> None:
        gain_stars(state, self.seat, state.rules.do.colour.first(action), 1)
        if self.left > 1:
            state.push(GainStars(self.seat, self.left - 1))

    def is_partial(self) -> bool:
        return True


@final
class DrawNebulae(Repeated):
    """Choose the stack for each of `left` more nebulae. With all stacks empty, it lapses."""

    def actions(self, state: CraftState) -> list[int]:
        return [
            state.rules.do.draw_nebula.of(level)
            for level, stack in enumerate(state.supply.stacks)
            if not stack.is_empty()
        ]

    def apply(self, state: CraftState, action: int) -> None:
        seat, level = self.seat, state.rules.do.draw_nebula.first(action)
        nebula = state.supply.stacks[level].draw(state.chance)
        state.tray.nebulae.append(nebula)
        if state.listener:
            facts, stack = events.Nebula(nebula=state.rules.nebula_names[nebula]), LEVELS[level]
            events.DRAW_NEBULA.emit(state, seat, facts, f"stack-{stack}", place(seat, "tray"))
        if self.left > 1:
            state.push(DrawNebulae(self.seat, self.left - 1))


def gain_stars(state: CraftState, seat: int, colour: int, amount: int) -> None:
    """Put stars of one colour in the tray."""
    state.tray.stars[colour] += amount
    if state.listener:
        emit_gain(state, seat, COLOURS[colour], amount, 0)


def emit_gain(state: CraftState, seat: int, what: str, amount: int, lost: int) -> None:
    """A reward was paid, as far as there was room."""
    facts = events.Gain(what=what, amount=amount, lost=lost)
    home = what if what in SLIDERS else "chamber" if what == "crystal" else "tray"
    events.GAIN.emit(state, seat, facts, "", place(seat, home))
