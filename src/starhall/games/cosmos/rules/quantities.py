"""What a card that is played by hand may change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Quantity
from starhall.games.cosmos.rules import improving, scoring
from starhall.games.cosmos.rules.names import FEATURES, TOKENS
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Points(Quantity["System"]):
    """The scoring track, up to the filter."""

    def get(self, state: System, seat: int) -> int:
        return state.players[seat].score

    def adjust(self, state: System, seat: int, change: int) -> None:
        state.players[seat].score += change

    def allows(self, state: System, seat: int, change: int) -> bool:
        player = state.players[seat]
        return 0 <= player.score + change <= max(scoring.ceiling(state, player), player.score)


@final
class Tokens(Quantity["System"]):
    """One kind of token in Matter, which comes from Space and goes back there."""

    def get(self, state: System, seat: int) -> int:
        return state.players[seat].matter[TOKENS.index(self.name)]

    def adjust(self, state: System, seat: int, change: int) -> None:
        state.players[seat].matter[TOKENS.index(self.name)] += change
        state.bag[TOKENS.index(self.name)] -= change

    def allows(self, state: System, seat: int, change: int) -> bool:
        return -self.get(state, seat) <= change <= state.bag[TOKENS.index(self.name)]


@final
class Marker(Quantity["System"]):
    """Gravity or Rotation."""

    def get(self, state: System, seat: int) -> int:
        return state.players[seat].position(FEATURES.index(self.name))

    def adjust(self, state: System, seat: int, change: int) -> None:
        improving.shift(state, state.players[seat], FEATURES.index(self.name), change)

    def allows(self, state: System, seat: int, change: int) -> bool:
        end = state.rules.tracks[FEATURES.index(self.name)].end
        return 0 <= self.get(state, seat) + change <= end


@final
class Temperature(Quantity["System"]):
    """The marker's distance from the ideal."""

    def get(self, state: System, seat: int) -> int:
        return state.players[seat].temperature - state.rules.ideal

    def adjust(self, state: System, seat: int, change: int) -> None:
        state.players[seat].temperature += change

    def allows(self, state: System, seat: int, change: int) -> bool:
        return 0 <= state.players[seat].temperature + change <= state.rules.hottest


@final
class Layer(Quantity["System"]):
    """The deposits on an element's layer. No token moves, so that an objection can undo it."""

    def get(self, state: System, seat: int) -> int:
        layers = self._layers(state)
        return state.players[seat].filled[layers[0]] if layers else 0

    def adjust(self, state: System, seat: int, change: int) -> None:
        improving.fill(state, state.players[seat], self._layers(state)[0], change)

    def allows(self, state: System, seat: int, change: int) -> bool:
        layers, now = self._layers(state), self.get(state, seat)
        if not layers or not 0 <= now + change <= state.rules.layers[layers[0]].count:
            return False
        player = state.players[seat]
        is_complete = now == state.rules.layers[layers[0]].count
        return not is_complete or player.score <= state.rules.filters[player.layers - 1]

    def _layers(self, state: System) -> list[int]:
        return improving.layers_of(state, TOKENS.index(self.name.removesuffix("-layer")))


ALL: Final[list[Quantity[System]]] = [
    Points("points", N_("points"), large=True),
    Tokens("h", N_("H")),
    Tokens("c", N_("C")),
    Tokens("o", N_("O")),
    Tokens("n", N_("N")),
    Tokens("fe", N_("Fe")),
    Tokens("asteroid", N_("Asteroids")),
    Marker("gravity", N_("Gravity")),
    Marker("rotation", N_("Rotation")),
    Temperature("temperature", N_("temperature")),
    Layer("n-layer", N_("N layer")),
    Layer("o-layer", N_("O layer")),
    Layer("c-layer", N_("C layer")),
]
