"""The verbs that name a kind of token in Matter, or set a track or a layer back or forward."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.games.cosmos.rules import improving, matter, notes
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import ASTEROID, NONE
from starhall.games.cosmos.rules.picking import Pick, Picking, by_token
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class GainAsteroid(CosmosVerb):
    pattern = "gain asteroid {n=1}"
    lead = "[take|takes] {things} from Space"
    text = "{n:an Asteroid|# Asteroids}"
    icons = "{n} asteroid"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.gain(state, state.players[seat], ASTEROID, args[0] * times)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.bag[ASTEROID] > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.take


@final
class GainThat(CosmosVerb):
    pattern = "gain-that {n=1}"
    text = "[take|takes] {n} of that element from Space"
    also: tuple[str, ...] = (
        "absorb it",
        "absorb it instead",
        "absorb {n} element of that layer type from space",
        "absorb {n} element of that type from space",
    )
    icons = "{n} take"
    scales = True
    remembers = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            player = state.players[seat]
            matter.gain(state, player, notes.read(player, notes.THAT_TOKEN) - 1, args[0] * times)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        token = notes.read(state.players[seat], notes.THAT_TOKEN) - 1
        return token != NONE and state.bag[token] > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.draw


@final
class SiftAlike(Picking):
    pattern = "sift-alike {n}"
    text = "draw {n:a random element|# random elements} and keep all those of one kind"
    icons = "{n} sift"
    step = "keep-kind"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.sift(state, state.players[seat], args[0], self.asking(seat, args, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return matter.space_has_any(state, state.players[seat])

    def targets(self, state: System, pick: Pick) -> list[int]:
        return matter.drawn_kinds(state)

    def hit(self, state: System, pick: Pick, action: int) -> None:
        token = state.do.element.first(action)
        matter.keep(state, state.players[pick.seat], token, state.drawn.count(token))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb * (1.0 + (args[0] - 1) / 5)


@final
class TakeDifferent(Picking):
    pattern = "take-different {n=1}"
    text = "[take|takes] {n:an element|# elements} from Space, where nobody may choose a kind again"
    icons = "{n} take"
    step = "take-different"

    def picks(self, args: Args) -> int:
        return args[0]

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        taken = notes.read(player, notes.TAKEN_KINDS)
        return [
            state.do.element.of(token)
            for token in range(matter.kinds_in_space(state, player))
            if not taken & (1 << token) and matter.in_space(state, player, token) > 0
        ]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        token = state.do.element.first(action)
        for player in state.players:
            notes.add(player, notes.TAKEN_KINDS, 1 << token)
        matter.gain(state, state.players[pick.seat], token, 1)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.absorb


class Losing(CosmosVerb):
    """A verb that needs a token in Matter, of the kind that is its first argument."""

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(matter.held(state.players[seat], args[0])) > 0


@final
class LoseKind(Losing):
    pattern = "lose {token} {n=1}"
    text = "[discard|discards] {n} {token}"
    also: tuple[str, ...] = ("lose {n} {token}", "discard {n} {token} from your matter")
    icons = "-{n} {token}"
    scales = True

    def text_for(self, args: Args) -> str:
        return (
            N_("[discard|discards] {n:an Asteroid|# Asteroids}")
            if args[0] == ASTEROID
            else self.text
        )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for token in matter.held(state.players[seat], args[0])[: args[1] * times]:
            matter.discard(state, state.players[seat], token)

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[1] * prices.draw / 2


@final
class LoseAll(Losing):
    pattern = "lose-all {token=any}"
    text = "[discard|discards] all [your|their] {token}"
    icons = "-all {token}"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[discard|discards] all [your|their] Asteroids"),
            N_("[discard|discards] all [your|their] Matter"),
        )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for token in matter.held(state.players[seat], args[0]):
            matter.discard(state, state.players[seat], token)

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.draw * (4.0 if args[0] == ANY else 1.0)


@final
class LoseRandom(CosmosVerb):
    pattern = "lose-random {n=1}"
    text = "[discard|discards] {n:a random element|# random elements}"
    icons = "-{n} draw"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        player = state.players[seat]
        for _ in range(min(args[0] * times, player.mass())):
            matter.discard(state, player, matter.random_held(state, player))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].mass() > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.absorb


@final
class Temper(CosmosVerb):
    pattern = "temper {n=1}"
    text = "[move|moves] [your|their] temperature {n} towards the ideal"
    icons = "{n} adjust"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        most, gap = args[0] * times, state.rules.ideal - state.players[seat].temperature
        matter.heat(state, state.players[seat], max(-most, min(gap, most)))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].temperature != state.rules.ideal


@final
class Lower(CosmosVerb):
    pattern = "lower {track} {n=1}"
    text = "[lower|lowers] {track} by {n} {n:step|steps}"
    also: tuple[str, ...] = ("move back {n} space on your {track} track",)
    icons = "-{n} {track}"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        improving.lower(state, state.players[seat], args[0], args[1] * times)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].position(args[0]) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[1] * (prices.improve + prices.take)


@final
class Deposit(Picking):
    pattern = "deposit {element=any} {n=1}"
    text = "[add|adds] {n} {element} from Space to [your|their] Atmosphere"
    icons = "+{n} {element} atmosphere"
    step = "deposit"
    scales = True

    def text_for(self, args: Args) -> str:
        anything = N_("[add|adds] {n:an element|# elements} from Space to [your|their] Atmosphere")
        return anything if args[0] == ANY else self.text

    def picks(self, args: Args) -> int:
        return args[1]

    def targets(self, state: System, pick: Pick) -> list[int]:
        layers = improving.open_layers(state, state.players[pick.seat], pick.args[0])
        return [state.do.deposit.of(n) for n in layers if state.bag[state.rules.layers[n].cost[0]]]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        layer = state.do.deposit.first(action)
        state.bag[state.rules.layers[layer].cost[0]] -= 1
        improving.lay(state, state.players[pick.seat], layer)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[1] * prices.improve


@final
class Erode(CosmosVerb):
    pattern = "erode {element=any} {n=1}"
    text = "[lose|loses] {n} from [your|their] unfinished {element} layer"
    also: tuple[str, ...] = ("discard {n} element from every unfinished atmosphere layer",)
    icons = "-{n} {element} atmosphere"
    scales = True

    def text_for(self, args: Args) -> str:
        return N_("[lose|loses] {n} from each unfinished layer") if args[0] == ANY else self.text

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for layer in improving.layers_of(state, args[0]):
            improving.erode(state, state.players[seat], layer, args[1] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[1] * prices.take
