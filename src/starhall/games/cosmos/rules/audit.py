"""What must be true of every position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.audit import Checks, broken
from starhall.games.cosmos.rules import notes, scoring
from starhall.games.cosmos.rules.names import (
    ASTEROID,
    ELEMENTS,
    GRAVITY,
    NONE,
    OXYGEN,
    ROTATION,
    SETUP,
    STORED,
)
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def faults(state: System) -> list[str]:
    """Each broken invariant."""
    rules = state.rules
    bodies = [cell for p in state.players for cell in (p.cell, p.satellite) if cell != NONE]
    checks = {
        "tokens were lost or made": _has_every_token(state),
        "cards were lost or made": _has_every_card(state),
        "two bodies share a space": len(set(bodies)) == len(bodies),
        "a token lies under a body": all(state.cells[cell] == NONE for cell in bodies),
        "the round or the first player does not exist": (
            1 <= state.round <= rules.rounds and 0 <= state.first < len(state.players)
        ),
        "the round has no event": state.phase == SETUP or state.event != NONE,
    }
    found = broken(checks)
    for player in state.players:
        found += broken(_checks_of(state, player), f"seat {player.seat} ")
    return found


def _checks_of(state: System, player: Player) -> Checks:
    rules = state.rules
    ends = [rules.tracks[GRAVITY].end, rules.tracks[ROTATION].end, rules.hottest]
    ends.extend([layer.count for layer in rules.layers])
    markers = [player.gravity, player.rotation, player.temperature, *player.filled]
    owned = player.owned()
    # A filter that a card has moved on can move back behind the marker.
    ceiling = scoring.NO_FILTER if rules.moves_filters else scoring.ceiling(state, player)
    is_launched = NONE not in (player.planet, player.cell, player.microbe)
    is_near = player.satellite == NONE or player.satellite in state.disk.beside[player.cell]
    return {
        "lacks a planet or a microorganism": state.phase == SETUP or is_launched,
        "has a score outside its filter": 0 <= player.score <= ceiling,
        "has notes that its pack does not keep": bool(player.notes) == rules.remembers,
        "has tokens on a card that is not in play": all(
            each // STORED in player.played for each in player.cargo
        ),
        "has notes below zero": min(player.notes, default=0) >= 0,
        "has a marker off its track": all(0 <= markers[n] <= end for n, end in enumerate(ends)),
        "owns a title twice": len(set(owned)) == len(owned),
        "has a Satellite that is not beside its planet": is_near,
    }


def _has_every_token(state: System) -> bool:
    counts = state.bag.copy()
    counts[ASTEROID] += state.supply
    lowest = min(min(state.bag), state.supply)
    loose = [token for token in state.cells if token != NONE] + state.drawn + state.carried
    for player in state.players:
        lowest = min(lowest, min(player.matter))
        for token, count in enumerate(player.matter):
            counts[OXYGEN if token == STORED else token] += count
        loose.extend([each % STORED for each in player.cargo])
        loose.extend([e for e in range(ELEMENTS) if notes.read(player, notes.KEPT_KINDS + e) > 0])
        for layer in player.locked:
            loose.extend(layer)
    for token in loose:
        counts[token] += 1
    expected = [state.rules.elements] * ELEMENTS + [state.rules.asteroids]
    return counts == expected and lowest >= 0


def _has_every_card(state: System) -> bool:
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
    return sorted(expected) == sorted(present)
