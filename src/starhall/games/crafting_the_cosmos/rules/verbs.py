"""What rewards and powers give."""

from typing import TYPE_CHECKING, final

from starhall.effects.script import Node
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import cards, chamber, events, words
from starhall.games.crafting_the_cosmos.rules.kinds import (
    CARD_POINTS,
    COLOURS,
    NONE,
    NUM_COLOURS,
    SLIDERS,
)
from starhall.games.crafting_the_cosmos.rules.placing import PickRecolour

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class GainStars(Decision["CraftState"]):
    """Choose the colour of each of `left` more stars."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def actions(self, state: "CraftState") -> list[int]:
        return [state.rules.acts.colour.of(colour) for colour in range(NUM_COLOURS)]

    def apply(self, state: "CraftState", action: int) -> None:
        _gain_stars(state, self.seat, state.rules.acts.colour.first(action), 1)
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
            state.rules.acts.draw_nebula.of(level)
            for level, stack in enumerate(state.supply.stacks)
            if not stack.is_empty()
        ]

    def apply(self, state: "CraftState", action: int) -> None:
        nebula = state.supply.stacks[state.rules.acts.draw_nebula.first(action)].draw(state.chance)
        state.tray.nebulae.append(nebula)
        events.drew_nebula(state, self.seat, nebula)
        if self.left > 1:
            state.push(DrawNebulae(self.seat, self.left - 1))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.left)


def perform(state: "CraftState", seat: int, verb: Node, times: int) -> None:
    """Do a verb so many times over."""
    word = verb.word.code
    if word == words.RECOLOUR:
        state.push(PickRecolour(seat))
        return
    amount = verb.args[-1] * times
    if word == words.GAIN_COLOUR:
        _gain_stars(state, seat, verb.args[0], amount)
    elif word == words.GAIN_SLIDER:
        _raise_slider(state, seat, verb.args[0], amount)
    elif word == words.GAIN_LIFE:
        state.tray.life += amount
        events.gained(state, seat, "life", amount, 0)
    elif word == words.GAIN_CRYSTAL:
        chamber.gain_crystals(state, seat, amount)
    elif word == words.GAIN_CARD:
        state.push(cards.DrawCards(seat, amount))
    elif word == words.GAIN_NEBULA:
        state.push(DrawNebulae(seat, amount))
    elif word == words.GAIN_STAR:
        state.push(GainStars(seat, amount))
    else:
        state.players[seat].add_points(CARD_POINTS, amount)
        events.scored(state, seat, CARD_POINTS, amount, "power")


def can_perform(state: "CraftState", seat: int, verb: Node) -> bool:
    """Whether a verb would give anything, so that no power takes a cost for nothing."""
    player = state.players[seat]
    word = verb.word.code
    if word == words.RECOLOUR:
        return player.galaxy.ordinary() != 0
    if word == words.GAIN_SLIDER:
        return player.sliders[verb.args[0]] < state.rules.slider_caps[verb.args[0]]
    if word == words.GAIN_CRYSTAL:
        return player.crystal != NONE
    if word == words.GAIN_NEBULA:
        return len(DrawNebulae(seat, 1).actions(state)) > 0
    if word == words.GAIN_CARD:
        return len(cards.DrawCards(seat, 1).actions(state)) > 0
    return True


def _gain_stars(state: "CraftState", seat: int, colour: int, amount: int) -> None:
    state.tray.stars[colour] += amount
    events.gained(state, seat, COLOURS[colour], amount, 0)


def _raise_slider(state: "CraftState", seat: int, slider: int, amount: int) -> None:
    sliders = state.players[seat].sliders
    steps = min(amount, state.rules.slider_caps[slider] - sliders[slider])
    sliders[slider] += steps
    events.gained(state, seat, SLIDERS[slider], steps, amount - steps)
