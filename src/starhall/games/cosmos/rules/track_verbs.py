"""The verbs that move the markers of temperature, Gravity and Rotation."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.games.cosmos.rules import (
    events,
    improving,
    matter,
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
        return "improve" if args[0] == ANY else self.text

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(improving.Improve(seat, source, 1, args[0]))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(improving.choices(state, state.players[seat], args[0], source)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve * (1.0 if args[0] == ANY else 0.5)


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
