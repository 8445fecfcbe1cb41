"""The verbs that put tokens on the disk, or rearrange those that lie there."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import (
    areas,
    events,
    matter,
    notes,
    tokens,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.disk import SPACE
from starhall.games.cosmos.rules.disk_verbs import naming
from starhall.games.cosmos.rules.names import ELEMENTS, NONE, TOKENS
from starhall.games.cosmos.rules.picking import Pick, Picking, by_token
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def _note_placed(state: System, seat: int, cell: int) -> None:
    notes.add(state.players[seat], notes.PLACED, 1)
    notes.write(state.players[seat], notes.LAST_CELL, cell + 1)


@final
class Place(Picking):
    pattern = "place {token=any} {n=1} {area=reach}"
    text = "[put|puts] {n} {token} from Space {area}"
    icons = "{n} {token} place"
    step = "place"
    scales = True

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("[put|puts] {n:an Asteroid|# Asteroids} from Space {area}"),
            N_("[put|puts] {n:a random element|# random elements} from Space {area}"),
        )

    def picks(self, args: Args) -> int:
        return args[1]

    def targets(self, state: System, pick: Pick) -> list[int]:
        if not self._stock(state, pick.args[0]):
            return []
        return naming(state, areas.empty(state, state.players[pick.seat], pick.args[2]))

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state)
        cell = state.do.cell.first(action)
        state.cells[cell] = matter.draw_from(state, self._stock(state, pick.args[0]))
        _note_placed(state, pick.seat, cell)
        if state.listener:
            tokens.emit_move(state, events.DROPPED, pick.seat, state.cells[cell], SPACE, cell)

    def _stock(self, state: System, token: int) -> list[int]:
        return matter.contents(state, ELEMENTS) if token == ANY else [token] * state.bag[token]


@final
class Transpose(Picking):
    pattern = "transpose {area=disk}"
    text = "[swap|swaps] the places of two elements {area}"
    also: tuple[str, ...] = ("swap the position of any 2 element {area}",)
    step = "transpose"

    def picks(self, args: Args) -> int:
        return 2

    def step_for(self, pick: Pick) -> str:
        return self.step if pick.subject == NONE else "transpose-with"

    def targets(self, state: System, pick: Pick) -> list[int]:
        cells = areas.holding(state, state.players[pick.seat], pick.args[0], ANY)
        return naming(state, [c for c in cells if c != pick.subject and len(cells) > 1])

    def hit(self, state: System, pick: Pick, action: int) -> None:
        one, other = pick.subject, state.do.cell.first(action)
        pick.go_on(state, other)
        if one != NONE:
            lying = state.cells
            lying[one], lying[other] = lying[other], lying[one]
            if state.listener:
                tokens.emit_move(state, events.NUDGED, pick.seat, lying[other], one, other)
                tokens.emit_move(state, events.NUDGED, pick.seat, lying[one], other, one)


@final
class Eject(Picking):
    """Each token takes two picks: its kind, and then its space."""

    pattern = "eject {n=1} {area=reach}"
    text = "[put|puts] {n:an element|up to # elements} from [your|their] Matter {area}"
    icons = "-{n} any place"
    optional = True

    def picks(self, args: Args) -> int:
        return args[0]

    def step_for(self, pick: Pick) -> str:
        return "eject" if pick.subject == NONE else "eject-to"

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        empty = naming(state, areas.empty(state, player, pick.args[1]))
        return matter.naming(state, player, ANY) if empty and pick.subject == NONE else empty

    def hit(self, state: System, pick: Pick, action: int) -> None:
        seat, token = pick.seat, pick.subject
        if token == NONE:
            token = state.do.element.first(action)
            state.push(Pick(seat, pick.source, pick.left, token, pick.verb, pick.args, NONE))
            return
        pick.go_on(state)
        cell = state.do.cell.first(action)
        state.players[seat].matter[token] -= 1
        state.cells[cell] = token
        _note_placed(state, seat, cell)
        if state.listener:
            facts = events.Token(token=TOKENS[token])
            events.DROPPED.emit(state, seat, facts, f"matter-{seat}", state.disk.names[cell])

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.step


@final
class Smash(Picking):
    pattern = "smash {area=disk}"
    text = "[merge|merges] two neighbouring elements {area} into an Asteroid"
    icons = "nudge asteroid"

    def picks(self, args: Args) -> int:
        return 2

    def step_for(self, pick: Pick) -> str:
        return "smash" if pick.subject == NONE else "smash-into"

    def targets(self, state: System, pick: Pick) -> list[int]:
        cells = areas.holding(state, state.players[pick.seat], pick.args[0], ANY)
        among = cells if pick.subject == NONE else [pick.subject]
        beside = [each for cell in among for each in state.disk.beside[cell]]
        return naming(state, [cell for cell in cells if holds(beside, cell)])

    def hit(self, state: System, pick: Pick, action: int) -> None:
        cell = state.do.cell.first(action)
        pick.go_on(state, cell)
        if pick.subject != NONE:
            tokens.push(state, pick.seat, pick.subject, cell)
            _note_placed(state, pick.seat, cell)


@final
class AbsorbPlaced(CosmosVerb):
    pattern = "absorb-placed {area=reach}"
    text = "[absorb|absorbs] the token just placed, if it is {area}"
    icons = "1 absorb"
    remembers = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            player = state.players[seat]
            tokens.absorb_from(state, player, notes.read(player, notes.LAST_CELL) - 1)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        player = state.players[seat]
        cell = notes.read(player, notes.LAST_CELL) - 1
        return holds(areas.holding(state, player, args[0], ANY), cell)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb / 2
