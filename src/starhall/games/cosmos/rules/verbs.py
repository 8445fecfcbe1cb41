"""What every verb has, and the plain ones that gain or lose points and elements."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.words import Args, Verb
from starhall.games.cosmos.rules import (
    matter,
    scoring,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import OXYGEN

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


class CosmosVerb(Verb["System"]):
    """A verb with a worth. Its flags keep cards that reuse cards from feeding each other."""

    cycles: bool = False
    """Whether it takes back the whole play area."""
    replays: bool = False
    imitates: bool = False
    remembers: bool = False
    """Whether it needs `notes` or a `Pick`, which only packs with such a word have."""
    is_shared: bool = False
    """Whether it is the same whoever does it, so that an event does it once."""

    def worth(self, prices: Prices, args: Args) -> float:
        """What a bot expects of it."""
        return prices.other


class FromSpace(CosmosVerb):
    """A verb that needs something in Space that the player may absorb."""

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return matter.space_has_any(state, state.players[seat])


@final
class Score(CosmosVerb):
    pattern = "score {n}"
    text = "[score|scores] {n:# point|# points}"
    also: tuple[str, ...] = ("gain {n} point", "earn {n} point")
    icons = "{n} point"
    tally = 1
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        scoring.score(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.point * prices.pace


@final
class Forfeit(CosmosVerb):
    pattern = "forfeit {n}"
    text = "[lose|loses] {n:# point|# points}"
    icons = "-{n} point"
    tally = -1
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        scoring.score(state, state.players[seat], -args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.point


@final
class Take(FromSpace):
    pattern = "take {n=1}"
    text = "[take|takes] {n:an element|# elements} from Space"
    also: tuple[str, ...] = (
        "absorb {n} element from space",
        "absorb {n} element of your choice from space",
        "take {n} element of your choice from space",
        "gain {n} element",
    )
    icons = "{n} take"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if state.rules.choose_from_space:
            state.push(matter.Take(seat, source, args[0] * times))
        else:
            matter.draw(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.take


@final
class Draw(FromSpace):
    pattern = "draw {n=1}"
    text = "[draw|draws] {n:a random element|# random elements}"
    also: tuple[str, ...] = (
        "absorb {n} random element from space",
        "take {n} random element from space",
        "draw {n} element from space",
        "draw {n} random element from space",
        "draw {n} element",
    )
    icons = "{n} draw"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.draw(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.draw


@final
class Sift(FromSpace):
    pattern = "sift {n}"
    text = "draw {n:a random element|# random elements} and keep one"
    icons = "{n} sift"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.sift(state, state.players[seat], args[0], matter.KeepOne(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class Gain(CosmosVerb):
    pattern = "gain {element} {n=1}"
    lead = "[take|takes] {things} from Space"
    text = "{n} {element}"
    also: tuple[str, ...] = (
        "absorb {n} {element} from space",
        "gain {n} {element} from space",
        "gain {n} {element}",
        "take {n} {element}",
    )
    icons = "{n} {element}"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.gain(state, state.players[seat], args[0], args[1] * times)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.bag[args[0]] > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return args[1] * prices.draw


@final
class Lose(CosmosVerb):
    pattern = "lose {n=1}"
    text = "[discard|discards] {n:an element|# elements}"
    also: tuple[str, ...] = (
        "lose {n} element",
        "discard {n} element from your matter",
        "return {n} element to space",
    )
    icons = "-{n} any"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(matter.Discard(seat, source, args[0] * times))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].mass() > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.draw


@final
class Store(CosmosVerb):
    pattern = "store"
    text = "store an O here, where it can be spent or score 2 at the end"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.store(state, state.players[seat])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].matter[OXYGEN] > 0
