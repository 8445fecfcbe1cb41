"""The verbs that act within reach, or move a planet along the disk."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.words import Args
from starhall.games.cosmos.rules import (
    moving,
    tokens,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.verbs import CosmosVerb

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


class InReach(CosmosVerb):
    """A verb that needs a token within reach."""

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(tokens.in_reach(state, state.players[seat])) > 0


@final
class Absorb(InReach):
    pattern = "absorb {n=1}"
    text = "[absorb|absorbs] {n:an element|up to # elements} within reach"
    also: tuple[str, ...] = ("absorb {n} element", "absorb {n} element within reach")
    icons = "{n} absorb"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Absorb(seat, source, args[0] * times))

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.absorb


@final
class Sweep(InReach):
    pattern = "sweep"
    text = "[absorb|absorbs] every element of one kind, or every Asteroid, within reach"
    also: tuple[str, ...] = ("absorb every element of one kind within reach",)

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Sweep(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * prices.absorb


@final
class Scatter(InReach):
    pattern = "scatter {n}"
    text = "[return|returns] {n:an element|up to # elements} within reach to Space"
    icons = "{n} scatter"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Scatter(seat, source, args[0]))

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Nudge(InReach):
    pattern = "nudge"
    text = "[push|pushes] an element within reach by 1 space"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Nudge(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class Renew(CosmosVerb):
    pattern = "renew"
    text = "[make|makes] the elements of one orbit fall"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Renew(seat, source))


@final
class Move(CosmosVerb):
    pattern = "move {n:steps}"
    text = "[move|moves] {n:1 space|up to # spaces}"
    also: tuple[str, ...] = (
        "move your planet up to {n} space",
        "move up to {n} space along your orbit",
    )
    icons = "{n} move"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        moving.begin_stride(state, state.players[seat], source, 1, args[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.step


@final
class ChangeOrbit(CosmosVerb):
    pattern = "change-orbit"
    text = "step into the next orbit (inward warms you by 1, outward cools)"
    also: tuple[str, ...] = ("change orbit", "move to an adjacent orbit")

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            moving.begin_move(state, state.players[seat], moving.ChangeOrbit(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(moving.other_orbits(state, state.players[seat])) > 0


@final
class LaunchSatellite(CosmosVerb):
    pattern = "launch-satellite"
    text = "place a Satellite beside you, which follows you and absorbs what it meets"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.players[seat].has_satellite = True
        state.push(moving.PlaceSatellite(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb
