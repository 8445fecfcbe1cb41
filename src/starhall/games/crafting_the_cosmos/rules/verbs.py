"""What rewards and powers give. A verb that would give nothing cannot be paid for."""

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args, Verb
from starhall.games.crafting_the_cosmos.rules import (
    cards,
    chamber,
    names,
    powers,
    rewards,
    shaping,
    triggers,
)
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.placing import PickRecolour
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

STEPS: Final[tuple[str, ...]] = (
    N_("{n} supernova {n:step|steps}"),
    N_("{n} DNA"),
    N_("{n} {n:graviton|gravitons}"),
)
"""How the steps of each slider read."""


class CraftVerb(Verb["CraftState"]):
    """A verb, with what previews and bots ask of it."""

    def good(self, args: Args) -> int:
        """Which of `GOODS` its last argument counts, or `NONE` if it does something else."""
        return names.NONE

    def worth(self, prices: Prices, args: Args) -> float:
        """The points that a bot expects from it."""
        raise NotImplementedError


class Gain(CraftVerb):
    """A verb that gives so many of one good."""

    scales = True
    lead = "[gain|gains] {things}"

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        """Hand the goods over, or push the steps that do."""
        raise NotImplementedError

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        powers.trigger(state, seat, triggers.GAIN, self.good(args))
        self.give(state, seat, args, args[-1] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[self.good(args)] * args[-1]


@final
class GainColour(Gain):
    pattern = "gain {colour} {n=1}"
    text = "{n} {colour}"
    icons = "{n} {colour}"
    also: tuple[str, ...] = ("gain {n} {colour} star", "take {n} {colour} star")

    def good(self, args: Args) -> int:
        return args[0]

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        rewards.gain_stars(state, seat, args[0], amount)


@final
class GainSlider(Gain):
    pattern = "gain {slider} {n=1}"
    icons = "{n} {slider}"

    def good(self, args: Args) -> int:
        return names.FIRST_SLIDER + args[0]

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        sliders, slider = state.players[seat].sliders, args[0]
        steps = min(amount, state.rules.slider_room(slider, sliders[slider]))
        sliders[slider] += steps
        if state.listener:
            rewards.emit_gain(state, seat, names.SLIDERS[slider], steps, amount - steps)

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return state.rules.slider_room(args[0], state.players[seat].sliders[args[0]]) > 0

    def text_for(self, args: Args) -> str:
        return STEPS[args[0]]


@final
class GainStar(Gain):
    pattern = "gain star {n=1}"
    text = "{n:a star|# stars} of any colour"
    icons = "{n} star"
    also: tuple[str, ...] = (
        "gain {n} star",
        "gain {n} star of your choice",
        "gain {n} star of any type",
    )

    def good(self, args: Args) -> int:
        return names.ANY_STAR

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        state.push(rewards.GainStars(seat, amount))


@final
class GainLife(Gain):
    pattern = "gain life {n=1}"
    text = "{n} proto {n:life|life}"
    icons = "{n} life"

    def good(self, args: Args) -> int:
        return names.LIFE

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        if seat != state.active:
            state.push(shaping.Put(seat, names.PROTO, amount, False))
            return
        state.tray.life += amount
        if state.listener:
            rewards.emit_gain(state, seat, "life", amount, 0)


@final
class GainCrystal(Gain):
    pattern = "gain crystal {n=1}"
    text = "{n} time {n:crystal|crystals}"
    icons = "{n} crystal"

    def good(self, args: Args) -> int:
        return names.CRYSTAL

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        chamber.gain_crystals(state, seat, amount)

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return state.players[seat].crystal != names.NONE


@final
class GainNebula(Gain):
    pattern = "gain nebula {n=1}"
    text = "{n:a nebula|# nebulae}"
    icons = "{n} nebula"
    also: tuple[str, ...] = ("draw {n} nebula", "take {n} nebula")

    def good(self, args: Args) -> int:
        return names.NEBULA

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        state.push(rewards.DrawNebulae(seat, amount))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return len(rewards.DrawNebulae(seat, 1).actions(state)) > 0


@final
class GainCard(Gain):
    pattern = "gain card {n=1}"
    text = "{n:a card|# cards}"
    icons = "{n} card"
    also: tuple[str, ...] = ("draw {n} card", "take {n} card")

    def good(self, args: Args) -> int:
        return names.CARD

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        state.push(cards.DrawCards(seat, amount))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return len(cards.DrawCards(seat, 1).actions(state)) > 0


@final
class Score(Gain):
    pattern = "score {n}"
    text = "{n} {n:point|points}"
    icons = "{n} point"
    also: tuple[str, ...] = ("score {n} point",)
    tally = 1

    def good(self, args: Args) -> int:
        return names.POINT

    def give(self, state: "CraftState", seat: int, args: Args, amount: int) -> None:
        cards.score(state, seat, amount, "power")


@final
class Recolour(CraftVerb):
    pattern = "recolour"
    text = "[recolour|recolours] a placed star"

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        state.push(PickRecolour(seat))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return state.players[seat].galaxy.ordinary() != 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.recolouring
