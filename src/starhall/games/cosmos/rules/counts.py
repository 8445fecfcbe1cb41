"""The words that follow `per` and `if`."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.words import Args, Condition, Count
from starhall.games.cosmos.rules.names import GRAVITY

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Layers(Count["System"]):
    pattern = "layers"
    text = "complete {count:layer|layers}"
    icons = "atmosphere"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].layers


@final
class Ahead(Count["System"]):
    pattern = "ahead"
    text = "{count:rival|rivals} ahead of you in points"
    test = "you trail {amount} {count:rival|rivals} in points"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len([rival for rival in state.players if rival.score > state.players[seat].score])


@final
class Spent(Count["System"]):
    pattern = "spent"
    text = "{count:element|elements} spent on it"
    test = "you spent {amount} {count:element|elements}"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.spent


@final
class Matter(Count["System"]):
    pattern = "matter"
    text = "{count:element|elements} in your Matter"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].mass()


@final
class InnerOrbits(Count["System"]):
    pattern = "inner-orbits"
    text = "{count:orbit|orbits} between you and the star"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.disk.orbit_of[state.players[seat].cell].number


@final
class Played(Count["System"]):
    pattern = "played"
    text = "{count:card|cards} in your play area"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len(state.players[seat].played)


@final
class FirstPlayer(Condition["System"]):
    pattern = "first-player"
    text = "you hold the Beta Eva token"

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

    def holds(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].temperature == state.rules.ideal
