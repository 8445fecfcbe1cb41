"""The words that look into a deck, a Facility stack or the bag, and those that act on the sight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args
from starhall.engine.lists import replaced, without
from starhall.engine.piles import Card
from starhall.games.save_a_world.rules import (
    bag,
    deeds,
    events,
    favours,
    holdings,
    market,
    measures,
    memory,
    names,
    progress,
)
from starhall.games.save_a_world.rules.choosing import Target, select
from starhall.games.save_a_world.rules.names import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


@final
class Offcuts(holdings.Cards):
    """Cards among the market's discards: all, or only those that were just revealed."""

    def __init__(self, only_revealed: bool, is_free: bool) -> None:
        super().__init__("take" if is_free else "buy")
        self.only_revealed = only_revealed
        self.is_free = is_free

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        cost = self._cost(state, seat, source)
        return [
            face
            for kind, pile in enumerate(state.dropped)
            if market.refusal(state, seat, kind, group, cost, source) is None
            for face in pile
            if face in state.revealed or not self.only_revealed
        ]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        kind = state.rules.designs[value].kind
        state.dropped = replaced(state.dropped, kind, without(state.dropped[kind], value))
        market.acquire(state, seat, value, self._cost(state, seat, source), source)

    def _cost(self, state: WorldState, seat: int, source: int) -> int:
        return 0 if self.is_free else market.price(state, seat, source)


