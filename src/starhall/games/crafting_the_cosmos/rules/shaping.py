"""What cards do to a galaxy at once, without the tray or a slider. Any seat may be asked."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.games.crafting_the_cosmos.rules import events, modifiers, powers, triggers
from starhall.games.crafting_the_cosmos.rules.chart import Space, beside, reach
from starhall.games.crafting_the_cosmos.rules.names import (
    NONE,
    NUM_COLOURS,
    PIECES,
    PROTO,
    SOME_STAR,
    STABLE,
    SUPERNOVA,
    place,
)
from starhall.games.crafting_the_cosmos.rules.placing import corners, life_spaces, sides
from starhall.games.crafting_the_cosmos.rules.steps import Chore

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class Put(Chore):
    """Place `left` more of a piece. For any star, its colour is picked first."""

    def __init__(self, seat: int, piece: int, left: int, anywhere: bool) -> None:
        self.seat = seat
        self.piece = piece
        self.left = left
        self.anywhere = anywhere

    def actions(self, state: CraftState) -> list[int]:
        room = empty(state, self.seat, self.piece)
        if self.piece == SOME_STAR and room:
            return [state.rules.do.colour.of(colour) for colour in range(NUM_COLOURS)]
        if self.piece >= PROTO and not self.anywhere:
            room = life_spaces(state, self.seat)
        return _picks(state, self.piece, room)

    def apply(self, state: CraftState, action: int) -> None:
        seat, piece = self.seat, self.piece
        if self.left > 1:
            state.push(Put(seat, piece, self.left - 1, self.anywhere))
        if piece == SOME_STAR:
            state.push(Put(seat, state.rules.do.colour.first(action), 1, False))
            return
        put(state, seat, piece, _picked(state, action))

    def job(self) -> str:
        return "put"

    def details(self) -> list[int]:
        return [self.piece, self.left, NONE]


@final
class Remove(Chore):
    """Discard `left` more of a piece, perhaps from one `hexagon`. A `taker` places each."""

    def __init__(self, seat: int, piece: int, left: int, taker: int, hexagon: int) -> None:
        self.seat = seat
        self.piece = piece
        self.left = left
        self.taker = taker
        self.hexagon = hexagon

    def actions(self, state: CraftState) -> list[int]:
        held = state.players[self.seat].galaxy.spaces_of(self.piece)
        if self.hexagon != NONE:
            held &= state.rules.chart.around(self.hexagon, self.piece)
        return _picks(state, self.piece, held)

    def apply(self, state: CraftState, action: int) -> None:
        seat = self.seat
        piece = _remove(state, seat, self.piece, _picked(state, action))
        if self.left > 1:
            state.push(Remove(seat, self.piece, self.left - 1, self.taker, self.hexagon))
        if self.taker != NONE:
            state.push(Put(self.taker, piece, 1, False))

    def job(self) -> str:
        return "remove" if self.taker == NONE else "yield"

    def details(self) -> list[int]:
        return [self.piece, self.left, NONE]


@final
class RemovePair(Chore):
    """Discard two of a piece that are next to each other. `first` is the space already emptied."""

    def __init__(self, seat: int, piece: int, first: int) -> None:
        self.seat = seat
        self.piece = piece
        self.first = first

    def actions(self, state: CraftState) -> list[int]:
        spaces = state.rules.chart.spaces(self.piece)
        held = state.players[self.seat].galaxy.spaces_of(self.piece)
        near = beside(spaces, held) if self.first == NONE else spaces[self.first].neighbours
        return _picks(state, self.piece, held & near)

    def apply(self, state: CraftState, action: int) -> None:
        space = _picked(state, action)
        _remove(state, self.seat, self.piece, space)
        if self.first == NONE:
            state.push(RemovePair(self.seat, self.piece, space.index))

    def job(self) -> str:
        return "remove"

    def details(self) -> list[int]:
        return [self.piece, 2 if self.first == NONE else 1, NONE]


@final
class Convert(Chore):
    """Turn `left` more of the piece `old` into `new`, where they stand."""

    def __init__(self, seat: int, old: int, new: int, left: int) -> None:
        self.seat = seat
        self.old = old
        self.new = new
        self.left = left

    def actions(self, state: CraftState) -> list[int]:
        galaxy = state.players[self.seat].galaxy
        return _picks(state, self.old, galaxy.spaces_of(self.old) & ~galaxy.spaces_of(self.new))

    def apply(self, state: CraftState, action: int) -> None:
        seat = self.seat
        convert(state, seat, self.old, self.new, _picked(state, action))
        if self.left > 1:
            state.push(Convert(seat, self.old, self.new, self.left - 1))

    def job(self) -> str:
        return "convert"

    def details(self) -> list[int]:
        return [self.new, self.left, NONE]


@final
class Exchange(Chore):
    """Let two unlike stars change places. `first` is the corner picked so far."""

    def __init__(self, seat: int, first: int) -> None:
        self.seat = seat
        self.first = first

    def actions(self, state: CraftState) -> list[int]:
        galaxy = state.players[self.seat].galaxy
        stars = galaxy.stars()
        one = stars & -stars if self.first == NONE else state.rules.chart.corners[self.first].bit
        unlike = stars & ~galaxy.stars_of(galaxy.star_at(one))
        return corners(state, stars if unlike and self.first == NONE else unlike)

    def apply(self, state: CraftState, action: int) -> None:
        seat, other = self.seat, _picked(state, action)
        if self.first == NONE:
            state.push(Exchange(seat, other.index))
            return
        galaxy, one = state.players[seat].galaxy, state.rules.chart.corners[self.first]
        first, second = galaxy.take_star(one.bit), galaxy.take_star(other.bit)
        galaxy.put_star(first, other.bit)
        galaxy.put_star(second, one.bit)
        if state.listener:
            pieces = [PIECES[first], PIECES[second]]
            facts = events.Exchange(pieces=pieces, spaces=[one.name, other.name])
            events.EXCHANGE.emit(state, seat, facts, place(seat, one.name), place(seat, other.name))

    def job(self) -> str:
        return "exchange"

    def details(self) -> list[int]:
        return [SOME_STAR, 1, self.first]


@final
class Carry(Chore):
    """Move a piece as a graviton would, or else `anywhere`. `origin` is its space, once picked."""

    def __init__(self, seat: int, piece: int, anywhere: bool, origin: int) -> None:
        self.seat = seat
        self.piece = piece
        self.anywhere = anywhere
        self.origin = origin

    def actions(self, state: CraftState) -> list[int]:
        galaxy, piece = state.players[self.seat].galaxy, self.piece
        room = empty(state, self.seat, piece)
        if self.origin == NONE:
            movable = galaxy.spaces_of(piece)
            if piece == SOME_STAR and not modifiers.change(
                state, self.seat, modifiers.MOVE_SUPERNOVAE
            ):
                movable = galaxy.ordinary()
            return _picks(state, piece, movable) if room else []
        if not self.anywhere:
            spaces = state.rules.chart.spaces(piece)
            room = reach(spaces, spaces[self.origin].bit, ~room)
        return _picks(state, piece, room)

    def apply(self, state: CraftState, action: int) -> None:
        seat, target = self.seat, _picked(state, action)
        if self.origin == NONE:
            state.push(Carry(seat, self.piece, self.anywhere, target.index))
            return
        origin = state.rules.chart.spaces(self.piece)[self.origin]
        piece = state.players[seat].galaxy.take(self.piece, origin.bit)
        state.players[seat].galaxy.put(piece, target.bit)
        if state.listener:
            _emit_carried(state, seat, PIECES[piece], origin.name, target.name)
        state.touch(seat, piece, target.index)
        powers.trigger(state, seat, triggers.MOVE, piece)

    def job(self) -> str:
        return "carry"

    def details(self) -> list[int]:
        return [self.piece, 1, self.origin]


@final
class Drift(Chore):
    """Move an uncompleted nebula to an empty hexagon: one next to it, or else `anywhere`."""

    def __init__(self, seat: int, anywhere: bool, origin: int) -> None:
        self.seat = seat
        self.anywhere = anywhere
        self.origin = origin

    def actions(self, state: CraftState) -> list[int]:
        if self.origin != NONE:
            return self._targets(state, self.origin)
        galaxy = state.players[self.seat].galaxy
        return [
            state.rules.do.hexagon.of(hexagon.index)
            for hexagon in state.rules.chart.hexagons
            if galaxy.nebulae[hexagon.index] != NONE and not galaxy.completed & hexagon.bit
            if self._targets(state, hexagon.index)
        ]

    def apply(self, state: CraftState, action: int) -> None:
        rules, galaxy = state.rules, state.players[self.seat].galaxy
        target = rules.do.hexagon.first(action)
        if self.origin == NONE:
            state.push(Drift(self.seat, self.anywhere, target))
            return
        nebula = galaxy.nebulae[self.origin]
        galaxy.put_nebula(NONE, self.origin)
        galaxy.put_nebula(nebula, target)
        if state.listener:
            start, end = rules.chart.hexagons[self.origin], rules.chart.hexagons[target]
            _emit_carried(state, self.seat, rules.nebula_names[nebula], start.name, end.name)

    def job(self) -> str:
        return "drift"

    def details(self) -> list[int]:
        return [NONE, 1, self.origin]

    def _targets(self, state: CraftState, origin: int) -> list[int]:
        near, nebulae = state.rules.chart.adjoining(origin), state.players[self.seat].galaxy.nebulae
        return [
            state.rules.do.hexagon.of(hexagon.index)
            for hexagon in state.rules.chart.hexagons
            if nebulae[hexagon.index] == NONE and (self.anywhere or near & hexagon.bit != 0)
        ]


@final
class Reopen(Chore):
    """Turn a completed nebula without advanced life face up, so that it can be scored again."""

    def __init__(self, seat: int, locks: bool) -> None:
        self.seat = seat
        self.locks = locks

    def actions(self, state: CraftState) -> list[int]:
        galaxy = state.players[self.seat].galaxy
        return [
            state.rules.do.hexagon.of(hexagon.index)
            for hexagon in state.rules.chart.hexagons
            if galaxy.completed & ~galaxy.advanced & hexagon.bit
        ]

    def apply(self, state: CraftState, action: int) -> None:
        hexagon = state.rules.chart.hexagons[state.rules.do.hexagon.first(action)]
        galaxy = state.players[self.seat].galaxy
        galaxy.completed &= ~hexagon.bit
        if self.locks and self.seat == state.active:
            state.locked |= int(hexagon.bit)
        if state.listener:
            nebula = state.rules.nebula_names[galaxy.nebulae[hexagon.index]]
            facts = events.PlacedNebula(nebula=nebula, space=hexagon.name)
            events.REOPEN.emit(state, self.seat, facts, "", place(self.seat, hexagon.name))

    def job(self) -> str:
        return "reopen"


def put(state: CraftState, seat: int, piece: int, space: Space) -> None:
    """Place a piece from the supply on an empty space."""
    state.players[seat].galaxy.put(piece, space.bit)
    if state.listener:
        facts = events.Place(piece=PIECES[piece], space=space.name)
        events.PLACE.emit(state, seat, facts, "", place(seat, space.name))
    state.touch(seat, piece, space.index)
    powers.trigger(state, seat, triggers.PLACE, piece)


def convert(state: CraftState, seat: int, old: int, new: int, space: Space) -> None:
    """Change the piece on a space."""
    was = state.players[seat].galaxy.take(old, space.bit)
    state.players[seat].galaxy.put(new, space.bit)
    if state.listener:
        facts = events.Change(was=PIECES[was], piece=PIECES[new], space=space.name)
        events.RECOLOUR.emit(state, seat, facts, "", place(seat, space.name))
    state.touch(seat, new, space.index)
    if new in (SUPERNOVA, STABLE):
        powers.trigger(state, seat, triggers.STABILISE if new == STABLE else triggers.SUPERNOVA)


def _remove(state: CraftState, seat: int, piece: int, space: Space) -> int:
    was = state.players[seat].galaxy.take(piece, space.bit)
    if state.listener:
        facts = events.Place(piece=PIECES[was], space=space.name)
        events.REMOVE.emit(state, seat, facts, place(seat, space.name))
    state.touch(seat, was, space.index)
    return was


def empty(state: CraftState, seat: int, piece: int) -> i64:
    """The empty corners for a star, or the empty sides for life."""
    chart, galaxy = state.rules.chart, state.players[seat].galaxy
    return chart.all_sides & ~galaxy.life() if piece >= PROTO else galaxy.empty_corners(chart)


def _picks(state: CraftState, piece: int, members: i64) -> list[int]:
    return sides(state, members) if piece >= PROTO else corners(state, members)


def _picked(state: CraftState, action: int) -> Space:
    do, chart = state.rules.do, state.rules.chart
    if do.corner.has(action):
        return chart.corners[do.corner.first(action)]
    return chart.sides[do.side.first(action)]


def _emit_carried(state: CraftState, seat: int, piece: str, origin: str, target: str) -> None:
    facts: events.Move = {"piece": piece, "from": origin, "to": target}
    events.CARRY.emit(state, seat, facts, place(seat, origin), place(seat, target))
