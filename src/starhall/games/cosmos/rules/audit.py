"""What must be true of every position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.games.cosmos.rules import scoring
from starhall.games.cosmos.rules.parts import (
    ASTEROID,
    ELEMENTS,
    GRAVITY,
    NONE,
    OXYGEN,
    ROTATION,
    SETUP,
    STORED,
)
from starhall.games.cosmos.rules.pieces import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def faults(state: System) -> list[str]:
    """Each broken invariant."""
    rules = state.rules
    found = _token_faults(state) + _card_faults(state)
    bodies = [cell for p in state.players for cell in (p.cell, p.satellite) if cell != NONE]
    if len(set(bodies)) < len(bodies):
        found.append("two bodies share a space")
    if [cell for cell in bodies if state.cells[cell] != NONE]:
        found.append("a token lies under a body")
    if not (1 <= state.round <= rules.rounds and 0 <= state.first < len(state.players)):
        found.append("the round or the first player does not exist")
    if state.phase != SETUP and state.event == NONE:
        found.append("the round has no event")
    for player in state.players:
        found.extend([f"seat {player.seat} {fault}" for fault in _player_faults(state, player)])
    return found


def _player_faults(state: System, player: Player) -> list[str]:
    rules = state.rules
    found: list[str] = []
    if state.phase != SETUP and NONE in (player.planet, player.cell, player.microbe):
        found.append("lacks a planet or a microorganism")
    if not 0 <= player.score <= scoring.ceiling(state, player):
        found.append("has a score outside its filter")
    ends = [rules.tracks[GRAVITY].end, rules.tracks[ROTATION].end, rules.hottest]
    ends.extend([layer.count for layer in rules.layers])
    markers = [player.gravity, player.rotation, player.temperature, *player.filled]
    if [n for n, end in enumerate(ends) if not 0 <= markers[n] <= end]:
        found.append("has a marker off its track")
    owned = player.hand + player.played + player.enhancements
    if len(set(owned)) < len(owned):
        found.append("owns a title twice")
    if player.satellite != NONE and player.satellite not in state.disk.beside[player.cell]:
        found.append("has a Satellite that is not beside its planet")
    return found


def _token_faults(state: System) -> list[str]:
    counts = state.bag.copy()
    counts[ASTEROID] += state.supply
    lowest = min(min(state.bag), state.supply)
    loose = [token for token in state.cells if token != NONE] + state.drawn + state.carried
    for player in state.players:
        lowest = min(lowest, min(player.matter))
        for token, count in enumerate(player.matter):
            counts[OXYGEN if token == STORED else token] += count
        for layer in player.locked:
            loose.extend(layer)
    for token in loose:
        counts[token] += 1
    expected = [state.rules.elements] * ELEMENTS + [state.rules.asteroids]
    return [] if counts == expected and lowest >= 0 else ["tokens were lost or made"]


def _card_faults(state: System) -> list[str]:
    rules = state.rules
    expected: list[int] = []
    present: list[int] = []
    for stall in state.market:
        expected.extend(rules.deck_cards[stall.deck])
        present.extend(stall.pile.faces() + ([] if stall.top == NONE else [stall.top]))
    for player in state.players:
        if player.planet != NONE:
            expected.extend(rules.planets[player.planet].cards)
        present.extend(player.hand + player.played + player.enhancements + player.boxed)
    return [] if sorted(expected) == sorted(present) else ["cards were lost or made"]
