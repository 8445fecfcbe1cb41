"""What a seat may do at any time in its turn: retire, and pass things with a co-op Tool."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.games.cosmic_run.rules import (
    events,
    retiring,
)
from starhall.games.cosmic_run.rules.parts import (
    NONE,
    SINGLE,
    STORAGE,
    TRANSPORTER,
)

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def add_any_time_actions(state: Run, legal: list[int]) -> None:
    """Add the active seat's ways to retire aliens and to pass aliens and crystals."""
    seat = state.active
    player = state.players[seat]
    if player.alien_count() > 0:
        legal.append(state.rules.do.retire.of(SINGLE))
        retiring.add_sets(state, seat, legal)
    if not state.rules.is_coop:
        return
    for other in range(len(state.players)):
        if other != seat:
            _add_crystal_passes(state, other, legal)
            if player.tool == TRANSPORTER:
                _add_alien_passes(state, other, legal)


def _add_alien_passes(state: Run, other: int, legal: list[int]) -> None:
    """Each card is taken once and given once a turn at most, so that a turn must end."""
    do, turn = state.rules.do, state.turn
    if state.alien_room(state.active) > 0:
        theirs = state.players[other].aliens()
        legal.extend([do.take.of(alien) for alien in theirs if alien not in turn.taken])
    if state.alien_room(other) > 0:
        mine = state.players[state.active].aliens()
        legal.extend([do.give.pair(alien, other) for alien in mine if alien not in turn.given])


def _add_crystal_passes(state: Run, other: int, legal: list[int]) -> None:
    """Storage takes and gives, without taking back; any other seat takes what Storage offers."""
    do = state.rules.do
    player, partner = state.players[state.active], state.players[other]
    if player.tool == STORAGE:
        can_take = partner.crystals > 0 and other not in state.turn.gifted
        if player.crystals > 0 and state.crystal_room(other) > 0:
            legal.append(do.give_crystal.of(other))
    else:
        can_take = partner.tool == STORAGE and partner.crystals > state.kept
    if can_take and state.crystal_room(state.active) > 0:
        legal.append(do.take_crystal.of(other))


def add_keep_actions(state: Run, legal: list[int]) -> None:
    """Once, as its turn ends, Storage may say how many crystals it holds back from the offer."""
    player = state.players[state.active]
    if player.tool == STORAGE and player.crystals > 0 and not state.turn.keep_set:
        counts = range(player.crystals + 1)
        legal.extend([state.rules.do.keep.of(count) for count in counts if count != state.kept])


def apply_any_time_action(state: Run, action: int) -> None:
    """Carry out an action that this module offered."""
    do, turn, seat = state.rules.do, state.turn, state.active
    if do.retire.has(action):
        state.push(retiring.ChooseAliens(seat, do.retire.first(action), ()))
    elif do.take.has(action):
        alien = do.take.first(action)
        turn.taken = [*turn.taken, alien]
        holders = [at for at, player in enumerate(state.players) if alien in player.aliens()]
        _pass_alien(state, holders[0], seat, alien)
    elif do.give.has(action):
        turn.given = [*turn.given, do.give.first(action)]
        _pass_alien(state, seat, do.give.second(action), do.give.first(action))
    elif do.take_crystal.has(action):
        _pass_crystal(state, do.take_crystal.first(action), seat)
    elif do.give_crystal.has(action):
        turn.gifted = [*turn.gifted, do.give_crystal.first(action)]
        _pass_crystal(state, seat, do.give_crystal.first(action))
    else:
        state.kept = do.keep.first(action)
        turn.keep_set = True
        events.kept(state)


def _pass_alien(state: Run, giver: int, taker: int, alien: int) -> None:
    state.players[taker].add_alien(alien, state.players[giver].remove_alien(alien))
    events.passed(state, giver, taker, alien)


def _pass_crystal(state: Run, giver: int, taker: int) -> None:
    state.players[giver].crystals -= 1
    state.players[taker].crystals += 1
    events.passed(state, giver, taker, NONE)
