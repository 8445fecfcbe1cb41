"""The conditions of the notation."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Condition
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import areas, improving, notes, tokens, traits
from starhall.games.cosmos.rules.names import GRAVITY, NONE, ROTATION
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
    text = "it is the {phase}"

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


@final
class Trailing(Condition["System"]):
    """It holds for exactly one player."""

    pattern = "trailing"
    text = "you are the first in turn order with the fewest points"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        fewest = min([player.score for player in state.players])
        return [each.seat for each in state.last_to_first() if each.score == fewest][-1] == seat


def outdoes(state: System, seat: int, other: int, standing: int) -> bool:
    """Whether a seat is beyond another by one of the vocabulary's standings."""
    return _measures(state, seat)[standing] > _measures(state, other)[standing]


def _measures(state: System, seat: int) -> list[int]:
    player = state.players[seat]
    orbit = state.disk.orbit_of[player.cell].number
    return [player.mass(), player.score, orbit, -orbit, player.temperature, -player.temperature]


@final
class Outdoes(Condition["System"]):
    pattern = "outdoes {standing}"
    text = "you are {standing} than the active player"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.active != NONE and outdoes(state, seat, state.active, args[0])


class Derived(Condition["System"]):
    """A condition that depends on the modifiers in force, so that none of them may depend on it."""


@final
class Extended(Derived):
    pattern = "extended"
    text = "your extended effects are unlocked"

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return traits.is_extended(state, state.players[seat])


@final
class RivalIn(Derived):
    pattern = "rival-in {area=reach}"
    text = "that rival is {area}"
    remembers: bool = True

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        rival, cells = state.that_rival(seat), areas.cells(state, state.players[seat], args[0])
        return rival != NONE and holds(cells, state.players[rival].cell)
