"""The verbs that act on a part of the disk, or move a planet in a special way."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import (
    areas,
    events,
    improving,
    moving,
    notes,
    tokens,
    traits,
    triggers,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import ATMOSPHERE, NONE
from starhall.games.cosmos.rules.picking import Pick, Picking, by_token
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def naming(state: System, cells: list[int]) -> list[int]:
    """The actions that name these cells."""
    return [state.do.cell.of(cell) for cell in cells]


class OnTokens(Picking):
    """A verb whose arguments are a token, how many at most, and an area."""

    optional: bool = True
    scales: bool = True

    def picks(self, args: Args) -> int:
        return args[1]

    def targets(self, state: System, pick: Pick) -> list[int]:
        return naming(
            state, areas.holding(state, state.players[pick.seat], pick.args[2], pick.args[0])
        )


@final
class AbsorbFrom(OnTokens):
    pattern = "absorb {token=any} {n=1} {area=reach}"
    text = "[absorb|absorbs] {n:1|up to #} {token} {area}"
    also: tuple[str, ...] = (
        "absorb {n} {token} {area}",
        "area=adjacent: absorb {n} adjacent element",
        "area=adjacent: absorb {n} adjacent {token}",
    )
    icons = "{n} absorb {token}"
    step = "absorb-from"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[absorb|absorbs] {n:an Asteroid|up to # Asteroids} {area}"),
            N_("[absorb|absorbs] {n:an element|up to # elements} {area}"),
        )

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        tokens.absorb_from(state, state.players[pick.seat], state.do.cell.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return args[1] * (prices.absorb if args[0] == ANY else prices.absorb / 2)


@final
class AbsorbAlike(Picking):
    pattern = "absorb-alike {n} {area=reach}"
    text = "[absorb|absorbs] up to {n} {n:element|elements} of one kind {area}"
    also: tuple[str, ...] = (
        "absorb up to {n} element of the same type {area}",
        "absorb up to {n} element of the same type within range of your gravity",
    )
    icons = "{n} sweep"
    step = "absorb-from"
    optional = True

    def picks(self, args: Args) -> int:
        return args[0]

    def targets(self, state: System, pick: Pick) -> list[int]:
        token = ANY if pick.subject == NONE else pick.subject
        return naming(state, areas.holding(state, state.players[pick.seat], pick.args[1], token))

    def hit(self, state: System, pick: Pick, action: int) -> None:
        cell = state.do.cell.first(action)
        pick.go_on(state, state.cells[cell])
        tokens.absorb_from(state, state.players[pick.seat], cell)

    def worth(self, prices: Prices, args: Args) -> float:
        return min(args[0], 1.5) * prices.absorb


@final
class AbsorbOther(Picking):
    pattern = "absorb-other {area=reach}"
    text = "[absorb|absorbs] an element {area} of another kind than [your|their] last this turn"
    also: tuple[str, ...] = ("absorb another element of a different type {area}",)
    icons = "1 absorb"
    step = "absorb-from"
    optional = True

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        last = notes.read(player, notes.LAST_ABSORBED) - 1
        cells = areas.holding(state, player, pick.args[0], ANY)
        return naming(state, [cell for cell in cells if state.cells[cell] != last])

    def hit(self, state: System, pick: Pick, action: int) -> None:
        tokens.absorb_from(state, state.players[pick.seat], state.do.cell.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.8 * prices.absorb


@final
class AbsorbNearest(CosmosVerb):
    pattern = "absorb-nearest {side}"
    text = "[absorb|absorbs] the nearest element {side} in [your|their] orbit"
    also: tuple[str, ...] = (
        "side=ahead: absorb the nearest element ahead of you in the same orbit",
        "side=behind: absorb the nearest element behind you in the same orbit",
    )
    icons = "1 absorb"

    def _found(self, state: System, seat: int, side: int) -> list[int]:
        player = state.players[seat]
        lying = areas.holding(state, player, areas.SAME_ORBIT, ANY)
        way = moving.path(state, player, state.disk.orbit_of[player.cell].size - 1)
        return [cell for cell in (way[::-1] if side else way) if holds(lying, cell)][:1]

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for cell in self._found(state, seat, args[0]):
            tokens.absorb_from(state, state.players[seat], cell)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(self._found(state, seat, args[0])) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class ScatterFrom(OnTokens):
    pattern = "scatter {token=any} {n=1} {area=reach}"
    text = "[return|returns] {n:1|up to #} {token} {area} to Space"
    icons = "{n} scatter {token}"
    step = "scatter-from"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[return|returns] {n:an Asteroid|up to # Asteroids} {area} to Space"),
            N_("[return|returns] {n:an element|up to # elements} {area} to Space"),
        )

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        tokens.scatter(state, pick.seat, state.do.cell.first(action))

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class DepositFrom(Picking):
    pattern = "deposit-from {n} {area=reach}"
    text = "[add|adds] {n:an element|up to # elements} {area} to [your|their] Atmosphere"
    icons = "{n} absorb atmosphere"
    step = "deposit-from"
    optional = True

    def picks(self, args: Args) -> int:
        return args[0]

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        if traits.amount(state, player, triggers.FROZEN, ATMOSPHERE) > 0:
            return []
        cells = areas.holding(state, player, pick.args[1], ANY)
        return naming(
            state, [c for c in cells if improving.open_layers(state, player, state.cells[c])]
        )

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        player, cell = state.players[pick.seat], state.do.cell.first(action)
        token = tokens.pick_up(state, cell)
        if state.listener:
            tokens.emit_move(state, events.LIFTED, pick.seat, token, cell, player.cell)
        improving.lay(state, player, improving.open_layers(state, player, token)[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return min(args[0], 2) * prices.absorb


class OnAllTokens(CosmosVerb):
    """A verb whose arguments are a token and an area."""

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(areas.holding(state, state.players[seat], args[1], args[0])) > 0


@final
class AbsorbAll(OnAllTokens):
    pattern = "absorb-all {token=any} {area=reach}"
    text = "[absorb|absorbs] every {token} {area}"
    also: tuple[str, ...] = ("absorb all {token} {area}", "absorb all element {area}")
    icons = "sweep {token}"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[absorb|absorbs] every Asteroid {area}"),
            N_("[absorb|absorbs] every element {area}"),
        )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for cell in areas.holding(state, state.players[seat], args[1], args[0]):
            tokens.absorb_from(state, state.players[seat], cell)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb * (2.0 if args[0] == ANY else 1.0)


@final
class Clear(OnAllTokens):
    pattern = "clear {token=any} {area=disk}"
    text = "[return|returns] every {token} {area} to Space"
    also: tuple[str, ...] = ("remove all {token} {area}", "remove all {token} from the disk")
    icons = "scatter {token}"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[return|returns] every Asteroid {area} to Space"),
            N_("[return|returns] every element {area} to Space"),
        )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for cell in areas.holding(state, state.players[seat], args[1], args[0]):
            tokens.scatter(state, seat, cell)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Pull(CosmosVerb):
    """The nearest go first, each to an empty space if it can, or else onto what is there."""

    pattern = "pull {n:few}"
    text = "[pull|pulls] every element within {n} {n:space|spaces} 1 space closer"
    also: tuple[str, ...] = (
        "pull every element within {n} space of your planet 1 space closer to it",
    )
    icons = "{n} nudge"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        player = state.players[seat]
        circles = state.disk.within[player.cell]
        for distance in range(1, args[0] + 1):
            nearer = circles[distance - 1] if distance > 1 else [player.cell]
            for cell in tokens.unguarded(state, player, tokens.within(state, player, distance)):
                if not holds(nearer, cell):
                    ways = [each for each in state.disk.beside[cell] if holds(nearer, each)]
                    bare = [each for each in ways if state.cells[each] == NONE]
                    tokens.push(state, seat, cell, (bare or ways)[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return 2.0 * prices.absorb


@final
class Refill(CosmosVerb):
    pattern = "refill {area=disk}"
    text = "[fill|fills] each empty diamond {area} from Space"
    also: tuple[str, ...] = ("fill each empty diamond space {area} from space",)

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        tokens.fill_diamonds(state, areas.cells(state, state.players[seat], args[0]))


@final
class Fall(CosmosVerb):
    pattern = "fall {orbit=any}"
    text = "[make|makes] the elements of the {orbit} orbit fall"
    icons = "renew"
    is_shared = True

    def text_for(self, args: Args) -> str:
        return N_("[make|makes] the elements of every orbit fall") if args[0] == ANY else self.text

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        tokens.begin_fall(state, NONE if args[0] == ANY else state.rules.named_orbits[args[0]])


@final
class MoveExactly(CosmosVerb):
    pattern = "move-exactly {n:steps}"
    text = "[move|moves] exactly {n} {n:space|spaces}"
    also: tuple[str, ...] = ("move your planet exactly {n} space",)
    icons = "={n} move"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        moving.begin_stride(state, state.players[seat], source, args[0], args[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.step


class Flying(Picking):
    """A move to a space that the player picks."""

    step: str = "fly"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            moving.begin_move(state, state.players[seat], self.asking(seat, args, source))


@final
class MoveBack(Flying):
    pattern = "move-back {n:steps}"
    text = "[move|moves] {n:1 space|up to # spaces} backwards"
    also: tuple[str, ...] = (
        "move up to {n} space against the arrow",
        "move your planet up to {n} space against the arrow",
        "move your planet up to {n} space backwards",
    )
    icons = "-{n} move"

    def targets(self, state: System, pick: Pick) -> list[int]:
        return naming(
            state,
            [
                c
                for c in self._way(state, pick)
                if moving.is_free(state, state.players[pick.seat], c)
            ],
        )

    def hit(self, state: System, pick: Pick, action: int) -> None:
        way = self._way(state, pick)
        moving.travel(
            state, state.players[pick.seat], way[: way.index(state.do.cell.first(action)) + 1]
        )

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.step

    def _way(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        most = pick.args[0] + traits.stride(state, player, pick.source)
        most = min(most, state.disk.orbit_of[player.cell].size - 1)
        return [moving.ahead(state, player, -step) for step in range(1, most + 1)]


@final
class Jump(Flying):
    pattern = "jump {area=disk}"
    text = "[jump|jumps] to a free space {area}"
    icons = "change-orbit"

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        others = [cell for cell in areas.cells(state, player, pick.args[0]) if cell != player.cell]
        return naming(state, [cell for cell in others if moving.is_free(state, player, cell)])

    def hit(self, state: System, pick: Pick, action: int) -> None:
        moving.travel(state, state.players[pick.seat], [state.do.cell.first(action)])

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb
