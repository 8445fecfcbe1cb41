"""Rewards that take a choice: the colour of a star, and the stack of a nebula."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.piles import Card
from starhall.games.crafting_the_cosmos.rules import events, placing, shaping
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
        if self.left > 1:
            state.push(GainStars(self.seat, self.left - 1))
        gain_stars(state, self.seat, state.rules.do.colour.first(action), 1)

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
        if self.left > 1:
            state.push(DrawNebulae(self.seat, self.left - 1))
        draw_nebula(state, self.seat, state.rules.do.draw_nebula.first(action))


def draw_nebula(state: CraftState, seat: int, level: int) -> None:
    """Gain the top nebula of a stack."""
    gain_nebula(state, seat, turn_up(state, seat, level))


def turn_up(state: CraftState, seat: int, level: int) -> int:
    """Take the top nebula off a stack, for all to see."""
    nebula = state.supply.stacks[level].draw(state.chance)
    if state.listener:
        facts = events.Nebula(nebula=state.rules.nebula_names[nebula])
        events.DRAW_NEBULA.emit(state, seat, facts, f"stack-{LEVELS[level]}", place(seat, "tray"))
    return nebula


def gain_nebula(state: CraftState, seat: int, nebula: int) -> None:
    """Put a nebula in the tray. Outside the seat's own turn, it is placed at once or lost."""
    if seat != state.active and not state.players[seat].galaxy.has_empty_hexagon():
        state.supply.stacks[state.rules.nebulae[nebula].level].bury(Card(nebula))
        return
    state.tray.nebulae.append(nebula)
    if seat != state.active:
        state.push(placing.PlaceNebula(seat, nebula))


def gain_stars(state: CraftState, seat: int, colour: int, amount: int) -> None:
    """Put stars of one colour in the tray, or place them at once outside the seat's turn."""
    if seat != state.active:
        state.push(shaping.Put(seat, colour, amount, False))
        return
    state.tray.stars[colour] += amount
    if state.listener:
        emit_gain(state, seat, COLOURS[colour], amount, 0)


def emit_gain(state: CraftState, seat: int, what: str, amount: int, lost: int) -> None:
    """A reward was paid, as far as there was room."""
    facts = events.Gain(what=what, amount=amount, lost=lost)
    home = what if what in SLIDERS else "chamber" if what == "crystal" else "tray"
    events.GAIN.emit(state, seat, facts, "", place(seat, home))
