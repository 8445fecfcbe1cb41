"""Tokens on the disk: what lies within reach, collisions, and falling towards the star."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.events import Kind
from starhall.engine.lists import NOTHING, holds, with_item
from starhall.games.cosmos.rules import events, matter, notes, traits, triggers
from starhall.games.cosmos.rules.disk import SPACE, STAR, SUPPLY
from starhall.games.cosmos.rules.names import ASTEROID, NONE, STORED, TOKENS
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def owner_at(state: System, cell: int) -> int:
    """The seat whose planet or Satellite is on a cell, or NONE."""
    for player in state.players:
        if player.cell == cell or player.satellite == cell:
            return player.seat
    return NONE


def within(state: System, player: Player, distance: int) -> list[int]:
    """The cells with a token that are at most so far from the player's planet."""
    cells = state.cells
    return [cell for cell in state.disk.within[player.cell][distance] if cells[cell] != NONE]


def in_reach(state: System, player: Player) -> list[int]:
    """The cells with a token that the player's Gravity reaches."""
    return unguarded(state, player, within(state, player, traits.reach(state, player)))


def unguarded(state: System, player: Player, cells: list[int]) -> list[int]:
    """The cells without those next to a rival who guards them."""
    if state.rules.has_rare:
        for rival in state.players:
            if rival is not player and traits.amount(state, rival, triggers.GUARD) > 0:
                cells = [cell for cell in cells if not holds(state.disk.beside[rival.cell], cell)]
    return cells


def diamonds(state: System) -> list[int]:
    """The cells that Maintenance fills."""
    return state.rules.planets[state.players[0].planet].diamonds


def fill_diamonds(state: System, among: list[int]) -> None:
    """Put a random token on each of these cells that is an empty diamond."""
    left = matter.contents(state, ASTEROID + 1)
    for cell in diamonds(state):
        if (
            left
            and state.cells[cell] == NONE
            and owner_at(state, cell) == NONE
            and holds(among, cell)
        ):
            state.cells[cell] = matter.draw_from(state, left)
            if state.listener:
                emit_move(state, events.FILLED, NONE, state.cells[cell], SPACE, cell)
    state.beat()


def pick_up(state: System, cell: int) -> int:
    """Take the token off a cell."""
    token = state.cells[cell]
    state.cells[cell] = NONE
    return token


def emit_move(
    state: System, kind: Kind[events.Token], seat: int, token: int, origin: int, target: int
) -> None:
    """A token comes onto the disk, moves on it or leaves it. A carried one lies on its planet."""
    place = state.disk.place
    kind.emit(state, seat, {"token": TOKENS[token]}, place(origin), place(target))


def absorb_from(state: System, player: Player, cell: int) -> None:
    """Absorb the token on a cell."""
    matter.absorb(state, player, pick_up(state, cell), cell)


def scatter(state: System, seat: int, cell: int) -> None:
    """Return the token on a cell to Space."""
    token = pick_up(state, cell)
    state.bag[token] += 1
    notes.add(state.players[seat], notes.SCATTERED, 1)
    if state.listener:
        emit_move(state, events.SCATTERED, seat, token, cell, SPACE)


def push(state: System, seat: int, cell: int, target: int) -> None:
    """Move the token on a cell to another, into whatever is there."""
    token = pick_up(state, cell)
    if state.listener:
        emit_move(state, events.NUDGED, seat, token, cell, target)
    put_down(state, token, target)
    owner = owner_at(state, target)
    if owner != NONE:
        run_into(state, state.players[owner], target)


def strike(state: System, player: Player, token: int, cell: int) -> bool:
    """A token and a body meet. Returns whether it went into Matter; the caller follows that up."""
    if token == ASTEROID and not state.rules.asteroid_collisions:
        state.bag[token] += 1
        if state.listener:
            emit_move(state, events.BOUNCED, player.seat, token, cell, SPACE)
        return False
    matter.take_in(state, player, token, cell)
    return True


def run_into(state: System, player: Player, cell: int) -> None:
    """A body meets whatever token lies on a cell."""
    token = pick_up(state, cell)
    if token != NONE and strike(state, player, token, cell):
        matter.after_absorbing(state, player, token)


def put_down(state: System, token: int, cell: int) -> None:
    """Lay a token on a cell. With another there, both give way to an Asteroid."""
    other = state.cells[cell]
    if other == NONE:
        state.cells[cell] = token
        return
    state.bag[token] += 1
    state.bag[other] += 1
    origin = SUPPLY if state.supply > 0 else SPACE
    state.cells[cell] = ASTEROID
    if state.supply > 0:
        state.supply -= 1
    elif state.bag[ASTEROID] > 0:
        state.bag[ASTEROID] -= 1
    else:
        state.cells[cell] = NONE
    if state.listener:
        pair, disk = [TOKENS[other], TOKENS[token]], state.disk
        facts = events.Merged(tokens=pair, asteroid=state.cells[cell] != NONE)
        events.MERGED.emit(state, NONE, facts, disk.place(origin), disk.place(cell))
    if traits.is_heard(state, triggers.ON_COLLIDE):
        for player in state.last_to_first():
            if holds(state.disk.within[player.cell][traits.reach(state, player)], cell):
                traits.fire(state, player, triggers.ON_COLLIDE, token, other)


def begin_fall(state: System, orbit: int) -> None:
    """Let one orbit fall, or with NONE all of them, once the players have held tokens back."""
    state.push(Fall(NONE, orbit))
    for player in state.last_to_first():
        count = traits.of(state, player).hold
        if count > 0:
            state.push(Hold(player.seat, NONE, count, orbit))


