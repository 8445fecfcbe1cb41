"""The verbs that are done to a rival. What changes hands is not absorbed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import (
    areas,
    events,
    matter,
    moving,
    notes,
    scoring,
    tokens,
    traits,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.conditions import outdoes
from starhall.games.cosmos.rules.names import ASTEROID, NONE, TOKENS
from starhall.games.cosmos.rules.picking import Pick, Picking, by_token
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def _hand_over(state: System, giver: int, taker: int, token: int) -> None:
    state.players[giver].matter[token] -= 1
    state.players[taker].matter[token] += 1
    if state.listener:
        facts = events.Handed(token=TOKENS[token], rival=giver)
        events.HANDED.emit(state, taker, facts, f"matter-{giver}", f"matter-{taker}")


class Passing(Picking):
    """A verb whose arguments are a token and how many of them change hands."""

    aimed: bool = True

    def picks(self, args: Args) -> int:
        return args[1]

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        state.push(self.asking(seat, args, source, 1, rival))

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return len(self.targets(state, self.asking(seat, args, source, 1, rival))) > 0


@final
class Steal(Passing):
    pattern = "steal {token=any} {n=1}"
    text = "[take|takes] {n} {token} from {rival}"
    also: tuple[str, ...] = (
        "take {n} element from {rival} matter",
        "take {n} {token} from {rival} matter",
        "steal {n} element from {rival}",
        "steal {n} {token} from {rival}",
    )
    icons = "{n} {token} take"
    step = "steal"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[take|takes] {n:an Asteroid|# Asteroids} from {rival}"),
            N_("[take|takes] {n:an element|# elements} from {rival}"),
        )

    def targets(self, state: System, pick: Pick) -> list[int]:
        return matter.naming(state, state.players[pick.rival], pick.args[0])

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        _hand_over(state, pick.rival, pick.seat, state.do.element.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return args[1] * (prices.take if args[0] == ANY else prices.draw)


@final
class Give(Passing):
    pattern = "give {token=any} {n=1}"
    text = "[give|gives] {n} {token} to {rival}"
    also: tuple[str, ...] = ("give {rival} {n} element", "give {rival} {n} {token}")
    icons = "-{n} {token}"
    step = "give"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[give|gives] {n:an Asteroid|# Asteroids} to {rival}"),
            N_("[give|gives] {n:an element|# elements} to {rival}"),
        )

    def targets(self, state: System, pick: Pick) -> list[int]:
        return matter.naming(state, state.players[pick.seat], pick.args[0])

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        _hand_over(state, pick.seat, pick.rival, state.do.element.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[1] * prices.absorb


@final
class Rob(Picking):
    pattern = "rob {standing} {element=any} {n=1}"
    text = "[take|takes] {n} {element} from {rival} who is {standing} than [you|them]"
    icons = "{n} {element} take"
    step = "steal"
    aimed = True

    def text_for(self, args: Args) -> str:
        anything = N_(
            "[take|takes] {n:an element|# elements} (not an Asteroid) "
            "from {rival} who is {standing} than [you|them]"
        )
        return anything if args[1] == ANY else self.text

    def picks(self, args: Args) -> int:
        return args[2]

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        state.push(self.asking(seat, args, source, 1, rival))

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        has_any = len(self.targets(state, self.asking(seat, args, source, 1, rival))) > 0
        return has_any and outdoes(state, rival, seat, args[0])

    def targets(self, state: System, pick: Pick) -> list[int]:
        named = matter.naming(state, state.players[pick.rival], pick.args[1])
        return [action for action in named if action != state.do.element.of(ASTEROID)]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        _hand_over(state, pick.rival, pick.seat, state.do.element.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return args[2] * prices.draw


@final
class Tribute(Picking):
    pattern = "tribute {n=1}"
    text = "[give|gives] {n:an element|# elements} to the active player"
    icons = "-{n} any"
    step = "give"

    def picks(self, args: Args) -> int:
        return args[0]

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(self.asking(seat, args, source, 1, state.active))

    def targets(self, state: System, pick: Pick) -> list[int]:
        if state.active in (NONE, pick.seat):
            return []
        return matter.naming(state, state.players[pick.seat], ANY)

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        _hand_over(state, pick.seat, pick.rival, state.do.element.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.take


@final
class Demand(Picking):
    """The rival answers, so the pick's `rival` is the card's player."""

    pattern = "demand {element=any} {n=1}"
    text = "make {rival}, if they have any, give you 1 {element} or lose {n} {n:point|points}"
    icons = "{element} / -{n} point"
    step = "demand"
    aimed = True

    def text_for(self, args: Args) -> str:
        anything = N_(
            "make {rival}, if they have any, give you an element or lose {n} {n:point|points}"
        )
        return anything if args[0] == ANY else self.text

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        state.push(self.asking(rival, args, source, 1, seat))

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return len(matter.held(state.players[rival], args[0])) > 0

    def targets(self, state: System, pick: Pick) -> list[int]:
        return [*matter.naming(state, state.players[pick.seat], pick.args[0]), state.script.decline]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        if action == state.script.decline:
            scoring.score(state, state.players[pick.seat], -pick.args[1])
        else:
            _hand_over(state, pick.seat, pick.rival, state.do.element.first(action))


class Aimed(CosmosVerb):
    """A verb that asks for nothing but the rival."""

    aimed: bool = True


@final
class StealRandom(Aimed):
    pattern = "steal-random {n=1}"
    text = "[take|takes] {n:a random element|# random elements} from {rival}"
    also: tuple[str, ...] = (
        "take {n} random element from {rival} matter",
        "steal {n} random element from {rival}",
    )
    icons = "{n} draw"

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        for _ in range(min(args[0], state.players[rival].mass())):
            _hand_over(state, rival, seat, matter.random_held(state, state.players[rival]))

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return state.players[rival].mass() > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.absorb


@final
class StealPoints(Aimed):
    pattern = "steal-points {n=1}"
    text = "[take|takes] {n} {n:point|points} from {rival}"
    also: tuple[str, ...] = ("steal {n} point from {rival}",)
    icons = "{n} point"

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        points = min(args[0], state.players[rival].score)
        scoring.score(state, state.players[rival], -points)
        scoring.score(state, state.players[seat], points)

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return state.players[rival].score > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * args[0] * prices.point * prices.pace


@final
class TradePlaces(Aimed):
    pattern = "trade-places {area=disk}"
    text = "[trade|trades] places with {rival} {area}"
    also: tuple[str, ...] = ("trade place with a planet {area}",)
    icons = "change-orbit"

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        one, other = state.players[seat], state.players[rival]
        one.cell, other.cell = other.cell, one.cell
        one.satellite = other.satellite = NONE
        if state.listener:
            cells = state.disk.names
            events.SWITCHED.emit(state, seat, {"rival": rival}, cells[other.cell], cells[one.cell])
        for player in (other, one):
            if player.has_satellite:
                state.push(moving.PlaceSatellite(player.seat))

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return holds(areas.cells(state, state.players[seat], args[0]), state.players[rival].cell)


@final
class Borrow(Aimed):
    pattern = "borrow"
    text = "[borrow|borrows] the power of the microorganism of {rival} for this round"
    also: tuple[str, ...] = ("use {rival} microorganism ability until the end of the round",)
    icons = "copy"
    remembers = True

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        microbe = state.players[rival].microbe
        notes.write(state.players[seat], notes.BORROWED, microbe + 1)
        traits.refresh(state, state.players[seat])
        if state.listener:
            lent = state.rules.source_of(state.rules.microbes[microbe].source)
            events.BORROWED.emit(state, seat, {"source": lent})

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return state.players[rival].microbe != state.players[seat].microbe


@final
class Shove(Aimed):
    """The rival's planet stops short of a space that is taken."""

    def perform_at(self, state: System, seat: int, rival: int, args: Args, source: int) -> None:
        pushed = state.players[rival]
        way = moving.path(state, pushed, moving.distances(state, pushed, args[0], args[0])[0])
        if pushed.has_satellite:
            state.push(moving.PlaceSatellite(rival))
        if self is SHOVE_AND_ABSORB:
            for cell in way:
                tokens.run_into(state, state.players[seat], cell)
        moving.travel(state, pushed, way)

    def can_aim(self, state: System, seat: int, rival: int, args: Args, source: int) -> bool:
        return holds(areas.cells(state, state.players[seat], args[1]), state.players[rival].cell)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.step if self is SHOVE_AND_ABSORB else 0.0


SHOVE: Final[Shove] = Shove(
    "shove {n:steps} {area=disk}",
    N_("[push|pushes] {rival} {area} onward by {n} {n:space|spaces}"),
    "{n} nudge",
)
SHOVE_AND_ABSORB: Final[Shove] = Shove(
    "shove-and-absorb {n:steps} {area=disk}",
    N_("[push|pushes] {rival} {area} onward by {n} {n:space|spaces}, absorbing what they pass"),
    "{n} nudge absorb",
)
