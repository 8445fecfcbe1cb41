"""Words about "that piece", the last one placed, moved or discarded, and a card's counters."""

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.effects.words import Args, Count
from starhall.engine.lists import replaced
from starhall.games.crafting_the_cosmos.rules import events, names, shaping
from starhall.games.crafting_the_cosmos.rules.chart import Space, count
from starhall.games.crafting_the_cosmos.rules.costs import COUNTERS, PLACED_STARS, CraftCost
from starhall.games.crafting_the_cosmos.rules.names import NONE, PROTO, STABLE, SUPERNOVA
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.patterns import by_piece
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


class OfThatPiece(CraftVerb):
    """A verb that acts where the seat's last piece was placed, moved or discarded."""


@final
class Upgrade(OfThatPiece):
    pattern = "upgrade"
    text = "[upgrade|upgrades] that piece to a supernova or stable life"
    also: tuple[str, ...] = (
        "it becomes stable",
        "it becomes stable at once",
        "it becomes a supernova",
        "place a supernova instead of a star",
    )

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            old = state.spot[1]
            shaping.convert(state, seat, old, STABLE if old == PROTO else SUPERNOVA, _space(state))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        if not _is_own(state, seat) or state.spot[1] in (SUPERNOVA, STABLE):
            return False
        return state.players[seat].galaxy.spaces_of(state.spot[1]) & _space(state).bit != 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[names.FIRST_SLIDER + names.DNA_SLIDER]


@final
class PutBack(OfThatPiece):
    pattern = "put-back"
    text = "[return|returns] the discarded piece to its space"
    icons = "keep star"
    also: tuple[str, ...] = (
        "you need not discard a star",
        "do not discard a star",
        "[put|puts] the discarded piece back",
    )

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            shaping.put(state, seat, state.spot[1], _space(state))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return _is_own(state, seat) and _is_empty(state, seat)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.placed(names.SOME_STAR)


@final
class PlaceThere(OfThatPiece):
    pattern = "place {kind} there"
    text = "[place|places] one {kind} on that corner"
    icons = "{kind}"
    also: tuple[str, ...] = (
        "place a {kind} in its place",
        "place a {kind} in either of their spaces",
    )

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if _is_own(state, seat) and state.spot[1] < PROTO and _is_empty(state, seat):
            shaping.put(state, seat, args[0], _space(state))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.piece(args[0])


@final
class Surround(OfThatPiece):
    pattern = "surround"
    text = "[place|places] a proto life on each empty side that touches that space"
    icons = "life life life"
    also: tuple[str, ...] = ("place a proto life on each empty side that touches its corner",)

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        empty = _beside(state, seat, PROTO) & ~state.players[seat].galaxy.life()
        for side in state.rules.chart.sides:
            if empty & side.bit:
                shaping.put(state, seat, PROTO, side)

    def worth(self, prices: Prices, args: Args) -> float:
        return 2 * prices.piece(PROTO)


@final
class Touching(Count["CraftState"]):
    pattern = "touching {piece}"
    icons = "{piece} beside"

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        held = state.players[seat].galaxy.spaces_of(args[0])
        return int(count(held & _beside(state, seat, args[0])))

    def text_for(self, args: Args) -> str:
        return by_piece(
            args[0],
            N_("{piece}{count:|s} next to that piece"),
            N_("{count:supernova|supernovae} next to that piece"),
            N_("{piece}{count:|} next to that piece"),
        )


@final
class PayPair(CraftCost):
    pattern = "discard pair {pieces}"
    lead = "[discard|discards] {things}"
    text = "2 adjacent {pieces}"
    icons = "discard {pieces} {pieces}"
    also: tuple[str, ...] = ("remove 2 adjacent {pieces}",)

    def good(self, args: Args) -> int:
        return PLACED_STARS if args[0] < PROTO else PLACED_STARS + args[0]

    def amount(self, args: Args) -> int:
        return 2

    def held(self, state: "CraftState", seat: int, args: Args) -> int:
        return len(shaping.RemovePair(seat, args[0], NONE).actions(state))

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        state.push(shaping.RemovePair(seat, args[0], NONE))

    def worth(self, prices: Prices, args: Args) -> float:
        return 2 * prices.placed(args[0])


@final
class Store(CraftVerb):
    pattern = "store {n=1}"
    text = "put {n:a counter|# counters} on this card"
    icons = "+{n} ●"
    also: tuple[str, ...] = ("put {n} token on this card", "place {n} counter on this card")
    scales = True

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        _store(state, seat, source, args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[names.POINT] * args[0]


@final
class PayStored(CraftCost):
    pattern = "stored {n=1}"
    text = "{n:a counter|# counters} from this card"
    icons = "{n} ●"

    def good(self, args: Args) -> int:
        return COUNTERS

    def held_at(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        return state.players[seat].counters[source]

    def pay(self, state: "CraftState", seat: int, args: Args, source: int) -> None:
        _store(state, seat, source, -args[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[names.POINT] * args[0]


@final
class Stored(Count["CraftState"]):
    pattern = "stored"
    text = "{count:counter|counters} on this card"
    icons = "●"

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        return state.players[seat].counters[source]


def _store(state: "CraftState", seat: int, slot: int, change: int) -> None:
    player = state.players[seat]
    player.counters = replaced(player.counters, slot, player.counters[slot] + change)
    if state.listener:
        power = state.rules.power_names[player.slots[slot]]
        facts = events.Counters(power=power, change=change, now=player.counters[slot])
        events.COUNTERS.emit(state, seat, facts, "", names.place(seat, f"slot-{slot}"))


def _is_own(state: "CraftState", seat: int) -> bool:
    return len(state.spot) > 0 and state.spot[0] == seat


def _space(state: "CraftState") -> Space:
    return state.rules.chart.spaces(state.spot[1])[state.spot[2]]


def _is_empty(state: "CraftState", seat: int) -> bool:
    return shaping.empty(state, seat, state.spot[1]) & _space(state).bit != 0


def _beside(state: "CraftState", seat: int, piece: int) -> i64:
    """The spaces for a piece that are next to that space."""
    if not _is_own(state, seat):
        return 0
    space = _space(state)
    if (piece >= PROTO) == (state.spot[1] >= PROTO):
        return space.neighbours
    found: i64 = 0
    for other in state.rules.chart.spaces(piece):
        if set(other.points) & set(space.points):
            found |= other.bit
    return found