def nearest(state: System, player: Player, actions: list[int]) -> int:
    """For a search: of the cells on offer for a token, the one likeliest to feed the planet."""
    best = actions[0]
    highest = 0
    for action in actions:
        cell = state.do.cell.first(action)
        rank = 1 if holds(state.disk.beside[player.cell], cell) else 0
        if state.disk.falls[cell] == player.cell:
            rank = 2
        if cell == player.cell or cell == player.satellite:
            rank = 3
        if rank > highest and state.cells[cell] == NONE:
            best = action
            highest = rank
    return best


def _cell_actions(state: System, cells: list[int]) -> list[int]:
    """Pick one of the cells or stop; nothing if there is no cell."""
    found = [state.do.cell.of(cell) for cell in cells]
    if found:
        found.append(state.do.done)
    return found


def is_outward(state: System) -> bool:
    """Whether tokens fall away from the star."""
    return state.rules.has_rare and any(
        traits.amount(state, player, triggers.OUTWARD) > 0 for player in state.players
    )


def is_still(state: System, orbit: int) -> bool:
    """Whether anyone's lasting effect keeps an orbit's tokens where they are."""
    return state.rules.has_rare and any(
        number == orbit and traits.amount(state, player, triggers.STILL, name) > 0
        for name, number in enumerate(state.rules.named_orbits)
        for player in state.players
    )


def fall(state: System, only: int, outward: bool) -> None:
    """Tokens follow their arrows, the foremost orbit first, so that each moves once."""
    disk = state.disk
    cells = state.cells
    targets = disk.rises if outward else disk.falls
    caught: list[tuple[int, int]] = []
    for orbit in disk.orbits[::-1] if outward else disk.orbits:
        if (only != NONE and only != orbit.number) or is_still(state, orbit.number):
            continue
        for cell in range(orbit.start, orbit.end):
            if cells[cell] == NONE or holds(state.held, cell):
                continue
            token = pick_up(state, cell)
            target = targets[cell]
            if state.listener:
                inward = events.BURNED if target == STAR else events.FELL
                emit_move(state, events.DRIFTED if outward else inward, NONE, token, cell, target)
            if target < 0:
                state.bag[token] += 1
                if target == STAR:
                    traits.fire_for_all(state, triggers.ON_BURN, token)
                continue
            owner = owner_at(state, target)
            if owner == NONE:
                put_down(state, token, target)
            elif strike(state, state.players[owner], token, target):
                caught.append((owner, token))
        state.beat()
    state.held = NOTHING
    if caught:
        for player in state.last_to_first():
            for owner, token in caught:
                if owner == player.seat:
                    matter.after_absorbing(state, player, token)


@final
class Fall(Task):
    """The orbit that is the subject falls, or with NONE all of them."""

    def run(self, state: System) -> None:
        fall(state, self.subject, is_outward(state))


@final
class Hold(Ask):
    """Keep a token beside the planet from falling. The subject is the orbit that falls, or NONE."""

    def actions(self, state: System) -> list[int]:
        cells = [
            cell
            for cell in within(state, state.players[self.seat], 1)
            if self.subject in (NONE, state.disk.orbit_of[cell].number)
            and not holds(state.held, cell)
        ]
        return _cell_actions(state, cells)

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            cell = state.do.cell.first(action)
            state.held = with_item(state.held, cell)
            if state.listener:
                emit_move(state, events.HELD, self.seat, state.cells[cell], cell, cell)
            if self.left > 1:
                state.push(Hold(self.seat, self.source, self.left - 1, self.subject))


@final
class Renew(Ask):
    """Choose the orbit that falls."""

    def actions(self, state: System) -> list[int]:
        return [state.do.orbit.of(orbit.number) for orbit in state.disk.orbits]

    def apply(self, state: System, action: int) -> None:
        orbit = state.do.orbit.first(action)
        if state.listener:
            events.RENEWED.emit(state, self.seat, {"orbit": state.rules.orbit_names[orbit]})
        begin_fall(state, orbit)


@final
class Absorb(Ask):
    """Absorb a token within reach."""

    def actions(self, state: System) -> list[int]:
        return _cell_actions(state, in_reach(state, state.players[self.seat]))

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            if self.left > 1:
                state.push(Absorb(self.seat, self.source, self.left - 1))
            absorb_from(state, state.players[self.seat], state.do.cell.first(action))


@final
class Sweep(Ask):
    """Absorb all tokens of one kind within reach."""

    def actions(self, state: System) -> list[int]:
        kinds = [state.cells[cell] for cell in in_reach(state, state.players[self.seat])]
        found = [state.do.element.of(token) for token in range(STORED) if holds(kinds, token)]
        found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            player = state.players[self.seat]
            for cell in in_reach(state, player):
                if state.cells[cell] == state.do.element.first(action):
                    absorb_from(state, player, cell)


@final
class Scatter(Ask):
    """Return a token within reach to Space."""

    def actions(self, state: System) -> list[int]:
        return _cell_actions(state, in_reach(state, state.players[self.seat]))

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            scatter(state, self.seat, state.do.cell.first(action))
            if self.left > 1:
                state.push(Scatter(self.seat, self.source, self.left - 1))


@final
class Nudge(Ask):
    """Choose a token within reach to push."""

    def actions(self, state: System) -> list[int]:
        return _cell_actions(state, in_reach(state, state.players[self.seat]))

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            state.push(NudgeTo(self.seat, self.source, 1, state.do.cell.first(action)))


@final
class NudgeTo(Ask):
    """Choose where the token on the subject goes."""

    def actions(self, state: System) -> list[int]:
        return [state.do.cell.of(cell) for cell in state.disk.beside[self.subject]]

    def apply(self, state: System, action: int) -> None:
        push(state, self.seat, self.subject, state.do.cell.first(action))

    def shortlist(self, state: System, legal: list[int]) -> list[int]:
        return [nearest(state, state.players[self.seat], legal)]
