"""What must hold in every position: components are conserved and limits are kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.audit import broken
from starhall.games.cosmic_run.rules.names import HITS_TO_DESTROY, NONE, ROW
from starhall.games.cosmic_run.rules.planet import Planet

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def faults(state: Run) -> list[str]:
    """Each invariant that is broken."""
    rules, peeked = state.rules, state.turn.peeked
    cards = state.aliens.faces() + state.retired + [card for card in state.row if card != NONE]
    tokens = state.tokens.faces()
    on_board = sum([len(planet.tokens) for planet in state.planets])
    deck = state.meteors.faces() + state.discards + ([] if peeked == NONE else [peeked])
    for player in state.players:
        cards += player.aliens()
        tokens += [token.face for token in player.tokens]
    checks = {
        "aliens were lost or doubled": sorted(cards) == list(range(len(rules.aliens))),
        "tokens were lost or doubled": sorted(tokens) == rules.tokens,
        "more tokens are on offer than exist": (
            0 <= state.spare_tokens <= state.tokens.size() - on_board
        ),
        "meteors were lost or doubled": (
            sorted(deck) == sorted(rules.starting_meteors + rules.later_meteors)
        ),
        "more crystals are held than exist": state.spare_crystals() >= 0,
        "the alien row has the wrong length": len(state.row) == ROW,
        "the active seat does not exist": NONE <= state.active < rules.num_seats,
    }
    for at, kind in enumerate(rules.sets):
        checks[f"too many {kind.name} sets scored"] = 0 <= state.honor[at] <= len(kind.values)
    for seat, player in enumerate(state.players):
        checks[f"seat {seat} has too many aliens"] = state.alien_room(seat) >= 0
        checks[f"seat {seat} has too many crystals"] = state.crystal_room(seat) >= 0
        checks[f"seat {seat} is below zero"] = player.vp >= 0 and player.crystals >= 0
    for planet in state.planets:
        checks[f"Planet {planet.number + 1} is in disorder"] = _is_sound(state, planet)
    return broken(checks)


def _is_sound(state: Run, planet: Planet) -> bool:
    rules = state.rules
    track = rules.tracks[planet.number]
    return (
        len(planet.spaces) == len(planet.owners) == len(set(planet.owners)) == rules.lanes
        and sorted(planet.order) == list(range(rules.lanes))
        and track.start <= min(planet.spaces) <= max(planet.spaces) <= track.goal
        and 0 <= min(planet.owners) <= max(planet.owners) < rules.num_seats
        and set(planet.tokens) <= set(track.tokens)
        and 0 <= planet.hits <= HITS_TO_DESTROY
    )
