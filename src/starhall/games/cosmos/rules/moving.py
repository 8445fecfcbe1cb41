"""Moving a planet: along its orbit or to another, with what it carries and its Satellite."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.ids import ids_of
from starhall.engine.lists import holds, with_item
from starhall.games.cosmos.rules import events, matter, notes, tokens, traits, triggers
from starhall.games.cosmos.rules.disk import SPACE
from starhall.games.cosmos.rules.names import MOST_STEPS, NONE
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def begin_move(state: System, player: Player, move: Ask) -> None:
    """Lift tokens, move, drop them, and place the Satellite again."""
    if traits.is_heard(state, triggers.ON_MOVE) or traits.is_heard(state, triggers.ON_ORBIT):
        state.push(Arrive(player.seat, player.cell))
    if player.has_satellite:
        state.push(PlaceSatellite(player.seat))
    carry = traits.of(state, player).carry
    if carry > 0:
        state.push(Drop(player.seat))
    state.push(move)
    if carry > 0:
        state.push(Lift(player.seat, NONE, carry))


def begin_stride(state: System, player: Player, source: int, least: int, most: int) -> None:
    """The move along the orbit that an effect grants."""
    most = min(most + traits.stride(state, player, source), MOST_STEPS)
    begin_move(state, player, Move(player.seat, source, most, least))


def translation(state: System, player: Player) -> Move:
    """The move that a planet makes in the Translation phase."""
    lasting = traits.of(state, player)
    least = state.disk.orbit_of[player.cell].speed + lasting.speed
    least = max(least - traits.amount(state, player, triggers.SLOW), 0)
    if notes.read(player, notes.STAYS) > 0:
        return Move(player.seat, NONE, 0, 0)
    return Move(player.seat, NONE, min(least + lasting.hurry, MOST_STEPS), min(least, MOST_STEPS))


def ahead(state: System, player: Player, steps: int) -> int:
    """The cell so many steps on, in the direction that the planet travels."""
    signed = -steps if traits.of(state, player).backwards else steps
    return state.disk.orbit_of[player.cell].ahead(player.cell, signed)


def path(state: System, player: Player, steps: int) -> list[int]:
    """The cells that a move enters."""
    return [ahead(state, player, step) for step in range(1, steps + 1)]


def is_free(state: System, player: Player, cell: int) -> bool:
    """Whether a planet may stop on a cell. Its own Satellite gets out of the way."""
    owner = tokens.owner_at(state, cell)
    return owner == NONE or owner == player.seat


def distances(state: System, player: Player, least: int, most: int) -> list[int]:
    """How far a move may go. For a blocked space, the nearest free one before or after it."""
    found: list[int] = []
    for steps in range(least, most + 1):
        before = steps
        after = steps
        while not is_free(state, player, ahead(state, player, before)):
            before -= 1
        if before != steps:
            while not is_free(state, player, ahead(state, player, after)):
                after += 1
        if not holds(found, before):
            found.append(before)
        if not holds(found, after):
            found.append(after)
    return found


def other_orbits(state: System, player: Player) -> list[int]:
    """The free cells beside the planet that are in another orbit."""
    disk = state.disk
    return [
        cell
        for cell in disk.beside[player.cell]
        if disk.orbit_of[cell] is not disk.orbit_of[player.cell] and is_free(state, player, cell)
    ]


def travel(state: System, player: Player, cells: list[int]) -> None:
    """Enter these cells in turn, and meet what lies there."""
    notes.add(player, notes.MOVED, len(cells))
    if state.listener:
        origin, way = state.disk.names[player.cell], ids_of(state.disk.names, cells)
        events.MOVED.emit(state, player.seat, {"path": way}, origin, way[-1] if way else origin)
    player.satellite = NONE
    for cell in cells:
        if traits.is_heard(state, triggers.ON_OVERTAKE):
            for rival in state.players:
                if rival is not player and rival.cell == cell:
                    traits.fire(state, player, triggers.ON_OVERTAKE, NONE, rival.seat)
        player.cell = cell
        tokens.run_into(state, player, cell)
    state.beat()


def _free_beside(state: System, player: Player) -> list[int]:
    return [
        state.do.cell.of(c) for c in state.disk.beside[player.cell] if is_free(state, player, c)
    ]


@final
class Arrive(Task):
    """A move from the subject is over."""

    def run(self, state: System) -> None:
        player = state.players[self.seat]
        if state.disk.orbit_of[player.cell] is not state.disk.orbit_of[self.subject]:
            traits.fire(state, player, triggers.ON_ORBIT)
        if player.cell != self.subject:
            traits.fire(state, player, triggers.ON_MOVE)


@final
class Move(Ask):
    """Move along the orbit, at least `subject` spaces and at most `left`."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        return [state.do.move.of(n) for n in distances(state, player, self.subject, self.left)]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        travel(state, player, path(state, player, state.do.move.first(action)))


@final
class ChangeOrbit(Ask):
    """Step into another orbit. Inward is warmer."""

    def actions(self, state: System) -> list[int]:
        return [state.do.cell.of(cell) for cell in other_orbits(state, state.players[self.seat])]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        cell = state.do.cell.first(action)
        change = state.disk.orbit_of[player.cell].number - state.disk.orbit_of[cell].number
        travel(state, player, [cell])
        matter.heat(state, player, change)


@final
class Lift(Ask):
    """Take along a token from beside the planet."""

    def actions(self, state: System) -> list[int]:
        found = [state.do.cell.of(c) for c in tokens.within(state, state.players[self.seat], 1)]
        found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            cell = state.do.cell.first(action)
            token = tokens.pick_up(state, cell)
            state.carried = with_item(state.carried, token)
            if state.listener:
                planet = state.players[self.seat].cell
                tokens.emit_move(state, events.LIFTED, self.seat, token, cell, planet)
            if self.left > 1:
                state.push(Lift(self.seat, self.source, self.left - 1))

    def shortlist(self, state: System, legal: list[int]) -> list[int]:
        return [legal[0], state.do.done]


@final
class Drop(Ask):
    """Set down the first carried token beside the planet. With no room, it returns to Space."""

    def actions(self, state: System) -> list[int]:
        if not state.carried:
            return []
        return _free_beside(state, state.players[self.seat]) or [state.do.done]

    def apply(self, state: System, action: int) -> None:
        origin = state.players[self.seat].cell
        token = state.carried[0]
        state.carried = state.carried[1:]
        state.push(self)
        if action == state.do.done:
            state.bag[token] += 1
            if state.listener:
                tokens.emit_move(state, events.SCATTERED, self.seat, token, origin, SPACE)
        else:
            cell = state.do.cell.first(action)
            if state.listener:
                tokens.emit_move(state, events.DROPPED, self.seat, token, origin, cell)
            tokens.put_down(state, token, cell)

    def shortlist(self, state: System, legal: list[int]) -> list[int]:
        return [tokens.nearest(state, state.players[self.seat], legal)]


@final
class PlaceSatellite(Ask):
    """Put the Satellite beside its planet. With no room, it waits for the next move."""

    def actions(self, state: System) -> list[int]:
        return _free_beside(state, state.players[self.seat])

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        player.satellite = state.do.cell.first(action)
        if state.listener:
            cells = state.disk.names
            events.SATELLITE.emit(state, self.seat, {}, cells[player.cell], cells[player.satellite])
        tokens.run_into(state, player, player.satellite)
        state.beat()
