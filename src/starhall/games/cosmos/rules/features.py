"""What the value network sees."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.features import add_counts, add_kinds
from starhall.games.cosmos.rules import evaluation, scoring
from starhall.games.cosmos.rules.parts import NONE, PLAYER_PHASE
from starhall.games.cosmos.rules.pieces import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


PLAYED: Final = 0.7
"""A played card counts for less than one in hand, until a New Cycle brings it back."""


def rows(state: System) -> list[list[float]]:
    """A row for each seat."""
    return [_row(state, player) for player in state.players]


def _row(state: System, player: Player) -> list[float]:
    rules = state.rules
    left = float(evaluation.actions_left(state, player))
    worth = (0.0, 0.0, 0.0, 0.0)
    total = 0.0
    if player.microbe != NONE:
        worth = evaluation.terms(state, player, left)
        total = evaluation.total_of(state, player, left, worth)
    estimate = total / evaluation.SPREAD
    if rules.is_team:
        estimate = (total - evaluation.SOLO_PAR) / evaluation.SOLO_SPREAD
    row = [estimate, worth[0], worth[1], worth[2], worth[3], left, left / (left + 2.0)]
    row.append(float(state.round))
    row.append(1.0 if state.phase == PLAYER_PHASE else 0.0)
    row.append(1.0 if state.active == player.seat and state.may_buy else 0.0)
    row.append(float(player.score))
    row.append(float(min(scoring.ceiling(state, player) - player.score, 8)))
    row.append(float(abs(player.temperature - rules.ideal)))
    row.append(float(player.mass()))
    row.append(float(player.layers))
    row.append(float(len(player.hand)))
    row.append(float(len(player.played)))
    add_counts(row, player.matter)
    add_counts(row, player.filled)
    add_kinds(row, rules.tracks[0].end + 1, [player.gravity])
    add_kinds(row, rules.tracks[1].end + 1, [player.rotation])
    orbit = NONE if player.cell == NONE else state.disk.orbit_of[player.cell].number
    add_kinds(row, len(rules.orbit_names), [orbit])
    if rules.is_team:
        add_kinds(row, len(rules.planets), rules.planets_on_offer)
    add_kinds(row, len(rules.microbes), [player.microbe])
    add_kinds(row, len(rules.cards), player.hand + player.enhancements)
    start = len(row) - len(rules.cards)
    for card in player.played:
        row[start + card] += PLAYED
    return row
