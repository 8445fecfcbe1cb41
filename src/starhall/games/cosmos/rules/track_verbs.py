"""The verbs that move the markers of temperature, Gravity and Rotation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.games.cosmos.rules import (
    events,
    improving,
    matter,
    notes,
    phases,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import NONE
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Warm(CosmosVerb):
    pattern = "warm {n=1}"
    text = "[warm|warms] by {n}"
    also: tuple[str, ...] = (
        "move your temperature {n} space to the right",
        "raise your temperature by {n}",
        "warm your planet by {n}",
        "warm {n} step",
    )
    icons = "{n} warm"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.heat(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Cool(CosmosVerb):
    pattern = "cool {n=1}"
    text = "[cool|cools] by {n}"
    also: tuple[str, ...] = (
        "move your temperature {n} space to the left",
        "lower your temperature by {n}",
        "cool your planet by {n}",
        "cool {n} step",
    )
    icons = "{n} cool"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.heat(state, state.players[seat], -args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Adjust(CosmosVerb):
    pattern = "adjust {n=1}"
    text = "[warm or cool|warms or cools] by up to {n}"
    also: tuple[str, ...] = (
        "move your temperature up to {n} space either way",
        "move your temperature {n} space either way",
        "adjust your temperature by up to {n}",
    )
    icons = "{n} adjust"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(matter.Adjust(seat, source, args[0] * times))


@final
class Shield(CosmosVerb):
    remembers = True
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(state, state.players[seat], notes.SHIELDED, args[0] * times)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.event != NONE and phases.weather(state, state.players[seat]) != 0


SHIELD: Final[Shield] = Shield(
    "shield {n:few=1}",
    N_("[ignore|ignores] {n} of this round's flames or snowflakes"),
    "{n} adjust",
)


@final
class Improve(CosmosVerb):
    pattern = "improve {feature=any}"
    text = "[improve|improves] {feature}"
    also: tuple[str, ...] = ("improve your {feature}", "improve your planet")

    def text_for(self, args: Args) -> str:
        return (
            N_("[improve|improves] Gravity, Rotation or Atmosphere")
            if args[0] == ANY
            else self.text
        )

    def icons_for(self, args: Args) -> str:
        return "improve" if args[0] == ANY else "improve {feature}"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(improving.Improve(seat, source, 1, args[0]))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(improving.choices(state, state.players[seat], args[0], source)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve * (1.0 if args[0] == ANY else 0.5)


@final
class ImproveOther(CosmosVerb):
    pattern = "improve-other"
    text = "[improve|improves] something other than what [you|they] last improved this turn"
    also: tuple[str, ...] = ("improve a different characteristic",)
    icons = "improve"
    remembers = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        player = state.players[seat]
        notes.write(player, notes.BARRED_FEATURE, notes.read(player, notes.LAST_FEATURE))
        state.push(improving.Improve(seat, source, 1, ANY))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        last = notes.read(state.players[seat], notes.LAST_FEATURE) - 1
        return len(improving.choices(state, state.players[seat], ANY, source, last)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.6 * prices.improve


@final
class ImproveCheaply(CosmosVerb):
    pattern = "improve-cheaply {track}"
    text = "[improve|improves] {track} for 1 element less in all (minimum 1)"
    icons = "{track} -1 price"
    remembers = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.write(state.players[seat], notes.REBATE, 1)
        state.push(improving.Improve(seat, source, 1, args[0]))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        player = state.players[seat]
        in_full = improving.choices(state, player, args[0], source)
        return len(in_full + improving.waivable(state, player, args[0], source, False)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.5 * prices.improve + prices.take


@final
class Cover(CosmosVerb):
    pattern = "cover {element}"
    text = "[fill|fills] a space of [your|their] {element} layer without using an element"
    icons = "+1 {element} atmosphere"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for layer in improving.open_layers(state, state.players[seat], args[0])[:1]:
            state.push(improving.Deposit(seat, layer))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(improving.open_layers(state, state.players[seat], args[0])) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve


@final
class Advance(CosmosVerb):
    pattern = "advance {track}"
    lead = "[raise|raises] {things} by 1 step for free"
    text = "{track}"
    also: tuple[str, ...] = (
        "advance {track} for free",
        "make a free advance in {track}",
        "advance your {track} by 1 step",
    )
    icons = "+1 {track}"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        improving.advance(state, state.players[seat], args[0])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].position(args[0]) < state.rules.tracks[args[0]].end

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve + prices.take


@final
class Crown(CosmosVerb):
    pattern = "crown {n}"
    text = "[move|moves] your Gravity marker here, for {n} more {n:point|points} at the end"
    icons = "{n} end-point"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.players[seat].crown += args[0]
        if state.listener:
            events.CROWNED.emit(state, seat, {"amount": args[0]})


@final
class Stretch(CosmosVerb):
    pattern = "stretch {n=1}"
    text = "add {n}g to your reach for this action"
    icons = "+{n} reach"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if seat == state.active:
            state.stretch += args[0]
            if state.listener:
                events.STRETCHED.emit(state, seat, {"amount": args[0]})

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return seat == state.active and state.playing == NONE