@final
class Scouted(favours.Locations):
    """A location of the Facility that the group names."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        return [location.number for location in state.rules.facility_locations[group]]


@final
class Redrawn(Target):
    """A cube that waits in the tray goes back, and then one is drawn in its place."""

    def label(self, state: WorldState, value: int) -> str:
        return names.CUBES[value]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.tray.count(member)

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        for _ in range(amount):
            state.tray = without(state.tray, value)
        bag.put_back(state, value, amount)
        state.tray = state.tray + _draw(state, seat, amount)


def _draw(state: WorldState, seat: int, count: int) -> list[int]:
    drawn = [bag.draw(state) for _ in range(min(count, sum(state.bag)))]
    if state.listener and drawn:
        events.PEEKED.emit(state, seat, {"cubes": [names.CUBES[c] for c in drawn]}, "bag", "tray")
    return drawn


SCOUTED: Final[Scouted] = Scouted("scout", 0)
BUY_REVEALED: Final[deeds.Act] = deeds.Act(
    Offcuts(True, False),
    "buy revealed",
    "buy-any revealed",
    1.2,
    N_("[buy|buys] one of the revealed cards"),
    wild=names.ANY,
)
TAKE_REVEALED: Final[deeds.Act] = deeds.Act(
    Offcuts(True, True),
    "buy free revealed",
    "free-any revealed",
    4.0,
    N_("[take|takes] one of the revealed cards for free"),
    wild=names.ANY,
)
BUY_DROPPED: Final[deeds.Act] = deeds.Act(
    Offcuts(False, False),
    "buy dropped {kind=any}",
    "buy-{kind} used",
    0.6,
    N_("[buy|buys] 1 {kind} card from the market's discards"),
    N_("[buy|buys] a card from the market's discards"),
    names.ANY,
)
REDRAW: Final[deeds.Act] = deeds.Act(
    Redrawn("redraw", len(names.CUBES)),
    "redraw {cube=any} {n=1}",
    "{n} cube-{cube} refresh",
    0.6,
    N_("[return|returns] {n} drawn {cube} {n:cube|cubes} to the bag for {n:another|others}"),
    N_("[return|returns] {n} of the drawn cubes to the bag for {n:another|others}"),
    names.ANY_CUBE,
)
BUY_REVEALED.also = ("buy one", "buy one of them")
TAKE_REVEALED.also = ("keep one", "keep one of them", "take one of them for free")
REDRAW.also = ("return {n} of them to the bag and draw a replacement", "redraw {n} cube")


@final
class Reveal(deeds.Deed):
    pattern = "reveal {deck} {n=1}"
    text = "[reveal|reveals] and [discard|discards] the top {n} {deck} {n:card|cards}"
    icons = "reveal {n} card-{deck}"
    also: tuple[str, ...] = ("reveal the top {n} {deck}", "reveal the top {n} {deck} card")
    rate = 0.1

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        market.reveal(state, seat, args[0], args[1] * times)


@final
class Sweep(deeds.Deed):
    pattern = "sweep {kind=any}"
    text = "[replace|replaces] all the {kind} cards on display"
    any_text = "[replace|replaces] all the cards on display"
    icons = "cycle card-{kind}"
    also: tuple[str, ...] = ("refresh the {kind} row", "refresh the card display")
    scales = False
    rate = 0.3

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == names.ANY else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        market.cycle(state, args[0], state.rules.display_size)


@final
class Peek(deeds.Deed):
    pattern = "peek {n=1}"
    text = "[draw|draws] {n:a cube|# cubes} from the bag, only to look"
    icons = "look {n} cube-any"
    also: tuple[str, ...] = (
        "draw {n} cube from the bag and return them",
        "look at {n} cube in the bag",
    )

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        drawn = _draw(state, seat, args[0] * times)
        for cube in range(len(names.CUBES)):
            memory.put(state, seat, memory.PEEKED + cube, drawn.count(cube))
            bag.put_back(state, cube, drawn.count(cube))


@final
class Scout(deeds.Deed):
    pattern = "scout {stack}"
    text = "[use|uses] a location of the top Facility of stack {stack}, which then goes under it"
    icons = "use facility-{stack}"
    also: tuple[str, ...] = (
        "draw a {stack} facility, resolve one of its locations,"
        " and put it on the bottom of its stack",
    )
    scales = False
    rate = 4.5

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            deck = state.decks[names.FIRST_STACK + args[0]]
            tile = deck.draw(state.chance)
            deck.bury(Card(tile))
            if state.listener:
                events.SCOUTED.emit(state, seat, {"facility": state.rules.facility_keys[tile]})
            select(state, seat, SCOUTED, tile, 1, source)

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        is_empty = state.decks[names.FIRST_STACK + args[0]].is_empty()
        return not is_empty and favours.may_repeat(state, seat)


@final
class Open(deeds.Deed):
    pattern = "open {stack}"
    text = "[open|opens] a Facility from stack {stack}"
    icons = "+ facility-{stack}"
    scales = False
    rate = 0.3

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        progress.open_facility(state, args[0])


def _peeked(state: WorldState, seat: int, cube: int) -> int:
    return 0 if cube == NONE else memory.get(state, seat, memory.PEEKED + cube)


PEEKED: Final = measures.Measure(
    "peeked {colour}",
    "seen cube-{colour}",
    lambda state, seat, args: _peeked(state, seat, args[0]),
    N_("{colour} {count:cube|cubes} just seen"),
)
PEEKED.also = ("{colour} cube just looked at",)
PEEKED_FOR: Final = measures.Measure(
    "peeked {aim}",
    "seen cube-any {aim}",
    lambda state, seat, args: _peeked(state, seat, deeds.aimed_at(state, seat, args[0])),
    N_("{count:cube seen that belongs|cubes seen that belong} to {aim}"),
)
PEEKED_FOR.also = (
    "aim=that: that matches",
    "aim=that: cube that matches",
    "cube of {aim} just looked at",
)
IN_TRAY: Final = measures.Measure(
    "tray {colour}",
    "drawn cube-{colour}",
    lambda state, seat, args: state.tray.count(args[0]),
    N_("{colour} {count:cube|cubes} drawn and not yet placed"),
)
REVEALED_TAGS: Final = measures.Measure(
    "revealed-tags {tag=any}",
    "revealed tag-{tag}",
    lambda state, seat, args: sum([state.rules.designs[f].tags[args[0]] for f in state.revealed]),
    N_("{tag} {count:tag|tags} on the revealed cards"),
    wild=names.ANY_TAG,
    any_text=N_("{count:tag|tags} on the revealed cards"),
)
