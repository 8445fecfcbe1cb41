"""The conditions of the notation."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Condition
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import improving, notes, tokens
from starhall.games.cosmos.rules.names import GRAVITY, ROTATION
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class FirstPlayer(Condition["System"]):
    pattern = "first-player"
    text = "you hold the Beta Eva token"
    also: tuple[str, ...] = ("you are the first player",)

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return seat == state.first


@final
class GravityFinished(Condition["System"]):
    pattern = "gravity-finished"
    text = "your Gravity track is finished"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].gravity == state.rules.tracks[GRAVITY].end


@final
class Temperate(Condition["System"]):
    pattern = "temperate"
    text = "your temperature is ideal"
    also: tuple[str, ...] = ("you are at the ideal temperature",)

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].temperature == state.rules.ideal


@final
class Warmer(Condition["System"]):
    pattern = "warmer"
    text = "you are warmer than ideal"
    also: tuple[str, ...] = ("your temperature is above ideal",)

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].temperature > state.rules.ideal


@final
class Colder(Condition["System"]):
    pattern = "colder"
    text = "you are colder than ideal"
    also: tuple[str, ...] = ("you are cooler than ideal", "your temperature is below ideal")

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].temperature < state.rules.ideal


@final
class RotationFinished(Condition["System"]):
    pattern = "rotation-finished"
    text = "your Rotation track is finished"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].rotation == state.rules.tracks[ROTATION].end


@final
class Complete(Condition["System"]):
    pattern = "complete {element=any}"
    text = "your {element} layer is complete"

    def text_for(self, args: Args) -> str:
        return N_("your Atmosphere is complete") if args[0] == ANY else self.text

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        layers, filled = improving.layers_of(state, args[0]), state.players[seat].filled
        return len(layers) > 0 and all(filled[n] == state.rules.layers[n].count for n in layers)


@final
class InOrbit(Condition["System"]):
    pattern = "in-orbit {orbit}"
    text = "you are in the {orbit} orbit"
    also: tuple[str, ...] = ("your planet is in the {orbit} orbit",)

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return (
            state.disk.orbit_of[state.players[seat].cell].number
            == state.rules.named_orbits[args[0]]
        )


@final
class OnDiamond(Condition["System"]):
    pattern = "on-diamond"
    text = "you are on a diamond"
    also: tuple[str, ...] = ("you are on a diamond space", "your planet is on a diamond space")

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return holds(tokens.diamonds(state), state.players[seat].cell)


@final
class HasSatellite(Condition["System"]):
    pattern = "satellite"
    text = "you have a Satellite"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].has_satellite


@final
class InPhase(Condition["System"]):
    pattern = "in-phase {phase}"
    text = "it is the {phase} phase"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.phase == args[0]


@final
class LastRound(Condition["System"]):
    pattern = "last-round"
    text = "it is the last round"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.round == state.rules.rounds


@final
class Unclaimed(Condition["System"]):
    pattern = "unclaimed"
    text = "nobody has claimed this round's prize"
    also: tuple[str, ...] = ("you are the first to do so this round",)
    remembers: bool = True

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return all(notes.read(player, notes.CLAIMED) == 0 for player in state.players)
